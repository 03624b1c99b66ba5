/* The growth suite: what ten times as many things cost, to load and to draw. */
#include "suite.h"

#include "dice.h"
#include "load/map_files.h"
#include "memory.h"
#include "timing.h"

#include <playfield/playfield.h>

#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 64,
    WIDTH = 480,
    HEIGHT = 270,
    ROUNDS = 7,
    FRAMES = 12
};

#define MAP_PATH BUILD_FOLDER "/growth.tmx"

static void put_scattered(FILE *file, int count, const char *attributes)
{
    dice place = {3};
    put_tmx_tileset(file, 0);
    fputs("<objectgroup name=\"things\">\n", file);
    for (int i = 0; i < count; i++) {
        int x = dice_below(&place, SIDE * 16);
        fprintf(file,
                "<object id=\"%d\" name=\"thing %d\" %s x=\"%d\" y=\"%d\" width=\"16\" "
                "height=\"16\"/>\n",
                1 + i, i, attributes, x, dice_below(&place, SIDE * 16));
    }
    fputs("</objectgroup>\n", file);
}

static void put_sprites(FILE *file, int count)
{
    put_scattered(file, count, "gid=\"1\"");
}

static void put_objects(FILE *file, int count)
{
    put_scattered(file, count, "type=\"marker\"");
}

static void put_layers(FILE *file, int count)
{
    put_tmx_tileset(file, 0);
    for (int i = 0; i < count; i++)
        put_tmx_layer(file, i, SIDE, 1);
}

static void put_tilesets(FILE *file, int count)
{
    for (int i = 0; i < count; i++)
        put_tmx_tileset(file, i);
    put_tmx_layer(file, 0, SIDE, count);
}

static void put_properties(FILE *file, int count)
{
    fputs("<properties>\n", file);
    for (int i = count; i > 0; i--)
        fprintf(file, "<property name=\"name %d\" type=\"int\" value=\"%d\"/>\n", i, i);
    fputs("</properties>\n", file);
    put_layers(file, 1);
}

static const struct kind {
    const char *name;
    void (*put)(FILE *file, int count);
    int fewer;
} kinds[] = {{"sprites", put_sprites, 10000},
             {"layers", put_layers, 50},
             {"objects", put_objects, 10000},
             {"tilesets", put_tilesets, 200},
             {"properties", put_properties, 10000}};

typedef struct cost {
    double load, draw, memory;
} cost;

static void *allocate_counted(void *user, void *memory, size_t size)
{
    double *held = user; /* now, and at most */
    held[0] -= (double)malloc_usable_size(memory);
    if (!size) {
        free(memory);
        return NULL;
    }
    memory = resize(memory, size);
    held[0] += (double)malloc_usable_size(memory);
    held[1] = fmax(held[0], held[1]);
    return memory;
}

/* The camera jumps, so that each frame is drawn whole. */
static cost load_and_draw(void)
{
    malloc_trim(0); /* or only the larger map would pay the system for fresh pages */
    double held[2] = {0};
    pf_context *context =
        required(pf_context_create(&(pf_context_desc){.user = held, .allocate = allocate_counted}));
    pf_scene *scene = pf_scene_create(context, NULL);
    pf_view *view = pf_view_create(scene, &(pf_view_desc){.width = WIDTH, .height = HEIGHT});
    double when_empty = held[0];
    double start = thread_microseconds();
    const pf_map *map = pf_map_load(context, MAP_PATH);
    pf_scene_add_map(scene, &(pf_scene_map_desc){.map = map});
    double loaded = thread_microseconds();
    for (int frame = 0; frame < FRAMES; frame++) {
        pf_view_set_camera(view, (pf_vec2){frame % 2 * WIDTH, frame % 3 * HEIGHT});
        pf_view_render(view);
    }
    cost spent = {loaded - start, thread_microseconds() - loaded, held[1] - when_empty};
    if (pf_context_error(context) != PF_OK)
        exit(EXIT_FAILURE);
    pf_scene_destroy(scene);
    pf_map_release(map);
    pf_context_destroy(context);
    return spent;
}

static cost least_cost(const struct kind *kind, int count)
{
    FILE *file = begin_file(MAP_PATH);
    put_tmx_head(file, SIDE);
    kind->put(file, count);
    fputs("</map>\n", file);
    end_file(file);
    cost least = load_and_draw();
    for (int round = 1; round < ROUNDS; round++) {
        cost spent = load_and_draw();
        least = (cost){fmin(least.load, spent.load), fmin(least.draw, spent.draw), spent.memory};
    }
    remove(MAP_PATH);
    return least;
}

int growth_suite(const options *asked, figures *results)
{
    write_sheet();
    for (const struct kind *kind = kinds; kind < kinds + COUNT(kinds); kind++) {
        if (asked->scene && strcmp(asked->scene, kind->name) != 0)
            continue;
        cost few = least_cost(kind, kind->fewer);
        cost many = least_cost(kind, 10 * kind->fewer);
        char group[64];
        snprintf(group, sizeof group, "growth.%s", kind->name);
        figures_add(results, group, ".load", many.load / few.load);
        figures_add(results, group, ".draw", many.draw / few.draw);
        figures_add(results, group, ".memory", many.memory / few.memory);
    }
    if (!asked->json)
        figures_print_table(results);
    return EXIT_SUCCESS;
}
