/* Windows with no display, and a look at what they show. */
#ifndef TESTS_WINDOW_SCREEN_H
#define TESTS_WINDOW_SCREEN_H

#include "support/testing.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

/* A window on SDL's dummy driver, whose first events have been taken. */
pf_window *open_window(const watched *watch, pf_window_desc desc);

SDL_Window *native_of(const pf_window *window);

/* Takes events up to the first of that type, and asserts that there is one. */
pf_event expect_event(pf_context *context, pf_event_type type);
void discard_events(pf_context *context);

void push_window_event(const pf_window *window, SDL_WindowEventID what);

/* All that the window shows. Free it with test_free. */
pf_pixel *read_back(const pf_window *window);

/* Asserts that the frame lies at `picture`, between black bars. Where the scale is not whole, a
 * pixel of the window may show either of the frame's that it touches. */
void assert_shows(const pf_window *window, const pf_frame *frame, pf_rect picture);

/* Frames of noise, made by hand as a view would make them. */
enum {
    FILM_PITCH = 64,
    FILM_MOST_CHANGES = 1024
};

typedef struct film {
    pf_frame frame;
    uint64_t seed;
    pf_pixel pixels[FILM_PITCH * FILM_PITCH];
    pf_rect changed[FILM_MOST_CHANGES];
} film;

void film_begin(film *reel, int width, int height, uint64_t seed);
/* Starts the next frame: the last one moved, with new noise in the strips that this exposes. */
void film_advance(film *reel, pf_point slide);
/* Puts new noise in a rectangle, unless it overlaps one that has changed. */
void film_change(film *reel, pf_rect area);
int64_t film_changed_pixels(const film *reel);

#endif
