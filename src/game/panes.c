#include "game/game.h"

static pfi_pane *pane_of(const pf_game *game, const pf_event *event)
{
    const pfi_panes *panes = &game->loop.panes;
    for (size_t i = 0; i < panes->count; i++)
        if (panes->items[i].window &&
            pf_window_describe(panes->items[i].window)->id == event->window)
            return &panes->items[i];
    return NULL;
}

void pfi_panes_address(pf_game *game, pf_event *event)
{
    pfi_pane *pane = pane_of(game, event);
    if (!pane)
        return;
    event->game_window = pane->number;
    if (event->type == PF_EVENT_FOCUS_GAINED || event->type == PF_EVENT_FOCUS_LOST)
        pane->focused = event->type == PF_EVENT_FOCUS_GAINED;
}

bool pfi_panes_dismiss(pf_game *game, const pf_event *event)
{
    pfi_pane *pane = pane_of(game, event);
    if (!pane || pane->leaving)
        return false;
    pane->dismissed = true;
    pfi_window_hide(pane->window);
    return true;
}

static void follow_plan(pfi_pane *pane, const pfi_stack_plan *plan)
{
    if (plan && plan->stamp == pane->stamp)
        return;
    if (!plan || pane->dismissed || !pane->window || plan->size.x != pane->size.x ||
        plan->size.y != pane->size.y) {
        pane->leaving = true;
        if (pane->window)
            pfi_window_hide(pane->window);
        return;
    }
    pane->stamp = plan->stamp;
    pf_window_set_title(pane->window, plan->window.title);
    pf_window_set_fit(pane->window, plan->window.fit);
    if (plan->window.fullscreen != pf_window_describe(pane->window)->fullscreen)
        pf_window_set_fullscreen(pane->window, plan->window.fullscreen);
}

static void destroy_pane(pf_game *game, const pfi_pane *pane)
{
    pf_window_destroy(pane->window);
    /* Its own last events go with it, and keys would stay down. */
    if (pane->focused)
        pf_game_send_event(game,
                           &(pf_event){.type = PF_EVENT_FOCUS_LOST, .game_window = pane->number});
}

static bool open_pane(pf_game *game, int number, const pfi_stack_plan *plan)
{
    pfi_panes *panes = &game->loop.panes;
    if (!PFI_RESERVE(game->context, *panes, panes->count + 1))
        return false;
    pf_window_desc desc = plan->window;
    if (!desc.scale) {
        int scale = pf_window_describe(game->loop.window)->picture.width / game->settings.width;
        int most =
            pfi_min(PF_MAX_VIEW_SIDE / pfi_max(desc.width, desc.height), PF_MAX_WINDOW_SCALE);
        desc.scale = pfi_max(pfi_min(scale, most), 1);
    }
    panes->items[panes->count++] = (pfi_pane){.window = pf_window_create(game->context, &desc),
                                              .number = number,
                                              .stamp = plan->stamp,
                                              .size = plan->size};
    return true;
}

static bool follow_simulation(pf_game *game)
{
    pfi_panes *panes = &game->loop.panes;
    bool has_pane[PF_MAX_WINDOWS] = {false};
    for (size_t i = panes->count; i-- > 0;) {
        pfi_pane *pane = &panes->items[i];
        if (!pane->leaving)
            follow_plan(pane, game->sim->windows[pane->number].stack.plan);
        has_pane[pane->number] |= !pane->leaving;
        if (pane->leaving && !(pane->window && pfi_window_busy(pane->window))) {
            destroy_pane(game, pane);
            *pane = panes->items[--panes->count];
        }
    }
    for (int number = 1; number < PF_MAX_WINDOWS; number++) {
        const pfi_stack_plan *plan = game->sim->windows[number].stack.plan;
        if (plan && !has_pane[number] && !open_pane(game, number, plan))
            return false;
    }
    return true;
}

static bool show_in(pf_game *game, pf_window *window, int number, bool *unfinished)
{
    pf_window_set_typing(window, game->loop.typing);
    if (pfi_window_unseen(window))
        return true;
    if (pfi_window_busy(window)) {
        *unfinished = true;
        return true;
    }
    pfi_window_use_thread(window, game->loop.panes.count > 0);
    bool with_gl = pfi_window_shades(window, pfi_display_shades(game, number));
    const pfi_show *show = pfi_display_show(game, number, with_gl);
    if (!show || !pfi_window_show(window, show))
        return false;
    *unfinished |= pf_window_describe(window)->animated;
    return true;
}

bool pfi_panes_show(pf_game *game, double fraction, bool *unfinished)
{
    bool shown = follow_simulation(game) && pfi_display_begin(game, fraction) &&
                 show_in(game, game->loop.window, 0, unfinished);
    for (size_t i = 0; shown && i < game->loop.panes.count; i++) {
        const pfi_pane *pane = &game->loop.panes.items[i];
        *unfinished |= pane->leaving;
        if (pane->window && !pane->leaving)
            shown = show_in(game, pane->window, pane->number, unfinished);
    }
    return shown;
}

void pfi_panes_free(pf_game *game)
{
    for (size_t i = 0; i < game->loop.panes.count; i++)
        pf_window_destroy(game->loop.panes.items[i].window);
    pfi_free(game->context, game->loop.panes.items);
}
