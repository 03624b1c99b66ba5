/* Memory through the context's allocator. Each call that fails sets the context's error. */
#ifndef PFI_BASE_MEMORY_H
#define PFI_BASE_MEMORY_H

#include "base/context.h"

/* `count` items, zeroed. Never NULL on success, even for none. */
void *pfi_alloc(pf_context *context, size_t count, size_t size);
/* As realloc: new items are not zeroed, and `memory` is untouched on failure. */
void *pfi_resize(pf_context *context, void *memory, size_t count, size_t size);
void pfi_free(pf_context *context, const void *memory);
char *pfi_copy_string(pf_context *context, const char *string);

/* Between these two, what is charged counts against `max_load_bytes`. They may be nested: give the
 * second what the first gave. */
bool pfi_meter_begin(pf_context *context, const char *path);
void pfi_meter_end(pf_context *context, bool outermost);
/* Comes before taking memory of which a small file can ask for much. */
bool pfi_meter_charge(pf_context *context, uint64_t bytes);

/* A growable array, which starts zeroed. Free its `items`. */
#define PFI_ARRAY(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* `items` is the address of the array's pointer. */
bool pfi_grow(pf_context *context, void *items, size_t *capacity, size_t needed, size_t size);

/* Makes room for `needed` items in all. The arguments are evaluated more than once. */
#define PFI_RESERVE(context, array, needed)                                                        \
    ((needed) <= (array).capacity ||                                                               \
     pfi_grow((context), &(array).items, &(array).capacity, (needed), sizeof *(array).items))

#define PFI_PUSH(context, array, ...)                                                              \
    (PFI_RESERVE(context, array, (array).count + 1) &&                                             \
     ((array).items[(array).count++] = (__VA_ARGS__), true))

/* Memory that is not zeroed, on a cache line, and on huge pages if it is large and the system has
 * them. */
void *pfi_alloc_aligned(pf_context *context, size_t count, size_t size);
void pfi_free_aligned(pf_context *context, const void *memory);

pf_allocate_fn pfi_system_allocate;

#endif
