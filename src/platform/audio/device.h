/* Where one OpenAL differs from another. soft.c has these for OpenAL Soft, and web_audio.c for
 * Emscripten's. */
#ifndef PFI_PLATFORM_AUDIO_DEVICE_H
#define PFI_PLATFORM_AUDIO_DEVICE_H

#include <AL/al.h>
#include <AL/alc.h>

/* Each gives NULL if it fails. The rate is that of pfi_speaker_open. */
ALCdevice *pfi_al_open(int loopback_rate);
ALCcontext *pfi_al_create_context(ALCdevice *device, int loopback_rate);
void pfi_al_render(ALCdevice *device, float *samples, int frames);

/* From -1 to 1. The far channel of a stereo source comes across, and the near one stays. */
void pfi_al_pan(ALuint source, double pan);

#endif
