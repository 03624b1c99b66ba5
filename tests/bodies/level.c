#include "level.h"

#include <stdio.h>
#include <string.h>

enum {
    SYMBOLS = sizeof LEVEL_SYMBOLS - 1
};

static const struct outline {
    int count;
    double corners[16];
} outlines[SYMBOLS] = {
    {4, {0, 0, 16, 0, 16, 16, 0, 16}},
    {4, {0, 0, 16, 0, 16, 4, 0, 4}},
    {2, {8, 0, 8, 16}},
    {3, {0, 16, 16, 0, 16, 16}},
    {3, {0, 0, 16, 16, 0, 16}},
    {3, {0, 0, 16, 0, 0, 16}},
    {3, {0, 0, 16, 0, 16, 16}},
    {3, {0, 16, 16, 8, 16, 16}},
    {4, {0, 8, 16, 0, 16, 16, 0, 16}},
    {4, {0, 0, 16, 8, 16, 16, 0, 16}},
    {3, {0, 8, 16, 16, 0, 16}},
    {3, {8, 16, 16, 0, 16, 16}},
    {3, {0, 0, 8, 16, 0, 16}},
    {4, {0, 8, 16, 8, 16, 16, 0, 16}},
    {8, {0, 0, 4, 0, 4, 12, 12, 12, 12, 0, 16, 0, 16, 16, 0, 16}},
    {0, {0}},
};

static int id_of(char symbol)
{
    const char *place = strchr(LEVEL_SYMBOLS, symbol);
    return place ? (int)(place - LEVEL_SYMBOLS) : -1;
}

int level_outline(char symbol, const double **corners)
{
    if (id_of(symbol) < 0)
        return 0;
    *corners = outlines[id_of(symbol)].corners;
    return outlines[id_of(symbol)].count;
}

static void write_tileset(pf_context *context)
{
    static const pf_color blank[16 * 16 * SYMBOLS];
    write_picture(context, "shapes.png", 16 * SYMBOLS, 16, blank);
    FILE *file = fopen("shapes.tsx", "w");
    fputs("<tileset name='shapes' tilewidth='16' tileheight='16'><image source='shapes.png'/>",
          file);
    for (int id = 0; outlines[id].count; id++) {
        fprintf(file, "<tile id='%d'>", id);
        if (LEVEL_SYMBOLS[id] == '-')
            fputs("<properties><property name='one_way' type='bool' value='true'/></properties>",
                  file);
        fprintf(file, "<objectgroup><object><%s points='",
                outlines[id].count == 2 ? "polyline" : "polygon");
        for (int i = 0; i < outlines[id].count; i++)
            fprintf(file, "%s%g,%g", i ? " " : "", outlines[id].corners[2 * i],
                    outlines[id].corners[2 * i + 1]);
        fputs("'/></object></objectgroup></tile>", file);
    }
    fputs("</tileset>", file);
    fclose(file);
}

void level_write(void **state, const char *rows)
{
    write_tileset(((watched *)*state)->context);
    size_t width = strcspn(rows, "|");
    FILE *file = fopen("level.tmx", "w");
    for (int i = 0; i < 2; i++)
        fprintf(file,
                i ? "<layer name='ground' width='%zu' height='%zu'><data encoding='csv'>"
                  : "<map orientation='orthogonal' width='%zu' height='%zu' tilewidth='16' "
                    "tileheight='16'><tileset firstgid='1' source='shapes.tsx'/>",
                width, strlen(rows) / (width + 1));
    for (const char *cell = rows; *cell; cell++)
        if (*cell != '|')
            fprintf(file, "%s%d", cell == rows ? "" : ",", id_of(*cell) + 1);
    fputs("</data></layer></map>", file);
    fclose(file);
}

static void trace_enter(pf_game *game, pf_entity self, pf_entity other)
{
    trace("%s>%s", pf_entity_name(game, self), pf_entity_name(game, other));
}

static void trace_leave(pf_game *game, pf_entity self, pf_entity other)
{
    trace("%s<%s", pf_entity_name(game, self),
          pf_entity_alive(game, other) ? pf_entity_name(game, other) : "gone");
}

static void trace_crush(pf_game *game, pf_entity self)
{
    trace("%s!", pf_entity_name(game, self));
}

pf_game *game_begin(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    assert_true(pf_class_register(game, &(pf_class_desc){.name = "thing"}));
    assert_true(pf_class_register(game, &(pf_class_desc){.name = "watcher",
                                                         .enter = trace_enter,
                                                         .leave = trace_leave,
                                                         .crush = trace_crush}));
    return game;
}

pf_game *level_begin(void **state, const char *rows)
{
    level_write(state, rows);
    pf_game *game = game_begin(state);
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "level.tmx"}));
    return game;
}

pf_entity put_body(pf_game *game, const char *class_name, const char *name, pf_vec2 position,
                   pf_body_desc desc)
{
    pf_entity entity = pf_entity_spawn(
        game, &(pf_entity_desc){
                  .class_name = class_name, .name = name, .position = position, .permanent = true});
    assert_true(pf_body_add(game, entity, &desc));
    return entity;
}

void run(pf_game *game, pf_entity entity, double speed, int ticks)
{
    while (ticks-- > 0) {
        pf_body_set_velocity(game, entity, (pf_vec2){speed, pf_body_velocity(game, entity).y});
        play_ticks(game, 1);
    }
}

double random_between(uint64_t *seed, double low, double high)
{
    return low + (high - low) * (random_bits(seed) / 4294967296.0);
}

pf_vec2 random_vector(uint64_t *seed, double low, double high)
{
    double x = random_between(seed, low, high);
    return (pf_vec2){x, random_between(seed, low, high)};
}
