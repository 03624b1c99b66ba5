/* Sound files: every kind, broken ones, and those that are saved while the game runs. */
#include "content/sound/sound.h"
#include "game/game.h"
#include "sound/ear.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

#define TEXT(literal) ((pf_bytes){literal, sizeof(literal) - 1})

static const pf_sound *load(void **state, const char *path)
{
    const pf_sound *sound = pf_sound_load(((watched *)*state)->context, path);
    assert_non_null(sound);
    return sound;
}

static void assert_refused(void **state, const char *path, const char *cause)
{
    pf_context *context = ((watched *)*state)->context;
    assert_null(pf_sound_load(context, path));
    assert_contains(pf_context_error_message(context), path);
    assert_contains(pf_context_error_message(context), cause);
}

static void plain_kinds_give_the_same_samples(void **state)
{
    const int16_t wanted[] = {-32768, 16384};
    const float floats[] = {-3, 0.5F};
    const double doubles[] = {-1, 0.5};
    const wav kinds[] = {
        {.bits = 8, .data = TEXT("\0\xc0")},
        {.data = PF_BYTES(wanted), .before_data = TEXT("LIST\3\0\0\0abc\0")},
        {.data = PF_BYTES(wanted), .before_data = TEXT("LIST\3\0\0\0abc")},
        {.bits = 24, .data = TEXT("\0\0\x80\0\0\x40")},
        {.bits = 32, .channels = 2, .data = TEXT("\0\0\0\x80\0\0\0\x40")},
        {.tag = 3, .bits = 32, .data = PF_BYTES(floats)},
        {.tag = 3, .bits = 64, .data = PF_BYTES(doubles)},
        {.tag = 0xfffe,
         .bits = 32,
         .extra = TEXT("\x16\0\x20\0\4\0\0\0\3\0\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71"),
         .data = PF_BYTES(floats)}};
    for (int i = 0; i < COUNT(kinds); i++) {
        write_wav("a.wav", kinds[i]);
        const pf_sound *sound = load(state, "a.wav");
        assert_int_equal(pfi_sound_of(sound)->frames * sound->channels, 2);
        assert_memory_equal(pfi_sound_of(sound)->samples, wanted, sizeof wanted);
        pf_sound_release(sound);
    }
}

/* SoX coded each file, and decoded it again as NAME-plain.wav. */
static void coded_kinds_decode_as_in_sox(void **state)
{
    const char *const names[] = {"ima-adpcm", "ms-adpcm", "a-law", "mu-law"};
    for (int i = 0; i < COUNT(names); i++) {
        char path[1024];
        snprintf(path, sizeof path, "%scoded/%s.wav", SOUNDS, names[i]);
        const pfi_sound *ours = pfi_sound_of(load(state, path));
        snprintf(path, sizeof path, "%scoded/%s-plain.wav", SOUNDS, names[i]);
        const pfi_sound *theirs = pfi_sound_of(load(state, path));
        assert_in_range(ours->frames, 1200, theirs->frames);
        assert_memory_equal(ours->samples, theirs->samples, sizeof(int16_t[1200][2]));
        pf_sound_release(&ours->record);
        pf_sound_release(&theirs->record);
    }
}

static void files_mark_their_loops(void **state)
{
    const uint8_t sampler[68] = {'s', 'm', 'p', 'l', 60, [36] = 1, [52] = 10, [56] = 29};
    const int16_t silence[50] = {0};
    write_wav("a.wav",
              (wav){.rate = 1000, .before_data = PF_BYTES(sampler), .data = PF_BYTES(silence)});
    const pf_sound *sound = load(state, "a.wav"), *song = load(state, SOUNDS "song.ogg");
    assert_true(sound->loop_start == 0.01 && sound->loop_end == 0.03);
    assert_true(song->loop_start == 2 && song->loop_end == 3.5 && song->seconds == 6);
    assert_null(pfi_sound_of(song)->samples);
    pf_sound_release(sound);
    pf_sound_release(song);
}

static void what_cannot_be_played_is_explained(void **state)
{
    const struct {
        wav file;
        const char *cause;
    } cases[] = {{{.channels = 6, .data = TEXT("123456123456")}, "6 channels"},
                 {{.rate = 5, .data = TEXT("12")}, "rate of 5"},
                 {{.tag = 0x55, .data = TEXT("12")}, "format 0x0055"},
                 {{.bits = 48, .data = TEXT("123456")}, "48 bits"},
                 {{.tag = 17, .bits = 4, .block_size = 4, .data = TEXT("12z4")}, "damaged"},
                 {{0}, "no samples"}};
    for (int i = 0; i < COUNT(cases); i++) {
        write_wav("a.wav", cases[i].file);
        assert_refused(state, "a.wav", cases[i].cause);
    }
    scratch_write("a.ogg", "ID3 and so on");
    assert_refused(state, "a.ogg", "MP3");
    scratch_write("a.ogg", "");
    assert_refused(state, "a.ogg", "empty");
    pf_context *context = ((watched *)*state)->context;
    pf_pack_writer *writer = pf_pack_begin(context, &(pf_pack_desc){.path = "a.pack"});
    assert_false(pf_pack_add(writer, "a.ogg"));
    pf_pack_cancel(writer);
}

static void cuts_are_refused_and_changed_bytes_do_no_harm(void **state)
{
    const char *const paths[] = {SOUNDS "short.ogg", SOUNDS "coded/ms-adpcm.wav",
                                 SOUNDS "coded/ima-adpcm.wav"};
    pf_context *context = ((watched *)*state)->context;
    for (int i = 0; i < COUNT(paths); i++) {
        const pf_data *whole = pf_data_load(context, paths[i]);
        for (size_t at = 12; at < whole->size; at += at < 64 ? 1 : 397) {
            uint8_t bytes[8192];
            memcpy(bytes, whole->bytes, whole->size);
            write_bytes("bad", bytes, at);
            assert_refused(state, "bad", "cut short");
            bytes[at] ^= 0xff;
            write_bytes("bad", bytes, whole->size);
            const pf_sound *sound = pf_sound_load(context, "bad");
            assert_true(i > 0 || !sound); /* Ogg has checksums */
            pf_sound_release(sound);
        }
        pf_data_release(whole);
    }
}

static uint64_t hash_of_a_run(pf_game *game, bool sounds)
{
    for (uint32_t tick = 0; tick < 20; tick++) {
        pf_sound_desc desc = {.loop = tick % 2, .vary = 0.2};
        if (sounds)
            assert_int_equal(pf_sound_play(game, SOUNDS "short.ogg", &desc).id, tick + 1);
        play_ticks(game, 1);
    }
    uint64_t hash = pf_game_hash(game);
    pf_game_destroy(game);
    return hash;
}

static void sound_changes_nothing_in_a_game(void **state)
{
    uint64_t plain = hash_of_a_run(play_begin(state, (pf_game_desc){0}), false);
    assert_int_equal(hash_of_a_run(play_begin(state, (pf_game_desc){0}), true), plain);
    assert_int_equal(hash_of_a_run(ear_begin(state, (pf_game_desc){0}), true), plain);
    assert_string_equal(((watched *)*state)->log, "");
}

static int64_t saves;

static int count_saves(void *user, const char *path, int64_t *changed)
{
    (void)user, (void)path;
    *changed = saves;
    return 0;
}

static void take_in_and_hear(pf_game *game)
{
    saves++;
    assert_false(pfi_reload_look(game));
    assert_true(pfi_reload_look(game));
    hear(game, 2);
    hear(game, 3);
}

static bool start_music(pf_game *game)
{
    return pf_music_play(game, "music.wav", NULL).id;
}

static void saved_files_are_heard_even_in_music_whose_state_has_ended(void **state)
{
    ((watched *)*state)->context->settings.file_time = count_saves;
    pf_game *game = ear_begin(state, (pf_game_desc){0});
    game->sim->cast.watches_files = true;
    write_tone("music.wav", 0.1, 480, 0);
    write_tone("hum.wav", 0.1, 600, 0);
    pf_state_register(game, &(pf_state_desc){.name = "title", .init = start_music});
    pf_state_register(game, &(pf_state_desc){.name = "level"});
    hear(game, 1);
    pf_state_switch(game, "level", NULL);
    hear(game, 1);
    pf_sound_play(game, "hum.wav", &(pf_sound_desc){.loop = true});
    write_tone("music.wav", 0.2, 960, 0);
    scratch_write("hum.wav", "RIFF");
    take_in_and_hear(game);
    assert_near(level(480), 0);
    assert_near(level(960), 1);
    assert_near(level(600), 1);
    assert_contains(pfi_reload_fault(game), "hum.wav");
    write_tone("hum.wav", 0.1, 1200, 0);
    take_in_and_hear(game);
    assert_near(level(600), 0);
    assert_near(level(1200), 1);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(plain_kinds_give_the_same_samples),
        watched_test(coded_kinds_decode_as_in_sox),
        watched_test(files_mark_their_loops),
        watched_test(what_cannot_be_played_is_explained),
        watched_test(cuts_are_refused_and_changed_bytes_do_no_harm),
        watched_test(sound_changes_nothing_in_a_game),
        watched_test(saved_files_are_heard_even_in_music_whose_state_has_ended)};
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
