#include "input/span.h"

#include <string.h>

static bool is_space(char character)
{
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

/* tolower would depend on the locale. */
static int lower(char character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static pfi_span take(pfi_span *span, size_t length)
{
    pfi_span taken = {span->start, length};
    *span = (pfi_span){span->start + length, span->length - length};
    return taken;
}

pfi_span pfi_span_of(const char *string)
{
    return (pfi_span){string, strlen(string)};
}

pfi_span pfi_span_trim(pfi_span span)
{
    while (span.length && is_space(span.start[0]))
        take(&span, 1);
    while (span.length && is_space(span.start[span.length - 1]))
        span.length--;
    return span;
}

bool pfi_span_skip(pfi_span *span, const char *prefix)
{
    size_t length = 0;
    for (; prefix[length]; length++)
        if (length == span->length || lower(span->start[length]) != lower(prefix[length]))
            return false;
    take(span, length);
    return true;
}

bool pfi_span_is(pfi_span span, const char *string)
{
    return pfi_span_skip(&span, string) && !span.length;
}

bool pfi_span_cut(pfi_span *span, char separator, pfi_span *before)
{
    const char *found = memchr(span->start, separator, span->length);
    *before = take(span, found ? (size_t)(found - span->start) : span->length);
    if (found)
        take(span, 1);
    return found;
}

bool pfi_span_line(pfi_span *span, pfi_span *line)
{
    size_t length = 0;
    while (length < span->length && span->start[length] != '\n' && span->start[length] != '\r')
        length++;
    *line = take(span, length);
    bool returned = pfi_span_skip(span, "\r");
    return pfi_span_skip(span, "\n") || returned;
}

pfi_span pfi_span_uncommented(pfi_span line)
{
    size_t length = 0;
    while (length < line.length &&
           (line.start[length] != '#' || (length && !is_space(line.start[length - 1]))))
        length++;
    return pfi_span_trim((pfi_span){line.start, length});
}

pfi_span pfi_span_word(pfi_span *span)
{
    *span = pfi_span_trim(*span);
    size_t length = 0;
    while (length < span->length && !is_space(span->start[length]))
        length++;
    return take(span, length);
}

bool pfi_span_number(pfi_span span, unsigned base, uint64_t *number)
{
    static const char digits[] = "0123456789abcdef";
    *number = 0;
    for (size_t i = 0; i < span.length; i++) {
        const char *found = memchr(digits, lower(span.start[i]), base);
        if (!found || *number > (UINT64_MAX - (uint64_t)(found - digits)) / base)
            return false;
        *number = *number * base + (uint64_t)(found - digits);
    }
    return span.length;
}
