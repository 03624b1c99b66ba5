#include "game/game.h"

#include <playfield/snapshot.h>

bool pfi_replay_is_live(const pf_game *game)
{
    return !game->replay.playing && !game->replay.rehearsing;
}

static bool start_playing(pf_game *game, const char *path)
{
    pfi_replay *replay = &game->replay;
    const pfi_replay_file *file = &replay->file;
    if (!pfi_replay_file_load(&replay->file, game->context, path))
        return false;
    if (file->tick_rate != game->settings.tick_rate)
        return pfi_fail(game->context, PF_ERROR_FORMAT,
                        "%s: the replay has %d ticks a second, and this game has %d", path,
                        file->tick_rate, game->settings.tick_rate);
    if (file->title.length && !pfi_replay_word_is(file->title, game->settings.title))
        pfi_log(game->context, PF_LOG_WARNING, "%s: the replay was made by \"%.*s\", not \"%s\"",
                path, PFI_QUOTE(file->title), game->settings.title);
    game->settings.seed = file->seed;
    replay->input = replay->values = file->start;
    replay->playing = true;
    return true;
}

static bool start_recording(pf_game *game, const char *path)
{
    pfi_recorder *recorder = &game->replay.recorder;
    pfi_recorder_open(recorder, game->context, path);
    pfi_record_title(recorder, game->settings.title);
    pfi_record_number(recorder, PFI_LINE_SEED, game->settings.seed);
    pfi_record_number(recorder, PFI_LINE_RATE, (uint64_t)game->settings.tick_rate);
    pfi_recorder_flush(recorder, true);
    return !recorder->failed;
}

/* Ends the game, and says so if the replay did not go as it should. */
static void finish_playing(pf_game *game)
{
    const pfi_replay_file *file = &game->replay.file;
    if (file->cut_short)
        pfi_report(game->context, PF_ERROR_FORMAT,
                   "%s: the replay is cut short at tick %lld: its game crashed, or the file is "
                   "incomplete",
                   file->path, (long long)file->ticks);
    game->sim->failed |= file->cut_short || !pfi_replay_had_all_maps(game);
    game->sim->ended = true;
}

bool pfi_replay_open(pf_game *game)
{
    const pf_game_desc *settings = &game->settings;
    if ((settings->replay && !start_playing(game, settings->replay)) ||
        (settings->record && !start_recording(game, settings->record)))
        return false;
    game->sim->ended |= game->replay.playing && !game->replay.file.ticks;
    return true;
}

static void record_check(pf_game *game)
{
    pfi_replay *replay = &game->replay;
    if (!replay->recorder.context || !replay->ticks)
        return;
    pfi_record_tick(&replay->recorder, replay->ticks);
    pfi_record_number(&replay->recorder, PFI_LINE_CHECK, pf_game_hash(game));
    pfi_recorder_flush(&replay->recorder, true);
}

bool pfi_replay_close(pf_game *game)
{
    pfi_replay *replay = &game->replay;
    if (replay->playing && !replay->file.ticks)
        finish_playing(game);
    if (replay->ticks % game->settings.tick_rate && !replay->rebound)
        record_check(game);
    return pfi_recorder_close(&replay->recorder, replay->ticks);
}

void pfi_replay_free(pf_game *game)
{
    pfi_replay_file_free(&game->replay.file);
    pfi_free(game->context, game->replay.maps.items);
    pfi_free(game->context, game->replay.rehearsed.items);
}

void pfi_replay_abandon(pf_game *game, const char *cause)
{
    pfi_replay *replay = &game->replay;
    if (replay->recorder.context)
        pfi_log(game->context, PF_LOG_WARNING, "%s: the recording ends at tick %lld, because %s",
                replay->recorder.path, (long long)replay->ticks, cause);
    pfi_recorder_close(&replay->recorder, replay->ticks);
    if (replay->playing) {
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: the replay cannot go on, because %s",
                   replay->file.path, cause);
        game->sim->ended = game->sim->failed = true;
    }
}

static void record_bindings(pf_game *game)
{
    const pfi_input *input = game->sim->input;
    for (int i = 0; i < (int)input->actions.count; i++) {
        const pfi_action *action = &input->actions.items[i];
        pfi_record_inputs(&game->replay.recorder, PFI_LINE_BIND, i, &action->usual);
        if (action->chosen)
            pfi_record_inputs(&game->replay.recorder, PFI_LINE_CHOOSE, i, &action->inputs);
    }
}

static bool play_binding(pf_game *game, const pfi_replay_line *line)
{
    pfi_input *input = game->sim->input;
    pfi_action *action = pfi_action_make(input, game->replay.file.path, (int)line->number);
    game->replay.rebound = true;
    if (action && line->kind == PFI_LINE_CHOOSE)
        return pfi_action_choose(input, action, &line->inputs);
    return action && pfi_action_choose(input, action, NULL) &&
           pfi_action_bind(input, action, &line->inputs);
}

static void play_input(pf_game *game)
{
    pfi_replay *replay = &game->replay;
    pfi_replay_cursor cursor = replay->input;
    game->events.count = 0;
    bool played = true;
    for (pfi_replay_line line; pfi_replay_next(&replay->file, &cursor, replay->ticks, &line);) {
        if (line.kind == PFI_LINE_EVENT)
            played &= PFI_PUSH(game->context, game->events, line.event);
        else if (line.kind == PFI_LINE_BIND || line.kind == PFI_LINE_CHOOSE)
            played &= play_binding(game, &line);
    }
    if (!played)
        game->sim->ended = game->sim->failed = true;
}

void pfi_replay_before_tick(pf_game *game)
{
    pfi_replay *replay = &game->replay;
    replay->ticks++;
    if (replay->playing)
        play_input(game);
    if (replay->rebound || game->events.count)
        pfi_record_tick(&replay->recorder, replay->ticks);
    if (replay->rebound)
        record_bindings(game);
    replay->rebound = false;
    for (size_t i = 0; replay->recorder.context && i < game->events.count; i++)
        pfi_record_event(&replay->recorder, &game->events.items[i]);
    /* Before the tick, so that the input that crashes a game is in its replay. */
    pfi_recorder_flush(&replay->recorder, false);
}

void pfi_replay_rewind(pf_game *game, int ticks)
{
    pfi_replay *replay = &game->replay;
    pfi_record_tick(&replay->recorder, replay->ticks);
    pfi_record_number(&replay->recorder, PFI_LINE_REWIND, (uint64_t)ticks);
    pfi_history_rewind(game, ticks);
}

static void stray(pf_game *game)
{
    pfi_replay *replay = &game->replay;
    if (!replay->strayed)
        pfi_log(game->context, PF_LOG_WARNING,
                "%s: by tick %lld the game differs from the recorded one: it has been changed, or "
                "depends on more than its input (--verify finds that)",
                replay->file.path, (long long)replay->ticks);
    replay->strayed = true;
}

void pfi_replay_after_tick(pf_game *game)
{
    pfi_replay *replay = &game->replay;
    if (replay->ticks % game->settings.tick_rate == 0)
        record_check(game);
    if (!replay->playing || game->sim->failed)
        return;
    for (pfi_replay_line line;
         pfi_replay_next(&replay->file, &replay->input, replay->ticks, &line);) {
        if (line.kind == PFI_LINE_REWIND)
            pfi_replay_rewind(game, (int)line.number);
        else if (line.kind == PFI_LINE_CHECK && !replay->strayed &&
                 line.number != pf_game_hash(game))
            stray(game);
    }
    if (replay->ticks >= replay->file.ticks)
        finish_playing(game);
    else if (game->sim->ended)
        stray(game);
}
