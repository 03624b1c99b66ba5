/* Timers, tweens and messages: a timer drops coins, which bounce, fade and add to the score. */
#include <playfield/playfield.h>

static void coin_spawn(pf_game *game, pf_entity self)
{
    double x = pf_entity_position(game, self).x;
    pf_tween_start(game, &(pf_tween_desc){.entity = self,
                                          .position = PF_SET(x, 110),
                                          .seconds = 1.2,
                                          .easing = PF_EASE_OUT_BOUNCE,
                                          .message = "landed"});
}

static void coin_message(pf_game *game, pf_entity self, const pf_message *message)
{
    if (!pf_message_is(message, "landed"))
        return;
    int worth = 10;
    pf_state_send(game, "scored", &worth, sizeof worth);
    pf_tween_start(game, &(pf_tween_desc){.entity = self,
                                          .scale = PF_SET(3, 3),
                                          .opacity = PF_SET(0),
                                          .seconds = 0.4,
                                          .callback = pf_entity_destroy});
}

typedef struct tally {
    int score;
    double shown; /* it rolls up to the score */
} tally;

static bool init(pf_game *game)
{
    pf_timer_start(game, &(pf_timer_desc){.seconds = 0.3, .times = PF_FOREVER, .message = "drop"});
    return true;
}

static void message(pf_game *game, const pf_message *message)
{
    tally *now = pf_state_data(game);
    if (pf_message_is(message, "drop"))
        pf_entity_spawn(game,
                        &(pf_entity_desc){"coin", .position = {pf_random_int(game, 20, 220), -8}});
    if (pf_message_is(message, "scored")) {
        now->score += *(const int *)message->data.data;
        pf_tween_start(game, &(pf_tween_desc){
                                 .number = &now->shown, .number_to = now->score, .seconds = 0.25});
    }
}

static void draw(const pf_game *game, pf_canvas *canvas)
{
    const tally *now = pf_state_const_data(game);
    pf_draw_line(canvas, (pf_vec2){0, 117}, (pf_vec2){240, 117}, PF_RGB(0x7fd1ae));
    pf_draw_text(canvas, (pf_vec2){6, 120}, PF_RGB(0xffffff), "Score: %.0f", now->shown);
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "Timers",
                                                   .width = 240,
                                                   .height = 135,
                                                   .argc = argc,
                                                   .argv = argv,
                                                   .assets = ASSETS});
    pf_class_register(game, &(pf_class_desc){.name = "coin",
                                             .spawn = coin_spawn,
                                             .message = coin_message,
                                             .sheet = pf_game_tileset(game, "coin.tsx")});
    pf_state_register(game, &(pf_state_desc){.name = "rain",
                                             .data_size = sizeof(tally),
                                             .init = init,
                                             .message = message,
                                             .draw = draw});
    return pf_game_run(game);
}
