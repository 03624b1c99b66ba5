/* A tick's streaming: out with what is far, and in with what is near. */
#include "stage/factory.h"

enum {
    /* On a small stage only strays ever leave, so they are looked for seldom. */
    TICKS_BETWEEN_SWEEPS = 32,
    /* A `spawn` may move a camera, and what then comes into view may too. */
    MOST_ROUNDS = 4,
    TICKS_TO_KEEP_MAPS = 120
};

/* Returns whether the view has changed. */
static bool look_again(pfi_stage *stage)
{
    pfi_stream *stream = &stage->stream;
    pfi_region seen = {0};
    seen.count = pfi_stage_views(stage, seen.boxes);
    if (!pfi_box_empty(stream->whole)) {
        int kept = 0;
        for (int i = 0; i < seen.count; i++)
            if (!pfi_box_holds(stream->whole, seen.boxes[i]))
                seen.boxes[kept++] = seen.boxes[i];
        seen.boxes[kept] = stream->whole;
        seen.count = kept + 1;
    }
    if (pfi_regions_equal(&seen, &stream->seen))
        return false;
    stream->seen = seen;
    stream->polls_left = stream->waiting.count;
    return true;
}

static bool map_is_laid(const pfi_stream *stream, uint32_t number)
{
    for (size_t i = 0; i < stream->laid.count; i++)
        if (pfi_stream_realm(stream)->first_number + stream->laid.items[i].site == number)
            return true;
    return false;
}

static bool far_away(const pfi_stage *stage, const pfi_entity *root)
{
    const pfi_stream *stream = &stage->stream;
    int padding = stream->load_padding + stream->unload_padding;
    if (root->with_map)
        return !map_is_laid(stream, root->origin.number);
    return !pfi_region_touches(&stream->seen, pfi_box_at(root->position), padding) &&
           !pfi_region_touches(&stream->seen, pfi_stream_box_of(root), padding) &&
           !pfi_cameras_watch(stage, root);
}

static void stream_out(pfi_stage *stage)
{
    pfi_stream *stream = &stage->stream;
    bool many_maps = pfi_stream_realm(stream)->script->site_count > 1;
    stream->anchors.count = 0;
    for (pfi_entity *entity = pfi_chain_first(stage, PFI_CHAIN_STAGE, 0); entity;
         entity = pfi_chain_next(entity, PFI_CHAIN_STAGE)) {
        if (entity->parent)
            continue;
        if (!entity->permanent && far_away(stage, entity))
            pfi_factory_doom(entity, PF_FATE_STREAMED_OUT);
        else if (entity->permanent && many_maps && entity->body != PFI_NONE)
            (void)PFI_PUSH(stage->cast->memory, stream->anchors, pfi_box_at(entity->position));
    }
    pfi_factory_reap(stage);
    pfi_stream_lift_maps(stage, false);
}

/* All that is in view comes at once, and what is in the padding as its turn comes to be polled. One
 * that cannot be made is dropped until its district is next opened. */
static void stream_in(pfi_stage *stage, size_t polls)
{
    pfi_stream *stream = &stage->stream;
    size_t count = stream->waiting.count;
    size_t start = stream->next_to_poll < count ? stream->next_to_poll : 0;
    polls = polls < count ? polls : count;
    size_t end = count ? (start + polls) % count : 0;
    stream->polls_left -= polls < stream->polls_left && polls < count ? polls : stream->polls_left;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const pfi_waiting *waiting = &stream->waiting.items[i];
        bool polled = (i >= start ? i - start : i + count - start) < polls;
        if (i == end)
            stream->next_to_poll = kept;
        if (!pfi_region_touches(&stream->seen, waiting->box, polled ? stream->load_padding : 0)) {
            stream->waiting.items[kept++] = *waiting;
            continue;
        }
        pfi_stream_admit(stage, waiting);
    }
    stream->waiting.count = kept;
    pfi_stream_welcome(stage);
}

void pfi_stream_admit_permanent(pfi_stage *stage)
{
    pfi_stream *stream = &stage->stream;
    pfi_stream_open_everywhere(stage);
    size_t kept = 0;
    for (size_t i = 0; i < stream->waiting.count; i++)
        if (pfi_box_holds(stream->waiting.items[i].box, PFI_EVERYTHING))
            pfi_stream_admit(stage, &stream->waiting.items[i]);
        else
            stream->waiting.items[kept++] = stream->waiting.items[i];
    stream->waiting.count = kept;
}

void pfi_stream_tick(pfi_stage *stage, bool at_once)
{
    pfi_stream *stream = &stage->stream;
    if (!stream->realms.count)
        return;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (!look_again(stage) && round)
            break;
        if (pfi_box_empty(stream->whole) || (!at_once && stream->ticks % TICKS_BETWEEN_SWEEPS == 0))
            stream_out(stage);
        pfi_stream_lay_maps(stage);
        pfi_stream_open_districts(stage);
        stream_in(stage, at_once ? SIZE_MAX : round ? 0 : (size_t)stream->polls_per_tick);
    }
    stream->ticks++;
    for (size_t i = 0; i < stream->realms.count; i++)
        pfi_script_forget(stream->realms.items[i].script, TICKS_TO_KEEP_MAPS);
}

bool pfi_stream_restless(const pfi_stream *stream)
{
    return stream->polls_left || stream->journey.door || stream->journey.load.script;
}

uint64_t pfi_stream_hash(const pfi_stream *stream, uint64_t hash)
{
    hash = pfi_hash_add(pfi_hash_add(hash, stream->ledger.hash), stream->realm);
    return pfi_hash_add(pfi_hash_add(hash, stream->waiting.count), stream->next_to_poll);
}
