#include "text/font_files.h"

#include <string.h>

typedef struct table {
    const char *tag;
    const int *words;
    int count;
} table;

#define TABLE(tag, ...)                                                                            \
    {                                                                                              \
        tag, (const int[]){__VA_ARGS__}, COUNT(((const int[]){__VA_ARGS__}))                       \
    }

/* Glyph 2 is "A". The header, no scripts, the feature "kern", and the start of its one lookup: */
#define GPOS_START                                                                                 \
    1, 0, 10, 12, 26, 0, 1, 'k' << 8 | 'e', 'r' << 8 | 'n', 8, 0, 1, 0, 1, 4, 2, 0, 1, 8

static uint8_t *put(uint8_t *at, int word)
{
    at[0] = (uint8_t)((unsigned)word >> 8);
    at[1] = (uint8_t)word;
    return at + 2;
}

void write_truetype(kerning_table kerning)
{
    /* clang-format off */
    const table kernings[] = {
        TABLE("kern", 0, 1, 0, 20, 1, 1, 6, 0, 0, 2, 2, -8),
        TABLE("GPOS", GPOS_START, 1, 12, 4, 0, 1, 18, 1, 1, 2, 1, 2, -8),
        TABLE("GPOS", GPOS_START, 2, 24, 4, 0, 30, 30, 2, 2, 0, 0, 0, -8, 1, 1, 2, 2, 1, 2, 2, 1)};
    const table tables[] = {
        kernings[kerning],
        TABLE("cmap", 0, 1, 3, 10, 0, 12, 12, 0, 0, 52, 0, 0, 0, 3,
              0, ' ', 0, ' ', 0, 1, 0, 'A', 0, 'B', 0, 2, 0, 0x4e00, 0, 0x4e00, 0, 4),
        TABLE("glyf", 1, 0, 0, 32, 32, 3, 0, 0x101, 0x101, 0, 0, 32, 0, 0, 32, 0, -32,
              1, 0, 0, 64, 64, 3, 0, 0, 0, 0, 0, 64, 0, 0, 64, 0, -64,
              -1, 0, 0, 32, 32, 3, 2, 0, 0),
        TABLE("head", 1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 64, 0, 0, 0, 0, 0, 0, 0, 0,
              0, 0, 64, 64, 0, 8, 2, 0, 0),
        TABLE("hhea", 1, 0, 48, -16, 0, 64, 0, 0, 64, 1, 0, 0, 0, 0, 0, 0, 0, 5),
        TABLE("hmtx", 32, 0, 32, 0, 40, 0, 64, 0, 64, 0),
        TABLE("loca", 0, 0, 0, 17, 34, 43),
        TABLE("maxp", 1, 0, 5, 4, 1, 4, 1, 2, 0, 0, 0, 0, 0, 0, 1, 1),
        TABLE("name", 0, 1, 18, 3, 1, 0x409, 1, 8, 0, 'B', 'l', 'o', 'k')};
    /* clang-format on */
    uint8_t bytes[1024] = {0, 1, 0, 0, 0, COUNT(tables)};
    uint8_t *end = bytes + 12 + 16 * COUNT(tables);
    for (int i = 0; i < COUNT(tables); i++) {
        uint8_t *entry = memcpy(bytes + 12 + 16 * i, tables[i].tag, 4);
        end += (end - bytes) % 4;
        put(entry + 10, (int)(end - bytes));
        put(entry + 14, 2 * tables[i].count);
        for (int k = 0; k < tables[i].count; k++)
            end = put(end, tables[i].words[k]);
    }
    write_bytes("a.ttf", bytes, (size_t)(end - bytes));
}

void write_page(pf_context *context)
{
    write_picture(context, "page.png", 4, 2,
                  (pf_color[]){WHITE, WHITE, 0, RED, WHITE, WHITE, 0, 0});
}

const char text_bmfont[] =
    "info face='Dots' size=-4 padding=0,0,0,0\n"
    "common lineHeight=4 base=3 pages=1 packed=0\n"
    "page id=0 file='page.png'\n"
    "chars count=2\n"
    "char id=233 x=3 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15\n"
    "char id=97  x=0 y=0 width=2 height=2 xoffset=0 yoffset=1 xadvance=3 page=0 letter='''\n"
    "kerning first=97 second=233 amount=-1\n";

const char xml_bmfont[] =
    "<?xml version='1.0'?>\n<font><info face='Dots' size='4'/><common lineHeight='4' base='3'/>"
    "<pages><page id='0' file='page.png'/></pages><chars count='2'>"
    "<char id='97' x='0' y='0' width='2' height='2' xoffset='0' yoffset='1' xadvance='3'/>"
    "<char id='233' x='3' y='0' width='1' height='1' xoffset='0' yoffset='0' xadvance='2'/>"
    "</chars><kernings><kerning first='97' second='233' amount='-1'/></kernings></font>";

void write_binary_bmfont(const char *path)
{
    /* clang-format off */
    static const uint8_t bytes[] = {
        'B', 'M', 'F', 3,
        1, 19, 0, 0, 0, 4, 0, 0, 0, 100, 0, 1, 0, 0, 0, 0, 0, 0, 0, 'D', 'o', 't', 's', 0,
        2, 15, 0, 0, 0, 4, 0, 3, 0, 4, 0, 2, 0, 1, 0, 0, 0, 4, 4, 4,
        3, 9, 0, 0, 0, 'p', 'a', 'g', 'e', '.', 'p', 'n', 'g', 0,
        5, 10, 0, 0, 0, 97, 0, 0, 0, 233, 0, 0, 0, 255, 255,
        4, 40, 0, 0, 0, 97, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, 0, 0, 1, 0, 3, 0, 0, 15,
                       233, 0, 0, 0, 3, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 2, 0, 0, 15};
    /* clang-format on */
    write_bytes(path, bytes, sizeof bytes);
}
