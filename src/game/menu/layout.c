/* Where a menu and its rows lie. */
#include "game/game.h"
#include "game/menu/menu.h"

enum {
    LONGEST = 1 << 20 /* pixels, so that sums stay in range */
};

static pf_point measure(const char *text, const pf_text_style_desc *style)
{
    pf_vec2 size = pf_text_measure(text, style).size;
    return (pf_point){(int)fmin(size.x, LONGEST), (int)fmin(size.y, LONGEST)};
}

int pfi_menu_text_width(const pfi_menu *menu, const char *text)
{
    return measure(text, &menu->style.text).x;
}

int pfi_menu_line_height(const pfi_menu *menu)
{
    return measure("", &menu->style.text).y;
}

static int kept_within(int start, int length, int room)
{
    return length > room ? (room - length) / 2 : pfi_max(pfi_min(start, room - length), 0);
}

/* Keeps the selected row in sight, and with it any labels that lie between it and an end. */
static void scroll(pfi_menu *menu, int count)
{
    pfi_menu_layout *layout = &menu->layout;
    int first = layout->first;
    if (menu->selected == pfi_menu_selectable(menu, count - 1, -1))
        first = count;
    if (menu->selected == pfi_menu_selectable(menu, 0, 1))
        first = 0;
    first = pfi_max(pfi_min(first, menu->selected), menu->selected - layout->shown + 1);
    layout->first = pfi_max(pfi_min(first, count - layout->shown), 0);
}

void pfi_menu_lay_out(const pf_game *game, pfi_menu *menu)
{
    const pfi_menu_style *style = &menu->style;
    pfi_menu_layout *layout = &menu->layout;
    int count = (int)menu->page.rows.count;
    int line = pfi_menu_line_height(menu);
    pf_point title =
        menu->page.title[0] ? measure(menu->page.title, &style->title) : (pf_point){0, 0};
    int widest = 0, labels = 0, values = 0;
    for (int i = 0; i < count; i++) {
        const pfi_menu_row *row = &menu->page.rows.items[i];
        int width = pfi_menu_text_width(menu, row->label);
        widest = pfi_max(widest, width);
        labels = row->kind >= PFI_ROW_TOGGLE ? pfi_max(labels, width + line) : labels;
        values = pfi_max(values, row->value_width);
    }
    /* The marker has a line's height at the left, and the right has as much for balance. */
    int inner = pfi_max(pfi_max(widest, labels + values) + 2 * line, title.x);
    int width = pfi_max(inner + 2 * style->padding, style->width);
    int heading = title.y + (title.y && count ? line / 2 : 0);
    layout->line_height = line;
    layout->row_height = line + style->spacing;
    int room = game->settings.height - 2 * style->padding - heading;
    layout->shown = pfi_min(count, pfi_max(room / layout->row_height, 1));
    int height = 2 * style->padding + heading + layout->shown * layout->row_height;
    layout->box = (pf_rect){
        kept_within(style->center.x - width / 2, width, game->settings.width),
        kept_within(style->center.y - height / 2, height, game->settings.height), width, height};
    layout->left = layout->box.x + style->padding + line;
    layout->right = layout->box.x + width - style->padding - line;
    layout->values_left = layout->right - values;
    layout->top = layout->box.y + style->padding + heading;
    scroll(menu, count);
}
