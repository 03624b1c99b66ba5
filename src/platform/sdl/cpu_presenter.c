/* The buffer is plain memory, and only its damage is scaled and sent to the display. */
#include "base/memory.h"
#include "base/numbers.h"
#include "platform/sdl/presenter.h"

#include <string.h>

typedef struct cpu_presenter {
    pfi_presenter base;
    SDL_Window *window;
    SDL_Surface *surface; /* as last measured; only measuring again can free it */
    pf_pixel *wrapped;
    /* For each pixel across the area being scaled: the buffer's column, and the row in hand. */
    PFI_ARRAY(int) columns;
    PFI_ARRAY(pf_pixel) row;
} cpu_presenter;

static bool make_buffer(void *owner)
{
    cpu_presenter *cpu = owner;
    pfi_free(cpu->base.context, cpu->wrapped);
    cpu->wrapped = pfi_alloc(cpu->base.context, (size_t)cpu->base.ring.size.x,
                             (size_t)cpu->base.ring.size.y * sizeof(pf_pixel));
    return cpu->wrapped;
}

static bool upload(void *owner, pf_rect to, const pf_pixel *from, int pitch)
{
    cpu_presenter *cpu = owner;
    for (int y = 0; y < to.height; y++)
        memcpy(cpu->wrapped + (to.y + y) * cpu->base.ring.size.x + to.x,
               from + (ptrdiff_t)y * pitch, (size_t)to.width * sizeof *from);
    return true;
}

/* Along one axis: the place in the buffer that lies under the middle of a pixel of the picture. */
static int sample(int at, int picture_size, int frame_size, int origin)
{
    int in_frame = (int)((2 * (int64_t)at + 1) * frame_size / (2 * (int64_t)picture_size));
    return (in_frame + origin) % frame_size;
}

static int scale_down(int at, int picture_size, int frame_size)
{
    return (int)((int64_t)at * picture_size / frame_size);
}

static int scale_up(int at, int picture_size, int frame_size)
{
    return (int)(((int64_t)at * picture_size + frame_size - 1) / frame_size);
}

/* The pixels of the window that may show some of an area of the frame. */
static pfi_box place(pf_rect area, pf_point frame, pf_rect picture, const SDL_Surface *surface)
{
    pfi_box scaled = {scale_down(area.x, picture.width, frame.x),
                      scale_down(area.y, picture.height, frame.y),
                      scale_up(area.x + area.width, picture.width, frame.x),
                      scale_up(area.y + area.height, picture.height, frame.y)};
    return pfi_box_overlap(pfi_box_moved(scaled, picture.x, picture.y),
                           (pfi_box){0, 0, surface->w, surface->h});
}

/* Premultiplied pixels over black are the same pixels with their alpha ignored. */
static bool scale_row(cpu_presenter *cpu, int buffer_row, int width, Uint32 format, void *to)
{
    const pf_pixel *from = cpu->wrapped + buffer_row * cpu->base.ring.size.x;
    const int *columns = cpu->columns.items;
    pf_pixel *row = cpu->row.items;
    for (int x = 0; x < width; x++)
        row[x] = from[columns[x]];
    int pitch = width * (int)sizeof *row;
    return SDL_ConvertPixels(width, 1, SDL_PIXELFORMAT_RGB888, row, pitch, format, to, pitch) == 0;
}

static bool scale_area(cpu_presenter *cpu, pfi_box area, pf_rect picture, SDL_Surface *surface)
{
    pf_point size = cpu->base.ring.size, origin = cpu->base.ring.origin;
    int width = area.right - area.left, pixel_bytes = surface->format->BytesPerPixel;
    for (int x = 0; x < width; x++)
        cpu->columns.items[x] = sample(area.left + x - picture.x, picture.width, size.x, origin.x);
    int last_row = -1;
    for (int y = area.top; y < area.bottom; y++) {
        char *to =
            (char *)surface->pixels + (ptrdiff_t)y * surface->pitch + area.left * pixel_bytes;
        int row = sample(y - picture.y, picture.height, size.y, origin.y);
        if (row == last_row)
            memcpy(to, to - surface->pitch, (size_t)width * (size_t)pixel_bytes);
        else if (!scale_row(cpu, row, width, surface->format->format, to))
            return false;
        last_row = row;
    }
    return true;
}

static bool paint_everything(cpu_presenter *cpu, pf_rect picture, SDL_Surface *surface)
{
    pf_point size = cpu->base.ring.size;
    if (SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 0, 0, 0)) != 0)
        return false;
    if (cpu->base.ring.holds_frame) {
        pfi_box area = place((pf_rect){0, 0, size.x, size.y}, size, picture, surface);
        if (!pfi_box_empty(area) && !scale_area(cpu, area, picture, surface))
            return false;
    }
    /* By now the window may be larger than the surface. */
    return SDL_UpdateWindowSurfaceRects(cpu->window, &surface->clip_rect, 1) == 0;
}

static bool paint_areas(cpu_presenter *cpu, pf_rect picture, SDL_Surface *surface)
{
    SDL_Rect painted[PFI_MOST_RECTANGLES];
    int count = 0;
    for (int i = 0; i < cpu->base.ring.damage_count; i++) {
        pfi_box area = place(cpu->base.ring.damage[i], cpu->base.ring.size, picture, surface);
        if (pfi_box_empty(area))
            continue;
        if (!scale_area(cpu, area, picture, surface))
            return false;
        painted[count++] = pfi_sdl_rect(pfi_box_to_rect(area));
    }
    return !count || SDL_UpdateWindowSurfaceRects(cpu->window, painted, count) == 0;
}

static bool paint(pfi_presenter *presenter, const pfi_painting *painting)
{
    cpu_presenter *cpu = (cpu_presenter *)presenter;
    return painting->everything ? paint_everything(cpu, painting->picture, cpu->surface)
                                : paint_areas(cpu, painting->picture, cpu->surface);
}

static bool measure(pfi_presenter *presenter, pf_point *size)
{
    cpu_presenter *cpu = (cpu_presenter *)presenter;
    if (!(cpu->surface = SDL_GetWindowSurface(cpu->window)))
        return pfi_sdl_fail(presenter->context, "draw in the window");
    *size = (pf_point){cpu->surface->w, cpu->surface->h};
    return PFI_RESERVE(presenter->context, cpu->columns, (size_t)size->x) &&
           PFI_RESERVE(presenter->context, cpu->row, (size_t)size->x);
}

static void destroy(pfi_presenter *presenter)
{
    cpu_presenter *cpu = (cpu_presenter *)presenter;
    pfi_free(presenter->context, cpu->wrapped);
    pfi_free(presenter->context, cpu->columns.items);
    pfi_free(presenter->context, cpu->row.items);
    pfi_free(presenter->context, cpu);
}

static void leave_thread(pfi_presenter *presenter)
{
    (void)presenter;
}

/* Where SDL passes the pixels through a renderer of its own, they must stay on the main thread. */
static const pfi_presenter_device direct = {
    pfi_presenter_take_frame, measure, paint, destroy, leave_thread, NULL};
static const pfi_presenter_device indirect = {
    pfi_presenter_take_frame, measure, paint, destroy, NULL, NULL};

pfi_presenter *pfi_cpu_presenter_create(pf_context *context, SDL_Window *window)
{
    cpu_presenter *cpu = pfi_alloc(context, 1, sizeof *cpu);
    if (!cpu)
        return NULL;
    cpu->base.device = pfi_desktop_takes_pixels() ? &direct : &indirect;
    cpu->base.name = "cpu";
    cpu->base.ring = (pfi_ring){.owner = cpu, .make_buffer = make_buffer, .upload = upload};
    cpu->base.context = context;
    cpu->window = window;
    return &cpu->base;
}
