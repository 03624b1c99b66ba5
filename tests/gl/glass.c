#include "gl/glass.h"

#include "base/numbers.h"
#include "platform/sdl/window.h"

#include <SDL_syswm.h>
#include <X11/Xutil.h>
#include <stdlib.h>

pf_window *open_real_window(const watched *watch, pf_point size, int scale, const char *presenter)
{
    pf_window *window = pf_window_create(watch->context, &(pf_window_desc){.width = size.x,
                                                                           .height = size.y,
                                                                           .scale = scale,
                                                                           .pacing = PF_PACING_NONE,
                                                                           .presenter = presenter});
    if (!window)
        fail_msg("%s", watch->log);
    discard_events(watch->context);
    return window;
}

static SDL_SysWMinfo system_of(const pf_window *window)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    assert_true(SDL_GetWindowWMInfo(window->native, &info));
    return info;
}

void resize_window(const pf_window *window, int width, int height)
{
    SDL_SetWindowSize(window->native, width, height);
    XSync(system_of(window).info.x11.display, False);
    discard_events(window->context);
}

void move_window(const pf_window *window, int x, int y)
{
    SDL_SysWMinfo system = system_of(window);
    XMoveWindow(system.info.x11.display, system.info.x11.window, x, y);
    XSync(system.info.x11.display, False);
}

pf_pixel *photograph(const pf_window *window)
{
    const pf_window_info *info = pf_window_describe(window);
    SDL_SysWMinfo system = system_of(window);
    XImage *image = XGetImage(system.info.x11.display, system.info.x11.window, 0, 0,
                              (unsigned)info->width, (unsigned)info->height, AllPlanes, ZPixmap);
    assert_non_null(image);
    pf_pixel *pixels = test_malloc((size_t)info->width * (size_t)info->height * sizeof *pixels);
    for (int y = 0; y < info->height; y++)
        for (int x = 0; x < info->width; x++)
            pixels[y * info->width + x] = XGetPixel(image, x, y) & 0xffffff;
    XDestroyImage(image);
    return pixels;
}

pf_pixel pixel_shown(const pf_window *window, int x, int y)
{
    pf_pixel *pixels = photograph(window);
    pf_pixel pixel = pixels[y * pf_window_describe(window)->width + x];
    test_free(pixels);
    return pixel;
}

int color_distance(pf_pixel a, pf_pixel b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = pfi_max(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}

void assert_magnifies(const pf_window *window, const pf_frame *frame, int tolerance)
{
    const pf_window_info *info = pf_window_describe(window);
    pf_rect picture = info->picture;
    int scale = picture.width / frame->width;
    assert_int_equal(picture.width, frame->width * scale);
    assert_int_equal(picture.height, frame->height * scale);
    pf_pixel *shown = photograph(window);
    for (int y = -picture.y; y < info->height - picture.y; y++)
        for (int x = -picture.x; x < info->width - picture.x; x++) {
            bool inside = x >= 0 && y >= 0 && x < picture.width && y < picture.height;
            pf_pixel wanted = inside ? frame->pixels[y / scale * frame->pitch + x / scale] : 0;
            pf_pixel got = shown[(y + picture.y) * info->width + x + picture.x];
            if (color_distance(wanted, got) > tolerance)
                fail_msg("%s, frame %d: %d,%d is %06x, not %08x", info->presenter,
                         (int)frame->number, x, y, got, wanted);
        }
    test_free(shown);
}
