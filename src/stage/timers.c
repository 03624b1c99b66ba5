#include "stage/stage.h"

static pfi_owned **list_of(const pfi_timer *timer)
{
    return timer->entity ? &timer->entity->timers : &timer->stage->agenda.of_state;
}

static void begin_tween(pfi_timer *timer)
{
    for (pfi_owned *at = *list_of(timer); at;) {
        pfi_timer *other = (pfi_timer *)at;
        at = at->next;
        if (!other->tween.begun)
            continue;
        other->tween.parts &= ~pfi_tweens_clash(&timer->tween, &other->tween);
        if (!other->tween.parts)
            pfi_timer_end(other);
    }
    pfi_tween_begin(&timer->tween, timer->entity);
}

pfi_timer *pfi_timer_start(const pfi_timer *draft)
{
    pfi_cast *cast = draft->stage->cast;
    pfi_agenda *agenda = &draft->stage->agenda;
    if (!PFI_RESERVE(cast->memory, agenda->entries, agenda->entries.count + 1))
        return NULL;
    pfi_timer *timer = pfi_owned_make(cast->memory, &cast->timers, list_of(draft));
    if (!timer)
        return NULL;
    pfi_owned owned = timer->owned;
    *timer = *draft;
    timer->owned = owned;
    timer->place = agenda->entries.count++;
    agenda->entries.items[timer->place] =
        (pfi_appointment){timer->start + (timer->tween.parts ? 1 : timer->length), timer};
    if (timer->tween.parts && timer->start == timer->stage->clock)
        begin_tween(timer);
    return timer;
}

void pfi_timer_end(pfi_timer *timer)
{
    pfi_agenda *agenda = &timer->stage->agenda;
    agenda->entries.items[timer->place] = (pfi_appointment){.due = INT64_MAX};
    agenda->gaps++;
    pfi_owned_free(&timer->stage->cast->timers, &timer->owned);
}

void pfi_timers_end(pfi_owned **list)
{
    while (*list)
        pfi_timer_end((pfi_timer *)*list);
}

static void move_tween(pfi_timer *timer, int64_t elapsed)
{
    pfi_tween *tween = &timer->tween;
    bool comes_round = timer->again && elapsed == 1 && !tween->back_and_forth;
    if (!tween->begun)
        begin_tween(timer);
    int64_t way = tween->back_and_forth ? timer->length / 2 : timer->length;
    int64_t along = elapsed <= way ? elapsed : timer->length - elapsed;
    pfi_tween_apply(tween, timer->entity, (double)along / (double)way, comes_round);
}

/* The timer is ended or wound up first, so that the game's code may do anything to it. */
static void go_off(pfi_timer *timer)
{
    pfi_stage *stage = timer->stage;
    pfi_entity *entity = timer->entity;
    pf_entity_fn *callback = timer->callback;
    char message[PFI_TIMER_MESSAGE_SIZE];
    memcpy(message, timer->message, sizeof message);
    if (timer->times == 1) {
        pfi_timer_end(timer);
    } else {
        timer->times -= timer->times != PF_FOREVER;
        timer->start += timer->length;
        timer->again = true;
        if (timer->tween.parts)
            return;
        stage->agenda.entries.items[timer->place].due += timer->length;
    }
    pfi_turn turn = pfi_turn_begin(stage, entity);
    if (callback)
        callback(stage->cast->game, pfi_entity_handle(stage->cast, entity));
    pfi_turn_end(turn);
    if (*message)
        pfi_mail_tell(stage, entity, message);
}

static void close_gaps(pfi_agenda *agenda)
{
    size_t kept = 0;
    for (size_t i = 0; i < agenda->entries.count; i++) {
        pfi_appointment entry = agenda->entries.items[i];
        if (entry.timer) {
            entry.timer->place = kept;
            agenda->entries.items[kept++] = entry;
        }
    }
    agenda->entries.count = kept;
    agenda->gaps = 0;
}

void pfi_timers_tick(pfi_stage *stage)
{
    pfi_agenda *agenda = &stage->agenda;
    for (size_t i = 0; i < agenda->entries.count; i++) {
        if (agenda->entries.items[i].due > stage->clock)
            continue;
        pfi_timer *timer = agenda->entries.items[i].timer;
        int64_t elapsed = stage->clock - timer->start;
        if (timer->entity && timer->entity->doomed)
            continue;
        if (timer->tween.parts)
            move_tween(timer, elapsed);
        if (elapsed >= timer->length)
            go_off(timer);
    }
    if (agenda->gaps * 8 > agenda->entries.count)
        close_gaps(agenda);
}

uint64_t pfi_timers_hash(const pfi_owned *list, uint64_t hash)
{
    for (; list; list = list->next) {
        const pfi_timer *timer = (const pfi_timer *)list;
        hash = pfi_hash_add(hash, (uint64_t)list->id << 32 | (uint32_t)timer->times);
        hash = pfi_hash_add(hash, (uint64_t)(timer->stage->clock - timer->start));
        hash = pfi_hash_add(hash, (uint64_t)timer->length << 1 | (timer->callback != NULL));
        hash = pfi_tween_hash(&timer->tween, pfi_hash_string(hash, timer->message));
    }
    return hash;
}
