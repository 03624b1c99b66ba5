/* libFuzzer's way into the target that FUZZ_TARGET names. */
#include "fuzz/targets.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);

static const target *chosen = targets;

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc, (void)argv;
    const char *name = getenv("FUZZ_TARGET");
    while (chosen->name && (!name || strcmp(name, chosen->name) != 0))
        chosen++;
    if (!chosen->name) {
        for (const target *each = targets; each->name; each++)
            puts(each->name);
        exit(name != NULL);
    }
    setenv("CMOCKA_TEST_ABORT", "1", true);
    disk_fill(FILES);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    try_input(chosen, bytes, size);
    return 0;
}

/* Changing bytes mostly breaks a text's syntax. These change its numbers and words whole. */

typedef struct span {
    size_t start, length;
} span;

static bool is_in_number(uint8_t byte)
{
    return isdigit(byte) || byte == '-' || byte == '.';
}

static bool is_in_word(uint8_t byte)
{
    return isalpha(byte) || byte == '_' || byte == '.';
}

static span find_run(const uint8_t *bytes, size_t size, uint64_t *seed, bool (*fits)(uint8_t))
{
    size_t start = random_bits(seed) % size;
    while (start < size && !fits(bytes[start]))
        start++;
    size_t end = start;
    while (end < size && fits(bytes[end]))
        end++;
    while (start && fits(bytes[start - 1]))
        start--;
    return (span){start, end - start};
}

static void write_number(char text[64], uint64_t *seed)
{
    static const char *const odd[] = {"1e300", "1e-300", "1e18", "0.5",
                                      "0.001", "nan",    "inf",  "45"};
    long long power = 1LL << random_int(seed, 0, 33);
    const char *sign = random_int(seed, 0, 3) ? "" : "-";
    if (!random_int(seed, 0, 5))
        snprintf(text, 64, "%s%s", sign, odd[random_int(seed, 0, COUNT(odd) - 1)]);
    else if (random_int(seed, 0, 1))
        snprintf(text, 64, "%s%lld", sign, power + random_int(seed, -1, 1));
    else
        snprintf(text, 64, "%s%d", sign, random_int(seed, 0, 9));
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    uint64_t chance = seed;
    int way = random_int(&chance, 0, 5);
    if (!size || way > 3 || memchr(bytes, 0, size))
        return LLVMFuzzerMutate(bytes, size, room);
    char text[64];
    span old = find_run(bytes, size, &chance, way ? is_in_number : is_in_word);
    if (way) {
        write_number(text, &chance);
    } else {
        span other = find_run(bytes, size, &chance, is_in_word);
        snprintf(text, sizeof text, "%.*s", (int)other.length, (const char *)bytes + other.start);
    }
    size_t length = strlen(text), end = old.start + old.length;
    if (!old.length || size - old.length + length > room)
        return LLVMFuzzerMutate(bytes, size, room);
    memmove(bytes + old.start + length, bytes + end, size - end);
    for (size_t i = 0; i < length; i++)
        bytes[old.start + i] = (uint8_t)text[i];
    return size - old.length + length;
}
