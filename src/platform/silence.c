/* A build without sound. No speaker or decoder is ever opened, so most are only here to be linked.
 */
#include "base/audio.h"

#include <string.h>

pfi_speaker *pfi_speaker_open(pf_context *context, int loopback_rate)
{
    (void)context, (void)loopback_rate;
    return NULL;
}

void pfi_speaker_close(pfi_speaker *speaker)
{
    (void)speaker;
}

bool pfi_speaker_is_heard(const pfi_speaker *speaker)
{
    (void)speaker;
    return false;
}

void pfi_speaker_render(pfi_speaker *speaker, float *samples, int frames)
{
    (void)speaker;
    memset(samples, 0, (size_t)frames * 2 * sizeof *samples);
}

int pfi_track_waiting(pfi_speaker *speaker, int track)
{
    (void)speaker, (void)track;
    return 0;
}

void pfi_track_feed(pfi_speaker *speaker, int track, const int16_t *samples, int frames,
                    int channels, int rate)
{
    (void)speaker, (void)track, (void)samples, (void)frames, (void)channels, (void)rate;
}

void pfi_track_play(pfi_speaker *speaker, int track, pfi_track_settings settings)
{
    (void)speaker, (void)track, (void)settings;
}

void pfi_track_clear(pfi_speaker *speaker, int track)
{
    (void)speaker, (void)track;
}

bool pfi_vorbis_open(const void *bytes, int size, pfi_vorbis **decoder)
{
    (void)bytes, (void)size;
    *decoder = NULL;
    return true;
}

void pfi_vorbis_close(pfi_vorbis *decoder)
{
    (void)decoder;
}

int pfi_vorbis_read(pfi_vorbis *decoder, int channels, int16_t *samples, int frames)
{
    (void)decoder;
    memset(samples, 0, (size_t)frames * (size_t)channels * sizeof *samples);
    return 0;
}

bool pfi_vorbis_seek(pfi_vorbis *decoder, int frame)
{
    (void)decoder, (void)frame;
    return false;
}
