/* What a speaker needs of Emscripten's OpenAL, which plays through Web Audio. */
#include "base/audio.h"
#include "platform/audio/device.h"

#include <emscripten.h>
#include <math.h>

#define SIDE 1.5707963F /* in radians: where a source is all on one side */

enum {
    SOURCE_SPATIALIZE_SOFT = 0x1214 /* it has the extension, and no header for it */
};

/* It has no loopback device. */
ALCdevice *pfi_al_open(int loopback_rate)
{
    return loopback_rate ? NULL : alcOpenDevice(NULL);
}

ALCcontext *pfi_al_create_context(ALCdevice *device, int loopback_rate)
{
    (void)loopback_rate;
    return alcCreateContext(device, NULL);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it is only here to be linked */
void pfi_al_render(ALCdevice *device, float *samples, int frames)
{
    (void)device, (void)samples, (void)frames;
}

void pfi_al_pan(ALuint source, double pan)
{
    float angle = (float)pan * SIDE;
    alSourcei(source, SOURCE_SPATIALIZE_SOFT, AL_TRUE); /* even if it is stereo */
    alSource3f(source, AL_POSITION, sinf(angle), 0, -cosf(angle));
}

/* clang-format off */
EM_JS(bool, pfi_page_is_heard, (void), { return Module["host"].isHeard(AL.currentCtx.audioCtx); })
/* clang-format on */

bool pfi_speaker_is_heard(const pfi_speaker *speaker)
{
    (void)speaker;
    return pfi_page_is_heard();
}
