#include "sound/ear.h"

#include "game/game.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define TURN 6.283185307179586
#define TONE_SCALE 0.125
/* What OpenAL Soft gives each side of a mono sound in the middle. */
#define MIDDLE 0.5957

enum {
    MOST_TICKS = 600
};

static float recording[MOST_TICKS * TICK_FRAMES][2];
static int recorded;

static void put_number(FILE *file, size_t size, size_t number)
{
    for (size_t i = 0; i < size; i++)
        fputc((int)(number >> 8 * i & 255), file);
}

static void put_bytes(FILE *file, pf_bytes bytes)
{
    if (bytes.size)
        fwrite(bytes.data, 1, bytes.size, file);
}

void write_wav(const char *path, wav file)
{
    size_t channels = file.channels ? (size_t)file.channels : 1;
    size_t rate = file.rate ? (size_t)file.rate : RATE;
    size_t bits = file.bits ? (size_t)file.bits : 16;
    size_t block = file.block_size ? (size_t)file.block_size : channels * bits / 8;
    FILE *out = fopen(path, "wb");
    assert_non_null(out);
    fputs("RIFF", out);
    put_number(out, 4, 36 + file.extra.size + file.before_data.size + file.data.size);
    fputs("WAVEfmt ", out);
    put_number(out, 4, 16 + file.extra.size);
    put_number(out, 2, file.tag ? (size_t)file.tag : 1);
    put_number(out, 2, channels);
    put_number(out, 4, rate);
    put_number(out, 4, rate * block);
    put_number(out, 2, block);
    put_number(out, 2, bits);
    put_bytes(out, file.extra);
    put_bytes(out, file.before_data);
    fputs("data", out);
    put_number(out, 4, file.data.size);
    put_bytes(out, file.data);
    assert_int_equal(fclose(out), 0);
}

void write_tone(const char *path, double seconds, double hertz, double right_hertz)
{
    int channels = right_hertz > 0 ? 2 : 1;
    size_t count = (size_t)(seconds * RATE) * (size_t)channels;
    int16_t *samples = calloc(count, sizeof *samples);
    assert_non_null(samples);
    for (size_t i = 0; i < count; i++) {
        size_t frame = i / (size_t)channels;
        double turns = (i % (size_t)channels ? right_hertz : hertz) * (double)frame / RATE;
        samples[i] = (int16_t)lround(sin(turns * TURN) * TONE_SCALE * 32768);
    }
    write_wav(path, (wav){.channels = channels, .data = {samples, count * sizeof *samples}});
    free(samples);
}

pf_game *ear_begin(void **state, pf_game_desc desc)
{
    pf_game *game = play_begin(state, desc);
    assert_true(pfi_mixer_loop_back(game, RATE));
    return game;
}

static void record(pf_game *game, int ticks, bool paused)
{
    assert_in_range(ticks, 1, MOST_TICKS);
    for (recorded = 0; recorded < ticks * TICK_FRAMES; recorded += TICK_FRAMES) {
        assert_true(paused ? pf_game_advance(game, 0) : pf_game_step(game));
        pfi_mixer_render(game, recording[recorded], TICK_FRAMES);
    }
}

void hear(pf_game *game, int ticks)
{
    record(game, ticks, false);
}

void hear_paused(pf_game *game, int ticks)
{
    record(game, ticks, true);
}

double level_on(side ear, double hertz)
{
    double real = 0, imaginary = 0;
    for (int i = 0; i < recorded; i++) {
        real += recording[i][ear] * cos(TURN * hertz * i / RATE);
        imaginary += recording[i][ear] * sin(TURN * hertz * i / RATE);
    }
    return hypot(real, imaginary) * 2 / recorded / TONE_SCALE;
}

double level(double hertz)
{
    return hypot(level_on(LEFT, hertz), level_on(RIGHT, hertz)) / hypot(MIDDLE, MIDDLE);
}

double peak(void)
{
    float most = 0;
    for (int i = 0; i < recorded; i++)
        most = fmaxf(most, fmaxf(fabsf(recording[i][LEFT]), fabsf(recording[i][RIGHT])));
    return most / TONE_SCALE;
}

double roughness(double hertz)
{
    /* Any sine of one frequency follows from its last two samples. */
    double weight = 2 * cos(TURN * hertz / RATE), most = 0;
    for (int i = 2; i < recorded; i++)
        most = fmax(most, fabs(recording[i][LEFT] - weight * recording[i - 1][LEFT] +
                               recording[i - 2][LEFT]));
    return most / TONE_SCALE;
}

void assert_within_at(double value, double wanted, double margin, const char *file, int line)
{
    if (!(fabs(value - wanted) <= margin))
        fail_msg("%s:%d: %g is not within %g of %g", file, line, value, margin, wanted);
}
