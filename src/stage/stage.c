#include "stage/stage.h"

#include "base/heap.h"
#include "stage/arrays.h"
#include "stage/bodies/owners.h"
#include "stage/factory.h"
#include "stage/stopwatch.h"

void pfi_stage_init(pfi_stage *stage, pfi_cast *cast, pfi_catalog *catalog)
{
    *stage = (pfi_stage){.cast = cast,
                         .stamp = pfi_heap_stamp(cast->memory),
                         .terrain = {.memory = cast->memory, .catalog = catalog},
                         .background = PF_RGB(0),
                         .ticking = PFI_ROSTER(ticking_at),
                         .shown = PFI_ROSTER(shown_at),
                         .carrying = PFI_ROSTER(carrying_at)};
    pfi_cameras_init(stage);
}

void pfi_stage_clear(pfi_stage *stage)
{
    stage->clearing = true;
    for (pfi_entity *entity = pfi_chain_first(stage, PFI_CHAIN_STAGE, 0); entity;
         entity = pfi_chain_next(entity, PFI_CHAIN_STAGE))
        pfi_factory_doom(entity, PF_FATE_STAGE_ENDED);
    pfi_factory_reap(stage);
    stage->clearing = false;
    stage->tickers_due = 0;
    pfi_particles_clear(stage);
    pfi_lights_clear(stage);
    pfi_art_sweep(stage);
    pfi_bodies_destroy(stage->bodies);
    stage->bodies = NULL;
    pfi_terrain_clear(&stage->terrain);
    pfi_stream_clear(stage);
    stage->bounds = (pfi_box){0};
    pfi_cameras_reset(stage);
}

void pfi_stage_free(pfi_stage *stage)
{
    pf_context *memory = stage->cast->memory;
    pfi_stage_clear(stage);
    pfi_stream_cancel_journey(stage);
    pfi_free(memory, stage->playbacks.items);
    pfi_timers_end(&stage->agenda.of_state);
    pfi_free(memory, stage->agenda.entries.items);
    pfi_arrays_free(stage->cast, &stage->arrays);
    pfi_mail_free(memory, &stage->mail);
    pfi_table_free(memory, &stage->chains);
    pfi_free(memory, stage->ticking.members.items);
    pfi_free(memory, stage->shown.members.items);
    pfi_free(memory, stage->carrying.members.items);
}

void pfi_stage_begin_tick(pfi_stage *stage)
{
    for (size_t i = 0; i < stage->shown.members.count; i++) {
        pfi_entity *entity = stage->shown.members.items[i];
        if (entity)
            entity->previous = entity->position;
    }
    stage->tickers_due = stage->ticking.members.count;
    stage->particles.due = stage->particles.all.count;
    stage->ticked = false;
    pfi_cameras_begin_tick(stage);
    pfi_lights_begin_tick(stage);
}

static void tick_entities(pfi_stage *stage)
{
    pfi_cast *cast = stage->cast;
    for (size_t i = 0; i < stage->tickers_due; i++) {
        pfi_entity *entity = stage->ticking.members.items[i];
        if (!entity || entity->doomed)
            continue;
        cast->acting = entity;
        entity->kind->desc.tick(cast->game, pfi_entity_handle(cast, entity));
    }
    cast->acting = NULL;
}

void pfi_stage_carry_children(const pfi_stage *stage)
{
    for (size_t i = 0; i < stage->carrying.members.count; i++)
        if (stage->carrying.members.items[i])
            pfi_entity_carry(stage->carrying.members.items[i]);
}

void pfi_stage_tick(pfi_stage *stage)
{
    pfi_turn turn = pfi_turn_begin(stage, NULL);
    pfi_stopwatch *stopwatch = stage->cast->stopwatch;
    stage->busy++;
    tick_entities(stage);
    pfi_stage_carry_children(stage);
    pfi_stopwatch_lap(stopwatch, PFI_PHASE_ENTITIES);
    pfi_stage_step_bodies(stage);
    pfi_stopwatch_lap(stopwatch, PFI_PHASE_BODIES);
    pfi_playbacks_tick(stage);
    pfi_timers_tick(stage);
    pfi_mail_deliver(stage);
    pfi_stopwatch_lap(stopwatch, PFI_PHASE_TIMERS);
    pfi_particles_tick(stage);
    pfi_cameras_tick(stage);
    pfi_stopwatch_lap(stopwatch, PFI_PHASE_EFFECTS);
    stage->ticks++;
    stage->ticked = true;
    stage->busy--;
    pfi_turn_end(turn);
}

void pfi_stage_end_tick(pfi_stage *stage)
{
    pfi_factory_reap(stage);
    pfi_stopwatch_lap(stage->cast->stopwatch, PFI_PHASE_ENTITIES);
    if (!pfi_stream_travel(stage))
        pfi_stream_tick(stage, false);
    pfi_stopwatch_lap(stage->cast->stopwatch, PFI_PHASE_STREAMING);
}

bool pfi_stage_restless(const pfi_stage *stage)
{
    return pfi_bodies_restless(stage->bodies) || pfi_cameras_restless(stage) ||
           pfi_particles_restless(&stage->particles) || stage->first_doomed ||
           pfi_stream_restless(&stage->stream) || stage->mail.waiting.count ||
           pfi_agenda_restless(&stage->agenda) || pfi_playbacks_restless(stage);
}

int pfi_stage_views(const pfi_stage *stage, pfi_box views[PFI_MOST_VIEWS])
{
    int count = 0;
    for (int i = 0; i < PF_MAX_CAMERAS; i++)
        if (pfi_camera_on(&stage->cameras[i]))
            views[count++] = pfi_camera_box(&stage->cameras[i]);
    if (!count) { /* with all of them off, the place of the first still counts */
        pf_point at = stage->cameras[0].corner;
        views[count++] = (pfi_box){at.x, at.y, at.x + 1, at.y + 1};
    }
    return count;
}
