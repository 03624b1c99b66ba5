#include "game/game.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/system/arguments.h"
#include "base/system/calls.h"
#include "game/tools.h"
#include <playfield/display.h>

#include <stdio.h>
#include <string.h>

#define SECONDS_WITHOUT_DISPLAY 2

static bool set_assets(pf_game *game, const char *path)
{
    /* With a slash at its end, it stands for a file in that folder. */
    size_t length = path ? strlen(path) : 0;
    char *folder = pfi_arena_alloc(&game->arena, length + 2, 1);
    if (!folder)
        return false;
    if (length)
        snprintf(folder, length + 2, "%s/", path);
    game->settings.assets = folder;
    return true;
}

/* A shipped game must find its pack whatever folder it is started in. */
static bool find_beside_program(pf_game *game, const char *path, char found[PFI_PATH_ROOM])
{
    size_t length = path ? pfi_pack_prefix(path, 0) : 0;
    if (!length || strcspn(path, "/\\") < length || !pfi_system_program(found))
        return false;
    size_t start = (size_t)(pfi_path_name(found) - found);
    if (start + strlen(path) >= PFI_PATH_ROOM)
        return false;
    snprintf(found + start, length + 1, "%s", path);
    bool exists = pfi_file_exists(game->context, found);
    snprintf(found + start, PFI_PATH_ROOM - start, "%s", path);
    return exists;
}

bool pfi_launch_set_assets(pf_game *game, const char *path)
{
    char beside[PFI_PATH_ROOM];
    return set_assets(game, find_beside_program(game, path, beside) ? beside : path);
}

static bool take_flags(pf_game *game)
{
    pf_game_desc *settings = &game->settings;
    pfi_flags *flags = &game->launch.flags;
    char **arguments = settings->argv;
    if (!pfi_arguments_as_utf8(&game->arena, settings->argc, &arguments) ||
        !pfi_flags_parse(game->context, settings->argc, arguments, flags) ||
        !pfi_arena_keep_string(&game->arena, &flags->program) ||
        !pfi_arena_keep_string(&game->arena, &flags->screenshot) ||
        !pfi_arena_keep_string(&game->arena, &flags->state) ||
        (flags->assets && !set_assets(game, flags->assets)))
        return false;
    settings->headless |= flags->headless;
    settings->verify |= flags->verify;
    settings->seed = flags->seed.given ? flags->seed.value : settings->seed;
    settings->record = flags->record ? flags->record : settings->record;
    settings->replay = flags->replay ? flags->replay : settings->replay;
    settings->saves = flags->saves ? flags->saves : settings->saves;
    if (flags->seed.given && settings->replay)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "--seed cannot be given with a replay, which has its own");
    if (settings->record && settings->replay && !strcmp(settings->record, settings->replay))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "%s: a replay cannot be recorded over while it plays", settings->record);
    return pfi_arena_keep_string(&game->arena, &settings->record) &&
           pfi_arena_keep_string(&game->arena, &settings->replay) &&
           pfi_arena_keep_string(&game->arena, &settings->saves);
}

void pfi_launch_begin(pf_game *game)
{
    pfi_launch *launch = &game->launch;
    bool good = take_flags(game);
    if (good && launch->flags.help)
        pfi_flags_print_help(&launch->flags);
    else
        good = good && pfi_replay_open(game);
    launch->cancelled = !good || launch->flags.help;
    game->sim->random = game->settings.seed;
    game->sim->cast.watches_files = PFI_HAVE_TOOLS && !game->settings.no_reloading &&
                                    !game->settings.headless && !game->replay.playing;
    game->sim->ended |= launch->cancelled;
    game->sim->failed = !good;
    pfi_launch_after_tick(game);
}

bool pfi_launch_without_display(pf_game *game, const char *cause)
{
    pfi_flags *flags = &game->launch.flags;
    pfi_log(game->context, PF_LOG_INFO, "%s; running headless", cause);
    game->launch.no_display = game->settings.headless = true;
    if (!flags->ticks.given && !game->replay.playing) {
        int64_t last = game->replay.ticks + pfi_game_ticks_in(game, SECONDS_WITHOUT_DISPLAY);
        flags->ticks = (pfi_count_flag){(uint64_t)last, true};
    }
    if (flags->screenshot)
        return true;
    size_t size = strlen(flags->program) + sizeof ".png";
    char *path = pfi_arena_alloc(&game->arena, size, 1);
    if (path)
        snprintf(path, size, "%s.png", flags->program);
    flags->screenshot = path;
    return path;
}

void pfi_launch_after_tick(pf_game *game)
{
    pfi_count_flag limit = game->launch.flags.ticks;
    game->sim->ended |= limit.given && (uint64_t)game->replay.ticks >= limit.value;
}

static bool save_screenshot(pf_game *game, const char *path)
{
    const pf_image *image = pf_frame_to_image(pf_game_render(game, 1));
    bool saved = pf_image_save_png(image, path);
    pf_image_release(image);
    if (saved && game->launch.no_display)
        pfi_log(game->context, PF_LOG_INFO, "saved the picture after %lld ticks as %s",
                (long long)game->replay.ticks, path);
    return saved;
}

static bool print_frame_hash(pf_game *game)
{
    const pf_frame *frame = pf_game_render(game, 1);
    if (!frame)
        return false;
    uint64_t hash = pfi_pair_key(frame->width, frame->height);
    for (ptrdiff_t y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            hash = pfi_hash_add(hash, frame->pixels[y * frame->pitch + x]);
    return printf("frame %016llx\n", (unsigned long long)hash) > 0 && !fflush(stdout);
}

static bool in_expected_state(const pf_game *game)
{
    const char *expected = game->launch.flags.state;
    return !expected || game->launch.cancelled || !strcmp(pf_state_name(game), expected) ||
           pfi_fail(game->context, PF_ERROR_ARGUMENT,
                    "--expect-state: the game stopped in the state \"%s\", and not in \"%s\"",
                    pf_state_name(game), expected);
}

bool pfi_launch_finish(pf_game *game)
{
    const char *screenshot = game->launch.cancelled ? NULL : game->launch.flags.screenshot;
    bool recorded = pfi_replay_close(game);
    bool hashed =
        game->launch.cancelled || !game->launch.flags.frame_hash || print_frame_hash(game);
    return (!screenshot || save_screenshot(game, screenshot)) && recorded && hashed &&
           in_expected_state(game);
}
