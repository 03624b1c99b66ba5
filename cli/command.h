/* What the subcommands share. Each is one `command`, in a file of its own. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <playfield/playfield.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

typedef enum exit_status {
    STATUS_DONE,
    STATUS_FAILED,
    STATUS_WRONG_USAGE
} exit_status;

enum {
    MOST_OPTIONS = 8
};

typedef struct option {
    const char *name;       /* without its dashes */
    char letter;            /* or 0 */
    const char *value_name; /* as the help shows it; NULL if it takes no value */
    const char *help;
} option;

typedef struct command command;

/* One run of a command. */
typedef struct invocation {
    const command *command;
    pf_context *context;
    int warnings; /* logged so far */
    bool wants_help;
    const char *file;
    const char *values[MOST_OPTIONS]; /* of the command's options, in their order; or NULL */
} invocation;

struct command {
    const char *name;
    const char *arguments;
    const char *operand; /* what errors call its one argument; default: "file" */
    const char *summary;
    const char *details;
    option options[MOST_OPTIONS];
    exit_status (*run)(const invocation *call);
};

extern const command check_command, new_command, pack_command, render_command, view_command;

/* Reads the arguments after the command's name, which end with NULL. */
exit_status parse_arguments(invocation *call, char **arguments);
/* Reads exactly `count` whole numbers, with commas between them. */
bool parse_integers(const char *text, int *numbers, int count);
/* Whether a path ends in ".pack", in either case. */
bool is_named_as_pack(const char *path);
void print_help(const command *about);

/* Each prints one line on standard error, and gives the status. `about` may be NULL. */
exit_status wrong_usage(const command *about, const char *format, ...) PRINTF_LIKE(2);
exit_status failed(const char *format, ...) PRINTF_LIKE(1);

/* Prints text that came from a file, which must not break the line or steer a terminal. */
void print_text(const char *text);

/* "s", unless the count is 1. */
const char *plural(int count);

#endif
