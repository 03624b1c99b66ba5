/* Messages: a name and some bytes, for the `message` callback of an entity's class or of a state.
 *
 * They arrive in the order of their sending, after bodies have moved and before the doomed are
 * removed. One that is sent while they are being delivered, or later, arrives in the next tick. */
#ifndef PLAYFIELD_MESSAGE_H
#define PLAYFIELD_MESSAGE_H

#include "entity.h"

PF_BEGIN_API

/* A record: a message, which lasts for the callback. */
struct pf_message {
    const char *name;
    pf_entity sender; /* the entity whose callback sent it, which may have gone since; or null */
    pf_bytes data;    /* aligned for any type; may be empty */
};

/* These send a message to an entity, or to the current state. Both copy the name and `size` bytes
 * of `data`. A message is dropped, with no error, if its receiver has no callback or is doomed by
 * then. They fail if the name is missing, or if 64 MiB of messages are waiting on that stage. */
PF_API bool pf_entity_send(pf_game *game, pf_entity entity, const char *name, const void *data,
                           size_t size);
PF_API bool pf_state_send(pf_game *game, const char *name, const void *data, size_t size);

/* Whether it has that name. */
PF_API bool pf_message_is(const pf_message *message, const char *name);

PF_END_API

#endif
