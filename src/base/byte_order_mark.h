/* What some editors put at the start of a UTF-8 file. */
#ifndef PFI_BASE_BYTE_ORDER_MARK_H
#define PFI_BASE_BYTE_ORDER_MARK_H

#include <string.h>

#define PFI_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* 0 if the text has none. */
static inline size_t pfi_byte_order_mark_size(const char *text)
{
    size_t size = sizeof PFI_BYTE_ORDER_MARK - 1;
    return strncmp(text, PFI_BYTE_ORDER_MARK, size) == 0 ? size : 0;
}

#endif
