/* The sprites and calls that touch a frame's damage: clipped to it, and in order. */
#ifndef PFI_RENDER_PIECES_H
#define PFI_RENDER_PIECES_H

#include "render/coverage.h"
#include "render/damage.h"
#include "render/figure.h"
#include "render/sieve.h"
#include "render/sort.h"
#include "render/sprites.h"
#include <playfield/view.h>

/* Beyond the covers, the ways in which a piece is drawn. */
enum {
    PFI_PIECE_FIGURE = PFI_EMPTY + 1,
    PFI_PIECE_RECT,
    PFI_PIECE_PAINTED /* a picture, with its layer's paint */
};

enum {
    /* With fewer pieces over each pixel, too few are hidden to be worth looking for. */
    PFI_LEAST_OVERDRAW = 2
};

typedef struct pfi_piece {
    int16_t left, top, right, bottom;
    pf_point at; /* the figure's position, or the top-left corner of the picture's ink */
    union {
        const pfi_figure *figure;
        const pfi_picture *picture;
        pf_color color;
    };
    uint16_t way; /* a pfi_cover, or one of the above */
    bool entire;  /* only the frame's edges cut it */
} pfi_piece;

/* Something that is drawn, on the frame. */
typedef struct pfi_thing {
    pfi_box box;
    pf_point at;
    const pfi_picture *picture; /* unless it is drawn as a figure; its ink fills `box` */
    const pfi_figure *figure;
    pf_color color; /* of a rectangle, which has neither */
} pfi_thing;

PFI_INLINE pfi_thing pfi_sprite_thing(const pfi_sprite *sprite, const pfi_figure *figure,
                                      const pfi_art *arts, pf_point scroll)
{
    pf_point at = {sprite->at.x - scroll.x, sprite->at.y - scroll.y};
    return (pfi_thing){pfi_box_moved(sprite->reach, at.x, at.y), at,
                       sprite->plain ? &arts[sprite->art].picture : NULL, figure, 0};
}

PFI_INLINE void pfi_piece_place(pfi_piece *piece, pfi_box box, bool entire)
{
    piece->left = (int16_t)box.left;
    piece->top = (int16_t)box.top;
    piece->right = (int16_t)box.right;
    piece->bottom = (int16_t)box.bottom;
    piece->entire = entire;
}

/* `box` is a part of the thing's own, and not empty. Returns its area. */
PFI_INLINE int pfi_piece_cut(pfi_piece *piece, const pfi_thing *drawn, pfi_box box, bool plain,
                             bool entire)
{
    if (drawn->picture) {
        piece->way = (uint16_t)(plain ? (int)drawn->picture->cover : PFI_PIECE_PAINTED);
        piece->picture = drawn->picture;
        piece->at = (pf_point){drawn->box.left, drawn->box.top};
    } else if (!drawn->figure) {
        piece->way = PFI_PIECE_RECT;
        piece->color = drawn->color;
    } else {
        piece->way = PFI_PIECE_FIGURE;
        piece->figure = drawn->figure;
        piece->at = drawn->at;
    }
    pfi_piece_place(piece, box, entire);
    return (box.right - box.left) * (box.bottom - box.top);
}

/* Starts zeroed, and keeps its memory from frame to frame. */
typedef struct pfi_pieces {
    PFI_ARRAY(pfi_piece) all;
    int64_t area;        /* of all but those of throngs */
    int64_t entire_area; /* of those among them that can hide others */
    bool any_throng, any_culled;
    pfi_coverage hidden;
    const struct pfi_pass *veil; /* or NULL; what lies under this pass need not be drawn there */
    PFI_ARRAY(uint64_t)
    runs_near; /* for each band and column of damage, a bit for each run; or empty */
    pfi_sieve sieve;
    PFI_ARRAY(uint32_t) order; /* of a throng's slots */
    PFI_ARRAY(pfi_piece) spare;
    PFI_ARRAY(pfi_sort_key) keys;
} pfi_pieces;

bool pfi_pieces_make_room(pf_context *context, pfi_pieces *pieces, size_t more);

/* Gathers the pieces of each pass of the view's plan, and sets the pass's `pieces_end`. */
bool pfi_pieces_gather(pf_view *view);
void pfi_pieces_free(pf_context *context, pfi_pieces *pieces);

#endif
