/* A speaker on OpenAL, with a source for each track. */
#include "base/audio.h"
#include "base/memory.h"
#include "platform/audio/device.h"

typedef struct source {
    ALuint name;
    ALuint buffers[PFI_TRACK_PIECES]; /* a ring */
    int first, waiting;
    /* From before it was fed. If it has run dry since, playing would repeat what it has played. */
    ALint state;
} source;

struct pfi_speaker {
    pf_context *context;
    ALCdevice *device;
    ALCcontext *al;
    source sources[PFI_TRACKS];
};

/* Each game has a speaker of its own, and OpenAL has one current context. */
static source *source_of(pfi_speaker *speaker, int track)
{
    if (alcGetCurrentContext() != speaker->al)
        alcMakeContextCurrent(speaker->al);
    return &speaker->sources[track];
}

static bool make_sources(pfi_speaker *speaker)
{
    for (int i = 0; i < PFI_TRACKS; i++) {
        source *it = source_of(speaker, i);
        alGenSources(1, &it->name);
        alGenBuffers(PFI_TRACK_PIECES, it->buffers);
        alSourcef(it->name, AL_ROLLOFF_FACTOR, 0);
    }
    /* A source's gain stops at 1, and the listener's does not. */
    alListenerf(AL_GAIN, PFI_LOUDEST_TRACK);
    return alGetError() == AL_NO_ERROR;
}

pfi_speaker *pfi_speaker_open(pf_context *context, int loopback_rate)
{
    pfi_speaker *speaker = pfi_alloc(context, 1, sizeof *speaker);
    if (!speaker)
        return NULL;
    speaker->context = context;
    speaker->device = pfi_al_open(loopback_rate);
    if (speaker->device)
        speaker->al = pfi_al_create_context(speaker->device, loopback_rate);
    if (speaker->al && make_sources(speaker))
        return speaker;
    pfi_speaker_close(speaker);
    return NULL;
}

void pfi_speaker_close(pfi_speaker *speaker)
{
    if (speaker->al) {
        for (int i = 0; i < PFI_TRACKS; i++) {
            const source *it = source_of(speaker, i);
            alDeleteSources(1, &it->name);
            alDeleteBuffers(PFI_TRACK_PIECES, it->buffers);
        }
        alcMakeContextCurrent(NULL);
        alcDestroyContext(speaker->al);
    }
    if (speaker->device)
        alcCloseDevice(speaker->device);
    pfi_free(speaker->context, speaker);
}

void pfi_speaker_render(pfi_speaker *speaker, float *samples, int frames)
{
    pfi_al_render(speaker->device, samples, frames);
}

int pfi_track_waiting(pfi_speaker *speaker, int track)
{
    source *it = source_of(speaker, track);
    ALint played = 0;
    ALuint buffers[PFI_TRACK_PIECES];
    alGetSourcei(it->name, AL_SOURCE_STATE, &it->state);
    alGetSourcei(it->name, AL_BUFFERS_PROCESSED, &played);
    if (played)
        alSourceUnqueueBuffers(it->name, played, buffers);
    it->first = (it->first + played) % PFI_TRACK_PIECES;
    it->waiting -= played;
    return it->waiting;
}

void pfi_track_feed(pfi_speaker *speaker, int track, const int16_t *samples, int frames,
                    int channels, int rate)
{
    source *it = source_of(speaker, track);
    ALuint buffer = it->buffers[(it->first + it->waiting++) % PFI_TRACK_PIECES];
    alBufferData(buffer, channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples,
                 frames * channels * (int)sizeof *samples, rate);
    alSourceQueueBuffers(it->name, 1, &buffer);
}

void pfi_track_play(pfi_speaker *speaker, int track, pfi_track_settings settings)
{
    const source *it = source_of(speaker, track);
    pfi_al_pan(it->name, settings.pan);
    alSourcef(it->name, AL_GAIN, (float)(settings.gain / PFI_LOUDEST_TRACK));
    alSourcef(it->name, AL_PITCH, (float)settings.pitch);
    if (settings.paused && it->state == AL_PLAYING)
        alSourcePause(it->name);
    else if (!settings.paused && it->state != AL_PLAYING && it->waiting)
        alSourcePlay(it->name);
}

void pfi_track_clear(pfi_speaker *speaker, int track)
{
    source *it = source_of(speaker, track);
    alSourceRewind(it->name);
    alSourcei(it->name, AL_BUFFER, 0);
    it->waiting = 0;
}
