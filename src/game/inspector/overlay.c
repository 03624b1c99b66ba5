/* A scene of its own over the game's picture, so that the game's damage stays its own. */
#include "game/inspector/pages.h"
#include "game/tools.h"
#include "stage/bodies/walls.h"

#include <stdio.h>

#define FAULT_PAPER 0xf0801818U

enum {
    PAD = 3,
    GAP = 10 /* between columns */
};

static const struct {
    const char *name;
    void (*fill)(pfi_page_job *job);
} pages[PFI_PAGE_COUNT] = {{"Time", pfi_page_time},
                           {"Damage", pfi_page_damage},
                           {"Bodies", pfi_page_bodies},
                           {"Streaming", pfi_page_streaming},
                           {"Entities", pfi_page_entities}};

void pfi_overlay_free(pf_game *game)
{
    pfi_inspector *inspector = &game->inspector;
    pf_scene_destroy(inspector->scene);
    if (inspector->walls)
        pfi_walls_destroy(inspector->walls);
    inspector->scene = NULL;
    inspector->view = NULL;
    inspector->walls = NULL;
}

/* The last frame that changed anything stays on show. */
static void note_damage(pf_game *game, const pfi_sheet *sheets, size_t count)
{
    pfi_inspector *inspector = &game->inspector;
    bool changed = false;
    for (size_t i = 0; i < count; i++)
        changed |= sheets[i].frame->changed_count > 0;
    inspector->still_frames = changed ? 0 : inspector->still_frames + 1;
    if (!changed)
        return;
    inspector->damage.count = 0;
    inspector->slide = count ? sheets[0].frame->slide : (pf_point){0, 0};
    for (size_t i = 0; i < count; i++)
        for (int k = 0; k < sheets[i].frame->changed_count; k++)
            (void)PFI_PUSH(
                game->context, inspector->damage,
                pfi_box_to_rect(pfi_sheet_place(&sheets[i], sheets[i].frame->changed[k])));
}

static double width_of(pf_canvas *canvas, const char *text)
{
    return *text ? pf_text_size(canvas, "%s", text).x + GAP : 0;
}

static void draw_table(const pfi_page_job *job)
{
    pf_canvas *canvas = job->canvas;
    double widths[3] = {0};
    for (int i = 0; i < job->row_count; i++)
        for (int k = 0; k < 3; k++) {
            const pfi_table_row *row = &job->rows[i];
            widths[k] = fmax(widths[k], width_of(canvas, k ? row->value[k - 1] : row->label));
        }
    double right = PAD + widths[0] + widths[1] + widths[2] - GAP;
    pf_draw_rect(canvas, (pf_vec2){0, 0},
                 (pf_vec2){right + PAD, job->row_count * PF_LINE_HEIGHT + PAD}, PFI_PAPER);
    for (int i = 0; i < job->row_count; i++) {
        const pfi_table_row *row = &job->rows[i];
        double y = i * PF_LINE_HEIGHT;
        pf_text_set_style(canvas, NULL);
        pf_draw_text(canvas, (pf_vec2){PAD, y}, row->color, "%s", row->label);
        pf_text_set_style(canvas, &(pf_text_style_desc){.align_x = PF_TEXT_END});
        pf_draw_text(canvas, (pf_vec2){right - widths[2], y}, row->color, "%s", row->value[0]);
        pf_draw_text(canvas, (pf_vec2){right, y}, row->color, "%s", row->value[1]);
    }
}

/* Wrapped across the screen, ending at `bottom`. Gives its top. */
static double draw_banner(const pf_game *game, pf_canvas *canvas, double bottom, pf_color paper,
                          const char *text)
{
    int width = game->settings.width;
    pf_text_set_style(canvas, &(pf_text_style_desc){.wrap_width = pfi_max(width - 2 * PAD, 1)});
    double top = fmax(bottom - pf_text_size(canvas, "%s", text).y - 1, 0);
    pf_draw_rect(canvas, (pf_vec2){0, top}, (pf_vec2){width, bottom - top}, paper);
    pf_draw_text(canvas, (pf_vec2){PAD, top}, PFI_INK, "%s", text);
    return top;
}

static double draw_inspector(pf_game *game, pf_canvas *canvas, double fraction)
{
    const pfi_inspector *inspector = &game->inspector;
    const pfi_states *states = &game->sim->states;
    const pfi_stage *stage = &states->stack.items[pfi_states_lowest_drawn(states)]->stage;
    pfi_page_job job = {.game = game,
                        .stage = stage,
                        .fraction = stage->ticked ? fraction : 1,
                        .canvas = canvas,
                        .room = pfi_min(game->settings.height / PF_LINE_HEIGHT - 1, PFI_MOST_ROWS)};
    pfi_page_row(&job, PF_RGB(0xffe070), pages[inspector->page].name, "%d/%d",
                 (int)inspector->page + 1, PFI_PAGE_COUNT);
    pages[inspector->page].fill(&job);
    draw_table(&job);
    char keys[128];
    snprintf(keys, sizeof keys, "F4 page  F5 %s  F6 back (%d)  F7 step  tick %lld",
             inspector->paused ? "resume" : "pause", pfi_inspector_reach(game),
             (long long)game->sim->ticks);
    return draw_banner(game, canvas, game->settings.height, PFI_PAPER, keys);
}

/* The assets' folder would take most of the room. */
static const char *without_folder(const pf_game *game, const char *fault)
{
    pfi_arena arena = {.context = game->context};
    const char *path = pfi_game_path(game, &arena, "x");
    size_t length = path ? strlen(path) - 1 : 0;
    length = length && strncmp(fault, path, length) == 0 ? length : 0;
    pfi_arena_free(&arena);
    return fault + length;
}

static pf_canvas *blank_canvas(pf_game *game)
{
    pfi_inspector *inspector = &game->inspector;
    if (!inspector->view) {
        pfi_overlay_free(game);
        inspector->scene = pf_scene_create(game->context, NULL);
        if (!pf_layer_create(inspector->scene, NULL).id)
            return NULL;
        inspector->view =
            pf_view_create(inspector->scene, &(pf_view_desc){.width = game->settings.width,
                                                             .height = game->settings.height});
    }
    pf_canvas *canvas = pf_layer_canvas(inspector->scene, pf_scene_layer_at(inspector->scene, 0));
    pf_canvas_clear(canvas);
    return inspector->view ? canvas : NULL;
}

void pfi_overlay_add_sheet(pf_game *game, double fraction, pfi_sheet *sheets, size_t *count)
{
    if (!PFI_HAVE_TOOLS || !game->stepping)
        return;
    const char *fault = pfi_reload_fault(game);
    bool open = game->inspector.open;
    pf_canvas *canvas = fault || open ? blank_canvas(game) : NULL;
    if (!canvas)
        return;
    double bottom = game->settings.height;
    if (open) {
        pfi_gauge_add(&game->inspector.draw, pfi_display_seconds(game));
        note_damage(game, sheets, *count);
        bottom = draw_inspector(game, canvas, fraction);
    }
    if (fault)
        draw_banner(game, canvas, bottom, FAULT_PAPER, without_folder(game, fault));
    const pf_frame *frame = pf_view_render(game->inspector.view);
    if (frame)
        sheets[(*count)++] =
            pfi_sheet_stretched(frame, (pf_rect){0, 0, frame->width, frame->height});
}
