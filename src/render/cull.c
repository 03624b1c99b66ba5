#include "render/cull.h"

#include "render/coverage.h"
#include "render/view.h"

#include <string.h>

enum {
    BATCH = 256
};

bool pfi_cull_pieces(pf_view *view)
{
    pfi_pieces *pieces = &view->pieces;
    pfi_pass *passes = view->plan.passes.items;
    pfi_coverage hidden;
    if (!pfi_coverage_begin(view->scene, pieces, view->buffers.damage.frame, &hidden))
        return false;
    pfi_piece *all = pieces->all.items;
    size_t kept = pieces->all.count;
    for (size_t pass = view->plan.passes.count, next = kept; pass > 0; pass--) {
        size_t start = pass > 1 ? passes[pass - 2].pieces_end : 0;
        passes[pass - 1].pieces_end = kept;
        for (; next > start; next--)
            if (pfi_coverage_add(&hidden, &view->scene->art, &passes[pass - 1], &all[next - 1]))
                all[--kept] = all[next - 1];
    }
    pieces->first = kept;
    return true;
}

/* Goes through sprites from front to back, and writes their pieces backwards. */
typedef struct sieve {
    const pf_scene *scene;
    const pfi_pass *pass;
    pfi_box frame;
    pfi_coverage hidden;
    pfi_piece *first;
    size_t outside_count;
} sieve;

static void sift_any(sieve *with, uint32_t slot)
{
    const pfi_sprite *sprite = &with->scene->sprites.all.items[slot];
    pfi_thing drawn = pfi_sprite_thing(sprite, &with->scene->sprites.details.items[slot].figure,
                                       with->scene->art.all.items, with->pass->scroll);
    pfi_box box = pfi_box_overlap(drawn.box, with->frame);
    if (pfi_box_empty(box)) {
        with->outside_count++;
        return;
    }
    pfi_piece_cut(with->first - 1, &drawn, box, with->pass->paint.plain, true);
    with->first -= pfi_coverage_add(&with->hidden, &with->scene->art, with->pass, with->first - 1);
}

static pf_point ink_corner(const pfi_sprite *sprite, pf_point scroll)
{
    return (pf_point){sprite->at.x + sprite->reach.left - scroll.x,
                      sprite->at.y + sprite->reach.top - scroll.y};
}

/* `rows` has two bits for each row that can be seen. */
static void keep_small(sieve *with, const pfi_sprite *sprite, uint32_t rows)
{
    const pfi_picture *picture = &with->scene->art.all.items[sprite->art].picture;
    pf_point at = ink_corner(sprite, with->pass->scroll);
    pfi_piece *piece = --with->first;
    piece->left = (int16_t)pfi_max(at.x, 0);
    piece->top = (int16_t)(at.y + pfi_lowest_bit(rows) / 2);
    piece->right =
        (int16_t)pfi_min(at.x + sprite->reach.right - sprite->reach.left, with->frame.right);
    piece->bottom = (int16_t)(at.y + pfi_highest_bit(rows) / 2 + 1);
    piece->at = at;
    piece->picture = picture;
    piece->way = (uint16_t)picture->cover;
    piece->entire = false;
}

/* Takes a batch of plain sprites of one stencil, which most swarms are, from the end of `order`.
 * Returns how many it took. */
static size_t sift_small(sieve *with, const uint32_t *order, size_t count)
{
    const pfi_sprite *sprites = with->scene->sprites.all.items;
    const pfi_art *arts = with->scene->art.all.items;
    const pf_point scroll = with->pass->scroll;
    const pfi_coverage hidden = with->hidden;
    const unsigned width = (unsigned)with->frame.right + PFI_STENCIL_SIDE;
    const unsigned height = (unsigned)with->frame.bottom + PFI_STENCIL_SIDE;
    const uint32_t *last = order + count - 1;
    pfi_stamping batch[BATCH];
    pfi_stamping *next = batch;
    int taken = 0;
    for (int most = count < BATCH ? (int)count : BATCH; taken < most; taken++) {
        const pfi_sprite *sprite = &sprites[last[-taken]];
        if (!sprite->small)
            break;
        pf_point at = ink_corner(sprite, scroll);
        if ((unsigned)(at.x + PFI_STENCIL_SIDE) < width &&
            (unsigned)(at.y + PFI_STENCIL_SIDE) < height)
            *next++ = pfi_coverage_stamping(hidden, arts[sprite->art].picture.stencils, at, taken);
    }
    uint32_t rows[BATCH];
    int shown = next > batch ? hidden.kernels->stamp_many(hidden.words, hidden.rows, batch, rows,
                                                          (int)(next - batch))
                             : 0;
    for (int i = 0; i < shown; i++)
        keep_small(with, &sprites[last[-batch[i].tag]], rows[i]);
    with->outside_count += (size_t)(taken - (next - batch));
    return (size_t)taken;
}

bool pfi_cull_sprites(pf_view *view, const pfi_pass *pass, const uint32_t *order, size_t count,
                      size_t *hidden_count)
{
    pfi_pieces *pieces = &view->pieces;
    pfi_piece *start = pieces->all.items + pieces->all.count;
    sieve with = {view->scene, pass, view->buffers.damage.frame, .first = start + count};
    if (!pfi_coverage_begin(view->scene, pieces, with.frame, &with.hidden))
        return false;
    for (size_t left = count; left;) {
        if (pass->paint.plain && view->scene->sprites.all.items[order[left - 1]].small)
            left -= sift_small(&with, order, left);
        else
            sift_any(&with, order[--left]);
    }
    size_t kept = (size_t)(start + count - with.first);
    memmove(start, with.first, kept * sizeof *start);
    pieces->all.count += kept;
    *hidden_count = count - kept - with.outside_count;
    return true;
}
