/* Finds the parts of the frame that change with a bend. Damage is marked on the last frame. */
#include "render/effects/bend.h"

#include "render/invalidate.h"

#include <string.h>

/* Joins the spans of rows that follow each other into boxes. */
typedef struct marker {
    pf_view *view;
    const pfi_layer *layer;
    pfi_box box;
} marker;

static void flush(marker *with)
{
    if (!pfi_box_empty(with->box))
        pfi_invalidate_in_view(with->view, with->layer, (pf_point){0, 0}, with->box);
    with->box = (pfi_box){0};
}

static void mark(marker *with, int y, int left, int right)
{
    pfi_box span = {left, y, right, y + 1};
    if (y != with->box.bottom || y % PFI_BAND_HEIGHT == 0)
        flush(with);
    with->box = pfi_box_union(with->box, span);
}

static pfi_column column_at(const pfi_column *columns, size_t count, int x)
{
    return count ? columns[x] : (pfi_column){0};
}

static void damage_columns(marker *with, const pfi_bend *bend, pfi_box kept, pf_point slide)
{
    for (int x = kept.left; x < kept.right; x++) {
        pfi_column old = column_at(bend->old_columns.items, bend->old_columns.count, x);
        pfi_column now = column_at(bend->columns.items, bend->columns.count, x + slide.x);
        if (old.back != now.back || old.down != now.down)
            with->box = pfi_box_union(with->box, (pfi_box){x, kept.top, x + 1, kept.bottom});
        else if (x > with->box.right + PFI_BAND_HEIGHT)
            flush(with);
    }
    flush(with);
}

void pfi_bend_damage_differences(pf_view *view, const pfi_layer *layer, const pfi_bend *bend,
                                 pf_point slide)
{
    pfi_box frame = view->buffers.damage.frame;
    pfi_box kept = pfi_box_overlap(frame, pfi_box_moved(frame, -slide.x, -slide.y));
    marker with = {view, layer, {0}};
    if ((bend->columns.count || bend->old_columns.count) &&
        pfi_scene_obeys(view->scene, PFI_RULE_EFFECT_COLUMNS))
        damage_columns(&with, bend, kept, slide);
    for (int y = kept.top; y < kept.bottom && pfi_scene_obeys(view->scene, PFI_RULE_EFFECT_ROWS);
         y++) {
        pfi_line now = bend->lines.items[y + slide.y];
        now.u += (int64_t)slide.x * now.du;
        now.v += (int64_t)slide.x * now.dv;
        if (memcmp(&now, &bend->old_lines.items[y], sizeof now) != 0)
            mark(&with, y, kept.left, kept.right);
    }
    flush(&with);
}

/* Narrows a span of pixels to those at which one axis of a line lies from `low` to `high`. */
static void narrow(double span[2], int64_t at, int32_t step, double low, double high)
{
    low = low * PFI_ONE_TEXEL - (double)at;
    high = high * PFI_ONE_TEXEL - (double)at;
    if (step) {
        span[0] = fmax(span[0], (step > 0 ? low : high) / step - 1);
        span[1] = fmin(span[1], (step > 0 ? high : low) / step + 1);
    } else if (low > 0 || high < 0) {
        span[1] = -INFINITY;
    }
}

void pfi_bend_damage_edits(pf_view *view, const pfi_layer *layer, const pfi_bend *bend)
{
    pfi_column most = {0, -PF_MAX_COORDINATE};
    int least_down = bend->columns.count ? PF_MAX_COORDINATE : (most.down = 0);
    for (size_t x = 0; x < bend->columns.count; x++) {
        pfi_column column = bend->columns.items[x];
        most = (pfi_column){pfi_max(most.back, column.back), pfi_max(most.down, column.down)};
        least_down = pfi_min(least_down, column.down);
    }
    marker with = {view, layer, {0}};
    pfi_box box = bend->edited;
    for (int y = 0; y < (int)bend->lines.count; y++) {
        const pfi_line *line = &bend->lines.items[y];
        double span[2] = {-most.back, view->buffers.damage.frame.right};
        narrow(span, line->u, line->du, box.left, box.right);
        narrow(span, line->v, line->dv, (double)box.top - most.down,
               (double)box.bottom - least_down);
        if (line->tint && span[0] <= span[1])
            mark(&with, y, pfi_floor(span[0]), pfi_ceil(span[1]) + most.back);
    }
    flush(&with);
}

static void damage_changed_pages(marker *with, const pfi_bend *bend, int y)
{
    const pfi_trail *trail = &bend->trails.items[y];
    const pfi_line *line = &bend->lines.items[y];
    const uint32_t *offsets = bend->offsets.items + trail->first;
    int first = 0;
    int end = (int)trail->count;
    while (first < end && !pfi_page_at(&bend->pages, offsets[first])->changed)
        first++;
    while (first < end && !pfi_page_at(&bend->pages, offsets[end - 1])->changed)
        end--;
    if (first == end)
        return;
    if (trail->by_page) {
        /* A line has met as many edges as it has gone pages on both axes, give or take two. */
        double pace = fmax(fabs((double)line->du) + fabs((double)line->dv), 1e-6);
        double pixels = (double)(PFI_ONE_TEXEL << bend->pages.shift) / pace;
        first = pfi_floor((first - 2) * pixels);
        end = pfi_ceil((end + 1) * pixels);
    }
    mark(with, y, first, end);
}

void pfi_bend_repaint(pf_view *view, const pfi_layer *layer, pfi_sight *sight)
{
    pfi_bend *bend = sight->bend;
    pfi_page_news news = pfi_pages_repaint(view->scene, &bend->pages);
    bend->stale |= news.reclassed;
    if (!news.changed || !sight->drawn || view->buffers.damage.whole ||
        !pfi_scene_obeys(view->scene, PFI_RULE_EFFECT_ART))
        return;
    marker with = {view, layer, {0}};
    for (int y = 0; y < (int)bend->trails.count; y++)
        if (bend->trails.items[y].has & PFI_HAS_CHANGING)
            damage_changed_pages(&with, bend, y);
    flush(&with);
}
