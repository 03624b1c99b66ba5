#include "render/blitter.h"

#include "memory.h"

#include <SDL_surface.h>

static SDL_Surface *wrap(bitmap art, Uint32 format)
{
    return required(SDL_CreateRGBSurfaceWithFormatFrom(art.pixels, art.width, art.height, 32,
                                                       art.pitch * (int)sizeof(pf_pixel), format));
}

static void *open_target(bitmap frame)
{
    return wrap(frame, SDL_PIXELFORMAT_XRGB8888);
}

/* SDL_LowerBlit leaves out the clipping, which the caller has done. */
static void blit(void *target, void *source, pf_rect part, int x, int y)
{
    SDL_Rect from = {part.x, part.y, part.width, part.height};
    SDL_Rect to = {x, y, part.width, part.height};
    SDL_LowerBlit(source, &from, target, &to);
}

static void *open_source(void *target, bitmap art, coverage covers, encoding encode)
{
    bool soft = covers == COVERS_SOFTLY;
    bool encoded = encode == ENCODE_ALL || (encode == ENCODE_HOLED && covers != COVERS_ALL);
    SDL_Surface *surface = wrap(art, soft ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_XRGB8888);
    SDL_SetSurfaceBlendMode(surface, soft ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    /* SDL encodes an opaque surface only if it has a colour key. */
    if (covers == COVERS_PART || (covers == COVERS_ALL && encoded))
        SDL_SetColorKey(surface, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(surface, encoded);
    /* The first blit does the encoding, which must not be timed. */
    blit(target, surface, (pf_rect){0, 0, 1, 1}, 0, 0);
    return surface;
}

static void fill(void *target, pf_rect place, pf_color color)
{
    SDL_FillRect(target, &(SDL_Rect){place.x, place.y, place.width, place.height}, color);
}

static void close_surface(void *opened)
{
    SDL_FreeSurface(opened);
}

/* SDL rounds down as it blends, and the error grows where sprites pile up: to about 4 levels from
 * encoded surfaces, and 10 from plain ones. */
const blitter sdl_blitter = {.name = "SDL2",
                             .straight_alpha = true,
                             .soft_tolerance = 12,
                             .open_target = open_target,
                             .open_source = open_source,
                             .blit = blit,
                             .fill = fill,
                             .close = close_surface};
