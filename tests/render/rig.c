#include "render/rig.h"

#include "base/hash.h"

const pf_tileset *make_tileset(pf_context *context)
{
    static const pf_color palette[TILE_COUNT] = {GREEN, RED, BLUE, WHITE};
    static const pf_tile_frame waves[] = {{WATER, 100}, {FOAM, 150}};
    uint8_t indices[TILE_COUNT * TILE * TILE];
    for (int i = 0; i < COUNT(indices); i++)
        indices[i] = (uint8_t)(i / (TILE * TILE));
    const pf_image *sheet = pf_image_create(context, &(pf_image_desc){.width = TILE,
                                                                      .height = TILE_COUNT * TILE,
                                                                      .indices = indices,
                                                                      .palette = palette,
                                                                      .palette_size = TILE_COUNT});
    const pf_tileset *tileset = pf_tileset_create(
        context,
        &(pf_tileset_desc){.name = "plain",
                           .image = sheet,
                           .tile_width = TILE,
                           .tile_height = TILE,
                           .tile_animations = &(pf_tile_animation_desc){WATER, waves, COUNT(waves)},
                           .tile_animation_count = 1});
    pf_image_release(sheet);
    return tileset;
}

const pf_image *make_plain_image(pf_context *context, int width, int height, pf_color color)
{
    pf_color *colors = test_malloc((size_t)(width * height) * sizeof *colors);
    for (int i = 0; i < width * height; i++)
        colors[i] = color;
    const pf_image *image = pf_image_create(
        context, &(pf_image_desc){.width = width, .height = height, .colors = colors});
    test_free(colors);
    return image;
}

int rig_setup(void **state)
{
    rig *with = *state = test_calloc(1, sizeof *with);
    watch_begin(&with->watch, NULL);
    with->context = with->watch.context;
    with->tileset = make_tileset(with->context);
    with->scene = pf_scene_create(with->context, NULL);
    with->ground = pf_layer_create(
        with->scene,
        &(pf_layer_desc){.name = "ground", .grid = {.cell_width = TILE, .cell_height = TILE}});
    with->actors = pf_layer_create(with->scene, &(pf_layer_desc){.name = "actors"});
    for (int row = -32; row < 32; row++)
        for (int column = -32; column < 32; column++)
            pf_layer_set_tile(with->scene, with->ground, column, row, tile_of(with, GRASS));
    with->view = pf_view_create(with->scene, &(pf_view_desc){.width = WIDTH, .height = HEIGHT});
    pf_view_render(with->view);
    return pf_context_error(with->context) == PF_OK ? 0 : -1;
}

int rig_teardown(void **state)
{
    rig *with = *state;
    pf_scene_destroy(with->scene);
    pf_tileset_release(with->tileset);
    watch_end(&with->watch);
    test_free(with);
    return 0;
}

pf_sprite add_sprite(const rig *with, pf_layer layer, int id, double x, double y)
{
    pf_sprite sprite = pf_sprite_create(
        with->scene,
        &(pf_sprite_desc){.layer = layer, .tile = tile_of(with, id), .position = {x, y}});
    assert_true(sprite.id);
    return sprite;
}

pf_layer add_panel(const rig *with, pf_layer_desc desc, pf_rect place, pf_color color)
{
    desc.image = make_plain_image(with->context, place.width, place.height, color);
    desc.offset = (pf_vec2){place.x, place.y};
    pf_layer layer = pf_layer_create(with->scene, &desc);
    assert_true(desc.image && layer.id);
    pf_image_release(desc.image);
    return layer;
}

const pf_frame *render(const rig *with)
{
    const pf_frame *frame = pf_view_render(with->view);
    assert_non_null(frame);
    return frame;
}

int count_pixels(const pf_frame *frame, pf_pixel pixel)
{
    int count = 0;
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            count += pixel_at(frame, x, y) == pixel;
    return count;
}

uint64_t hash_pixels(const pf_frame *frame)
{
    uint64_t hash = 0;
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            hash = pfi_hash_add(hash, pixel_at(frame, x, y));
    return hash;
}

static int count_holding(const pf_rect *rects, int count, int x, int y)
{
    int holding = 0;
    for (const pf_rect *rect = rects; rect < rects + count; rect++)
        holding +=
            x >= rect->x && x < rect->x + rect->width && y >= rect->y && y < rect->y + rect->height;
    return holding;
}

static bool changed_just(const pf_frame *frame, const pf_rect *rects, int count)
{
    for (int i = 0; i < frame->changed_count; i++)
        if (frame->changed[i].width < 1 || frame->changed[i].height < 1)
            return false;
    /* One pixel past each edge too, to catch a rectangle that sticks out. */
    for (int y = -1; y <= frame->height; y++)
        for (int x = -1; x <= frame->width; x++)
            if (count_holding(frame->changed, frame->changed_count, x, y) !=
                (count_holding(rects, count, x, y) > 0))
                return false;
    return true;
}

void assert_changes_at(const pf_frame *frame, pf_point slide, const pf_rect *rects, int count,
                       const char *file, int line)
{
    if (frame->slide.x == slide.x && frame->slide.y == slide.y && changed_just(frame, rects, count))
        return;
    print_error("instead the frame slid by %d,%d and changed:\n", frame->slide.x, frame->slide.y);
    for (const pf_rect *rect = frame->changed; rect < frame->changed + frame->changed_count; rect++)
        print_error("  {%d, %d, %d, %d}\n", rect->x, rect->y, rect->width, rect->height);
    _fail(file, line);
}
