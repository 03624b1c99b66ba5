/* Help, errors and other text for people. */
#include "command.h"

#include <stdarg.h>
#include <stdio.h>

static void write_text(FILE *stream, const char *text)
{
    for (; *text; text++)
        fputc((unsigned char)*text < ' ' || *text == '\x7f' ? '?' : *text, stream);
}

void print_text(const char *text)
{
    write_text(stdout, text);
}

const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

exit_status failed(const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fputs("playfield: error: ", stderr);
    write_text(stderr, message);
    fputc('\n', stderr);
    return STATUS_FAILED;
}

exit_status wrong_usage(const command *about, const char *format, ...)
{
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    failed("%s (see playfield %s%s--help)", message, about ? about->name : "", about ? " " : "");
    return STATUS_WRONG_USAGE;
}

static void print_option(const option *shown)
{
    int width = shown->letter ? printf("  -%c, ", shown->letter) : printf("      ");
    width += printf("--%s %s", shown->name, shown->value_name ? shown->value_name : "");
    printf("%*s %s\n", width < 25 ? 25 - width : 0, "", shown->help);
}

void print_help(const command *about)
{
    printf("Usage: playfield %s %s\n\n%s.\n%s\nOptions:\n", about->name, about->arguments,
           about->summary, about->details);
    for (int i = 0; i < MOST_OPTIONS && about->options[i].name; i++)
        print_option(&about->options[i]);
    print_option(&(option){"help", 'h', NULL, "print this help"});
}
