/* The chunks, sectors and pages of indexes that a context keeps of its packs. They are read when
 * they are needed or just before, and the longest unused are dropped under a cap. */
#ifndef PFI_CONTENT_PACK_CACHE_H
#define PFI_CONTENT_PACK_CACHE_H

#include "base/pool.h"
#include "base/thread.h"
#include "content/pack/format.h"

typedef struct pfi_pack pfi_pack;
typedef struct pfi_cached pfi_cached;

typedef struct pfi_cached_type {
    /* Sets `content` and `size` from a piece's plain bytes, or reports why not. */
    bool (*decode)(pfi_cached *cached, const uint8_t *bytes);
    void (*destroy)(pfi_cached *cached);
} pfi_cached_type;

/* Cached things of one type and one owner, by key. */
typedef struct pfi_rack {
    pfi_pack *pack;
    const pfi_cached_type *type;
    const void *owner;
    pfi_table places;
} pfi_rack;

typedef enum pfi_cached_state {
    PFI_UNREAD,
    PFI_WITH_WORKER,
    PFI_FAILED_AHEAD, /* it is read again when it is needed, and only that failure counts */
    PFI_READY,
    PFI_BROKEN /* it was reported, and stays so that it is not reported again */
} pfi_cached_state;

struct pfi_cached {
    pfi_job job;
    pfi_rack *rack;
    uint64_t key;
    pfi_piece piece;
    pfi_cached_state state;
    int fault;
    uint8_t *buffer;
    void *content; /* NULL if there is nothing at this key */
    size_t size;
    uint64_t holds;
    pfi_cached *older, *newer; /* among those with no holds */
};

typedef struct pfi_packs {
    pfi_pack *first;
    pfi_pool pool;
    pfi_cached *oldest, *newest;
    size_t unheld_count, unheld_bytes;
    pfi_worker *worker;
    bool worker_tried;
} pfi_packs;

/* The first makes `context->packs` if there is none, and the second frees it once it is empty. */
bool pfi_cache_begin(pf_context *context);
void pfi_cache_end(pf_context *context);

/* What these two give lasts while it is held, or among the PFI_CACHE_FLOOR that were used last. */
enum {
    PFI_CACHE_FLOOR = 128
};

/* NULL if the key is not there. */
pfi_cached *pfi_rack_find(pfi_rack *rack, uint64_t key);
/* The key is new, and the piece may be none. NULL on failure. */
pfi_cached *pfi_rack_add(pfi_rack *rack, uint64_t key, pfi_piece piece);
void pfi_rack_free(pfi_rack *rack);

/* One round of reading ahead. */
typedef struct pfi_ahead {
    int reads_left; /* on this thread, if there is no worker */
    bool unfinished;
} pfi_ahead;

/* Whether it is ready. With `ahead` it only sets the reading going, and never waits for the worker;
 * without, false is a failure. */
bool pfi_cached_load(pfi_cached *cached, pfi_ahead *ahead);

void pfi_cached_hold(pfi_cached *cached);
void pfi_cached_let_go(pfi_cached *cached);

#endif
