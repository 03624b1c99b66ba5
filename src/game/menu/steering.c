/* Turns keys, pads and the mouse into a selection and a wish. The inputs are fixed, so that no
 * rebinding can shut a player out. */
#include "game/game.h"
#include "game/menu/menu.h"

#include <limits.h>

int pfi_menu_selectable(const pfi_menu *menu, int row, int step)
{
    int count = (int)menu->page.rows.count;
    for (int i = 0; i < count; i++) {
        int at = pfi_floor_mod((int64_t)row + (int64_t)i * step, count);
        if (menu->page.rows.items[at].kind != PFI_ROW_LABEL)
            return at;
    }
    return PFI_NO_ROW;
}

static bool is_deaf(const pf_game *game, const pfi_menu *menu)
{
    return !pfi_menu_shows(menu) || game->sim->states.change.answer != PF_STAY ||
           pf_action_capturing(game) != PF_NO_ACTION;
}

/* That of the state whose binding is being called, unless it takes no input now. */
static pfi_menu *hearer(const pf_game *game)
{
    pfi_menu *menu = pfi_game_state(game)->menu;
    return is_deaf(game, menu) ? NULL : menu;
}

static void select_row(pf_game *game, pfi_menu *menu, int row)
{
    if (row == PFI_NO_ROW || row == menu->selected)
        return;
    menu->selected = row;
    menu->dragging = false;
    pfi_menu_cue(game, menu, PF_MENU_MOVED);
}

static pfi_menu_wish *wish_of(pfi_menu *menu)
{
    if (menu->wish.row != menu->selected)
        menu->wish = (pfi_menu_wish){.row = menu->selected, .cancelled = menu->wish.cancelled};
    return &menu->wish;
}

/* Only a new press goes round from one end to the other. */
static void go(pf_game *game, pfi_menu *menu, int way, bool goes_round)
{
    int step = way == PFI_WAY_LEFT || way == PFI_WAY_UP ? -1 : 1;
    int row = pfi_menu_selectable(menu, menu->selected + step, step);
    if (way == PFI_WAY_LEFT || way == PFI_WAY_RIGHT)
        wish_of(menu)->steps += step;
    else if (goes_round || (row > menu->selected) == (step > 0))
        select_row(game, menu, row);
}

static void press_way(pf_game *game, pf_argument way, int held_ticks)
{
    pfi_menu *menu = pfi_game_state(game)->menu;
    if (held_ticks && menu->held_way == way.integer)
        menu->held_ticks = 0;
    if (held_ticks || !hearer(game))
        return;
    menu->held_way = way.integer;
    menu->held_ticks = 1;
    go(game, menu, way.integer, true);
}

static void turn_wheel(pf_game *game, pf_argument way, int held_ticks)
{
    if (!held_ticks && hearer(game))
        go(game, hearer(game), way.integer, false);
}

static void decide(pf_game *game, pf_argument yes, int held_ticks)
{
    pfi_menu *menu = held_ticks ? NULL : hearer(game);
    if (menu && yes.integer)
        wish_of(menu)->chosen = true;
    else if (menu)
        menu->wish.cancelled = true;
}

static int row_under(const pfi_menu *menu, pf_vec2 mouse)
{
    const pfi_menu_layout *layout = &menu->layout;
    if (mouse.x < layout->box.x || mouse.x >= layout->box.x + layout->box.width ||
        mouse.y < layout->top || mouse.y >= layout->top + layout->shown * layout->row_height)
        return PFI_NO_ROW;
    int row = layout->first + (pfi_floor(mouse.y) - layout->top) / layout->row_height;
    return menu->page.rows.items[row].kind == PFI_ROW_LABEL ? PFI_NO_ROW : row;
}

static void drag(pfi_menu *menu)
{
    const pfi_menu_layout *layout = &menu->layout;
    double part =
        (menu->mouse.x - layout->values_left) / pfi_max(layout->right - layout->values_left, 1);
    wish_of(menu)->level = (pf_opt_number)PF_SET(pfi_round(pfi_clamp(part, 0, 1) * 100) / 100.0);
}

static void click(pf_game *game, pf_argument unused, int held_ticks)
{
    (void)unused;
    pfi_menu *menu = pfi_game_state(game)->menu;
    menu->mouse = pf_input_mouse(game);
    if (menu->dragging)
        drag(menu);
    menu->dragging = false;
    int row = held_ticks || !hearer(game) ? PFI_NO_ROW : row_under(menu, menu->mouse);
    if (row == PFI_NO_ROW)
        return;
    menu->selected = row;
    const pfi_menu_layout *layout = &menu->layout;
    pfi_row_kind kind = menu->page.rows.items[row].kind;
    double along = menu->mouse.x - layout->values_left;
    if (kind == PFI_ROW_SLIDER)
        menu->dragging = along >= -layout->line_height / 2.0;
    else if (kind == PFI_ROW_CHOICE && along >= 0 && along < layout->line_height)
        wish_of(menu)->steps--;
    else
        wish_of(menu)->chosen = true;
}

bool pfi_menu_listen(pf_game *game)
{
#define WAY(inputs, way)                                                                           \
    {                                                                                              \
        inputs, press_way, press_way, {.integer = (way)},                                          \
        {                                                                                          \
            .integer = (way)                                                                       \
        }                                                                                          \
    }
    static const pf_binding table[] = {
        WAY("key:left key:a pad:left pad:left_stick_left", PFI_WAY_LEFT),
        WAY("key:right key:d pad:right pad:left_stick_right", PFI_WAY_RIGHT),
        WAY("key:up key:w pad:up pad:left_stick_up", PFI_WAY_UP),
        WAY("key:down key:s pad:down pad:left_stick_down", PFI_WAY_DOWN),
        {"wheel:up", .down = turn_wheel, .down_argument.integer = PFI_WAY_UP},
        {"wheel:down", .down = turn_wheel, .down_argument.integer = PFI_WAY_DOWN},
        {"key:enter key:keypad_enter key:space pad:south", .down = decide,
         .down_argument.integer = true},
        {"key:escape pad:east mouse:right", .down = decide},
        {"mouse:left", .down = click, .up = click},
        {.inputs = "key:alt+enter"}, /* it is for the full screen, and chooses nothing */
        {0}};
    return pf_input_push(game, &(pf_input_desc){.bindings = table, .consume = PF_CONSUME_NOTHING});
}

void pfi_menu_steer(pf_game *game, pfi_menu *menu)
{
    pf_vec2 mouse = pf_input_mouse(game);
    bool moved = mouse.x != menu->mouse.x || mouse.y != menu->mouse.y;
    menu->mouse = mouse;
    if (is_deaf(game, menu) || !pfi_game_hears(game)) {
        menu->held_ticks = 0;
        menu->dragging = false;
        return;
    }
    if (menu->dragging)
        drag(menu);
    else if (moved)
        select_row(game, menu, row_under(menu, mouse));
    if (menu->held_ticks && menu->held_ticks < INT_MAX &&
        pfi_game_repeats(game, menu->held_ticks++ - 1))
        go(game, menu, menu->held_way, false);
}
