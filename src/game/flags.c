#include "game/flags.h"

#include "base/files.h"
#include "input/span.h"

#include <stdio.h>
#include <string.h>

typedef enum flag_kind {
    SWITCH,
    COUNT,
    PATH,
    FOLDER,
    NAME
} flag_kind;

static const char *const placeholders[] = {
    [SWITCH] = "", [COUNT] = "N", [PATH] = "FILE", [FOLDER] = "DIR", [NAME] = "NAME"};

typedef struct known_flag {
    const char *name;
    flag_kind kind;
    size_t offset;
    const char *help;
} known_flag;

#define FLAG(name, kind, help)                                                                     \
    {                                                                                              \
        "--" #name, kind, offsetof(pfi_flags, name), help                                          \
    }

static const known_flag known_flags[] = {
    FLAG(headless, SWITCH, "open no window, and run ticks as fast as they can go"),
    FLAG(ticks, COUNT, "stop after N ticks"),
    FLAG(seed, COUNT, "start the random numbers from N"),
    FLAG(assets, PATH, "read the content from this pack or folder"),
    FLAG(record, PATH, "write a replay of this run"),
    FLAG(replay, PATH, "play a replay, and stop at its end"),
    FLAG(screenshot, PATH, "save the last frame as a PNG"),
    FLAG(saves, FOLDER, "keep saves and options there"),
    FLAG(hash, SWITCH, "print the game's final hash, as the last line"),
    {"--frame-hash", SWITCH, offsetof(pfi_flags, frame_hash),
     "print \"frame\" and a hash of the last frame's pixels"},
    {"--expect-state", NAME, offsetof(pfi_flags, state),
     "fail unless the game stops in that state"},
    FLAG(verify, SWITCH, "run each tick twice, and stop where the two differ"),
    FLAG(help, SWITCH, "print this, and stop"),
};

/* `value` is what follows an "=", or NULL. */
static const known_flag *find_flag(const char *argument, const char **value)
{
    size_t length = strcspn(argument, "=");
    *value = argument[length] ? argument + length + 1 : NULL;
    for (size_t i = 0; i < PFI_COUNT(known_flags); i++)
        if (!strncmp(argument, known_flags[i].name, length) && !known_flags[i].name[length])
            return &known_flags[i];
    return NULL;
}

static bool take_flag(pf_context *context, const known_flag *flag, const char *value, void *field)
{
    if (flag->kind == SWITCH) {
        *(bool *)field = true;
        return !value || pfi_fail(context, PF_ERROR_ARGUMENT, "%s takes no value", flag->name);
    }
    if (!value || !value[0])
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s needs a value: %s %s", flag->name,
                        flag->name, placeholders[flag->kind]);
    if (flag->kind != COUNT) {
        *(const char **)field = value;
        return true;
    }
    pfi_count_flag *count = field;
    count->given = pfi_span_number(pfi_span_of(value), 10, &count->value);
    return count->given || pfi_fail(context, PF_ERROR_ARGUMENT,
                                    "%s needs a whole number from 0 to %llu, not \"%s\"",
                                    flag->name, (unsigned long long)UINT64_MAX, value);
}

bool pfi_flags_parse(pf_context *context, int argc, char *const *argv, pfi_flags *flags)
{
    argc = argv ? argc : 0;
    const char *program = argc > 0 && argv[0] ? pfi_path_name(argv[0]) : "";
    *flags = (pfi_flags){.program = program[0] ? program : "game"};
    for (int i = 1; i < argc && argv[i] && strcmp(argv[i], "--") != 0; i++) {
        const char *value;
        const known_flag *flag = find_flag(argv[i], &value);
        if (!flag)
            continue;
        if (flag->kind != SWITCH && !value && i + 1 < argc && argv[i + 1] &&
            strncmp(argv[i + 1], "--", 2) != 0)
            value = argv[++i];
        if (!take_flag(context, flag, value, (char *)flags + flag->offset))
            return false;
    }
    return true;
}

void pfi_flags_print_help(const pfi_flags *flags)
{
    printf("Usage: %s [FLAG]...\n\n", flags->program);
    for (const known_flag *flag = known_flags; flag < known_flags + PFI_COUNT(known_flags); flag++)
        printf("  %s %-*s %s\n", flag->name, 19 - (int)strlen(flag->name), placeholders[flag->kind],
               flag->help);
}
