/* The public calls on sounds, music and buses. */
#include "content/sound/sound.h"
#include "game/game.h"

enum {
    MOST_SECONDS = 3600,
    MOST_LASTING = 4096,
    USUAL_LIMIT = 4
};

typedef struct call {
    pf_game *game;
    const char *name;
} call;

/* False for NaN too. */
static bool within(call by, double value, double low, double high, const char *noun)
{
    return (value >= low && value <= high) ||
           pfi_fail(by.game->context, PF_ERROR_ARGUMENT, "%s: the %s is not from %g to %g", by.name,
                    noun, low, high);
}

static bool may_take(call by, double seconds)
{
    return pfi_game_may_change(by.game, by.name) &&
           within(by, seconds, 0, MOST_SECONDS, "time in seconds");
}

static bool accept_volume(call by, pfi_volume volume)
{
    return may_take(by, volume.seconds) && within(by, volume.level, 0, PF_MAX_VOLUME, "volume");
}

static bool accept_pan(call by, double pan)
{
    return within(by, pan, -1, 1, "pan");
}

static bool accept_pitch(call by, double pitch)
{
    return within(by, pitch, PF_MIN_PITCH, PF_MAX_PITCH, "pitch");
}

static bool accept_position(call by, pf_vec2 position)
{
    return within(by, position.x, -PF_MAX_COORDINATE, PF_MAX_COORDINATE, "position") &&
           within(by, position.y, -PF_MAX_COORDINATE, PF_MAX_COORDINATE, "position");
}

static bool accept_voice(call by, const pfi_voice *voice)
{
    return accept_volume(by, (pfi_volume){voice->volume.level, voice->fade}) &&
           accept_pan(by, voice->pan) && accept_pitch(by, voice->pitch) &&
           within(by, voice->vary, 0, 0.5, "`vary`") &&
           within(by, voice->bus, 0, PF_MAX_BUSES - 1, "bus") &&
           within(by, voice->limit, 1, PFI_TRACKS, "limit") &&
           within(by, voice->reach, 0, PF_MAX_COORDINATE, "reach") &&
           accept_position(by, voice->position);
}

static void *hold_sound(pf_context *memory, const pf_sound *sound)
{
    return pfi_heap_hold(memory, pfi_sound_retain(sound), pfi_sound_let_go);
}

static pf_voice add_lasting(call by, pfi_voice voice)
{
    pfi_voices *voices = &by.game->sim->voices;
    pf_context *memory = &by.game->heap.memory;
    if (voices->lasting.count >= MOST_LASTING) {
        pfi_game_report_once(by.game, "%s: there are %d loops already; is one started every tick?",
                             by.name, MOST_LASTING);
        return (pf_voice){0};
    }
    if (!PFI_RESERVE(memory, voices->lasting, voices->lasting.count + 1) ||
        !(voice.hold = hold_sound(memory, voice.sound)))
        return (pf_voice){0};
    voice.id = ++voices->births;
    voice.stamp = pfi_heap_stamp(memory);
    voices->lasting.items[voices->lasting.count++] = voice;
    return (pf_voice){voice.id, by.game->sim->cast.salt};
}

static pfi_voice *find_lasting(const pf_game *game, pf_voice handle)
{
    const pfi_voices *voices = &game->sim->voices;
    for (size_t i = 0; i < voices->lasting.count; i++)
        if (voices->lasting.items[i].id == handle.id)
            return &voices->lasting.items[i];
    return NULL;
}

/* Whether there is one may depend on what is playing, so callers must not let it show. */
static pfi_voice *find(pf_game *game, pf_voice handle)
{
    pfi_voice *voice = find_lasting(game, handle);
    return voice ? voice : pfi_mixer_find(game, handle);
}

static void stop(pf_game *game, pf_voice handle, double seconds)
{
    pfi_voices *voices = &game->sim->voices;
    pfi_voice *voice = find(game, handle);
    if (!voice)
        return;
    pfi_mixer_stop(game, voice, seconds);
    if (!voice->stamp)
        return;
    pfi_free(&game->heap.memory, voice->hold);
    const pfi_voice *last = &voices->lasting.items[--voices->lasting.count];
    memmove(voice, voice + 1, (size_t)(last - voice) * sizeof *voice);
}

pf_voice pf_sound_play_sized(pf_game *game, const char *path, const pf_sound_desc *desc,
                             size_t desc_size)
{
    call by = {game, "pf_sound_play"};
    pf_sound_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pf_vec2 position = {given.position.x, given.position.y};
    pfi_voice voice = {.volume.level = pfi_opt_number(given.volume, 1),
                       .pan = given.pan,
                       .pitch = given.pitch != 0 ? given.pitch : 1,
                       .vary = given.vary,
                       .fade = given.fade,
                       .bus = given.bus,
                       .limit = given.limit ? given.limit : USUAL_LIMIT,
                       .placed = given.entity.id || given.position.set || position.x != 0 ||
                                 position.y != 0,
                       .entity = given.entity,
                       .position = position,
                       .reach = given.reach};
    const pfi_entity *entity = NULL;
    if (!accept_voice(by, &voice) ||
        (given.entity.id && !(entity = pfi_game_entity(game, given.entity, by.name))) ||
        !(voice.sound = pf_game_sound(game, path)))
        return (pf_voice){0};
    voice.owner = entity ? ((const pfi_state *)entity->stage)->id : pfi_game_owner(game);
    if (given.loop) {
        voice.loop_start = voice.sound->loop_start;
        voice.loop_end = voice.sound->loop_end;
        return add_lasting(by, voice);
    }
    voice.id = ++game->sim->voices.births;
    pfi_mixer_cue(game, &voice);
    return (pf_voice){voice.id, game->sim->cast.salt};
}

static bool accept_handle(call by, pf_voice voice)
{
    if (!pfi_game_may_change(by.game, by.name))
        return false;
    bool is_ours = !voice.id || voice.check == by.game->sim->cast.salt;
    if (!is_ours)
        pfi_game_complain_of(by.game, "voice", voice.id, by.name);
    return is_ours;
}

bool pf_voice_stop(pf_game *game, pf_voice voice, double seconds)
{
    call by = {game, __func__};
    if (!accept_handle(by, voice) || !may_take(by, seconds))
        return false;
    stop(game, voice, seconds);
    return true;
}

bool pf_voice_set_volume(pf_game *game, pf_voice voice, double volume, double seconds)
{
    call by = {game, __func__};
    if (!accept_handle(by, voice) || !accept_volume(by, (pfi_volume){volume, seconds}))
        return false;
    pfi_voice *found = find(game, voice);
    if (found)
        found->volume = (pfi_volume){volume, seconds};
    return true;
}

bool pf_voice_set_pan(pf_game *game, pf_voice voice, double pan)
{
    call by = {game, __func__};
    if (!accept_handle(by, voice) || !accept_pan(by, pan))
        return false;
    pfi_voice *found = find(game, voice);
    if (found)
        found->pan = pan;
    return true;
}

bool pf_voice_set_pitch(pf_game *game, pf_voice voice, double pitch)
{
    call by = {game, __func__};
    if (!accept_handle(by, voice) || !accept_pitch(by, pitch))
        return false;
    pfi_voice *found = find(game, voice);
    if (found)
        found->pitch = pitch;
    return true;
}

bool pf_voice_set_position(pf_game *game, pf_voice voice, pf_vec2 position)
{
    call by = {game, __func__};
    if (!accept_handle(by, voice) || !accept_position(by, position))
        return false;
    pfi_voice *found = find(game, voice);
    if (found) {
        found->position = position;
        found->placed = true;
    }
    return true;
}

static bool choose_loop(call by, const pf_music_desc *given, const char *path, pfi_voice *voice)
{
    const pf_sound *sound = voice->sound;
    double start = pfi_opt_number(given->loop_start, sound->loop_start);
    double end = given->loop_end != 0 ? given->loop_end : sound->loop_end;
    if (!(start >= 0 && start < end && start < sound->seconds))
        return pfi_fail(by.game->context, PF_ERROR_ARGUMENT,
                        "%s: %s lasts %g seconds, and cannot loop from %g to %g", by.name, path,
                        sound->seconds, start, end);
    voice->loop_start = start;
    voice->loop_end = end;
    return true;
}

pf_voice pf_music_play_sized(pf_game *game, const char *path, const pf_music_desc *desc,
                             size_t desc_size)
{
    call by = {game, "pf_music_play"};
    pf_music_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pfi_voice voice = {.volume.level = pfi_opt_number(given.volume, 1),
                       .pitch = 1,
                       .fade = given.fade,
                       .bus = PF_BUS_MUSIC,
                       .limit = PFI_TRACKS};
    if (!accept_voice(by, &voice))
        return (pf_voice){0};
    pfi_voices *voices = &game->sim->voices;
    uint64_t key = path && !given.once ? pfi_hash_string(0, path) : 0;
    pfi_voice *playing = find_lasting(game, voices->music);
    if (playing && key && key == voices->music_key) {
        playing->volume = (pfi_volume){voice.volume.level, given.fade};
        return voices->music;
    }
    if (!(voice.sound = pf_game_sound(game, path)) ||
        (!given.once && !choose_loop(by, &given, path, &voice)))
        return (pf_voice){0};
    pf_voice music = add_lasting(by, voice);
    if (music.id) {
        stop(game, voices->music, given.fade);
        voices->music = music;
        voices->music_key = key;
        pfi_assets_release(game, PFI_OWNER_MUSIC);
        pfi_assets_sound(game, path, PFI_OWNER_MUSIC); /* so that its file stays watched */
    }
    return music;
}

bool pf_music_stop(pf_game *game, double seconds)
{
    if (!may_take((call){game, __func__}, seconds))
        return false;
    stop(game, game->sim->voices.music, seconds);
    pfi_assets_release(game, PFI_OWNER_MUSIC);
    return true;
}

static bool accept_bus(call by, int bus)
{
    return within(by, bus, PF_BUS_MASTER, PF_MAX_BUSES - 1, "bus");
}

bool pf_bus_set_volume(pf_game *game, int bus, double volume, double seconds)
{
    call by = {game, __func__};
    if (!accept_volume(by, (pfi_volume){volume, seconds}) || !accept_bus(by, bus))
        return false;
    pfi_voices *voices = &game->sim->voices;
    if (!voices->buses) {
        voices->buses = pfi_alloc(&game->heap.memory, PFI_BUS_COUNT, sizeof *voices->buses);
        if (!voices->buses)
            return false;
        for (int i = 0; i < PFI_BUS_COUNT; i++)
            voices->buses[i].level = 1;
    }
    voices->buses[bus - PF_BUS_MASTER] = (pfi_volume){volume, seconds};
    return true;
}

double pf_bus_volume(const pf_game *game, int bus)
{
    return game && accept_bus((call){(pf_game *)game, __func__}, bus)
               ? pfi_bus_volume(&game->sim->voices, bus).level
               : 0;
}

void pfi_voices_end_tick(pf_game *game)
{
    pfi_voices *voices = &game->sim->voices;
    size_t kept = 0;
    for (size_t i = 0; i < voices->lasting.count; i++) {
        const pfi_voice *voice = &voices->lasting.items[i];
        if (pfi_voice_level(game, voice) >= 0)
            voices->lasting.items[kept++] = *voice;
        else
            pfi_free(&game->heap.memory, voice->hold);
    }
    voices->lasting.count = kept;
}

void pfi_voices_replace(pf_game *game, const void *old, const void *fresh)
{
    pfi_voices *voices = &game->sim->voices;
    pf_context *memory = &game->heap.memory;
    const pf_sound *was = old, *now = fresh;
    for (size_t i = 0; i < voices->lasting.count; i++) {
        pfi_voice *voice = &voices->lasting.items[i];
        void *hold = voice->sound == was ? hold_sound(memory, now) : NULL;
        if (!hold)
            continue;
        if (voice->loop_start == was->loop_start)
            voice->loop_start = now->loop_start;
        if (voice->loop_end == was->loop_end)
            voice->loop_end = now->loop_end;
        pfi_free(memory, voice->hold);
        voice->hold = hold;
        voice->sound = now;
        voice->stamp = pfi_heap_stamp(memory);
    }
}

uint64_t pfi_voices_hash(const pfi_voices *voices, uint64_t hash)
{
    for (int i = 0; voices->buses && i < PFI_BUS_COUNT; i++)
        hash = pfi_hash_double(hash, voices->buses[i].level);
    return hash;
}
