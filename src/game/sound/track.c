#include "game/sound/track.h"

#include "base/numbers.h"
#include "content/sound/sound.h"

#include <string.h>

enum {
    PIECE_FRAMES = 8192,
    MOST_DECODED_AT_ONCE = 3 /* pieces, so that new music does not cost a frame */
};

double pfi_glide_at(pfi_glide glide, double now)
{
    if (now >= glide.end)
        return glide.to;
    return glide.from + (glide.to - glide.from) * (now - glide.start) / (glide.end - glide.start);
}

void pfi_glide_to(pfi_glide *glide, pfi_volume goal, double now)
{
    if (glide->to != goal.level)
        *glide = (pfi_glide){pfi_glide_at(*glide, now), goal.level, now, now + goal.seconds};
}

static int read_frames(pfi_track *track, int16_t *to, int count)
{
    const pfi_sound *sound = pfi_sound_of(track->voice.sound);
    size_t channels = (size_t)sound->record.channels;
    if (track->decoder)
        count = pfi_vorbis_read(track->decoder, (int)channels, to, count);
    else
        memcpy(to, sound->samples + (size_t)track->next_frame * channels,
               (size_t)count * channels * sizeof *to);
    track->next_frame += count;
    return count;
}

/* The end of a loop and its start lie side by side in one piece, so there is no seam. */
static int fill_piece(pfi_track *track, int16_t *piece)
{
    const pfi_voice *voice = &track->voice;
    const pfi_sound *sound = pfi_sound_of(voice->sound);
    int rate = sound->record.rate;
    bool repeats = voice->loop_end > 0;
    int start = pfi_min(pfi_round(voice->loop_start * rate), sound->frames - 1);
    int end = repeats ? pfi_round(pfi_clamp(voice->loop_end * rate, start + 1, sound->frames))
                      : sound->frames;
    int filled = 0;
    while (filled < PIECE_FRAMES && !track->drained) {
        int count = read_frames(track, piece + (ptrdiff_t)filled * sound->record.channels,
                                pfi_min(PIECE_FRAMES - filled, end - track->next_frame));
        filled += count;
        if (count)
            continue;
        track->drained = !repeats || track->next_frame <= start ||
                         (track->decoder && !pfi_vorbis_seek(track->decoder, start));
        track->next_frame = start;
    }
    return filled;
}

bool pfi_track_stream(pfi_track *track, pfi_speaker *speaker, int number)
{
    const pfi_sound *sound = pfi_sound_of(track->voice.sound);
    if (sound->file && !track->decoder &&
        !pfi_vorbis_open(sound->file->bytes, (int)sound->file->size, &track->decoder))
        return false;
    int waiting = pfi_track_waiting(speaker, number);
    int most = pfi_min(PFI_TRACK_PIECES, sound->file ? waiting + MOST_DECODED_AT_ONCE : INT32_MAX);
    int16_t piece[2 * PIECE_FRAMES];
    for (int frames; waiting < most && (frames = fill_piece(track, piece)) > 0; waiting++)
        pfi_track_feed(speaker, number, piece, frames, sound->record.channels, sound->record.rate);
    return waiting;
}

void pfi_track_free(pfi_track *track)
{
    pfi_vorbis_close(track->decoder);
    pf_sound_release(track->voice.sound);
    *track = (pfi_track){0};
}
