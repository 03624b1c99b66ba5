/* What a speaker needs of OpenAL Soft's extensions. */
#include "base/audio.h"
#include "base/numbers.h"
#include "platform/audio/device.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#ifdef __linux__
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>
#endif

/* In radians: where OpenAL Soft has a mono source, or a channel of a stereo one, all on one side.
 */
#define MONO_SIDE 1.0471976F
#define STEREO_SIDE 0.5235988F

/* ALSA prints a dozen lines if there is no sound card, and OpenAL has no way to stop it. */
static ALCdevice *open_quietly(void)
{
#ifdef __linux__
    fflush(stderr);
    int errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    int nowhere = errors < 0 ? -1 : open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ALCdevice *device = alcOpenDevice(NULL);
    if (errors >= 0) {
        dup2(errors, STDERR_FILENO);
        close(errors);
    }
    return device;
#else
    return alcOpenDevice(NULL);
#endif
}

ALCdevice *pfi_al_open(int loopback_rate)
{
    return loopback_rate ? alcLoopbackOpenDeviceSOFT(NULL) : open_quietly();
}

ALCcontext *pfi_al_create_context(ALCdevice *device, int loopback_rate)
{
    /* With headphones OpenAL would otherwise colour the sound, to put it in front of the head. */
    const ALCint plain[] = {ALC_HRTF_SOFT, ALC_FALSE, 0};
    const ALCint loopback[] = {ALC_FREQUENCY,
                               loopback_rate,
                               ALC_FORMAT_CHANNELS_SOFT,
                               ALC_STEREO_SOFT,
                               ALC_FORMAT_TYPE_SOFT,
                               ALC_FLOAT_SOFT,
                               0};
    return alcCreateContext(device, loopback_rate ? loopback : plain);
}

void pfi_al_render(ALCdevice *device, float *samples, int frames)
{
    alcRenderSamplesSOFT(device, samples, frames);
}

void pfi_al_pan(ALuint source, double pan)
{
    float angle = (float)pan * MONO_SIDE;
    /* These go anticlockwise. */
    const ALfloat sides[] = {(float)pfi_clamp(1 - 2 * pan, -1, 1) * STEREO_SIDE,
                             (float)pfi_clamp(-1 - 2 * pan, -1, 1) * STEREO_SIDE};
    alSource3f(source, AL_POSITION, sinf(angle), 0, -cosf(angle));
    alSourcefv(source, AL_STEREO_ANGLES, sides);
}

bool pfi_speaker_is_heard(const pfi_speaker *speaker)
{
    (void)speaker;
    return true;
}
