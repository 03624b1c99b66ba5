/* Effects on layers: a lake, a desert in the heat, and a race. Space goes to the next. In the race,
 * the arrow keys change lanes. */
#include <playfield/playfield.h>

#include <math.h>

enum {
    NEXT,
    LEFT,
    RIGHT
};

enum {
    WIDTH = 320,
    HEIGHT = 180,
    WATERLINE = 120,
    HORIZON = 56,
    ARRIVAL_TICKS = 30,
    KARTS = 4,
    TREE_TILE = 4
};

typedef struct sight {
    int ticks;
    pf_entity player;
} sight;

typedef struct kart {
    double angle, speed; /* in degrees round the circuit, and in degrees a tick */
    double lane;         /* pixels to the right of the middle of the road */
} kart;

/* Between ticks too, so that effects move evenly on any display. */
static double age_of(const pf_game *game)
{
    const sight *now = pf_state_const_data(game);
    return now->ticks - 1 + pf_game_draw_fraction(game);
}

/* 1 as a state begins, and soon 0. */
static double arriving(const pf_game *game)
{
    return fmin(fmax(1 - age_of(game) / ARRIVAL_TICKS, 0), 1);
}

static pf_answer pass_time(pf_game *game, const char *next)
{
    sight *now = pf_state_data(game);
    now->ticks++;
    return pf_action_pressed(game, NEXT) ? pf_state_switch(game, next, NULL) : PF_STAY;
}

static bool load_landscape(pf_game *game, const char *map)
{
    return pf_stage_load(game, &(pf_stage_desc){.map = map}) &&
           pf_camera_set_bounds(game, 0, (pf_rect){0, 0, 1000000, HEIGHT}) &&
           pf_camera_move_to(game, 0, (pf_vec2){WIDTH / 2.0, HEIGHT / 2.0}, 0);
}

static void pan(pf_game *game)
{
    pf_camera_move_to(game, 0, (pf_vec2){pf_camera_center(game, 0).x + 0.25, HEIGHT / 2.0}, 0);
}

static bool lake_init(pf_game *game)
{
    return load_landscape(game, "effects/lake.tmx");
}

static pf_answer lake_update(pf_game *game)
{
    pan(game);
    return pass_time(game, "desert");
}

/* Nothing is painted below the waterline. Each row there looks as far above it, and sways. */
static void lake_effects(const pf_game *game)
{
    pf_row_desc rows[HEIGHT - WATERLINE];
    for (int y = 0; y < HEIGHT - WATERLINE; y++) {
        double wave = pf_sin(9000.0 / (y + 6) + 4 * age_of(game));
        rows[y] = (pf_row_desc){.scroll = {wave * (0.6 + y / 14.0), -2.5 * y - 2 + wave * y / 30},
                                .tint = PF_SET(PF_RGB(0xf0e4f0)),
                                .flash = PF_RGBA(24, 40, 96, 30 + y)};
    }
    pf_effect_desc water = {.rows = rows,
                            .row_count = HEIGHT - WATERLINE,
                            .first_row = WATERLINE,
                            .mosaic = (int)(16 * arriving(game))};
    pf_stage_set_effect(game, "dusk", &water);
    pf_stage_set_effect(game, "peaks", &water);
    pf_stage_set_effect(game, "shore", &water);
}

static bool desert_init(pf_game *game)
{
    return load_landscape(game, "effects/desert.tmx");
}

static pf_answer desert_update(pf_game *game)
{
    pan(game);
    return pass_time(game, "race");
}

/* The air shimmers most at the horizon, and a window opens on it like a curtain. */
static void desert_effects(const pf_game *game)
{
    pf_row_desc rows[HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
        double heat = fmax(1 - fabs(y - 112.0) / 70, 0.3);
        rows[y] = (pf_row_desc){.scroll = {2.2 * heat * pf_sin(40 * y + 9 * age_of(game)), 0},
                                .flash = PF_RGBA(255, 236, 190, 90 * (heat - 0.3))};
    }
    double columns[12];
    for (int x = 0; x < 12; x++)
        columns[x] = 0.7 * pf_sin(30 * x + 6 * age_of(game));
    int shut = (int)(WIDTH / 2.0 * arriving(game));
    pf_effect_desc haze = {
        .rows = rows, .row_count = HEIGHT, .window = {shut, 0, WIDTH - 2 * shut, HEIGHT}};
    pf_stage_set_effect(game, "noon", &haze);
    pf_stage_set_effect(game, "dunes", &haze);
    haze.columns = columns;
    haze.column_count = 12;
    haze.column_width = 4;
    pf_stage_set_effect(game, "mesas", &haze);
}

static pf_vec2 on_road(double angle)
{
    pf_vec2 from_middle = pf_vec2_polar(angle, 340 + 60 * pf_sin(3 * angle));
    return (pf_vec2){512 + from_middle.x, 512 + from_middle.y};
}

static double heading_at(double angle)
{
    pf_vec2 ahead = pf_vec2_direction(on_road(angle - 2), on_road(angle + 2));
    return pf_atan2(ahead.y, ahead.x);
}

static pf_vec2 beside_road(double angle, double lane)
{
    pf_vec2 aside = pf_vec2_polar(heading_at(angle) + 90, lane);
    return (pf_vec2){on_road(angle).x + aside.x, on_road(angle).y + aside.y};
}

static void kart_tick(pf_game *game, pf_entity self)
{
    kart *driven = pf_entity_data(game, self, "kart");
    driven->angle += driven->speed;
    pf_entity_set_position(game, self, beside_road(driven->angle, driven->lane));
}

static pf_entity add_standing(pf_game *game, pf_entity_desc desc, int tile, double size)
{
    const pf_tileset *sheet = pf_game_sheet(
        game, &(pf_sheet_desc){.path = "effects/racers.png", .tile_width = 48, .tile_height = 64});
    desc.layer = "standing";
    pf_entity made = pf_entity_spawn(game, &desc);
    pf_entity_set_tile(game, made, (pf_tile){sheet, tile, 0});
    pf_entity_set_origin(game, made, (pf_vec2){24, 61});
    pf_entity_set_scale(game, made, (pf_vec2){size, size});
    return made;
}

static bool race_init(pf_game *game)
{
    if (!pf_stage_load(game, &(pf_stage_desc){.map = "effects/circuit.tmx"}))
        return false;
    for (int i = 0; i < 60; i++)
        add_standing(game,
                     (pf_entity_desc){.class_name = "tree",
                                      .position = beside_road(6 * i, i % 2 ? 80 + i % 7 * 6 : -85)},
                     TREE_TILE, 0.8);
    sight *now = pf_state_data(game);
    for (int i = KARTS - 1; i >= 0; i--) {
        kart start = {.angle = 7 * i, .speed = 0.36 - 0.012 * i, .lane = i ? i % 2 * 44 - 22 : 0};
        now->player =
            add_standing(game,
                         (pf_entity_desc){.class_name = "kart",
                                          .position = beside_road(start.angle, start.lane),
                                          .args = PF_BYTES(start)},
                         i, 1.0 / 3);
    }
    return true;
}

static pf_answer race_update(pf_game *game)
{
    const sight *now = pf_state_data(game);
    kart *player = pf_entity_data(game, now->player, "kart");
    player->lane = fmin(fmax(player->lane + pf_action_axis(game, LEFT, RIGHT), -34), 34);
    return pass_time(game, "lake");
}

/* The eye follows the player's kart, and the skyline turns with it. */
static void race_effects(const pf_game *game)
{
    const sight *now = pf_state_const_data(game);
    const kart *player = pf_entity_const_data(game, now->player, "kart");
    double angle = heading_at(player->angle - player->speed * (1 - pf_game_draw_fraction(game)));
    pf_vec2 kart_at = pf_entity_drawn_position(game, now->player);
    pf_vec2 behind = pf_vec2_polar(angle, -60);
    pf_floor_desc ground = {.eye = {kart_at.x + behind.x, kart_at.y + behind.y},
                            .angle = angle,
                            .height = 34 + 150 * arriving(game) * arriving(game),
                            .horizon = {WIDTH / 2.0, HORIZON},
                            .focal_length = 180,
                            .range = 800,
                            .fog = PF_RGBA(184, 220, 208, 230)};
    pf_effect_desc lying = {.floor = &ground};
    pf_stage_set_effect(game, "grass", &lying);
    pf_stage_set_effect(game, "track", &lying);
    pf_stage_set_effect(game, "standing", &lying);
    pf_stage_set_effect(game, "skyline",
                        &(pf_effect_desc){.matrix = {.xx = 1, .yy = 1, .x0 = 4 * angle}});
}

static void draw_title(const pf_game *game, pf_canvas *screen)
{
    pf_text_set_style(screen, &(pf_text_style_desc){.shadow = PF_RGBA(0, 0, 0, 128)});
    pf_draw_text(screen, (pf_vec2){6, 2}, 0xffffffff, "%s - space for the next",
                 pf_state_name(game));
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Effects",
                                                   .width = WIDTH,
                                                   .height = HEIGHT,
                                                   .assets = ASSETS,
                                                   .argc = argc,
                                                   .argv = argv});
    pf_action_bind(game, NEXT, "key:space pad:south");
    pf_action_bind(game, LEFT, "key:left pad:left pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right pad:right pad:left_stick_right");
    pf_class_register(game, &(pf_class_desc){.name = "tree"});
    pf_class_register(
        game, &(pf_class_desc){.name = "kart", .data_size = sizeof(kart), .tick = kart_tick});
    pf_state_desc states[] = {
        {.name = "lake", .init = lake_init, .update = lake_update, .effects = lake_effects},
        {.name = "desert", .init = desert_init, .update = desert_update, .effects = desert_effects},
        {.name = "race", .init = race_init, .update = race_update, .effects = race_effects}};
    for (size_t i = 0; i < sizeof states / sizeof *states; i++) {
        states[i].data_size = sizeof(sight);
        states[i].draw = draw_title;
        pf_state_register(game, &states[i]);
    }
    return pf_game_run(game);
}
