/* Memory for the benchmarks. Each call ends the program if there is none. Free all with `free`. */
#ifndef BENCH_MEMORY_H
#define BENCH_MEMORY_H

#include <stddef.h>

/* Both give zeroes. The second asks the system for huge pages. */
void *allocate(size_t size);
void *allocate_huge(size_t size);

void *resize(void *memory, size_t size);

/* Passes on what a library made, unless that is NULL. */
void *required(void *made);

#endif
