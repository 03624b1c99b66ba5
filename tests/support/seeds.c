#include "support/seeds.h"

#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

void keep_as_seed(const char *path)
{
    static char bytes[16384];
    const char *folder = getenv("FUZZ_SEEDS");
    struct stat status;
    if (!folder || stat(path, &status) || !S_ISREG(status.st_mode))
        return;
    FILE *file = fopen(path, "rb");
    if (!file)
        return;
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    char name[4096];
    snprintf(name, sizeof name, "%s/%016llx", folder,
             (unsigned long long)pfi_hash_bytes(0, bytes, size));
    file = size < sizeof bytes ? fopen(name, "wb") : NULL;
    if (file) {
        fwrite(bytes, 1, size, file);
        fclose(file);
    }
}
