/* Entities: a stage from a static array. Children follow their parent, and die with it. */
#include <playfield/playfield.h>

enum {
    SCARE
};

typedef struct bird {
    double speed; /* the argument that the array gives it */
} bird;

static const bird slow = {0.4};
static const bird fast = {1};

static const pf_entity_desc coins[] = {
    {"coin", .position = {-14, 12}}, {"coin", .position = {-28, 18}}, {0}};

static const pf_entity_desc flock[] = {
    {"bird", .position = {60, 45}, .args = PF_BYTES(slow), .children = coins},
    {"bird", .position = {20, 75}, .args = PF_BYTES(fast), .children = coins},
    {"bird", .position = {140, 110}, .args = PF_BYTES(slow)},
    {0},
};

static void bird_tick(pf_game *game, pf_entity self)
{
    const bird *me = pf_entity_data(game, self, "bird");
    pf_vec2 at = pf_entity_position(game, self);
    if (at.x > 280)
        pf_entity_teleport(game, self, (pf_vec2){-10, at.y});
    else
        pf_entity_set_position(game, self, (pf_vec2){at.x + me->speed, at.y});
}

static bool init(pf_game *game)
{
    return pf_stage_load(
        game, &(pf_stage_desc){.entities = flock, .background = PF_SET(PF_RGB(0x5b8fc7))});
}

static pf_answer update(pf_game *game)
{
    pf_entity oldest = pf_entity_first(game, "bird");
    if (!oldest.id)
        return pf_state_switch(game, "sky", &(pf_change_desc){.fade = 0.3});
    if (pf_action_pressed(game, SCARE))
        pf_entity_destroy(game, oldest);
    return PF_STAY;
}

static void draw(const pf_game *game, pf_canvas *canvas)
{
    pf_draw_text(canvas, (pf_vec2){6, 4}, PF_RGB(0xffffff),
                 "Space scares a bird away.\nBirds: %d  Coins: %d", pf_entity_count(game, "bird"),
                 pf_entity_count(game, "coin"));
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Entities",
                                                   .width = 240,
                                                   .height = 135,
                                                   .argc = argc,
                                                   .argv = argv,
                                                   .assets = ASSETS});
    pf_action_bind(game, SCARE, "key:space pad:south");
    pf_class_register(game, &(pf_class_desc){.name = "bird",
                                             .data_size = sizeof(bird),
                                             .tick = bird_tick,
                                             .permanent = true,
                                             .sheet = pf_game_tileset(game, "critters.tsx")});
    pf_class_register(game,
                      &(pf_class_desc){.name = "coin", .sheet = pf_game_tileset(game, "coin.tsx")});
    pf_state_register(
        game, &(pf_state_desc){.name = "sky", .init = init, .update = update, .draw = draw});
    return pf_game_run(game);
}
