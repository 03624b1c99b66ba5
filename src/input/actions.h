/* Actions: their inputs and names, and what a listener has heard of them. */
#ifndef PFI_INPUT_ACTIONS_H
#define PFI_INPUT_ACTIONS_H

#include "input/input.h"
#include "input/span.h"

/* NULL if no such action has been made. */
pfi_action *pfi_action_find(const pfi_input *input, int action);
/* Makes it if need be. It moves when another is made. An error starts with `caller`. */
pfi_action *pfi_action_make(pfi_input *input, const char *caller, int action);
/* NULL if none has the name. */
pfi_action *pfi_action_named(const pfi_input *input, pfi_span name);
bool pfi_action_set_name(pfi_input *input, pfi_action *action, const char *name);

bool pfi_action_bind(pfi_input *input, pfi_action *action, const pfi_triggers *usual);
/* NULL goes back to the usual inputs. */
bool pfi_action_choose(pfi_input *input, pfi_action *action, const pfi_triggers *inputs);

/* An action as it stands in a listener's tick. */
typedef struct pfi_reading {
    bool held, pressed, released;
    int held_ticks;
    int64_t press_age; /* 0 in the tick of the press */
    int last_pad;
} pfi_reading;

pfi_reading pfi_action_read(const pfi_input *input, const void *owner, int action);
double pfi_action_value(const pfi_input *input, const void *owner, int action);
void pfi_action_use_press(pfi_input *input, const void *owner, int action);

/* capture.c. While an action is waiting, presses come here in place of the contexts. */

void pfi_capture_press(pfi_input *input, const pfi_press *press);
void pfi_capture_key_up(pfi_input *input, pf_key key);

/* bindings_file.c */

/* The text of a bindings file, which the caller frees. */
char *pfi_bindings_write(const pfi_input *input, pf_context *context);
bool pfi_bindings_read(pfi_input *input, const char *path, pfi_span text);

#endif
