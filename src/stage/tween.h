/* What a tween moves, and between which values. timers.h says when. */
#ifndef PFI_STAGE_TWEEN_H
#define PFI_STAGE_TWEEN_H

#include "stage/entities.h"
#include <playfield/maths.h>

enum {
    PFI_TWEEN_POSITION = 1 << 0,
    PFI_TWEEN_SCALE = 1 << 1,
    PFI_TWEEN_ROTATION = 1 << 2,
    PFI_TWEEN_OPACITY = 1 << 3,
    PFI_TWEEN_TINT = 1 << 4,
    PFI_TWEEN_FLASH = 1 << 5,
    PFI_TWEEN_NUMBER = 1 << 6,
    PFI_TWEEN_LOOK =
        PFI_TWEEN_SCALE | PFI_TWEEN_ROTATION | PFI_TWEEN_OPACITY | PFI_TWEEN_TINT | PFI_TWEEN_FLASH
};

typedef struct pfi_tween_values {
    pf_vec2 position, scale;
    double rotation, opacity, number;
    pf_color tint, flash;
} pfi_tween_values;

typedef struct pfi_tween {
    unsigned parts; /* which it moves; none for a plain timer */
    pf_easing easing;
    bool back_and_forth, begun;
    double *number;
    pfi_tween_values from, to;
} pfi_tween;

/* In these the entity is NULL only if the tween moves just a number, and has a look if need be. */

void pfi_tween_begin(pfi_tween *tween, const pfi_entity *entity);
/* `progress` is from 0 to 1, before easing. A jump is not drawn as motion. */
void pfi_tween_apply(const pfi_tween *tween, pfi_entity *entity, double progress, bool jump);

/* The parts that two tweens of one owner would fight over. */
unsigned pfi_tweens_clash(const pfi_tween *a, const pfi_tween *b);

uint64_t pfi_tween_hash(const pfi_tween *tween, uint64_t hash);

#endif
