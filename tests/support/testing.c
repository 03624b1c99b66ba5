#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *allocate(void *user, void *memory, size_t size)
{
    watched *watch = user;
    if (size && ++watch->allocations == watch->fail_at)
        return NULL;
    if (watch->most_bytes && size > watch->most_bytes) {
        watch->asked_too_much = true;
        return NULL;
    }
    max_align_t *block = memory ? (max_align_t *)memory - 1 : NULL;
    size_t old_size = 0;
    if (block)
        memcpy(&old_size, block, sizeof old_size);
    if (!size) {
        watch->live_blocks -= block != NULL;
        watch->live_bytes -= old_size;
        free(block);
        return NULL;
    }
    block = realloc(block, sizeof *block + size);
    if (!block)
        return NULL;
    memcpy(block, &size, sizeof size);
    watch->live_blocks += !memory;
    watch->live_bytes += size - old_size;
    return block + 1;
}

static void keep_line(void *user, pf_log_level level, const char *message)
{
    watched *watch = user;
    watch->warnings += level == PF_LOG_WARNING;
    watch->errors += level == PF_LOG_ERROR;
    size_t used = strlen(watch->log);
    snprintf(watch->log + used, sizeof watch->log - used, "%s\n", message);
}

void watch_begin(watched *watch, const pf_context_desc *desc)
{
    pf_context_desc settings = desc ? *desc : (pf_context_desc){0};
    settings.user = watch;
    settings.allocate = allocate;
    settings.log = keep_line;
    *watch = (watched){0};
    watch->context = pf_context_create(&settings);
    assert_non_null(watch->context);
}

void watch_end(watched *watch)
{
    pf_context_destroy(watch->context);
    assert_int_equal(watch->live_blocks, 0);
}

int watch_setup(void **state)
{
    watched *watch = malloc(sizeof *watch);
    if (!watch)
        return -1;
    *state = watch;
    watch_begin(watch, NULL);
    return 0;
}

int watch_teardown(void **state)
{
    watch_end(*state);
    free(*state);
    return 0;
}

void assert_contains_at(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text);
    _fail(file, line);
}

uint32_t random_bits(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    uint64_t mixed = (*seed ^ *seed >> 31) * 0x9e3779b97f4a7c15U;
    return (uint32_t)(mixed >> 32);
}

int random_int(uint64_t *seed, int low, int high)
{
    return low + (int)(random_bits(seed) % (uint32_t)(high - low + 1));
}
