#include "content/properties.h"
#include "support/testing.h"

static void an_image_is_copied_and_premultiplied(void **state)
{
    watched *watch = *state;
    const pf_color colors[] = {0x80ff0000, 7, 0xff010203, 7};
    const pf_image *image = pf_image_create(
        watch->context, &(pf_image_desc){.width = 1, .height = 2, .pitch = 2, .colors = colors});
    assert_int_equal(image->pixels[0], 0x80800000);
    assert_int_equal(image->pixels[1], 0xff010203);
    pf_image_release(image);
    assert_null(pf_image_create(watch->context, &(pf_image_desc){.width = 1, .height = 1}));
    assert_null(pf_image_create(
        watch->context,
        &(pf_image_desc){.width = PF_MAX_IMAGE_SIDE + 1, .height = 1, .colors = colors}));
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_LIMIT);
}

static void a_tileset_cuts_its_image_and_keeps_it_alive(void **state)
{
    watched *watch = *state;
    const pf_color colors[7 * 7] = {0};
    const pf_image *image = pf_image_create(
        watch->context, &(pf_image_desc){.width = 7, .height = 7, .colors = colors});
    pf_tile_frame frames[] = {{3, 100}};
    pf_tileset_desc desc = {.image = image,
                            .tile_width = 2,
                            .tile_height = 2,
                            .margin = 1,
                            .spacing = 2,
                            .tile_animations = &(pf_tile_animation_desc){1, frames, 1},
                            .tile_animation_count = 1};
    const pf_tileset *tileset = pf_tileset_create(watch->context, &desc);
    frames[0].id = 4;
    assert_null(pf_tileset_create(watch->context, &desc));
    assert_contains(watch->log, "a frame needs a tile of the set");
    pf_image_release(image);

    assert_int_equal(tileset->tile_count, 4);
    const pf_tile_info *last = pf_tileset_find_tile(tileset, 3);
    assert_true(last->rect.x == 5 && last->rect.y == 5 && last->image->width == 7);
    assert_int_equal(pf_tileset_find_tile(tileset, 1)->frames[0].id, 3);
    assert_null(pf_tileset_find_tile(tileset, 4));
    pf_tileset_release(tileset);
}

static void named_animations_are_copied_and_checked(void **state)
{
    watched *watch = *state;
    const pf_color colors[4] = {0};
    const pf_image *image = pf_image_create(
        watch->context, &(pf_image_desc){.width = 4, .height = 1, .colors = colors});
    char event[] = "hit";
    pf_animation_frame frames[] = {{3, 0, NULL}, {0, 7, event}};
    pf_animation_desc list[] = {{"idle", .first = 2},
                                {"run", 1, 3, 50, 2, .direction = PF_PLAY_BACKWARD},
                                {"swing", .count = 2, .milliseconds = 20, .frames = frames},
                                {0}};
    const pf_tileset_desc desc = {.image = image, .tile_width = 1, .animations = list};
    const pf_tileset *tileset = pf_tileset_create(watch->context, &desc);
    event[0] = 'x';
    const pf_animation *idle = pf_tileset_find_animation(tileset, "idle");
    assert_true(idle->frame_count == 1 && idle->frames[0].id == 2);
    assert_int_equal(idle->frames[0].milliseconds, 100);
    const pf_animation *run = pf_tileset_find_animation(tileset, "run");
    assert_true(run->frames[2].id == 3 && run->frames[2].milliseconds == 50);
    assert_true(run->repeats == 2 && run->direction == PF_PLAY_BACKWARD);
    const pf_animation *swing = pf_tileset_find_animation(tileset, "swing");
    assert_true(swing->frames[0].milliseconds == 20 && swing->frames[1].milliseconds == 7);
    assert_string_equal(swing->frames[0].event, "");
    assert_string_equal(swing->frames[1].event, "hit");
    assert_null(pf_tileset_find_animation(tileset, "fly"));
    assert_int_equal(pf_tileset_named_tile(tileset, "idle").id, 2);
    assert_null(pf_tileset_named_tile(tileset, "fly").tileset);
    pf_tileset_release(tileset);

    list[1].count = 4;
    assert_null(pf_tileset_create(watch->context, &desc));
    assert_contains(watch->log, "animation \"run\" names a tile that is not among the 4");
    list[1] = (pf_animation_desc){"run", .repeats = -1};
    assert_null(pf_tileset_create(watch->context, &desc));
    list[1].name = "idle";
    list[1].repeats = 0;
    assert_null(pf_tileset_create(watch->context, &desc));
    assert_contains(watch->log, "\"idle\" is listed twice");
    pf_image_release(image);
}

static void properties_are_sorted_overridden_and_typed(void **state)
{
    pfi_arena arena = {.context = ((watched *)*state)->context};
    const pf_property a = {"a", PF_PROPERTY_INT, .number = 1};
    const pf_property b = {"b", PF_PROPERTY_STRING, .string = "old"};
    const pf_property new_b = {"b", PF_PROPERTY_STRING, .string = "new"};
    const pf_property c = {"c", PF_PROPERTY_BOOL, .number = 1};
    const pf_properties *base;
    const pf_properties *own;
    const pf_properties *all;
    assert_true(pfi_properties_set(&arena, (const pf_property *[]){&b, &a}, 2, &base));
    assert_true(pfi_properties_set(&arena, (const pf_property *[]){&b, &c, &new_b}, 3, &own));
    assert_true(pfi_properties_inherit(&arena, base, own, &all));
    assert_int_equal(pf_properties_count(all), 3);
    assert_ptr_equal(pf_properties_at(all, 0), &a);
    assert_null(pf_properties_at(all, 3));
    assert_string_equal(pf_properties_string(all, "b", ""), "new");
    assert_true(pf_properties_number(all, "c", 9) == 9);
    assert_true(pf_properties_bool(NULL, "c", true));
    pfi_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(an_image_is_copied_and_premultiplied),
        watched_test(a_tileset_cuts_its_image_and_keeps_it_alive),
        watched_test(named_animations_are_copied_and_checked),
        watched_test(properties_are_sorted_overridden_and_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
