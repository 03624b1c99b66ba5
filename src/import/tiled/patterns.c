#include "import/tiled/patterns.h"

#include "base/files.h"
#include "base/watch.h"
#include "import/text.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <math.h>
#include <pcre2.h>
#include <playfield/grid.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct matcher {
    pfi_document *document;
    PFI_ARRAY(const char *) names;
    pcre2_match_context *limits;
    pcre2_match_data *match;
    pfi_match_fn *found;
    void *user;
} matcher;

static void keep_name(void *visitor, const char *name)
{
    matcher *folder = visitor;
    pfi_arena *arena = &folder->document->arena;
    const char *copy = name[0] == '.' ? NULL : pfi_arena_string(arena, name);
    if (copy)
        (void)PFI_PUSH(arena->context, folder->names, copy);
}

static int by_name(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static bool list_folder(matcher *folder, const pfi_node *pattern)
{
    pfi_document *document = folder->document;
    const pf_context_desc *hooks = &document->load->context->settings;
    const char *path = pfi_path_resolve(&document->arena, document->path, ".");
    if (!path)
        return false;
    if (!hooks->file_list)
        return pfi_node_fail(pattern, "", PF_ERROR_IO,
                             "patterns need the context's file_list hook");
    pfi_watch_note_file(document->load->context, path);
    int error = pfi_hook_list(document->load->context, path, keep_name, folder);
    if (error)
        return pfi_file_fail(document->load->context, path, error);
    if (folder->names.count)
        qsort(folder->names.items, folder->names.count, sizeof *folder->names.items, by_name);
    return pfi_node_ok(pattern);
}

static void report(const pfi_node *pattern, pf_error error, int pcre2_error)
{
    PCRE2_UCHAR cause[256];
    pcre2_get_error_message(pcre2_error, cause, sizeof cause);
    pfi_document_report(pattern->document, pfi_node_line(pattern, "regexp"), error,
                        "the pattern \"%.200s\" cannot be used: %s",
                        pfi_node_string(pattern, "regexp"), (const char *)cause);
}

/* As in Tiled, a group that is not a number counts as 0. */
static double number_in_group(const matcher *folder, uint32_t group)
{
    PCRE2_UCHAR text[64];
    PCRE2_SIZE size = sizeof text;
    double number;
    return pcre2_substring_copy_bynumber(folder->match, group, text, &size) == 0 &&
                   pfi_parse_number((const char *)text, &number)
               ? trunc(number)
               : 0;
}

static int read_pixels(const pfi_node *pattern, const char *name, int fallback)
{
    return pfi_node_int(pattern, name, fallback, -PF_MAX_COORDINATE, PF_MAX_COORDINATE);
}

static void match_names(const matcher *folder, const pfi_node *pattern, const pcre2_code *code)
{
    pf_point step = {read_pixels(pattern, "multiplierX", 1),
                     read_pixels(pattern, "multiplierY", 1)};
    pf_point offset = {read_pixels(pattern, "offsetX", 0), read_pixels(pattern, "offsetY", 0)};
    int width = pfi_node_int(pattern, "mapWidth", abs(step.x), 0, PF_MAX_COORDINATE);
    int height = pfi_node_int(pattern, "mapHeight", abs(step.y), 0, PF_MAX_COORDINATE);
    for (size_t i = 0; i < folder->names.count && pfi_node_ok(pattern); i++) {
        const char *name = folder->names.items[i];
        int result = pcre2_match(code, (PCRE2_SPTR)name, PCRE2_ZERO_TERMINATED, 0, 0, folder->match,
                                 folder->limits);
        if (result < 0) {
            if (result != PCRE2_ERROR_NOMATCH)
                report(pattern, PF_ERROR_LIMIT, result);
            continue;
        }
        double x = number_in_group(folder, 1) * step.x + offset.x;
        double y = number_in_group(folder, 2) * step.y + offset.y;
        if (fabs(x) <= PF_MAX_COORDINATE && fabs(y) <= PF_MAX_COORDINATE)
            folder->found(folder->user, pattern, name, (pf_rect){(int)x, (int)y, width, height});
        else
            pfi_document_report(folder->document, pattern->line, PF_ERROR_LIMIT,
                                "the pattern puts %s past the limit of %d pixels from the origin",
                                name, PF_MAX_COORDINATE);
    }
}

static void match_pattern(const matcher *folder, const pfi_node *pattern)
{
    const char *regexp = pfi_node_string(pattern, "regexp");
    int error;
    PCRE2_SIZE error_at;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)regexp, PCRE2_ZERO_TERMINATED,
                                     PCRE2_UTF | PCRE2_MATCH_INVALID_UTF, &error, &error_at, NULL);
    uint32_t groups = 0;
    if (!code)
        report(pattern, PF_ERROR_FORMAT, error);
    else if (pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &groups) || groups != 2)
        pfi_document_report(folder->document, pfi_node_line(pattern, "regexp"), PF_ERROR_FORMAT,
                            "the pattern \"%.200s\" needs two groups, for x and y", regexp);
    else
        match_names(folder, pattern, code);
    pcre2_code_free(code);
}

void pfi_match_patterns(pfi_node *root, pfi_match_fn *found, void *user)
{
    const pfi_node *first = pfi_node_find(root->first, "patterns");
    if (!first)
        return;
    matcher folder = {.document = root->document,
                      .limits = pcre2_match_context_create(NULL),
                      .match = pcre2_match_data_create(3, NULL),
                      .found = found,
                      .user = user};
    if (!folder.limits || !folder.match) {
        report(first, PF_ERROR_MEMORY, PCRE2_ERROR_NOMEMORY);
    } else if (list_folder(&folder, first)) {
        pcre2_set_match_limit(folder.limits,
                              (uint32_t)folder.document->load->context->settings.max_pattern_steps);
        PFI_EACH_CHILD (pattern, root, "patterns")
            match_pattern(&folder, pattern);
    }
    pcre2_match_data_free(folder.match);
    pcre2_match_context_free(folder.limits);
    pfi_free(root->document->load->context, folder.names.items);
}
