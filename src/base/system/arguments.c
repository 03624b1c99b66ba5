#include "base/system/arguments.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <shellapi.h>
#include <stdlib.h>
#include <string.h>

static bool came_from_the_runtime(int argc, char *const *argv)
{
    if (!argv || !__argv || argc != __argc)
        return false;
    for (int i = 0; i < argc; i++)
        if (!argv[i] || strcmp(argv[i], __argv[i]) != 0)
            return false;
    return true;
}

static char **narrow_all(pfi_arena *arena, wchar_t *const *wide, int count)
{
    char **all = pfi_arena_alloc(arena, (size_t)count + 1, sizeof *all);
    for (int i = 0; all && i < count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        all[i] = pfi_arena_alloc(arena, (size_t)size + 1, 1);
        if (!all[i])
            return NULL;
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, all[i], size, NULL, NULL);
    }
    return all;
}

bool pfi_arguments_as_utf8(pfi_arena *arena, int argc, char ***argv)
{
    if (!came_from_the_runtime(argc, *argv))
        return true;
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    /* The counts differ if the runtime has expanded a wildcard. */
    char **all = wide && count == argc ? narrow_all(arena, wide, count) : *argv;
    LocalFree(wide);
    *argv = all ? all : *argv;
    return all;
}

#else

bool pfi_arguments_as_utf8(pfi_arena *arena, int argc, char ***argv)
{
    (void)arena;
    (void)argc;
    (void)argv;
    return true;
}

#endif
