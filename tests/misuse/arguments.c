#include "misuse/monkey.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

int roll(int sides)
{
    return random_int(&monkey.seed, 0, sides - 1);
}

bool rarely(void)
{
    return !roll(20);
}

bool flag(void)
{
    return roll(2);
}

double number(double low, double high)
{
    static const double wild[] = {
        NAN,    INFINITY, DBL_MAX, 1e18,    4294967296.0, 2147483648.0,
        1e-300, 1e6,      65536,   DBL_MIN, 1024,         PF_MAX_COORDINATE,
        0,      1};
    if (!rarely())
        return low + (high - low) * roll(65) / 64;
    double chosen = wild[roll(COUNT(wild))];
    return flag() ? chosen : -chosen;
}

int integer(int low, int high)
{
    static const int wild[] = {INT_MIN, INT_MAX, -1, 0, 256, 65536, 1 << 28, -(1 << 28), 1 << 30};
    return rarely() ? wild[roll(COUNT(wild))] : random_int(&monkey.seed, low, high);
}

int length(int most)
{
    return rarely() ? -1 - roll(2) * INT_MAX : roll(most + 1);
}

const char *word(const char *words)
{
    static const char *const odd[] = {NULL, "", "none", "%s%n", "\xff\xc3", "../..", "a\nb=#{#f"};
    static char kept[64][48];
    static int made;
    if (rarely())
        return odd[roll(COUNT(odd))];
    int count = 1;
    for (const char *at = words; *at; at++)
        count += *at == '|';
    for (int skipped = roll(count); skipped; words++)
        skipped -= *words == '|';
    /* Each is kept once and for good, since a call may still be using it under a callback. */
    char chosen[sizeof kept[0]];
    snprintf(chosen, sizeof chosen, "%.*s", (int)strcspn(words, "|"), words);
    for (int i = 0; i < made; i++)
        if (!strcmp(kept[i], chosen))
            return kept[i];
    assert_true(made < COUNT(kept));
    return memcpy(kept[made++], chosen, sizeof chosen);
}

pf_vec2 place(void)
{
    double x = number(-4, 28);
    return (pf_vec2){x, number(-4, 12)};
}

pf_vec2 extent(void)
{
    double x = number(0.5, 8.5);
    return (pf_vec2){x, number(0.5, 8.5)};
}

pf_rect area(void)
{
    return (pf_rect){integer(0, 8), integer(0, 8), integer(0, 16), integer(0, 16)};
}

pf_box box(void)
{
    return (pf_box){number(-4, 4), number(-4, 4), number(0.5, 4.5), number(0.5, 4.5)};
}

pf_color color(void)
{
    return random_bits(&monkey.seed) | (flag() ? PF_RGB(0) : 0);
}

pf_grid grid(void)
{
    if (roll(3))
        return (pf_grid){.cell_width = integer(2, 4), .cell_height = integer(2, 4)};
    return (pf_grid){integer(2, 4),
                     integer(2, 4),
                     CHOICE(pf_orientation, PF_OBLIQUE),
                     CHOICE(pf_cell_order, PF_LEFT_UP),
                     integer(0, 4),
                     integer(0, 2),
                     flag(),
                     flag(),
                     integer(-1, 1),
                     integer(0, 1)};
}

pf_tile tile(void)
{
    return (pf_tile){rarely() ? NULL : monkey.tilesets[roll(2)], integer(0, 2),
                     (unsigned)integer(0, 7)};
}

pf_opt_number maybe(double low, double high)
{
    return flag() ? (pf_opt_number){0} : (pf_opt_number){number(low, high), flag()};
}

pf_opt_vec2 maybe_vec2(double low, double high)
{
    return flag() ? (pf_opt_vec2){0} : (pf_opt_vec2){number(low, high), number(low, high), flag()};
}

void *object(const void *given)
{
    given = roll(50) ? given : NULL;
    monkey.gave_null |= !given;
    return (void *)given;
}

const toys *some_toys(void)
{
    static const toys none;
    return !rarely() ? &monkey.own : flag() ? &monkey.others : &none;
}
