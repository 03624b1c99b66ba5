/* A monkey at the public API. Most of its arguments make sense, and the rest are null, stale,
 * another game's, not numbers or huge. It calls from between ticks, and from every callback. */
#ifndef TESTS_MISUSE_MONKEY_H
#define TESTS_MISUSE_MONKEY_H

#include "support/testing.h"

enum {
    POOL = 8
};

/* What it has been given. Most handles here go stale sooner or later. */
typedef struct toys {
    pf_entity entities[POOL];
    pf_timer timers[POOL];
    pf_array arrays[POOL];
    pf_light lights[POOL];
    pf_emitter emitters[POOL];
    pf_voice voices[POOL];
    pf_layer layers[POOL];
    pf_sprite sprites[POOL];
    pf_palette palettes[POOL];

    pf_game *game;
    pf_scene *scene;
    pf_view *view;
    pf_snapshot *snapshot;
} toys;

typedef struct monkey_state {
    uint64_t seed;
    watched watch;
    toys own, others;
    const pf_image *images[2]; /* the second is indexed */
    const pf_tileset *tilesets[2];
    const pf_map *map;
    const pf_world *world;
    const pf_font *font;
    pf_shader *shader;
    pf_watch *files;
    pf_pack_writer *writer;

    /* While the callback that was given it runs. */
    pf_canvas *canvas;
    pf_hasher *hasher;
    pf_keeper *keeper;
    pf_entity self;
    int depth;
    bool gave_null; /* an object, so the call may fail quietly */
} monkey_state;

extern monkey_state monkey;

/* calls.c: each macro is one call that may be picked. */

/* Makes that many calls. */
void monkey_play(int calls);
/* Prints each call that never succeeded, and gives how many there were. */
int monkey_count_hopeless(void);
long monkey_count_calls(void);

typedef enum call_kind {
    MAY_FAIL,
    ONLY_LOOKS,
    ANYTHING
} call_kind;

bool call_begin(const char *text, call_kind kind);
bool call_end(bool succeeded);

/* If it gives false, it must say why and change nothing. */
#define TRY(...) (void)(call_begin(#__VA_ARGS__, MAY_FAIL) && call_end(__VA_ARGS__))
/* The same for one that gives a handle. */
#define MAKE(pool, ...)                                                                            \
    (void)(call_begin(#__VA_ARGS__, MAY_FAIL) &&                                                   \
           call_end((monkey.own.pool[roll(POOL)] = __VA_ARGS__).id))
/* It must change nothing. */
#define LOOK(...) (void)(call_begin(#__VA_ARGS__, ONLY_LOOKS) && ((void)(__VA_ARGS__), call_end(1)))
#define DO(...) (void)(call_begin(#__VA_ARGS__, ANYTHING) && ((void)(__VA_ARGS__), call_end(1)))

void content_calls(void);
void game_calls(void);
void scene_calls(void);
void stage_calls(void);

/* callbacks.c */

pf_class_desc monkey_class(const char *name);
pf_state_desc monkey_state_kind(const char *name);
pf_entity_fn monkey_acts;
pf_hash_fn monkey_hashes;
pf_binding_fn monkey_is_pressed;
void monkey_draws(const pf_game *game, pf_canvas *canvas);

/* arguments.c */

/* From 0 to below that. */
int roll(int sides);
bool rarely(void);
bool flag(void);
/* These are mostly within the range. */
double number(double low, double high);
int integer(int low, int high);
/* The length of an array that has that many, or a negative one. */
int length(int most);
/* One of the words, which have "|" between them; or NULL, or nonsense. */
const char *word(const char *words);

pf_vec2 place(void);
pf_vec2 extent(void);
pf_rect area(void);
pf_box box(void);
pf_color color(void);
pf_grid grid(void);
pf_tile tile(void);
pf_opt_number maybe(double low, double high);
pf_opt_vec2 maybe_vec2(double low, double high);

/* Mostly that, and rarely NULL. */
void *object(const void *given);
const toys *some_toys(void);

#define GAME ((pf_game *)object(monkey.own.game))
#define SCENE ((pf_scene *)object(monkey.own.scene))
#define CONTEXT ((pf_context *)object(monkey.watch.context))
#define IMAGE ((const pf_image *)object(monkey.images[roll(2)]))
#define TILESET ((const pf_tileset *)object(monkey.tilesets[roll(2)]))
#define HANDLE(pool) (some_toys()->pool[roll(POOL)])
#define ENTITY (monkey.self.id && flag() ? monkey.self : HANDLE(entities))
#define SOME_ENTITY (roll(3) ? (pf_entity){0} : ENTITY)
#define CHOICE(type, last) ((type)integer(0, last))
#define DESC(type, ...) (rarely() ? NULL : &(type){__VA_ARGS__})
#define STAGE_LAYER word("ground|grass|things|made")
#define CLASS word("coin|route|ape")
#define PATH                                                                                       \
    word("level.tmx|land.world|game.ldtk|tiles.tsx|tiles.png|text.fnt|coin.tx|a.wav|a.pack")

#endif
