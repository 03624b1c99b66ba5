/* Values as editors spell them. None of this depends on the locale. */
#ifndef PFI_IMPORT_TEXT_H
#define PFI_IMPORT_TEXT_H

#include <playfield/types.h>

static inline bool pfi_is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

static inline bool pfi_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

const char *pfi_skip_spaces(const char *text);
/* What follows a file's byte-order mark and first spaces. */
const char *pfi_text_start(const char *bytes);

/* Reads a finite decimal number and the spaces around it, and moves `text` past them. */
bool pfi_scan_number(const char **text, double *number);
/* The same, where it has to be all of the text. */
bool pfi_parse_number(const char *text, double *number);
/* "true", "false", or a number. */
bool pfi_parse_bool(const char *text, bool *value);
/* One to eight hexadecimal digits. */
bool pfi_parse_hex(const char *text, uint32_t *value);
/* RGB, RRGGBB or AARRGGBB, with no "#". */
bool pfi_parse_color(const char *text, pf_color *color);

/* The place of a word in a list of words with one space between them, or -1. */
int pfi_word_index(const char *words, const char *word);

/* Turns base64 into bytes where it lies, skipping spaces, and updates `size`. */
bool pfi_decode_base64(char *text, size_t *size);

#endif
