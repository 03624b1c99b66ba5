#include "content/sound/sound.h"

#include "base/files.h"
#include "base/memory.h"

#include <string.h>

enum {
    LEAST_RATE = 1000,
    MOST_RATE = 384000
};

static bool has_at(const void *bytes, size_t size, size_t at, const char *mark)
{
    return size >= at + strlen(mark) && !memcmp((const char *)bytes + at, mark, strlen(mark));
}

bool pfi_is_sound(const char *path, const void *start, size_t size)
{
    return pfi_path_has_extension(path, "wav ogg") || has_at(start, size, 8, "WAVE") ||
           (has_at(start, size, 0, "OggS") && has_at(start, size, 28, "\1vorbis"));
}

bool pfi_sound_refuse(const pfi_sound_reader *reader, const char *cause)
{
    return pfi_fail(reader->sound->context, PF_ERROR_FORMAT, "%s: %s", reader->path, cause);
}

bool pfi_sound_shape(const pfi_sound_reader *reader, uint64_t channels, uint64_t rate,
                     uint64_t frames)
{
    pfi_sound *sound = reader->sound;
    if (channels < 1 || channels > 2)
        return pfi_fail(sound->context, PF_ERROR_LIMIT,
                        "%s: it has %llu channels, and only mono and stereo can be played",
                        reader->path, (unsigned long long)channels);
    if (rate < LEAST_RATE || rate > MOST_RATE)
        return pfi_fail(sound->context, PF_ERROR_LIMIT,
                        "%s: its rate of %llu samples a second is not from %d to %d", reader->path,
                        (unsigned long long)rate, LEAST_RATE, MOST_RATE);
    int most = sound->context->settings.max_sound_samples;
    if (frames > (uint64_t)most)
        return pfi_fail(sound->context, PF_ERROR_LIMIT,
                        "%s: its %llu samples are past the limit of %d", reader->path,
                        (unsigned long long)frames, most);
    sound->frames = (int)frames;
    sound->record = (pf_sound){
        .channels = (int)channels, .rate = (int)rate, .seconds = (double)frames / (double)rate};
    return frames || pfi_sound_refuse(reader, "it has no samples");
}

bool pfi_sound_make_room(pfi_sound *sound)
{
    size_t frame_size = (size_t)sound->record.channels * sizeof *sound->samples;
    if (pfi_meter_charge(sound->context, (uint64_t)sound->frames * frame_size))
        sound->samples = pfi_alloc(sound->context, (size_t)sound->frames, frame_size);
    return sound->samples;
}

static bool read_any(pfi_sound_reader *reader)
{
    static const struct {
        size_t at;
        const char *mark, *name;
    } others[] = {{0, "ID3", "MP3"},      {0, "\xff\xfb", "MP3"},
                  {0, "\xff\xf3", "MP3"}, {0, "fLaC", "FLAC"},
                  {29, "FLAC", "FLAC"},   {28, "OpusHead", "Opus"},
                  {8, "AIF", "AIFF"},     {4, "ftyp", "MP4"},
                  {0, "MThd", "MIDI"},    {0, "RIFX", "big-endian WAV"}};
    if (has_at(reader->bytes, reader->size, 0, "RIFF") ||
        has_at(reader->bytes, reader->size, 0, "RF64"))
        return has_at(reader->bytes, reader->size, 8, "WAVE")
                   ? pfi_read_wav(reader)
                   : pfi_sound_refuse(reader, "this is a RIFF file, but no WAV");
    for (size_t i = 0; i < PFI_COUNT(others); i++)
        if (has_at(reader->bytes, reader->size, others[i].at, others[i].mark))
            return pfi_fail(reader->sound->context, PF_ERROR_FORMAT,
                            "%s: this is %s; convert it to WAV or Ogg Vorbis", reader->path,
                            others[i].name);
    if (has_at(reader->bytes, reader->size, 0, "OggS"))
        return pfi_read_ogg(reader);
    return pfi_sound_refuse(reader, reader->size ? "this is neither WAV nor Ogg Vorbis"
                                                 : "the file is empty");
}

static void mark_loop(const pfi_sound_reader *reader)
{
    pfi_sound *sound = reader->sound;
    uint64_t frames = (uint64_t)sound->frames;
    uint64_t start = reader->loop_start;
    /* Editors disagree by one on where a loop ends, so one that ends late is not worth a word. */
    uint64_t end = reader->loop_end && reader->loop_end < frames ? reader->loop_end : frames;
    if (start >= end) {
        pfi_log(sound->context, PF_LOG_WARNING, "%s: its loop has no samples, and is left out",
                reader->path);
        start = 0;
        end = frames;
    }
    sound->record.loop_start = (double)start / sound->record.rate;
    sound->record.loop_end = (double)end / sound->record.rate;
}

const pf_sound *pfi_sound_read(pf_context *context, const pf_data *file, const char *path)
{
    pfi_sound *sound = file ? pfi_alloc(context, 1, sizeof *sound) : NULL;
    if (!sound) {
        pf_data_release(file);
        return NULL;
    }
    *sound = (pfi_sound){.context = context, .holders = 1, .file = file};
    pfi_sound_reader reader = {sound, path, file->bytes, .size = file->size};
    if (!read_any(&reader)) {
        pf_sound_release(&sound->record);
        return NULL;
    }
    mark_loop(&reader);
    if (sound->samples) {
        pf_data_release(file);
        sound->file = NULL;
    }
    return &sound->record;
}

const pf_sound *pfi_sound_retain(const pf_sound *sound)
{
    pfi_sound_of(sound)->holders++;
    return sound;
}

void pf_sound_release(const pf_sound *sound)
{
    pfi_sound *inside = pfi_sound_of(sound);
    if (!inside || --inside->holders)
        return;
    pf_data_release(inside->file);
    pfi_free(inside->context, inside->samples);
    pfi_free(inside->context, inside);
}

void pfi_sound_let_go(void *sound)
{
    pf_sound_release(sound);
}
