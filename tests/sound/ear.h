/* Sound files for a test, and measurements of what a game plays into the loopback device. */
#ifndef TESTS_SOUND_EAR_H
#define TESTS_SOUND_EAR_H

#include "game/play.h"
#include "support/scratch.h"

enum {
    RATE = 48000,
    TICK_FRAMES = RATE / 60
};

typedef struct wav {
    int tag, channels, rate, bits, block_size; /* default: 16-bit mono PCM at RATE */
    pf_bytes extra;                            /* the end of the "fmt " chunk */
    pf_bytes before_data;                      /* whole chunks */
    pf_bytes data;
} wav;

void write_wav(const char *path, wav file);
/* Sines at an eighth of full scale. It is mono if `right_hertz` is 0. */
void write_tone(const char *path, double seconds, double hertz, double right_hertz);

/* A headless game that can be heard. */
pf_game *ear_begin(void **state, pf_game_desc desc);
/* Runs ticks, and records what is played during each, in place of the last recording. */
void hear(pf_game *game, int ticks);
/* Records that long, with no tick. */
void hear_paused(pf_game *game, int ticks);

typedef enum side {
    LEFT,
    RIGHT
} side;

/* How strong a frequency is in the recording, where 1 is a tone's file. */
double level_on(side ear, double hertz);
/* Of both sides' power, where 1 is a mono tone in the middle. */
double level(double hertz);
/* The largest sample. */
double peak(void);
/* The largest step by which the left side leaves a sine of that frequency: a click. */
double roughness(double hertz);

#define assert_within(value, wanted, margin)                                                       \
    assert_within_at(value, wanted, margin, __FILE__, __LINE__)
#define assert_near(value, wanted) assert_within(value, wanted, 0.02)
void assert_within_at(double value, double wanted, double margin, const char *file, int line);

#endif
