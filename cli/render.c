/* playfield render: a map as a PNG. */
#include "command.h"
#include "level.h"

#include <stdlib.h>
#include <string.h>

enum {
    OPTION_OUTPUT,
    OPTION_REGION,
    OPTION_LEVEL,
    OPTION_LAYER,
    OPTION_NO_LAYERS,
    OPTION_FRAME
};

enum {
    MOST_PIXELS = 1 << 28, /* what a context allows one image by default */
    VIEW_SIDE = 1024       /* larger pictures are drawn piece by piece */
};

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static bool fits_a_picture(pf_rect region)
{
    return region.width <= PF_MAX_IMAGE_SIDE && region.height <= PF_MAX_IMAGE_SIDE &&
           (int64_t)region.width * region.height <= MOST_PIXELS;
}

static exit_status parse_region(const char *text, pf_rect *region)
{
    int numbers[4];
    if (!parse_integers(text, numbers, 4))
        return wrong_usage(&render_command, "the region %s is not four whole numbers, X,Y,W,H",
                           text);
    *region = (pf_rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    if (region->width < 1 || region->height < 1)
        return wrong_usage(&render_command, "the region %s is empty", text);
    if (!fits_a_picture(*region))
        return wrong_usage(&render_command,
                           "the region %s is past the limit of %d pixels a side and %d in all",
                           text, PF_MAX_IMAGE_SIDE, MOST_PIXELS);
    if (region->x < -PF_MAX_COORDINATE || region->x > PF_MAX_COORDINATE - region->width ||
        region->y < -PF_MAX_COORDINATE || region->y > PF_MAX_COORDINATE - region->height)
        return wrong_usage(&render_command, "the region %s is more than %d pixels from 0,0", text,
                           PF_MAX_COORDINATE);
    return STATUS_DONE;
}

static bool draw_piece(pf_view *view, pf_rect region, pf_point corner, pf_pixel *pixels)
{
    pf_view_set_camera(view, (pf_vec2){region.x + corner.x, region.y + corner.y});
    const pf_frame *frame = pf_view_render(view);
    if (!frame)
        return false;
    int width = smaller(frame->width, region.width - corner.x);
    int height = smaller(frame->height, region.height - corner.y);
    for (int y = 0; y < height; y++)
        memcpy(pixels + (corner.y + y) * region.width + corner.x, frame->pixels + y * frame->pitch,
               (size_t)width * sizeof *pixels);
    return true;
}

static bool draw(pf_scene *scene, pf_rect region, pf_pixel *pixels)
{
    pf_view *view =
        pf_view_create(scene, &(pf_view_desc){.width = smaller(region.width, VIEW_SIDE),
                                              .height = smaller(region.height, VIEW_SIDE)});
    bool drawn = view;
    for (int y = 0; drawn && y < region.height; y += VIEW_SIDE)
        for (int x = 0; drawn && x < region.width; x += VIEW_SIDE)
            drawn = draw_piece(view, region, (pf_point){x, y}, pixels);
    pf_view_destroy(view);
    return drawn;
}

static exit_status save(const invocation *call, pf_scene *scene, pf_rect region)
{
    if (region.width < 1 || region.height < 1)
        return failed("%s: there is nothing to draw, since it has no area", call->file);
    if (!fits_a_picture(region))
        return failed("%s: %dx%d pixels is past the limit of %d a side and %d in all; choose a "
                      "part with --region",
                      call->file, region.width, region.height, PF_MAX_IMAGE_SIDE, MOST_PIXELS);
    pf_pixel *pixels = malloc((size_t)region.width * (size_t)region.height * sizeof *pixels);
    if (!pixels)
        return failed("%s: no memory for %dx%d pixels", call->file, region.width, region.height);
    pf_image_desc picture = {.width = region.width, .height = region.height, .pixels = pixels};
    /* A damaged part of a pack is reported, and drawn as empty. */
    bool drawn = draw(scene, region, pixels) && pf_context_error(call->context) == PF_OK;
    const pf_image *image = drawn ? pf_image_create(call->context, &picture) : NULL;
    free(pixels);
    bool saved = pf_image_save_png(image, call->values[OPTION_OUTPUT]);
    pf_image_release(image);
    return saved ? STATUS_DONE : STATUS_FAILED;
}

static exit_status parse_selection(const invocation *call, selection *wanted)
{
    const char *frame = call->values[OPTION_FRAME];
    *wanted = (selection){.level = call->values[OPTION_LEVEL],
                          .layer = call->values[OPTION_LAYER],
                          .no_layers = call->values[OPTION_NO_LAYERS],
                          .has_frame = frame};
    if (wanted->layer && wanted->no_layers)
        return wrong_usage(&render_command, "give --layer or --no-layers, not both");
    if (frame && (!parse_integers(frame, &wanted->frame, 1) || wanted->frame < 0))
        return wrong_usage(&render_command, "the frame %s is not a whole number from 0", frame);
    return STATUS_DONE;
}

static void log_nothing(void *user, pf_log_level severity, const char *message)
{
    (void)user;
    (void)severity;
    (void)message;
}

/* One slip of the shell's completion would otherwise put a picture in place of a map. */
static bool is_a_source(const invocation *call, const char *path)
{
    pf_context *quiet = pf_context_create(&(pf_context_desc){.log = log_nothing});
    pf_file_kind kind = pf_file_identify(quiet, path);
    pf_context_destroy(quiet);
    return kind == PF_FILE_PICTURE ? strcmp(path, call->file) == 0 : kind != PF_FILE_NONE;
}

static exit_status render(const invocation *call)
{
    if (!call->values[OPTION_OUTPUT])
        return wrong_usage(&render_command, "say where the picture goes, with -o OUT.png");
    if (is_a_source(call, call->values[OPTION_OUTPUT]))
        return wrong_usage(&render_command, "the picture would replace %s, which is a source",
                           call->values[OPTION_OUTPUT]);
    const char *region_text = call->values[OPTION_REGION];
    pf_rect region = {0};
    if (region_text && parse_region(region_text, &region) != STATUS_DONE)
        return STATUS_WRONG_USAGE;
    selection wanted;
    if (parse_selection(call, &wanted) != STATUS_DONE)
        return STATUS_WRONG_USAGE;
    level loaded;
    if (!load_level(&loaded, call->context, call->file, &wanted))
        return STATUS_FAILED;
    exit_status status = save(call, loaded.scene, region_text ? region : loaded.bounds);
    pf_scene_destroy(loaded.scene);
    return status;
}

const command render_command = {
    .name = "render",
    .arguments = "FILE -o OUT.png [OPTIONS]",
    .summary = "Draw a map, a world or a sprite as a PNG",
    .details = "It draws tile layers, image layers and tile objects over transparency, with no\n"
               "parallax and with each animation at its start. On failure an existing OUT.png\n"
               "is left as it was.\n",
    .options =
        {
            [OPTION_OUTPUT] = {"output", 'o', "OUT.png", "where the picture goes"},
            [OPTION_REGION] = {"region", 0, "X,Y,W,H", "the map's pixels to draw; default: all"},
            [OPTION_LEVEL] = {"level", 0, "NAME", "one level or map of a world; default: all"},
            [OPTION_LAYER] = {"layer", 0, "NAME", "that layer alone"},
            [OPTION_NO_LAYERS] = {"no-layers", 0, NULL, "an LDtk level's background alone"},
            [OPTION_FRAME] = {"frame", 0, "N", "a sprite's frame, from 0; default: 0"},
        },
    .run = render,
};
