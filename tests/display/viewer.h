/* A headless game, and someone who watches it through nothing but its frames' changes. */
#ifndef TESTS_DISPLAY_VIEWER_H
#define TESTS_DISPLAY_VIEWER_H

#include "import/folder.h"
#include "stage/look.h"

enum {
    WIDTH = 160,
    HEIGHT = 96,
    TILE = 8
};

#define BLACK PF_RGB(0)
#define RED PF_RGB(0xff0000)
#define GREEN PF_RGB(0x00ff00)
#define BLUE PF_RGB(0x0000ff)
#define WHITE PF_RGB(0xffffff)

/* The tiles of `viewer.tiles`, each of one colour. */
enum {
    RED_TILE,
    GREEN_TILE,
    BLUE_TILE, /* for 100 ms, and then white for 150 */
    WHITE_TILE
};

typedef struct viewer {
    watched *watch;
    pf_game *game; /* with the class "thing", which does nothing */
    const pf_tileset *tiles;
    const pf_frame *frame; /* the last that was seen */
    pf_pixel glass[HEIGHT][WIDTH];
} viewer;

/* For cmocka: `*state` is a `viewer *`, and the current folder is as in folder.h. */
int viewer_setup(void **state);
int viewer_teardown(void **state);
#define viewer_test(test) cmocka_unit_test_setup_teardown(test, viewer_setup, viewer_teardown)

/* Renders, brings the glass up to date by the slide and the changed rectangles, and asserts that it
 * then has the frame's pixels. Gives the area of those rectangles. */
int see(viewer *with, double fraction);
/* Runs ticks, and sees the last. */
int see_after(viewer *with, int ticks);

/* The box around the pixels of a colour on the glass. Empty if there are none. */
pf_rect find_color(const viewer *with, pf_pixel color);
int count_color(const viewer *with, pf_pixel color);

/* Makes an entity that shows a tile from its top-left corner. */
pf_entity add_tile_entity(const viewer *with, const char *class_name, int tile, double x, double y);
pfi_look *look_of(const viewer *with, pf_entity entity);

/* Asserts that the glass shows the same as a view. */
void assert_glass_shows(const viewer *with, pf_view *view);

#endif
