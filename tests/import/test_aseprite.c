/* Aseprite's own files, and the sheets that it exports. */
#include "aseprite_files.h"
#include "content/color.h"
#include "content/image.h"

#include <stdlib.h>

#define RED PF_RGB(0xff0000)
#define GREEN PF_RGB(0x00ff00)
#define BLUE PF_RGB(0x0000ff)

static const pf_tileset *load(watched *watch, const ase *file)
{
    ase_save(file);
    const pf_tileset *tileset = pf_tileset_load(watch->context, "a.aseprite");
    assert_string_equal(watch->log, "");
    return tileset;
}

/* All its frames, which lie side by side. Releases the tileset. */
static void assert_colors(const pf_tileset *tileset, const pf_color *wanted, int count)
{
    assert_int_equal(tileset->image->width * tileset->image->height, count);
    for (int i = 0; i < count; i++)
        assert_int_equal(pfi_image_pixel(tileset->image, (size_t)i), pfi_premultiply(wanted[i]));
    pf_tileset_release(tileset);
}

#define assert_frames(tileset, ...)                                                                \
    assert_colors((tileset), (const pf_color[]){__VA_ARGS__},                                      \
                  COUNT(((const pf_color[]){__VA_ARGS__})))

static void cels_are_linked_ordered_and_hidden(void **state)
{
    watched *watch = *state;
    ase file;
    ase_begin(&file, 2, 1, 32, OPACITY_VALID);
    ase_layer(&file, VISIBLE, PICTURES, 0, 0, 255);
    ase_layer(&file, VISIBLE, PICTURES, 0, 0, 255);
    ase_layer(&file, HIDDEN, LAYERS, 0, 0, 255);
    ase_layer(&file, VISIBLE, PICTURES, 1, 0, 255);
    ase_layer(&file, VISIBLE | REFERENCE, PICTURES, 0, 0, 255);
    ase_dot(&file, 1, 0, 0, GREEN);
    ase_dot(&file, 0, 0, 0, RED);
    ase_dot(&file, 3, 1, 0, BLUE);
    ase_dot(&file, 4, 1, 0, BLUE);
    ase_frame(&file, 50);
    ase_cel(&file, 0, (pf_point){0, 0}, 255, 1, 1);
    ase_put(&file, "w", 0);
    ase_dot(&file, 1, 0, 0, GREEN);
    ase_frame(&file, 50);
    ase_cel(&file, 0, (pf_point){-1, -1}, 51, 2, 0);
    ase_put(&file, "ww", 2, 2);
    ase_put_packed(&file, (const uint8_t[16]){[14] = 255, 255}, 16);
    assert_frames(load(watch, &file), GREEN, 0, RED, 0, 0x330000ff, 0);
    const pf_image *first = pf_image_load(watch->context, "a.aseprite");
    assert_true(first->width == 2 && first->pixels[0] == GREEN);
    pf_image_release(first);
    assert_int_equal(pf_file_identify(watch->context, "a.aseprite"), PF_FILE_TILESET);
}

static void a_group_is_flattened_only_if_the_file_says_so(void **state)
{
    for (int flags = 0; flags <= GROUPS_BLEND; flags += GROUPS_BLEND) {
        ase file;
        ase_begin(&file, 1, 1, 32, OPACITY_VALID | flags);
        ase_layer(&file, VISIBLE, PICTURES, 0, 0, 255);
        ase_layer(&file, VISIBLE, LAYERS, 0, 0, 51);
        ase_layer(&file, VISIBLE, PICTURES, 1, 0, 255);
        ase_layer(&file, VISIBLE, PICTURES, 1, 0, 255);
        ase_dot(&file, 0, 0, 0, RED);
        ase_dot(&file, 2, 0, 0, GREEN);
        ase_dot(&file, 3, 0, 0, BLUE);
        assert_frames(load(*state, &file), flags ? PF_RGB(0xcc0033) : BLUE);
    }
}

static void each_blend_mode_has_its_formula(void **state)
{
    /* By the W3C's formulas, from which Aseprite's differ in rounding. */
    const pf_color wanted[] = {0x468ca5, 0x37311a, 0xd7b5b3, 0xaf6334, 0x465a28, 0xc88ca5, 0xffc871,
                               0x370000, 0x6e6a67, 0xb5603a, 0x82327d, 0xa08399, 0x1e94be, 0xa66547,
                               0x4288a1, 0xcc5e2c, 0xffe6cd, 0x820000, 0xffa43e};
    for (int blend = 0; blend < COUNT(wanted); blend++) {
        ase file;
        ase_begin(&file, 1, 1, 32, OPACITY_VALID);
        ase_layer(&file, VISIBLE, PICTURES, 0, 0, 255);
        ase_layer(&file, VISIBLE, PICTURES, 0, blend, 255);
        ase_dot(&file, 0, 0, 0, PF_RGB(0xc85a28));
        ase_dot(&file, 1, 0, 0, PF_RGB(0x468ca5));
        const pf_tileset *tileset = load(*state, &file);
        for (int shift = 0; shift < 24; shift += 8)
            if (abs((int)(tileset->image->pixels[0] >> shift & 255) -
                    (int)(wanted[blend] >> shift & 255)) > 1)
                fail_msg("mode %d gives %08x", blend, tileset->image->pixels[0]);
        pf_tileset_release(tileset);
    }
}

static void begin_indexed(ase *file, int layer_flags, int opacity)
{
    ase_begin(file, 2, 1, 8, OPACITY_VALID);
    ase_chunk(file, 0x2019);
    ase_put(file, "ddd........wcwcs", 2, 0, 1, 0, RED, 1, GREEN, "named");
    ase_chunk(file, 0x0004);
    ase_put(file, "wbbbbb", 1, 1, 1, 9, 9, 9);
    ase_layer(file, layer_flags, PICTURES, 0, 0, opacity);
    ase_cel(file, 0, (pf_point){0, 0}, 255, 0, 0);
    ase_put(file, "wwbb", 2, 1, 0, 1);
}

static void indices_stay_unless_colors_mix(void **state)
{
    watched *watch = *state;
    ase file;
    begin_indexed(&file, VISIBLE, 255);
    const pf_tileset *tileset = load(watch, &file);
    assert_memory_equal(tileset->image->indices, "\0\1", 2);
    assert_frames(tileset, 0, GREEN);
    ase_frame(&file, 1);
    ase_chunk(&file, 0x2019);
    ase_put(&file, "ddd........wc", 2, 1, 1, 0, BLUE);
    ase_cel(&file, 0, (pf_point){0, 0}, 255, 1, 0);
    ase_put(&file, "w", 0);
    assert_frames(load(watch, &file), 0, GREEN, 0, BLUE);
    begin_indexed(&file, VISIBLE | BACKGROUND, 255);
    assert_frames(load(watch, &file), RED, GREEN);
    begin_indexed(&file, VISIBLE, 51);
    assert_frames(load(watch, &file), 0, 0x3300ff00);
}

/* Grey tiles of 2x2, in which the top-right pixel alone shows. */
static void begin_tilemap(ase *file)
{
    ase_begin(file, 8, 2, 16, OPACITY_VALID);
    ase_chunk(file, 0x2023);
    ase_put(file, "dddww................s", 0, 2 | 4, 2, 2, 2, "");
    size_t size_at = file->size;
    ase_put(file, "....");
    ase_put_packed(file, (const uint8_t[16]){9, 255, [10] = 0x80, 255}, 16);
    file->bytes[size_at] = (uint8_t)(file->size - size_at - 4);
    ase_layer(file, VISIBLE, TILEMAP, 0, 0, 255);
    ase_cel(file, 0, (pf_point){0, 0}, 255, 3, 0);
    ase_put(file, "wwwdddd..........", 4, 1, 32, 0xff, 0x100, 0x200, 0x400);
    ase_put_packed(file, (const uint8_t[16]){[4] = 1, 1, [8] = 1, 2, [12] = 1, 4}, 16);
}

static void tilemaps_flip_their_tiles(void **state)
{
    ase file;
    begin_tilemap(&file);
    const pf_color grey = PF_RGB(0x808080);
    assert_frames(load(*state, &file), 0, 0, grey, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, grey, grey, 0);
}

/* The same as `sheet` below, but for its pixels. */
static void add_tags_and_slices(ase *file)
{
    ase_chunk(file, 0x2018);
    ase_put(file, "w........wwbw..........swwbw..........s", 2, 0, 0, 0, 0, "idle", 1, 9, 3, 2,
            "hit");
    ase_chunk(file, 0x2022);
    ase_put(file, "dd....s", 2, 3, "box");
    ase_put(file, "ddddddddddd", 0, -1, 2, 10, 20, 1, 2, 3, 4, 5, 6);
    ase_put(file, "ddddddddddd", 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    ase_chunk(file, 0x2020);
    ase_put(file, "dsc", 3, "hurts", BLUE);
    ase_frame(file, 30);
    ase_cel(file, 0, (pf_point){0, 0}, 255, 1, 0);
    ase_put(file, "w", 0);
    ase_chunk(file, 0x2020);
    ase_put(file, "ds", 1, "step");
    ase_frame(file, 40);
}

static const char sheet[] =
    "{'frames':{'a 10':{'frame':{'x':2,'y':0,'w':2,'h':1},'duration':100},"
    "'a 2':{'frame':{'x':0,'y':2,'w':1,'h':1},'spriteSourceSize':{'x':1,'y':0},"
    "'sourceSize':{'w':2,'h':1},'duration':30},'a "
    "3':{'frame':{'x':2,'y':0,'w':2,'h':1},'duration':40}},"
    "'meta':{'image':'C:\\\\art\\\\tiles.png','layers':[{'cels':[{'frame':1,'data':'step'}]}],"
    "'frameTags':[{'name':'idle','from':0,'to':0,'direction':'forward'},"
    "{'name':'hit','from':1,'to':2,'direction':'pingpong_reverse','repeat':'2'}],"
    "'slices':[{'name':'box','color':'#0000ffff','data':'hurts','keys':[{'frame':0,"
    "'bounds':{'x':-1,'y':2,'w':10,'h':20},'center':{'x':1,'y':2,'w':3,'h':4},'pivot':{'x':5,'y':6}"
    "},"
    "{'frame':2,'bounds':{'x':0,'y':0,'w':0,'h':0}}]}]}}";

static void assert_tags_and_slices(const pf_tileset *tileset)
{
    assert_true(tileset->tile_count == 3 && tileset->animation_count == 2);
    const pf_animation *idle = pf_tileset_find_animation(tileset, "idle");
    const pf_animation *hit = pf_tileset_find_animation(tileset, "hit");
    assert_true(idle->frame_count == 1 && !idle->repeats && idle->direction == PF_PLAY_FORWARD);
    assert_true(hit->frame_count == 2 && hit->repeats == 2);
    assert_int_equal(hit->direction, PF_PLAY_BACKWARD_AND_FORTH);
    assert_true(hit->frames[1].id == 2 && hit->frames[1].milliseconds == 40);
    assert_string_equal(hit->frames[0].event, "step");
    assert_string_equal(hit->frames[1].event, "");
    const pf_tile_info *frame = pf_tileset_find_tile(tileset, 1);
    assert_true(frame->shape_count == 1 && !pf_tileset_find_tile(tileset, 2)->shape_count);
    assert_true(pf_properties_number(frame->properties, "pivot_x", 0) == 4);
    assert_true(pf_properties_number(frame->properties, "pivot_y", 0) == 8);
    const pf_object *box = frame->shapes[0];
    assert_string_equal(box->name, "box");
    assert_vec2(box->position, -1, 2);
    assert_vec2(box->size, 10, 20);
    const char *const borders[] = {"left", "top", "right", "bottom"};
    const int widths[] = {1, 2, 6, 14};
    for (int i = 0; i < 4; i++)
        assert_true(pf_properties_number(box->properties, borders[i], 0) == widths[i]);
    assert_string_equal(pf_properties_string(box->properties, "data", ""), "hurts");
    assert_int_equal(pf_properties_color(box->properties, "color", 0), BLUE);
}

static void tags_and_slices_are_the_same_from_a_sheet(void **state)
{
    watched *watch = *state;
    ase file;
    begin_indexed(&file, VISIBLE, 255);
    const pf_tileset *tileset = load(watch, &file);
    assert_string_equal(tileset->name, "a");
    assert_int_equal(pf_tileset_find_animation(tileset, "default")->frames[0].milliseconds, 100);
    pf_tileset_release(tileset);
    add_tags_and_slices(&file);
    tileset = load(watch, &file);
    assert_tags_and_slices(tileset);
    pf_tileset_release(tileset);
    tileset = load_tileset(watch, sheet);
    assert_tags_and_slices(tileset);
    assert_frames(tileset, sheet_color(1, 0), sheet_color(1, 1), 0, sheet_color(4, 0),
                  sheet_color(1, 0), sheet_color(1, 1));
    assert_frames(
        load_tileset(
            watch, "{'frames':[{'frame':{'x':1,'y':1,'w':1,'h':1}}],'meta':{'image':'tiles.png'}}"),
        sheet_color(0, 3));
}

static void linked_cels_share_their_event(void **state)
{
    ase file;
    begin_indexed(&file, VISIBLE, 255);
    add_tags_and_slices(&file);
    ase_cel(&file, 0, (pf_point){0, 0}, 255, 1, 0);
    ase_put(&file, "w", 1);
    const pf_tileset *tileset = load(*state, &file);
    assert_string_equal(pf_tileset_find_animation(tileset, "idle")->frames[0].event, "");
    assert_string_equal(pf_tileset_find_animation(tileset, "hit")->frames[1].event, "step");
    pf_tileset_release(tileset);
}

static void a_sheet_without_its_empty_frames_is_warned_of(void **state)
{
    watched *watch = *state;
    pf_tileset_release(load_tileset(
        watch, "{'frames':[{'filename':'a 0.ase','frame':{'x':0,'y':0,'w':1,'h':1}},"
               "{'filename':'a 2.ase','frame':{'x':1,'y':0,'w':1,'h':1}}],"
               "'meta':{'image':'tiles.png','frameTags':[{'name':'run','from':1,'to':2}]}}"));
    assert_int_equal(watch->warnings, 1);
    assert_contains(watch->log, "some frames are missing, so its tags may name the wrong ones");
}

static void assert_refused(watched *watch, const ase *file, pf_error error, const char *message)
{
    ase_save(file);
    assert_null(pf_tileset_load(watch->context, "a.aseprite"));
    assert_contains(watch->log, "a.aseprite: ");
    assert_one_error(watch, error, message);
}

static void a_broken_file_says_why(void **state)
{
    watched *watch = *state;
    ase file;
    ase_begin(&file, 1, 1, 24, 0);
    assert_refused(watch, &file, PF_ERROR_FORMAT, "24 bits a pixel");
    ase_begin(&file, 65535, 65535, 32, 0);
    assert_refused(watch, &file, PF_ERROR_LIMIT, "65535x65535 is past the limit");
    ase_begin(&file, 1, 1, 32, 0);
    ase_dot(&file, 0, 0, 0, RED);
    assert_refused(watch, &file, PF_ERROR_FORMAT, "a cel of frame 0 has no layer");
    file.size--;
    assert_refused(watch, &file, PF_ERROR_FORMAT, "it is cut short in frame 0");
    begin_indexed(&file, VISIBLE, 255);
    ase_cel(&file, 0, (pf_point){0, 0}, 255, 1, 0);
    ase_put(&file, "w", 7);
    assert_refused(watch, &file, PF_ERROR_FORMAT, "linked to one that is not there");
    begin_indexed(&file, VISIBLE, 255);
    ase_cel(&file, 0, (pf_point){0, 0}, 255, 2, 0);
    ase_put(&file, "ww", 65535, 65535);
    ase_put_packed(&file, "few", 3);
    assert_refused(watch, &file, PF_ERROR_LIMIT, "its cels are past the limit");
    begin_indexed(&file, VISIBLE, 255);
    ase_cel(&file, 0, (pf_point){0, 0}, 255, 2, 0);
    ase_put(&file, "ww", 4096, 4096);
    ase_put_packed(&file, "few", 3);
    assert_refused(watch, &file, PF_ERROR_FORMAT, "a cel or a tileset is damaged: it is cut short");
    assert_null(pf_map_load(watch->context, "a.aseprite"));
    assert_one_error(watch, PF_ERROR_FORMAT, "a.aseprite: this is an Aseprite sprite, not a map");
    write_text("a.json",
               "{'frames':[{'frame':{'x':7,'y':0,'w':2,'h':1}}],'meta':{'image':'tiles.png'}}");
    assert_null(pf_tileset_load(watch->context, "a.json"));
    assert_one_error(watch, PF_ERROR_FORMAT,
                     "a.json: frame 0 lies outside the picture, which is 8x4");
}

static bool load_sprite(pf_context *context, const char *path)
{
    const pf_tileset *tileset = pf_tileset_load(context, path);
    bool loaded = tileset;
    pf_tileset_release(tileset);
    return loaded;
}

static void a_sprite_survives_damage_and_lack_of_memory(void **state)
{
    ase file;
    begin_tilemap(&file);
    file.bytes[14] |= GROUPS_BLEND;
    ase_layer(&file, VISIBLE, LAYERS, 0, 1, 200);
    add_tags_and_slices(&file);
    ase_save(&file);
    assert_survives(*state, "a.aseprite", load_sprite, "\x01\x02\x03\x08\x20\x80\xfe\xff");
    write_text("a.json", "%s", sheet);
    assert_survives(*state, "a.json", load_sprite, "09-x\"[{ ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(cels_are_linked_ordered_and_hidden),
        folder_test(a_group_is_flattened_only_if_the_file_says_so),
        folder_test(each_blend_mode_has_its_formula),
        folder_test(indices_stay_unless_colors_mix),
        folder_test(tilemaps_flip_their_tiles),
        folder_test(tags_and_slices_are_the_same_from_a_sheet),
        folder_test(linked_cels_share_their_event),
        folder_test(a_sheet_without_its_empty_frames_is_warned_of),
        folder_test(a_broken_file_says_why),
        folder_test(a_sprite_survives_damage_and_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
