/* Views: a camera on a scene, and the frame of pixels that it sees. */
#ifndef PLAYFIELD_VIEW_H
#define PLAYFIELD_VIEW_H

#include "scene.h"

PF_BEGIN_API

/* Opaque: a camera, and its last frame. */
typedef struct pf_view pf_view;

/* The most pixels on a side of a view. */
#define PF_MAX_VIEW_SIDE 16384

/* A view to create. */
typedef struct pf_view_desc {
    int width, height;
    pf_vec2 camera;      /* the place in the world of the frame's top-left corner */
    pf_color background; /* default: transparent */
    uint32_t mask;       /* the layers that it draws; default: all */
} pf_view_desc;

/* A record: a finished picture, and how it differs from the one before. Move the last frame by
 * `slide`, copy the `changed` rectangles from `pixels`, and you have this one. */
typedef struct pf_frame {
    const pf_pixel *pixels; /* the top-left pixel, which is not always at the same address */
    int width, height;
    int pitch;      /* pixels from one row to the next */
    pf_point slide; /* how far right and down the picture moved */
    int changed_count;
    const pf_rect *changed; /* they do not overlap */
    const pf_view *view;
    /* Counts that view's renders from 1. Unless you hold the frame numbered one less, from the same
     * view, take all the pixels. */
    uint64_t number;
} pf_frame;

/* Makes a view, which lasts until it or its scene is destroyed. Fails unless each side is from 1 to
 * PF_MAX_VIEW_SIDE, and the camera is finite. */
#define pf_view_create(scene, ...)                                                                 \
    pf_view_create_sized((scene), (__VA_ARGS__), sizeof(pf_view_desc))
PF_API pf_view *pf_view_create_sized(pf_scene *scene, const pf_view_desc *desc, size_t desc_size);

/* Frees it, and its frame. */
PF_API void pf_view_destroy(pf_view *view);

/* Brings the frame up to date, redrawing only what changed. The result holds until the view is next
 * rendered, resized or destroyed. NULL if memory runs out; the next render may then succeed. */
PF_API const pf_frame *pf_view_render(pf_view *view);

/* These set and give the place in the world of the frame's top-left corner. One that is not finite
 * is refused. */
PF_API bool pf_view_set_camera(pf_view *view, pf_vec2 camera);
PF_API pf_vec2 pf_view_camera(const pf_view *view);

/* Sets the frame's size. Fails unless each side is from 1 to PF_MAX_VIEW_SIDE, or if memory runs
 * out. */
PF_API bool pf_view_resize(pf_view *view, int width, int height);
/* The colour under all layers. */
PF_API void pf_view_set_background(pf_view *view, pf_color background);
/* Sets the layers that it draws. Here 0 means none. */
PF_API void pf_view_set_mask(pf_view *view, uint32_t mask);

/* While on, each frame is handed out as a copy with what was redrawn outlined on it. That costs a
 * whole frame's copying and uploading. Fails if memory runs out. */
PF_API bool pf_view_show_damage(pf_view *view, bool show);

/* Copies a frame into a new image, which the caller releases. */
PF_API const pf_image *pf_frame_to_image(const pf_frame *frame);

PF_END_API

#endif
