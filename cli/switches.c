#include "switches.h"

#include "command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool go_together(const level *shown, pf_layer a, pf_layer b)
{
    return shown->is_world
               ? strcmp(pf_layer_name(shown->scene, a), pf_layer_name(shown->scene, b)) == 0
               : a.id == b.id;
}

static bool has_switch(const switches *panel, pf_layer layer)
{
    for (int i = 0; panel->level->is_world && i < panel->count; i++)
        if (go_together(panel->level, panel->layers[i], layer))
            return true;
    return false;
}

bool switches_make(switches *panel, const level *shown)
{
    int layer_count = pf_scene_layer_count(shown->scene);
    pf_layer *layers = calloc((size_t)layer_count + 1, sizeof *layers);
    bool *flipped = calloc((size_t)layer_count + 1, sizeof *flipped);
    *panel = (switches){.level = shown, .layers = layers, .flipped = flipped};
    for (int i = 0; layers && i < layer_count; i++) {
        pf_layer layer = pf_scene_layer_at(shown->scene, i);
        if (!has_switch(panel, layer))
            layers[panel->count++] = layer;
    }
    return layers && flipped;
}

void switches_print(const switches *panel)
{
    const pf_scene *scene = panel->level->scene;
    puts("Layers:");
    for (int i = 0; i < panel->count; i++) {
        printf("%4d  ", i + 1);
        print_text(pf_layer_name(scene, panel->layers[i]));
        puts(pf_layer_visible(scene, panel->layers[i]) ? "" : " (hidden)");
    }
}

static void flip(switches *panel, int index)
{
    if (index >= panel->count)
        return;
    pf_scene *scene = panel->level->scene;
    bool visible = !pf_layer_visible(scene, panel->layers[index]);
    for (int i = 0; i < pf_scene_layer_count(scene); i++) {
        pf_layer layer = pf_scene_layer_at(scene, i);
        if (go_together(panel->level, panel->layers[index], layer))
            pf_layer_set_visible(scene, layer, visible);
    }
    panel->flipped[index] = !panel->flipped[index];
    panel->chosen = index;
}

void switches_inherit(switches *panel, const switches *old)
{
    for (int i = 0; i < old->count; i++)
        for (int k = 0; old->flipped[i] && k < panel->count; k++)
            if (!panel->flipped[k] &&
                strcmp(pf_layer_name(old->level->scene, old->layers[i]),
                       pf_layer_name(panel->level->scene, panel->layers[k])) == 0) {
                flip(panel, k);
                break;
            }
    panel->chosen = old->chosen < panel->count ? old->chosen : 0;
}

void switches_free(switches *panel)
{
    free(panel->layers);
    free(panel->flipped);
}

void switches_press(switches *panel, pf_key key)
{
    if (key >= PF_KEY_1 && key <= PF_KEY_0)
        flip(panel, (int)(key - PF_KEY_1));
    else if (key == PF_KEY_SPACE)
        flip(panel, panel->chosen);
    else if (key == PF_KEY_PAGE_UP && panel->chosen + 1 < panel->count)
        panel->chosen++;
    else if (key == PF_KEY_PAGE_DOWN && panel->chosen > 0)
        panel->chosen--;
}
