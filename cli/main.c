/* The `playfield` command. */
#include "command.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const command *const commands[] = {&new_command,
#ifdef HAVE_WINDOW
                                          &view_command,
#endif
                                          &render_command, &check_command, &pack_command, NULL};

static void print_overview(void)
{
    puts("Usage: playfield COMMAND ARGUMENT [OPTIONS]\n\nCommands:");
    for (const command *const *at = commands; *at; at++)
        printf("  %-8s %s\n", (*at)->name, (*at)->summary);
    puts("\nOptions:\n"
         "  -h, --help     print this help, or after a command, its own\n"
         "      --version  print the version\n\n"
         "The exit status is 0 on success, even with warnings, 1 on an error, and 2 on\n"
         "wrong usage.");
}

static void log_line(void *user, pf_log_level level, const char *message)
{
    invocation *call = user;
    call->warnings += level == PF_LOG_WARNING;
    fflush(stdout); /* so that the two streams keep their order in one file */
    if (level == PF_LOG_ERROR)
        failed("%s", message);
    else
        fprintf(stderr, "playfield: %s%s\n", level == PF_LOG_WARNING ? "warning: " : "", message);
}

static exit_status run(const command *chosen, char **arguments)
{
    invocation call = {.command = chosen};
    exit_status status = parse_arguments(&call, arguments);
    if (status != STATUS_DONE)
        return status;
    if (call.wants_help) {
        print_help(chosen);
        return STATUS_DONE;
    }
    call.context = pf_context_create(&(pf_context_desc){.user = &call, .log = log_line});
    status = call.context ? chosen->run(&call) : STATUS_FAILED;
    pf_context_destroy(call.context);
    return status;
}

static exit_status dispatch(char **arguments)
{
    const char *first = arguments[0];
    for (const command *const *at = commands; *at; at++)
        if (strcmp(first, (*at)->name) == 0)
            return run(*at, arguments + 1);
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0)
        print_overview();
    else if (strcmp(first, "--version") == 0)
        printf("playfield %s\n", pf_version());
    else
        return wrong_usage(NULL, "there is no %s %s", *first == '-' ? "option" : "command", first);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    exit_status status = argc > 1 ? dispatch(argv + 1) : wrong_usage(NULL, "give a command");
    if (status == STATUS_DONE && (fflush(stdout) != 0 || ferror(stdout)))
        status = failed("cannot write to standard output: %s", strerror(errno));
    return (int)status;
}
