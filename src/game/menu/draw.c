/* Draws a menu as it was last laid out. */
#include "game/game.h"
#include "game/menu/menu.h"

typedef struct painter {
    pf_canvas *screen;
    const pfi_menu *menu;
    int dot; /* how thick lines are */
    pf_color color;
} painter;

static void fill(const painter *with, int x, int y, int width, int height)
{
    pf_draw_rect(with->screen, (pf_vec2){x, y}, (pf_vec2){width, height}, with->color);
}

static void say(const painter *with, pf_text_style_desc style, pf_text_align align, int x, int y,
                const char *text)
{
    style.align_x = align;
    pf_text_set_style(with->screen, &style);
    pf_draw_text(with->screen, (pf_vec2){x, y}, with->color, "%s", text);
}

/* A triangle about a point. */
static void point(const painter *with, int x, int y, pfi_way way)
{
    int dot = with->dot;
    for (int i = 0; i < 3; i++) {
        int along = (way == PFI_WAY_LEFT || way == PFI_WAY_UP ? i - 1 : 1 - i) * dot;
        if (way <= PFI_WAY_RIGHT)
            fill(with, x + along, y - i * dot, dot, (2 * i + 1) * dot);
        else
            fill(with, x - i * dot, y + along, (2 * i + 1) * dot, dot);
    }
}

static void draw_toggle(const painter *with, int x, int middle, bool on)
{
    int dot = with->dot;
    for (int i = 0; i < dot; i++)
        pf_draw_rect_outline(with->screen, (pf_vec2){x + i, middle - 3 * dot + i},
                             (pf_vec2){7 * dot - 2 * i, 7 * dot - 2 * i}, with->color);
    if (on)
        fill(with, x + 2 * dot, middle - dot, 3 * dot, 3 * dot);
}

static void draw_slider(const painter *with, int x, int length, int middle, double level)
{
    int dot = with->dot;
    int knob = pfi_round(level * (length - 3 * dot));
    fill(with, x, middle - dot, knob, 3 * dot);
    fill(with, x + knob, middle - 3 * dot, 3 * dot, 7 * dot);
    fill(with, x + knob + 3 * dot, middle, length - knob - 3 * dot, dot);
}

static void draw_row(painter with, int index)
{
    const pfi_menu_style *style = &with.menu->style;
    const pfi_menu_layout *layout = &with.menu->layout;
    const pfi_menu_row *row = &with.menu->page.rows.items[index];
    bool selected = index == with.menu->selected && row->kind != PFI_ROW_LABEL;
    with.color = selected                     ? style->selected_color
                 : row->kind == PFI_ROW_LABEL ? style->label_color
                                              : style->color;
    int line = layout->line_height;
    int y = layout->top + (index - layout->first) * layout->row_height + style->spacing / 2;
    int middle = y + line / 2;
    int left = layout->left, values = layout->values_left, right = layout->right;
    if (row->kind < PFI_ROW_TOGGLE)
        left = (left + right - pfi_menu_text_width(with.menu, row->label)) / 2;
    if (selected)
        point(&with, left - line / 2, middle, PFI_WAY_RIGHT);
    say(&with, style->text, PF_TEXT_START, left, y, row->label);
    if (row->kind == PFI_ROW_TOGGLE) {
        draw_toggle(&with, values, middle, row->level > 0);
    } else if (row->kind == PFI_ROW_SLIDER) {
        draw_slider(&with, values, right - values, middle, row->level);
    } else if (row->kind == PFI_ROW_CHOICE) {
        point(&with, values + with.dot, middle, PFI_WAY_LEFT);
        say(&with, style->text, PF_TEXT_CENTER, (values + right) / 2, y, row->value);
        point(&with, right - 2 * with.dot, middle, PFI_WAY_RIGHT);
    } else if (row->kind == PFI_ROW_BINDING) {
        say(&with, style->text, PF_TEXT_START, values, y, row->value);
    }
}

static void draw_box(const pf_game *game, pf_canvas *screen, const pfi_menu_style *style,
                     pf_rect box)
{
    pf_vec2 corner = {box.x, box.y};
    if (style->backdrop >> 24)
        pf_draw_rect(screen, (pf_vec2){0, 0},
                     (pf_vec2){game->settings.width, game->settings.height}, style->backdrop);
    pf_panel_desc panel = style->panel;
    panel.slice = style->slice[0] ? style->slice : NULL;
    if (panel.image || panel.tile.tileset) {
        pf_draw_panel(screen, corner, (pf_vec2){box.width, box.height}, &panel);
    } else if (style->background >> 24) {
        pf_draw_rect(screen, corner, (pf_vec2){box.width, box.height}, style->background);
        pf_draw_rect_outline(screen, corner, (pf_vec2){box.width, box.height}, style->label_color);
    }
}

/* Of those with something to show, only the top one does. */
static bool is_foremost(const pfi_states *states, const pfi_state *state)
{
    for (size_t i = states->stack.count; i-- > 0;)
        if (pfi_menu_shows(states->stack.items[i]->menu))
            return states->stack.items[i] == state;
    return false;
}

void pfi_menu_draw(const pf_game *game, const pfi_state *state, pf_canvas *screen)
{
    if (!is_foremost(&game->sim->states, state))
        return;
    const pfi_menu *menu = state->menu;
    const pfi_menu_layout *layout = &menu->layout;
    painter with = {screen, menu, pfi_max(layout->line_height / PF_LINE_HEIGHT, 1),
                    menu->style.color};
    draw_box(game, screen, &menu->style, layout->box);
    say(&with, menu->style.title, PF_TEXT_CENTER, (layout->left + layout->right) / 2,
        layout->box.y + menu->style.padding, menu->page.title);
    for (int i = 0; i < layout->shown; i++)
        draw_row(with, layout->first + i);
    with.color = menu->style.label_color;
    int x = layout->right + 2 * layout->line_height / 3;
    int inset = layout->row_height / 2;
    if (layout->first)
        point(&with, x, layout->top + inset, PFI_WAY_UP);
    if (layout->first + layout->shown < (int)menu->page.rows.count)
        point(&with, x, layout->top + layout->shown * layout->row_height - inset, PFI_WAY_DOWN);
}
