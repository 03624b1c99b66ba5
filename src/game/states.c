#include "game/game.h"
#include "game/menu/menu.h"

#include <string.h>

static const pf_state_desc plain = {.name = ""};

/* Puts a state with nothing in it on top. */
static pfi_state *add_state(pf_game *game)
{
    pf_context *memory = &game->heap.memory;
    pfi_states *states = &game->sim->states;
    pfi_state *state = pfi_alloc(memory, 1, sizeof *state);
    if (!state || !PFI_RESERVE(memory, states->stack, states->stack.count + 1) ||
        !pfi_input_enter(game->sim->input, state)) {
        pfi_free(memory, state);
        return NULL;
    }
    states->stack.items[states->stack.count++] = state;
    state->kind = &plain;
    state->id = ++states->made;
    pfi_stage_init(&state->stage, &game->sim->cast, &game->catalog);
    return state;
}

static bool begin_state(pf_game *game, pfi_state *state, const pf_state_desc *kind, pf_bytes args)
{
    if (kind->data_size && !(state->data = pfi_alloc(&game->heap.memory, 1, kind->data_size)))
        return false;
    if (args.size && state->data)
        memcpy(state->data, args.data, args.size);
    pfi_turn turn = pfi_turn_begin(&state->stage, NULL);
    bool ready = !kind->menu || pfi_menu_open(game, state);
    if (ready) { /* or else it has had no init, and gets no cleanup */
        state->kind = kind;
        state->stage.mail.to_state = kind->message;
        ready = !kind->init || kind->init(game);
    }
    if (ready)
        pfi_menu_refresh(game, state);
    pfi_turn_end(turn);
    return ready;
}

static void remove_state(pf_game *game, size_t place)
{
    pfi_states *states = &game->sim->states;
    pfi_state *state = states->stack.items[place];
    pfi_turn turn = pfi_turn_begin(&state->stage, NULL);
    pfi_input_let_go(game->sim->input, state);
    if (state->kind->cleanup)
        state->kind->cleanup(game);
    pfi_stage_free(&state->stage);
    pfi_input_leave(game->sim->input, state);
    pfi_turn_end(turn);
    pfi_windows_release(game, state->id);
    pfi_free(&game->heap.memory, state->render_stack.hold);
    pfi_assets_release(game, state->id);
    pfi_menu_free(game, state->menu);
    pfi_free(&game->heap.memory, state->data);
    pfi_free(&game->heap.memory, state);
    pfi_state **at = states->stack.items + place;
    memmove(at, at + 1, (--states->stack.count - place) * sizeof *at);
}

bool pfi_states_init(pf_game *game)
{
    return add_state(game);
}

bool pfi_states_start(pf_game *game)
{
    return !game->state_kinds.entries.count ||
           begin_state(game, game->sim->states.stack.items[0],
                       game->state_kinds.entries.items[0].thing, (pf_bytes){0});
}

void pfi_states_end(pf_game *game)
{
    while (game->sim->states.stack.count)
        remove_state(game, game->sim->states.stack.count - 1);
}

size_t pfi_states_lowest_ticking(const pfi_states *states)
{
    size_t place = states->stack.count - 1;
    while (place && states->stack.items[place]->kind->ticks_below)
        place--;
    return place;
}

size_t pfi_states_lowest_drawn(const pfi_states *states)
{
    size_t place = states->stack.count - 1;
    while (place && states->stack.items[place]->kind->draws_below)
        place--;
    return place;
}

static void take_answer(pf_game *game, const pfi_state *state, pf_answer answer,
                        const char *callback)
{
    if (answer == PF_EXIT)
        pf_game_quit(game);
    else if (answer == PF_POP)
        pf_state_pop(game, NULL);
    else if (answer != PF_STAY && game->sim->states.change.answer == PF_STAY)
        pfi_report(game->context, PF_ERROR_ARGUMENT,
                   "the %s of \"%s\" named no next state: return what pf_state_switch or "
                   "pf_state_push gives",
                   callback, state->kind->name);
}

void pfi_states_update(pf_game *game, pfi_state *state)
{
    pfi_turn turn = pfi_turn_begin(&state->stage, NULL);
    take_answer(game, state, pfi_menu_tick(game, state), "menu");
    if (state->kind->update)
        take_answer(game, state, state->kind->update(game), "update");
    pfi_turn_end(turn);
}

/* The old states stay until the new one is known to work. */
static void enter(pf_game *game, const pfi_change *change, size_t lowest_ending)
{
    size_t place = game->sim->states.stack.count;
    pfi_state *state = add_state(game);
    if (!state)
        return;
    if (!begin_state(game, state, change->kind, (pf_bytes){change->args, change->args_size})) {
        remove_state(game, place);
        return;
    }
    if (place > lowest_ending)
        pfi_input_hand_over(game->sim->input, game->sim->states.stack.items[lowest_ending], state);
    while (place > lowest_ending)
        remove_state(game, --place);
}

static void leave(pf_game *game, const pfi_change *change, size_t lowest_ending)
{
    pfi_states *states = &game->sim->states;
    if (!lowest_ending) {
        game->sim->ended = true;
        return;
    }
    while (states->stack.count > lowest_ending)
        remove_state(game, states->stack.count - 1);
    pfi_state *state = states->stack.items[lowest_ending - 1];
    pfi_turn turn = pfi_turn_begin(&state->stage, NULL);
    if (state->kind->resume)
        state->kind->resume(game, (pf_bytes){change->args, change->args_size});
    pfi_menu_refresh(game, state);
    pfi_turn_end(turn);
}

void pfi_fade_begin(pfi_fade *fade, int length, pf_color color)
{
    /* One that begins during another goes on from as dark as that was. */
    int64_t old_length = fade->length ? fade->length : 1;
    *fade = (pfi_fade){.level = (int)((int64_t)fade->level * length / old_length),
                       .previous_level = (int)((int64_t)fade->previous_level * length / old_length),
                       .length = length,
                       .color = color};
}

/* The stage whose door waits for the picture to fade, or NULL. */
static pfi_stage *stage_at_door(const pfi_states *states)
{
    for (size_t i = 0; i < states->stack.count; i++)
        if (states->stack.items[i]->stage.stream.journey.held)
            return &states->stack.items[i]->stage;
    return NULL;
}

void pfi_states_end_tick(pf_game *game)
{
    pfi_states *states = &game->sim->states;
    pfi_fade *fade = &states->fade;
    pfi_change change = states->change;
    fade->previous_level = fade->level;
    if (change.answer == PF_STAY) {
        pfi_stage *leaving = stage_at_door(states);
        if (!leaving) {
            fade->level -= fade->level > 0;
        } else if (fade->level < fade->length) {
            fade->level++;
        } else {
            leaving->stream.journey.held = false;
            pfi_stream_travel(leaving);
        }
        return;
    }
    if (change.fades && fade->level < fade->length) {
        fade->level++;
        return;
    }
    states->change = (pfi_change){0};
    size_t asker = 0;
    while (asker < states->stack.count && states->stack.items[asker]->id != change.asker)
        asker++;
    /* One that was asked for by a state that has since gone is dropped. */
    if (asker < states->stack.count && change.answer == PF_POP)
        leave(game, &change, asker);
    else if (asker < states->stack.count)
        enter(game, &change, change.answer == PF_SWITCH ? asker : states->stack.count);
    pfi_free(&game->heap.memory, change.args);
}

uint64_t pfi_states_hash(const pfi_states *states, uint64_t hash)
{
    for (size_t i = 0; i < states->stack.count; i++) {
        const pfi_state *state = states->stack.items[i];
        hash = pfi_hash_add(pfi_hash_string(hash, state->kind->name), state->id);
        hash = pfi_stage_hash(&state->stage, pfi_hash_data(hash, state->kind->hash, state->data));
        hash = pfi_menu_hash(state->menu, hash);
    }
    hash = pfi_hash_string(hash, states->change.kind ? states->change.kind->name : "");
    hash = pfi_hash_add(hash, (uint64_t)states->change.asker << 32 | states->change.answer);
    return pfi_hash_add(hash, pfi_pair_key(states->fade.level, states->fade.length));
}
