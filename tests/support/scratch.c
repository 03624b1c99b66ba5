#include "support/scratch.h"

#include "support/seeds.h"
#include "support/testing.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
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
    for (const struct dirent *entry; (entry = readdir(entries));) {
        keep_as_seed(entry->d_name);
        unlink(entry->d_name);
    }
    closedir(entries);
    return chdir("/") || rmdir(folder);
}

void write_damaged(const char *path, const void *bytes, size_t size)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char parent[256];
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, 0777);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_bytes(const char *path, const void *bytes, size_t size)
{
    write_damaged(path, bytes, size);
    keep_as_seed(path);
}

void scratch_write(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

size_t read_bytes(const char *path, void *bytes, size_t capacity)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, capacity, file);
    fclose(file);
    assert_true(size < capacity);
    return size;
}

char *scratch_read(const char *path)
{
    static char text[1 << 18];
    text[read_bytes(path, text, sizeof text)] = '\0';
    return text;
}

bool scratch_exists(const char *path)
{
    return !access(path, F_OK);
}
