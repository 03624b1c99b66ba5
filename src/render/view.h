/* The inside of a view. */
#ifndef PFI_RENDER_VIEW_H
#define PFI_RENDER_VIEW_H

#include "render/backdrop.h"
#include "render/bins.h"
#include "render/damage.h"
#include "render/pieces.h"
#include "render/plan.h"
#include "render/scene.h"
#include "render/surface.h"

/* How a view saw a layer when it was last rendered. */
typedef struct pfi_sight {
    bool drawn;       /* and neither restyled nor reordered since */
    bool in_backdrop; /* its image and its tiles are */
    bool thronged;    /* many of its sprites were hidden by others, or seemed likely to be */
    pf_point scroll;  /* the layer's pixel at the frame's top-left corner */
    pfi_box clip;     /* the part of the frame to which it is kept; empty if that is all of it */
    pfi_tile_cache tiles;
    struct pfi_bend *bend; /* in place of `tiles`, while an effect bends the layer */
    bool windowed;
    pfi_box window; /* if so, the part of the frame that it draws on */
    /* During a render: */
    bool wanted;
    pf_point next_scroll;
} pfi_sight;

void pfi_sight_free(pf_scene *scene, pfi_sight *sight);

/* How far right and down the layer has moved on the frame. */
static inline pf_point pfi_sight_motion(const pfi_sight *sight)
{
    return (pf_point){sight->scroll.x - sight->next_scroll.x,
                      sight->scroll.y - sight->next_scroll.y};
}

/* All that depends on the view's size. */
typedef struct pfi_view_buffers {
    pfi_surface surface;
    pfi_backdrop backdrop;
    pfi_damage damage;
    pf_rect *changed;
    pf_pixel *outlined; /* the copy that shows damage, or NULL */
} pfi_view_buffers;

struct pf_view {
    pf_scene *scene;
    pf_vec2 camera;
    pf_pixel background;
    uint32_t mask;
    const char *const *layer_names; /* of the only layers that it draws, up to a NULL; or NULL */
    pfi_view_buffers buffers;
    PFI_ARRAY(pfi_sight) sights; /* by the layer's slot */
    uint64_t commit;             /* the scene's, at the last render */
    int swamped_frames;          /* for which a crowd that keeps moving is taken to damage all */
    pfi_plan plan;
    pfi_pieces pieces;
    pfi_bins bins;
    pf_frame frame;
    bool shows_damage;
    bool outlines_shown; /* the last frame handed out was not the plain picture */
};

/* NULL unless the layer is in the view's last frame as it is now. */
static inline pfi_sight *pfi_view_sight(const pf_view *view, const pfi_layer *layer)
{
    pfi_sight *sight = layer->slot < view->sights.count ? &view->sights.items[layer->slot] : NULL;
    return sight && sight->drawn ? sight : NULL;
}

/* The pixels of a layer that a view needs at a scroll position: the frame and the backdrop. */
static inline pfi_box pfi_view_surroundings(const pf_view *view, pf_point scroll)
{
    pfi_box frame = view->buffers.damage.frame;
    return pfi_box_moved((pfi_box){-PFI_BACKDROP_MARGIN, -PFI_BACKDROP_MARGIN,
                                   frame.right + PFI_BACKDROP_MARGIN,
                                   frame.bottom + PFI_BACKDROP_MARGIN},
                         scroll.x, scroll.y);
}

#endif
