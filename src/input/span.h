/* Reading the lines and words of a text, without copying it. */
#ifndef PFI_INPUT_SPAN_H
#define PFI_INPUT_SPAN_H

#include <playfield/types.h>

typedef struct pfi_span {
    const char *start;
    size_t length;
} pfi_span;

/* The arguments for "%.*s". A message quotes only the start of a long span. */
#define PFI_QUOTE(span) (int)((span).length < 80 ? (span).length : 80), (span).start

pfi_span pfi_span_of(const char *string);
/* Without spaces, tabs and line endings at its ends. */
pfi_span pfi_span_trim(pfi_span span);
/* The same, and without the first word that starts with "#" and all after it. */
pfi_span pfi_span_uncommented(pfi_span line);
/* Case does not matter to these two. */
bool pfi_span_is(pfi_span span, const char *string);
bool pfi_span_skip(pfi_span *span, const char *prefix);

/* Takes what comes before `separator`, and that too. False if there is none: then it takes all. */
bool pfi_span_cut(pfi_span *span, char separator, pfi_span *before);
/* The same for a line, which may end with LF, CRLF or CR. */
bool pfi_span_line(pfi_span *span, pfi_span *line);
/* Takes the next word. Empty at the end. */
pfi_span pfi_span_word(pfi_span *span);
/* False unless it is all digits, in base 10 or 16, and fits. */
bool pfi_span_number(pfi_span span, unsigned base, uint64_t *number);

#endif
