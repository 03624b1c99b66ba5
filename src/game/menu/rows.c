/* The calls that a menu's callback makes. Each adds a row, and grants what is wished of it. */
#include "game/game.h"
#include "game/menu/menu.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static pfi_menu *being_listed(pf_game *game, bool complete, const char *caller)
{
    pfi_menu *menu = pfi_menu_to_change(game, caller);
    if (!menu || (menu->listing && complete))
        return menu;
    pfi_game_report_once(game, "%s: %s", caller,
                         complete ? "call it from the state's `menu` callback"
                                  : "an argument is NULL");
    return NULL;
}

/* A row that is being made. */
typedef struct listed {
    pfi_menu *menu;
    pfi_menu_row *row;
    pfi_menu_wish wish; /* empty if it is of another row */
} listed;

static bool add_row(pf_game *game, listed *made, pfi_row_kind kind, const char *label,
                    const char *caller)
{
    pfi_menu *menu = being_listed(game, label, caller);
    if (!menu || !label ||
        !PFI_PUSH(&game->heap.memory, menu->draft.rows, (pfi_menu_row){.kind = kind}))
        return false;
    size_t index = menu->draft.rows.count - 1;
    *made = (listed){.menu = menu, .row = &menu->draft.rows.items[index]};
    snprintf(made->row->label, PFI_MENU_TEXT, "%s", label);
    /* The player meant the row that was on the screen. */
    if (menu->wish.row == (int)index && index < menu->page.rows.count &&
        menu->page.rows.items[index].kind == kind)
        made->wish = menu->wish;
    return true;
}

static bool answer(pf_game *game, pfi_menu *menu, bool yes, pf_menu_cue cue)
{
    menu->answered |= yes;
    if (yes)
        pfi_menu_cue(game, menu, cue);
    return yes;
}

/* Gives `text`, or NULL for no format. */
PFI_PRINTF(2, 0) static const char *print(char *text, const char *format, va_list values)
{
    return format && vsnprintf(text, PFI_MENU_TEXT, format, values) >= 0 ? text : NULL;
}

void pf_menu_title(pf_game *game, const char *format, ...)
{
    pfi_menu *menu = being_listed(game, format, __func__);
    va_list values;
    va_start(values, format);
    if (menu && !print(menu->draft.title, format, values))
        menu->draft.title[0] = '\0';
    va_end(values);
}

void pf_menu_label(pf_game *game, const char *format, ...)
{
    char text[PFI_MENU_TEXT];
    va_list values;
    va_start(values, format);
    add_row(game, &(listed){0}, PFI_ROW_LABEL, print(text, format, values), __func__);
    va_end(values);
}

bool pf_menu_button(pf_game *game, const char *format, ...)
{
    char text[PFI_MENU_TEXT];
    listed made;
    va_list values;
    va_start(values, format);
    bool added = add_row(game, &made, PFI_ROW_BUTTON, print(text, format, values), __func__);
    va_end(values);
    return added && answer(game, made.menu, made.wish.chosen, PF_MENU_CHOSE);
}

bool pf_menu_toggle(pf_game *game, const char *label, bool *value)
{
    listed made;
    if (!add_row(game, &made, PFI_ROW_TOGGLE, value ? label : NULL, __func__) || !value)
        return false;
    bool flips = made.wish.chosen || made.wish.steps;
    *value ^= flips;
    made.row->level = *value;
    made.row->value_width = pfi_menu_line_height(made.menu);
    return answer(game, made.menu, flips, PF_MENU_CHANGED);
}

bool pf_menu_slider(pf_game *game, const char *label, double *value)
{
    enum {
        LINES_LONG = 5
    };
    listed made;
    if (!add_row(game, &made, PFI_ROW_SLIDER, value ? label : NULL, __func__) || !value)
        return false;
    double level = pfi_opt_number(made.wish.level, *value > 0 ? fmin(*value, 1) : 0);
    if (made.wish.steps)
        level = pfi_clamp(pfi_round(level * 10) + made.wish.steps, 0, 10) / 10;
    bool changes = (made.wish.steps || made.wish.level.set) && level != *value;
    if (changes)
        *value = level;
    made.row->level = level;
    made.row->value_width = LINES_LONG * pfi_menu_line_height(made.menu);
    return answer(game, made.menu, changes, PF_MENU_CHANGED);
}

bool pf_menu_choice(pf_game *game, const char *label, int *value, const char *options)
{
    listed made;
    if (!add_row(game, &made, PFI_ROW_CHOICE, value && options ? label : NULL, __func__) ||
        !value || !options)
        return false;
    int count = 1;
    for (const char *at = options; (at = strchr(at, '|')); at++)
        count++;
    int old = *value;
    if (made.wish.steps || made.wish.chosen)
        *value = pfi_floor_mod((int64_t)old + made.wish.steps + made.wish.chosen, count);
    for (int i = 0; i < count; i++) {
        char other[PFI_MENU_TEXT];
        char *text = i == *value ? made.row->value : other;
        int length = (int)strcspn(options, "|");
        snprintf(text, PFI_MENU_TEXT, "%.*s", length, options);
        options += length + 1;
        made.row->value_width =
            pfi_max(made.row->value_width, pfi_menu_text_width(made.menu, text));
    }
    made.row->value_width += 2 * pfi_menu_line_height(made.menu); /* for the arrows */
    return answer(game, made.menu, *value != old, PF_MENU_CHANGED);
}

bool pf_menu_binding(pf_game *game, const char *label, int action)
{
    listed made;
    if (!add_row(game, &made, PFI_ROW_BINDING, label, __func__))
        return false;
    const pfi_action *found = pfi_action_find(game->sim->input, action);
    if (!found) {
        pfi_game_report_once(game, "%s: the action %d was never bound", __func__, action);
        return false;
    }
    pfi_menu *menu = made.menu;
    uint64_t inputs = pfi_triggers_hash(0, &found->inputs);
    pf_action_label(game, action, made.row->value, PFI_MENU_TEXT);
    made.row->value_width = pfi_max(pfi_menu_text_width(menu, made.row->value),
                                    pfi_menu_text_width(menu, menu->style.prompt));
    if (menu->rebinding == action && pf_action_capturing(game) == action) {
        memcpy(made.row->value, menu->style.prompt, PFI_MENU_TEXT);
    } else if (menu->rebinding == action) {
        menu->rebinding = PF_NO_ACTION;
        return answer(game, menu, inputs != menu->old_inputs, PF_MENU_CHANGED);
    } else if (made.wish.chosen && pf_action_capture(game, action)) {
        menu->rebinding = action;
        menu->old_inputs = inputs;
        answer(game, menu, true, PF_MENU_CHOSE);
    }
    return false;
}

bool pf_menu_cancelled(pf_game *game)
{
    pfi_menu *menu = being_listed(game, true, __func__);
    return menu && answer(game, menu, menu->wish.cancelled, PF_MENU_CANCELLED);
}
