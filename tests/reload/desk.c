#include "desk.h"

#include <errno.h>
#include <stdio.h>

static int time_by_content(void *user, const char *path, int64_t *changed)
{
    (void)user;
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno;
    uint64_t hash = 0;
    char bytes[4096];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file));)
        hash = pfi_hash_bytes(hash, bytes, count);
    *changed = (int64_t)(hash >> 1);
    return fclose(file);
}

static void follow(pf_game *game, pf_entity self)
{
    trace_spawn(game, self);
    pf_camera_follow(game, self, NULL);
}

pf_game *desk_begin(void **state, pf_game_desc desc)
{
    desc.context = ((watched *)*state)->context;
    desc.context->settings.file_time = time_by_content;
    desc.width = VIEW_WIDTH;
    desc.height = VIEW_HEIGHT;
    trace_take();
    pf_game *game = pf_game_create(&desc);
    pf_class_desc traced = {.name = "thing",
                            .data_size = sizeof(int),
                            .kept_size = sizeof(int),
                            .spawn = trace_spawn,
                            .cleanup = trace_cleanup};
    assert_true(pf_class_register(game, &traced));
    traced.name = "hero";
    traced.permanent = true;
    assert_true(pf_class_register(game, &traced));
    assert_true(pf_class_register(
        game, &(pf_class_desc){.name = "player", .spawn = follow, .cleanup = trace_cleanup}));
    return game;
}

void take_in(pf_game *game)
{
    assert_false(pfi_reload_look(game));
    assert_true(pfi_reload_look(game));
    assert_false(pfi_reload_look(game));
}

void reload(pf_game *game)
{
    take_in(game);
    assert_string_equal(pfi_reload_fault(game) ? pfi_reload_fault(game) : "", "");
}

void write_plain_picture(const pf_game *game, const char *path, int width, int height,
                         pf_color color)
{
    pf_color colors[256];
    for (int i = 0; i < COUNT(colors); i++)
        colors[i] = color;
    assert_true(width * height <= COUNT(colors));
    write_picture(game->context, path, width, height, colors);
}

pf_pixel pixel_at(pf_game *game, int x, int y)
{
    const pf_frame *frame = pf_game_render(game, 1);
    assert_non_null(frame);
    return frame->pixels[y * frame->pitch + x];
}
