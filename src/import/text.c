#include "import/text.h"

#include "base/byte_order_mark.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *pfi_skip_spaces(const char *text)
{
    while (pfi_is_space(*text))
        text++;
    return text;
}

const char *pfi_text_start(const char *bytes)
{
    return pfi_skip_spaces(bytes + pfi_byte_order_mark_size(bytes));
}

static bool scan_minus(const char **at)
{
    bool minus = **at == '-';
    *at += minus || **at == '+';
    return minus;
}

static long scan_exponent(const char **at)
{
    const char *next = *at;
    if (*next != 'e' && *next != 'E')
        return 0;
    next++;
    bool minus = scan_minus(&next);
    long exponent = 0;
    for (; pfi_is_digit(*next); *at = ++next)
        exponent = exponent < 100000 ? exponent * 10 + (*next - '0') : exponent;
    return minus ? -exponent : exponent;
}

bool pfi_scan_number(const char **text, double *number)
{
    const char *at = pfi_skip_spaces(*text);
    bool minus = scan_minus(&at);
    uint64_t digits = 0;
    long exponent = 0;
    bool any = false;
    for (bool fraction = false; pfi_is_digit(*at) || (*at == '.' && !fraction); at++) {
        if (*at == '.') {
            fraction = true;
            continue;
        }
        bool fits = digits < UINT64_MAX / 10;
        digits = fits ? digits * 10 + (uint64_t)(*at - '0') : digits;
        exponent += !fits - fraction;
        any = true;
    }
    exponent += scan_exponent(&at);
    double value = (double)digits;
    if (exponent) { /* with no decimal point, strtod reads the same in every locale */
        char plain[48];
        snprintf(plain, sizeof plain, "%llue%ld", (unsigned long long)digits, exponent);
        value = strtod(plain, NULL);
    }
    if (!any || !isfinite(value))
        return false;
    *number = minus ? -value : value;
    *text = pfi_skip_spaces(at);
    return true;
}

bool pfi_parse_number(const char *text, double *number)
{
    return pfi_scan_number(&text, number) && !*text;
}

bool pfi_parse_bool(const char *text, bool *value)
{
    double number = pfi_word_index("false true", text);
    if (number < 0 && !pfi_parse_number(text, &number))
        return false;
    *value = number != 0;
    return true;
}

bool pfi_parse_hex(const char *text, uint32_t *value)
{
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] || length < 1 || length > 8)
        return false;
    *value = (uint32_t)strtoul(text, NULL, 16);
    return true;
}

bool pfi_parse_color(const char *text, pf_color *color)
{
    size_t length = strlen(text);
    uint32_t value;
    if ((length != 3 && length != 6 && length != 8) || !pfi_parse_hex(text, &value))
        return false;
    if (length == 3)
        value = ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11;
    *color = length == 8 ? value : PF_RGB(value);
    return true;
}

int pfi_word_index(const char *words, const char *word)
{
    for (int index = 0; *words; index++) {
        const char *letter = word;
        while (*letter && *letter != ' ' && *letter == *words)
            letter++, words++;
        if (!*letter && (!*words || *words == ' '))
            return index;
        while (*words && *words++ != ' ')
            continue;
    }
    return -1;
}

bool pfi_decode_base64(char *text, size_t *size)
{
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; /* each plus one */
    for (uint8_t i = 0; i < 64; i++)
        values[(uint8_t)alphabet[i]] = i + 1;
    uint8_t *bytes = (uint8_t *)text;
    size_t count = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    for (size_t i = 0; i < *size; i++) {
        uint32_t value = values[bytes[i]];
        if (!value) {
            if (text[i] != '=' && !pfi_is_space(text[i]))
                return false;
            continue;
        }
        bits = bits << 6 | (value - 1);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[count++] = (uint8_t)(bits >> bit_count);
        }
    }
    *size = count;
    return true;
}
