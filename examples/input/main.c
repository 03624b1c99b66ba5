/* Input: actions that are polled, a table with a charged shot, the mouse, and rebinding. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    DASH,
    REBIND
};

typedef struct arena {
    pf_vec2 hero, blast;
    double blast_radius;
} arena;

static void shoot(pf_game *game, pf_argument growth, int held_ticks)
{
    arena *now = pf_state_data(game);
    now->blast = pf_input_mouse_world(game);
    now->blast_radius = 4 + growth.number * held_ticks;
    pf_input_rumble(game, 0, 0.5, 0.5, 0.1);
}

static const pf_binding weapons[] = {
    {"mouse:left pad:west", .up = shoot, .up_argument.number = 0.5},
    {"mouse:shift+left pad:north", .up = shoot, .up_argument.number = 2},
    {0},
};

static bool init(pf_game *game)
{
    arena *now = pf_state_data(game);
    now->hero = (pf_vec2){160, 110};
    return pf_input_push(game, &(pf_input_desc){.bindings = weapons});
}

static pf_answer update(pf_game *game)
{
    arena *now = pf_state_data(game);
    pf_vec2 way = pf_action_vector(game, LEFT, RIGHT, UP, DOWN);
    double speed = pf_action_pressed_within(game, DASH, 8) ? 5 : 1;
    now->hero.x += way.x * speed;
    now->hero.y += way.y * speed;
    now->blast_radius *= 0.92;
    if (pf_action_pressed(game, REBIND))
        pf_action_capture(game, DASH);
    return PF_STAY;
}

static void draw(const pf_game *game, pf_canvas *canvas)
{
    const arena *now = pf_state_const_data(game);
    pf_draw_line(canvas, now->hero, pf_input_mouse(game), PF_RGB(0x33415c));
    pf_draw_circle(canvas, now->hero, 5, PF_RGB(0x7fd1ae));
    if (now->blast_radius > 1)
        pf_draw_circle_outline(canvas, now->blast, now->blast_radius, PF_RGB(0xffb454));
    pf_draw_text(canvas, (pf_vec2){6, 4}, PF_RGB(0xffffff),
                 "Arrows move. Hold a click to charge.\nDash: %s (Enter changes it)",
                 pf_action_capturing(game) == DASH ? "press something"
                                                   : pf_action_inputs(game, DASH));
}

/* So that --hash and --verify see the state's data. */
static void hash(pf_hasher *hasher, const void *data)
{
    const arena *now = data;
    pf_hash_number(hasher, now->hero.x);
    pf_hash_number(hasher, now->hero.y);
    pf_hash_number(hasher, now->blast_radius);
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Input", .width = 320, .height = 180, .argc = argc, .argv = argv});
    pf_action_bind(game, LEFT, "key:left key:a pad:left pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right key:d pad:right pad:left_stick_right");
    pf_action_bind(game, UP, "key:up key:w pad:up pad:left_stick_up");
    pf_action_bind(game, DOWN, "key:down key:s pad:down pad:left_stick_down");
    pf_action_bind(game, DASH, "key:space pad:south");
    pf_action_bind(game, REBIND, "key:enter pad:start");
    pf_state_register(game, &(pf_state_desc){.name = "arena",
                                             .data_size = sizeof(arena),
                                             .init = init,
                                             .update = update,
                                             .draw = draw,
                                             .hash = hash});
    return pf_game_run(game);
}
