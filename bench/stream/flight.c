#include "stream/flight.h"

#include "memory.h"
#include "timing.h"

#include <playfield/playfield.h>

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    TICKS = 4000,
    TICKS_A_SECOND = 250,
    PIXELS_A_TICK = 16
};

typedef struct pilot {
    pf_vec2 position;
    int spawned;
} pilot;

static void creature_spawn(pf_game *game, pf_entity self)
{
    ((pilot *)pf_game_data(game))->spawned++;
    *(double *)pf_entity_data(game, self, "creature") = pf_random_range(game, 0, 360);
    pf_entity_play(game, self, "walk");
}

static void creature_tick(pf_game *game, pf_entity self)
{
    double *heading = pf_entity_data(game, self, "creature");
    *heading += pf_random_range(game, -5, 5);
    pf_vec2 at = pf_entity_position(game, self);
    pf_entity_set_position(game, self, (pf_vec2){at.x + pf_cos(*heading), at.y + pf_sin(*heading)});
}

/* The route weaves from side to side of a widening spiral, which fits in the small world. */
static pf_answer steer(pf_game *game)
{
    pilot *flying = pf_game_data(game);
    double tick = (double)pf_game_ticks(game);
    double heading = 0.24 * tick - 0.00002 * tick * tick + 70 * pf_sin(2.3 * tick);
    flying->position.x += PIXELS_A_TICK * pf_cos(heading);
    flying->position.y += PIXELS_A_TICK * pf_sin(heading);
    pf_camera_move_to(game, 0, flying->position, 0);
    return PF_STAY;
}

/* Gives a game that has shown its first frame, or NULL. */
static pf_game *take_off(const world *where)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.headless = true, .data_size = sizeof(pilot)});
    pf_class_register(game, &(pf_class_desc){.name = "creature",
                                             .data_size = sizeof(double),
                                             .spawn = creature_spawn,
                                             .tick = creature_tick});
    pf_state_register(game, &(pf_state_desc){.name = "flight", .update = steer});
    if (pf_stage_load(game, &(pf_stage_desc){.map = where->path})) {
        double middle = where->side * WORLD_TILE / 2.0;
        ((pilot *)pf_game_data(game))->position = (pf_vec2){middle, middle - 4000};
        if (pf_game_tick(game) && pf_game_render(game, 1))
            return game;
    }
    pf_game_destroy(game);
    return NULL;
}

double time_opening(const world *where)
{
    double start = pf_clock_now();
    pf_game *game = take_off(where);
    double milliseconds = (pf_clock_now() - start) * 1000;
    pf_game_destroy(game);
    return game ? milliseconds : -1;
}

/* So that reading has to go to the disk. */
static void drop_from_file_cache(const char *path)
{
    int file = open(path, O_RDONLY);
    if (file >= 0) {
        fdatasync(file);
        posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED);
        close(file);
    }
}

static double peak_megabytes(void)
{
    FILE *status = required(fopen("/proc/self/status", "r"));
    double kibibytes = 0;
    for (char line[256]; fgets(line, sizeof line, status);)
        if (strncmp(line, "VmHWM:", 6) == 0)
            kibibytes = strtod(line + 6, NULL);
    fclose(status);
    return kibibytes * 1024 / 1e6;
}

/* The background is black, and no tile has any. */
static bool is_all_ground(const pf_frame *frame)
{
    for (int y = 0; frame && y < frame->height; y += WORLD_TILE / 2)
        for (int x = 0; x < frame->width; x += WORLD_TILE / 2)
            if (frame->pixels[y * frame->pitch + x] == PF_RGB(0))
                return false;
    return frame;
}

static bool fly(pf_game *game, double *times, flight *result)
{
    const pf_pack_usage *usage = pf_context_pack_usage(pf_game_context(game));
    double due = pf_clock_now();
    for (int tick = 0; tick < TICKS; tick++) {
        due += 1.0 / TICKS_A_SECOND;
        pf_clock_sleep(due - pf_clock_now());
        uint64_t waits = usage->waits;
        double start = thread_microseconds();
        pf_game_tick(game);
        const pf_frame *frame = pf_game_render(game, 1);
        times[tick] = (thread_microseconds() - start) / 1000;
        result->mean_ms += times[tick] / TICKS;
        result->stalls += usage->waits != waits;
        pf_vec2 camera = pf_camera_center(game, 0);
        const pilot *flying = pf_game_data(game);
        if (!is_all_ground(frame) || camera.x != flying->position.x ||
            camera.y != flying->position.y) {
            fprintf(stderr, "playfield-bench: tick %d left the world, or did not draw it\n", tick);
            return false;
        }
        result->spawned = flying->spawned;
    }
    return pf_context_error(pf_game_context(game)) == PF_OK;
}

bool fly_through(const world *where, flight *result)
{
    static double times[TICKS];
    *result = (flight){0};
    drop_from_file_cache(where->path);
    pf_game *game = take_off(where);
    bool flown = game && fly(game, times, result);
    result->peak_mb = peak_megabytes();
    result->p999_ms = percentile(times, TICKS, 0.999);
    pf_game_destroy(game);
    return flown;
}
