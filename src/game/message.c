/* The public calls that send messages. */
#include "game/game.h"

static bool post(pfi_stage *stage, const pfi_entity *receiver, const char *name, pf_bytes data,
                 const char *caller)
{
    if (!name || !*name || (data.size && !data.data))
        return pfi_fail(stage->cast->memory, PF_ERROR_ARGUMENT,
                        "%s: the message's name or data is missing", caller);
    return pfi_mail_post(stage, receiver, name, data);
}

bool pf_entity_send(pf_game *game, pf_entity handle, const char *name, const void *data,
                    size_t size)
{
    pfi_entity *entity = pfi_game_entity_to_change(game, handle, __func__);
    return entity && post(entity->stage, entity, name, (pf_bytes){data, size}, __func__);
}

bool pf_state_send(pf_game *game, const char *name, const void *data, size_t size)
{
    return pfi_game_may_change(game, __func__) &&
           post(pfi_game_stage(game), NULL, name, (pf_bytes){data, size}, __func__);
}

bool pf_message_is(const pf_message *message, const char *name)
{
    return message && name && strcmp(message->name, name) == 0;
}
