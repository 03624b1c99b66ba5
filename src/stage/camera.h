/* A stage's cameras. camera_follow.c finds where one wants to be, and camera.c takes it there. */
#ifndef PFI_STAGE_CAMERA_H
#define PFI_STAGE_CAMERA_H

#include "base/numbers.h"
#include "stage/entities.h"
#include <playfield/camera.h>

/* Something that takes a number of ticks. It is over when they have all passed. */
typedef struct pfi_countdown {
    int64_t ticks, passed;
} pfi_countdown;

typedef struct pfi_pursuit {
    pf_entity target; /* null if there is none */
    pf_vec2 offset;
    pf_opt_vec2 dead_zone, look_ahead; /* their defaults follow the zoom and the viewport */
    double smoothing, room_slide;
    bool rooms;
    bool fresh;       /* it cuts again in its first tick, since set-up may yet move the target */
    pf_vec2 focus;    /* the middle of the dead zone */
    pf_vec2 lead;     /* how much of the look-ahead has built up */
    pf_vec2 taken_at; /* the target's `previous` when following began, for one tick */
    pfi_box room;     /* empty until the target has been in one */
} pfi_pursuit;

typedef struct pfi_camera {
    pf_rect viewport; /* all zeros while it is off */
    bool offscreen;
    pfi_box bounds; /* empty for the stage's */
    bool used;      /* until then, it keeps the world's 0,0 at its corner */
    pf_vec2 center, previous_center;
    pfi_pursuit pursuit;
    pfi_countdown slide;
    pf_vec2 slide_from, slide_to;
    pfi_countdown zooming;
    double zoom, zoom_from, zoom_to;
    pfi_countdown shaking;
    double shake_pixels;
    uint32_t shaking_for; /* ticks in all, so that a renewed shake does not repeat one jolt */

    /* The world's pixel that would be at the viewport's top-left corner without zoom or shake. */
    pf_point corner, previous_corner;
    double previous_zoom;
    pf_point shake;
    pf_vec2 target_from, target_to; /* how the target moved in this tick */
} pfi_camera;

/* What a camera shows: the pixels of a viewport from `corner` on, magnified about their middle. */
typedef struct pfi_shot {
    pf_rect viewport;
    pf_point corner;
    double zoom;
} pfi_shot;

void pfi_cameras_init(pfi_stage *stage);
/* Back to how they start, but for their viewports and zoom. */
void pfi_cameras_reset(pfi_stage *stage);
/* After a door: cuts each to its target, or the first to `arrival` if it has none. */
void pfi_cameras_arrive(pfi_stage *stage, pf_vec2 arrival, bool new_realm);
/* After the maps have been replaced: looks again for the room that each is in. */
void pfi_cameras_find_rooms(pfi_stage *stage);
/* Whether any follows a root, or one under it. */
bool pfi_cameras_watch(const pfi_stage *stage, const pfi_entity *root);
void pfi_cameras_begin_tick(pfi_stage *stage);
void pfi_cameras_tick(pfi_stage *stage);
/* Whether a tick would change any, were the entities to stand still. */
bool pfi_cameras_restless(const pfi_stage *stage);
uint64_t pfi_cameras_hash(const pfi_stage *stage, uint64_t hash);

/* The numbers given to these have been checked. */
void pfi_camera_move(const pfi_stage *stage, pfi_camera *camera, pf_vec2 center, double seconds);
void pfi_camera_zoom(const pfi_stage *stage, pfi_camera *camera, double zoom, double seconds);
void pfi_camera_shake(const pfi_stage *stage, pfi_camera *camera, double pixels, double seconds);
void pfi_camera_set_bounds(const pfi_stage *stage, pfi_camera *camera, pfi_box bounds);
void pfi_camera_set_viewport(const pfi_stage *stage, pfi_camera *camera, pf_rect viewport);
/* Puts it within its bounds and on the nearest pixel. A `cut` is not drawn as motion. */
void pfi_camera_settle(const pfi_stage *stage, pfi_camera *camera, bool cut);

static inline bool pfi_camera_on(const pfi_camera *camera)
{
    return camera->viewport.width > 0;
}

static inline bool pfi_camera_on_screen(const pfi_camera *camera)
{
    return pfi_camera_on(camera) && !camera->offscreen;
}

static inline bool pfi_countdown_running(pfi_countdown countdown)
{
    return countdown.passed < countdown.ticks;
}

/* As it is drawn at a fraction of this tick, with its shake. */
pfi_shot pfi_camera_shot(const pfi_camera *camera, double fraction);
/* The pixels that it shows at the end of this tick, without shake. */
pfi_box pfi_camera_box(const pfi_camera *camera);
pf_vec2 pfi_camera_to_world(const pfi_camera *camera, pf_vec2 on_screen);
pf_vec2 pfi_camera_to_screen(const pfi_camera *camera, pf_vec2 in_world);
/* The number of the camera that shows a place on the screen, or -1. */
int pfi_cameras_at(const pfi_stage *stage, pf_vec2 on_screen);

/* Where something that moved in this tick is drawn. At 1 it is exactly `to`. */
static inline pf_vec2 pfi_between(pf_vec2 from, pf_vec2 to, double fraction)
{
    return (pf_vec2){to.x + (from.x - to.x) * (1 - fraction),
                     to.y + (from.y - to.y) * (1 - fraction)};
}

/* Between camera.c and camera_follow.c. */

pfi_countdown pfi_countdown_of(const pfi_stage *stage, double seconds);
/* The nearest centre from which it would see nothing outside its bounds. */
pf_vec2 pfi_camera_confine(const pfi_stage *stage, const pfi_camera *camera, pf_vec2 center);
/* Fails if memory runs out. */
bool pfi_camera_follow(pfi_camera *camera, pfi_entity *target, const pf_follow_desc *desc);
/* Moves the centre, or while it slides the slide's end, after the target. Returns false if it
 * has cut instead, which leaves nothing more to do in this tick. */
bool pfi_camera_pursue(const pfi_stage *stage, pfi_camera *camera, const pfi_entity *target);
/* Where the pursuit would have the centre come to rest. */
pf_vec2 pfi_camera_goal(const pfi_stage *stage, const pfi_camera *camera);

#endif
