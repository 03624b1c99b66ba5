#include "folder.h"

#include <spng.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

static const struct spng_plte palette = {3, {{255, 0, 255, 0}, {1, 2, 3, 0}, {4, 5, 6, 0}}};

/* Every file gets a gamma chunk, which must change nothing. */
static void write_png(struct spng_ihdr header, struct spng_trns *alphas, const void *samples,
                      size_t size)
{
    spng_ctx *png = spng_ctx_new(SPNG_CTX_ENCODER);
    struct spng_plte colors = palette;
    assert_false(spng_set_option(png, SPNG_ENCODE_TO_BUFFER, 1) || spng_set_ihdr(png, &header) ||
                 spng_set_gama(png, 1));
    assert_false(header.color_type == SPNG_COLOR_TYPE_INDEXED && spng_set_plte(png, &colors));
    assert_false(alphas && spng_set_trns(png, alphas));
    int error = spng_encode_image(png, samples, size, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    assert_int_equal(error, 0);
    void *bytes = spng_get_png_buffer(png, &size, &error);
    write_bytes("picture", bytes, size);
    free(bytes);
    spng_ctx_free(png);
}

static void assert_pixels(watched *watch, const pf_pixel *wanted, int count)
{
    const pf_image *image = pf_image_load(watch->context, "picture");
    assert_string_equal(watch->log, "");
    assert_int_equal(image->width * image->height, count);
    for (int i = 0; i < count; i++)
        assert_int_equal(image->pixels[i], wanted[i]);
    pf_image_release(image);
}

static void every_kind_of_png_is_read(void **state)
{
    write_png((struct spng_ihdr){2, 1, 16, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA, 0, 0, 0}, NULL,
              (uint16_t[]){0x1010, 0x00ff, 0xff00, 0xffff, 0xffff, 0, 0, 0x8080}, 16);
    assert_pixels(*state, (pf_pixel[]){0xff1001fe, 0x80800000}, 2);
    write_png((struct spng_ihdr){2, 1, 8, SPNG_COLOR_TYPE_TRUECOLOR, 0, 0, 0},
              &(struct spng_trns){.red = 1, .green = 2, .blue = 3}, (uint8_t[]){1, 2, 3, 1, 2, 100},
              6);
    assert_pixels(*state, (pf_pixel[]){0, 0xff010264}, 2);
    write_png((struct spng_ihdr){3, 1, 2, SPNG_COLOR_TYPE_GRAYSCALE, 0, 0, 0},
              &(struct spng_trns){.gray = 2}, (uint8_t[]){0x6c}, 1);
    assert_pixels(*state, (pf_pixel[]){0xff555555, 0, 0xffffffff}, 3);
    write_png((struct spng_ihdr){1, 1, 8, SPNG_COLOR_TYPE_GRAYSCALE_ALPHA, 0, 0, 0}, NULL,
              (uint8_t[]){255, 51}, 2);
    assert_pixels(*state, (pf_pixel[]){0x33333333}, 1);

    uint8_t greys[9 * 9];
    pf_pixel wanted[9 * 9];
    for (int i = 0; i < COUNT(greys); i++) {
        greys[i] = (uint8_t)(3 * i);
        wanted[i] = PF_RGB(greys[i] * 0x010101);
    }
    write_png((struct spng_ihdr){9, 9, 8, SPNG_COLOR_TYPE_GRAYSCALE, 0, 0, SPNG_INTERLACE_ADAM7},
              NULL, greys, sizeof greys);
    assert_pixels(*state, wanted, COUNT(wanted));
}

static void a_palette_stays_even_with_a_color_key(void **state)
{
    for (int interlace = 0; interlace < 2; interlace++) {
        write_png((struct spng_ihdr){3, 2, 2, SPNG_COLOR_TYPE_INDEXED, 0, 0, (uint8_t)interlace},
                  &(struct spng_trns){.n_type3_entries = 2, .type3_alpha = {255, 128}},
                  (uint8_t[]){0x18, 0x90}, 2);
        const pf_map *map = load_map(
            *state, TMX "<imagelayer><image source='picture' trans='#FF00FF'/></imagelayer></map>");
        const pf_image *image = map->layers[0]->image;
        const uint8_t indices[] = {0, 1, 2, 2, 1, 0};
        const pf_color colors[] = {0, 0x80010203, 0xff040506};
        assert_int_equal(image->palette_size, 3);
        assert_memory_equal(image->indices, indices, sizeof indices);
        assert_memory_equal(image->palette, colors, sizeof colors);
        pf_map_release(map);
    }
}

static void assert_refused_when_cut(watched *watch)
{
    uint8_t bytes[2048];
    size_t size = read_bytes("picture", bytes, sizeof bytes);
    write_bytes("picture", bytes, size - (size > 100 ? 20 : 5));
    assert_null(pf_image_load(watch->context, "picture"));
    assert_one_error(watch, PF_ERROR_FORMAT, "cut short");
}

static void other_formats_are_read_and_refused_when_cut(void **state)
{
    watched *watch = *state;
    assert_true(
        stbi_write_bmp("picture", 2, 2, 3, (uint8_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}));
    assert_pixels(watch, (pf_pixel[]){0xff010203, 0xff040506, 0xff070809, 0xff0a0b0c}, 4);
    assert_refused_when_cut(watch);

    /* Two pixels: colour 1, and colour 0, which is transparent. */
    const char gif[] = "GIF89a\2\0\1\0\x80\0\0"
                       "\1\2\3\4\5\6"
                       "!\xf9\4\1\0\0\0\0"
                       ",\0\0\0\0\2\0\1\0\0"
                       "\2\2\x0c\x0a\0;";
    write_bytes("picture", gif, sizeof gif - 1);
    assert_pixels(watch, (pf_pixel[]){0xff040506, 0}, 2);
    assert_refused_when_cut(watch);

    uint8_t ramp[32 * 32];
    for (int i = 0; i < COUNT(ramp); i++)
        ramp[i] = (uint8_t)(i % 32 * 8);
    assert_true(stbi_write_jpg("picture", 32, 32, 1, ramp, 95));
    const pf_image *image = pf_image_load(watch->context, "picture");
    assert_non_null(image);
    assert_in_range(image->pixels[10] & 255, 77, 83);
    pf_image_release(image);
    assert_refused_when_cut(watch);

    write_png((struct spng_ihdr){32, 32, 8, SPNG_COLOR_TYPE_GRAYSCALE, 0, 0, 0}, NULL, ramp,
              sizeof ramp);
    uint8_t bytes[2048];
    write_bytes("picture", bytes, read_bytes("picture", bytes, sizeof bytes) - 24);
    assert_null(pf_image_load(watch->context, "picture"));
    assert_one_error(watch, PF_ERROR_FORMAT, "picture: the PNG cannot be read: it is cut short");
}

static void a_bmp_is_read_as_tiled_reads_it_or_refused_by_name(void **state)
{
    watched *watch = *state;
    /* One pixel of 32 bits, whose fourth byte is spare. */
    uint8_t bmp[58] = {'B',      'M',       [10] = 54, [14] = 40, [18] = 1, [22] = 1,
                       [26] = 1, [28] = 32, [54] = 3,  2,         1,        0x40};
    write_bytes("picture", bmp, sizeof bmp);
    assert_pixels(watch, (pf_pixel[]){0xff010203}, 1);
    bmp[28] = 8;
    bmp[30] = 1;
    write_bytes("picture", bmp, sizeof bmp);
    assert_null(pf_image_load(watch->context, "picture"));
    assert_one_error(watch, PF_ERROR_FORMAT, "RLE compression is not supported");
    bmp[14] = 12;
    bmp[24] = 8;
    write_bytes("picture", bmp, sizeof bmp);
    assert_null(pf_image_load(watch->context, "picture"));
    assert_one_error(watch, PF_ERROR_FORMAT, "an OS/2 palette is not supported");
}

static void saving_keeps_every_pixel(void **state)
{
    watched *watch = *state;
    pf_color colors[256];
    for (int i = 0; i < 256; i++)
        colors[i] = PF_RGBA(255 - i, 7 * i & 255, 99, i);
    const pf_image *image = pf_image_create(
        watch->context, &(pf_image_desc){.width = 16, .height = 16, .colors = colors});
    assert_true(pf_image_save_png(image, "picture"));
    assert_pixels(watch, image->pixels, 256);
    assert_false(pf_image_save_png(image, "nowhere/picture"));
    assert_one_error(watch, PF_ERROR_IO, "nowhere/picture: ");
    pf_image_release(image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(every_kind_of_png_is_read),
        folder_test(a_palette_stays_even_with_a_color_key),
        folder_test(other_formats_are_read_and_refused_when_cut),
        folder_test(a_bmp_is_read_as_tiled_reads_it_or_refused_by_name),
        folder_test(saving_keeps_every_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
