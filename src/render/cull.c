#include "render/cull.h"

#include "render/view.h"

enum {
    BATCH = 256
};

/* Goes through things from front to back, and lists their pieces in that order in `spare`. */
typedef struct culler {
    const pf_scene *scene;
    pfi_pieces *pieces;
    const pfi_pass *pass;
    pfi_box frame;
    size_t shown_count, hidden_count;
} culler;

static bool begin(culler *with, pf_view *view)
{
    *with = (culler){view->scene, &view->pieces, .frame = view->buffers.damage.frame};
    view->pieces.spare.count = 0;
    return pfi_coverage_begin(view->scene->context, &view->pieces.hidden, view->scene->kernels,
                              with->frame);
}

static bool make_room(const culler *with, size_t more)
{
    return PFI_RESERVE(with->scene->context, with->pieces->spare, with->pieces->spare.count + more);
}

/* Adds the list to the view's pieces, from back to front. */
static bool finish(const culler *with)
{
    pfi_pieces *pieces = with->pieces;
    size_t count = pieces->spare.count;
    if (!pfi_pieces_make_room(with->scene->context, pieces, count))
        return false;
    const pfi_piece *spare = pieces->spare.items;
    pfi_piece *all = pieces->all.items;
    for (size_t next = pieces->all.count; count > 0; count--)
        all[next++] = spare[count - 1];
    pieces->all.count += pieces->spare.count;
    return true;
}

static bool keeps_opaque(const pfi_looks *looks)
{
    return looks->tint >> 24 == 255 && looks->opacity == 255 && looks->blend == PF_BLEND_NORMAL;
}

/* A picture whose stencils say where a piece draws. */
typedef struct outline {
    const pfi_picture *picture; /* or NULL if there is none */
    pf_point at;
    bool hides;
} outline;

static outline outline_of(const culler *with, const pfi_piece *piece)
{
    /* A part of a picture would hide its own other parts. */
    if (!piece->entire || piece->way == PFI_PIECE_RECT)
        return (outline){0};
    if (piece->way <= PFI_EMPTY)
        return (outline){piece->picture, piece->at, true};
    const pfi_looks *layer = &with->pass->layer->looks;
    const pfi_looks *own = layer;
    const pfi_picture *picture = piece->picture;
    pf_point at = piece->at;
    if (piece->way == PFI_PIECE_FIGURE) {
        const pfi_figure *figure = piece->figure;
        own = &figure->looks;
        picture = &with->scene->art.all.items[figure->art].picture;
        if (figure->form != PFI_FORM_PICTURE)
            return (outline){0};
        at.x += figure->point.x + picture->ink.left;
        at.y += figure->point.y + picture->ink.top;
        /* This frame of an animation may be far smaller than the piece, and so off the frame. */
        if (at.x >= piece->right || at.y >= piece->bottom ||
            at.x + picture->ink.right - picture->ink.left <= piece->left ||
            at.y + picture->ink.bottom - picture->ink.top <= piece->top)
            return (outline){0};
    }
    /* The stencils are those of the picture's own palette. */
    if (picture->lookups && (own->palette.id || layer->palette.id))
        return (outline){0};
    return (outline){picture, at, keeps_opaque(own) && keeps_opaque(layer)};
}

PFI_INLINE bool sift_piece(culler *with, const pfi_piece *piece)
{
    if (!make_room(with, PFI_MOST_STENCILS_ALONG))
        return false;
    pfi_pieces *pieces = with->pieces;
    outline drawn = outline_of(with, piece);
    if (!drawn.picture || !drawn.picture->stencils) {
        pieces->spare.items[pieces->spare.count++] = *piece;
        with->shown_count++;
        return true;
    }
    pfi_box seen[PFI_MOST_STENCILS_ALONG];
    int count = pfi_coverage_add(&pieces->hidden, drawn.picture, drawn.at, drawn.hides, seen);
    for (int i = 0; i < count; i++) {
        pfi_piece *part = &pieces->spare.items[pieces->spare.count++];
        *part = *piece;
        pfi_piece_place(part, pfi_box_overlap(seen[i], with->frame), false);
    }
    with->shown_count += count > 0;
    with->hidden_count += count == 0;
    return true;
}

bool pfi_cull_pieces(pf_view *view)
{
    pfi_pieces *pieces = &view->pieces;
    pfi_pass *passes = view->plan.passes.items;
    culler with;
    if (!begin(&with, view))
        return false;
    for (size_t pass = view->plan.passes.count; pass > 0; pass--) {
        size_t start = pass > 1 ? passes[pass - 2].pieces_end : 0;
        with.pass = &passes[pass - 1];
        passes[pass - 1].pieces_end = pieces->spare.count; /* for now, the pieces over it */
        if (pieces->all.count > start)
            pieces->veil = &passes[pass - 1];
        while (pieces->all.count > start)
            if (!sift_piece(&with, &pieces->all.items[--pieces->all.count]))
                return false;
    }
    for (size_t pass = 0; pass < view->plan.passes.count; pass++)
        passes[pass].pieces_end = pieces->spare.count - passes[pass].pieces_end;
    pieces->any_culled = with.hidden_count > 0;
    return finish(&with);
}

static bool sift_any(culler *with, uint32_t slot)
{
    const pfi_sprite *sprite = &with->scene->sprites.all.items[slot];
    pfi_thing drawn = pfi_sprite_thing(sprite, &with->scene->sprites.details.items[slot].figure,
                                       with->scene->art.all.items, with->pass->scroll);
    pfi_box box = pfi_box_overlap(drawn.box, with->frame);
    if (pfi_box_empty(box))
        return true;
    pfi_piece piece;
    pfi_piece_cut(&piece, &drawn, box, with->pass->paint.plain, true);
    return sift_piece(with, &piece);
}

static pf_point ink_corner(const pfi_sprite *sprite, pf_point scroll)
{
    return (pf_point){sprite->at.x + sprite->reach.left - scroll.x,
                      sprite->at.y + sprite->reach.top - scroll.y};
}

/* `rows` has two bits for each row that can be seen. */
static void keep_small(const culler *with, pfi_piece *piece, const pfi_sprite *sprite,
                       uint32_t rows)
{
    const pfi_picture *picture = &with->scene->art.all.items[sprite->art].picture;
    pf_point at = ink_corner(sprite, with->pass->scroll);
    pfi_box seen = {pfi_max(at.x, 0), at.y + pfi_lowest_bit(rows) / 2,
                    pfi_min(at.x + sprite->reach.right - sprite->reach.left, with->frame.right),
                    at.y + pfi_highest_bit(rows) / 2 + 1};
    pfi_piece_place(piece, seen, false);
    piece->at = at;
    piece->picture = picture;
    piece->way = (uint16_t)picture->cover;
}

/* Takes a batch of plain sprites of one stencil, which most swarms are, from the end of `order`,
 * and lowers `*count` by as many. */
static bool sift_small(culler *with, const uint32_t *order, size_t *count)
{
    const pfi_sprite *sprites = with->scene->sprites.all.items;
    const pfi_art *arts = with->scene->art.all.items;
    const pf_point scroll = with->pass->scroll;
    const pfi_coverage hidden = with->pieces->hidden;
    const unsigned width = (unsigned)with->frame.right + PFI_STENCIL_SIDE;
    const unsigned height = (unsigned)with->frame.bottom + PFI_STENCIL_SIDE;
    const uint32_t *last = order + *count - 1;
    pfi_stamping batch[BATCH];
    pfi_stamping *next = batch;
    int taken = 0;
    for (int most = *count < BATCH ? (int)*count : BATCH; taken < most; taken++) {
        const pfi_sprite *sprite = &sprites[last[-taken]];
        if (!sprite->small)
            break;
        pf_point at = ink_corner(sprite, scroll);
        if ((unsigned)(at.x + PFI_STENCIL_SIDE) < width &&
            (unsigned)(at.y + PFI_STENCIL_SIDE) < height)
            *next++ =
                pfi_coverage_stamping(hidden.rows, arts[sprite->art].picture.stencils, at, taken);
    }
    *count -= (size_t)taken;
    uint32_t rows[BATCH];
    int shown = next > batch ? hidden.kernels->stamp_many(hidden.words, hidden.rows, batch, rows,
                                                          (int)(next - batch))
                             : 0;
    if (!make_room(with, (size_t)shown))
        return false;
    pfi_pieces *pieces = with->pieces;
    for (int i = 0; i < shown; i++)
        keep_small(with, &pieces->spare.items[pieces->spare.count + (size_t)i],
                   &sprites[last[-batch[i].tag]], rows[i]);
    pieces->spare.count += (size_t)shown;
    with->shown_count += (size_t)shown;
    with->hidden_count += (size_t)(next - batch - shown);
    return true;
}

bool pfi_cull_sprites(pf_view *view, const pfi_pass *pass, const uint32_t *order, size_t count,
                      bool *paid)
{
    culler with;
    bool ok = begin(&with, view);
    with.pass = pass;
    while (ok && count)
        ok = pass->paint.plain && view->scene->sprites.all.items[order[count - 1]].small
                 ? sift_small(&with, order, &count)
                 : sift_any(&with, order[--count]);
    view->pieces.veil = pass->clipped ? NULL : pass;
    *paid = 8 * with.hidden_count > with.shown_count;
    return ok && finish(&with);
}
