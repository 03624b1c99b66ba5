/* Inputs that once did harm. Each file's name starts with its target's. */
#include "fuzz/targets.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    verdict wanted;
} findings[] = {
    {"ldtk-slash-in-a-level-name", REFUSED},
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
    watched *watch = *state;
    disk_fill(FILES);
    for (int i = 0; i < COUNT(findings); i++) {
        char path[4096];
        snprintf(path, sizeof path, FINDINGS "%s", findings[i].name);
        const pf_data *data = pf_data_load(watch->context, path);
        assert_non_null(data);
        if (try_input(target_of(findings[i].name), data->bytes, data->size) != findings[i].wanted)
            fail_msg("%s", findings[i].name);
        pf_data_release(data);
    }
    disk_clear();
}

int main(void)
{
    const struct CMUnitTest tests[] = {watched_test(each_is_loaded_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
