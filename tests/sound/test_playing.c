/* What comes out of the speaker. Tones have whole cycles in a tick, so they measure exactly. */
#include "game/sound/mixer.h"
#include "sound/ear.h"
#include "support/scratch.h"

#include <math.h>

enum {
    LOW = 480,
    HIGH = 1200
};

static int write_tones(void **state)
{
    int failed = scratch_setup(state);
    write_tone("low.wav", 2, LOW, 0);
    write_tone("high.wav", 2, HIGH, 0);
    write_tone("blip.wav", 0.1, LOW, 0);
    write_tone("stereo.wav", 2, LOW, HIGH);
    return failed;
}

/* Lets a change take hold, and then records. */
static void listen(pf_game *game)
{
    hear(game, 2);
    hear(game, 3);
}

static void play_alone(pf_game *game, const char *path, pf_sound_desc desc)
{
    static pf_voice last;
    pf_voice_stop(game, last, 0);
    hear(game, 5);
    last = pf_sound_play(game, path, &desc);
    assert_int_not_equal(last.id, 0);
    listen(game);
}

static void an_effect_sounds_at_once_and_for_its_length(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    pf_sound_play(game, "blip.wav", NULL);
    hear(game, 1);
    assert_near(level(LOW), 1);
    hear(game, 5);
    assert_near(level(LOW), 1);
    hear(game, 1);
    hear(game, 20);
    assert_within(peak(), 0, 1e-4);
    pf_game_destroy(game);
}

static void volumes_of_voice_bus_and_master_multiply(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    play_alone(game, "low.wav", (pf_sound_desc){.volume = PF_SET(3)});
    assert_near(level(LOW), 3);
    play_alone(game, "low.wav", (pf_sound_desc){.volume = PF_SET(0.5)});
    pf_sound_play(game, "high.wav", &(pf_sound_desc){.bus = 5});
    pf_bus_set_volume(game, PF_BUS_EFFECTS, 0.5, 0);
    listen(game);
    assert_near(level(LOW), 0.25);
    assert_near(level(HIGH), 1);
    pf_bus_set_volume(game, PF_BUS_MASTER, 0.4, 0);
    listen(game);
    assert_near(level(LOW), 0.1);
    assert_near(level(HIGH), 0.4);
    pf_bus_set_volume(game, 5, 0, 1);
    assert_within(pf_bus_volume(game, 5), 0, 0);
    hear(game, 30);
    hear(game, 2);
    assert_near(level(HIGH), 0.2);
    pf_game_destroy(game);
}

static void pan_moves_mono_and_stereo(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    play_alone(game, "low.wav", (pf_sound_desc){.pan = -1});
    assert_near(level_on(LEFT, LOW), 1);
    assert_near(level_on(RIGHT, LOW), 0);
    play_alone(game, "low.wav", (pf_sound_desc){.pan = 0.5});
    assert_in_range(100 * level_on(RIGHT, LOW) / level_on(LEFT, LOW), 200, 600);
    play_alone(game, "stereo.wav", (pf_sound_desc){0});
    assert_near(level_on(LEFT, LOW), 1);
    assert_near(level_on(RIGHT, HIGH), 1);
    assert_near(level_on(LEFT, HIGH) + level_on(RIGHT, LOW), 0);
    play_alone(game, "stereo.wav", (pf_sound_desc){.pan = 1});
    assert_near(level_on(LEFT, LOW) + level_on(LEFT, HIGH), 0);
    assert_near(level_on(RIGHT, LOW), 1);
    pf_game_destroy(game);
}

static void pitch_scales_the_frequency(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    pf_voice voice = pf_sound_play(game, "low.wav", &(pf_sound_desc){.pitch = 1.5});
    listen(game);
    assert_near(level(LOW * 1.5), 1);
    pf_voice_set_pitch(game, voice, 0.5);
    listen(game);
    assert_near(level(LOW * 0.5), 1);
    pf_voice_stop(game, voice, 0);
    int lowest = LOW, highest = LOW;
    for (int i = 0; i < 8; i++) {
        play_alone(game, "low.wav", (pf_sound_desc){.vary = 0.25});
        int found = 0;
        for (int hertz = 200; !found && hertz < 800; hertz += 10)
            found = level(hertz) > 0.8 ? hertz : 0;
        lowest = found < lowest ? found : lowest;
        highest = found > highest ? found : highest;
    }
    assert_in_range(lowest, LOW * 0.75 - 10, LOW - 20);
    assert_in_range(highest, LOW + 20, LOW * 1.25 + 10);
    pf_game_destroy(game);
}

static void a_place_is_heard_from_the_camera(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){.width = 400, .height = 200});
    register_traced(game, "thing");
    pf_entity bee =
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "thing", .position = {200, 0}});
    pf_sound_play(game, "blip.wav", &(pf_sound_desc){.entity = bee, .loop = true});
    listen(game);
    assert_near(level_on(LEFT, LOW), level_on(RIGHT, LOW));
    assert_near(level(LOW), 1);
    pf_entity_set_position(game, bee, (pf_vec2){200, 300}); /* half its reach below the view */
    listen(game);
    assert_near(level(LOW), 0.25);
    pf_entity_set_position(game, bee, (pf_vec2){5000, 100});
    hear(game, 10);
    hear(game, 1);
    assert_within(peak(), 0, 1e-4);
    pf_camera_jump_to(game, 0, (pf_vec2){5200, 100});
    listen(game);
    assert_true(level_on(LEFT, LOW) > 0.8 && level_on(RIGHT, LOW) < 0.3);
    /* An effect outlives its entity, and a loop does not. */
    pf_sound_play(game, "high.wav", &(pf_sound_desc){.entity = bee, .position = PF_SET(400, 0)});
    pf_entity_destroy(game, bee);
    listen(game);
    assert_near(level(LOW), 0);
    assert_true(level_on(RIGHT, HIGH) > 0.8 && level_on(LEFT, HIGH) < 0.3);
    pf_game_destroy(game);
}

static void a_new_voice_replaces_the_oldest_of_its_sound(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    pf_sound_play(game, "high.wav", &(pf_sound_desc){.pitch = 2});
    for (int i = 0; i < 4; i++) {
        pf_sound_play(game, "low.wav", &(pf_sound_desc){.pitch = 1 + i * 0.25, .limit = 2});
        hear(game, 1);
    }
    listen(game);
    for (int i = 0; i < 4; i++)
        assert_near(level(LOW * (1 + i * 0.25)), i >= 2);
    assert_near(level(HIGH * 2), 1);
    pf_game_destroy(game);
}

static void a_crowd_in_unison_is_its_loudest(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    for (int i = 0; i < 500; i++)
        pf_sound_play(game, "low.wav", &(pf_sound_desc){.volume = PF_SET(i == 77 ? 0.8 : 0.3)});
    listen(game);
    assert_near(level(LOW), 0.8);
    pf_game_destroy(game);
}

static void the_loudest_loops_are_heard_and_music_keeps_its_track(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    pf_sound_desc hum = {.loop = true, .limit = 1, .volume = PF_SET(0.5)};
    pf_sound_play(game, "low.wav", &hum);
    hear(game, 1);
    hum.pitch = 2;
    hum.volume.value = 1;
    pf_voice louder = pf_sound_play(game, "low.wav", &hum);
    listen(game);
    assert_near(level(LOW), 0);
    assert_near(level(LOW * 2), 1);
    pf_voice_stop(game, louder, 0);
    listen(game);
    assert_near(level(LOW), 0.5);

    pf_music_play(game, "high.wav", &(pf_music_desc){.volume = PF_SET(0.1)});
    pf_bus_set_volume(game, 2, 0, 0);
    for (int i = 0; i < 200; i++) {
        pf_sound_play(game, i % 2 ? "low.wav" : "stereo.wav",
                      &(pf_sound_desc){.bus = 2, .pitch = 1 + i / 200.0, .limit = 64});
        hear(game, 1);
    }
    assert_near(level(HIGH), 0.1);
    pf_game_destroy(game);
}

static void a_loop_has_no_seam_and_stops_without_a_click(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    pf_voice voice = pf_sound_play(game, "blip.wav", &(pf_sound_desc){.loop = true});
    hear(game, 1);
    hear(game, 200);
    assert_near(level(LOW), 1);
    assert_within(roughness(LOW), 0, 0.002);
    pf_voice_set_volume(game, voice, 0.5, 0.5);
    hear(game, 15);
    hear(game, 1);
    assert_near(level(LOW), 0.76);
    pf_voice_set_pitch(game, voice, 1.03); /* so that it is not stopped as it crosses zero */
    hear(game, 20);
    pf_voice_stop(game, voice, 0);
    hear(game, 10);
    assert_within(roughness(LOW * 1.03), 0, 0.002);
    hear(game, 1);
    assert_within(peak(), 0, 1e-4);
    assert_true(pf_voice_stop(game, voice, 0));
    assert_int_equal(((watched *)*state)->errors, 0);
    pf_game_destroy(game);
}

static void music_cross_fades_at_even_power(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    pf_voice first = pf_music_play(game, "low.wav", NULL);
    hear(game, 10);
    assert_int_equal(pf_music_play(game, "low.wav", NULL).id, first.id);
    assert_int_equal(pf_music_play(game, "missing.ogg", NULL).id, 0);
    hear(game, 10);
    assert_near(level(LOW), 1);
    pf_music_play(game, "high.wav", &(pf_music_desc){.fade = 1});
    for (int tick = 0; tick < 60; tick++) {
        hear(game, 1);
        assert_near(hypot(level(LOW), level(HIGH)), 1);
        if (tick == 30)
            assert_within(level(LOW), level(HIGH), 0.03);
    }
    listen(game);
    assert_near(level(LOW), 0);
    pf_bus_set_volume(game, PF_BUS_MUSIC, 0.5, 0);
    pf_music_stop(game, 1);
    hear_paused(game, 40); /* fades take real time */
    hear_paused(game, 1);
    assert_near(level(HIGH), 0.25);
    pf_game_destroy(game);
}

static void music_that_plays_once_stays_over(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    for (int i = 0; i < 2; i++) {
        pf_music_play(game, "blip.wav", &(pf_music_desc){.once = true});
        listen(game);
        assert_near(level(LOW), 1);
        hear(game, 3);
        hear(game, 60);
        assert_within(peak(), 0, 1e-4);
    }
    pf_game_destroy(game);
}

/* The file has a second of 240 Hz, four and a half of 480, and a half of 720. Its tags mark a loop
 * of 1.5 seconds from 2.0, which is not on a page's edge. */
static void long_music_streams_and_loops_at_its_marks(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    pf_music_play(game, SOUNDS "song.ogg", NULL);
    hear(game, 55);
    assert_near(level(240), 1);
    hear(game, 15);
    long allocations = ((watched *)*state)->allocations;
    hear(game, 480);
    assert_int_equal(((watched *)*state)->allocations, allocations);
    assert_near(level(480), 1); /* a sample lost at each turn would put it out of phase */
    assert_within(roughness(480), 0, 0.01);

    pf_music_stop(game, 0);
    pf_music_play(game, SOUNDS "song.ogg",
                  &(pf_music_desc){.loop_start = PF_SET(0), .loop_end = 6});
    hear(game, 335);
    hear(game, 20);
    assert_near(level(720), 1);
    hear(game, 10);
    hear(game, 50);
    assert_near(level(240), 1);
    pf_game_destroy(game);
}

static void a_stream_goes_on_after_a_stall(void **state)
{
    static float ignored[3 * RATE][2];
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    pf_music_play(game, "low.wav", NULL);
    hear(game, 1);
    pfi_mixer_render(game, ignored[0], COUNT(ignored));
    listen(game);
    assert_near(level(LOW), 1);
    pf_game_destroy(game);
}

static bool hum(pf_game *game)
{
    pf_music_play(game, "high.wav", NULL);
    return pf_sound_play(game, "low.wav", &(pf_sound_desc){.loop = true}).id;
}

static void a_loop_waits_and_ends_with_its_state(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    pf_state_register(game, &(pf_state_desc){.name = "level", .init = hum});
    pf_state_register(game, &(pf_state_desc){.name = "menu"});
    listen(game);
    assert_near(level(LOW), 1);
    pf_state_push(game, "menu", NULL);
    hear(game, 20);
    hear(game, 1);
    assert_near(level(LOW), 0);
    assert_near(level(HIGH), 1);
    pf_state_pop(game, NULL);
    listen(game);
    assert_near(level(LOW), 1);
    pf_state_switch(game, "menu", NULL);
    hear(game, 200);
    hear(game, 1);
    assert_near(level(LOW), 0);
    assert_near(level(HIGH), 1);
    pf_game_destroy(game);
}

static void two_games_do_not_hear_each_other(void **state)
{
    pf_game *one = ear_begin(state, (pf_game_desc){0});
    pf_game *other = ear_begin(state, (pf_game_desc){0});
    pf_music_play(one, "low.wav", NULL);
    pf_music_play(other, "high.wav", NULL);
    listen(one);
    listen(other);
    assert_near(level(HIGH) - level(LOW), 1);
    pf_game_destroy(other);
    hear(one, 200);
    assert_near(level(LOW) - level(HIGH), 1);
    pf_game_destroy(one);
}

/* Ticks that run again. */

static bool rewinding;

static pf_answer blip_at_ten(pf_game *game)
{
    if (pf_game_ticks(game) == 10)
        pf_sound_play(game, "blip.wav", NULL);
    if (rewinding)
        pf_game_rewind(game, 1);
    return PF_STAY;
}

static pf_game *begin_blipping(void **state, pf_game_desc desc)
{
    pf_game *game = ear_begin(state, desc);
    pf_state_register(game, &(pf_state_desc){.name = "level", .update = blip_at_ten});
    pf_game_keep_history(game, 100, 1);
    rewinding = false;
    return game;
}

static void assert_one_blip(pf_game *game)
{
    hear(game, 30);
    assert_within(level(LOW), 6.0 / 30, 0.005);
}

static void verifying_and_replaying_sound_once(void **state)
{
    pf_game *game = begin_blipping(state, (pf_game_desc){.verify = true, .record = "blip.replay"});
    assert_one_blip(game);
    hear(game, 1);
    pf_game_destroy(game);
    game = begin_blipping(state, (pf_game_desc){.replay = "blip.replay"});
    assert_one_blip(game);
    pf_game_destroy(game);
}

static void running_backwards_is_silent(void **state)
{
    pf_game *game = begin_blipping(state, (pf_game_desc){0});
    assert_one_blip(game);
    rewinding = true;
    hear(game, 30);
    assert_int_equal(pf_game_ticks(game), 0);
    assert_within(peak(), 0, 1e-4);
    rewinding = false;
    assert_one_blip(game);
    pf_game_destroy(game);
}

static void a_restore_brings_back_loops_music_and_buses(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    pf_sound_desc loop = {.loop = true};
    pf_voice old = pf_sound_play(game, "low.wav", &loop);
    pf_music_play(game, "high.wav", NULL);
    hear(game, 1);
    pf_snapshot *snapshot = pf_game_snapshot(game);

    loop.pitch = 1.5;
    pf_voice_stop(game, old, 0);
    pf_voice ringing = pf_sound_play(game, "low.wav", &(pf_sound_desc){.pitch = 0.5});
    pf_sound_play(game, "low.wav", &loop);
    pf_music_play(game, SOUNDS "short.ogg", NULL);
    pf_bus_set_volume(game, PF_BUS_MUSIC, 0.5, 0);
    hear(game, 10);
    listen(game);
    assert_near(level(LOW) + level(HIGH), 0);
    assert_near(level(1800), 0.5);

    pf_game_restore(game, snapshot);
    pf_voice again = pf_sound_play(game, "blip.wav", NULL);
    assert_int_equal(again.id, ringing.id);
    pf_voice_stop(game, again, 0);
    listen(game);
    assert_near(level(LOW), 1);
    assert_near(level(HIGH), 1);
    assert_near(level(LOW * 0.5), 1);
    assert_near(level(LOW * 1.5) + level(1800), 0);
    pf_voice_stop(game, old, 0);
    listen(game);
    assert_near(level(LOW), 0);
    pf_game_destroy(game);
}

static void a_pack_plays(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    pf_pack_writer *writer = pf_pack_begin(context, &(pf_pack_desc){.path = "sounds.pack"});
    pf_pack_add(writer, SOUNDS);
    assert_true(pf_pack_finish(writer));
    assert_int_equal(pf_file_identify(context, "sounds.pack/song.ogg"), PF_FILE_SOUND);
    assert_true(pf_pack_check(context, "sounds.pack"));
    pf_game *game = ear_begin(state, (pf_game_desc){.assets = "sounds.pack"});
    pf_music_play(game, "song.ogg", NULL);
    pf_sound_play(game, "short.ogg", NULL);
    listen(game);
    assert_near(level(240), 1);
    assert_near(level(1800), 1);
    pf_game_destroy(game);
}

static void a_playing_voice_can_be_panned_and_placed(void **state)
{
    pf_game *game = ear_begin(state, (pf_game_desc){.width = 400, .height = 200});
    pf_voice voice = pf_sound_play(game, "low.wav", NULL);
    assert_true(pf_voice_set_pan(game, voice, 1));
    listen(game);
    assert_near(level_on(LEFT, LOW), 0);
    assert_true(level_on(RIGHT, LOW) > 0.5);
    assert_true(pf_voice_set_position(game, voice, (pf_vec2){-900, 0}));
    listen(game);
    assert_near(level(LOW), 0);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(a_playing_voice_can_be_panned_and_placed),
        watched_test(an_effect_sounds_at_once_and_for_its_length),
        watched_test(volumes_of_voice_bus_and_master_multiply),
        watched_test(pan_moves_mono_and_stereo),
        watched_test(pitch_scales_the_frequency),
        watched_test(a_place_is_heard_from_the_camera),
        watched_test(a_new_voice_replaces_the_oldest_of_its_sound),
        watched_test(a_crowd_in_unison_is_its_loudest),
        watched_test(the_loudest_loops_are_heard_and_music_keeps_its_track),
        watched_test(a_loop_has_no_seam_and_stops_without_a_click),
        watched_test(music_cross_fades_at_even_power),
        watched_test(music_that_plays_once_stays_over),
        watched_test(long_music_streams_and_loops_at_its_marks),
        watched_test(a_stream_goes_on_after_a_stall),
        watched_test(a_loop_waits_and_ends_with_its_state),
        watched_test(two_games_do_not_hear_each_other),
        watched_test(verifying_and_replaying_sound_once),
        watched_test(running_backwards_is_silent),
        watched_test(a_restore_brings_back_loops_music_and_buses),
        watched_test(a_pack_plays)};
    return cmocka_run_group_tests(tests, write_tones, scratch_teardown);
}
