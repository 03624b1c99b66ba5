#include "temperament.h"

static void add_features(temperament *mood, uint64_t *seed, int count)
{
    for (int i = 0; i < count; i++) {
        int added = random_int(seed, BASICS + 1, FEATURE_COUNT - 1);
        mood->rates[added] = random_int(seed, 30, 90);
    }
}

temperament temperament_draw(uint64_t *seed)
{
    temperament mood = {.rates[BASICS] = 100, .steps = 50, .idle_rate = 25, .solid_rate = 30};
    mood.most_changes = random_int(seed, 1, 3);
    mood.layers = random_int(seed, 1, 4);
    mood.sprites = random_int(seed, 0, 20);
    int kind = random_int(seed, 0, 99);
    if (kind < 25) {
        mood.name = "plain";
        add_features(&mood, seed, random_int(seed, 0, 2));
    } else if (kind < 57) {
        mood.name = "varied";
        add_features(&mood, seed, random_int(seed, 3, 9));
    } else if (kind < 60) {
        mood.name = "blanketing";
        add_features(&mood, seed, random_int(seed, 0, 5));
        mood.layers = 2;
        mood.sprites = random_int(seed, 350, 500);
        mood.swarming = mood.large_views = true;
        mood.steps = 20;
    } else if (kind < 72) {
        mood.name = "parallax";
        add_features(&mood, seed, random_int(seed, 0, 3));
        mood.rates[PARALLAX] = mood.rates[REPEAT] = 75;
        mood.layers++;
        mood.solid_rate = 85;
    } else if (kind < 78) {
        mood.name = "swarming";
        add_features(&mood, seed, random_int(seed, 0, 7));
        mood.rates[SOFT_ART] = random_int(seed, 0, 1) * 50;
        mood.sprites = random_int(seed, 250, 500);
        mood.swarming = true;
        mood.steps = 20;
    } else if (kind < 86) {
        mood.name = "crowded";
        add_features(&mood, seed, random_int(seed, 0, 7));
        mood.layers = random_int(seed, 1, 2);
        mood.sprites = random_int(seed, 150, 500);
        mood.steps = 100;
    } else {
        mood.name = "wild";
        for (int i = BASICS + 1; i < FEATURE_COUNT; i++)
            mood.rates[i] = random_int(seed, 15, 55);
        mood.most_changes = random_int(seed, 2, 10);
        mood.idle_rate = 5;
    }
    return mood;
}
