/* Gives a studio an OpenGL context in one of SDL's windows. */
#include "platform/gl/studio.h"
#include "platform/sdl/presenter.h"

typedef struct gl_presenter {
    pfi_presenter base;
    SDL_Window *window;
    SDL_GLContext context;
    SDL_mutex *lock; /* the desktop's */
    pfi_gl_studio studio;
} gl_presenter;

/* SDL does nothing if it is current already. */
static bool make_current(const gl_presenter *gl, bool current)
{
    SDL_LockMutex(gl->lock);
    int result = SDL_GL_MakeCurrent(current ? gl->window : NULL, current ? gl->context : NULL);
    SDL_UnlockMutex(gl->lock);
    return result == 0;
}

static bool enter(const gl_presenter *gl)
{
    return make_current(gl, true);
}

static bool enter_or_fail(const gl_presenter *gl)
{
    return enter(gl) || pfi_sdl_fail(gl->base.context, "use OpenGL");
}

static void leave_thread(pfi_presenter *presenter)
{
    make_current((gl_presenter *)presenter, false);
}

static bool take(pfi_presenter *presenter, const pfi_show *show, double time, bool *changed)
{
    gl_presenter *gl = (gl_presenter *)presenter;
    bool taken = enter_or_fail(gl) && pfi_gl_studio_take(&gl->studio, show, time);
    presenter->uploaded_pixels = gl->studio.uploaded_pixels;
    presenter->animated = gl->studio.animated;
    *changed = gl->studio.stale;
    return taken;
}

static bool try_shader(pfi_presenter *presenter, const pf_shader *shader)
{
    gl_presenter *gl = (gl_presenter *)presenter;
    return enter_or_fail(gl) && pfi_gl_studio_try_shader(&gl->studio, shader);
}

static bool measure(pfi_presenter *presenter, pf_point *size)
{
    SDL_GL_GetDrawableSize(((gl_presenter *)presenter)->window, &size->x, &size->y);
    return true;
}

/* A swap leaves nothing of the last picture, so this always paints everything. */
static bool paint(pfi_presenter *presenter, const pfi_painting *painting)
{
    gl_presenter *gl = (gl_presenter *)presenter;
    if (!enter(gl))
        return false;
    pfi_gl_studio_paint(&gl->studio, painting->window_size, painting->picture);
    SDL_GL_SwapWindow(gl->window);
    if (painting->on_thread)
        gl->studio.gl.Finish(); /* or the main thread's next upload would wait for a slow shader */
    return true;
}

static void destroy(pfi_presenter *presenter)
{
    gl_presenter *gl = (gl_presenter *)presenter;
    if (gl->studio.gl.context) {
        /* With none current the calls do nothing, and the memory is still freed. */
        if (!enter(gl))
            leave_thread(presenter);
        pfi_gl_studio_free(&gl->studio);
    }
    leave_thread(presenter);
    SDL_GL_DeleteContext(gl->context);
    pfi_free(presenter->context, gl);
}

static const pfi_presenter_device device = {take,    measure,      paint,
                                            destroy, leave_thread, try_shader};

void pfi_gl_presenter_ask_for(bool es)
{
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

static void *find_function(const char *name)
{
    return SDL_GL_GetProcAddress(name);
}

static bool start(gl_presenter *gl, bool es, bool vsync, bool *imitated)
{
    pf_context *context = gl->base.context;
    pfi_gl *api = &gl->studio.gl;
    SDL_LockMutex(gl->lock);
    gl->context = SDL_GL_CreateContext(gl->window);
    SDL_UnlockMutex(gl->lock);
    if (!gl->context)
        return pfi_sdl_fail(context, es ? "start OpenGL ES 3.0" : "start OpenGL 3.3");
    if (!pfi_gl_load(api, context, find_function, es))
        return pfi_fail(context, PF_ERROR_PLATFORM, "cannot start OpenGL: it lacks a function");
    if (imitated &&
        (*imitated = pfi_gl_is_imitation((const char *)api->GetString(PFI_GL_RENDERER))))
        return false;
    gl->base.waits_for_vsync = SDL_GL_SetSwapInterval(vsync) == 0 && vsync;
    return pfi_gl_studio_init(&gl->studio);
}

pfi_presenter *pfi_gl_presenter_create(pf_context *context, SDL_Window *window, bool es, bool vsync,
                                       bool *imitated)
{
    gl_presenter *gl = pfi_alloc(context, 1, sizeof *gl);
    if (!gl)
        return NULL;
    gl->base.device = &device;
    gl->base.name = es ? "gles" : "gl";
    gl->base.context = context;
    gl->window = window;
    gl->lock = context->desktop->gl_lock;
    if (start(gl, es, vsync, imitated))
        return &gl->base;
    destroy(&gl->base);
    return NULL;
}
