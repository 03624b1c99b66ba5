/* The player's bindings as text. docs/input.md gives the format. */
#include "input/actions.h"

#include "base/byte_order_mark.h"

#include <stdio.h>

#define HEADING "playfield bindings"

enum {
    VERSION = 1
};

/* What a file makes of an action, until the whole file is known to be good. */
typedef struct choice {
    bool chosen;
    pfi_triggers inputs;
    char *text;
} choice;

char *pfi_bindings_write(const pfi_input *input, pf_context *context)
{
    static const char start[] = HEADING " %d\n# Take the # from a line to change it.\n";
    size_t longest_line = sizeof "#  = \n" + PFI_ACTION_NAME + PFI_TRIGGERS_TEXT;
    char *text = pfi_alloc(context, sizeof start + input->actions.count * longest_line, 1);
    if (!text)
        return NULL;
    char *end = text + sprintf(text, start, VERSION);
    for (size_t i = 0; i < input->actions.count; i++) {
        const pfi_action *action = &input->actions.items[i];
        if (action->name)
            end += sprintf(end, "%s%s = %s\n", action->chosen ? "" : "# ", action->name,
                           action->text ? action->text : "");
    }
    return text;
}

static bool read_heading(const pfi_input *input, const char *place, pfi_span line)
{
    uint64_t version;
    if (!pfi_span_skip(&line, HEADING) ||
        !pfi_span_number(pfi_span_uncommented(line), 10, &version))
        return pfi_fail(input->memory, PF_ERROR_FORMAT,
                        "%s: not a bindings file: it must start with \"" HEADING " %d\", in UTF-8",
                        place, VERSION);
    if (version != VERSION)
        return pfi_fail(input->memory, PF_ERROR_FORMAT,
                        "%s: the bindings are of version %llu, and this library reads version %d",
                        place, (unsigned long long)version, VERSION);
    return true;
}

static bool read_choice(const pfi_input *input, const char *place, pfi_span line, choice *choices)
{
    pfi_span name;
    if (!pfi_span_cut(&line, '=', &name))
        return pfi_fail(input->memory, PF_ERROR_FORMAT, "%s: expected \"action = inputs\"", place);
    name = pfi_span_trim(name);
    const pfi_action *action = pfi_action_named(input, name);
    if (!action) {
        pfi_log(input->memory, PF_LOG_WARNING, "%s: no action has the name \"%.*s\"", place,
                PFI_QUOTE(name));
        return true;
    }
    choice *made = &choices[action - input->actions.items];
    made->chosen = true;
    return pfi_triggers_parse(input->memory, place, pfi_span_uncommented(line), &made->inputs);
}

static bool read_lines(const pfi_input *input, const char *path, pfi_span text, choice *choices)
{
    bool headed = false;
    pfi_span_skip(&text, PFI_BYTE_ORDER_MARK);
    for (size_t number = 1; text.length; number++) {
        pfi_span line;
        pfi_span_line(&text, &line);
        line = pfi_span_trim(line);
        if (!line.length || line.start[0] == '#')
            continue;
        char place[PFI_MESSAGE_SIZE];
        snprintf(place, sizeof place, "%s:%zu", path, number);
        if (headed ? !read_choice(input, place, line, choices) : !read_heading(input, place, line))
            return false;
        headed = true;
    }
    return headed || read_heading(input, path, text);
}

static bool spell(const pfi_input *input, const pfi_action *action, choice *made)
{
    if (!made->chosen)
        made->inputs = action->usual;
    char text[PFI_TRIGGERS_TEXT];
    pfi_triggers_format(&made->inputs, text);
    made->text = pfi_copy_string(input->memory, text);
    return made->text;
}

bool pfi_bindings_read(pfi_input *input, const char *path, pfi_span text)
{
    choice *choices = pfi_alloc(input->memory, input->actions.count, sizeof *choices);
    if (!choices)
        return false;
    bool good = read_lines(input, path, text, choices);
    for (size_t i = 0; good && i < input->actions.count; i++)
        good = !input->actions.items[i].name || spell(input, &input->actions.items[i], &choices[i]);
    for (size_t i = 0; i < input->actions.count; i++) {
        pfi_action *action = &input->actions.items[i];
        bool taken = good && action->name;
        pfi_free(input->memory, taken ? action->text : choices[i].text);
        if (taken) {
            action->chosen = choices[i].chosen;
            action->inputs = choices[i].inputs;
            action->text = choices[i].text;
        }
    }
    pfi_free(input->memory, choices);
    return good;
}
