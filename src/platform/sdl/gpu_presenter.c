/* The buffer is a texture, which SDL's renderer scales. */
#include "base/memory.h"
#include "platform/gl/api.h"
#include "platform/sdl/presenter.h"

#include <string.h>

typedef struct gpu_presenter {
    pfi_presenter base;
    SDL_Renderer *renderer;
    SDL_Texture *wrapped;
    /* The pieces are joined here before scaling. Scaled apart, they would each round in their own
     * way, and show a seam. */
    SDL_Texture *joined;
} gpu_presenter;

static void destroy_textures(gpu_presenter *gpu)
{
    if (gpu->wrapped)
        SDL_DestroyTexture(gpu->wrapped);
    if (gpu->joined)
        SDL_DestroyTexture(gpu->joined);
    gpu->wrapped = gpu->joined = NULL;
}

static SDL_Texture *make_texture(gpu_presenter *gpu, SDL_TextureAccess access)
{
    /* Premultiplied pixels over black are the same pixels with their alpha ignored. */
    SDL_Texture *texture = SDL_CreateTexture(gpu->renderer, SDL_PIXELFORMAT_RGB888, (int)access,
                                             gpu->base.ring.size.x, gpu->base.ring.size.y);
    if (texture)
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    return texture;
}

static bool make_buffer(void *owner)
{
    gpu_presenter *gpu = owner;
    destroy_textures(gpu);
    gpu->wrapped = make_texture(gpu, SDL_TEXTUREACCESS_STATIC);
    gpu->joined = gpu->wrapped ? make_texture(gpu, SDL_TEXTUREACCESS_TARGET) : NULL;
    return gpu->joined || pfi_sdl_fail(gpu->base.context, "make a texture for the frame");
}

static bool upload(void *owner, pf_rect to, const pf_pixel *from, int pitch)
{
    gpu_presenter *gpu = owner;
    SDL_Rect area = pfi_sdl_rect(to);
    return SDL_UpdateTexture(gpu->wrapped, &area, from, pitch * (int)sizeof *from) == 0 ||
           pfi_sdl_fail(gpu->base.context, "upload the frame");
}

static bool join_pieces(gpu_presenter *gpu)
{
    pfi_ring_piece pieces[4];
    pf_rect whole = {0, 0, gpu->base.ring.size.x, gpu->base.ring.size.y};
    int count = pfi_ring_cut(&gpu->base.ring, whole, pieces);
    bool drawn = SDL_SetRenderTarget(gpu->renderer, gpu->joined) == 0;
    for (int i = 0; drawn && i < count; i++) {
        SDL_Rect from = pfi_sdl_rect(pieces[i].in_buffer), to = pfi_sdl_rect(pieces[i].in_frame);
        drawn = SDL_RenderCopy(gpu->renderer, gpu->wrapped, &from, &to) == 0;
    }
    return SDL_SetRenderTarget(gpu->renderer, NULL) == 0 && drawn;
}

/* A swap leaves nothing of the last picture, so this always paints everything. */
static bool paint(pfi_presenter *presenter, const pfi_painting *painting)
{
    gpu_presenter *gpu = (gpu_presenter *)presenter;
    SDL_Rect picture = pfi_sdl_rect(painting->picture);
    bool pictured = presenter->ring.holds_frame;
    if ((pictured && !join_pieces(gpu)) || SDL_RenderClear(gpu->renderer) != 0 ||
        (pictured && SDL_RenderCopy(gpu->renderer, gpu->joined, NULL, &picture) != 0))
        return false;
    SDL_RenderPresent(gpu->renderer);
    return true;
}

static bool measure(pfi_presenter *presenter, pf_point *size)
{
    gpu_presenter *gpu = (gpu_presenter *)presenter;
    return SDL_GetRendererOutputSize(gpu->renderer, &size->x, &size->y) == 0 ||
           pfi_sdl_fail(presenter->context, "measure the window");
}

static void destroy(pfi_presenter *presenter)
{
    gpu_presenter *gpu = (gpu_presenter *)presenter;
    destroy_textures(gpu);
    SDL_DestroyRenderer(gpu->renderer);
    pfi_free(presenter->context, gpu);
}

static const pfi_presenter_device device = {
    pfi_presenter_take_frame, measure, paint, destroy, NULL, NULL};

/* SDL calls every OpenGL accelerated, even one that the processor imitates. */
static bool is_imitation(const SDL_RendererInfo *info)
{
    void *address = strstr(info->name, "opengl") ? SDL_GL_GetProcAddress("glGetString") : NULL;
    const char *(PFI_GL_CALL * get_string)(unsigned name);
    memcpy(&get_string, &address, sizeof get_string); /* ISO C has no cast for this */
    return address && pfi_gl_is_imitation(get_string(PFI_GL_RENDERER));
}

pfi_presenter *pfi_gpu_presenter_create(pf_context *context, SDL_Window *window, bool vsync,
                                        bool optional)
{
    Uint32 flags = SDL_RENDERER_TARGETTEXTURE | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0U) |
                   (optional ? SDL_RENDERER_ACCELERATED : 0U);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, flags);
    if (!renderer) {
        if (!optional)
            pfi_sdl_fail(context, "use the GPU");
        return NULL;
    }
    SDL_RendererInfo info;
    SDL_GetRendererInfo(renderer, &info);
    bool declined = optional && pfi_desktop_takes_pixels() && is_imitation(&info);
    gpu_presenter *gpu = declined ? NULL : pfi_alloc(context, 1, sizeof *gpu);
    if (!gpu) {
        SDL_DestroyRenderer(renderer);
        return NULL;
    }
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    gpu->base.device = &device;
    gpu->base.name = "gpu";
    gpu->base.ring = (pfi_ring){.owner = gpu, .make_buffer = make_buffer, .upload = upload};
    gpu->base.context = context;
    gpu->base.waits_for_vsync = info.flags & SDL_RENDERER_PRESENTVSYNC;
    gpu->renderer = renderer;
    return &gpu->base;
}
