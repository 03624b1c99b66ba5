#include "render/coverage.h"

#include "render/scene.h"

#include <string.h>

enum {
    BORDER = PFI_STENCIL_MOST_SIDE
};

bool pfi_coverage_begin(const pf_scene *scene, pfi_pieces *pieces, pfi_box frame,
                        pfi_coverage *made)
{
    ptrdiff_t rows = frame.bottom + 2 * BORDER + PFI_STENCIL_SIDE;
    size_t count = (size_t)(((frame.right + 2 * BORDER) / PFI_STENCIL_SIDE + 2) * rows);
    if (!PFI_RESERVE(scene->context, pieces->coverage, count))
        return false;
    uint16_t *words = memset(pieces->coverage.items, 0xff, count * sizeof *words);
    *made = (pfi_coverage){scene->kernels, words + BORDER / PFI_STENCIL_SIDE * rows + BORDER, rows};
    for (int x = 0; x < frame.right; x += PFI_STENCIL_SIDE) {
        uint16_t *strip = made->words + x / PFI_STENCIL_SIDE * rows;
        uint16_t beyond = (uint16_t)(0xffffU << pfi_min(frame.right - x, PFI_STENCIL_SIDE));
        for (int y = 0; y < frame.bottom; y++)
            strip[y] = beyond;
    }
    return true;
}

static bool stamp_all(pfi_coverage hidden, const pfi_picture *picture, pf_point at, bool hides,
                      pfi_piece *piece)
{
    static const uint16_t none[PFI_STENCIL_SIDE] = {0};
    const pfi_stencil *stencil = picture->stencils;
    int width = picture->ink.right - picture->ink.left;
    int bottom = at.y + picture->ink.bottom - picture->ink.top;
    int first = INT16_MAX;
    int last = 0;
    for (int y = at.y; y < bottom; y += PFI_STENCIL_SIDE) {
        uint16_t *words = hidden.words + (at.x >> 4) * hidden.rows + y;
        uint32_t rows = 0;
        for (int x = 0; x < width; x += PFI_STENCIL_SIDE, words += hidden.rows, stencil++)
            rows |= hidden.kernels->stamp(words, words + hidden.rows, stencil->ink,
                                          hides ? stencil->solid : none, at.x & 15);
        if (rows) {
            first = pfi_min(first, y + pfi_lowest_bit(rows) / 2);
            last = y + pfi_highest_bit(rows) / 2;
        }
    }
    piece->top = (int16_t)first;
    piece->bottom = (int16_t)(last + 1);
    return first <= last;
}

static bool keeps_opaque(const pfi_looks *looks)
{
    return looks->tint >> 24 == 255 && looks->opacity == 255 && looks->blend == PF_BLEND_NORMAL;
}

bool pfi_coverage_add(const pfi_coverage *hidden, const pfi_art_store *store, const pfi_pass *pass,
                      pfi_piece *piece)
{
    /* A part of a picture would hide its own other parts. */
    if (!piece->entire || piece->way == PFI_PIECE_RECT)
        return true;
    if (piece->way <= PFI_EMPTY)
        return !piece->picture->stencils ||
               stamp_all(*hidden, piece->picture, piece->at, true, piece);
    const pfi_looks *layer = &pass->layer->looks;
    const pfi_looks *own = layer;
    const pfi_picture *picture = piece->picture;
    pf_point at = piece->at;
    if (piece->way == PFI_PIECE_FIGURE) {
        const pfi_figure *figure = piece->figure;
        own = &figure->looks;
        picture = &store->all.items[figure->art].picture;
        if (figure->form != PFI_FORM_PICTURE)
            return true;
        at.x += figure->point.x + picture->ink.left;
        at.y += figure->point.y + picture->ink.top;
        /* This frame of an animation may be far smaller than the piece, and so off the frame. */
        if (at.x >= piece->right || at.y >= piece->bottom ||
            at.x + picture->ink.right - picture->ink.left <= piece->left ||
            at.y + picture->ink.bottom - picture->ink.top <= piece->top)
            return true;
    }
    /* The stencils are those of the picture's own palette. */
    if (!picture->stencils || (picture->lookups && (own->palette.id || layer->palette.id)))
        return true;
    return stamp_all(*hidden, picture, at, keeps_opaque(own) && keeps_opaque(layer), piece);
}
