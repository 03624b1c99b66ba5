#include "window/screen.h"

#include "base/numbers.h"

#include <string.h>

pf_window *open_window(const watched *watch, pf_window_desc desc)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    pf_window *window = pf_window_create(watch->context, &desc);
    assert_non_null(window);
    discard_events(watch->context);
    return window;
}

SDL_Window *native_of(const pf_window *window)
{
    return SDL_GetWindowFromID(pf_window_describe(window)->id);
}

pf_event expect_event(pf_context *context, pf_event_type type)
{
    pf_event event;
    do
        assert_true(pf_event_poll(context, &event));
    while (event.type != type);
    return event;
}

void discard_events(pf_context *context)
{
    pf_event event;
    while (pf_event_poll(context, &event))
        continue;
}

void push_window_event(const pf_window *window, SDL_WindowEventID what)
{
    SDL_Event event = {.window = {.type = SDL_WINDOWEVENT,
                                  .windowID = pf_window_describe(window)->id,
                                  .event = (Uint8)what}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

pf_pixel *read_back(const pf_window *window)
{
    const pf_window_info *info = pf_window_describe(window);
    int pitch = info->width * (int)sizeof(pf_pixel);
    pf_pixel *pixels = test_malloc((size_t)pitch * (size_t)info->height);
    SDL_Renderer *renderer = SDL_GetRenderer(native_of(window));
    if (renderer) {
        assert_int_equal(
            SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels, pitch), 0);
        return pixels;
    }
    const SDL_Surface *surface = SDL_GetWindowSurface(native_of(window));
    assert_int_equal(SDL_ConvertPixels(info->width, info->height, surface->format->format,
                                       surface->pixels, surface->pitch, SDL_PIXELFORMAT_RGB888,
                                       pixels, pitch),
                     0);
    return pixels;
}

static bool may_show(const pf_frame *frame, pf_rect picture, int x, int y, pf_pixel shown)
{
    if (x < 0 || y < 0 || x >= picture.width || y >= picture.height)
        return (shown & 0xffffff) == 0;
    for (int row = y * frame->height / picture.height;
         row * picture.height < (y + 1) * frame->height; row++)
        for (int column = x * frame->width / picture.width;
             column * picture.width < (x + 1) * frame->width; column++)
            if (((frame->pixels[row * frame->pitch + column] ^ shown) & 0xffffff) == 0)
                return true;
    return false;
}

void assert_shows(const pf_window *window, const pf_frame *frame, pf_rect picture)
{
    const pf_window_info *info = pf_window_describe(window);
    assert_memory_equal(&info->picture, &picture, sizeof picture);
    pf_pixel *shown = read_back(window);
    for (int y = 0; y < info->height; y++)
        for (int x = 0; x < info->width; x++)
            if (!may_show(frame, picture, x - picture.x, y - picture.y, shown[y * info->width + x]))
                fail_msg("%s, frame %d: the window is wrong at %d,%d", info->presenter,
                         (int)frame->number, x, y);
    test_free(shown);
}

static void fill_with_noise(film *reel, pf_rect area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            reel->pixels[y * FILM_PITCH + x] = (random_bits(&reel->seed) & 0x7f7f7f7f) | 1U << 31;
}

void film_begin(film *reel, int width, int height, uint64_t seed)
{
    *reel = (film){.seed = seed};
    reel->frame = (pf_frame){.pixels = reel->pixels,
                             .width = width,
                             .height = height,
                             .pitch = FILM_PITCH,
                             .changed = reel->changed,
                             .view = (const pf_view *)reel, /* only ever compared */
                             .number = 1};
    film_change(reel, (pf_rect){0, 0, width, height});
}

void film_change(film *reel, pf_rect area)
{
    pfi_box box = pfi_box_overlap(pfi_box_of_rect(area),
                                  (pfi_box){0, 0, reel->frame.width, reel->frame.height});
    if (pfi_box_empty(box))
        return;
    for (int i = 0; i < reel->frame.changed_count; i++)
        if (!pfi_box_empty(pfi_box_overlap(box, pfi_box_of_rect(reel->changed[i]))))
            return;
    assert_true(reel->frame.changed_count < FILM_MOST_CHANGES);
    reel->changed[reel->frame.changed_count++] = pfi_box_to_rect(box);
    fill_with_noise(reel, pfi_box_to_rect(box));
}

void film_advance(film *reel, pf_point slide)
{
    pf_frame *frame = &reel->frame;
    pfi_box whole = {0, 0, frame->width, frame->height};
    pfi_box kept = pfi_box_overlap(whole, pfi_box_moved(whole, slide.x, slide.y));
    frame->number++;
    frame->slide = slide;
    frame->changed_count = 0;
    if (pfi_box_empty(kept)) {
        film_change(reel, pfi_box_to_rect(whole));
        return;
    }
    pf_pixel last[FILM_PITCH * FILM_PITCH];
    memcpy(last, reel->pixels, sizeof last);
    for (int y = kept.top; y < kept.bottom; y++)
        for (int x = kept.left; x < kept.right; x++)
            reel->pixels[y * FILM_PITCH + x] = last[(y - slide.y) * FILM_PITCH + x - slide.x];
    int kept_height = kept.bottom - kept.top;
    film_change(reel, (pf_rect){0, 0, frame->width, kept.top});
    film_change(reel, (pf_rect){0, kept.bottom, frame->width, frame->height});
    film_change(reel, (pf_rect){0, kept.top, kept.left, kept_height});
    film_change(reel, (pf_rect){kept.right, kept.top, frame->width, kept_height});
}

int64_t film_changed_pixels(const film *reel)
{
    int64_t total = 0;
    for (int i = 0; i < reel->frame.changed_count; i++)
        total += (int64_t)reel->changed[i].width * reel->changed[i].height;
    return total;
}
