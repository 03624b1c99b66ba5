#include "platform/gl/studio.h"

#include "base/numbers.h"

#include <string.h>

/* A float counts milliseconds exactly for longer than this. */
#define SECONDS_UNTIL_TIME_WRAPS 3600

bool pfi_gl_studio_init(pfi_gl_studio *studio)
{
    const pfi_gl *gl = &studio->gl;
    gl->GenVertexArrays(1, &studio->vertex_array);
    gl->BindVertexArray(studio->vertex_array);
    gl->GenFramebuffers(1, &studio->framebuffer);
    gl->Disable(PFI_GL_DITHER);
    gl->BlendFunc(PFI_GL_ONE, PFI_GL_ONE_MINUS_SRC_ALPHA);
    return pfi_gl_brush_prepare(gl, &studio->brushes, PFI_BRUSH_UNWRAP) &&
           pfi_gl_brush_prepare(gl, &studio->brushes, PFI_BRUSH_NEAREST);
}

static void forget_nodes(pfi_gl_studio *studio)
{
    const pfi_gl *gl = &studio->gl;
    for (int i = 0; i < studio->node_count; i++) {
        pfi_gl_node *node = &studio->nodes[i];
        gl->DeleteTextures(2, (unsigned[]){node->texture, node->spare});
        pfi_gl_effect_follow(gl, &node->effect, NULL, NULL, 0);
        pfi_free(gl->context, node->ring);
        pfi_free(gl->context, node->coats);
    }
    pfi_free(gl->context, studio->nodes);
    studio->nodes = NULL;
    studio->node_count = studio->overlay_count = 0;
    studio->stale = true;
}

void pfi_gl_studio_free(pfi_gl_studio *studio)
{
    const pfi_gl *gl = &studio->gl;
    forget_nodes(studio);
    pfi_gl_effect_follow(gl, &studio->last_effect, NULL, NULL, 0);
    pfi_gl_brushes_free(gl, &studio->brushes);
    gl->DeleteFramebuffers(1, &studio->framebuffer);
    gl->DeleteVertexArrays(1, &studio->vertex_array);
}

bool pfi_gl_studio_try_shader(pfi_gl_studio *studio, const pf_shader *shader)
{
    studio->stale |= pfi_gl_effect_follow(&studio->gl, &studio->last_effect, shader,
                                          &(pfi_shader_input){0, "u_frame"}, 1);
    return !studio->last_effect.failed;
}

static bool make_texture(const pfi_gl_node *node, unsigned *texture)
{
    return pfi_gl_fill_texture(node->gl, texture, node->size, PFI_GL_CLAMP_TO_EDGE, NULL);
}

static bool make_ring_buffer(void *owner)
{
    pfi_gl_node *node = owner;
    node->size = node->ring->size;
    return make_texture(node, &node->texture) && make_texture(node, &node->spare);
}

static bool upload(void *owner, pf_rect to, const pf_pixel *from, int pitch)
{
    const pfi_gl_node *node = owner;
    node->gl->BindTexture(PFI_GL_TEXTURE_2D, node->spare);
    node->gl->PixelStorei(PFI_GL_UNPACK_ROW_LENGTH, pitch);
    node->gl->TexSubImage2D(PFI_GL_TEXTURE_2D, 0, to.x, to.y, to.width, to.height, PFI_GL_RGBA,
                            PFI_GL_UNSIGNED_BYTE, from);
    return true;
}

static void *copy_of(pf_context *context, const void *items, int count, size_t size)
{
    void *copy = pfi_alloc(context, (size_t)count, size);
    return copy && count ? memcpy(copy, items, (size_t)count * size) : copy;
}

static bool make_node(pfi_gl_studio *studio, pfi_gl_node *node, const pfi_node *given)
{
    const pfi_gl *gl = &studio->gl;
    *node = (pfi_gl_node){.gl = gl, .size = given->size, .stand_in = given->stand_in};
    node->stale = given->frame || given->size.x;
    if (!node->stale)
        return true;
    if (given->frame) {
        if ((node->ring = pfi_alloc(gl->context, 1, sizeof *node->ring)))
            *node->ring =
                (pfi_ring){.owner = node, .make_buffer = make_ring_buffer, .upload = upload};
        return node->ring;
    }
    for (; node->input_count < given->input_count; node->input_count++)
        node->inputs[node->input_count] = given->inputs[node->input_count].node;
    node->coats = copy_of(gl->context, given->coats, given->coat_count, sizeof *node->coats);
    node->coat_count = given->coat_count;
    bool blends = false;
    for (int i = 0; i < given->coat_count; i++)
        blends |= given->coats[i].blend != PF_BLEND_NORMAL;
    return node->coats && make_texture(node, &node->texture) &&
           (!blends || (make_texture(node, &node->spare) &&
                        pfi_gl_brush_prepare(gl, &studio->brushes, PFI_BRUSH_BLEND)));
}

static bool make_nodes(pfi_gl_studio *studio, const pfi_show *show)
{
    pf_context *context = studio->gl.context;
    forget_nodes(studio);
    if (!(studio->nodes = pfi_alloc(context, (size_t)show->node_count, sizeof *studio->nodes)))
        return false;
    studio->identity = show->identity;
    studio->node_count = show->node_count;
    studio->picture = show->picture;
    for (int i = 0; i < show->node_count; i++)
        if (!make_node(studio, &studio->nodes[i], &show->nodes[i]))
            return false;
    return true;
}

static bool follow_overlays(pfi_gl_studio *studio, const pfi_show *show)
{
    studio->stale |= studio->veil != show->veil || studio->overlay_count != show->overlay_count;
    studio->veil = show->veil;
    studio->overlay_count = show->overlay_count;
    for (int i = 0; i < show->overlay_count; i++)
        studio->overlays[i] = show->overlays[i];
    return (!show->veil || pfi_gl_brush_prepare(&studio->gl, &studio->brushes, PFI_BRUSH_FILL)) &&
           (!show->overlay_count ||
            pfi_gl_brush_prepare(&studio->gl, &studio->brushes, PFI_BRUSH_SHARP));
}

static bool follow_node(pfi_gl_studio *studio, pfi_gl_node *node, const pfi_node *given,
                        bool time_passed)
{
    if (node->ring) {
        if (!pfi_ring_take(node->ring, given->frame))
            return false;
        studio->uploaded_pixels += node->ring->uploaded_pixels;
        node->stale |= node->ring->damage_count > 0;
    } else if (node->input_count) {
        node->stale |= pfi_gl_effect_follow(&studio->gl, &node->effect, given->shader,
                                            given->inputs, given->input_count);
        node->stale |= time_passed && pfi_gl_effect_animated(&node->effect);
        node->stale |= !node->effect.program.id && studio->nodes[node->stand_in].stale;
        studio->animated |= pfi_gl_effect_animated(&node->effect);
    }
    for (int i = 0; i < node->input_count; i++)
        node->stale |= studio->nodes[node->inputs[i]].stale;
    for (int i = 0; i < node->coat_count; i++)
        node->stale |= studio->nodes[node->coats[i].node].stale;
    studio->stale |= node->stale;
    return true;
}

bool pfi_gl_studio_take(pfi_gl_studio *studio, const pfi_show *show, double seconds)
{
    float time = (float)fmod(seconds, SECONDS_UNTIL_TIME_WRAPS);
    bool time_passed = time != studio->time;
    studio->time = time;
    studio->uploaded_pixels = 0;
    pfi_gl_studio_try_shader(studio, show->shader);
    studio->animated = pfi_gl_effect_animated(&studio->last_effect);
    studio->stale |= studio->animated && time_passed;
    bool whole =
        (studio->node_count && studio->identity == show->identity) || make_nodes(studio, show);
    whole = whole && follow_overlays(studio, show);
    for (int i = 0; whole && i < studio->node_count; i++)
        whole = follow_node(studio, &studio->nodes[i], &show->nodes[i], time_passed);
    if (!whole)
        forget_nodes(studio);
    return whole;
}
