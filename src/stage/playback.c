#include "stage/look.h"
#include "stage/stage.h"

#include <playfield/look.h>

pfi_playback *pfi_playback_find(const pfi_entity *entity)
{
    return entity->playback ? &entity->stage->playbacks.items[entity->playback - 1] : NULL;
}

pfi_playback *pfi_playback_of(pfi_entity *entity)
{
    pfi_stage *stage = entity->stage;
    if (!entity->playback && PFI_PUSH(stage->cast->memory, stage->playbacks,
                                      (pfi_playback){.speed = PFI_NORMAL_SPEED, .entity = entity}))
        entity->playback = (uint32_t)stage->playbacks.count;
    return pfi_playback_find(entity);
}

void pfi_playback_remove(pfi_entity *entity)
{
    pfi_playback *playback = pfi_playback_find(entity);
    if (!playback)
        return;
    pfi_playbacks *all = &entity->stage->playbacks;
    *playback = all->items[--all->count];
    playback->entity->playback = entity->playback;
    entity->playback = 0;
}

/* A frame with no time lasts a millisecond, so that a tick passes only so many. */
static void show_frame(pfi_playback *playback)
{
    pfi_entity *entity = playback->entity;
    const pf_animation_frame *frame = &playback->animation->frames[playback->frame];
    playback->time_left += (int64_t)pfi_max(frame->milliseconds, 1) *
                           entity->stage->cast->tick_rate * PFI_NORMAL_SPEED;
    entity->look->tile.id = frame->id;
    pfi_look_align(entity);
}

bool pfi_playback_start(pfi_entity *entity, const pf_animation *animation)
{
    pfi_playback *playback = pfi_playback_of(entity);
    if (!playback)
        return false;
    bool backward = animation->direction == PF_PLAY_BACKWARD ||
                    animation->direction == PF_PLAY_BACKWARD_AND_FORTH;
    bool does_nothing =
        animation->frame_count == 1 && !animation->repeats && !*animation->frames[0].event;
    *playback = (pfi_playback){.speed = playback->speed,
                               .running = !does_nothing,
                               .fresh = !does_nothing,
                               .backward = backward,
                               .frame = backward ? animation->frame_count - 1 : 0,
                               .passes_left = animation->repeats,
                               .started = entity->stage->clock,
                               .animation = animation,
                               .entity = entity};
    entity->look->still = true;
    show_frame(playback);
    return true;
}

void pfi_playback_stop(const pfi_entity *entity)
{
    pfi_playback *playback = pfi_playback_find(entity);
    if (playback)
        *playback = (pfi_playback){.speed = playback->speed, .entity = playback->entity};
}

/* False if there is none. */
static bool go_to_next_frame(pfi_playback *playback)
{
    int last = playback->animation->frame_count - 1;
    if (playback->frame != (playback->backward ? 0 : last)) {
        playback->frame += playback->backward ? -1 : 1;
        return true;
    }
    if (playback->passes_left == 1)
        return false;
    playback->passes_left -= playback->passes_left > 0;
    bool turns = playback->animation->direction >= PF_PLAY_FORWARD_AND_BACK && last;
    playback->backward ^= turns;
    playback->frame = playback->backward ? last - turns : turns;
    return true;
}

/* Gives the playback afresh, since a handler may move it; or NULL if the handler replaced it. */
static pfi_playback *announce(pfi_playback *playback)
{
    pfi_entity *entity = playback->entity;
    const char *event = playback->animation->frames[playback->frame].event;
    if (!*event)
        return playback;
    pfi_mail_tell(entity->stage, entity, event);
    playback = pfi_playback_find(entity);
    return playback->running && !playback->fresh ? playback : NULL;
}

static void pass_frames(pfi_playback *playback)
{
    while (playback && playback->time_left <= 0) {
        if (!go_to_next_frame(playback)) {
            playback->running = false;
            playback->finished = true;
            pfi_mail_tell(playback->entity->stage, playback->entity, PF_ANIMATION_FINISHED);
            return;
        }
        show_frame(playback);
        playback = announce(playback);
    }
}

void pfi_playbacks_tick(pfi_stage *stage)
{
    for (size_t i = 0, count = stage->playbacks.count; i < count; i++) {
        pfi_playback *playback = &stage->playbacks.items[i];
        if (playback->fresh) {
            playback->fresh = false;
            playback = announce(playback);
            /* The tick in which it starts is its time 0. */
            if (!playback || playback->started == stage->clock)
                continue;
        }
        if (playback->running && (playback->time_left -= (int64_t)1000 * playback->speed) <= 0)
            pass_frames(playback);
    }
}

bool pfi_playbacks_restless(const pfi_stage *stage)
{
    for (size_t i = 0; i < stage->playbacks.count; i++) {
        const pfi_playback *playback = &stage->playbacks.items[i];
        if (playback->fresh || (playback->running && playback->speed))
            return true;
    }
    return false;
}

uint64_t pfi_playback_hash(const pfi_entity *entity, uint64_t hash)
{
    const pfi_playback *playback = pfi_playback_find(entity);
    if (!playback)
        return hash;
    hash = pfi_hash_string(hash, playback->animation ? playback->animation->name : "");
    hash = pfi_hash_add(hash, (uint64_t)playback->time_left);
    hash = pfi_hash_add(hash, pfi_pair_key(playback->frame, playback->passes_left));
    return pfi_hash_add(hash, pfi_pair_key(playback->speed, playback->finished << 2 |
                                                                playback->fresh << 1 |
                                                                playback->backward));
}
