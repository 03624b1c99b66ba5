/* A game: its states, entities and input, and the loop that runs them.
 *
 * The game moves on in ticks of a fixed length, and what a tick does depends only on the seed, the
 * content and the input. Frames are drawn between ticks, and change nothing. Calls that take a
 * `const pf_game *` only look; the others are refused inside a `draw`, `effects`, `hash` or `keep`
 * callback. */
#ifndef PLAYFIELD_GAME_H
#define PLAYFIELD_GAME_H

#include "draw.h"
#include "window.h"

PF_BEGIN_API

/* Opaque: the whole of a game. pf_game_create makes one. */
typedef struct pf_game pf_game;
/* Opaque: what a `hash` callback adds to, with the calls of snapshot.h. */
typedef struct pf_hasher pf_hasher;
/* Opaque: what a `keep` callback stores in and fetches from, with the calls of save.h. */
typedef struct pf_keeper pf_keeper;
/* See message.h. */
typedef struct pf_message pf_message;

/* A value: bytes for a call to copy. */
typedef struct pf_bytes {
    const void *data;
    size_t size;
} pf_bytes;

/* The pf_bytes of a variable or a compound literal, for an initialiser: `.args =
 * PF_BYTES(next)`. */
/* clang-format off */
#define PF_BYTES(...) {&(__VA_ARGS__), sizeof(__VA_ARGS__)}
/* clang-format on */

/* Adds your own data to the game's hash: see snapshot.h. */
typedef void pf_hash_fn(pf_hasher *hasher, const void *data);

/* A game's settings. */
typedef struct pf_game_desc {
    const char *title; /* default: "Playfield" */
    int width, height; /* of the picture; default: 480, 270 */
    int argc;          /* as main was given them; docs/replays.md lists the flags */
    char **argv;
    /* The folder or pack in which the game's relative paths start. Default: the current folder.
     * A pack with no folder in its path, as "game.pack", is first sought beside the program. */
    const char *assets;
    pf_context *context; /* must outlive the game; default: one of its own */

    uint64_t seed;   /* of the random numbers */
    bool fresh_seed; /* take another seed for each run */
    int tick_rate;   /* ticks a second, up to 1000; default: 60 */

    /* The size of the game's own data, which starts zeroed. Like that of states and entities, it
     * should hold handles and numbers, and no pointer to memory of yours that changes. */
    size_t data_size;
    pf_hash_fn *hash;

    /* As the flags of these names, which override them. The paths do not start in `assets`. */
    const char *record, *replay;
    bool verify;

    bool headless; /* no window, and ticks run as fast as they can */
    int scale;     /* these four as in pf_window_desc */
    pf_fit fit;
    pf_pacing pacing;
    bool fullscreen;
    int workers; /* threads that help to draw large frames, as in pf_scene_set_workers */

    /* For tools, such as a key that pauses. They are called between ticks, even while none run, and
     * a replay does not repeat what they do. `event` returns true to keep one from the game. */
    bool (*event)(pf_game *game, const pf_event *event);
    void (*frame)(pf_game *game);

    /* The folder of the slots and the options (save.h), as the flag --saves. Default: one that is
     * named after the title, in the player's own; but a headless game has none, and keeps nothing.
     */
    const char *saves;
    /* Goes into each slot. A later one is refused, and after reading an earlier one `migrate` is
     * called, to bring the values up to date. */
    int save_version;
    void (*migrate)(pf_game *game, int version);

    bool no_reloading;               /* files that are saved while it runs are left alone */
    void (*reloaded)(pf_game *game); /* is called, between ticks, when any have been taken in */
    pf_key inspector_key; /* opens the inspector, and never reaches the game; default: PF_KEY_F3 */
    bool no_inspector;
} pf_game_desc;

/* Makes a game, for pf_game_run or pf_game_destroy to free. NULL if memory runs out or a setting is
 * out of range. It clears the context's error. After a wrong flag, a replay that cannot be used or
 * --help, it gives a game that has ended. */
#define pf_game_create(...) pf_game_create_sized((__VA_ARGS__), sizeof(pf_game_desc))
PF_API pf_game *pf_game_create_sized(const pf_game_desc *desc, size_t desc_size);

/* Cleans up each state, from the top down, and frees the game. Refused inside a callback. */
PF_API void pf_game_destroy(pf_game *game);

/* Runs the game to its end, destroys it, and gives a status for main to return. If a call has
 * failed since the game was made and its error was not cleared, it gives 1 and does not start. */
PF_API int pf_game_run(pf_game *game);

/* Ends the game when this tick is over. */
PF_API void pf_game_quit(pf_game *game);

/* The context that it was given, or else its own, which lasts as long as the game. */
PF_API pf_context *pf_game_context(const pf_game *game);
/* Its main window, which the game owns. NULL before the first step, and if the game is headless. */
PF_API pf_window *pf_game_window(const pf_game *game);

/* Both give the game's own data, which never moves. NULL if its size is 0. */
PF_API void *pf_game_data(pf_game *game);
PF_API const void *pf_game_const_data(const pf_game *game);

/* How many ticks have finished. */
PF_API int64_t pf_game_ticks(const pf_game *game);
/* The length of a tick, in seconds. */
PF_API double pf_game_tick_seconds(const pf_game *game);

/* These change when ticks run, and not what they do. */

/* Hit-stop: runs no tick for that long in real time, up to a minute. Input is kept for the next. */
PF_API void pf_game_freeze(pf_game *game, double seconds);
/* Slow motion below 1, and fast above it. At 0 no ticks run. Fails unless it is from 0 to 64. */
PF_API bool pf_game_set_speed(pf_game *game, double speed);
/* What it was last set to; 1 at first. */
PF_API double pf_game_speed(const pf_game *game);

/* For loops of your own, and for tests. Each is refused inside a tick, and returns false once the
 * game has ended. */

/* One turn of the loop: takes the window's events, runs the ticks that are due, shows a frame and
 * waits for the next. The first opens the window; with no display, the game runs headless for a
 * moment and leaves a screenshot. A headless step is one tick. */
PF_API bool pf_game_step(pf_game *game);
/* Lets real time pass, and runs the ticks that fall in it. Of a stall, only a tenth of a second (or
 * one tick, if that is longer) is made up. */
PF_API bool pf_game_advance(pf_game *game, double seconds);
/* Runs one tick, whatever the speed. At speed 0 this is a single step. */
PF_API bool pf_game_tick(pf_game *game);

/* Queues an event for the next tick, as if the player had made it. Refused inside a tick, or if a
 * field is out of range. While a replay plays, it does nothing. */
#define pf_game_send_event(game, ...)                                                              \
    pf_game_send_event_sized((game), (__VA_ARGS__), sizeof(pf_event))
PF_API bool pf_game_send_event_sized(pf_game *game, const pf_event *event, size_t event_size);

/* Random numbers that are the same for a seed on every machine. C does not fix the order in which a
 * call's arguments or an initialiser's values are worked out, so draw one to a statement. */

/* From 0 up to, but not, 1. */
PF_API double pf_random(pf_game *game);
/* From `low` up to `high`. */
PF_API double pf_random_range(pf_game *game, double low, double high);
/* From `low` to `high`, both included, each as likely. `low` if that is the greater. */
PF_API int pf_random_int(pf_game *game, int low, int high);

PF_END_API

#endif
