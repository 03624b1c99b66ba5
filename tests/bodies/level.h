/* Headless games on levels that are drawn in text. Use them with `folder_test`. */
#ifndef TESTS_BODIES_LEVEL_H
#define TESTS_BODIES_LEVEL_H

#include "game/play.h"
#include "import/folder.h"

#include <math.h>

/* A cell is 16 pixels, and each line ends with '|'.
 *   #    a block            -    a one-way plank, 4 thick     I    an upright line at x = 8
 *   u d  45 degrees, up and down to the right                 r s  the same as roofs
 *   1 2  a gentle slope up  3 4  and down                     U D  63 degrees, over half the cell
 *   _    a block's lower half                                 C    a cup, with sides 4 thick
 *   .    a tile with no shape */
#define LEVEL_SYMBOLS "#-Iudrs1234UD_C."

/* The corners of a symbol's outline, as x and y in turn. Gives their count. */
int level_outline(char symbol, const double **corners);

/* Writes "shapes.tsx", whose ids follow LEVEL_SYMBOLS, and "level.tmx", whose layer is "ground". */
void level_write(void **state, const char *rows);

/* The class "thing" does nothing. "watcher" traces "a>b" when b enters a, "a<b" when it leaves,
 * and "a!" for a crush. */
pf_game *game_begin(void **state);
pf_game *level_begin(void **state, const char *rows);

pf_entity put_body(pf_game *game, const char *class_name, const char *name, pf_vec2 position,
                   pf_body_desc desc);
#define thing(game, x, y, ...)                                                                     \
    put_body(game, "thing", NULL, (pf_vec2){x, y}, (pf_body_desc){__VA_ARGS__})
#define watcher(game, name, x, y, ...)                                                             \
    put_body(game, "watcher", name, (pf_vec2){x, y}, (pf_body_desc){__VA_ARGS__})

/* Boxes whose position is the middle of their feet, and their top-left corner. */
#define HERO .box = {-5, -14, 10, 14}
#define BOX(width, height) .box = {0, 0, width, height}

/* Runs ticks, before each of which it sets the speed in x. */
void run(pf_game *game, pf_entity entity, double speed, int ticks);

#define assert_close(found, wanted)                                                                \
    do {                                                                                           \
        double found_number = (found);                                                             \
        if (!(fabs(found_number - (wanted)) < 1e-6))                                               \
            fail_msg("%s is %.9g, not %.9g", #found, found_number, (double)(wanted));              \
    } while (0)

#define assert_near(vector, wanted_x, wanted_y)                                                    \
    do {                                                                                           \
        pf_vec2 found_vector = (vector);                                                           \
        assert_close(found_vector.x, wanted_x);                                                    \
        assert_close(found_vector.y, wanted_y);                                                    \
    } while (0)

#define assert_placed(game, entity, x, y) assert_near(pf_entity_position(game, entity), x, y)

/* From `low` up to `high`. */
double random_between(uint64_t *seed, double low, double high);
pf_vec2 random_vector(uint64_t *seed, double low, double high);

#endif
