/* What a replay holds besides input: the maps that were used, and the values that were read. */
#include "base/files.h"
#include "content/sectors.h"
#include "game/game.h"
#include "input/event_text.h"

#include <string.h>

static bool was_loaded(const pfi_replay *replay, uint64_t hash)
{
    for (size_t i = 0; i < replay->maps.count; i++)
        if (replay->maps.items[i] == hash)
            return true;
    return false;
}

static bool check_map(const pf_game *game, const char *path, uint64_t hash)
{
    const pfi_replay *replay = &game->replay;
    pfi_replay_cursor cursor = replay->file.start;
    pfi_span expected = {0};
    for (pfi_replay_line line; pfi_replay_next(&replay->file, &cursor, replay->ticks, &line);) {
        if (line.kind != PFI_LINE_MAP || was_loaded(replay, line.number))
            continue;
        if (line.number == hash)
            return true;
        expected = expected.start ? expected : line.name;
    }
    const char *start = "the replay was made for other content";
    if (!expected.start)
        return pfi_fail(game->context, PF_ERROR_FORMAT, "%s: %s: it does not have the map %s here",
                        replay->file.path, start, path);
    if (pfi_replay_word_is(expected, pfi_path_name(path)))
        return pfi_fail(game->context, PF_ERROR_FORMAT, "%s: %s: the map %s has changed",
                        replay->file.path, start, path);
    return pfi_fail(game->context, PF_ERROR_FORMAT, "%s: %s: it has the map %.*s, not %s",
                    replay->file.path, start, PFI_QUOTE(expected), path);
}

bool pfi_replay_admit_map(pf_game *game, const char *path, const pf_map *map)
{
    pfi_replay *replay = &game->replay;
    if (!replay->playing && !replay->recorder.context)
        return true;
    uint64_t hash = pfi_map_hash(map);
    if (was_loaded(replay, hash))
        return true;
    if (replay->playing && !check_map(game, path, hash)) {
        game->sim->ended = game->sim->failed = true;
        return false;
    }
    pfi_record_tick(&replay->recorder, replay->ticks);
    pfi_record_map(&replay->recorder, pfi_path_name(path), hash);
    pfi_recorder_flush(&replay->recorder, false);
    return PFI_PUSH(game->context, replay->maps, hash);
}

bool pfi_replay_had_all_maps(const pf_game *game)
{
    const pfi_replay *replay = &game->replay;
    pfi_replay_cursor cursor = replay->file.start;
    for (pfi_replay_line line; pfi_replay_next(&replay->file, &cursor, INT64_MAX, &line);)
        if (line.kind == PFI_LINE_MAP && !was_loaded(replay, line.number))
            return pfi_fail(game->context, PF_ERROR_FORMAT,
                            "%s: the replay was made for other content: this game did not load the "
                            "map %.*s",
                            replay->file.path, PFI_QUOTE(line.name));
    return true;
}

/* One that the replay does not have in this tick counts as not there. */
static bool play_value(pf_game *game, const char *name, pfi_value *value)
{
    pfi_replay *replay = &game->replay;
    pfi_replay_cursor cursor = replay->values;
    for (pfi_replay_line line; pfi_replay_next(&replay->file, &cursor, replay->ticks, &line);) {
        if (line.kind < PFI_LINE_VALUE || line.kind > PFI_LINE_NONE ||
            cursor.tick != replay->ticks || !pfi_replay_word_is(line.name, name))
            continue;
        replay->values = cursor;
        if (line.kind == PFI_LINE_NONE)
            return true;
        value->size = pfi_unescape(line.bytes, NULL, 0);
        value->bytes = pfi_alloc(game->context, value->size + 1, 1);
        if (value->bytes)
            pfi_unescape(line.bytes, value->bytes, value->size);
        return value->bytes;
    }
    return true;
}

static bool read_once(pf_game *game, pfi_value_reader *read, const void *source, pfi_value *value)
{
    pfi_replay *replay = &game->replay;
    if (!replay->rehearsing && replay->next_rehearsed < replay->rehearsed.count) {
        *value = replay->rehearsed.items[replay->next_rehearsed++];
        return true;
    }
    if (!read(game->context, source, value))
        return false;
    if (!replay->rehearsing)
        return true;
    pfi_value copy = {value->bytes ? pfi_alloc(game->context, value->size + 1, 1) : NULL,
                      value->size};
    if (copy.bytes)
        memcpy(copy.bytes, value->bytes, value->size);
    if (!copy.bytes == !value->bytes && PFI_PUSH(game->context, replay->rehearsed, copy))
        return true;
    pfi_free(game->context, copy.bytes);
    return false;
}

void pfi_replay_forget_rehearsal(pf_game *game)
{
    pfi_replay *replay = &game->replay;
    while (replay->next_rehearsed < replay->rehearsed.count)
        pfi_free(game->context, replay->rehearsed.items[replay->next_rehearsed++].bytes);
    replay->next_rehearsed = replay->rehearsed.count = 0;
}

bool pfi_replay_read_value(pf_game *game, const char *name, pfi_value_reader *read,
                           const void *source, pfi_value *value)
{
    pfi_replay *replay = &game->replay;
    *value = (pfi_value){0};
    bool good =
        replay->playing ? play_value(game, name, value) : read_once(game, read, source, value);
    if (!replay->rehearsing) {
        pfi_record_tick(&replay->recorder, replay->ticks);
        pfi_record_value(&replay->recorder, name, value->bytes, value->size);
        pfi_recorder_flush(&replay->recorder, false);
    }
    return good;
}
