/* XML, and BMFont's text: both are tags with attributes. */
#include "content/utf8.h"
#include "habits.h"
#include "support/testing.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FIELDS = 32
};

typedef struct writer {
    FILE *out;
    habit way;
    bool in_text; /* of an element whose spaces count */
} writer;

static void write_escaped(const writer *to, const char *text, size_t size)
{
    for (const char *end = text + size; text < end;) {
        const char *start = text;
        int code = pfi_utf8_next(&text);
        if (code < 128 ? strchr("<>&'", code) != NULL : to->way == ESCAPES)
            fprintf(to->out, "&#x%x;", (unsigned)code);
        else
            fwrite(start, 1, (size_t)(text - start), to->out);
    }
}

static void XMLCALL start_element(void *user, const XML_Char *name, const XML_Char **attributes)
{
    writer *to = user;
    field fields[MOST_FIELDS];
    size_t count = 0;
    for (; *attributes && count < MOST_FIELDS; attributes += 2)
        fields[count++] = (field){attributes[0], attributes[1]};
    order_fields(fields, count, sizeof *fields, to->way);
    fprintf(to->out, "%s<%s%s", to->way == COMMENTS ? "<!-- <a> b -->" : "", name,
            to->way == UNKNOWN_FIELDS ? " novelty='1'" : "");
    for (size_t i = 0; i < count; i++) {
        if (is_left_out(fields[i], to->way))
            continue;
        fprintf(to->out, to->way == TABS ? "\n\t%s = '" : " %s='", fields[i].name);
        write_escaped(to, fields[i].value, strlen(fields[i].value));
        fprintf(to->out, "%s'", fraction_for(fields[i].value, to->way));
    }
    fputs(to->way == UNKNOWN_FIELDS ? "><novelty><layer x='1'/></novelty>" : ">", to->out);
    to->in_text = strcmp(name, "text") == 0 || strcmp(name, "property") == 0;
}

static void XMLCALL end_element(void *user, const XML_Char *name)
{
    writer *to = user;
    fprintf(to->out, "</%s>", name);
    to->in_text = false;
}

static void XMLCALL take_text(void *user, const XML_Char *text, int length)
{
    const writer *to = user;
    if (to->way != ONE_LINE || to->in_text || *text != '\n')
        write_escaped(to, text, (size_t)length);
}

/* It also drops the declaration, spells out empty elements, and changes the quotes. */
void resave_xml(FILE *out, const char *text, habit way)
{
    writer to = {out, way, false};
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, &to);
    XML_SetElementHandler(parser, start_element, end_element);
    XML_SetCharacterDataHandler(parser, take_text);
    assert_int_equal(XML_Parse(parser, text, (int)strlen(text), XML_TRUE), XML_STATUS_OK);
    XML_ParserFree(parser);
}

/* Ends the word that starts at `*at`, in which quotes keep spaces, and moves past it. */
static char *take_word(char **at, char separator)
{
    char *word = *at;
    for (bool quoted = false; **at && (quoted || **at != separator); ++*at)
        quoted ^= **at == '"';
    if (**at)
        *(*at)++ = '\0';
    return word;
}

static void resave_tag(FILE *out, char *line, habit way)
{
    fprintf(out, "%s%s", take_word(&line, ' '), way == UNKNOWN_FIELDS ? " novelty=\"a b\"" : "");
    field fields[MOST_FIELDS];
    size_t count = 0;
    for (; *line && count < MOST_FIELDS; count++) {
        fields[count].name = take_word(&line, '=');
        fields[count].value = take_word(&line, ' ');
    }
    order_fields(fields, count, sizeof *fields, way);
    for (size_t i = 0; i < count; i++)
        if (!is_left_out(fields[i], way))
            fprintf(out, "%c%s=%s%s", way == TABS ? '\t' : ' ', fields[i].name, fields[i].value,
                    fraction_for(fields[i].value, way));
    fputs(way == UNKNOWN_FIELDS ? "\nnovelty id=1\n" : "\n", out);
}

void resave_bmfont(FILE *out, const char *text, habit way)
{
    char *copy = strdup(text);
    assert_non_null(copy);
    for (char *rest = copy; *rest;)
        resave_tag(out, take_word(&rest, '\n'), way);
    free(copy);
}
