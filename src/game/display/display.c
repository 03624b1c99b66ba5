#include "game/display/display.h"

#include "game/display/stack_run.h"
#include "game/game.h"

#include <playfield/clock.h>

struct pfi_display {
    PFI_ARRAY(pfi_mirror *) mirrors;
    PFI_ARRAY(pfi_sheet) sheets;
    pfi_collage collage;
    pfi_stack_run *runs[PF_MAX_WINDOWS];
    uint64_t runs_made, frames;
    pfi_show show;
    pfi_node node; /* of a show with no stack */
    double frame_fraction;
    double fraction; /* as the state that is being drawn has it; otherwise 1 */
    double seconds, timed_to;
};

static pfi_display *display_of(pf_game *game)
{
    if (!game->display && (game->display = pfi_alloc(game->context, 1, sizeof *game->display)))
        game->display->fraction = 1;
    return game->display;
}

void pfi_display_destroy(pf_game *game)
{
    pfi_display *display = game->display;
    if (!display)
        return;
    for (int i = 0; i < PF_MAX_WINDOWS; i++)
        pfi_stack_run_destroy(display->runs[i]);
    for (size_t i = 0; i < display->mirrors.count; i++)
        pfi_mirror_destroy(display->mirrors.items[i]);
    pfi_free(game->context, display->mirrors.items);
    pfi_free(game->context, display->sheets.items);
    pfi_collage_free(&display->collage);
    pfi_free(game->context, display);
    game->display = NULL;
}

static void drop_mirrors_of_ended_states(pfi_display *display, const pfi_states *states)
{
    for (size_t i = display->mirrors.count; i-- > 0;) {
        pfi_mirror **mirror = &display->mirrors.items[i];
        bool running = false;
        for (size_t k = 0; k < states->stack.count && !running; k++)
            running = states->stack.items[k]->stage.stamp == (*mirror)->stamp;
        if (!running) {
            for (int k = 0; k < PF_MAX_WINDOWS; k++)
                pfi_stack_run_leave(display->runs[k], *mirror);
            pfi_mirror_destroy(*mirror);
            *mirror = display->mirrors.items[--display->mirrors.count];
        }
    }
}

static pfi_mirror *find_mirror(const pfi_display *display, const pfi_stage *stage)
{
    for (size_t i = 0; display && i < display->mirrors.count; i++)
        if (display->mirrors.items[i]->stamp == stage->stamp)
            return display->mirrors.items[i];
    return NULL;
}

pfi_mirror *pfi_display_mirror(const pf_game *game, const pfi_stage *stage)
{
    return find_mirror(game->display, stage);
}

static pfi_mirror *mirror_of(pf_game *game, const pfi_stage *stage)
{
    pfi_display *display = display_of(game);
    pfi_mirror *mirror = find_mirror(display, stage);
    if (mirror || !display)
        return mirror;
    drop_mirrors_of_ended_states(display, &game->sim->states);
    if (PFI_RESERVE(game->context, display->mirrors, display->mirrors.count + 1) &&
        (mirror = pfi_mirror_create(game->context, stage))) {
        display->mirrors.items[display->mirrors.count++] = mirror;
        pf_scene_set_workers(mirror->scene, game->settings.workers);
    }
    return mirror;
}

static pf_color fade_color(const pf_game *game)
{
    const pfi_fade *fade = &game->sim->states.fade;
    double level =
        fade->level + (fade->previous_level - fade->level) * (1 - game->display->frame_fraction);
    if (level <= 0 || !fade->length)
        return 0;
    pf_color alpha = (pf_color)pfi_round((fade->color >> 24) * fmin(level / fade->length, 1));
    return alpha << 24 | (fade->color & 0xffffff);
}

/* Makes it the state that is being drawn, and gives its mirror, brought up to date. */
static pfi_mirror *look_at(pf_game *game, pfi_state *state)
{
    pfi_display *display = game->display;
    pfi_mirror *mirror = mirror_of(game, &state->stage);
    display->fraction = state->stage.ticked ? display->frame_fraction : 1;
    if (!mirror || (mirror->frame != display->frames &&
                    !pfi_mirror_follow(mirror, game, state, display->fraction)))
        return NULL;
    mirror->frame = display->frames;
    return mirror;
}

static bool draw_fade(const pf_game *game, const pfi_mirror *mirror, pf_color color)
{
    return !color || pf_draw_rect(pf_layer_canvas(mirror->scene, mirror->screen), (pf_vec2){0, 0},
                                  (pf_vec2){game->settings.width, game->settings.height}, color);
}

static void note_time(pfi_display *display)
{
    double now = pf_clock_now();
    display->seconds += now - display->timed_to;
    display->timed_to = now;
}

/* The inspector's frame is part of the result, or else is given in `*tools` if it shows. */
static const pf_frame *render_states(pf_game *game, pf_color fade, const pf_frame **tools)
{
    pfi_display *display = game->display;
    const pfi_states *states = &game->sim->states;
    size_t lowest = pfi_states_lowest_drawn(states);
    size_t count = states->stack.count;
    display->sheets.count = 0;
    bool whole =
        PFI_RESERVE(game->context, display->sheets, (count - lowest) * PFI_MOST_SHEETS + 1);
    for (size_t i = lowest; whole && i < count; i++) {
        pfi_state *state = states->stack.items[i];
        pfi_mirror *mirror = look_at(game, state);
        whole = mirror && (i + 1 < count || draw_fade(game, mirror, fade)) &&
                pfi_mirror_render(mirror, &state->stage, display->fraction, i > lowest,
                                  display->sheets.items, &display->sheets.count);
    }
    size_t own_sheets = display->sheets.count;
    note_time(display);
    if (whole)
        pfi_overlay_add_sheet(game, display->frame_fraction, display->sheets.items,
                              &display->sheets.count);
    if (tools && display->sheets.count > own_sheets)
        *tools = display->sheets.items[--display->sheets.count].frame;
    const pf_frame *frame =
        whole ? pfi_collage_lay(&display->collage, display->sheets.items, display->sheets.count)
              : NULL;
    if (!frame)
        pfi_collage_forget(&display->collage);
    return frame;
}

/* The state at which a window's passes look. */
static pfi_state *state_for(const pf_game *game, int window)
{
    const pfi_states *states = &game->sim->states;
    size_t lowest = window ? 0 : pfi_states_lowest_drawn(states);
    for (size_t i = states->stack.count; i-- > lowest;) {
        pfi_state *state = states->stack.items[i];
        if (window ? state->id == game->sim->windows[window].owner
                   : state->render_stack.plan != NULL)
            return state;
    }
    return states->stack.items[states->stack.count - 1];
}

static const pfi_stack_plan *plan_for(const pf_game *game, int window)
{
    return window ? game->sim->windows[window].stack.plan : state_for(game, 0)->render_stack.plan;
}

static const pf_shader *shader_for(const pf_game *game, int window)
{
    return window ? plan_for(game, window)->shader : game->loop.shader;
}

bool pfi_display_shades(const pf_game *game, int window)
{
    const pfi_stack_plan *plan = plan_for(game, window);
    return shader_for(game, window) || (plan && plan->shades);
}

static void drop_run(pfi_display *display, int window)
{
    pfi_stack_run_destroy(display->runs[window]);
    display->runs[window] = NULL;
}

bool pfi_display_begin(pf_game *game, double fraction)
{
    pfi_display *display = display_of(game);
    if (!display || (!display->collage.scene &&
                     !pfi_collage_init(&display->collage, game->context, game->settings.width,
                                       game->settings.height, PF_RGB(0))))
        return false;
    for (int i = 0; i < PF_MAX_WINDOWS; i++)
        if (display->runs[i] && !pfi_stack_run_follows(display->runs[i], plan_for(game, i)))
            drop_run(display, i);
    drop_mirrors_of_ended_states(display, &game->sim->states);
    display->frames++;
    display->frame_fraction = fraction;
    display->seconds = 0;
    return true;
}

static bool show_plain(pf_game *game)
{
    pfi_display *display = game->display;
    display->node.frame = render_states(game, fade_color(game), NULL);
    display->show = (pfi_show){.nodes = &display->node,
                               .node_count = 1,
                               .logical_size = {game->settings.width, game->settings.height}};
    return display->node.frame;
}

static bool show_stack(pf_game *game, int window, const pfi_stack_plan *plan, bool with_gl)
{
    pfi_display *display = game->display;
    pfi_stack_job job = {.game = game,
                         .plan = plan,
                         .state = state_for(game, window),
                         .veil = window ? 0 : fade_color(game),
                         .with_gl = with_gl};
    if ((!window && !(job.ordinary = render_states(game, 0, &job.tools))) ||
        !(job.mirror = look_at(game, job.state)))
        return false;
    job.fraction = display->fraction;
    if (!display->runs[window])
        display->runs[window] = pfi_stack_run_create(game->context, plan, ++display->runs_made);
    if (display->runs[window] && pfi_stack_run_frame(display->runs[window], &job, &display->show))
        return true;
    drop_run(display, window);
    return false;
}

const pfi_show *pfi_display_show(pf_game *game, int window, bool with_gl)
{
    pfi_display *display = game->display;
    display->timed_to = pf_clock_now();
    const pfi_stack_plan *plan = plan_for(game, window);
    game->context->in_loop = true;
    bool shown = plan ? show_stack(game, window, plan, with_gl) : show_plain(game);
    game->context->in_loop = false;
    display->show.shader = shader_for(game, window);
    display->fraction = 1;
    note_time(display);
    return shown ? &display->show : NULL;
}

static const pf_frame *render(pf_game *game, int window, double fraction, const char *caller)
{
    if (!pfi_game_between_ticks(game, caller))
        return NULL;
    const pfi_show *show = NULL;
    if (!(fraction >= 0 && fraction <= 1))
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: the fraction must be from 0 to 1",
                   caller);
    else if (!pf_game_window_is_open(game, window))
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: window %d is not open", caller, window);
    else if (pfi_display_begin(game, fraction))
        show = pfi_display_show(game, window, false);
    return show ? show->nodes[0].frame : NULL;
}

const pf_frame *pf_game_render(pf_game *game, double fraction)
{
    return render(game, 0, fraction, __func__);
}

const pf_frame *pf_game_render_window(pf_game *game, int number, double fraction)
{
    return render(game, number, fraction, __func__);
}

double pfi_display_seconds(const pf_game *game)
{
    return game->display ? game->display->seconds : 0;
}

void pfi_display_prepare(const pf_game *game, const pfi_stage *stage)
{
    const pfi_mirror *mirror = find_mirror(game->display, stage);
    if (mirror)
        pf_scene_prepare(mirror->scene);
}

double pf_game_draw_fraction(const pf_game *game)
{
    return game && game->display ? game->display->fraction : 1;
}

pf_vec2 pf_entity_drawn_position(const pf_game *game, pf_entity entity)
{
    const pfi_entity *found = pfi_game_entity(game, entity, __func__);
    if (!found)
        return (pf_vec2){0, 0};
    return found->shown_at == PFI_NONE
               ? found->position
               : pfi_between(found->previous, found->position, pf_game_draw_fraction(game));
}

pf_scene *pf_stage_scene(const pf_game *game)
{
    if (!game)
        return NULL;
    const pfi_stage *stage = pfi_game_stage(game);
    pfi_mirror *mirror = mirror_of((pf_game *)game, stage);
    return mirror && pfi_scenery_follow(&mirror->scenery, &stage->terrain) ? mirror->scene : NULL;
}

double pfi_display_ticks_until_change(const pf_game *game)
{
    const pfi_states *states = &game->sim->states;
    size_t ticking = pfi_states_lowest_ticking(states);
    double soonest = INFINITY;
    for (size_t i = pfi_states_lowest_drawn(states); i < states->stack.count; i++) {
        const pfi_stage *stage = &states->stack.items[i]->stage;
        const pfi_mirror *mirror = i >= ticking ? find_mirror(game->display, stage) : NULL;
        if (mirror)
            soonest = fmin(soonest, pf_scene_next_change(mirror->scene) * game->settings.tick_rate -
                                        (double)stage->ticks);
    }
    return fmax(ceil(soonest - 1e-6), 1);
}
