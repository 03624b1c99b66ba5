/* A game may call setlocale. Turkish has a decimal comma, and an I whose small letter is not i. */
#include "base/hash.h"
#include "content.h"
#include "replay/toy.h"

#include <locale.h>
#include <stdlib.h>

#define TURKISH "tr_TR.UTF-8"

enum {
    SKIPPED = 77
};

static void use_locale(bool turkish)
{
    assert_non_null(setlocale(LC_ALL, turkish ? TURKISH : "C"));
    char half[8];
    snprintf(half, sizeof half, "%.1f", 0.5);
    assert_string_equal(half, turkish ? "0,5" : "0.5");
}

static void content_is_read_the_same(void **state)
{
    (void)state;
    for (const char *const *path = samples; *path; path++) {
        use_locale(false);
        uint64_t plain = content_hash(*path, AS_IT_IS);
        use_locale(true);
        assert_int_equal(content_hash(*path, AS_IT_IS), plain);
    }
}

static const char *const written[] = {"a.pack", "a.replay", "keys", "slot-a.save", "options.save"};

static void write_files(pf_context *context)
{
    pf_pack_writer *writer = pf_pack_begin(context, &(pf_pack_desc){.path = "a.pack"});
    pf_pack_add(writer, FILES);
    assert_true(pf_pack_finish(writer));
    pf_game *game =
        toy_create((pf_game_desc){.context = context, .headless = true, .record = "a.replay"});
    uint64_t seed = 4;
    play_at_random(game, &seed, 130);
    pf_game_quit(game);
    play_out(game);
    game = pf_game_create(&(pf_game_desc){.context = context, .headless = true, .saves = "."});
    pf_action_set_name(game, 0, "Item");
    pf_action_rebind(game, 0, "KEY:I PAD:RIGHT");
    pf_value_set_number(game, "time", 12.5);
    pf_value_set_number(game, "option.volume", 0.25);
    assert_true(pf_input_save_bindings(game, "keys") && pf_save_write(game, "a", "") &&
                pf_options_write(game));
    pf_game_destroy(game);
}

static uint64_t bytes_hash(const char *path)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    uint64_t hash = 0;
    for (int byte; (byte = fgetc(file)) != EOF;)
        hash = pfi_hash_add(hash, (uint64_t)byte);
    fclose(file);
    return hash;
}

static void files_are_written_the_same_and_read_back(void **state)
{
    watched *watch = *state;
    uint64_t plain[COUNT(written)];
    use_locale(false);
    write_files(watch->context);
    for (int i = 0; i < COUNT(written); i++) {
        plain[i] = bytes_hash(written[i]);
        assert_int_equal(remove(written[i]), 0);
    }
    pf_game_desc playing = {.context = watch->context, .headless = true, .replay = "a.replay"};

    use_locale(true);
    write_files(watch->context);
    for (int i = 0; i < COUNT(written); i++)
        assert_int_equal(bytes_hash(written[i]), plain[i]);
    assert_contains(scratch_read("a.replay"), "."); /* so it has fractions */
    play_out(toy_create(playing));                  /* it would warn if it strayed */
    pf_game *game =
        pf_game_create(&(pf_game_desc){.context = watch->context, .headless = true, .saves = "."});
    pf_action_set_name(game, 0, "ITEM");
    assert_true(pf_input_load_bindings(game, "keys") && pf_save_read(game, "a"));
    assert_string_equal(pf_action_inputs(game, 0), "key:i pad:right");
    assert_true(pf_value_number(game, "time", 0) == 12.5);
    pf_game_destroy(game);
    assert_string_equal(watch->log, "");
}

int main(void)
{
    setenv("LOCPATH", LOCALES, 1);
    if (!setlocale(LC_ALL, TURKISH)) {
        puts("This system has no locale " TURKISH ".");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(content_is_read_the_same),
        watched_test(files_are_written_the_same_and_read_back),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
