/* The ways in which people and their tools save a text again, without changing what it means. */
#ifndef TESTS_ORDINARY_HABITS_H
#define TESTS_ORDINARY_HABITS_H

#include <stdbool.h>
#include <stdio.h>

typedef enum habit {
    AS_IT_IS,
    /* Of any text. */
    BYTE_ORDER_MARK,
    CRLF,
    CR,
    NO_LAST_LINE_ENDING,
    BLANK_LAST_LINES,
    /* Of JSON, XML and BMFont's text, where the format allows it. */
    SORTED_KEYS,
    REVERSED_KEYS,
    ONE_LINE,
    TABS,
    ESCAPES, /* of all that is not ASCII */
    POINT_ZERO,
    NO_DEFAULTS,
    COMMENTS,
    UNKNOWN_FIELDS, /* which come first, and of which the outermost is long */
    HABIT_COUNT
} habit;

const char *habit_name(habit way);

/* The caller frees the result. */
char *resave(const char *text, habit way);

/* What that does for each format. */
void resave_json(FILE *out, const char *text, habit way);
void resave_xml(FILE *out, const char *text, habit way);
void resave_bmfont(FILE *out, const char *text, habit way);

typedef struct field {
    const char *name, *value;
} field;

/* Puts fields, each of which starts with its name, in the order of the habit. */
void order_fields(void *fields, size_t count, size_t size, habit way);
/* Whether the habit leaves this out. Booleans are spelled as numbers. */
bool is_left_out(field one, habit way);
/* ".0" if the habit adds that to the value, or else "". */
const char *fraction_for(const char *value, habit way);

#endif
