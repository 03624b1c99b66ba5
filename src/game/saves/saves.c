/* The public calls on slots and options. */
#include "game/saves/engine_options.h"
#include "game/saves/errands.h"
#include "game/saves/save_file.h"
#include "input/actions.h"
#include "stage/stream/memoir.h"

#include <limits.h>

static bool may_use_slot(const pf_game *game, const char *slot, const char *caller)
{
    return pfi_game_may_change(game, caller) &&
           ((slot && pfi_slot_name_is_sound(slot, strlen(slot))) ||
            pfi_fail(game->context, PF_ERROR_ARGUMENT,
                     "%s: \"%s\" is no name for a slot: use 1 to 64 of a-z, 0-9, - and _", caller,
                     slot ? slot : ""));
}

/* A NULL slot stands for the options, here and below. */
static bool write_file(pf_game *game, const char *slot, const char *label, pfi_wire_in rest)
{
    pfi_wire_out values = {.context = game->context};
    pfi_wire_out out = {.context = game->context};
    pfi_values_write(&game->sim->progress.values, !slot, &values);
    pfi_save_file_write(&(pfi_save_file){game->settings.save_version, label ? label : "",
                                         pfi_wire_written(&values), rest},
                        &out);
    pfi_errand errand = {
        .kind = PFI_ERRAND_WRITE, .slot = slot, .bytes = pfi_wire_written(&out), .game = game};
    bool written = !values.failed && !out.failed && pfi_errand_run(game, &errand);
    pfi_errand_free(&errand);
    pfi_free(game->context, values.bytes.items);
    pfi_free(game->context, out.bytes.items);
    return written;
}

static bool parse_file(const pf_game *game, const pfi_errand *errand, pfi_save_file *file)
{
    int version = errand->slot ? game->settings.save_version : INT_MAX;
    const char *fault = pfi_save_file_read(errand->bytes, !errand->slot, version, file);
    return !fault || pfi_fail(game->context, PF_ERROR_FORMAT, "%s: %s", errand->path, fault);
}

/* The topmost that was loaded as `saved`, or NULL. */
static const pfi_stage *saved_stage(const pf_game *game)
{
    const pfi_states *states = &game->sim->states;
    for (size_t i = states->stack.count; i-- > 0;) {
        const pfi_stage *stage = &states->stack.items[i]->stage;
        if (pfi_stream_settings(&stage->stream)->saved)
            return stage;
    }
    return NULL;
}

/* Takes `world` if it is whole, and frees it if not. */
static bool hold_world(pf_game *game, pfi_wire_out world)
{
    pfi_wire_out *held = &game->sim->progress.world;
    pfi_free(&game->heap.memory, world.failed ? world.bytes.items : held->bytes.items);
    if (!world.failed)
        *held = world;
    return !world.failed;
}

bool pf_save_write(pf_game *game, const char *slot, const char *label)
{
    if (!may_use_slot(game, slot, __func__))
        return false;
    const pfi_stage *stage = saved_stage(game);
    if (stage && stage->clearing)
        return pfi_game_refuse(game, __func__, "the cleanup of a stage that is being left");
    pfi_wire_out world = {.context = &game->heap.memory};
    if (stage)
        pfi_memoir_write(stage, game->settings.assets, &world);
    return (!stage || hold_world(game, world)) &&
           write_file(game, slot, label, pfi_wire_written(&game->sim->progress.world));
}

static bool take_up(pf_game *game, const pfi_save_file *file)
{
    pfi_wire_out world = {.context = &game->heap.memory};
    pfi_wire_put_raw(&world, file->rest.at, file->rest.left);
    world.failed = world.failed || !pfi_values_replace(world.context, &game->sim->progress.values,
                                                       false, file->values);
    return hold_world(game, world);
}

bool pf_save_read(pf_game *game, const char *slot)
{
    if (!may_use_slot(game, slot, __func__))
        return false;
    pfi_errand errand = {.kind = PFI_ERRAND_READ, .slot = slot};
    pfi_save_file file = {0};
    bool read = pfi_errand_run(game, &errand) &&
                (!errand.missing ||
                 pfi_fail(game->context, PF_ERROR_NOT_FOUND, "%s: no such save", errand.path)) &&
                parse_file(game, &errand, &file) && take_up(game, &file);
    pfi_errand_free(&errand);
    if (read && file.version < game->settings.save_version && game->settings.migrate)
        game->settings.migrate(game, file.version);
    return read;
}

bool pf_save_reset(pf_game *game)
{
    return pfi_game_may_change(game, __func__) && take_up(game, &(pfi_save_file){0});
}

bool pf_save_delete(pf_game *game, const char *slot)
{
    if (!may_use_slot(game, slot, __func__))
        return false;
    pfi_errand errand = {.kind = PFI_ERRAND_DELETE, .slot = slot};
    bool deleted = pfi_errand_run(game, &errand);
    pfi_errand_free(&errand);
    return deleted;
}

bool pf_save_exists(pf_game *game, const char *slot)
{
    if (!may_use_slot(game, slot, __func__))
        return false;
    pfi_errand errand = {.kind = PFI_ERRAND_FIND, .slot = slot};
    bool exists = pfi_errand_run(game, &errand) && !errand.missing;
    pfi_errand_free(&errand);
    return exists;
}

static pf_slots *make_list(pf_context *memory, pfi_wire_in strings)
{
    size_t count = 0;
    for (size_t i = 0; i < strings.left; i++)
        count += !strings.at[i];
    count /= 3;
    size_t each = sizeof(pf_slot) + sizeof(pf_slot *);
    pf_slots *list = pfi_alloc(memory, 1, sizeof *list + count * each + strings.left);
    if (!list)
        return NULL;
    pf_slot *slots = (pf_slot *)(list + 1);
    const pf_slot **pointers = (const pf_slot **)(slots + count);
    strings.at = memcpy(pointers + count, strings.at, strings.left);
    for (size_t i = 0; i < count; i++) {
        slots[i].name = pfi_wire_string(&strings);
        slots[i].label = pfi_wire_string(&strings);
        const char *fault = pfi_wire_string(&strings);
        slots[i].fault = *fault ? fault : NULL;
        pointers[i] = &slots[i];
    }
    *list = (pf_slots){(int)count, pointers};
    return list;
}

const pf_slots *pf_save_list(pf_game *game)
{
    if (!pfi_game_may_change(game, __func__))
        return NULL;
    pfi_progress *progress = &game->sim->progress;
    pfi_errand errand = {.kind = PFI_ERRAND_LIST};
    pfi_free(&game->heap.memory, progress->list);
    progress->list =
        pfi_errand_run(game, &errand) ? make_list(&game->heap.memory, errand.bytes) : NULL;
    pfi_errand_free(&errand);
    return progress->list;
}

bool pf_options_write(pf_game *game)
{
    char *bindings = pfi_game_may_change(game, __func__)
                         ? pfi_bindings_write(game->sim->input, game->context)
                         : NULL;
    if (!bindings)
        return false;
    bool written = write_file(
        game, NULL, NULL, (pfi_wire_in){.at = (const uint8_t *)bindings, .left = strlen(bindings)});
    pfi_free(game->context, bindings);
    return written;
}

static bool take_options(pf_game *game, const pfi_errand *errand)
{
    pfi_save_file file = {0};
    return parse_file(game, errand, &file) &&
           pfi_bindings_read(game->sim->input, errand->path,
                             (pfi_span){(const char *)file.rest.at, file.rest.left}) &&
           pfi_values_replace(&game->heap.memory, &game->sim->progress.values, true, file.values);
}

bool pf_options_read(pf_game *game)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    game->replay.rebound |= !game->ticking;
    bool forgives = pfi_forgive_begin(game->context);
    pfi_errand errand = {.kind = PFI_ERRAND_READ};
    bool read = pfi_errand_run(game, &errand) && (errand.missing || take_options(game, &errand));
    pfi_errand_free(&errand);
    if (forgives)
        pfi_forgive_end(game->context, "the usual options apply");
    if (read)
        pfi_options_apply(game);
    return read;
}
