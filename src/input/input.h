/* A game's input, all of it in the snapshot heap. Events become presses, a press goes down the
 * contexts, and each action or row that takes it has a hold until the release. */
#ifndef PFI_INPUT_INPUT_H
#define PFI_INPUT_INPUT_H

#include "base/memory.h"
#include "input/devices.h"
#include "input/trigger.h"

enum {
    PFI_ACTION_NAME = 64,
    PFI_TYPED_TEXT = 256
};

typedef struct pfi_action {
    pfi_triggers usual, inputs; /* `inputs` are in force */
    bool chosen;                /* by the player */
    int pad;
    char *name, *text; /* NULL for ""; `text` spells `inputs` */
} pfi_action;

/* An action as one listener has heard it. Times are on the listener's clock, and 0 is never. */
typedef struct pfi_heard {
    int64_t pressed_at, held_since, released_at;
    int holds, last_hold_ticks;
    int last_pad;
    bool unannounced; /* held without having been pressed, so it will not be released either */
} pfi_heard;

typedef struct pfi_row {
    pfi_triggers inputs;
    pf_binding binding; /* with no `inputs` */
} pfi_row;

typedef struct pfi_input_context {
    uint64_t id;
    pfi_row *rows;
    int *actions;
    int row_count, action_count;
    pf_consume consume;
    bool shares, typing;
} pfi_input_context;

/* What one state hears. Its clock stands while the state does not tick, and what happens meanwhile
 * is news in its next tick. */
typedef struct pfi_listener {
    void *owner; /* NULL for the first, which has the contexts of the whole game */
    int64_t now;
    bool ticks; /* in this tick */
    PFI_ARRAY(pfi_input_context) contexts;
    PFI_ARRAY(pfi_heard) heard; /* by action */
} pfi_listener;

/* A part of a device. Its device is never PFI_SYMBOL. */
typedef struct pfi_source {
    uint32_t code;
    uint8_t device, pad;
} pfi_source;

typedef struct pfi_press {
    pfi_source source;
    uint32_t symbol;
    unsigned modifiers;
    bool earlier; /* it began before it could be heard */
} pfi_press;

typedef struct pfi_hold {
    pfi_source source;
    void *owner;      /* the listener's */
    uint64_t context; /* 0 for none */
    int action;       /* PF_NO_ACTION for a row, which has the fields below */
    int64_t since;
    pf_binding_fn *up;
    pf_argument up_argument;
} pfi_hold;

typedef struct pfi_binding_call {
    void *owner;
    pf_binding_fn *function;
    pf_argument argument;
    int held_ticks;
} pfi_binding_call;

typedef void pfi_call_fn(pf_game *game, const pfi_binding_call *call);

typedef struct pfi_input {
    pf_context *memory;
    pf_game *game;
    pfi_call_fn *call;

    pfi_devices devices;
    double stick_dead_zone, trigger_dead_zone;
    uint16_t leaning[PF_MAX_PADS], pushed[PF_MAX_PADS]; /* a bit for each pfi_travel */
    pf_vec2 wheel_rest;                                 /* what is not yet a whole notch */

    pf_vec2 motion, wheel; /* these three are of this tick */
    char text[PFI_TYPED_TEXT];

    PFI_ARRAY(pfi_action) actions;
    PFI_ARRAY(pfi_listener) listeners;
    PFI_ARRAY(pfi_hold) holds;
    PFI_ARRAY(pfi_binding_call) calls; /* waiting, and with room for an up from each hold */
    uint64_t contexts_made;
    bool feeding, calling;

    int capturing; /* an action, or PF_NO_ACTION */
    void *capture_owner;
    pf_key capture_modifier; /* is the choice if it comes up before anything else goes down */
} pfi_input;

/* input.c. What is allocated goes when the heap does. */

pfi_input *pfi_input_create(pf_context *memory, pf_game *game, pfi_call_fn *call);
/* A tick calls the first, the second for each state that will run, and then the third. */
void pfi_input_begin_tick(pfi_input *input);
void pfi_input_wake(pfi_input *input, const void *owner);
void pfi_input_feed(pfi_input *input, const pf_event *events, size_t count);
/* How far a stick or a trigger is past its dead zone, from 0 to 1. */
double pfi_input_travel(const pfi_input *input, int pad, pfi_travel travel);
/* Whether anything is held, so that ticks with no events still change it. */
bool pfi_input_restless(const pfi_input *input);
uint64_t pfi_input_hash(uint64_t hash, const pfi_input *input);

/* listeners.c */

/* NULL if the owner has not entered. */
pfi_listener *pfi_input_listener(const pfi_input *input, const void *owner);
bool pfi_input_enter(pfi_input *input, void *owner);
/* Gives the actions that are held to the state that takes another's place. */
void pfi_input_hand_over(pfi_input *input, const void *from, void *to);
/* Calls the ups that the owner is owed. Do it while the owner can still take them. */
void pfi_input_let_go(pfi_input *input, const void *owner);
void pfi_input_leave(pfi_input *input, const void *owner);

bool pfi_input_push(pfi_input *input, const void *owner, const pf_input_desc *desc,
                    size_t binding_size);
bool pfi_input_pop(pfi_input *input, const void *owner);
/* The lowest listener that the top one shares its input with, or the top one. */
pfi_listener *pfi_input_last_reached(const pfi_input *input);
/* Whether a context that wants text can be heard by the owner, or for NULL by anyone. */
bool pfi_input_typing(const pfi_input *input, const void *owner);

/* presses.c */

void pfi_input_press(pfi_input *input, const pfi_press *press);

/* holds.c */

/* If memory runs out, the press is lost. */
void pfi_hold_action(pfi_input *input, pfi_listener *listener, uint64_t context, int action,
                     const pfi_press *press);
void pfi_hold_row(pfi_input *input, const pfi_listener *listener, uint64_t context,
                  const pfi_row *row, const pfi_press *press);
/* Ends each hold for which `ends` is true, and calls the functions that are waiting. */
typedef bool pfi_hold_test(const pfi_hold *hold, const void *subject);
void pfi_holds_end(pfi_input *input, pfi_hold_test *ends, const void *subject);
void pfi_input_release(pfi_input *input, pfi_source source);
void pfi_input_make_calls(pfi_input *input);

#endif
