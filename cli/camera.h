/* The viewer's camera: scrolled by keys and dragging, and zoomed by the wheel. */
#ifndef CLI_CAMERA_H
#define CLI_CAMERA_H

#include <playfield/playfield.h>

enum {
    MOST_ZOOM = 16
};

typedef struct camera {
    pf_vec2 position; /* the map's pixel at the window's top-left corner */
    int zoom;
    pf_rect bounds; /* it keeps some of this in sight */
    pf_window *window;
    unsigned held, tapped; /* arrows: down now, and pressed since the last step */
    bool hurried;
    unsigned buttons;  /* of the mouse, held */
    pf_vec2 pointer;   /* in the display's pixels, which a zoom does not change */
    double wheel_left; /* the part of a notch that has not yet zoomed */
} camera;

/* Goes to the top-left corner of the bounds. */
void camera_go_home(camera *eye);
/* Keeps the map's pixel under `anchor`, which is in the display's pixels, where it is. */
void camera_zoom_to(camera *eye, int zoom, pf_vec2 anchor);
void camera_handle(camera *eye, const pf_event *event);
/* Scrolls for the arrows. */
void camera_step(camera *eye, double seconds);

/* The size of a frame that covers the window. */
pf_point camera_frame_size(const camera *eye);

#endif
