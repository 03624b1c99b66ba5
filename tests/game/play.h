/* A headless game for a test, and a trace of what its callbacks did. */
#ifndef TESTS_GAME_PLAY_H
#define TESTS_GAME_PLAY_H

#include "support/testing.h"

/* The context is the watch's. It empties the trace. */
pf_game *play_begin(void **state, pf_game_desc desc);
void play_ticks(pf_game *game, int count);

/* Adds a word to the trace. */
void trace(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* The words since the last call, with spaces between. */
const char *trace_take(void);
#define assert_trace(words) assert_string_equal(trace_take(), words)

/* Callbacks that trace "+name", "name" and "-name", or "~name" if it streamed out. */
void trace_spawn(pf_game *game, pf_entity self);
void trace_tick(pf_game *game, pf_entity self);
void trace_cleanup(pf_game *game, pf_entity self, pf_fate fate);

/* Registers a class with those three, and room for four ints. */
void register_traced(pf_game *game, const char *name);

#define assert_at(game, entity, want_x, want_y)                                                    \
    do {                                                                                           \
        assert_float_equal(pf_entity_position(game, entity).x, want_x, 0);                         \
        assert_float_equal(pf_entity_position(game, entity).y, want_y, 0);                         \
    } while (0)

#endif
