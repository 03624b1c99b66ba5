/* Draws what a studio has taken. None of this touches the engine's context. */
#include "platform/gl/studio.h"

static void brush_node(const pfi_gl_studio *studio, pfi_gl_brush_kind kind, int node, int opacity,
                       pf_blend blend, pfi_gl_target target)
{
    pfi_gl_brush_draw(&studio->gl, &studio->brushes, kind, (pf_point){opacity, (int)blend},
                      studio->nodes[node].texture, studio->nodes[node].size, target);
}

static void run_effect(const pfi_gl_studio *studio, const pfi_gl_effect *effect, const int *inputs,
                       int input_count, int stand_in, pfi_gl_target target)
{
    if (!effect->program.id) {
        brush_node(studio, PFI_BRUSH_NEAREST, stand_in, 255, PF_BLEND_NORMAL, target);
        return;
    }
    unsigned textures[PF_MAX_SHADER_TEXTURES];
    for (int i = 0; i < input_count; i++)
        textures[i] = studio->nodes[inputs[i]].texture;
    pfi_gl_effect_draw(&studio->gl, effect, textures, studio->nodes[inputs[0]].size, studio->time,
                       target);
}

static void lay_coat(const pfi_gl_studio *studio, const pfi_gl_node *node, const pfi_coat *coat)
{
    const pfi_gl *gl = &studio->gl;
    pf_rect place = coat->place;
    bool normal = coat->blend == PF_BLEND_NORMAL;
    if (normal) {
        gl->Enable(PFI_GL_BLEND);
    } else {
        gl->ActiveTexture(PFI_GL_TEXTURE0 + 1);
        gl->BindTexture(PFI_GL_TEXTURE_2D, node->spare);
        gl->CopyTexSubImage2D(PFI_GL_TEXTURE_2D, 0, place.x, place.y, place.x, place.y, place.width,
                              place.height);
        gl->ActiveTexture(PFI_GL_TEXTURE0);
    }
    brush_node(studio, normal ? PFI_BRUSH_NEAREST : PFI_BRUSH_BLEND, coat->node, coat->opacity,
               coat->blend, (pfi_gl_target){place, 0});
    gl->Disable(PFI_GL_BLEND);
}

static void draw_node(const pfi_gl_studio *studio, const pfi_gl_node *node)
{
    const pfi_gl *gl = &studio->gl;
    pfi_gl_target all = {{0, 0, node->size.x, node->size.y}, 0};
    gl->FramebufferTexture2D(PFI_GL_FRAMEBUFFER, PFI_GL_COLOR_ATTACHMENT0, PFI_GL_TEXTURE_2D,
                             node->texture, 0);
    gl->Clear(PFI_GL_COLOR_BUFFER_BIT);
    if (node->ring)
        pfi_gl_brush_draw(gl, &studio->brushes, PFI_BRUSH_UNWRAP, node->ring->origin, node->spare,
                          node->size, all);
    else if (node->input_count)
        run_effect(studio, &node->effect, node->inputs, node->input_count, node->stand_in, all);
    for (int i = 0; i < node->coat_count; i++)
        lay_coat(studio, node, &node->coats[i]);
}

static void draw_picture(const pfi_gl_studio *studio, pfi_gl_target target)
{
    const pfi_gl *gl = &studio->gl;
    gl->ColorMask(1, 1, 1, 0); /* or a desktop or a page might show through */
    run_effect(studio, &studio->last_effect, &studio->picture, 1, studio->picture, target);
    gl->Enable(PFI_GL_BLEND);
    for (int i = 0; i < studio->overlay_count; i++)
        brush_node(studio, PFI_BRUSH_SHARP, studio->overlays[i], 255, PF_BLEND_NORMAL, target);
    if (studio->veil)
        pfi_gl_brush_draw(gl, &studio->brushes, PFI_BRUSH_FILL,
                          (pf_point){(int)(studio->veil >> 16), (int)(studio->veil & 0xffff)}, 0,
                          (pf_point){1, 1}, target);
    gl->Disable(PFI_GL_BLEND);
    gl->ColorMask(1, 1, 1, 1);
}

void pfi_gl_studio_paint(pfi_gl_studio *studio, pf_point window_size, pf_rect picture)
{
    const pfi_gl *gl = &studio->gl;
    gl->BindFramebuffer(PFI_GL_FRAMEBUFFER, studio->framebuffer);
    gl->ClearColor(0, 0, 0, 0);
    for (int i = 0; i < studio->node_count; i++) {
        if (studio->nodes[i].stale)
            draw_node(studio, &studio->nodes[i]);
        studio->nodes[i].stale = false;
    }
    gl->BindFramebuffer(PFI_GL_FRAMEBUFFER, 0);
    gl->ClearColor(0, 0, 0, 1);
    gl->Clear(PFI_GL_COLOR_BUFFER_BIT);
    if (studio->node_count)
        draw_picture(studio, (pfi_gl_target){picture, window_size.y});
    studio->stale = false;
}
