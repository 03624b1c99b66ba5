/* The life of a menu, and the running of its callback. */
#include "game/menu/menu.h"

#include "game/game.h"

#include <limits.h>
#include <string.h>

bool pfi_menu_open(pf_game *game, pfi_state *state)
{
    state->menu = pfi_alloc(&game->heap.memory, 1, sizeof *state->menu);
    if (!state->menu)
        return false;
    state->menu->style = pfi_menu_usual_style(game);
    state->menu->rebinding = PF_NO_ACTION;
    state->menu->mouse = pf_input_mouse(game);
    return pfi_menu_listen(game);
}

static bool same_row(const pfi_menu_row *a, const pfi_menu_row *b)
{
    return a->kind == b->kind && a->value_width == b->value_width &&
           strcmp(a->label, b->label) == 0;
}

static bool same_shape(const pfi_menu_page *a, const pfi_menu_page *b)
{
    bool same = a->rows.count == b->rows.count && strcmp(a->title, b->title) == 0;
    for (size_t i = 0; same && i < a->rows.count; i++)
        same = same_row(&a->rows.items[i], &b->rows.items[i]);
    return same;
}

static void turn_page(const pf_game *game, pfi_menu *menu)
{
    pfi_menu_page old = menu->page;
    menu->page = menu->draft;
    menu->draft = old;
    int last = (int)menu->page.rows.count - 1;
    int row = pfi_menu_selectable(menu, pfi_min(menu->selected, last), 1);
    menu->selected = pfi_max(row, 0);
    pfi_menu_layout *layout = &menu->layout;
    if (!same_shape(&menu->page, &menu->draft) || menu->selected < layout->first ||
        menu->selected >= layout->first + layout->shown)
        pfi_menu_lay_out(game, menu);
}

static pf_answer list_rows(pf_game *game, pfi_state *state)
{
    pfi_menu *menu = state->menu;
    menu->draft.title[0] = '\0';
    menu->draft.rows.count = 0;
    menu->listing = true;
    menu->answered = false;
    pf_answer answer = state->kind->menu(game);
    menu->listing = false;
    menu->wish = (pfi_menu_wish){0};
    return answer;
}

void pfi_menu_refresh(pf_game *game, pfi_state *state)
{
    if (state->menu && list_rows(game, state) == PF_STAY)
        turn_page(game, state->menu);
}

/* A callback that acts may return early, or change what it has already listed, so that list is not
 * shown. */
pf_answer pfi_menu_tick(pf_game *game, pfi_state *state)
{
    if (!state->menu)
        return PF_STAY;
    pfi_menu_steer(game, state->menu);
    pf_answer answer = list_rows(game, state);
    if (state->menu->answered)
        pfi_menu_refresh(game, state);
    else if (answer == PF_STAY)
        turn_page(game, state->menu);
    return answer;
}

void pfi_menu_free(pf_game *game, pfi_menu *menu)
{
    if (!menu)
        return;
    pfi_free(&game->heap.memory, menu->page.rows.items);
    pfi_free(&game->heap.memory, menu->draft.rows.items);
    pfi_free(&game->heap.memory, menu);
}

/* The words are left out, so that a replay outlives a change of wording. */
uint64_t pfi_menu_hash(const pfi_menu *menu, uint64_t hash)
{
    if (!menu)
        return hash;
    hash = pfi_hash_add(hash, pfi_pair_key(menu->selected, (int)menu->page.rows.count));
    hash = pfi_hash_add(hash, pfi_pair_key(menu->held_way, menu->held_ticks));
    hash = pfi_hash_add(hash, pfi_pair_key(menu->dragging, menu->rebinding));
    return pfi_hash_vec2(hash, menu->mouse);
}

void pfi_menu_cue(pf_game *game, const pfi_menu *menu, pf_menu_cue cue)
{
    if (menu->style.cue)
        menu->style.cue(game, cue);
}

pfi_menu *pfi_menu_to_change(pf_game *game, const char *caller)
{
    if (!pfi_game_may_change(game, caller))
        return NULL;
    pfi_menu *menu = pfi_game_state(game)->menu;
    if (!menu)
        pfi_game_report_once(game, "%s: the current state has no `menu` callback", caller);
    return menu;
}

int pf_menu_selected(const pf_game *game)
{
    const pfi_menu *menu = game ? pfi_game_state(game)->menu : NULL;
    return menu ? pfi_menu_selectable(menu, menu->selected, 1) : PFI_NO_ROW;
}

bool pf_menu_select(pf_game *game, int row)
{
    pfi_menu *menu = pfi_menu_to_change(game, __func__);
    if (menu) {
        menu->selected = pfi_min(pfi_max(row, 0), INT_MAX / 2); /* room to add to it */
        menu->dragging = false;
    }
    return menu;
}
