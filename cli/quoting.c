#include "quoting.h"

#include <stdbool.h>
#include <string.h>

enum {
    NOT_UTF8 = 0xfffd
};

/* Reads a character and moves on. Gives NOT_UTF8 for a byte that starts none. */
static unsigned long read_character(const char **text)
{
    static const unsigned long least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    int more = (bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    unsigned long code = bytes[0] & (0x7fU >> (more + 1));
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return NOT_UTF8;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (!more || bytes[0] > 0xf4 || code < least[more] || code > 0x10ffff || code >> 11 == 0x1b)
        return NOT_UTF8;
    *text += more;
    return code;
}

/* Not those that break a line or turn its direction, which hide what a file says. */
static bool is_plain(unsigned long code)
{
    return code >= ' ' && (code < 0x7f || code > 0x9f) && (code < 0x2028 || code > 0x202e) &&
           (code < 0x2066 || code > 0x2069) && code != NOT_UTF8;
}

static void quote_for_c(FILE *file, const char *text)
{
    for (const char *start = text; *text;) {
        const char *at = text;
        bool plain = is_plain(read_character(&text));
        bool in_trigraph = *at == '?' && at > start && at[-1] == '?';
        if (*at == '"' || *at == '\\' || in_trigraph)
            fputc('\\', file);
        for (; at < text; at++)
            fprintf(file, plain ? "%c" : "\\%03o", (unsigned char)*at);
    }
}

static void quote_for_cmake(FILE *file, const char *text)
{
    for (; *text; text++) {
        if (*text == '\n' || *text == '\r')
            fputs(*text == '\n' ? "\\n" : "\\r", file);
        else
            fprintf(file, strchr("\\\"$", *text) ? "\\%c" : "%c", *text);
    }
}

static void quote_for_markdown(FILE *file, const char *text)
{
    while (*text) {
        const char *at = text;
        unsigned long code = read_character(&text);
        if (!is_plain(code))
            fprintf(file, "&#%lu;", code);
        else if (*at == '<' || *at == '&')
            fputs(*at == '<' ? "&lt;" : "&amp;", file);
        else
            fprintf(file, "%s%.*s", strchr("\\`*_[]#~$", *at) ? "\\" : "", (int)(text - at), at);
    }
}

quote_fn *quoting_for(const char *path)
{
    const char *ending = strrchr(path, '.');
    if (strcmp(path, "CMakeLists.txt") == 0)
        return quote_for_cmake;
    if (ending && strcmp(ending, ".c") == 0)
        return quote_for_c;
    return ending && strcmp(ending, ".md") == 0 ? quote_for_markdown : NULL;
}
