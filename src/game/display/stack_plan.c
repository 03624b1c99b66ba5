#include "game/display/stack_plan.h"

#include "base/heap.h"
#include "render/paint.h"
#include <playfield/camera.h>

#include <stdio.h>
#include <string.h>

typedef struct framebuffer {
    pf_framebuffer_desc desc;
    pfi_coat *coats; /* what it holds so far */
    int coat_count;
} framebuffer;

typedef struct planner {
    pf_context *context;
    pfi_stack_plan *plan;
    const pfi_stack_request *request;
    char where[80]; /* how messages start */
    framebuffer framebuffers[PF_MAX_FRAMEBUFFERS];
    int framebuffer_count;
    pf_pass_desc passes[PF_MAX_PASSES];
    int pass_count;
    PFI_ARRAY(pfi_step) steps;
    pfi_arena scratch;
} planner;

#define REFUSE(with, format, ...)                                                                  \
    pfi_fail((with)->context, PF_ERROR_ARGUMENT, "%s: " format, (with)->where, __VA_ARGS__)

static pf_point size_of(const framebuffer *buffer)
{
    return (pf_point){buffer->desc.width, buffer->desc.height};
}

static pf_rect all_of(pf_point size)
{
    return (pf_rect){0, 0, size.x, size.y};
}

static framebuffer *find(planner *with, const char *name)
{
    for (int i = 0; i < with->framebuffer_count; i++)
        if (!name || strcmp(with->framebuffers[i].desc.name, name) == 0)
            return &with->framebuffers[i];
    return NULL;
}

static bool add_framebuffer(planner *with, pf_framebuffer_desc desc)
{
    if (with->framebuffer_count == PF_MAX_FRAMEBUFFERS)
        return pfi_fail(with->context, PF_ERROR_LIMIT, "%s: there are more than %d framebuffers",
                        with->where, PF_MAX_FRAMEBUFFERS);
    desc.width = desc.width ? desc.width : with->request->size.x;
    desc.height = desc.height ? desc.height : with->request->size.y;
    if (pfi_min(desc.width, desc.height) < 1 || pfi_max(desc.width, desc.height) > PF_MAX_VIEW_SIDE)
        return REFUSE(with, "the width and height of \"%s\" must be from 1 to %d", desc.name,
                      PF_MAX_VIEW_SIDE);
    if (find(with, desc.name))
        return REFUSE(with, "there are two framebuffers called \"%s\"", desc.name);
    if (desc.overlay && !with->framebuffer_count)
        return REFUSE(with, "\"%s\" is the first framebuffer, so it cannot be an overlay",
                      desc.name);
    pfi_coat *coats = pfi_arena_alloc(&with->scratch, (size_t)with->pass_count + 1, sizeof *coats);
    with->framebuffers[with->framebuffer_count++] = (framebuffer){desc, coats, 0};
    return coats;
}

static bool read_framebuffers(planner *with)
{
    size_t stride = with->request->framebuffer_size;
    for (const char *item = (const char *)with->request->desc.framebuffers; item; item += stride) {
        pf_framebuffer_desc desc;
        pfi_read_desc(&desc, sizeof desc, item, stride);
        if (!desc.name)
            break;
        if (!add_framebuffer(with, desc))
            return false;
    }
    return with->framebuffer_count || add_framebuffer(with, (pf_framebuffer_desc){.name = ""});
}

static bool read_passes(planner *with)
{
    size_t stride = with->request->pass_size;
    for (const char *item = (const char *)with->request->desc.passes; item; item += stride) {
        pf_pass_desc pass;
        pfi_read_desc(&pass, sizeof pass, item, stride);
        if (!pass.kind)
            return !(pass.to || pass.from || pass.draw || pass.shader || pass.camera) ||
                   REFUSE(with, "passes[%d] has no kind", with->pass_count);
        if (with->pass_count == PF_MAX_PASSES)
            return pfi_fail(with->context, PF_ERROR_LIMIT, "%s: there are more than %d passes",
                            with->where, PF_MAX_PASSES);
        with->passes[with->pass_count++] = pass;
    }
    return true;
}

/* These give a step's number, or -1 after a failure. */

static int add_step(planner *with, pfi_step step)
{
    return PFI_PUSH(with->context, with->steps, step) ? (int)with->steps.count - 1 : -1;
}

static bool lay(framebuffer *buffer, pfi_coat coat)
{
    buffer->coats[buffer->coat_count++] = coat;
    return coat.node >= 0;
}

static bool replace_picture(framebuffer *buffer, int step)
{
    buffer->coat_count = 0;
    return lay(buffer, (pfi_coat){step, all_of(size_of(buffer)), PF_BLEND_NORMAL, 255});
}

static bool is_plain_copy(const planner *with, const framebuffer *buffer)
{
    const pfi_coat *coat = buffer->coats;
    pf_rect all = all_of(size_of(buffer));
    if (buffer->coat_count != 1 || coat->blend != PF_BLEND_NORMAL || coat->opacity != 255)
        return false;
    pf_rect source = all_of(with->steps.items[coat->node].node.size);
    return memcmp(&coat->place, &all, sizeof all) == 0 && memcmp(&source, &all, sizeof all) == 0;
}

/* What a framebuffer holds so far. */
static int picture_of(planner *with, framebuffer *buffer)
{
    if (is_plain_copy(with, buffer))
        return buffer->coats[0].node;
    pfi_node node = {.size = size_of(buffer),
                     .coats = pfi_arena_copy(&with->plan->arena, buffer->coats,
                                             (size_t)buffer->coat_count, sizeof(pfi_coat)),
                     .coat_count = buffer->coat_count};
    int step = node.coats ? add_step(with, (pfi_step){.kind = PFI_STEP_COATS, .node = node}) : -1;
    replace_picture(buffer, step);
    return step;
}

static int input_named(planner *with, const char *name, const pf_pass_desc *reader)
{
    framebuffer *buffer = find(with, name);
    if (buffer && buffer->coat_count)
        return picture_of(with, buffer);
    bool later = false;
    for (const pf_pass_desc *pass = reader; pass < with->passes + with->pass_count; pass++)
        later |= find(with, pass->to) == buffer;
    (void)REFUSE(with, "it reads \"%s\", %s", buffer ? buffer->desc.name : name,
                 !buffer ? "which is not a framebuffer"
                 : later ? "which is drawn only afterwards: that is a cycle, or the wrong order"
                         : "which no pass draws into");
    return -1;
}

static bool add_shader_pass(planner *with, const pf_pass_desc *pass, framebuffer *target)
{
    if (!pass->shader) {
        pfi_report_missing(with->context, with->where, "shader");
        return false;
    }
    if (pass->viewport.width || pass->viewport.height || pass->blend || pass->opacity.set)
        return REFUSE(with,
                      "a shader replaces all of \"%s\": for a viewport, a blend mode or an "
                      "opacity, give it a framebuffer of its own, and compose that",
                      target->desc.name);
    pfi_arena *arena = &with->plan->arena;
    pfi_shader_input *inputs = pfi_arena_alloc(arena, PF_MAX_SHADER_TEXTURES, sizeof *inputs);
    if (!inputs || !pfi_shader_accept(with->context, pass->shader, with->where))
        return false;
    pfi_node node = {.size = size_of(target), .shader = pass->shader, .inputs = inputs};
    for (const char *name = pass->from ? pass->from : target->desc.name; name;
         name = pass->textures ? pass->textures[node.input_count - 1] : NULL) {
        if (node.input_count == PF_MAX_SHADER_TEXTURES)
            return REFUSE(with, "a shader may read %d framebuffers", PF_MAX_SHADER_TEXTURES);
        pfi_shader_input input = {input_named(with, name, pass),
                                  node.input_count ? pfi_arena_string(arena, name) : "u_frame"};
        if (input.node < 0 || !input.uniform)
            return false;
        inputs[node.input_count++] = input;
    }
    node.stand_in = picture_of(with, target);
    return node.stand_in >= 0 &&
           replace_picture(target,
                           add_step(with, (pfi_step){.kind = PFI_STEP_SHADER, .node = node}));
}

static bool copy_layers(pfi_arena *arena, pf_pass_desc *pass)
{
    size_t count = 0;
    while (pass->layers[count])
        count++;
    const char **copy = pfi_arena_alloc(arena, count + 1, sizeof *copy);
    for (size_t i = 0; copy && i < count; i++)
        if (!(copy[i] = pfi_arena_string(arena, pass->layers[i])))
            return false;
    pass->layers = copy;
    return copy;
}

static int add_source(planner *with, const pf_pass_desc *pass, pf_rect place)
{
    pfi_step step = {.kind = pass->kind == PF_PASS_VIEW ? PFI_STEP_VIEW : PFI_STEP_DRAW,
                     .node.size = {place.width, place.height},
                     .pass = {.camera = pass->camera, .layers = pass->layers, .draw = pass->draw}};
    return !pass->layers || copy_layers(&with->plan->arena, &step.pass) ? add_step(with, step) : -1;
}

static bool has_what_it_needs(planner *with, const pf_pass_desc *pass)
{
    switch (pass->kind) {
    case PF_PASS_VIEW:
        return (pass->camera >= 0 && pass->camera < PF_MAX_CAMERAS) ||
               REFUSE(with, "there is no camera %d; they are 0 to %d", pass->camera,
                      PF_MAX_CAMERAS - 1);
    case PF_PASS_DRAW:
        return pass->draw || REFUSE(with, "it needs `%s`", "draw");
    case PF_PASS_COMPOSE:
        return pass->from || REFUSE(with, "it needs `%s`", "from");
    default:
        return REFUSE(with, "%d is not a kind of pass", (int)pass->kind);
    }
}

static bool add_pass(planner *with, const pf_pass_desc *pass)
{
    framebuffer *target = find(with, pass->to);
    if (!target)
        return REFUSE(with, "it draws into \"%s\", which is not a framebuffer", pass->to);
    if (pass->kind == PF_PASS_SHADER)
        return add_shader_pass(with, pass, target);
    pf_point size = size_of(target);
    pf_rect place = pass->viewport.width || pass->viewport.height ? pass->viewport : all_of(size);
    if (place.x < 0 || place.y < 0 || place.width < 1 || place.height < 1 ||
        place.width > size.x - place.x || place.height > size.y - place.y)
        return REFUSE(with, "its viewport is not within the framebuffer's %dx%d", size.x, size.y);
    double opacity = pfi_opt_number(pass->opacity, 1);
    if (!has_what_it_needs(with, pass) ||
        !pfi_looks_accept(with->context, opacity, pass->blend, with->where))
        return false;
    int source = pass->kind == PF_PASS_COMPOSE ? input_named(with, pass->from, pass)
                                               : add_source(with, pass, place);
    return lay(target, (pfi_coat){source, place, pass->blend, pfi_opacity_level(opacity)});
}

static bool add_steps(planner *with)
{
    pfi_stack_plan *plan = with->plan;
    pfi_step ordinary = {.kind = PFI_STEP_ORDINARY, .node.size = plan->size};
    if (with->request->takes_ordinary_drawing &&
        !replace_picture(with->framebuffers, add_step(with, ordinary)))
        return false;
    for (int i = 0; i < with->pass_count; i++) {
        snprintf(with->where, sizeof with->where, "%s: passes[%d]", with->request->caller, i);
        if (!add_pass(with, &with->passes[i]))
            return false;
    }
    for (int i = 1; i < with->framebuffer_count; i++) {
        if (!with->framebuffers[i].desc.overlay)
            continue;
        int step = picture_of(with, &with->framebuffers[i]);
        if (step < 0)
            return false;
        plan->overlays[plan->overlay_count++] = step;
    }
    plan->picture = picture_of(with, with->framebuffers);
    return plan->picture >= 0;
}

static void need(pfi_step *step, bool with_gl, bool by_gl)
{
    step->needed[with_gl] = true;
    step->uploaded |= by_gl && !step->shaded;
}

static void find_needed_steps(pfi_stack_plan *plan, bool with_gl)
{
    pfi_step *steps = plan->steps;
    need(&steps[plan->picture], with_gl, with_gl);
    for (int i = 0; i < plan->overlay_count; i++)
        need(&steps[plan->overlays[i]], with_gl, with_gl);
    for (int i = plan->step_count; i-- > 0;) {
        const pfi_node *node = &steps[i].node;
        if (!steps[i].needed[with_gl])
            continue;
        for (int k = 0; k < node->coat_count; k++)
            need(&steps[node->coats[k].node], with_gl, with_gl && steps[i].shaded);
        for (int k = 0; with_gl && k < node->input_count; k++)
            need(&steps[node->inputs[k].node], true, true);
        if (node->shader)
            need(&steps[node->stand_in], with_gl, with_gl);
        plan->shades |= node->shader != NULL;
    }
}

static bool keep_steps(planner *with)
{
    pfi_stack_plan *plan = with->plan;
    plan->steps =
        pfi_arena_copy(&plan->arena, with->steps.items, with->steps.count, sizeof *plan->steps);
    if (!plan->steps)
        return false;
    plan->step_count = (int)with->steps.count;
    for (pfi_step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        step->shaded = pfi_shader_retain(step->node.shader);
        for (int i = 0; i < step->node.coat_count; i++)
            step->shaded |= plan->steps[step->node.coats[i].node].shaded;
    }
    find_needed_steps(plan, false);
    find_needed_steps(plan, true);
    return true;
}

static void destroy_plan(void *resource)
{
    pfi_stack_plan *plan = resource;
    pf_context *context = plan->arena.context;
    for (int i = 0; i < plan->step_count; i++)
        pf_shader_release(plan->steps[i].node.shader);
    pf_shader_release(plan->shader);
    pfi_arena_free(&plan->arena);
    pfi_free(context, plan);
}

pfi_held_stack pfi_stack_plan_create(pf_context *context, pf_context *memory,
                                     const pfi_stack_request *request)
{
    pfi_stack_plan *plan = pfi_alloc(context, 1, sizeof *plan);
    if (!plan)
        return (pfi_held_stack){0};
    *plan = (pfi_stack_plan){
        .arena.context = context, .stamp = pfi_heap_stamp(memory), .size = request->size};
    void *hold = pfi_heap_hold(memory, plan, destroy_plan);
    planner with = {
        .context = context, .plan = plan, .request = request, .scratch.context = context};
    snprintf(with.where, sizeof with.where, "%s", request->caller);
    bool made = hold && read_passes(&with) && read_framebuffers(&with) && add_steps(&with) &&
                keep_steps(&with);
    pfi_free(context, with.steps.items);
    pfi_arena_free(&with.scratch);
    if (made)
        return (pfi_held_stack){plan, hold};
    pfi_free(memory, hold);
    return (pfi_held_stack){0};
}
