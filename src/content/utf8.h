/* Reading UTF-8 that may be broken. */
#ifndef PFI_CONTENT_UTF8_H
#define PFI_CONTENT_UTF8_H

#include <stdint.h>

enum {
    PFI_REPLACEMENT_CODE = 0xfffd,
    PFI_LAST_CODE = 0x10ffff
};

/* Reads one character, which is not the closing zero. A broken one is the replacement character. */
static inline int pfi_utf8_next(const char **text)
{
    static const int lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    int wanted = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : bytes[0] >= 0xc0 ? 2 : 1;
    int code = bytes[0] & 0xff >> wanted;
    int length = 1;
    for (; length < wanted && bytes[length] >> 6 == 2; length++, ++*text)
        code = code << 6 | (bytes[length] & 63);
    return wanted == 1 || length < wanted || code < lowest[length] || code > PFI_LAST_CODE
               ? PFI_REPLACEMENT_CODE
               : code;
}

#endif
