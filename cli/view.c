/* playfield view: a map in a window. */
#include "camera.h"
#include "command.h"
#include "notice.h"
#include "switches.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define KEYS                                                                                       \
    "Keys:\n"                                                                                      \
    "  arrows, dragging    scroll; faster with Shift\n"                                            \
    "  wheel, + and -      zoom\n"                                                                 \
    "  Home                go to the top-left corner\n"                                            \
    "  1 to 9, 0           show or hide one of the first ten layers\n"                             \
    "  Page Up, Page Down  choose any layer, which the title names\n"                              \
    "  Space               show or hide the chosen layer\n"                                        \
    "  D                   outline what each frame redraws\n"                                      \
    "  F, F11              full screen\n"                                                          \
    "  Esc                 quit\n"

#define NEUTRAL_BACKGROUND PF_RGB(0x202428)

enum {
    OPTION_ZOOM,
    OPTION_LEVEL,
    OPTION_SHADER
};

typedef struct viewer {
    pf_context *context;
    const char *path, *name;
    selection wanted;
    level level;
    switches switches;
    camera camera;
    pf_window *window;
    pf_view *view;
    pf_layer notice;
    pf_shader *shader;
    pf_watch *level_watch, *shader_watch;
    double next_poll;
    bool outdated; /* the level could not be read again */
    pf_point size; /* of the view */
    bool shows_damage, done;
    char title[512];
} viewer;

/* A layout with no Latin letters gets them where a US keyboard has them. */
static uint32_t symbol_of(const pf_event *press)
{
    if (press->key == PF_KEY_KEYPAD_PLUS)
        return '+';
    if (press->key == PF_KEY_KEYPAD_MINUS)
        return '-';
    if (press->key >= PF_KEY_1 && press->key <= PF_KEY_0)
        return 0; /* these switch layers, even where one of them types a minus */
    bool foreign = press->symbol > 127 && press->key >= PF_KEY_A && press->key <= PF_KEY_Z;
    return foreign ? 'a' + (uint32_t)(press->key - PF_KEY_A) : press->symbol;
}

static void press_key(viewer *app, const pf_event *press)
{
    const pf_window_info *window = pf_window_describe(app->window);
    pf_vec2 middle = {window->width / 2.0, window->height / 2.0};
    uint32_t symbol = symbol_of(press);
    if (press->repeat && press->key != PF_KEY_PAGE_UP && press->key != PF_KEY_PAGE_DOWN)
        return;
    if (press->key == PF_KEY_ESCAPE)
        app->done = true;
    else if (press->key == PF_KEY_HOME)
        camera_go_home(&app->camera);
    else if (symbol == '+' || symbol == '=')
        camera_zoom_to(&app->camera, app->camera.zoom + 1, middle);
    else if (symbol == '-')
        camera_zoom_to(&app->camera, app->camera.zoom - 1, middle);
    else if (symbol == 'f' || press->key == PF_KEY_F11)
        pf_window_set_fullscreen(app->window, !window->fullscreen);
    else if (symbol == 'd' && pf_view_show_damage(app->view, !app->shows_damage))
        app->shows_damage = !app->shows_damage;
    else
        switches_press(&app->switches, press->key);
}

static void take_events(viewer *app)
{
    pf_event event;
    while (pf_event_poll(app->context, &event)) {
        camera_handle(&app->camera, &event);
        if (event.type == PF_EVENT_KEY_DOWN)
            press_key(app, &event);
        app->done |= event.type == PF_EVENT_CLOSE;
    }
}

static void update_title(viewer *app)
{
    const switches *panel = &app->switches;
    char layer[256] = "", title[sizeof app->title];
    if (panel->count) {
        pf_layer chosen = panel->layers[panel->chosen];
        snprintf(layer, sizeof layer, " | layer %d%s: %s", panel->chosen + 1,
                 pf_layer_visible(app->level.scene, chosen) ? "" : " (hidden)",
                 pf_layer_name(app->level.scene, chosen));
    }
    pf_vec2 position = app->camera.position;
    snprintf(title, sizeof title, "%.200s | at %d,%d | zoom %d%s", app->name,
             (int)floor(position.x + 0.5), (int)floor(position.y + 0.5), app->camera.zoom, layer);
    if (strcmp(title, app->title) != 0) {
        memcpy(app->title, title, sizeof title);
        pf_window_set_title(app->window, title);
    }
}

static bool read_level(viewer *app)
{
    pf_watch_begin(app->level_watch);
    bool read = load_level(&app->level, app->context, app->path, &app->wanted);
    pf_watch_end(app->level_watch);
    if (!read)
        return false;
    if (switches_make(&app->switches, &app->level))
        return true;
    failed("out of memory");
    switches_free(&app->switches);
    pf_scene_destroy(app->level.scene);
    return false;
}

static void free_level(viewer *app)
{
    switches_free(&app->switches);
    pf_scene_destroy(app->level.scene);
}

static bool make_view(viewer *app)
{
    pf_color background = app->level.background >> 24 ? app->level.background : NEUTRAL_BACKGROUND;
    app->camera.bounds = app->level.bounds;
    app->notice = notice_create(app->level.scene);
    app->view = pf_view_create(
        app->level.scene,
        &(pf_view_desc){.width = app->size.x, .height = app->size.y, .background = background});
    return app->notice.id && pf_view_show_damage(app->view, app->shows_damage);
}

static void read_level_again(viewer *app)
{
    viewer fresh = *app;
    bool read = read_level(&fresh);
    app->outdated = !read || !make_view(&fresh);
    if (app->outdated) {
        if (read)
            free_level(&fresh);
        return;
    }
    switches_inherit(&fresh.switches, &app->switches);
    free_level(app);
    *app = fresh;
    app->switches.level = &app->level;
    app->outdated = false;
}

static void take_in_saved_files(viewer *app)
{
    if (pf_clock_now() < app->next_poll)
        return;
    if (pf_watch_poll(app->level_watch))
        read_level_again(app);
    if (pf_watch_poll(app->shader_watch)) {
        pf_watch_begin(app->shader_watch);
        pf_shader_reload(app->shader);
        pf_watch_end(app->shader_watch);
    }
    app->next_poll = pf_clock_now() + PF_WATCH_INTERVAL;
}

static const char *fault_of(const viewer *app)
{
    const char *fault = pf_watch_error(app->outdated ? app->level_watch : app->shader_watch);
    if (app->outdated && !*fault)
        return "the file as it was last saved cannot be shown: the terminal says why";
    size_t folder = (size_t)(app->name - app->path);
    return strncmp(fault, app->path, folder) == 0 ? fault + folder : fault;
}

static bool show_frame(viewer *app)
{
    pf_point size = camera_frame_size(&app->camera);
    if ((size.x != app->size.x || size.y != app->size.y) &&
        !pf_view_resize(app->view, size.x, size.y))
        return false;
    app->size = size;
    pf_view_set_camera(app->view, app->camera.position);
    notice_show(app->level.scene, app->notice, size, fault_of(app));
    const pf_frame *frame = pf_view_render(app->view);
    pf_watch_begin(app->shader_watch); /* new code is compiled as it is shown */
    bool shown = pf_window_present(app->window, frame);
    pf_watch_end(app->shader_watch);
    return shown;
}

static bool run_loop(viewer *app)
{
    const double longest_step = 0.1;
    double start = pf_clock_now(), last = start;
    for (;;) {
        bool was_scrolling = app->camera.held;
        take_events(app);
        if (app->done)
            return true;
        take_in_saved_files(app);
        double now = pf_clock_now();
        camera_step(&app->camera, was_scrolling
                                      ? fmin(now - last, longest_step)
                                      : 1 / pf_window_describe(app->window)->refresh_rate);
        last = now;
        pf_scene_set_time(app->level.scene, now - start);
        if (!show_frame(app))
            return false;
        /* A new title each frame would keep the window manager busy. */
        if (!app->camera.held && !app->camera.buttons)
            update_title(app);
        if (!app->camera.held && !pf_window_describe(app->window)->animated)
            pf_event_wait(app->context,
                          fmin(start + pf_scene_next_change(app->level.scene), app->next_poll) -
                              pf_clock_now());
    }
}

/* As close as shows the whole map, or of a large one, about a screenful of a game. */
static int suitable_zoom(const level *shown, const pf_window_info *window)
{
    const double cells_across = 25, closest = 8;
    double whole = fmin(window->width / fmax(shown->bounds.width, 1),
                        window->height / fmax(shown->bounds.height, 1));
    double screenful = window->width / (cells_across * fmax(shown->cell_width, 1));
    return (int)fmax(1, fmin(fmax(whole, screenful), closest));
}

static bool open_window(viewer *app, int zoom)
{
    app->window = pf_window_create(
        app->context, &(pf_window_desc){.title = app->name, .width = 256, .height = 160});
    if (!app->window)
        return false;
    pf_watch_begin(app->shader_watch);
    pf_window_set_shader(app->window, app->shader); /* one with a mistake can be mended live */
    pf_watch_end(app->shader_watch);
    app->camera = (camera){
        .zoom = zoom ? zoom : suitable_zoom(&app->level, pf_window_describe(app->window)),
        .bounds = app->level.bounds,
        .window = app->window,
    };
    camera_go_home(&app->camera);
    pf_window_set_zoom(app->window, app->camera.zoom);
    app->size = camera_frame_size(&app->camera);
    return make_view(app);
}

static exit_status show(viewer *app, const char *shader, int zoom)
{
    pf_watch_begin(app->shader_watch);
    app->shader = shader ? pf_shader_load(app->context, shader) : NULL;
    pf_watch_end(app->shader_watch);
    if ((shader && !app->shader) || !open_window(app, zoom))
        return STATUS_FAILED;
    fputs(KEYS, stdout);
    switches_print(&app->switches);
    fflush(stdout);
    return run_loop(app) ? STATUS_DONE : STATUS_FAILED;
}

static exit_status view(const invocation *call)
{
    const char *zoom_text = call->values[OPTION_ZOOM];
    int zoom = 0;
    if (zoom_text && (!parse_integers(zoom_text, &zoom, 1) || zoom < 1 || zoom > MOST_ZOOM))
        return wrong_usage(&view_command, "the zoom %s is not a whole number from 1 to %d",
                           zoom_text, MOST_ZOOM);
    const char *slash = strrchr(call->file, '/');
    viewer app = {.context = call->context,
                  .path = call->file,
                  .name = slash ? slash + 1 : call->file,
                  .wanted = {.level = call->values[OPTION_LEVEL], .live = true},
                  .level_watch = pf_watch_create(call->context),
                  .shader_watch = pf_watch_create(call->context)};
    exit_status status = STATUS_FAILED;
    if (app.level_watch && app.shader_watch && read_level(&app)) {
        status = show(&app, call->values[OPTION_SHADER], zoom);
        pf_window_destroy(app.window);
        pf_shader_release(app.shader);
        free_level(&app);
    }
    pf_watch_destroy(app.level_watch);
    pf_watch_destroy(app.shader_watch);
    return status;
}

const command view_command = {
    .name = "view",
    .arguments = "FILE [--zoom=N] [--level=NAME] [--shader=FILE]",
    .summary = "Show a map, a world or a sprite in a window",
    .details = "\n" KEYS,
    .options = {[OPTION_ZOOM] = {"zoom", 0, "N", "the zoom to open at, from 1 to 16"},
                [OPTION_LEVEL] = {"level", 0, "NAME", "one level or map of a world; default: all"},
                [OPTION_SHADER] = {"shader", 0, "FILE",
                                   "show it through a shader: a file, sharp, crt or grade"}},
    .run = view,
};
