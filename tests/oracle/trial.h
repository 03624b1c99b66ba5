/* One run of one seed: a random scene and random changes, made both in the model and through the
 * public API, with every frame checked against the reference. */
#ifndef ORACLE_TRIAL_H
#define ORACLE_TRIAL_H

#include "mirror.h"
#include "model.h"
#include "temperament.h"

enum {
    NOTES_KEPT = 14,
    NOTE_SIZE = 160
};

/* The reference's frames for one seed, kept so that further runs of that seed need not draw them.
 */
typedef struct film {
    pf_pixel **frames;
    size_t count;
} film;

typedef struct trial_view {
    pf_view *given;
    model_view model;
    mirror mirror;
    pf_vec2 velocity; /* of its camera, for each step */
    int render_rate;  /* the percentage of steps in which it is rendered */
    bool shows_damage;
} trial_view;

/* Short cuts of the renderer that few scenes lead to. */
typedef enum short_cut {
    CULLED_IN_WHOLE_FRAME,
    CULLED_IN_PART_OF_FRAME,
    CULLED_AS_THRONG,
    VEILED,
    SHIELDED,
    COMPOSED_IN_STRIPS,
    SLID_WHILE_BENT,
    PAGES_MADE_SMALLER,
    SHORT_CUT_COUNT
} short_cut;

typedef struct trial {
    int seed, step;
    uint64_t random;
    temperament mood;
    watched watch;
    pf_scene *scene;
    model model;
    trial_view views[MAX_VIEWS];
    int view_count;
    pf_vec2 home; /* the part of the world where things happen */
    size_t frames_checked;
    int frames_taking[SHORT_CUT_COUNT];
    char notes[NOTES_KEPT][NOTE_SIZE]; /* the latest changes */
    int note_count;
    char fault[512];
} trial;

/* Makes an empty scene that draws with those kernels, or with the default ones if NULL. */
trial *trial_begin(int seed, const char *simd);
/* Returns false at the first fault. */
bool trial_run(trial *t, film *expected);
/* Prints the fault and what led to it. */
void trial_report(const trial *t);
void trial_end(trial *t);

void film_clear(film *frames);

#endif
