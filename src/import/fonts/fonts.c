/* Which reader a font file goes to. */
#include "import/fonts/fonts.h"

#include "base/files.h"
#include "content/importers.h"
#include "import/text.h"

#include <string.h>

enum {
    START_SIZE = 4096 /* of a file, by which its format is told */
};

typedef bool reader_fn(const pfi_font_file *file, pfi_font *font);

static bool starts(const char *text, const char *with)
{
    return strncmp(text, with, strlen(with)) == 0;
}

static bool starts_word(const char *text, const char *word)
{
    return starts(text, word) && pfi_is_space(text[strlen(word)]);
}

/* What follows the declarations and comments of XML. */
static const char *root_element(const char *text)
{
    while (starts(text, "<?") || starts(text, "<!")) {
        const char *closing = starts(text, "<!--") ? "-->" : ">";
        const char *end = strstr(text, closing);
        text = end ? pfi_skip_spaces(end + strlen(closing)) : "";
    }
    return text;
}

/* More than the signature is looked at, since a game's own data may start with the same. */
static bool is_truetype(const char *start)
{
    if (memcmp(start, "\0\1\0\0", 4) == 0 || starts(start, "OTTO") || starts(start, "true"))
        return !start[4] && start[5] && start[12] >= 'A' && start[13] >= ' ';
    return (starts(start, "ttcf") && !start[4] && start[5]) || starts(start, "wOFF");
}

static reader_fn *reader_for(const char *bytes, size_t size)
{
    char start[START_SIZE + 1] = {0};
    memcpy(start, bytes, size < START_SIZE ? size : START_SIZE);
    if (is_truetype(start))
        return pfi_read_truetype;
    if (starts(start, "BMF") && start[3] > 0 && start[3] < '\t')
        return pfi_read_bmfont_binary;
    const char *text = pfi_text_start(start);
    if ((starts_word(text, "info") || starts_word(text, "common")) && strstr(text, "lineHeight="))
        return pfi_read_bmfont_text;
    text = root_element(text);
    return starts(text, "<font>") || starts_word(text, "<font") ? pfi_read_bmfont_xml : NULL;
}

bool pfi_is_font(const char *start, size_t size)
{
    return reader_for(start, size);
}

const pf_font *pfi_import_font(pf_context *context, const char *path)
{
    pfi_file opened;
    if (!pfi_file_open(context, path, &opened))
        return NULL;
    pfi_font_file file = {context, path, pfi_file_read_all(&opened), (size_t)opened.size};
    pfi_file_close(&opened);
    reader_fn *read = file.bytes ? reader_for(file.bytes, file.size) : NULL;
    if (file.bytes && !read)
        pfi_report(context, PF_ERROR_FORMAT, "%s: %s", path,
                   file.size ? "not a TrueType or OpenType font, nor a BMFont"
                             : "the file is empty");
    pfi_font *font = read ? pfi_font_new(context) : NULL;
    bool made = font && read(&file, font);
    pfi_free(context, file.bytes);
    return font ? pfi_font_finish(font, made, path) : NULL;
}
