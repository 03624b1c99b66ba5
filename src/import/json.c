#include "import/json.h"

#include "base/byte_order_mark.h"

#include <string.h>

char *pfi_json_read_text(pfi_load *load, const pfi_file *file, const char *advice)
{
    uint64_t limit = load->context->settings.max_json_bytes;
    if (file->size > limit) {
        pfi_report(load->context, PF_ERROR_LIMIT,
                   "%s:1: %llu bytes are past the limit of %llu for JSON%s", file->path,
                   (unsigned long long)file->size, (unsigned long long)limit, advice);
        return NULL;
    }
    char *text = pfi_file_read_all(file);
    if (text)
        memset(text, ' ', pfi_byte_order_mark_size(text));
    return text;
}

static void report_syntax(pf_context *context, const char *path, int line,
                          const json_error_t *error)
{
    enum json_error_code code = json_error_code(error);
    if (code == json_error_out_of_memory)
        pfi_report(context, PF_ERROR_MEMORY, "%s:%d: out of memory", path, line);
    else if (code == json_error_stack_overflow)
        pfi_report(context, PF_ERROR_LIMIT, "%s:%d: the JSON is nested past the limit of %d", path,
                   line, JSON_PARSER_MAX_DEPTH);
    else if (code == json_error_premature_end_of_input)
        pfi_report(context, PF_ERROR_FORMAT, "%s:%d: the file is cut short: %s", path, line,
                   error->text);
    else
        pfi_report(context, PF_ERROR_FORMAT, "%s:%d: bad JSON or UTF-8 at column %d: %s", path,
                   line, error->column, error->text);
}

json_t *pfi_json_parse(pfi_load *load, const char *path, int line, char *text, size_t size)
{
    json_error_t error;
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
    if (!root && json_error_code(&error) == json_error_duplicate_key) {
        pfi_load_warn(load, path, line + error.line - 1,
                      "a key is given twice, so its last value is used");
        json_t *valid = json_loadb(text, size, 0, &error);
        json_decref(valid);
        if (valid && pfi_json_drop_repeated_keys(load->context, text, size))
            root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
    }
    if (!root)
        report_syntax(load->context, path, line + (error.line > 0 ? error.line - 1 : 0), &error);
    return root;
}
