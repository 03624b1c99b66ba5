/* The reasons for which a part of a frame is redrawn, named so that a test can leave one out and
 * see that the oracle notices. */
#ifndef PFI_RENDER_DAMAGE_RULES_H
#define PFI_RENDER_DAMAGE_RULES_H

#include <playfield/scene.h>

typedef enum pfi_damage_rule {
    PFI_RULE_SPRITE_OLD_PLACE, /* where a sprite that moved was */
    PFI_RULE_SPRITE_WITHDRAWN, /* where one that was restyled, hidden or destroyed was */
    PFI_RULE_SPRITE_NEW_PLACE,
    PFI_RULE_CALL_REMOVED, /* immediate drawing */
    PFI_RULE_CALL_ADDED,
    PFI_RULE_LAYER_WITHDRAWN, /* a layer that was restyled, reordered, hidden or destroyed */
    PFI_RULE_LAYER_APPEARED,
    PFI_RULE_PARALLAX_OLD_PLACE, /* a layer that moved other than with the slide */
    PFI_RULE_PARALLAX_NEW_PLACE,
    PFI_RULE_TILE_EDITED,
    PFI_RULE_ANIMATION,
    PFI_RULE_PALETTE,
    PFI_RULE_EFFECT_ROWS, /* that are bent otherwise than they were */
    PFI_RULE_EFFECT_COLUMNS,
    PFI_RULE_EFFECT_WINDOW,
    PFI_RULE_EFFECT_ART,  /* animation and palettes, in a layer that is bent */
    PFI_RULE_EFFECT_EDIT, /* and edited tiles */
    PFI_RULE_COUNT
} pfi_damage_rule;

void pfi_scene_omit_rule(pf_scene *scene, pfi_damage_rule rule);

#endif
