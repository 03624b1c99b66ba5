/* Random values for a trial. Draw only one in an expression: C leaves their order open, and a seed
 * must give the same scene under every compiler. */
#ifndef ORACLE_CHANCE_H
#define ORACLE_CHANCE_H

#include "trial.h"

/* From `low` to `high`, both included. */
int roll(trial *t, int low, int high);
bool chance(trial *t, int percent);
/* Whether the thing being made uses a feature. */
bool uses(trial *t, feature wanted);

/* Within `reach` of `middle`: mostly whole pixels away, and sometimes quarters. */
pf_vec2 random_near(trial *t, pf_vec2 middle, int reach);
/* A place in a layer that is within `margin` of what one of the views shows. */
pf_vec2 random_place(trial *t, const model_layer *layer, int margin);

pf_color random_opaque_color(trial *t);
/* With any alpha. */
pf_color random_color(trial *t);
double random_opacity(trial *t);
pf_blend random_blend(trial *t);
unsigned random_flips(trial *t);
uint32_t random_mask(trial *t);

model_layer *random_layer(trial *t);
trial_view *random_view(trial *t);

/* Records a change, for the report of a fault. */
void note(trial *t, const char *format, ...) CMOCKA_PRINTF_ATTRIBUTE(2, 3);

#endif
