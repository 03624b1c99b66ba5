#include "content/sound/sound.h"
#include "game/game.h"
#include "game/sound/track.h"

#include <playfield/clock.h>

/* In seconds. */
#define SETTLING 0.05       /* the device takes to follow a gain; to cut sooner would click */
#define STEP_OF_FADES 0.016 /* between updates */
#define STEP_OF_STREAMS 0.1
#define RUNNING_BACKWARDS 0.1 /* rewinds that are no further apart are one */

#define QUARTER_TURN 1.5707963267948966
/* A loop takes the place of another only if it is this much louder, so that two do not flutter. */
#define CLEARLY_LOUDER 1.25

struct pfi_mixer {
    /* Only through these is the speaker reached, so a game with no sound links no decoder. */
    void (*update)(pf_game *game);
    void (*close)(pfi_speaker *speaker);
    pfi_speaker *speaker;
    bool deaf; /* there is no device */
    int loopback_rate;
    double now;
    pfi_glide buses[PFI_BUS_COUNT];
    pfi_track tracks[PFI_TRACKS];
    pfi_track cues[PFI_TRACKS]; /* those that are yet to start */
    int cue_count;
    uint64_t starts;
    uint64_t finished;       /* the stamp of the last voice in the heap that played to its end */
    int64_t rewinding_until; /* in ticks that have begun */
};

static void update(pf_game *game);

static pfi_mixer *make_mixer(pf_game *game)
{
    if (game->mixer || !(game->mixer = pfi_alloc(game->context, 1, sizeof *game->mixer)))
        return game->mixer;
    game->mixer->update = update;
    game->mixer->close = pfi_speaker_close;
    for (int i = 0; i < PFI_BUS_COUNT; i++)
        game->mixer->buses[i].to = 1;
    return game->mixer;
}

void pfi_mixer_prepare(pf_game *game)
{
    if (!game->settings.headless)
        make_mixer(game);
}

static void drop_cues(pfi_mixer *mixer)
{
    while (mixer->cue_count)
        pfi_track_free(&mixer->cues[--mixer->cue_count]);
}

void pfi_mixer_destroy(pf_game *game)
{
    pfi_mixer *mixer = game->mixer;
    if (!mixer)
        return;
    drop_cues(mixer);
    for (int i = 0; i < PFI_TRACKS; i++)
        pfi_track_free(&mixer->tracks[i]);
    if (mixer->speaker)
        mixer->close(mixer->speaker);
    pfi_free(game->context, mixer);
}

/* A replay is heard, though it is not live. */
static pfi_mixer *listening(const pf_game *game)
{
    return game->mixer && !game->mixer->deaf && !game->replay.rehearsing ? game->mixer : NULL;
}

static double loudness(const pfi_track *track)
{
    return track->stopped ? -1 : track->voice.volume.level * track->hearing.gain;
}

/* In step, two of one sound would only be one that is too loud. */
static bool in_unison(const pfi_voice *a, const pfi_voice *b)
{
    return a->sound == b->sound && a->pitch == b->pitch && a->pan == b->pan && a->bus == b->bus;
}

void pfi_mixer_cue(pf_game *game, const pfi_voice *voice)
{
    pfi_mixer *mixer = listening(game);
    pfi_track cue = {.voice = *voice};
    if (!mixer || !pfi_voice_hear(game, voice, &cue.hearing))
        return;
    pfi_track *rival = NULL;
    for (int i = 0; !rival && i < mixer->cue_count; i++)
        rival = in_unison(voice, &mixer->cues[i].voice) ? &mixer->cues[i] : NULL;
    if (rival ? loudness(rival) > loudness(&cue) : mixer->cue_count == PFI_TRACKS)
        return;
    pfi_sound_retain(voice->sound);
    if (rival)
        pfi_track_free(rival);
    *(rival ? rival : &mixer->cues[mixer->cue_count++]) = cue;
}

/* By its stamp; or if it has none, by its id. */
static pfi_track *track_of(pfi_mixer *mixer, uint64_t stamp, uint32_t id)
{
    for (int i = 0; mixer && (stamp || id) && i < PFI_TRACKS + mixer->cue_count; i++) {
        pfi_track *track = i < PFI_TRACKS ? &mixer->tracks[i] : &mixer->cues[i - PFI_TRACKS];
        if (track->voice.stamp == stamp && (stamp || track->voice.id == id))
            return track;
    }
    return NULL;
}

pfi_voice *pfi_mixer_find(pf_game *game, pf_voice handle)
{
    pfi_track *track = track_of(listening(game), 0, handle.id);
    return track ? &track->voice : NULL;
}

void pfi_mixer_stop(pf_game *game, const pfi_voice *voice, double seconds)
{
    pfi_track *track = track_of(listening(game), voice->stamp, voice->id);
    if (track) {
        track->stopped = true;
        track->stop_seconds = seconds;
    }
}

void pfi_mixer_went_back(pf_game *game)
{
    pfi_mixer *mixer = game->mixer;
    if (!mixer)
        return;
    /* A game that runs backwards has ticks run again, only to take them back. */
    if (game->replay.ticks < mixer->rewinding_until)
        drop_cues(mixer);
    mixer->rewinding_until = game->replay.ticks + pfi_game_ticks_in(game, RUNNING_BACKWARDS) + 1;
    /* What began since rings on, but its handles will be given to others. */
    for (int i = 0; i < PFI_TRACKS; i++) {
        pfi_voice *both[] = {&mixer->tracks[i].voice, &mixer->cues[i].voice};
        for (size_t j = 0; j < PFI_COUNT(both); j++)
            if (both[j]->id > game->sim->voices.births)
                both[j]->id = 0;
    }
}

static void end_track(pfi_mixer *mixer, pfi_track *track)
{
    pfi_track_clear(mixer->speaker, (int)(track - mixer->tracks));
    pfi_track_free(track);
}

/* Whether the limit of a sound lets another voice in, perhaps by stopping one. */
static bool make_way(pfi_mixer *mixer, const pfi_track *newcomer)
{
    bool lasting = newcomer->voice.stamp;
    for (;;) {
        pfi_track *weakest = NULL;
        int count = 0;
        for (pfi_track *track = mixer->tracks; track < mixer->tracks + PFI_TRACKS; track++) {
            if (track->voice.sound != newcomer->voice.sound || track->stopped ||
                (track->voice.stamp != 0) != lasting || track->hearing.waits)
                continue;
            count++;
            if (!weakest ||
                (lasting ? loudness(track) < loudness(weakest) : track->order < weakest->order))
                weakest = track;
        }
        if (!weakest || count < newcomer->voice.limit)
            return true;
        if (lasting && loudness(newcomer) <= loudness(weakest) * CLEARLY_LOUDER)
            return false;
        weakest->stopped = true;
        weakest->voice.stamp = weakest->voice.id = 0;
    }
}

static double worth(const pf_game *game, const pfi_track *track)
{
    bool music = track->voice.stamp && track->voice.id == game->sim->voices.music.id;
    return music ? INFINITY : track->hearing.waits ? 0 : loudness(track);
}

/* A free one, or else the one that will be missed least. NULL if all are worth more. */
static pfi_track *claim_track(const pf_game *game, const pfi_track *newcomer)
{
    pfi_mixer *mixer = game->mixer;
    pfi_track *least = mixer->tracks;
    for (pfi_track *track = mixer->tracks; track < mixer->tracks + PFI_TRACKS; track++) {
        if (!track->voice.sound)
            return track;
        least = worth(game, track) < worth(game, least) ? track : least;
    }
    if (worth(game, newcomer) <= worth(game, least) * CLEARLY_LOUDER)
        return NULL;
    end_track(mixer, least);
    return least;
}

static void start(const pf_game *game, const pfi_track *cue)
{
    pfi_mixer *mixer = game->mixer;
    pfi_track *track = NULL;
    if (cue->stopped || cue->hearing.gain == 0 || cue->hearing.waits || !make_way(mixer, cue) ||
        !(track = claim_track(game, cue)))
        return;
    *track = *cue;
    pfi_sound_retain(track->voice.sound);
    track->order = ++mixer->starts;
    double chance = (double)(pfi_hash_number(track->order) >> 32) / UINT32_MAX;
    track->detune = 1 + track->voice.vary * (2 * chance - 1);
    track->volume.to = track->voice.volume.level;
    pfi_glide_to(&track->presence, (pfi_volume){1, track->voice.fade}, mixer->now);
}

/* A track plays a voice of the heap for as long as that is there and within earshot. */
static void follow_heap(const pf_game *game)
{
    pfi_mixer *mixer = game->mixer;
    const pfi_voices *voices = &game->sim->voices;
    for (pfi_track *track = mixer->tracks; track < mixer->tracks + PFI_TRACKS; track++) {
        if (!track->voice.stamp)
            continue;
        track->stopped = true;
        for (size_t i = 0; track->stopped && i < voices->lasting.count; i++) {
            const pfi_voice *voice = &voices->lasting.items[i];
            if (voice->stamp != track->voice.stamp)
                continue;
            track->voice = *voice;
            track->stop_seconds = 0;
            track->stopped =
                !pfi_voice_hear(game, voice, &track->hearing) || track->hearing.gain == 0;
        }
    }
    for (size_t i = 0; i < voices->lasting.count; i++) {
        pfi_track cue = {.voice = voices->lasting.items[i]};
        if (pfi_voice_hear(game, &cue.voice, &cue.hearing) && cue.hearing.gain > 0 &&
            cue.voice.stamp != mixer->finished && !track_of(mixer, cue.voice.stamp, 0))
            start(game, &cue);
    }
}

static double bus_gain(const pfi_mixer *mixer, int bus)
{
    return pfi_glide_at(mixer->buses[bus - PF_BUS_MASTER], mixer->now);
}

static void play(const pf_game *game, pfi_track *track)
{
    pfi_mixer *mixer = game->mixer;
    const pfi_voice *voice = &track->voice;
    int number = (int)(track - mixer->tracks);
    double now = mixer->now;
    if (!voice->stamp)
        pfi_voice_hear(game, voice, &track->hearing);
    pfi_glide_to(&track->volume, voice->volume, now);
    pfi_glide_to(&track->presence,
                 (pfi_volume){!track->stopped && !track->hearing.waits, track->stop_seconds}, now);
    bool silent = track->presence.to == 0 && now >= track->presence.end + SETTLING;
    if ((silent && track->stopped) || !pfi_track_stream(track, mixer->speaker, number)) {
        mixer->finished = voice->stamp && !track->stopped ? voice->stamp : mixer->finished;
        end_track(mixer, track);
        return;
    }
    /* By a sine, two that cross keep their power. */
    double gain = sin(pfi_glide_at(track->presence, now) * QUARTER_TURN) * track->hearing.gain *
                  pfi_glide_at(track->volume, now) * bus_gain(mixer, voice->bus) *
                  bus_gain(mixer, PF_BUS_MASTER);
    pfi_track_play(mixer->speaker, number,
                   (pfi_track_settings){gain, pfi_clamp(voice->pan + track->hearing.pan, -1, 1),
                                        voice->pitch * track->detune, silent});
}

static bool open_device(pf_game *game)
{
    pfi_mixer *mixer = game->mixer;
    if (!game->settings.headless && !(mixer->speaker = pfi_speaker_open(game->context, 0)))
        pfi_log(game->context, PF_LOG_INFO, "there is no sound device; running silent");
    mixer->deaf = !mixer->speaker;
    if (mixer->deaf)
        drop_cues(mixer);
    return mixer->speaker;
}

static void update(pf_game *game)
{
    pfi_mixer *mixer = game->mixer;
    if (!mixer->speaker && !open_device(game))
        return;
    if (!mixer->loopback_rate)
        mixer->now = pf_clock_now();
    for (int i = 0; i < PFI_BUS_COUNT; i++)
        pfi_glide_to(&mixer->buses[i], pfi_bus_volume(&game->sim->voices, i + PF_BUS_MASTER),
                     mixer->now);
    follow_heap(game);
    if (!pfi_speaker_is_heard(mixer->speaker))
        drop_cues(mixer); /* or they would all be heard at once, later */
    for (pfi_track *cue = mixer->cues; cue < mixer->cues + mixer->cue_count; cue++) {
        pfi_voice_hear(game, &cue->voice, &cue->hearing);
        start(game, cue);
    }
    drop_cues(mixer);
    for (int i = 0; i < PFI_TRACKS; i++)
        if (mixer->tracks[i].voice.sound)
            play(game, &mixer->tracks[i]);
}

void pfi_mixer_update(pf_game *game)
{
    if (listening(game))
        game->mixer->update(game);
}

double pfi_mixer_patience(const pf_game *game)
{
    const pfi_mixer *mixer = game->mixer;
    double still_from = 0;
    bool playing = false;
    for (int i = 0; mixer && i < PFI_TRACKS; i++) {
        const pfi_track *track = &mixer->tracks[i];
        playing |= track->voice.sound && !track->hearing.waits;
        still_from = fmax(still_from, fmax(track->volume.end, track->presence.end + SETTLING));
    }
    for (int i = 0; playing && i < PFI_BUS_COUNT; i++)
        still_from = fmax(still_from, mixer->buses[i].end);
    return mixer && mixer->speaker && mixer->now < still_from ? STEP_OF_FADES
           : playing                                          ? STEP_OF_STREAMS
                                                              : INFINITY;
}

bool pfi_mixer_loop_back(pf_game *game, int rate)
{
    pfi_mixer *mixer = make_mixer(game);
    if (!mixer || mixer->speaker)
        return false;
    mixer->loopback_rate = rate;
    mixer->speaker = pfi_speaker_open(game->context, rate);
    mixer->deaf = !mixer->speaker;
    return mixer->speaker;
}

void pfi_mixer_render(pf_game *game, float *samples, int frames)
{
    pfi_mixer *mixer = game->mixer;
    pfi_speaker_render(mixer->speaker, samples, frames);
    mixer->now += (double)frames / mixer->loopback_rate;
}
