/* What a sprite or an immediate call draws, apart from where. */
#ifndef PFI_RENDER_FIGURE_H
#define PFI_RENDER_FIGURE_H

#include "render/art.h"
#include "render/paint.h"
#include <playfield/sprite.h>

typedef enum pfi_form {
    PFI_FORM_PICTURE,
    PFI_FORM_WARPED,
    PFI_FORM_RECT,
    PFI_FORM_RECT_OUTLINE,
    PFI_FORM_LINE,
    PFI_FORM_CIRCLE,
    PFI_FORM_CIRCLE_OUTLINE,
    PFI_FORM_GLYPH
} pfi_form;

/* All is measured from the figure's position. It has no padding, so it compares as bytes. */
typedef struct pfi_figure {
    pfi_box reach;  /* around all that it can draw */
    pf_point point; /* a picture's top-left corner, a line's far end, or a glyph's code and scale */
    uint32_t art;
    uint32_t form;
    pfi_looks looks; /* a shape's colour is its tint */
    pfi_warp warp;
} pfi_figure;

/* How a picture is placed about its position. */
typedef struct pfi_pose {
    pf_vec2 origin, scale;
    double rotation;
} pfi_pose;

/* Whether a position is a pair of numbers. If not, sets the error. */
static inline bool pfi_position_accept(pf_context *context, pf_vec2 position, const char *caller)
{
    return !isunordered(position.x, position.y) ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: a coordinate is not a number", caller);
}

/* Whether a pose is finite. If not, sets the error. */
bool pfi_pose_accept(pf_context *context, const pfi_pose *pose, const char *caller);

/* Gives a figure its art and pose, and leaves its looks alone. */
void pfi_figure_pose(pfi_figure *figure, const pfi_art_store *store, uint32_t art,
                     const pfi_pose *pose);

static inline pfi_subject pfi_subject_of(const pf_sprite_desc *desc)
{
    return (pfi_subject){desc->tile, desc->image, desc->still};
}

/* Checks all of a descriptor but its layer, and takes its looks and its pose. */
bool pfi_figure_describe(pfi_figure *figure, pfi_pose *pose, const pfi_art_store *store,
                         const pf_sprite_desc *desc, const char *caller);

/* Whether it is a picture that one kernel can draw. */
static inline bool pfi_figure_plain(const pfi_figure *figure)
{
    return figure->form == PFI_FORM_PICTURE && pfi_looks_plain(&figure->looks);
}

/* `clip` lies within the figure's reach. */
void pfi_figure_draw(const pfi_canvas *canvas, pfi_box clip, const pfi_figure *figure, pf_point at,
                     const pfi_art_store *store, const pfi_looks *layer);
void pfi_rect_draw(const pfi_canvas *canvas, pfi_box box, pf_color color,
                   const pfi_art_store *store, const pfi_looks *layer);

#endif
