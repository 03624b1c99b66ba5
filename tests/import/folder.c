#include "folder.h"

#include "support/seeds.h"

#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

pf_color sheet_color(int id, int corner)
{
    return PF_RGBA(20 + 30 * id, 40 + 60 * corner, 200, 255);
}

int folder_setup(void **state)
{
    char folder[] = "import-test-XXXXXX";
    if (watch_setup(state) || !mkdtemp(folder) || chdir(folder))
        return -1;
    pf_color colors[4][8];
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 8; x++)
            colors[y][x] = sheet_color(y / 2 * 4 + x / 2, y % 2 * 2 + x % 2);
    write_picture(((watched *)*state)->context, "tiles.png", 8, 4, &colors[0][0]);
    write_text("tiles.tsx", "<tileset name='tiles' tilewidth='2' tileheight='2' tilecount='8' "
                            "columns='4'><image source='tiles.png'/></tileset>");
    return 0;
}

int folder_teardown(void **state)
{
    char folder[4096];
    if (!getcwd(folder, sizeof folder) || chdir(".."))
        return -1;
    FTS *walk = fts_open((char *[]){folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; walk && (entry = fts_read(walk));)
        if (entry->fts_info != FTS_D) {
            keep_as_seed(entry->fts_path);
            remove(entry->fts_path);
        }
    return !walk || fts_close(walk) ? -1 : watch_teardown(state);
}

void write_text(const char *path, const char *format, ...)
{
    static char text[1 << 18];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_in_range(size, 0, sizeof text - 1);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    write_bytes(path, text, (size_t)size);
}

void write_picture(pf_context *context, const char *path, int width, int height,
                   const pf_color *colors)
{
    write_bytes(path, "", 0);
    const pf_image *image = pf_image_create(
        context, &(pf_image_desc){.width = width, .height = height, .colors = colors});
    assert_true(pf_image_save_png(image, path));
    pf_image_release(image);
}

const char *to_base64(const void *bytes, size_t size, char *text)
{
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint8_t *from = bytes;
    char *to = text;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < size ? from[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            *to++ = at + i <= size ? alphabet[bits >> (18 - 6 * i) & 63] : '=';
    }
    *to = '\0';
    return text;
}

const pf_map *load_map(watched *watch, const char *text)
{
    write_text("map", "%s", text);
    const pf_map *map = pf_map_load(watch->context, "map");
    assert_string_equal(pf_context_error_message(watch->context), "");
    assert_non_null(map);
    return map;
}

const pf_tileset *load_tileset(watched *watch, const char *text)
{
    write_text("set", "%s", text);
    const pf_tileset *tileset = pf_tileset_load(watch->context, "set");
    assert_string_equal(pf_context_error_message(watch->context), "");
    assert_non_null(tileset);
    return tileset;
}

void assert_one_error(watched *watch, pf_error error, const char *message)
{
    assert_contains(watch->log, message);
    assert_contains(pf_context_error_message(watch->context), message);
    assert_int_equal(pf_context_error(watch->context), error);
    assert_int_equal(watch->errors, 1);
    assert_int_equal(watch->warnings, 0);
    watch->errors = 0;
    watch->log[0] = '\0';
    pf_context_clear_error(watch->context);
}

void assert_drawn(watched *watch, const char *text, int width, int count, const pf_pixel *wanted)
{
    const pf_map *map = load_map(watch, text);
    pf_scene *scene = pf_scene_create(watch->context, NULL);
    assert_true(pf_scene_add_map(scene, &(pf_scene_map_desc){.map = map}));
    const pf_frame *frame = pf_view_render(
        pf_view_create(scene, &(pf_view_desc){.width = width, .height = count / width}));
    assert_non_null(frame);
    for (int i = 0; i < count; i++)
        assert_int_equal(frame->pixels[i / width * frame->pitch + i % width], wanted[i]);
    pf_scene_destroy(scene);
    pf_map_release(map);
}

static void fail_each_allocation(watched *watch, const char *path, file_loader *load)
{
    for (long attempt = 1;; attempt++) {
        watch->fail_at = watch->allocations + attempt;
        bool loaded = load(watch->context, path);
        assert_int_equal(watch->live_blocks, 1);
        assert_int_equal(loaded, watch->allocations < watch->fail_at);
        if (loaded)
            break;
        assert_one_error(watch, PF_ERROR_MEMORY, "out of memory");
    }
    watch->fail_at = 0;
}

void assert_survives(watched *watch, const char *path, file_loader *load, const char *damage)
{
    fail_each_allocation(watch, path, load);
    char bytes[4096];
    size_t size = read_bytes(path, bytes, sizeof bytes);
    uint64_t seed = 7;
    for (size_t at = 0; at < size; at++) {
        write_damaged(path, bytes, at);
        watch->errors = 0;
        assert_false(load(watch->context, path));
        assert_contains(pf_context_error_message(watch->context), path);
        char original = bytes[at];
        bytes[at] = damage[random_int(&seed, 0, (int)strlen(damage) - 1)];
        write_damaged(path, bytes, size);
        bytes[at] = original;
        bool loaded = load(watch->context, path);
        assert_int_equal(watch->errors, loaded ? 1 : 2);
        assert_int_equal(watch->live_blocks, 1);
    }
    watch->errors = watch->warnings = 0;
    watch->log[0] = '\0';
}
