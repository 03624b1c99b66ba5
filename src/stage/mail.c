#include "stage/stage.h"

enum {
    MOST_MEBIBYTES = 64,
    MOST_BYTES = MOST_MEBIBYTES << 20,
    ALIGNMENT = 16
};

typedef struct letter {
    pf_entity receiver, sender;
    uint32_t data_size;
    uint32_t size; /* up to the next letter */
    uint32_t padding[2];
} letter;

_Static_assert(sizeof(letter) % ALIGNMENT == 0, "the data after a letter must be aligned");

static const letter *letter_at(const pfi_mailbag *bag, size_t at)
{
    return (const letter *)(const void *)(bag->items + at);
}

static const char *name_of(const letter *one)
{
    return (const char *)(one + 1) + one->data_size;
}

static bool listens(const pfi_entity *entity)
{
    return !entity->doomed && entity->kind && entity->kind->desc.message;
}

bool pfi_mail_post(pfi_stage *stage, const pfi_entity *receiver, const char *name, pf_bytes data)
{
    pfi_cast *cast = stage->cast;
    pfi_mailbag *bag = &stage->mail.waiting;
    if (receiver && !listens(receiver))
        return true;
    size_t name_size = strlen(name) + 1;
    size_t size = (sizeof(letter) + data.size + name_size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (data.size > MOST_BYTES || size > MOST_BYTES - bag->count)
        return pfi_fail(cast->memory, PF_ERROR_LIMIT,
                        "the message \"%s\" takes those that wait past the limit of %d MiB", name,
                        MOST_MEBIBYTES);
    if (!PFI_RESERVE(cast->memory, *bag, bag->count + size))
        return false;
    letter one = {.receiver = pfi_entity_handle(cast, receiver),
                  .sender = pfi_entity_handle(cast, cast->acting),
                  .data_size = (uint32_t)data.size,
                  .size = (uint32_t)size};
    char *to = bag->items + bag->count;
    memcpy(to, &one, sizeof one);
    if (data.size)
        memcpy(to + sizeof one, data.data, data.size);
    memcpy(to + sizeof one + data.size, name, name_size);
    bag->count += size;
    return true;
}

static void hand_over(pfi_stage *stage, pfi_entity *receiver, const pf_message *message)
{
    pfi_cast *cast = stage->cast;
    pfi_turn turn = pfi_turn_begin(stage, receiver);
    if (receiver && listens(receiver))
        receiver->kind->desc.message(cast->game, pfi_entity_handle(cast, receiver), message);
    else if (!receiver && stage->mail.to_state)
        stage->mail.to_state(cast->game, message);
    pfi_turn_end(turn);
}

void pfi_mail_tell(pfi_stage *stage, pfi_entity *receiver, const char *name)
{
    hand_over(stage, receiver,
              &(pf_message){.name = name, .sender = pfi_entity_handle(stage->cast, receiver)});
}

void pfi_mail_deliver(pfi_stage *stage)
{
    pfi_mailbag bag = stage->mail.waiting;
    if (!bag.count)
        return;
    stage->mail.waiting = stage->mail.delivering;
    for (size_t at = 0; at < bag.count; at += letter_at(&bag, at)->size) {
        const letter *one = letter_at(&bag, at);
        pfi_entity *receiver = pfi_entity_resolve(stage->cast, one->receiver);
        if (receiver || !one->receiver.id)
            hand_over(stage, receiver,
                      &(pf_message){.name = name_of(one),
                                    .sender = one->sender,
                                    .data = {one->data_size ? one + 1 : NULL, one->data_size}});
    }
    bag.count = 0;
    stage->mail.delivering = bag;
}

/* The data is left out: its padding and size differ between machines. */
uint64_t pfi_mail_hash(const pfi_mail *mail, uint64_t hash)
{
    const pfi_mailbag *bag = &mail->waiting;
    for (size_t at = 0; at < bag->count; at += letter_at(bag, at)->size) {
        const letter *one = letter_at(bag, at);
        hash = pfi_hash_add(hash, (uint64_t)one->receiver.id << 32 | one->sender.id);
        hash = pfi_hash_string(hash, name_of(one));
    }
    return hash;
}

void pfi_mail_free(pf_context *memory, pfi_mail *mail)
{
    pfi_free(memory, mail->waiting.items);
    pfi_free(memory, mail->delivering.items);
}
