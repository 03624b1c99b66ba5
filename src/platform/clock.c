#include <playfield/clock.h>

#include "base/numbers.h"

#define LONGEST_SLEEP 86400.0

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

double pf_clock_now(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

void pf_clock_sleep(double seconds)
{
    Sleep((DWORD)ceil(pfi_clamp(seconds, 0, LONGEST_SLEEP) * 1000));
}

#else

#include <errno.h>
#include <time.h>

double pf_clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void pf_clock_sleep(double seconds)
{
    int64_t nanoseconds = (int64_t)(pfi_clamp(seconds, 0, LONGEST_SLEEP) * 1e9);
    struct timespec left = {.tv_sec = (time_t)(nanoseconds / 1000000000),
                            .tv_nsec = (long)(nanoseconds % 1000000000)};
    while (nanosleep(&left, &left) != 0 && errno == EINTR)
        continue;
}

#endif
