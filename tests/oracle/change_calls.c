#include "changes.h"

#include <string.h>

static void choose_text(trial *t, model_call *call)
{
    static const char *const texts[] = {"0", "8", "Score 10", "Score 18", "Åg ç\nÿ@", "\nW\n", ""};
    call->text = texts[roll(t, 0, COUNT(texts) - 1)];
    call->style.scale = chance(t, 70) ? 1 : roll(t, 2, 9);
    call->style.align_x = (pf_text_align)roll(t, PF_TEXT_START, PF_TEXT_END);
    call->style.align_y = (pf_text_align)roll(t, PF_TEXT_START, PF_TEXT_END);
    call->style.shadow = chance(t, 30) ? random_color(t) : 0;
}

static model_call random_call(trial *t, const model_layer *layer)
{
    if (chance(t, 40))
        return (model_call){.kind = CALL_SPRITE, .sprite = random_sprite(t, layer, 10)};
    model_call call = {.kind = (call_kind)roll(t, CALL_RECT, CALL_TEXT)};
    int size = chance(t, 85) ? 12 : chance(t, 80) ? 100 : 3000;
    call.position = random_place(t, layer, size);
    call.color = uses(t, SOFT_ART) ? random_color(t) : random_opaque_color(t);
    if (call.kind == CALL_TEXT) {
        choose_text(t, &call);
        return call;
    }
    if (call.kind != CALL_LINE) {
        call.extent = random_near(t, (pf_vec2){size - 2, size - 2}, size);
        return call;
    }
    /* A line passes through a place in view, however long it is. */
    pf_vec2 through = random_place(t, layer, 0);
    call.extent = (pf_vec2){2 * through.x - call.position.x, 2 * through.y - call.position.y};
    if (chance(t, 25))
        call.extent = random_near(t, call.position, 3);
    return call;
}

static bool is_bare_tile(const pf_sprite_desc *desc)
{
    return !desc->image && desc->origin.x == 0 && desc->origin.y == 0 && desc->rotation == 0 &&
           !desc->scale.set && !desc->opacity.set && !desc->tint.set && !desc->flash &&
           !desc->blend && !desc->palette.id && !desc->hidden && !desc->still;
}

static void make_call(pf_scene *scene, pf_layer layer, const model_call *call)
{
    pf_canvas *on = pf_layer_canvas(scene, layer);
    pf_sprite_desc desc;
    switch (call->kind) {
    case CALL_TEXT:
        pf_text_set_style(on, &call->style);
        pf_draw_text(on, call->position, call->color, "%s", call->text);
        break;
    case CALL_SPRITE:
        desc = given_sprite(&call->sprite);
        if (is_bare_tile(&desc))
            pf_draw_tile(on, desc.position, desc.tile);
        else
            pf_draw_sprite(on, &desc);
        break;
    case CALL_RECT:
        pf_draw_rect(on, call->position, call->extent, call->color);
        break;
    case CALL_RECT_OUTLINE:
        pf_draw_rect_outline(on, call->position, call->extent, call->color);
        break;
    case CALL_LINE:
        pf_draw_line(on, call->position, call->extent, call->color);
        break;
    case CALL_CIRCLE:
        pf_draw_circle(on, call->position, call->extent.x, call->color);
        break;
    case CALL_CIRCLE_OUTLINE:
        pf_draw_circle_outline(on, call->position, call->extent.x, call->color);
    }
}

static void insert_call(model_layer *layer, int at, model_call call)
{
    memmove(&layer->calls[at + 1], &layer->calls[at],
            (size_t)(layer->call_count++ - at) * sizeof call);
    layer->calls[at] = call;
}

static model_call remove_call(model_layer *layer, int at)
{
    model_call call = layer->calls[at];
    memmove(&layer->calls[at], &layer->calls[at + 1],
            (size_t)(--layer->call_count - at) * sizeof call);
    return call;
}

static const char *edit_list(trial *t, model_layer *layer)
{
    if (layer->call_count < MAX_CALLS && (!layer->call_count || chance(t, 35))) {
        model_call call = random_call(t, layer);
        insert_call(layer, roll(t, 0, layer->call_count), call);
        return "insert a call";
    }
    int at = roll(t, 0, layer->call_count - 1);
    model_call *call = &layer->calls[at];
    switch (roll(t, 0, 5)) {
    case 0:
        remove_call(layer, at);
        return "remove a call";
    case 1: {
        model_call moved = remove_call(layer, at);
        insert_call(layer, roll(t, 0, layer->call_count), moved);
        return "reorder a call";
    }
    case 2:
        if (layer->call_count < MAX_CALLS)
            insert_call(layer, roll(t, 0, layer->call_count), *call);
        return "make a call twice";
    case 3:
        if (call->kind == CALL_TEXT && chance(t, 50)) {
            choose_text(t, call);
            return "reword a text";
        }
        call->color = call->sprite.tint = random_opaque_color(t);
        return "recolour a call";
    case 4:
        call->position = random_near(t, call->position, 2);
        call->sprite.position = random_near(t, call->sprite.position, 2);
        return "move a call";
    default:
        if (chance(t, 85))
            return "make the same calls";
        layer->call_count = 0;
        return "clear the calls";
    }
}

static bool art_is_released(const model_sprite *sprite)
{
    return (sprite->tile.tileset && !sprite->tile.tileset->given) ||
           (sprite->image && !sprite->image->given);
}

void edit_calls(trial *t)
{
    model_layer *layer =
        chance(t, 50) ? t->model.layers[t->model.layer_count - 1] : random_layer(t);
    unsigned long long id = layer->handle.id;
    if (layer->call_count < MAX_CALLS && chance(t, 15)) {
        note(t, "layer %llx: add a call without clearing", id);
        insert_call(layer, layer->call_count, random_call(t, layer));
        make_call(t->scene, layer->handle, &layer->calls[layer->call_count - 1]);
        return;
    }
    for (int left = roll(t, 1, 3); left > 0; left--)
        note(t, "layer %llx: %s", id, edit_list(t, layer));
    for (int i = layer->call_count - 1; i >= 0; i--)
        if (art_is_released(&layer->calls[i].sprite))
            remove_call(layer, i);
    pf_canvas_clear(pf_layer_canvas(t->scene, layer->handle));
    for (int i = 0; i < layer->call_count; i++)
        make_call(t->scene, layer->handle, &layer->calls[i]);
}
