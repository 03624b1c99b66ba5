/* Tests that write files into a folder of their own, and load them. */
#ifndef TESTS_IMPORT_FOLDER_H
#define TESTS_IMPORT_FOLDER_H

#include "base/compiler.h"
#include "support/scratch.h"
#include "support/testing.h"

/* For cmocka: `*state` is a `watched *`, and the current folder is new. It holds "tiles.png", whose
 * 4x2 tiles of 2x2 pixels have the colours of `sheet_color`, and "tiles.tsx", which cuts it. */
int folder_setup(void **state);
int folder_teardown(void **state);
#define folder_test(test) cmocka_unit_test_setup_teardown(test, folder_setup, folder_teardown)

/* `corner` counts along the rows of the tile. */
pf_color sheet_color(int id, int corner);

/* These make the folders of the path too. In text, each ' becomes ". */
void write_text(const char *path, const char *format, ...) PFI_PRINTF(2, 3);
void write_picture(pf_context *context, const char *path, int width, int height,
                   const pf_color *colors);

/* `text` needs room for four thirds of `size`, and five more. */
const char *to_base64(const void *bytes, size_t size, char *text);

/* The starts of maps of 2x2 cells, each on one line. */
#define TMX "<map orientation='orthogonal' width='2' height='2' tilewidth='2' tileheight='2'>"
#define TILES "<tileset firstgid='1' source='tiles.tsx'/>"
#define TMJ                                                                                        \
    "{'width':2,'height':2,'tilewidth':2,'tileheight':2,'orientation':'orthogonal',"               \
    "'tilesets':[{'firstgid':1,'source':'tiles.tsx'}],"
#define LAYER(csv)                                                                                 \
    "<layer name='L' width='2' height='2'><data encoding='csv'>" csv "</data></layer>"

/* Each writes the text to a file and asserts that it loads with no error. */
const pf_map *load_map(watched *watch, const char *text);
const pf_tileset *load_tileset(watched *watch, const char *text);

/* Asserts that exactly one line was logged, an error that holds `message`, and forgets it. */
void assert_one_error(watched *watch, pf_error error, const char *message);

/* Draws a map from 0,0 and compares it with `wanted`, which has `width` pixels in a row. */
void assert_drawn(watched *watch, const char *text, int width, int count, const pf_pixel *wanted);

/* Loads a good file with each allocation failing in turn, cut at each byte, and with each byte
 * changed to one of `damage`. Each failure must log one error, and nothing may leak. */
typedef bool file_loader(pf_context *context, const char *path);
void assert_survives(watched *watch, const char *path, file_loader *load, const char *damage);

#define assert_rect(rect, ...)                                                                     \
    do {                                                                                           \
        const pf_rect found_rect = (rect);                                                         \
        const pf_rect wanted_rect = {__VA_ARGS__};                                                 \
        assert_int_equal(found_rect.x, wanted_rect.x);                                             \
        assert_int_equal(found_rect.y, wanted_rect.y);                                             \
        assert_int_equal(found_rect.width, wanted_rect.width);                                     \
        assert_int_equal(found_rect.height, wanted_rect.height);                                   \
    } while (0)

#define assert_vec2(vector, wanted_x, wanted_y)                                                    \
    assert_true((vector).x == (wanted_x) && (vector).y == (wanted_y))

#endif
