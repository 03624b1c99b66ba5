#include "import/aseprite/frame_names.h"

#include "base/numbers.h"
#include "import/text.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    MOST_DIGITS = 9
};

/* Where two names part, or the start of the number in which they do. */
static size_t stem_length(const char *first, const char *second)
{
    size_t length = 0;
    while (first[length] && first[length] == second[length])
        length++;
    while (length && pfi_is_digit(first[length - 1]))
        length--;
    return length;
}

bool pfi_number_frames(pfi_named_frame *frames, size_t count)
{
    if (count < 2)
        return false;
    const char *model = frames[0].name;
    size_t stem = stem_length(model, frames[1].name);
    const char *ending = model + stem + strspn(model + stem, DIGITS);
    for (size_t i = 0; i < count; i++) {
        if (strncmp(frames[i].name, model, stem) != 0)
            return false;
        const char *number = frames[i].name + stem;
        size_t digits = strspn(number, DIGITS);
        if (!digits || digits > MOST_DIGITS || strcmp(number + digits, ending) != 0)
            return false;
        frames[i].number = (int)strtol(number, NULL, 10);
    }
    return true;
}

static int by_number(const void *first, const void *second)
{
    const pfi_named_frame *a = first;
    const pfi_named_frame *b = second;
    return a->number != b->number ? a->number - b->number : strcmp(a->name, b->name);
}

void pfi_restore_frame_order(pfi_named_frame *frames, size_t count)
{
    int lowest = INT32_MAX, highest = 0;
    for (size_t i = 0; i < count; i++) {
        lowest = pfi_min(lowest, frames[i].number);
        highest = pfi_max(highest, frames[i].number);
    }
    if ((size_t)(highest - lowest) + 1 == count)
        qsort(frames, count, sizeof *frames, by_number);
}
