/* A Tiled level that scrolls by itself, with sprites, palette cycles and an overlay.
 * Arrow keys take over, D outlines what each frame redraws, F fills the screen and Esc quits. */
#include <playfield/playfield.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 480,
    HEIGHT = 270,
    TOUR_MARGIN = 36,  /* the tour turns this far from each end, with the walls out of sight */
    TOUR_SECONDS = 80, /* there and back */
    KEY_SPEED = 180,   /* pixels a second */
    SWARM_SIZE = 40
};

/* Sprites that drift across an area, and come in again on its other side. */
typedef struct swarm {
    int tile;          /* of critters.tsx */
    const char *below; /* a layer of the map */
    pf_opt_vec2 parallax;
    pf_blend blend;
    pf_rect area;
    pf_vec2 velocity;
    double sway;
} swarm;

static const swarm birds = {.tile = 0,
                            .below = "hills",
                            .parallax = PF_SET(0.1, 0),
                            .area = {-20, 74, 3000, 40},
                            .velocity = {14, 0},
                            .sway = 4};
static const swarm leaves = {
    .tile = 4, .below = "ground", .area = {-20, 190, 1960, 110}, .velocity = {24, 0}, .sway = 14};
static const swarm fireflies = {.tile = 6,
                                .below = "lights",
                                .blend = PF_BLEND_ADD,
                                .area = {-20, 260, 1960, 60},
                                .velocity = {3, 0},
                                .sway = 12};
static const swarm *const swarms[] = {&birds, &leaves, &fireflies};
#define SWARM_COUNT (sizeof swarms / sizeof swarms[0])

typedef struct valley {
    pf_scene *scene;
    pf_view *view;
    pf_sprite sprites[SWARM_COUNT][SWARM_SIZE];
    pf_vec2 camera_limit;
    bool left, right, up, down;
    bool steered, show_damage, quit;
} valley;

static void add_swarms(valley *demo, const pf_tileset *critters)
{
    for (size_t s = 0; s < SWARM_COUNT; s++) {
        pf_layer layer = pf_layer_create(
            demo->scene,
            &(pf_layer_desc){.below = pf_scene_find_layer(demo->scene, swarms[s]->below),
                             .parallax = swarms[s]->parallax,
                             .blend = swarms[s]->blend});
        pf_sprite_desc sprite = {.layer = layer, .tile = {critters, swarms[s]->tile, 0}};
        for (int i = 0; i < SWARM_SIZE; i++)
            demo->sprites[s][i] = pf_sprite_create(demo->scene, &sprite);
    }
}

/* Turns six entries of the palette of one of the map's image layers. */
static void cycle_colors(pf_scene *scene, const pf_map *map, const char *name, int first,
                         int milliseconds)
{
    const pf_map_layer *layer = pf_map_find_layer(map, name);
    if (layer)
        pf_palette_cycle(scene, pf_palette_of_image(scene, layer->image), first, 6, milliseconds);
}

static bool load(valley *demo, pf_context *context)
{
    const pf_map *map = pf_map_load(context, ASSETS "valley.tmx");
    if (!map)
        return false;
    const pf_tileset *critters = pf_tileset_load(context, ASSETS "critters.tsx");
    const pf_image *keys = pf_image_load(context, ASSETS "keys.png");

    demo->scene = pf_scene_create(context, NULL);
    pf_scene_add_map(demo->scene, &(pf_scene_map_desc){.map = map});
    add_swarms(demo, critters);
    cycle_colors(demo->scene, map, "sun", 1, 140); /* its glitter on the lake */
    cycle_colors(demo->scene, map, "sky", 7, 300); /* the stars */
    pf_layer_create(demo->scene,
                    &(pf_layer_desc){.image = keys, .overlay = true, .offset = {4, HEIGHT - 14}});
    demo->view = pf_view_create(
        demo->scene,
        &(pf_view_desc){.width = WIDTH, .height = HEIGHT, .background = map->background});
    demo->camera_limit =
        (pf_vec2){map->grid_bounds.width - WIDTH, map->grid_bounds.height - HEIGHT};

    /* The scene keeps what it uses. */
    pf_image_release(keys);
    pf_tileset_release(critters);
    pf_map_release(map);
    return pf_context_error(context) == PF_OK;
}

static void move_swarms(valley *demo, double time)
{
    for (size_t s = 0; s < SWARM_COUNT; s++) {
        const swarm *kind = swarms[s];
        pf_vec2 positions[SWARM_SIZE];
        for (int i = 0; i < SWARM_SIZE; i++) {
            /* Squares times odd numbers scatter them, in the same way on every run. */
            double x = fmod(i * i * 769 + kind->velocity.x * time, kind->area.width);
            double y = fmod(i * i * 283 + i * 17 + kind->velocity.y * time, kind->area.height);
            double angle = i * 137 + time * (50 + i);
            positions[i] = (pf_vec2){kind->area.x + x + kind->sway * pf_sin(angle * 0.7),
                                     kind->area.y + y + kind->sway * pf_cos(angle)};
        }
        pf_sprite_set_positions(demo->scene, demo->sprites[s], positions, SWARM_SIZE);
    }
}

static pf_vec2 toured_camera(const valley *demo, double time)
{
    double along = (1 - pf_cos(360 * time / TOUR_SECONDS)) / 2;
    return (pf_vec2){TOUR_MARGIN + along * (demo->camera_limit.x - 2 * TOUR_MARGIN),
                     demo->camera_limit.y};
}

static pf_vec2 steered_camera(const valley *demo, double step)
{
    pf_vec2 camera = pf_view_camera(demo->view);
    camera.x += (demo->right - demo->left) * KEY_SPEED * step;
    camera.y += (demo->down - demo->up) * KEY_SPEED * step;
    return (pf_vec2){fmax(0, fmin(camera.x, demo->camera_limit.x)),
                     fmax(0, fmin(camera.y, demo->camera_limit.y))};
}

/* The frame at `time` seconds from the start, which is `step` after the last one. */
static const pf_frame *render(valley *demo, double time, double step)
{
    pf_view_set_camera(demo->view,
                       demo->steered ? steered_camera(demo, step) : toured_camera(demo, time));
    move_swarms(demo, time);
    pf_scene_set_time(demo->scene, time);
    return pf_view_render(demo->view);
}

static void handle_key(valley *demo, pf_window *window, pf_key key, bool down)
{
    if (key == PF_KEY_LEFT)
        demo->left = down;
    else if (key == PF_KEY_RIGHT)
        demo->right = down;
    else if (key == PF_KEY_UP)
        demo->up = down;
    else if (key == PF_KEY_DOWN)
        demo->down = down;
    else if (key == PF_KEY_D && down)
        pf_view_show_damage(demo->view, demo->show_damage = !demo->show_damage);
    else if (key == PF_KEY_F && down)
        pf_window_set_fullscreen(window, !pf_window_describe(window)->fullscreen);
    else if (key == PF_KEY_ESCAPE)
        demo->quit = down;
    demo->steered |= demo->left || demo->right || demo->up || demo->down;
}

static bool play(valley *demo, pf_context *context, pf_window *window)
{
    double start = pf_clock_now();
    double last_time = 0;
    while (!demo->quit) {
        pf_event event;
        while (!demo->quit && pf_event_poll(context, &event)) {
            if (event.type == PF_EVENT_CLOSE)
                demo->quit = true;
            else if (event.type == PF_EVENT_KEY_DOWN && !event.repeat)
                handle_key(demo, window, event.key, true);
            else if (event.type == PF_EVENT_KEY_UP)
                handle_key(demo, window, event.key, false);
        }
        double time = pf_clock_now() - start;
        if (!pf_window_present(window, render(demo, time, time - last_time)))
            return false;
        last_time = time;
    }
    return true;
}

static bool save_screenshot(valley *demo, const char *path)
{
    const pf_image *image = pf_frame_to_image(render(demo, 0, 0));
    bool saved = pf_image_save_png(image, path);
    pf_image_release(image);
    if (saved)
        printf("Wrote a picture of the valley to %s\n", path);
    return saved;
}

static bool show(valley *demo, pf_context *context)
{
    pf_window *window = pf_window_create(
        context, &(pf_window_desc){.title = "Playfield: valley", .width = WIDTH, .height = HEIGHT});
    if (!window) {
        puts("No window could be opened, so the picture goes to a file in the current folder.");
        return save_screenshot(demo, "valley.png");
    }
    bool played = play(demo, context, window);
    pf_window_destroy(window);
    return played;
}

int main(int argc, char **argv)
{
    bool screenshot = argc == 3 && strcmp(argv[1], "--screenshot") == 0;
    if (argc > 1 && !screenshot) {
        fputs("Usage: valley [--screenshot FILE.png]\n", stderr);
        return 2;
    }
    pf_context *context = pf_context_create(NULL);
    valley demo = {0};
    bool ok = load(&demo, context) &&
              (screenshot ? save_screenshot(&demo, argv[2]) : show(&demo, context));
    pf_scene_destroy(demo.scene);
    pf_context_destroy(context);
    return ok ? 0 : 1;
}
