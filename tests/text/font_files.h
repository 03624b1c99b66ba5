/* Writes small fonts. */
#ifndef TESTS_TEXT_FONT_FILES_H
#define TESTS_TEXT_FONT_FILES_H

#include "display/viewer.h"

typedef enum kerning_table {
    KERN,
    GPOS_PAIRS,
    GPOS_CLASSES
} kerning_table;

#define IDEOGRAPH "\xe4\xb8\x80"

/* Writes "a.ttf", of the family "Blok". At size 8 its lines are 8 pixels high, with the baseline at
 * 6. "A" is a square of 4 that advances by 5, or by 4 before another. A space advances by 4.
 * IDEOGRAPH is the same square, and advances by 8. So does "B", which is a square of 8 with all its
 * corners for control points. */
void write_truetype(kerning_table kerning);

/* Writes the 4x2 picture "page.png": a white square, and a red dot at its top right. */
void write_page(pf_context *context);

/* Each is of the family "Dots", with lines of 4 and the baseline at 3. "a" is the page's square,
 * one pixel down, and advances by 3, or by 2 before "é", which is the dot and advances by 2. */
extern const char text_bmfont[], xml_bmfont[];
void write_binary_bmfont(const char *path);

#endif
