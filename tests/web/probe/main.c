/* A game that prints each event, and does what the digits ask. Its picture is four colours. */
#include <playfield/playfield.h>

#include <stdio.h>

enum {
    WIDTH = 160,
    HEIGHT = 90
};

static const char negative[] =
    "void main() { color = vec4(1.0 - texture(u_frame, v_uv).rgb, 1.0); }";

static void print_event(const pf_event *event)
{
    bool down = event->type == PF_EVENT_KEY_DOWN || event->type == PF_EVENT_MOUSE_DOWN ||
                event->type == PF_EVENT_PAD_DOWN;
    const char *way = event->repeat ? "repeat" : down ? "down" : "up";
    switch (event->type) {
    case PF_EVENT_RESIZE:
        printf("resize %d %d\n", event->size.x, event->size.y);
        break;
    case PF_EVENT_FOCUS_GAINED:
    case PF_EVENT_FOCUS_LOST:
        puts(event->type == PF_EVENT_FOCUS_LOST ? "focus lost" : "focus gained");
        break;
    case PF_EVENT_KEY_DOWN:
    case PF_EVENT_KEY_UP:
        printf("key %s %d symbol %u modifiers %u\n", way, (int)event->key, (unsigned)event->symbol,
               event->modifiers);
        break;
    case PF_EVENT_TEXT:
        printf("text %s\n", event->text);
        break;
    case PF_EVENT_MOUSE_MOVE:
        printf("mouse at %g %g by %g %g\n", event->position.x, event->position.y, event->motion.x,
               event->motion.y);
        break;
    case PF_EVENT_MOUSE_DOWN:
    case PF_EVENT_MOUSE_UP:
        printf("mouse %s %d at %g %g\n", way, (int)event->mouse_button, event->position.x,
               event->position.y);
        break;
    case PF_EVENT_MOUSE_WHEEL:
        printf("wheel %g %g\n", event->wheel.x, event->wheel.y);
        break;
    case PF_EVENT_PAD_ADDED:
    case PF_EVENT_PAD_REMOVED:
        printf("pad %d %s\n", event->pad, event->type == PF_EVENT_PAD_ADDED ? "added" : "removed");
        break;
    case PF_EVENT_PAD_AXIS:
        printf("pad %d axis %d %.1f\n", event->pad, (int)event->axis, event->value);
        break;
    default:
        printf("pad %d %s %d\n", event->pad, way, (int)event->pad_button);
    }
}

static void chime(pf_game *game)
{
    pf_sound_play(game, "sounds/chime.wav", &(pf_sound_desc){.pan = -1});
}

static bool set_shader(pf_game *game, const char *source)
{
    pf_shader *shader = pf_shader_create(pf_game_context(game), source);
    bool set = pf_game_set_shader(game, shader);
    pf_shader_release(shader);
    return set;
}

static bool obey(pf_game *game, pf_key key)
{
    pf_window *window = pf_game_window(game);
    switch (key) {
    case PF_KEY_1:
        return pf_value_set_number(game, "saves", pf_value_number(game, "saves", 0) + 1) &&
               pf_save_write(game, "main", "A label");
    case PF_KEY_2:
        return pf_save_delete(game, "main");
    case PF_KEY_3:
        return set_shader(game, negative);
    case PF_KEY_4:
        return set_shader(game, "void main() {\n    color = nothing;\n}");
    case PF_KEY_5:
        return pf_window_set_fullscreen(window, !pf_window_describe(window)->fullscreen);
    case PF_KEY_6:
        return pf_pad_rumble(pf_game_context(game), 0, 0.25, 0.75, 0.5);
    case PF_KEY_7:
        chime(game);
        return pf_music_stop(game, 0);
    case PF_KEY_8:
        return pf_input_push(game, &(pf_input_desc){.typing = true});
    case PF_KEY_9:
        return pf_game_open_window(game, 1, NULL);
    default:
        pf_game_quit(game);
        return true;
    }
}

static bool take_event(pf_game *game, const pf_event *event)
{
    print_event(event);
    if (event->type == PF_EVENT_KEY_DOWN && event->key >= PF_KEY_1 && event->key <= PF_KEY_0)
        puts(obey(game, event->key) ? "done" : "failed");
    return false;
}

static bool begin(pf_game *game)
{
    if (pf_save_exists(game, "main"))
        pf_save_read(game, "main");
    printf("saves %g\n", pf_value_number(game, "saves", 0));
    pf_music_play(game, "sounds/day.ogg", NULL);
    chime(game);
    return true;
}

static void draw(const pf_game *game, pf_canvas *screen)
{
    (void)game;
    const pf_color colors[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xff806040};
    const pf_vec2 size = {WIDTH / 2.0, HEIGHT / 2.0};
    for (int i = 0; i < 4; i++)
        pf_draw_rect(screen, (pf_vec2){i % 2 * size.x, i < 2 ? 0 : size.y}, size, colors[i]);
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(&(pf_game_desc){.title = "<i>Probe</i> & é",
                                                   .width = WIDTH,
                                                   .height = HEIGHT,
                                                   .assets = ASSETS,
                                                   .argc = argc,
                                                   .argv = argv,
                                                   .event = take_event,
                                                   .workers = 2});
    pf_scene *scene = pf_scene_create(pf_game_context(game), NULL);
    printf("kernels %s\n", pf_scene_simd(scene));
    pf_scene_destroy(scene);
    pf_state_register(
        game,
        &(pf_state_desc){.name = "probe", .init = begin, .draw = draw, .waits_for_input = true});
    return pf_game_run(game);
}
