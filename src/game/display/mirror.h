/* What shows one stage: a scene, and a view for each camera. It is outside the simulation, and
 * learns of every change by looking, so restoring a snapshot needs nothing of it. */
#ifndef PFI_GAME_DISPLAY_MIRROR_H
#define PFI_GAME_DISPLAY_MIRROR_H

#include "game/display/lamps.h"
#include "game/display/motes.h"
#include "game/states.h"
#include "render/collage.h"
#include "render/sort.h"

enum {
    PFI_MOST_SHEETS = PF_MAX_CAMERAS + 1 /* from one stage */
};

typedef struct pfi_mirror {
    uint64_t stamp; /* of its stage */
    uint64_t frame; /* the display's, in which it last followed */
    pf_scene *scene;
    pf_budget_desc budget;
    pfi_scenery scenery;
    pfi_puppets puppets;
    pfi_motes motes;
    pfi_lamps *lamps;
    pf_layer screen;
    uint64_t effects_frame;       /* counts the calls of the state's `effects` */
    bool setting_effects;         /* during one */
    PFI_ARRAY(pfi_sort_key) keys; /* room to sort the entities that draw */
    pf_view *views[PF_MAX_CAMERAS];
    pf_view *screen_view; /* while no camera's view can show the screen's layer too */
} pfi_mirror;

pfi_mirror *pfi_mirror_create(pf_context *context, const pfi_stage *stage);
void pfi_mirror_destroy(pfi_mirror *mirror);

/* Brings the scene up to the stage, and runs the draw callbacks. */
bool pfi_mirror_follow(pfi_mirror *mirror, pf_game *game, pfi_state *state, double fraction);

/* Renders the views, and adds their frames to `sheets`. Over another state, an opaque background
 * is left out. */
bool pfi_mirror_render(pfi_mirror *mirror, const pfi_stage *stage, double fraction,
                       bool over_another, pfi_sheet *sheets, size_t *sheet_count);

/* Renders what a camera sees, without the screen's layer, in a view that is made if need be. With
 * `layers`, only those of these names are drawn. */
bool pfi_mirror_render_shot(pfi_mirror *mirror, pf_view **view, pfi_shot shot, pf_color background,
                            const char *const *layers, pfi_sheet *sheet);
void pfi_mirror_drop_view(pf_view **view);

/* In effects.c: replaces the effects that the state gave its layers in the last frame. */
void pfi_mirror_run_effects(pfi_mirror *mirror, pf_game *game, pfi_state *state);

/* In callbacks.c: replaces all the calls in the scene's layers. */
bool pfi_mirror_run_callbacks(pfi_mirror *mirror, pf_game *game, pfi_state *state, double fraction);

#endif
