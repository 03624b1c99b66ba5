/* What can be bound, and its name in text: "key:ctrl+s". */
#ifndef PFI_INPUT_TRIGGER_H
#define PFI_INPUT_TRIGGER_H

#include "base/context.h"
#include "input/span.h"
#include <playfield/input.h>

typedef enum pfi_device {
    PFI_KEY,
    PFI_SYMBOL,
    PFI_MOUSE,
    PFI_WHEEL,      /* the code is a pfi_way */
    PFI_PAD_BUTTON, /* from here on, they are parts of a pad */
    PFI_PAD_TRAVEL, /* the code is a pfi_travel */
    PFI_PAD_LEAN    /* a travel that has left the dead zone; only presses have it */
} pfi_device;

typedef enum pfi_way {
    PFI_WAY_LEFT,
    PFI_WAY_RIGHT,
    PFI_WAY_UP,
    PFI_WAY_DOWN
} pfi_way;

/* The ways in which a pad's analogue parts move from rest. Add a way to a stick. */
typedef enum pfi_travel {
    PFI_LEFT_STICK = 0,
    PFI_RIGHT_STICK = 4,
    PFI_LEFT_TRIGGER = 8,
    PFI_RIGHT_TRIGGER,
    PFI_TRAVELS
} pfi_travel;

typedef struct pfi_trigger {
    uint32_t code;
    uint8_t device, modifiers;
} pfi_trigger;

typedef struct pfi_triggers {
    pfi_trigger items[PF_MAX_INPUTS];
    int count;
} pfi_triggers;

enum {
    PFI_TRIGGER_TEXT = 48, /* the longest name, and a space or a zero */
    PFI_TRIGGERS_TEXT = PFI_TRIGGER_TEXT * PF_MAX_INPUTS
};

static inline bool pfi_on_pad(int device)
{
    return device >= PFI_PAD_BUTTON;
}

/* An error starts with `place`. */
bool pfi_triggers_parse(pf_context *context, const char *place, pfi_span text,
                        pfi_triggers *triggers);
void pfi_triggers_format(const pfi_triggers *triggers, char text[PFI_TRIGGERS_TEXT]);
uint64_t pfi_triggers_hash(uint64_t hash, const pfi_triggers *triggers);

/* NULL for a code that has no name. */
const char *pfi_code_name(pfi_device device, uint32_t code);
bool pfi_code_named(pfi_device device, pfi_span name, uint32_t *code);

#endif
