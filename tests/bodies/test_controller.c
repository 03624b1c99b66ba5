/* A hand-tuned controller, written on the public calls as a maker would. */
#include "level.h"

enum {
    COYOTE_TICKS = 6,
    KICK_TICKS = 12, /* for which a wall jump overrules the pad */
    CORNER = 4
};

static struct pad {
    int x;
    bool jump;
} pad;

typedef struct climber {
    pf_vec2 velocity;
    int coyote, kick;
} climber;

static void climber_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){HERO, .walks = true});
}

static int wall_beside(const pf_game *game, pf_entity self)
{
    return pf_body_blocked_at(game, self, (pf_vec2){2, 0}) -
           pf_body_blocked_at(game, self, (pf_vec2){-2, 0});
}

static void slip_round_corner(pf_game *game, pf_entity self, double rise)
{
    for (int i = 2; i < 2 * CORNER + 2 && pf_body_blocked_at(game, self, (pf_vec2){0, rise}); i++) {
        int shift = i % 2 ? i / 2 : -i / 2;
        if (!pf_body_blocked_at(game, self, (pf_vec2){shift, rise}))
            pf_body_move_by(game, self, (pf_vec2){shift, 0});
    }
}

static void climber_tick(pf_game *game, pf_entity self)
{
    climber *me = pf_entity_data(game, self, "climber");
    double seconds = pf_game_tick_seconds(game);
    me->coyote = pf_body_on_ground(game, self) ? COYOTE_TICKS : me->coyote - 1;
    if (--me->kick <= 0)
        me->velocity.x = 90 * pad.x;
    me->velocity.y += 900 * seconds;
    if (pad.jump && me->coyote > 0) {
        me->velocity.y = -260;
        me->coyote = 0;
    } else if (pad.jump && wall_beside(game, self)) {
        me->velocity = (pf_vec2){-130 * wall_beside(game, self), -260};
        me->kick = KICK_TICKS;
    }
    pf_body_move_by(game, self, (pf_vec2){me->velocity.x * seconds, 0});
    if (me->velocity.y < 0)
        slip_round_corner(game, self, me->velocity.y * seconds);
    pf_body_move_by(game, self, (pf_vec2){0, me->velocity.y * seconds});
    if (pf_body_blocked_sides(game, self) & (me->velocity.y < 0 ? PF_SIDE_TOP : PF_SIDE_BOTTOM))
        me->velocity.y = 0;
}

static pf_entity put_climber(pf_game *game, double x, double y)
{
    return pf_entity_spawn(game, &(pf_entity_desc){.class_name = "climber", .position = {x, y}});
}

static pf_game *course_begin(void **state, const char *rows)
{
    pf_game *game = level_begin(state, rows);
    pf_class_register(game, &(pf_class_desc){.name = "climber",
                                             .data_size = sizeof(climber),
                                             .spawn = climber_spawn,
                                             .tick = climber_tick,
                                             .permanent = true});
    return game;
}

static void press(pf_game *game, int x, bool jump, int ticks)
{
    pad = (struct pad){x, jump};
    play_ticks(game, ticks);
}

static void a_jump_just_after_the_ledge_still_counts(void **state)
{
    pf_game *game = course_begin(state, "##   #####|");
    for (int late = 0; late < 9; late++) {
        pf_entity hero = put_climber(game, 20, 0);
        press(game, 1, false, 2);
        while (pf_body_on_ground(game, hero))
            press(game, 1, false, 1);
        press(game, 1, false, late);
        press(game, 1, true, 1);
        press(game, 1, false, 45);
        assert_int_equal(pf_body_on_ground(game, hero), late < COYOTE_TICKS - 1);
        pf_entity_destroy(game, hero);
    }
    pf_game_destroy(game);
}

static void wall_jumps_climb_a_shaft(void **state)
{
    pf_game *game = course_begin(state, "#  ###|#  #  |#  #  |#  #  |#  #  |"
                                        "#  #  |#  #  |#  #  |#  #  |######|");
    pf_entity hero = put_climber(game, 43, 144);
    press(game, 1, false, 2);
    press(game, 1, true, 1);
    press(game, 1, false, 12);
    int jumps = 0;
    for (; jumps < 10 && pf_entity_position(game, hero).y > 0; jumps++) {
        assert_int_equal(wall_beside(game, hero), jumps % 2 ? -1 : 1);
        press(game, 0, true, 1);
        press(game, 0, false, 12);
    }
    assert_int_equal(jumps, 3);
    pf_game_destroy(game);
}

static void a_head_that_clips_a_corner_slips_past_it(void **state)
{
    pf_game *game = course_begin(state, " #  |"
                                        "    |"
                                        "####|");
    static const struct {
        double x, then_x;
        bool passes;
    } jumps[] = {{34, 37, true}, {14.5, 10.5, true}, {32, 32, false}};
    for (int i = 0; i < COUNT(jumps); i++) {
        pf_entity hero = put_climber(game, jumps[i].x, 32);
        press(game, 0, false, 2);
        press(game, 0, true, 1);
        press(game, 0, false, 10);
        assert_close(pf_entity_position(game, hero).x, jumps[i].then_x);
        assert_int_equal(pf_entity_position(game, hero).y < 16, jumps[i].passes);
        pf_entity_destroy(game, hero);
    }
    pf_game_destroy(game);
}

static void it_takes_slopes_and_rides_lifts(void **state)
{
    pf_game *game = course_begin(state, " u34 |"
                                        "#####|");
    pf_entity lift = thing(game, 80, 16, BOX(32, 4), .kind = PF_BODY_PLATFORM);
    pf_entity hero = put_climber(game, 6, 16);
    press(game, 0, false, 1);
    for (int tick = 0; tick < 60; tick++) {
        press(game, 1, false, 1);
        assert_true(pf_body_on_ground(game, hero));
    }
    pf_body_set_velocity(game, lift, (pf_vec2){30, 120});
    press(game, 0, false, 60);
    assert_placed(game, hero, 126, 136);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_jump_just_after_the_ledge_still_counts),
        folder_test(wall_jumps_climb_a_shaft),
        folder_test(a_head_that_clips_a_corner_slips_past_it),
        folder_test(it_takes_slopes_and_rides_lifts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
