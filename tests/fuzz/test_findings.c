/* Inputs that once did harm. Each file's name starts with its target's. */
#include "fuzz/targets.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    verdict wanted;
} findings[] = {
    {"ldtk-slash-in-a-level-name", REFUSED},
    {"ldtk-last-cell-past-the-limit", REFUSED},
    {"pack-vast-piece", REFUSED},
};

static const target *target_of(const char *name)
{
    const target *reader = targets;
    while (reader->name && strncmp(name, reader->name, strlen(reader->name)) != 0)
        reader++;
    assert_non_null(reader->name);
    return reader;
}

static void each_is_loaded_or_refused(void **state)
{
    (void)state;
    disk_fill(FILES);
    for (int i = 0; i < COUNT(findings); i++) {
        char path[4096];
        snprintf(path, sizeof path, FINDINGS "%s", findings[i].name);
        uint8_t bytes[1 << 15];
        size_t size = read_bytes(path, bytes, sizeof bytes);
        if (try_input(target_of(findings[i].name), bytes, size) != findings[i].wanted)
            fail_msg("%s", findings[i].name);
    }
    disk_clear();
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_is_loaded_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
