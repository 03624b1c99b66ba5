#include "render/text/layout.h"

#include "base/numbers.h"
#include "content/utf8.h"
#include "render/font.h"

#include <stdlib.h>
#include <string.h>

enum {
    NO_BREAK_SPACE = 0xa0,
    ZERO_WIDTH_SPACE = 0x200b
};

const char *pfi_style_fault(const pf_text_style_desc *style)
{
    if (style->scale < 0 || style->scale > PF_MAX_TEXT_SCALE)
        return "the scale is not within 1 to PF_MAX_TEXT_SCALE";
    if (style->size < 0 || style->size > PF_MAX_TEXT_SIZE)
        return "the size is not within 1 to PF_MAX_TEXT_SIZE";
    if (style->outline_width < 0 || style->outline_width > PF_MAX_TEXT_OUTLINE)
        return "the outline's width is not within 1 to PF_MAX_TEXT_OUTLINE";
    if (style->wrap_width < 0 || style->letter_spacing < -PF_MAX_TEXT_SIZE ||
        style->letter_spacing > PF_MAX_TEXT_SIZE || style->line_height < 0 ||
        style->line_height > PFI_MAX_FONT_LENGTH)
        return "the wrap width, letter spacing or line height is out of range";
    if ((unsigned)style->align_x > (style->wrap_width ? PF_TEXT_JUSTIFY : PF_TEXT_END) ||
        (unsigned)style->align_y > PF_TEXT_END)
        return "text is aligned by its start, its centre or its end, and justified only if wrapped";
    if ((unsigned)style->markup > PF_MARKUP_EVERYWHERE)
        return "the kind of markup is unknown";
    return isfinite(style->rotation) && !isnan(style->reveal.value)
               ? NULL
               : "the rotation or the reveal is not a number";
}

int pfi_magnification(const pfi_font *font, int size)
{
    int own = font ? font->em : PF_LINE_HEIGHT;
    return pfi_max((2 * size + own) / (2 * own), 1);
}

static int to_dots(const pfi_font *font, int size, int units)
{
    if (font && font->record.scalable)
        return (int)pfi_floor_div(2 * (int64_t)units * size + font->em, 2 * font->em);
    return units * pfi_magnification(font, size);
}

pfi_typesetting pfi_typeset(const pf_text_style_desc *style, const char *text, const char *marks)
{
    const pfi_font *font = pfi_font_of(pfi_font_latest(style->font));
    int size = style->size ? style->size : font ? font->record.size : PF_LINE_HEIGHT;
    pfi_typesetting set = {.style = *style, .text = text, .marks = marks};
    set.style.font = pfi_font_latest(style->font);
    for (size_t i = 0; i < PFI_COUNT(style->fallbacks); i++)
        set.style.fallbacks[i] = pfi_font_latest(style->fallbacks[i]);
    set.style.size = size;
    set.style.scale = pfi_max(style->scale, 1);
    set.style.outline_width = style->outline >> 24 ? pfi_max(style->outline_width, 1) : 0;
    set.ascent = to_dots(font, size, font ? font->ascent : PFI_BUILT_IN_ASCENT);
    set.line_height = style->line_height;
    if (!set.line_height)
        set.line_height =
            pfi_max(to_dots(font, size, font ? font->line_height : PF_LINE_HEIGHT), 1);
    set.wrap_width = style->wrap_width ? pfi_max(style->wrap_width / set.style.scale, 1) : 0;
    return set;
}

static bool take_tag(const pfi_typesetting *set, pfi_pen *pen)
{
    const char *at = pen->at;
    if (*at != '{' || (set->style.markup != PF_MARKUP_EVERYWHERE &&
                       (!set->marks || set->marks[at - set->text] == '{')))
        return false;
    size_t digits = at[1] == '#' ? strspn(at + 2, "0123456789abcdefABCDEF") : 0;
    if ((at[1] != '/' && digits != 6 && digits != 8) || at[2 + digits] != '}')
        return false;
    pf_color color = digits ? (pf_color)strtoul(at + 2, NULL, 16) : 0;
    pen->span = (pf_opt_color){digits == 6 ? PF_RGB(color) : color, digits != 0};
    pen->at += 3 + digits;
    return true;
}

/* Joiners, marks of direction, variation selectors and the byte order mark. */
static bool is_invisible(int code)
{
    return (code >= ZERO_WIDTH_SPACE && code <= 0x200f) || code == 0x2060 ||
           (code >= 0xfe00 && code <= 0xfe0f) || code == 0xfeff;
}

static pfi_letter letter_of(const pfi_typesetting *set, int code)
{
    const pf_text_style_desc *style = &set->style;
    pfi_letter letter = {.code = code, .blank = true};
    if (code == '\t' || is_invisible(code))
        return letter;
    int shown = code == NO_BREAK_SPACE ? ' ' : code;
    bool built_in = !style->font && pfi_font_has(shown);
    for (int i = -1; !built_in && !letter.font && i < PF_MAX_FALLBACKS; i++) {
        const pfi_font *font = pfi_font_of(i < 0 ? style->font : style->fallbacks[i]);
        letter.character = font ? pfi_font_find(font, shown) : NULL;
        letter.font = letter.character ? font : NULL;
    }
    int advance =
        letter.font ? letter.character->advance : pfi_font_glyph((uint32_t)shown).body.width + 1;
    int spacing = advance ? style->letter_spacing : 0; /* an accent stays over its letter */
    letter.gap = to_dots(letter.font, style->size, letter.font ? letter.font->gap : 1) + spacing;
    letter.advance = to_dots(letter.font, style->size, advance) + spacing +
                     (style->bold && advance ? pfi_stroke_width(style->size) : 0);
    letter.blank = shown == ' ';
    return letter;
}

bool pfi_pen_advance(const pfi_typesetting *set, pfi_pen *pen)
{
    do
        while (*pen->at == '\r')
            pen->at++;
    while (take_tag(set, pen));
    if (!*pen->at || *pen->at == '\n')
        return false;
    pfi_letter letter = letter_of(set, pfi_utf8_next(&pen->at));
    if (letter.font && letter.font == pen->letter.font && !set->style.no_kerning)
        pen->next_x +=
            to_dots(letter.font, set->style.size,
                    pfi_font_kerning(letter.font, pen->letter.character, letter.character));
    letter.x = pen->next_x;
    if (letter.code == '\t') {
        letter.advance = 2 * set->style.size - pfi_floor_mod(letter.x, 2 * set->style.size);
        letter.gap = !set->style.font;
    }
    pen->letter = letter;
    pen->letters++;
    pen->next_x += letter.advance;
    pen->width = letter.advance ? pen->next_x - letter.gap : pen->width;
    pen->spaces += letter.code == ' ' && pen->inked;
    if (letter.code != ' ' && letter.code != '\t') {
        pen->inked = true;
        pen->ink_width = pen->width;
        pen->inner_spaces = pen->spaces;
    }
    return true;
}

/* Chinese and Japanese, which have no spaces between their words. */
static bool is_ideographic(int code)
{
    return (code >= 0x2e80 && code <= 0x9fff) || (code >= 0xf900 && code <= 0xfaff) ||
           (code >= 0xff00 && code <= 0xff9f) || (code >= 0x20000 && code <= 0x3ffff);
}

static bool is_among(int code, const char *characters)
{
    while (*characters)
        if (pfi_utf8_next(&characters) == code)
            return true;
    return false;
}

static bool may_break(int earlier, int before, int after)
{
    if (before == ' ' || before == '\t' || before == ZERO_WIDTH_SPACE)
        return true;
    if (before == '-' || before == 0x2013 || before == 0x2014)
        return earlier && earlier != ' ' && after != before;
    return (is_ideographic(before) || is_ideographic(after)) &&
           !is_among(after, "、。，．：；！？）」』】〉》ー々ゃゅょっャュョッ…,.:;!?)") &&
           !is_among(before, "（「『【〈《(");
}

static pfi_pen new_line_at(const pfi_pen *pen)
{
    return (pfi_pen){.at = pen->at, .letters = pen->letters, .span = pen->span};
}

bool pfi_next_line(const pfi_typesetting *set, pfi_line *line)
{
    if (line->last)
        return false;
    pfi_pen pen = line->next.at ? line->next : (pfi_pen){.at = set->text};
    *line = (pfi_line){.start = pen};
    pfi_pen end = {0}; /* the last place at which the line may be broken */
    int earlier = 0;
    for (pfi_pen before = pen; pfi_pen_advance(set, &pen); before = pen) {
        int code = pen.letter.code;
        bool may_end = set->wrap_width && before.inked && code != ' ' && code != '\t';
        if (may_end && may_break(earlier, before.letter.code, code))
            end = before;
        if (may_end && pen.letter.advance && pen.width > set->wrap_width) {
            pen = end.at ? end : before;
            line->wrapped = true;
            break;
        }
        earlier = before.letter.code;
    }
    line->end = pen.at;
    line->width = set->wrap_width ? pen.ink_width : pen.width;
    line->inner_spaces = pen.inner_spaces;
    line->last = !*pen.at;
    line->next = new_line_at(&pen);
    if (*pen.at == '\n') {
        line->next.at++;
        line->next.letters++;
    }
    return true;
}

pf_text_metrics pfi_text_metrics(const pfi_typesetting *set)
{
    pf_text_metrics metrics = {0};
    for (pfi_line line = {0}; pfi_next_line(set, &line); metrics.lines++) {
        bool stretched = line.wrapped && line.inner_spaces && set->style.align_x == PF_TEXT_JUSTIFY;
        double width = (double)(stretched ? set->wrap_width : line.width);
        metrics.size.x = fmax(metrics.size.x, width * set->style.scale);
        metrics.letters = (int)line.next.letters;
    }
    metrics.size.y = (double)metrics.lines * set->line_height * set->style.scale;
    return metrics;
}

pf_text_metrics pf_text_measure_sized(const char *text, const pf_text_style_desc *desc,
                                      size_t desc_size)
{
    pf_text_style_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!text || pfi_style_fault(&given))
        return (pf_text_metrics){0};
    pfi_typesetting set = pfi_typeset(&given, text, NULL);
    return pfi_text_metrics(&set);
}
