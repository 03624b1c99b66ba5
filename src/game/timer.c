/* The public calls on timers and tweens. */
#include "game/game.h"
#include "stage/look.h"

static bool refuse(const pf_game *game, const char *caller, const char *fault)
{
    return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: %s", caller, fault);
}

static bool is_time(double seconds)
{
    return seconds >= 0 && isfinite(seconds);
}

static bool draft_timer(pf_game *game, const pf_timer_desc *desc, pfi_timer *draft,
                        const char *caller)
{
    if (!pfi_game_may_change(game, caller))
        return false;
    pfi_entity *entity = desc->entity.id ? pfi_game_entity(game, desc->entity, caller) : NULL;
    if (desc->entity.id && !entity)
        return false;
    if (!is_time(desc->seconds) || desc->times < PF_FOREVER)
        return refuse(game, caller, "`seconds` or `times` is negative, or not finite");
    size_t length = desc->message ? strlen(desc->message) : 0;
    if (length >= PFI_TIMER_MESSAGE_SIZE)
        return pfi_fail(game->context, PF_ERROR_LIMIT,
                        "%s: the message \"%s\" is past the limit of %d bytes", caller,
                        desc->message, PFI_TIMER_MESSAGE_SIZE - 1);
    pfi_stage *stage = entity ? entity->stage : pfi_game_stage(game);
    *draft = (pfi_timer){.stage = stage,
                         .entity = entity,
                         .start = stage->clock,
                         .length = pfi_max(pfi_game_ticks_in(game, desc->seconds), 1),
                         .times = desc->times ? desc->times : 1,
                         .callback = desc->callback};
    if (length)
        memcpy(draft->message, desc->message, length + 1);
    return true;
}

static pf_timer start(const pfi_timer *draft)
{
    const pfi_timer *timer = pfi_timer_start(draft);
    return timer ? (pf_timer){timer->owned.id, timer->owned.slot ^ timer->stage->cast->salt}
                 : (pf_timer){0};
}

pf_timer pf_timer_start_sized(pf_game *game, const pf_timer_desc *desc, size_t desc_size)
{
    pf_timer_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pfi_timer draft;
    return draft_timer(game, &given, &draft, "pf_timer_start") ? start(&draft) : (pf_timer){0};
}

static bool lies_in(const double *number, const void *data, size_t size)
{
    return data && size >= sizeof *number &&
           (uintptr_t)number - (uintptr_t)data <= size - sizeof *number;
}

/* Such a number lasts as long as the timer, and is in snapshots. */
static bool may_move(const pf_game *game, const pfi_timer *timer, const double *number)
{
    const pfi_entity *entity = timer->entity;
    const pfi_state *state = (const pfi_state *)timer->stage;
    return (entity && entity->kind &&
            lies_in(number, entity->data, entity->kind->desc.data_size)) ||
           lies_in(number, state->data, state->kind->data_size) ||
           lies_in(number, game->sim->data, game->settings.data_size);
}

static unsigned part_if(bool set, bool not_zero, unsigned part)
{
    return set || not_zero ? part : 0;
}

static pfi_tween tween_of(const pf_tween_desc *desc)
{
    pfi_tween_values to = {.position = {desc->position.x, desc->position.y},
                           .scale = {desc->scale.x, desc->scale.y},
                           .rotation = desc->rotation.value,
                           .opacity = desc->opacity.value,
                           .number = desc->number_to,
                           .tint = desc->tint.value,
                           .flash = desc->flash.value};
    unsigned parts =
        part_if(desc->position.set, to.position.x != 0 || to.position.y != 0, PFI_TWEEN_POSITION) |
        part_if(desc->scale.set, to.scale.x != 0 || to.scale.y != 0, PFI_TWEEN_SCALE) |
        part_if(desc->rotation.set, to.rotation != 0, PFI_TWEEN_ROTATION) |
        part_if(desc->opacity.set, to.opacity != 0, PFI_TWEEN_OPACITY) |
        part_if(desc->tint.set, to.tint, PFI_TWEEN_TINT) |
        part_if(desc->flash.set, to.flash, PFI_TWEEN_FLASH) | (desc->number ? PFI_TWEEN_NUMBER : 0);
    return (pfi_tween){.parts = parts,
                       .easing = desc->easing,
                       .back_and_forth = desc->back_and_forth,
                       .number = desc->number,
                       .to = to};
}

static bool draft_tween(pf_game *game, const pf_tween_desc *desc, pfi_timer *draft,
                        const char *caller)
{
    const pfi_tween tween = tween_of(desc);
    if (!tween.parts)
        return refuse(game, caller, "it has nothing to move; a zero is said as PF_SET(0)");
    if (tween.parts != PFI_TWEEN_NUMBER && !draft->entity)
        return refuse(game, caller, "it needs an entity to move");
    if (!is_time(desc->delay) || (unsigned)tween.easing > PF_EASE_IN_OUT_BOUNCE)
        return refuse(game, caller, "the delay is negative or not finite, or the easing unknown");
    if (!pfi_on_stage(tween.to.position) || !pfi_on_stage(tween.to.scale) ||
        !pfi_on_stage((pf_vec2){tween.to.rotation, tween.to.opacity}) || !isfinite(tween.to.number))
        return refuse(game, caller, "a value is out of range");
    if (tween.number && !may_move(game, draft, tween.number))
        return refuse(game, caller,
                      "the number is not in the data of the entity, its state or the game");
    draft->tween = tween;
    draft->start += pfi_game_ticks_in(game, desc->delay);
    draft->length *= tween.back_and_forth ? 2 : 1;
    return !(tween.parts & PFI_TWEEN_LOOK) || pfi_look_of(draft->entity);
}

pf_timer pf_tween_start_sized(pf_game *game, const pf_tween_desc *desc, size_t desc_size)
{
    const char *caller = "pf_tween_start";
    pf_tween_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    const pf_timer_desc timing = {given.entity, given.seconds, given.times, given.callback,
                                  given.message};
    pfi_timer draft;
    return draft_timer(game, &timing, &draft, caller) && draft_tween(game, &given, &draft, caller)
               ? start(&draft)
               : (pf_timer){0};
}

static pfi_timer *find(const pf_game *game, pf_timer handle)
{
    const pfi_cast *cast = &game->sim->cast;
    return pfi_owned_find(&cast->timers, handle.id, handle.check ^ cast->salt);
}

void pf_timer_cancel(pf_game *game, pf_timer handle)
{
    pfi_timer *timer = pfi_game_may_change(game, __func__) ? find(game, handle) : NULL;
    if (timer)
        pfi_timer_end(timer);
}

double pf_timer_left(const pf_game *game, pf_timer handle)
{
    const pfi_timer *timer = game ? find(game, handle) : NULL;
    if (!timer)
        return 0;
    int times = timer->tween.parts ? timer->times : 1;
    if (times == PF_FOREVER)
        return INFINITY;
    double ticks = (double)(timer->start - timer->stage->clock) + (double)timer->length * times;
    /* One that is due later in this very tick is still running. */
    return (ticks > 0 ? ticks : 0.5) / game->settings.tick_rate;
}
