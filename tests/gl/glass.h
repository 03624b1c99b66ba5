/* Real windows, and what the X server shows of them. */
#ifndef TESTS_GL_GLASS_H
#define TESTS_GL_GLASS_H

#include "window/screen.h"

/* A window that does not wait between frames, and whose first events have been taken. */
pf_window *open_real_window(const watched *watch, pf_point size, int scale, const char *presenter);

void resize_window(const pf_window *window, int width, int height);
void move_window(const pf_window *window, int x, int y);

/* All that the window shows, with no alpha. Free it with test_free. */
pf_pixel *photograph(const pf_window *window);
pf_pixel pixel_shown(const pf_window *window, int x, int y);

/* Asserts that the window shows a frame, magnified a whole number of times between black bars, with
 * no channel further out than `tolerance`. */
void assert_magnifies(const pf_window *window, const pf_frame *frame, int tolerance);

/* The most by which their red, green or blue differs. */
int color_distance(pf_pixel a, pf_pixel b);

#endif
