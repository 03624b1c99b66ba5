/* A state's menu. All of it is in the heap: the mouse makes even its layout part of the game. */
#ifndef PFI_GAME_MENU_MENU_H
#define PFI_GAME_MENU_MENU_H

#include "game/states.h"
#include <playfield/menu.h>

enum {
    PFI_MENU_TEXT = 128, /* bytes */
    PFI_NO_ROW = -1
};

/* A value, with the defaults filled in. */
typedef struct pfi_menu_style {
    pf_point center;
    int width, padding, spacing;
    pf_text_style_desc text, title;
    pf_color color, selected_color, label_color, background, backdrop;
    pf_panel_desc panel; /* may have no picture; its slice is the next */
    char slice[PFI_MENU_TEXT], prompt[PFI_MENU_TEXT];
    void (*cue)(pf_game *game, pf_menu_cue cue);
} pfi_menu_style;

/* Those from the toggle on have a value at their right. */
typedef enum pfi_row_kind {
    PFI_ROW_LABEL,
    PFI_ROW_BUTTON,
    PFI_ROW_TOGGLE,
    PFI_ROW_SLIDER,
    PFI_ROW_CHOICE,
    PFI_ROW_BINDING
} pfi_row_kind;

typedef struct pfi_menu_row {
    pfi_row_kind kind;
    char label[PFI_MENU_TEXT], value[PFI_MENU_TEXT];
    double level;    /* of a slider or a toggle */
    int value_width; /* that the widest of its values needs */
} pfi_menu_row;

typedef struct pfi_menu_page {
    char title[PFI_MENU_TEXT];
    PFI_ARRAY(pfi_menu_row) rows;
} pfi_menu_page;

/* In the screen's pixels. */
typedef struct pfi_menu_layout {
    pf_rect box;
    int left, right, values_left; /* of the rows, and of their values */
    int top, line_height, row_height;
    int first, shown; /* the rows that there is room for */
} pfi_menu_layout;

/* What the player asks of a row in this tick. */
typedef struct pfi_menu_wish {
    int row;
    bool chosen, cancelled;
    int steps;
    pf_opt_number level;
} pfi_menu_wish;

typedef struct pfi_menu {
    pfi_menu_style style;
    pfi_menu_page page, draft; /* the callback fills in the second, which then takes over */
    pfi_menu_layout layout;
    int selected;
    int held_way, held_ticks; /* a pfi_way, if the second is not 0 */
    bool dragging;
    pf_vec2 mouse;
    int rebinding;       /* an action, or PF_NO_ACTION */
    uint64_t old_inputs; /* the hash of that action's */
    pfi_menu_wish wish;
    bool listing, answered; /* while the callback runs */
} pfi_menu;

static inline bool pfi_menu_shows(const pfi_menu *menu)
{
    return menu && (menu->page.rows.count || menu->page.title[0]);
}

/* menu.c */

/* In the state's turn, as are the next two, which do nothing for a state with no menu. */
bool pfi_menu_open(pf_game *game, pfi_state *state);
/* Lists the rows anew, with no input. */
void pfi_menu_refresh(pf_game *game, pfi_state *state);
pf_answer pfi_menu_tick(pf_game *game, pfi_state *state);
void pfi_menu_free(pf_game *game, pfi_menu *menu);
uint64_t pfi_menu_hash(const pfi_menu *menu, uint64_t hash);

void pfi_menu_cue(pf_game *game, const pfi_menu *menu, pf_menu_cue cue);
/* The current state's. Otherwise NULL, with an error. */
pfi_menu *pfi_menu_to_change(pf_game *game, const char *caller);

/* steering.c */

bool pfi_menu_listen(pf_game *game);
/* Adds the mouse's motion and the repeats of held keys to this tick's presses. */
void pfi_menu_steer(pf_game *game, pfi_menu *menu);
/* The first row from `row` on, round and round by `step`, that is no label; or PFI_NO_ROW. */
int pfi_menu_selectable(const pfi_menu *menu, int row, int step);

/* style.c */

pfi_menu_style pfi_menu_usual_style(const pf_game *game);

/* layout.c */

int pfi_menu_text_width(const pfi_menu *menu, const char *text);
int pfi_menu_line_height(const pfi_menu *menu);
void pfi_menu_lay_out(const pf_game *game, pfi_menu *menu);

/* draw.c */

void pfi_menu_draw(const pf_game *game, const pfi_state *state, pf_canvas *screen);

#endif
