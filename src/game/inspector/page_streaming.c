/* The page that charts what is loaded around the first view. */
#include "game/inspector/pages.h"

#define MAP_COLOR PF_RGB(0x34506c)
#define ALIVE_COLOR PF_RGB(0x50ff70)
#define WAITING_COLOR PF_RGB(0xff6050)
#define LOAD_COLOR PF_RGB(0x50d0ff)
#define UNLOAD_COLOR PF_RGB(0xffb040)

/* A part of the stage, scaled into the screen's top-right corner. */
typedef struct chart {
    pf_canvas *canvas;
    pfi_box shown;
    pf_vec2 corner;
    double scale;
} chart;

static void mark(const chart *on, pfi_box box, pf_color color, bool filled)
{
    box = pfi_box_overlap(box, on->shown);
    if (pfi_box_empty(box))
        return;
    pf_vec2 from = {floor((box.left - on->shown.left) * on->scale),
                    floor((box.top - on->shown.top) * on->scale)};
    pf_vec2 size = {fmax(floor((box.right - on->shown.left) * on->scale) - from.x, 1),
                    fmax(floor((box.bottom - on->shown.top) * on->scale) - from.y, 1)};
    (filled ? pf_draw_rect : pf_draw_rect_outline)(
        on->canvas, (pf_vec2){on->corner.x + from.x, on->corner.y + from.y}, size, color);
}

static void draw_chart(const pfi_page_job *job)
{
    const pfi_stream *stream = &job->stage->stream;
    const pf_game_desc *settings = &job->game->settings;
    pfi_box views[PFI_MOST_VIEWS];
    int count = pfi_stage_views(job->stage, views);
    bool streams = pfi_box_empty(stream->whole);
    pfi_box shown = streams ? pfi_box_grown(views[0], 2 * pfi_stream_map_padding(stream))
                            : pfi_box_union(views[0], stream->whole);
    double width = shown.right - shown.left;
    double scale =
        fmin(settings->width * 0.4 / width, settings->height * 0.6 / (shown.bottom - shown.top));
    chart on = {job->canvas, shown, {settings->width - floor(width * scale), 0}, scale};
    mark(&on, shown, PFI_PAPER, true);
    for (size_t i = 0; i < stream->laid.count; i++) {
        pfi_box extent = pfi_stream_realm(stream)->script->sites[stream->laid.items[i].site].extent;
        mark(&on, extent, MAP_COLOR & 0x90ffffff, true);
        mark(&on, extent, MAP_COLOR, false);
    }
    for (size_t i = 0; i < stream->waiting.count; i++) {
        pfi_box box = stream->waiting.items[i].box;
        mark(&on, pfi_box_at((pf_vec2){box.left, box.top}), WAITING_COLOR, true);
    }
    PFI_EACH_ENTITY (one, job->stage)
        mark(&on, pfi_box_at(one->position), ALIVE_COLOR, true);
    for (int i = 0; i < count; i++) {
        pfi_box loaded = pfi_box_grown(views[i], stream->load_padding);
        mark(&on, views[i], PFI_INK, false);
        if (streams) {
            mark(&on, loaded, LOAD_COLOR, false);
            mark(&on, pfi_box_grown(loaded, stream->unload_padding), UNLOAD_COLOR, false);
        }
    }
}

void pfi_page_streaming(pfi_page_job *job)
{
    const pfi_stream *stream = &job->stage->stream;
    const pf_pack_usage *packs = &job->game->context->pack_usage;
    if (!stream->realms.count) {
        pfi_page_row(job, PFI_INK, "no stage is loaded", "%s", "");
        return;
    }
    draw_chart(job);
    int alive = 0;
    PFI_EACH_ENTITY (one, job->stage)
        alive++;
    pfi_page_row(job, PFI_INK, "maps", "%zu of %lu", stream->laid.count,
                 (unsigned long)pfi_stream_realm(stream)->script->site_count);
    pfi_page_row(job, ALIVE_COLOR, "alive", "%d", alive);
    pfi_page_row(job, WAITING_COLOR, "waiting", "%zu", stream->waiting.count);
    if (pfi_box_empty(stream->whole)) {
        pfi_page_row(job, LOAD_COLOR, "load padding", "%d", stream->load_padding);
        pfi_page_row(job, UNLOAD_COLOR, "unload padding", "%d", stream->unload_padding);
    } else {
        pfi_page_row(job, PFI_FAINT_INK, "all counts as in view", "%s", "");
    }
    if (job->game->context->packs) {
        pfi_page_row(job, PFI_INK, "pack KiB", "%zu", (packs->bytes + packs->picture_bytes) >> 10);
        pfi_page_row(job, PFI_INK, "reads waited for", "%llu", (unsigned long long)packs->waits);
    }
}
