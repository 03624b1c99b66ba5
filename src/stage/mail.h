/* The messages that wait on a stage. */
#ifndef PFI_STAGE_MAIL_H
#define PFI_STAGE_MAIL_H

#include "stage/entities.h"
#include <playfield/message.h>

/* Letters one after another, each followed by its data and its name. */
typedef struct pfi_mailbag {
    char *items;
    size_t count, capacity;
} pfi_mailbag;

/* Starts zeroed. There are two bags so that a handler can send without moving what it reads. */
typedef struct pfi_mail {
    pfi_mailbag waiting, delivering;
    void (*to_state)(pf_game *game, const pf_message *message); /* may be NULL */
} pfi_mail;

/* In both, a receiver of NULL is the stage's state. */
bool pfi_mail_post(pfi_stage *stage, const pfi_entity *receiver, const char *name, pf_bytes data);
/* Runs the receiver's callback at once, for the engine's own news. The stage is busy. */
void pfi_mail_tell(pfi_stage *stage, pfi_entity *receiver, const char *name);

void pfi_mail_deliver(pfi_stage *stage);
uint64_t pfi_mail_hash(const pfi_mail *mail, uint64_t hash);
void pfi_mail_free(pf_context *memory, pfi_mail *mail);

#endif
