#include "chance.h"

#include "reference_place.h"

#include <stdio.h>

int roll(trial *t, int low, int high)
{
    return random_int(&t->random, low, high);
}

bool chance(trial *t, int percent)
{
    return roll(t, 0, 99) < percent;
}

bool uses(trial *t, feature wanted)
{
    return chance(t, t->mood.rates[wanted]);
}

pf_vec2 random_near(trial *t, pf_vec2 middle, int reach)
{
    int parts = chance(t, 25) ? 4 : 1;
    middle.x += (double)roll(t, -reach * parts, reach * parts) / parts;
    middle.y += (double)roll(t, -reach * parts, reach * parts) / parts;
    return middle;
}

pf_vec2 random_place(trial *t, const model_layer *layer, int margin)
{
    const model_view *view = &random_view(t)->model;
    spot corner = area_in_view(layer, view).first;
    corner.x += roll(t, -margin, view->width + margin);
    corner.y += roll(t, -margin, view->height + margin);
    return random_near(t, (pf_vec2){(double)corner.x, (double)corner.y}, 1);
}

/* The ends and the middle are where formulas go wrong. */
static uint32_t random_level(trial *t)
{
    static const uint32_t edges[] = {0, 1, 127, 128, 254, 255};
    return chance(t, 20) ? edges[roll(t, 0, COUNT(edges) - 1)] : (uint32_t)roll(t, 0, 255);
}

pf_color random_color(trial *t)
{
    pf_color color = 0;
    for (int i = 0; i < 4; i++)
        color = color << 8 | random_level(t);
    return color;
}

pf_color random_opaque_color(trial *t)
{
    return PF_RGB(random_color(t));
}

double random_opacity(trial *t)
{
    return chance(t, 35) ? 1 : roll(t, -10, 110) / 100.0;
}

pf_blend random_blend(trial *t)
{
    pf_blend last = chance(t, 50) ? PF_BLEND_MULTIPLY : PF_BLEND_EXCLUSION;
    return (pf_blend)roll(t, PF_BLEND_NORMAL, (int)last);
}

unsigned random_flips(trial *t)
{
    return uses(t, FLIPS) ? (unsigned)roll(t, 0, 15) : 0;
}

uint32_t random_mask(trial *t)
{
    return (uint32_t)roll(t, 0, 7);
}

model_layer *random_layer(trial *t)
{
    return t->model.layers[roll(t, 0, t->model.layer_count - 1)];
}

trial_view *random_view(trial *t)
{
    return &t->views[roll(t, 0, t->view_count - 1)];
}

void note(trial *t, const char *format, ...)
{
    char *line = t->notes[t->note_count++ % NOTES_KEPT];
    int used = snprintf(line, NOTE_SIZE, "step %d: ", t->step);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + used, (size_t)(NOTE_SIZE - used), format, arguments);
    va_end(arguments);
}
