#include "support/scratch.h"

#include "support/testing.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char folder[4096];

int scratch_setup(void **state)
{
    (void)state;
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/playfield-XXXXXX", parent && *parent ? parent : "/tmp");
    return !mkdtemp(folder) || chdir(folder);
}

int scratch_teardown(void **state)
{
    (void)state;
    DIR *entries = chdir(folder) ? NULL : opendir(".");
    if (!entries)
        return -1;
    for (const struct dirent *entry; (entry = readdir(entries));)
        unlink(entry->d_name);
    closedir(entries);
    return chdir("/") || rmdir(folder);
}

void scratch_write(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

char *scratch_read(const char *path)
{
    static char text[1 << 18];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(text, 1, sizeof text - 1, file);
    fclose(file);
    assert_true(size < sizeof text - 1);
    text[size] = '\0';
    return text;
}

bool scratch_exists(const char *path)
{
    return !access(path, F_OK);
}
