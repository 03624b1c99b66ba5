/* BMFont's text and XML forms, which have the same tags and attributes. */
#include "base/numbers.h"
#include "import/fonts/bmfont.h"
#include "import/text.h"

#include <expat.h>
#include <string.h>

enum {
    MOST_ATTRIBUTES = 32
};

/* In the order of pfi_bmfont_kind. The first `needed` numbers must be given. */
static const struct {
    const char *name, *string, *numbers;
    int needed;
} kinds[] = {
    {"info", "face", "size", 0},
    {"common", "", "lineHeight base packed alphaChnl", 1},
    {"page", "file", "id", 1},
    {"char", "", "id x y width height xoffset yoffset xadvance page chnl", 8},
    {"kerning", "", "first second amount", 3},
};

static bool read_number(const pfi_bmfont *builder, const char *const *attribute, int *number)
{
    double value;
    if (!pfi_parse_number(attribute[1], &value))
        return pfi_bmfont_fail(builder, "%s is \"%.24s\", which is no number", attribute[0],
                               attribute[1]);
    *number = value == UINT32_MAX ? -1 : pfi_round(value); /* as some write the id -1 */
    return true;
}

/* `attributes` are names and values in turn, and then NULL. */
static bool add_tag(pfi_bmfont *builder, const char *name, const char *const *attributes)
{
    for (; strcmp(name, "chars") == 0 && *attributes; attributes += 2)
        if (strcmp(attributes[0], "count") == 0)
            return read_number(builder, attributes, &builder->promised_characters);
    size_t kind = 0;
    while (kind < PFI_COUNT(kinds) && strcmp(kinds[kind].name, name) != 0)
        kind++;
    if (kind == PFI_COUNT(kinds))
        return true;
    pfi_bmfont_tag tag = {.kind = (pfi_bmfont_kind)kind, .string = ""};
    unsigned missing = (1U << kinds[kind].needed) - 1;
    for (; *attributes; attributes += 2) {
        int index = pfi_word_index(kinds[kind].numbers, attributes[0]);
        if (index >= 0 && !read_number(builder, attributes, &tag.numbers[index]))
            return false;
        if (index >= 0)
            missing &= ~(1U << index);
        else if (strcmp(attributes[0], kinds[kind].string) == 0)
            tag.string = attributes[1];
    }
    if (!missing)
        return pfi_bmfont_add(builder, &tag);
    const char *word = kinds[kind].numbers;
    for (; !(missing & 1); missing >>= 1)
        word += strcspn(word, " ") + 1;
    return pfi_bmfont_fail(builder, "a %s has no %.*s", name, (int)strcspn(word, " "), word);
}

/* Ends a word where it lies, and gives what follows. */
static char *cut(char *end)
{
    if (*end)
        *end++ = '\0';
    return end;
}

/* A quote closes a value only before a space, since some generators write letter=""". */
static char *closing_quote(char *at)
{
    while (*at && (*at != '"' || (at[1] && !pfi_is_space(at[1]))))
        at++;
    return at;
}

static bool read_line(pfi_bmfont *builder, char *at)
{
    const char *attributes[2 * MOST_ATTRIBUTES + 1] = {0};
    const char *name = at += strspn(at, " \t");
    at = cut(at + strcspn(at, " \t"));
    for (int count = 0; count < 2 * MOST_ATTRIBUTES;) {
        at += strspn(at, " \t");
        char *equals = strchr(at, '=');
        if (!equals)
            break;
        attributes[count++] = at;
        at = cut(equals);
        bool quoted = *at == '"';
        attributes[count++] = at += quoted;
        at = cut(quoted ? closing_quote(at) : at + strcspn(at, " \t"));
    }
    return add_tag(builder, name, attributes);
}

bool pfi_read_bmfont_text(const pfi_font_file *file, pfi_font *font)
{
    pfi_bmfont builder = {.file = file, .font = font};
    bool read = true;
    for (char *line = file->bytes + (*file->bytes == '\xef' ? 3 : 0); read && *line;) {
        char *end = line + strcspn(line, "\r\n");
        bool has_both = end[0] == '\r' && end[1] == '\n';
        char *next = cut(end) + has_both;
        builder.line++;
        read = read_line(&builder, line);
        line = next;
    }
    return pfi_bmfont_end(&builder, read);
}

typedef struct xml_reader {
    pfi_bmfont builder;
    XML_Parser parser;
    bool failed;
} xml_reader;

static void XMLCALL start_element(void *user, const XML_Char *name, const XML_Char **attributes)
{
    xml_reader *xml = user;
    xml->builder.line = (int)XML_GetCurrentLineNumber(xml->parser);
    if (xml->failed || add_tag(&xml->builder, name, attributes))
        return;
    xml->failed = true;
    XML_StopParser(xml->parser, XML_FALSE);
}

bool pfi_read_bmfont_xml(const pfi_font_file *file, pfi_font *font)
{
    xml_reader xml = {.builder = {.file = file, .font = font}, .parser = XML_ParserCreate(NULL)};
    if (!xml.parser)
        return pfi_fail(file->context, PF_ERROR_MEMORY, "%s: out of memory", file->path);
    XML_SetUserData(xml.parser, &xml);
    XML_SetStartElementHandler(xml.parser, start_element);
    int size = file->size < INT32_MAX ? (int)file->size : INT32_MAX;
    bool read = XML_Parse(xml.parser, file->bytes, size, XML_TRUE) == XML_STATUS_OK;
    xml.builder.line = (int)XML_GetCurrentLineNumber(xml.parser);
    if (!read && !xml.failed)
        pfi_bmfont_fail(&xml.builder, "bad XML: %s", XML_ErrorString(XML_GetErrorCode(xml.parser)));
    XML_ParserFree(xml.parser);
    return pfi_bmfont_end(&xml.builder, read);
}
