/* Cameras: following, zooming, shaking and split screens.
 *
 * Each stage has its own, numbered from 0. Camera 0 starts out filling the screen, with the world's
 * 0,0 at its top-left corner; the others are off until they are given a viewport. Loading a stage
 * resets all but their viewports and zoom. They are part of the simulation, and move after the
 * bodies.
 *
 * Each call fails, or gives zeros, if the camera's number is out of range, or if another number is
 * not finite, is negative where that means nothing, or is past PF_MAX_COORDINATE. */
#ifndef PLAYFIELD_CAMERA_H
#define PLAYFIELD_CAMERA_H

#include "entity.h"

PF_BEGIN_API

/* How many cameras a stage has. */
#define PF_MAX_CAMERAS 8

/* How a camera follows. Lengths are in the world's pixels. The defaults suit a platformer. */
typedef struct pf_follow_desc {
    int camera;
    pf_vec2 offset; /* from the entity's position to the point that is followed */
    /* The size of the box in which that point moves without moving the camera. Default: a
     * sixteenth of the width in view, and a third of the height. */
    pf_opt_vec2 dead_zone;
    /* How far the camera comes to lead, in the direction of travel. Default: a tenth of the width
     * in view, and none up or down. */
    pf_opt_vec2 look_ahead;
    /* By how many seconds the camera lags. It never lags so far as to lose the entity. Default:
     * 0.15. */
    pf_opt_number smoothing;
    bool rooms;               /* stay within the map that the entity is in, and slide to the next */
    pf_opt_number room_slide; /* seconds; default: 0.5 */
    bool jump; /* cut to the entity. Default: glide, unless the camera has not been used yet */
} pf_follow_desc;

/* Follows an entity of the current stage until it dies, or the camera is told otherwise. If it is
 * teleported out of view, the camera cuts to it. A null handle stops the camera where it is. */
#define pf_camera_follow(game, entity, ...)                                                        \
    pf_camera_follow_sized((game), (entity), (__VA_ARGS__), sizeof(pf_follow_desc))
PF_API bool pf_camera_follow_sized(pf_game *game, pf_entity entity, const pf_follow_desc *desc,
                                   size_t desc_size);

/* Both stop following, and put the middle of the view at `center`, as far as the bounds allow. The
 * first eases there, or with 0 seconds is drawn as motion over this tick. The second cuts. */
PF_API bool pf_camera_move_to(pf_game *game, int camera, pf_vec2 center, double seconds);
PF_API bool pf_camera_jump_to(pf_game *game, int camera, pf_vec2 center);

/* The part of the world that it may show; a smaller one than the view is centred. An empty
 * rectangle gives the default: the stage's maps, or with no map, everywhere. */
PF_API bool pf_camera_set_bounds(pf_game *game, int camera, pf_rect bounds);

/* The range of pf_camera_set_zoom. */
#define PF_MIN_CAMERA_ZOOM 0.125
#define PF_MAX_CAMERA_ZOOM 64

/* Eases to that many of the screen's pixels for each of the world's. What is drawn on the screen's
 * canvas keeps its size. Whole numbers look best. */
PF_API bool pf_camera_set_zoom(pf_game *game, int camera, double zoom, double seconds);

/* Shakes the picture by up to `pixels` of the world, dying away. A stronger shake that is under way
 * goes on instead. It changes nothing that the calls below give, and draws no random numbers. */
PF_API bool pf_camera_shake(pf_game *game, int camera, double pixels, double seconds);

/* The part of the screen that it fills, over the cameras with lower numbers. An empty rectangle
 * turns it off. Fails if it is not within the screen. */
PF_API bool pf_camera_set_viewport(pf_game *game, int camera, pf_rect viewport);
/* Turns it on in place of that, but off the screen, for a render stack's view passes to show. Its
 * viewport is then of this size, at 0,0. Fails unless each side is from 1 to PF_MAX_VIEW_SIDE. */
PF_API bool pf_camera_set_offscreen(pf_game *game, int camera, int width, int height);

/* The place in the world that is in the middle of its view. */
PF_API pf_vec2 pf_camera_center(const pf_game *game, int camera);
/* The screen's pixels for each of the world's, at this tick. */
PF_API double pf_camera_zoom(const pf_game *game, int camera);
/* The pixels of the world that it shows. Empty if it is off. */
PF_API pf_rect pf_camera_rect(const pf_game *game, int camera);
/* Whether it is on its way to another room, or to where pf_camera_move_to sent it. */
PF_API bool pf_camera_sliding(const pf_game *game, int camera);

/* The camera that shows a place on the screen, or -1. */
PF_API int pf_camera_at(const pf_game *game, pf_vec2 on_screen);
/* These convert between the screen's pixels and the world's, as of the last tick. */
PF_API pf_vec2 pf_camera_to_world(const pf_game *game, int camera, pf_vec2 on_screen);
PF_API pf_vec2 pf_camera_to_screen(const pf_game *game, int camera, pf_vec2 in_world);

PF_END_API

#endif
