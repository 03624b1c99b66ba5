/* The command line: one file, and options as --name=VALUE, --name VALUE, -nVALUE or -n VALUE. */
#include "command.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Gives the option's index or -1, and the value that is joined to it or NULL. */
static int find_option(const command *about, const char *argument, const char **joined)
{
    for (int i = 0; i < MOST_OPTIONS && about->options[i].name; i++) {
        const option *known = &about->options[i];
        if (argument[1] == known->letter) {
            *joined = argument[2] ? argument + 2 : NULL;
            return i;
        }
        size_t length = strcspn(argument + 2, "=");
        if (argument[1] == '-' && length == strlen(known->name) &&
            strncmp(argument + 2, known->name, length) == 0) {
            *joined = argument[2 + length] ? argument + 3 + length : NULL;
            return i;
        }
    }
    return -1;
}

/* Moves `*at` on if the value is the next argument. */
static exit_status parse_option(invocation *call, char ***at)
{
    const command *about = call->command;
    const char *value = NULL;
    int index = find_option(about, **at, &value);
    if (index < 0)
        return wrong_usage(about, "there is no option %s", **at);
    const option *found = &about->options[index];
    if (!found->value_name && value)
        return wrong_usage(about, "--%s takes no value", found->name);
    if (!found->value_name)
        value = **at;
    if (!value && (*at)[1])
        value = *++*at;
    if (!value || !*value)
        return wrong_usage(about, "--%s needs a value: %s", found->name, found->value_name);
    if (call->values[index])
        return wrong_usage(about, "--%s is given twice", found->name);
    call->values[index] = value;
    return STATUS_DONE;
}

exit_status parse_arguments(invocation *call, char **arguments)
{
    const char *operand = call->command->operand ? call->command->operand : "file";
    bool options_ended = false;
    for (char **at = arguments; *at; at++) {
        if (options_ended || (*at)[0] != '-' || !(*at)[1]) {
            if (call->file)
                return wrong_usage(call->command, "give one %s, not both %s and %s", operand,
                                   call->file, *at);
            call->file = *at;
        } else if (strcmp(*at, "--") == 0) {
            options_ended = true;
        } else if (strcmp(*at, "--help") == 0 || strcmp(*at, "-h") == 0) {
            call->wants_help = true;
            return STATUS_DONE;
        } else if (parse_option(call, &at) != STATUS_DONE) {
            return STATUS_WRONG_USAGE;
        }
    }
    return call->file && *call->file ? STATUS_DONE
                                     : wrong_usage(call->command, "give a %s", operand);
}

bool is_named_as_pack(const char *path)
{
    const char *dot = strrchr(path, '.');
    size_t length = 0;
    while (dot && dot[length] && tolower((unsigned char)dot[length]) == ".pack"[length])
        length++;
    return length == strlen(".pack") && !dot[length];
}

bool parse_integers(const char *text, int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        char *end;
        long long number = strtoll(text, &end, 10);
        if (end == text || *end != (i + 1 < count ? ',' : '\0') || number < INT_MIN ||
            number > INT_MAX)
            return false;
        numbers[i] = (int)number;
        text = end + 1;
    }
    return true;
}
