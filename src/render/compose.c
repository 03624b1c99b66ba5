#include "render/compose.h"

#include "render/cull.h"
#include "render/effects/bend.h"
#include "render/image_pass.h"
#include "render/lights/lighting.h"
#include "render/tile_pass.h"
#include "render/view.h"

#include <string.h>

enum {
    /* A tile hides only boxes whose whole height it covers, so they are cut this low. */
    HIDING_HEIGHT = 16,
    LINE_PIXELS = 16,
    MOST_LINES_AHEAD = 24, /* for each piece */
    PIECES_AHEAD = 6,
    LEAST_SHARED_STRIPS = 3 /* less work is done before a worker has woken */
};

typedef struct composer {
    pf_view *view;
    const pfi_art_store *art;
    pfi_pass *passes; /* each thread has its own of these two */
    pfi_box *visible;
    pfi_canvas frame;
    size_t first_pass; /* those before it come from the backdrop */
    bool any_hides;
} composer;

/* The most boxes that the damage can be cut into. */
static size_t most_boxes(const pfi_damage *damage)
{
    size_t most = 0;
    for (const pfi_box *run = damage->runs;
         run < damage->runs + damage->band_starts[damage->band_count]; run++)
        most += (size_t)((run->right - run->left) / PFI_LEAST_HIDDEN_WIDTH + 1) *
                (size_t)((run->bottom - run->top - 1) / HIDING_HEIGHT + 1);
    return most;
}

/* A strip is 2 to the power of this many bands. A frame not much larger than one is not cut. */
static int strip_shift(const pf_view *view)
{
    const pfi_damage *damage = &view->buffers.damage;
    int area = view->scene->strip_area;
    if (2 * pfi_box_area(damage->frame) <= 5 * area)
        return pfi_highest_bit((uint64_t)damage->band_count) + 1;
    return pfi_highest_bit((uint64_t)(area / PFI_BAND_HEIGHT / damage->frame.right) | 1);
}

static int strip_count(const pf_view *view)
{
    return ((view->buffers.damage.band_count - 1) >> strip_shift(view)) + 1;
}

static int hand_count(const pf_view *view)
{
    int64_t least = (int64_t)LEAST_SHARED_STRIPS * view->scene->strip_area;
    return view->buffers.damage.area + view->pieces.area < least || strip_count(view) == 1
               ? 1
               : 1 + view->scene->crew.count;
}

bool pfi_compose_prepare(pf_view *view)
{
    const pfi_damage *damage = &view->buffers.damage;
    pf_context *context = view->scene->context;
    if (!pfi_pieces_gather(view))
        return false;
    /* Readying the coverage costs something for each pixel of the frame, damaged or not. */
    bool crowded = view->pieces.entire_area >
                   PFI_LEAST_OVERDRAW * damage->area + pfi_box_area(damage->frame) / 8;
    if (crowded && !pfi_cull_pieces(view))
        return false;
    if (!damage->in_bands)
        return true;
    size_t lists = 1;
    for (size_t i = 0; i < view->plan.passes.count; i++) {
        pfi_pass *pass = &view->plan.passes.items[i];
        pass->hides |= pass == view->pieces.veil;
        lists += pass->hides;
    }
    size_t hands = (size_t)hand_count(view);
    view->plan.visible.count = lists > 1 ? lists * most_boxes(damage) : 0;
    return PFI_RESERVE(context, view->plan.visible, hands * view->plan.visible.count) &&
           (hands == 1 ||
            (PFI_RESERVE(context, view->plan.passes, hands * view->plan.passes.count + 1) &&
             pfi_crew_reserve(context, &view->scene->crew, strip_count(view)))) &&
           (strip_count(view) == 1 ||
            pfi_bins_fill(context, &view->bins, &view->pieces, damage->first_band_top,
                          PFI_BAND_SHIFT + strip_shift(view), (size_t)strip_count(view)));
}

static void fill_background(const composer *with, const pfi_canvas *canvas, pfi_box box)
{
    canvas->kernels->fill(pfi_canvas_at(canvas, box.left, box.top), canvas->pitch,
                          with->view->background, box.right - box.left, box.bottom - box.top);
}

static void draw_unclipped(const composer *with, const pfi_canvas *canvas, const pfi_box *boxes,
                           int count, const pfi_pass *pass, pf_point scroll)
{
    if (pass->kind == PFI_PASS_TILES)
        pfi_tile_pass_draw(canvas, boxes, count, pass, scroll, with->art);
    for (int i = 0; pass->kind == PFI_PASS_IMAGE && i < count; i++)
        pfi_image_pass_draw(canvas, boxes[i], pass, scroll, with->art);
    for (int i = 0; pass->kind == PFI_PASS_LIGHT && i < count; i++)
        pfi_lighting_draw(pass->layer->lighting, canvas, boxes[i], scroll);
    for (int i = 0; pass->kind == PFI_PASS_BEND && i < count; i++)
        pfi_bend_draw(canvas, boxes[i], pass, with->art->palettes);
}

static void draw_boxes(const composer *with, const pfi_canvas *canvas, const pfi_box *boxes,
                       int count, const pfi_pass *pass, pf_point scroll)
{
    if (!pass->clipped) {
        draw_unclipped(with, canvas, boxes, count, pass, scroll);
        return;
    }
    for (int i = 0; i < count; i++) {
        pfi_box box = pfi_box_overlap(boxes[i], pass->clip);
        if (!pfi_box_empty(box))
            draw_unclipped(with, canvas, &box, 1, pass, scroll);
    }
}

static void fill_backdrop(void *user, const pfi_canvas *ring, pfi_box box, pf_point corner)
{
    const composer *with = user;
    pfi_pass bottom = with->passes[0];
    bottom.scroll = (pf_point){bottom.scroll.x + corner.x, bottom.scroll.y + corner.y};
    if (!bottom.hides || bottom.kind != PFI_PASS_TILES || !pfi_tile_pass_covers(&bottom, box))
        fill_background(with, ring, box);
    for (size_t i = 0; i < with->first_pass; i++) {
        const pfi_pass *pass = &with->passes[i];
        draw_boxes(with, ring, &box, 1, pass,
                   (pf_point){pass->scroll.x + corner.x, pass->scroll.y + corner.y});
    }
}

static void draw_ground(composer *with, const pfi_box *boxes, int count)
{
    if (with->first_pass)
        pfi_backdrop_copy(&with->view->buffers.backdrop, &with->frame, boxes, count, fill_backdrop,
                          with);
    for (int i = 0; !with->first_pass && i < count; i++)
        fill_background(with, &with->frame, boxes[i]);
}

PFI_INLINE void draw_piece(const composer *with, const pfi_pass *pass, const pfi_piece *piece,
                           int top, int bottom)
{
    pfi_box box = {piece->left, pfi_max(piece->top, top), piece->right,
                   pfi_min(piece->bottom, bottom)};
    if (piece->way < PFI_EMPTY) {
        ptrdiff_t pitch = piece->picture->ink.right - piece->picture->ink.left;
        with->frame.kernels->blit[piece->way](
            pfi_canvas_at(&with->frame, box.left, box.top), with->frame.pitch,
            piece->picture->pixels + (box.top - piece->at.y) * pitch + (box.left - piece->at.x),
            pitch, box.right - box.left, box.bottom - box.top);
    } else if (piece->way == PFI_PIECE_RECT) {
        pfi_rect_draw(&with->frame, box, piece->color, with->art, &pass->layer->looks);
    } else if (piece->way == PFI_PIECE_FIGURE) {
        pfi_figure_draw(&with->frame, box, piece->figure, piece->at, with->art,
                        &pass->layer->looks);
    } else if (piece->way == PFI_PIECE_PAINTED) {
        pfi_paint_picture(&with->frame, box, piece->picture, piece->at.x - piece->picture->ink.left,
                          piece->at.y - piece->picture->ink.top, &pass->paint);
    }
}

static void draw_pieces(const composer *with, const pfi_pass *pass, size_t *next)
{
    const pfi_piece *all = with->view->pieces.all.items;
    size_t piece = *next;
    for (; piece < pass->pieces_end; piece++)
        draw_piece(with, pass, &all[piece], INT16_MIN, INT16_MAX);
    *next = piece;
}

static void compose_at_once(composer *with)
{
    const pfi_damage *damage = &with->view->buffers.damage;
    draw_ground(with, damage->boxes, damage->box_count);
    size_t piece = 0;
    for (size_t i = with->first_pass; i < with->view->plan.passes.count; i++) {
        const pfi_pass *pass = &with->passes[i];
        draw_pieces(with, pass, &piece);
        draw_boxes(with, &with->frame, damage->boxes, damage->box_count, pass, pass->scroll);
    }
}

static pfi_box *image_gaps(const composer *with, const pfi_pass *pass, pfi_box box, pfi_box *gaps)
{
    pfi_box cover = pfi_image_cover(pass->layer, with->art, pass->scroll, box);
    if (cover.right - cover.left < pfi_min(PFI_LEAST_HIDDEN_WIDTH, box.right - box.left) ||
        cover.top != box.top || cover.bottom != box.bottom)
        cover.left = cover.right = box.right;
    if (box.left < cover.left)
        *gaps++ = (pfi_box){box.left, box.top, cover.left, box.bottom};
    if (cover.right < box.right)
        *gaps++ = (pfi_box){cover.right, box.top, box.right, box.bottom};
    return gaps;
}

/* Writes the parts of a box that a pass leaves in sight, and returns their end. */
static pfi_box *find_gaps(const composer *with, const pfi_pass *pass, pfi_box box, pfi_box *gaps)
{
    switch (pass->kind) {
    case PFI_PASS_TILES:
        return pfi_tile_pass_gaps(pass, box, gaps);
    case PFI_PASS_PIECES:
        return pfi_coverage_gaps(&with->view->pieces.hidden, box, PFI_LEAST_HIDDEN_WIDTH, gaps);
    case PFI_PASS_BEND:
        *gaps = box;
        return gaps + !pfi_bend_covers(pass->bend, box);
    default:
        return image_gaps(with, pass, box, gaps);
    }
}

/* Gives each pass, from the top down, the parts of the strip that those above it leave in sight,
 * and draws the ground in what is left. */
static void find_visible(composer *with, const pfi_box *boxes, int count)
{
    pfi_box *spare = with->visible;
    if (with->any_hides) {
        pfi_box *cut = spare;
        for (int i = 0; i < count; i++)
            for (pfi_box box = boxes[i]; box.top < box.bottom; box.top += HIDING_HEIGHT)
                *spare++ = (pfi_box){box.left, box.top, box.right,
                                     pfi_min(box.top + HIDING_HEIGHT, box.bottom)};
        boxes = cut;
        count = (int)(spare - cut);
    }
    for (size_t i = with->view->plan.passes.count; i > with->first_pass; i--) {
        pfi_pass *pass = &with->passes[i - 1];
        pass->boxes = boxes;
        pass->box_count = count;
        if (!pass->hides)
            continue;
        boxes = spare;
        for (int box = 0; box < count; box++)
            spare = find_gaps(with, pass, pass->boxes[box], spare);
        count = (int)(spare - boxes);
    }
    draw_ground(with, boxes, count);
}

static void compose_uncut(composer *with)
{
    const pfi_damage *damage = &with->view->buffers.damage;
    find_visible(with, damage->runs, damage->band_starts[damage->band_count]);
    size_t piece = 0;
    for (size_t i = with->first_pass; i < with->view->plan.passes.count; i++) {
        const pfi_pass *pass = &with->passes[i];
        draw_pieces(with, pass, &piece);
        draw_boxes(with, &with->frame, pass->boxes, pass->box_count, pass, pass->scroll);
    }
}

static void compose_strip(composer *with, int strip, int shift)
{
    const pfi_damage *damage = &with->view->buffers.damage;
    const pfi_bins *bins = &with->view->bins;
    const pfi_piece *all = with->view->pieces.all.items;
    const int *starts = damage->band_starts;
    find_visible(with, damage->runs + starts[strip << shift],
                 starts[pfi_min((strip + 1) << shift, damage->band_count)] -
                     starts[strip << shift]);
    int height = PFI_BAND_HEIGHT << shift;
    int top = damage->first_band_top + strip * height;
    const uint32_t *bin = bins->pieces.items + (strip ? bins->ends.items[strip - 1] : 0);
    const uint32_t *bin_end = bins->pieces.items + bins->ends.items[strip];
    /* Drawing pieces leaves the memory idle, so the next strip is fetched meanwhile. */
    int next_rows = damage->whole ? pfi_min(height, damage->frame.bottom - top - height) : 0;
    ptrdiff_t lines = next_rows > 0 && bin < bin_end
                          ? next_rows * with->frame.pitch / LINE_PIXELS / (bin_end - bin)
                          : 0;
    lines = lines > MOST_LINES_AHEAD ? 0 : lines;
    const pf_pixel *ahead = pfi_canvas_at(&with->frame, 0, lines ? top + height : 0);
    for (size_t i = with->first_pass; i < with->view->plan.passes.count; i++) {
        const pfi_pass *pass = &with->passes[i];
        for (; bin < bin_end && *bin < pass->pieces_end; bin++) {
            PFI_PREFETCH(&all[bin[bin_end - bin > PIECES_AHEAD ? PIECES_AHEAD : 0]]);
            for (ptrdiff_t line = 0; line < lines; line++, ahead += LINE_PIXELS)
                PFI_PREFETCH(ahead);
            draw_piece(with, pass, &all[*bin], top, top + height);
        }
        draw_boxes(with, &with->frame, pass->boxes, pass->box_count, pass, pass->scroll);
    }
}

static void compose_share(void *user, int hand, int strip)
{
    composer *with = (composer *)user + hand;
    compose_strip(with, strip, strip_shift(with->view));
}

static void compose_together(composer *with, int hands)
{
    pf_view *view = with->view;
    const pfi_plan *plan = &view->plan;
    /* Blocks of the backdrop straddle strips, so they are drawn before the work is shared. */
    if (with->first_pass)
        pfi_backdrop_copy(&view->buffers.backdrop, NULL, view->buffers.damage.boxes,
                          view->buffers.damage.box_count, fill_backdrop, with);
    composer each[1 + PF_MAX_WORKERS] = {*with};
    for (size_t hand = 1; hand < (size_t)hands; hand++) {
        each[hand] = *with;
        each[hand].passes = memcpy(with->passes + hand * plan->passes.count, with->passes,
                                   plan->passes.count * sizeof(pfi_pass));
        if (plan->visible.count)
            each[hand].visible += hand * plan->visible.count;
    }
    pfi_crew_run(&view->scene->crew, strip_count(view), compose_share, each);
}

/* The backdrop is not filled while it may be about to change again, nor for wide damage when it
 * holds only one pass that is as quick to draw as to copy. */
static bool backdrop_pays(const pfi_plan *plan, bool banded)
{
    if (plan->backdrop_new || !plan->backdrop_count)
        return false;
    const pfi_pass *only = &plan->passes.items[0];
    return !banded || plan->backdrop_count > 1 || !only->paint.plain ||
           (only->kind == PFI_PASS_TILES && !only->tiles->regular);
}

void pfi_compose(pf_view *view)
{
    const pfi_damage *damage = &view->buffers.damage;
    const pfi_surface *surface = &view->buffers.surface;
    bool banded = damage->in_bands;
    composer with = {
        .view = view,
        .art = &view->scene->art,
        .passes = view->plan.passes.items,
        .visible = view->plan.visible.items,
        .frame = {view->scene->kernels, surface->memory + surface->start, surface->pitch},
        .first_pass = backdrop_pays(&view->plan, banded) ? view->plan.backdrop_count : 0};
    if (!banded) {
        compose_at_once(&with);
        return;
    }
    for (size_t i = with.first_pass; i < view->plan.passes.count; i++)
        with.any_hides |= with.passes[i].hides;
    if (strip_count(view) == 1)
        compose_uncut(&with);
    else if (hand_count(view) > 1)
        compose_together(&with, hand_count(view));
    else
        for (int strip = 0, count = strip_count(view); strip < count; strip++)
            compose_strip(&with, strip, strip_shift(view));
}
