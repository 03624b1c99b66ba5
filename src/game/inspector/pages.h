/* What the inspector's pages are drawn with. Each fills a table, and may sketch over the game. */
#ifndef PFI_GAME_INSPECTOR_PAGES_H
#define PFI_GAME_INSPECTOR_PAGES_H

#include "game/game.h"

#define PFI_INK 0xffe8e8e8U
#define PFI_FAINT_INK 0xff9aa4b0U
#define PFI_PAPER 0xd810141cU

enum {
    PFI_MOST_ROWS = 20
};

typedef struct pfi_table_row {
    char label[24];
    char value[2][24]; /* two columns, of which the second may be empty */
    pf_color color;
} pfi_table_row;

typedef struct pfi_page_job {
    pf_game *game;
    const pfi_stage *stage; /* the lowest that is drawn, which a menu may lie over */
    double fraction;
    pf_canvas *canvas;
    pfi_table_row rows[PFI_MOST_ROWS];
    int row_count, room; /* how many fit on the screen */
} pfi_page_job;

/* A tab in the value starts its second column. A row that does not fit is left out. */
void pfi_page_row(pfi_page_job *job, pf_color color, const char *label, const char *format, ...)
    PFI_PRINTF(4, 5);

void pfi_page_time(pfi_page_job *job);
void pfi_page_damage(pfi_page_job *job);
void pfi_page_entities(pfi_page_job *job);
void pfi_page_bodies(pfi_page_job *job);
void pfi_page_streaming(pfi_page_job *job);

#endif
