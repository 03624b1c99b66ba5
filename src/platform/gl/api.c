#include "platform/gl/api.h"

#include "base/numbers.h"

#include <string.h>

#define ENTRY(result, name, ...) {"gl" #name, offsetof(pfi_gl, name)},

bool pfi_gl_load(pfi_gl *gl, pf_context *context, pfi_gl_find_fn *find, bool es)
{
    static const struct {
        const char *name;
        size_t offset;
    } entries[] = {PFI_GL_FUNCTIONS(ENTRY)};
    for (size_t i = 0; i < PFI_COUNT(entries); i++) {
        void *address = find(entries[i].name);
        if (!address)
            return false;
        memcpy((char *)gl + entries[i].offset, &address, sizeof address); /* ISO C has no cast */
    }
    pfi_gl_start(gl, context, es);
    return true;
}

void pfi_gl_start(pfi_gl *gl, pf_context *context, bool es)
{
    gl->context = context;
    gl->es = es;
    gl->GetIntegerv(PFI_GL_MAX_TEXTURE_SIZE, &gl->most_side);
}

bool pfi_gl_is_imitation(const char *renderer)
{
    static const char *const imitations[] = {"llvmpipe", "softpipe", "SwiftShader",
                                             "Software Rasterizer", "GDI Generic"};
    for (size_t i = 0; renderer && i < PFI_COUNT(imitations); i++)
        if (strstr(renderer, imitations[i]))
            return true;
    return false;
}

bool pfi_gl_fill_texture(const pfi_gl *gl, unsigned *texture, pf_point size, int wrap,
                         const void *texels)
{
    if (pfi_max(size.x, size.y) > gl->most_side)
        return pfi_fail(gl->context, PF_ERROR_LIMIT,
                        "a picture of %dx%d is too large for this GPU, which takes %d on a side",
                        size.x, size.y, gl->most_side);
    /* Each kind of error waits to be asked for, and an old one is no fault of this texture. */
    for (int kinds = 0; kinds < 8 && gl->GetError(); kinds++)
        continue;
    if (!*texture)
        gl->GenTextures(1, texture);
    gl->BindTexture(PFI_GL_TEXTURE_2D, *texture);
    gl->TexParameteri(PFI_GL_TEXTURE_2D, PFI_GL_TEXTURE_MIN_FILTER, PFI_GL_NEAREST);
    gl->TexParameteri(PFI_GL_TEXTURE_2D, PFI_GL_TEXTURE_MAG_FILTER, PFI_GL_NEAREST);
    gl->TexParameteri(PFI_GL_TEXTURE_2D, PFI_GL_TEXTURE_WRAP_S, wrap);
    gl->TexParameteri(PFI_GL_TEXTURE_2D, PFI_GL_TEXTURE_WRAP_T, wrap);
    gl->PixelStorei(PFI_GL_UNPACK_ROW_LENGTH, 0);
    gl->TexImage2D(PFI_GL_TEXTURE_2D, 0, PFI_GL_RGBA8, size.x, size.y, 0, PFI_GL_RGBA,
                   PFI_GL_UNSIGNED_BYTE, texels);
    unsigned error = gl->GetError();
    return !error || pfi_fail(gl->context, PF_ERROR_PLATFORM,
                              "cannot make a texture of %dx%d: OpenGL's error is 0x%x", size.x,
                              size.y, error);
}
