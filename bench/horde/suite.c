/* Times a crowd that chases the player, and checks that it does. */
#include "suite.h"
#include "battle.h"
#include "timing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    GATHERING_TICKS = 900, /* in which the crowd closes in, before any is timed */
    TIMED_TICKS = 900,
    TICKS_BETWEEN_LOOKS = 100
};

/* What the crowd is like at one moment, or at the worst of several. */
typedef struct census {
    double enemies, shots;
    double in_view, drawn; /* the second is the part of the first that shows */
    double near_player;
    double in_walls;
    double spacing; /* the median distance from one in view to the nearest other */
    double stacked; /* the part of those in view that are within half a radius of another */
} census;

static double gap_to_nearest(const pf_vec2 *places, int count, int index)
{
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        pf_vec2 apart = {places[i].x - places[index].x, places[i].y - places[index].y};
        double squared = apart.x * apart.x + apart.y * apart.y;
        least = i != index && squared < least ? squared : least;
    }
    return sqrt(least);
}

/* It trusts the engine for nothing but positions and pixels. */
static census take_census(const pf_game *game, const pf_frame *frame)
{
    static pf_vec2 places[ENEMIES];
    static double gaps[ENEMIES];
    int count = 0;
    for (pf_entity one = pf_entity_first(game, "enemy"); one.id && count < ENEMIES;
         one = pf_entity_next(game, one, "enemy"))
        places[count++] = pf_entity_position(game, one);
    pf_vec2 player = ((const battle *)pf_game_const_data(game))->target;
    pf_rect view = pf_camera_rect(game, 0);
    census found = {.enemies = count, .shots = pf_entity_count(game, "shot")};
    int in_view = 0;
    for (int i = 0; i < count; i++) {
        found.in_walls += arena_wall_at(places[i]);
        found.near_player += hypot(places[i].x - player.x, places[i].y - player.y) < 64;
        int x = (int)floor(places[i].x) - view.x;
        int y = (int)floor(places[i].y) - view.y;
        if (x < 0 || y < 0 || x >= frame->width || y >= frame->height)
            continue;
        found.drawn += arena_enemy_color(frame->pixels[y * frame->pitch + x]);
        gaps[in_view] = gap_to_nearest(places, count, i);
        found.stacked += gaps[in_view++] < ENEMY_RADIUS / 2.0;
    }
    found.in_view = in_view;
    found.drawn /= fmax(in_view, 1);
    found.stacked /= fmax(in_view, 1);
    found.spacing = in_view ? percentile(gaps, in_view, 0.5) : 0;
    return found;
}

static census worse(census a, census b)
{
    return (census){.enemies = fmin(a.enemies, b.enemies),
                    .shots = fmin(a.shots, b.shots),
                    .in_view = fmin(a.in_view, b.in_view),
                    .drawn = fmin(a.drawn, b.drawn),
                    .near_player = fmin(a.near_player, b.near_player),
                    .in_walls = fmax(a.in_walls, b.in_walls),
                    .spacing = fmin(a.spacing, b.spacing),
                    .stacked = fmax(a.stacked, b.stacked)};
}

typedef struct run {
    double tick_ms[TIMED_TICKS], draw_ms[TIMED_TICKS], frame_ms[TIMED_TICKS];
    census worst;
    battle before, after;
} run;

static bool save_picture(const pf_frame *frame, const char *path)
{
    const pf_image *image = pf_frame_to_image(frame);
    bool saved = pf_image_save_png(image, path);
    pf_image_release(image);
    return saved;
}

static bool play(pf_game *game, run *played, const char *picture)
{
    const pf_frame *frame = NULL;
    for (int i = 0; i < GATHERING_TICKS; i++)
        if (!pf_game_tick(game) || !pf_game_render(game, 1))
            return false;
    played->before = *(const battle *)pf_game_const_data(game);
    for (int i = 0; i < TIMED_TICKS; i++) {
        double start = thread_microseconds();
        bool ticked = pf_game_tick(game);
        double between = thread_microseconds();
        frame = pf_game_render(game, 1);
        double end = thread_microseconds();
        if (!ticked || !frame)
            return false;
        played->tick_ms[i] = (between - start) / 1000;
        played->draw_ms[i] = (end - between) / 1000;
        played->frame_ms[i] = (end - start) / 1000;
        if (i % TICKS_BETWEEN_LOOKS == 0) {
            census now = take_census(game, frame);
            played->worst = i ? worse(played->worst, now) : now;
        }
    }
    played->after = *(const battle *)pf_game_const_data(game);
    return pf_context_error(pf_game_context(game)) == PF_OK &&
           (!picture || save_picture(frame, picture));
}

/* Whether the scene was what it claims to be. */
static bool vouch(const run *played, const options *asked, figures *results)
{
    const census *worst = &played->worst;
    double hits = (double)(played->after.hits - played->before.hits) / TIMED_TICKS;
    double deaths = (double)(played->after.deaths - played->before.deaths);
    double detours = (double)(played->after.detours - played->before.detours);
    /* Those that went in a tick are replaced at the start of the next. */
    const struct {
        const char *name;
        double value, low, high;
    } claims[] = {{".enemies", worst->enemies, 0.99 * ENEMIES, ENEMIES},
                  {".shots", worst->shots, 0.9 * SHOTS, SHOTS},
                  {".in_view", worst->in_view, 800, ENEMIES},
                  {".drawn", worst->drawn, 0.8, 1},
                  {".near_player", worst->near_player, 30, ENEMIES},
                  {".detours", detours, 100, INFINITY},
                  {".in_walls", worst->in_walls, 0, 0},
                  {".spacing", worst->spacing, ENEMY_RADIUS * 4.0 / 3, INFINITY},
                  {".stacked", worst->stacked, 0, 0.02},
                  {".hits_a_tick", hits, 50, INFINITY},
                  {".deaths", deaths, 100, INFINITY}};
    bool sound = true;
    for (int i = 0; i < COUNT(claims); i++) {
        figures_add(results, "horde", claims[i].name, claims[i].value);
        if (!asked->json)
            printf("%-16s%10.2f\n", claims[i].name + 1, claims[i].value);
        if (claims[i].value >= claims[i].low && claims[i].value <= claims[i].high)
            continue;
        fprintf(stderr, "playfield-bench: horde%s is %g, and should be from %g to %g\n",
                claims[i].name, claims[i].value, claims[i].low, claims[i].high);
        sound = false;
    }
    return sound;
}

int horde_suite(const options *asked, figures *results)
{
    static run played;
    pf_game *game = battle_create();
    bool finished = game && play(game, &played, asked->picture);
    pf_game_destroy(game);
    if (!finished)
        return EXIT_FAILURE;
    const struct {
        const char *name;
        double value;
    } times[] = {{".frame_ms", percentile(played.frame_ms, TIMED_TICKS, 0.5)},
                 {".frame_p99_ms", percentile(played.frame_ms, TIMED_TICKS, 0.99)},
                 {".tick_ms", percentile(played.tick_ms, TIMED_TICKS, 0.5)},
                 {".draw_ms", percentile(played.draw_ms, TIMED_TICKS, 0.5)}};
    for (int i = 0; i < COUNT(times); i++) {
        figures_add(results, "horde", times[i].name, times[i].value);
        if (!asked->json)
            printf("%-16s%10.2f\n", times[i].name + 1, times[i].value);
    }
    return vouch(&played, asked, results) ? EXIT_SUCCESS : EXIT_FAILURE;
}
