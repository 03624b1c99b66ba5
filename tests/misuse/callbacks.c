/* Every kind of callback, in each of which the monkey may call anything. */
#include "misuse/monkey.h"

static void play_in(const pf_game *game, int calls)
{
    if (game == monkey.own.game)
        monkey_play(calls);
}

void monkey_acts(pf_game *game, pf_entity self)
{
    pf_entity outer = monkey.self;
    monkey.self = self;
    play_in(game, roll(2));
    monkey.self = outer;
}

void monkey_draws(const pf_game *game, pf_canvas *canvas)
{
    pf_canvas *outer = monkey.canvas;
    monkey.canvas = canvas;
    play_in(game, roll(8));
    monkey.canvas = outer;
}

void monkey_hashes(pf_hasher *hasher, const void *data)
{
    (void)data;
    if (monkey.depth > 3)
        return;
    pf_hasher *outer = monkey.hasher;
    monkey.hasher = hasher;
    monkey_play(roll(2));
    monkey.hasher = outer;
}

void monkey_is_pressed(pf_game *game, pf_argument argument, int held_ticks)
{
    (void)argument, (void)held_ticks;
    play_in(game, 4);
}

static void keeps(pf_keeper *keeper, void *data)
{
    (void)data;
    pf_keeper *outer = monkey.keeper;
    monkey.keeper = keeper;
    monkey_play(roll(4));
    monkey.keeper = outer;
}

static void ends(pf_game *game, pf_entity self, pf_fate fate)
{
    (void)fate;
    monkey_acts(game, self);
}

static void meets(pf_game *game, pf_entity self, pf_entity other)
{
    monkey_acts(game, flag() ? self : other);
}

static void hears(pf_game *game, pf_entity self, const pf_message *message)
{
    pf_message_is(flag() ? message : NULL, word("hit"));
    monkey_acts(game, self);
}

static void entity_draws(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    (void)self;
    monkey_draws(game, canvas);
}

pf_class_desc monkey_class(const char *name)
{
    return (pf_class_desc){.name = name,
                           .data_size = 16,
                           .spawn = monkey_acts,
                           .tick = monkey_acts,
                           .cleanup = ends,
                           .draw = entity_draws,
                           .message = hears,
                           .enter = meets,
                           .leave = meets,
                           .crush = monkey_acts,
                           .hash = monkey_hashes,
                           .sheet = flag() ? monkey.tilesets[1] : NULL,
                           .permanent = !roll(4),
                           .kept_size = (size_t)roll(2) * 8,
                           .keep = keeps,
                           .returns_home = flag()};
}

static void state_acts(pf_game *game)
{
    play_in(game, 3);
}

static bool starts(pf_game *game)
{
    state_acts(game);
    return !pf_game_ticks(game) || !rarely();
}

static pf_answer updates(pf_game *game)
{
    state_acts(game);
    return roll(200) ? PF_STAY : CHOICE(pf_answer, PF_PUSH);
}

static void resumes(pf_game *game, pf_bytes result)
{
    (void)result;
    state_acts(game);
}

static void state_hears(pf_game *game, const pf_message *message)
{
    hears(game, (pf_entity){0}, message);
}

static void sets_effects(const pf_game *game)
{
    play_in(game, 8);
}

pf_state_desc monkey_state_kind(const char *name)
{
    return (pf_state_desc){.name = name,
                           .data_size = 16,
                           .init = starts,
                           .menu = flag() ? updates : NULL,
                           .update = updates,
                           .cleanup = state_acts,
                           .resume = resumes,
                           .effects = sets_effects,
                           .draw = monkey_draws,
                           .message = state_hears,
                           .hash = monkey_hashes,
                           .ticks_below = flag(),
                           .draws_below = flag()};
}
