#include "content/pack/cache.h"

#include "content/pack/pack.h"

const pf_pack_usage *pf_context_pack_usage(const pf_context *context)
{
    return context ? &context->pack_usage : NULL;
}

bool pfi_cache_begin(pf_context *context)
{
    if (!context->packs && (context->packs = pfi_alloc(context, 1, sizeof *context->packs)))
        context->packs->pool = pfi_pool_of(sizeof(pfi_cached));
    return context->packs;
}

void pfi_cache_end(pf_context *context)
{
    pfi_worker_stop(context->packs->worker);
    pfi_pool_free(context, &context->packs->pool);
    pfi_free(context, context->packs);
    context->packs = NULL;
}

static pf_context *context_of(const pfi_cached *cached)
{
    return cached->rack->pack->context;
}

static size_t cost_of(const pfi_cached *cached)
{
    return sizeof *cached + 4 * sizeof(pfi_table_slot) + cached->size;
}

void pfi_cached_hold(pfi_cached *cached)
{
    if (cached->holds++)
        return;
    pfi_packs *packs = context_of(cached)->packs;
    *(cached->older ? &cached->older->newer : &packs->oldest) = cached->newer;
    *(cached->newer ? &cached->newer->older : &packs->newest) = cached->older;
    packs->unheld_count--;
    packs->unheld_bytes -= cost_of(cached);
}

void pfi_cached_let_go(pfi_cached *cached)
{
    if (--cached->holds)
        return;
    pfi_packs *packs = context_of(cached)->packs;
    cached->older = packs->newest;
    cached->newer = NULL;
    *(packs->newest ? &packs->newest->newer : &packs->oldest) = cached;
    packs->newest = cached;
    packs->unheld_count++;
    packs->unheld_bytes += cost_of(cached);
}

/* The caller deals with the rack's table. */
static void drop(pf_context *context, uint32_t slot)
{
    pfi_cached *cached = pfi_pool_at(&context->packs->pool, slot);
    pfi_cached_hold(cached);
    if (cached->state == PFI_WITH_WORKER)
        pfi_worker_take_back(context->packs->worker, &cached->job);
    if (cached->content)
        cached->rack->type->destroy(cached);
    pfi_free(context, cached->buffer);
    context->pack_usage.bytes -= cost_of(cached);
    pfi_pool_give_back(&context->packs->pool, slot);
}

static void trim(pf_context *context)
{
    const pfi_packs *packs = context->packs;
    while (packs->unheld_bytes > context->settings.pack_cache_bytes &&
           packs->unheld_count > PFI_CACHE_FLOOR) {
        pfi_table *places = &packs->oldest->rack->places;
        uint32_t slot = pfi_table_get(places, packs->oldest->key);
        pfi_table_remove(places, packs->oldest->key);
        drop(context, slot);
    }
}

pfi_cached *pfi_rack_find(pfi_rack *rack, uint64_t key)
{
    uint32_t slot = pfi_table_get(&rack->places, key);
    if (slot == PFI_NONE)
        return NULL;
    pfi_packs *packs = rack->pack->context->packs;
    pfi_cached *cached = pfi_pool_at(&packs->pool, slot);
    if (cached != packs->newest) {
        pfi_cached_hold(cached);
        pfi_cached_let_go(cached);
    }
    return cached;
}

pfi_cached *pfi_rack_add(pfi_rack *rack, uint64_t key, pfi_piece piece)
{
    pf_context *context = rack->pack->context;
    trim(context);
    if (!pfi_table_reserve(context, &rack->places, rack->places.count + 1))
        return NULL;
    uint32_t slot = pfi_pool_take(context, &context->packs->pool);
    if (slot == PFI_NONE)
        return NULL;
    pfi_table_put(context, &rack->places, key, slot);
    pfi_cached *cached = pfi_pool_at(&context->packs->pool, slot);
    *cached = (pfi_cached){.rack = rack,
                           .key = key,
                           .piece = piece,
                           .state = piece.stored ? PFI_UNREAD : PFI_READY,
                           .holds = 1};
    context->pack_usage.bytes += cost_of(cached);
    pfi_cached_let_go(cached);
    return cached;
}

void pfi_rack_free(pfi_rack *rack)
{
    for (size_t i = 0; i < rack->places.capacity; i++)
        if (rack->places.slots[i].value != PFI_NONE)
            drop(rack->pack->context, rack->places.slots[i].value);
    pfi_table_free(rack->pack->context, &rack->places);
}

/* The only code that runs on the worker. */
static void fill(pfi_job *job)
{
    pfi_cached *cached = (pfi_cached *)job;
    cached->fault = pfi_piece_fill(cached->rack->pack, cached->piece, cached->buffer);
}

static void discard_buffer(pfi_cached *cached, pfi_cached_state state)
{
    pfi_free(context_of(cached), cached->buffer);
    cached->buffer = NULL;
    cached->size = 0;
    cached->state = state;
}

/* After a failure that was reported. Memory may be there another time, and a disk may answer. */
static void give_up(pfi_cached *cached)
{
    pf_error error = context_of(cached)->error;
    bool lasting = error != PF_ERROR_MEMORY && error != PF_ERROR_IO;
    discard_buffer(cached, lasting ? PFI_BROKEN : PFI_FAILED_AHEAD);
    cached->holds += lasting;
}

static bool make_buffer(pfi_cached *cached)
{
    cached->buffer = pfi_piece_buffer(cached->rack->pack, cached->piece);
    if (cached->buffer)
        cached->size = (size_t)cached->piece.stored + cached->piece.plain;
    else
        give_up(cached);
    return cached->buffer;
}

static void decode(pfi_cached *cached)
{
    if (cached->rack->type->decode(cached, cached->buffer)) {
        size_t size = cached->size;
        discard_buffer(cached, PFI_READY);
        cached->size = size;
    } else {
        give_up(cached);
    }
}

static void settle_early_read(pfi_cached *cached)
{
    if (cached->fault) {
        discard_buffer(cached, PFI_FAILED_AHEAD);
    } else {
        context_of(cached)->pack_usage.reads_ahead++;
        decode(cached);
    }
}

static pfi_worker *worker_of(pf_context *context)
{
    pfi_packs *packs = context->packs;
    if (!packs->worker_tried && context->settings.file_read_is_thread_safe)
        packs->worker = pfi_worker_start(context);
    packs->worker_tried = true;
    return packs->worker;
}

static void load_ahead(pfi_cached *cached, pfi_ahead *ahead)
{
    pfi_worker *worker = worker_of(context_of(cached));
    if (cached->state == PFI_WITH_WORKER && pfi_worker_has_done(worker, &cached->job))
        settle_early_read(cached);
    if (cached->state != PFI_UNREAD || (!worker && ahead->reads_left <= 0) || !make_buffer(cached))
        return;
    if (worker) {
        cached->state = PFI_WITH_WORKER;
        cached->job.run = fill;
        pfi_worker_give(worker, &cached->job);
    } else {
        ahead->reads_left--;
        fill(&cached->job);
        settle_early_read(cached);
    }
}

static void load_now(pfi_cached *cached)
{
    pf_context *context = context_of(cached);
    pfi_worker *worker = context->packs->worker;
    if (cached->state == PFI_WITH_WORKER && pfi_worker_has_done(worker, &cached->job))
        settle_early_read(cached);
    if (cached->state == PFI_READY || cached->state == PFI_BROKEN)
        return;
    context->pack_usage.waits++;
    bool read = cached->state == PFI_WITH_WORKER && pfi_worker_take_back(worker, &cached->job);
    if (!cached->buffer && !make_buffer(cached))
        return;
    if (!read || cached->fault)
        fill(&cached->job);
    if (cached->fault) {
        pfi_piece_report(cached->rack->pack, cached->piece, cached->fault);
        give_up(cached);
    } else {
        decode(cached);
    }
}

bool pfi_cached_load(pfi_cached *cached, pfi_ahead *ahead)
{
    if (cached->state == PFI_READY || cached->state == PFI_BROKEN)
        return cached->state == PFI_READY;
    pf_pack_usage *usage = &context_of(cached)->pack_usage;
    pfi_cached_hold(cached); /* while its size changes */
    usage->bytes -= cached->size;
    if (ahead)
        load_ahead(cached, ahead);
    else
        load_now(cached);
    usage->bytes += cached->size;
    if (ahead && (cached->state == PFI_UNREAD || cached->state == PFI_WITH_WORKER))
        ahead->unfinished = true;
    pfi_cached_let_go(cached);
    trim(context_of(cached));
    return cached->state == PFI_READY;
}
