/* The built-in font, and how text is measured and redrawn. The oracle checks how it is drawn. */
#include "render/rig.h"

#include <math.h>
#include <string.h>

static pf_canvas *cleared(const rig *with)
{
    pf_canvas *canvas = pf_layer_canvas(with->scene, with->actors);
    pf_canvas_clear(canvas);
    return canvas;
}

static const pf_frame *show(const rig *with, const char *text)
{
    assert_true(pf_draw_text(cleared(with), (pf_vec2){20, 30}, RED, "%s", text));
    return render(with);
}

static int count_red_within(const pf_frame *frame, pf_vec2 size)
{
    int count = 0;
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            count += pixel_at(frame, 20 + x, 30 + y) == RED;
    return count;
}

static void a_letter_lies_where_the_header_says(void **state)
{
    const pf_frame *frame = show(*state, "T");
    assert_changed(frame, {20, 33, 5, 7});
    assert_int_equal(count_pixels(frame, RED), 11);
    assert_int_equal(pixel_at(frame, 20, 33), RED);
    assert_int_equal(pixel_at(frame, 22, 39), RED);
}

static void each_character_has_its_own_picture_within_its_measure(void **state)
{
    rig *with = *state;
    uint64_t pictures[256] = {hash_pixels(show(with, "€"))}; /* the box */
    for (int code = '!'; code < 256; code++) {
        if ((code > '~' && code <= 0xa0) || code == 0xad)
            continue;
        char text[3] = {(char)code};
        if (code > '~')
            memcpy(text, (char[]){(char)(0xc0 | code >> 6), (char)(0x80 | (code & 63))}, 2);
        const pf_frame *frame = show(with, text);
        int ink = count_pixels(frame, RED);
        assert_true(ink > 0);
        assert_int_equal(count_red_within(frame, pf_text_size(cleared(with), "%s", text)), ink);
        pictures[code] = hash_pixels(frame);
        for (int other = 0; other < code; other++)
            if (pictures[other] == pictures[code])
                fail_msg("U+%04X looks like U+%04X", code, other);
    }
}

static void what_the_font_lacks_is_one_box_a_character(void **state)
{
    rig *with = *state;
    uint64_t box = hash_pixels(show(with, "a\x01z"));
    static const char *const texts[] = {"a€z",    "a😀z",        "aĀz",       "a\xe9z",
                                        "a\x80z", "a\xe2\x82z", "a\xc1\x81z"};
    for (int i = 0; i < COUNT(texts); i++)
        assert_int_equal(hash_pixels(show(with, texts[i])), box);
    uint64_t lines = hash_pixels(show(with, "a\nb"));
    assert_int_equal(hash_pixels(show(with, "a\r\nb")), lines);
}

static void assert_size(pf_vec2 size, int width, int height)
{
    assert_int_equal((int)size.x, width);
    assert_int_equal((int)size.y, height);
}

static void text_is_measured_by_its_longest_line_and_its_style(void **state)
{
    pf_canvas *canvas = cleared(*state);
    assert_size(pf_text_size(canvas, "%s", ""), 0, PF_LINE_HEIGHT);
    assert_size(pf_text_size(canvas, "%d\n%d\n%d", 1, 1111, 88), 23, 3 * PF_LINE_HEIGHT);
    assert_size(pf_text_size(canvas, "1\t1"), 29, PF_LINE_HEIGHT);
    assert_size(pf_text_size(canvas, "%05000d", 0), 5000 * 6 - 1, PF_LINE_HEIGHT);
    assert_true(pf_text_set_style(canvas, &(pf_text_style_desc){.scale = 3}));
    assert_false(pf_text_set_style(canvas, &(pf_text_style_desc){.scale = -1}));
    assert_false(pf_text_set_style(canvas, &(pf_text_style_desc){.scale = PF_MAX_TEXT_SCALE + 1}));
    assert_false(pf_text_set_style(canvas, &(pf_text_style_desc){.align_x = PF_TEXT_JUSTIFY}));
    assert_false(pf_draw_text(canvas, (pf_vec2){NAN, 0}, RED, "no"));
    assert_size(pf_text_size(canvas, "10"), 33, 3 * PF_LINE_HEIGHT);
    assert_size(pf_text_size(cleared(*state), "10"), 11, PF_LINE_HEIGHT);
}

static void a_changed_digit_redraws_only_itself(void **state)
{
    rig *with = *state;
    show(with, "1000 points");
    assert_changed(show(with, "1080 points"), {32, 33, 5, 7});
    assert_unchanged(show(with, "1080 points"));
    long allocations = with->watch.allocations;
    show(with, "2345 points");
    assert_int_equal(with->watch.allocations, allocations);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_letter_lies_where_the_header_says),
        rig_test(each_character_has_its_own_picture_within_its_measure),
        rig_test(what_the_font_lacks_is_one_box_a_character),
        rig_test(text_is_measured_by_its_longest_line_and_its_style),
        rig_test(a_changed_digit_redraws_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
