#include "habits.h"

#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

const char *habit_name(habit way)
{
    static const char *const names[HABIT_COUNT] = {
        "no change",        "a byte-order mark", "CRLF",          "CR",       "no last line ending",
        "blank last lines", "sorted keys",       "reversed keys", "one line", "tabs",
        "escapes",          "1.0 for 1",         "no defaults",   "comments", "unknown fields"};
    return names[way];
}

static void resave_lines(FILE *out, const char *text, habit way)
{
    fputs(way == BYTE_ORDER_MARK ? "\xef\xbb\xbf" : "", out);
    for (; *text; text++)
        if (*text != '\n')
            fputc(*text, out);
        else if (text[1] || way != NO_LAST_LINE_ENDING)
            fputs(way == CRLF ? "\r\n" : way == CR ? "\r" : "\n", out);
    fputs(way == BLANK_LAST_LINES ? "\n \t\n" : "", out);
}

char *resave(const char *text, habit way)
{
    char *saved;
    size_t size;
    FILE *out = open_memstream(&saved, &size);
    assert_non_null(out);
    if (way >= SORTED_KEYS && *text == '{')
        resave_json(out, text, way);
    else if (way >= SORTED_KEYS && *text == '<')
        resave_xml(out, text, way);
    else if (way >= SORTED_KEYS && strncmp(text, "info ", 5) == 0)
        resave_bmfont(out, text, way);
    else
        resave_lines(out, text, way);
    assert_int_equal(fclose(out), 0);
    return saved;
}

static int forwards(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static int backwards(const void *first, const void *second)
{
    return -forwards(first, second);
}

void order_fields(void *fields, size_t count, size_t size, habit way)
{
    if (way == SORTED_KEYS || way == REVERSED_KEYS)
        qsort(fields, count, size, way == SORTED_KEYS ? forwards : backwards);
}

bool is_left_out(field one, habit way)
{
    static const char defaults[] =
        " opacity=1 visible=1 rotation=0 margin=0 spacing=0 padding=0 infinite=0 offsety=0 name= "
        "type= compression= probability=1 tile=-1 renderorder=right-down draworder=topdown "
        "direction=forward rotated=0 worldDepth=0 parallaxFactorX=0 __opacity=1 "
        "__pxTotalOffsetX=0 a=1 f=0 packed=0 alphaChnl=0 page=0 chnl=15 ";
    char pair[128];
    snprintf(pair, sizeof pair, " %s=%s ", one.name, one.value);
    return way == NO_DEFAULTS && strstr(defaults, pair);
}

const char *fraction_for(const char *value, habit way)
{
    const char *digits = value + (*value == '-');
    return way == POINT_ZERO && *digits && !digits[strspn(digits, "0123456789")] ? ".0" : "";
}
