#include "changes.h"

static const struct change {
    void (*make)(trial *t);
    feature needs;
    int weight;
} changes[] = {
    {steer_camera, BASICS, 12},         {jump_camera, BASICS, 2},
    {edit_tiles, BASICS, 10},           {add_sprite, BASICS, 3},
    {move_sprite, BASICS, 15},          {move_many_sprites, BASICS, 4},
    {edit_sprite, BASICS, 14},          {restyle_sprite, SPRITE_LOOKS, 14},
    {turn_sprite, TURNS, 12},           {set_sprite_palette, PALETTES, 4},
    {edit_layers, LAYER_EDITS, 12},     {restyle_layer, LAYER_LOOKS, 8},
    {set_layer_image, LAYER_IMAGES, 4}, {set_layer_palette, PALETTES, 3},
    {set_layer_parallax, PARALLAX, 4},  {set_layer_sort, Y_SORT, 3},
    {set_layer_effect, EFFECTS, 16},    {edit_calls, CALLS, 30},
    {edit_palettes, PALETTES, 18},      {set_time, PALETTES, 10},
    {set_time, ANIMATION, 20},          {edit_views, VIEW_EDITS, 10},
    {replace_art, RELEASES, 5},
};

static int weight_of(const trial *t, const struct change *change)
{
    return t->mood.rates[change->needs] ? change->weight : 0;
}

static void make_one_change(trial *t)
{
    int total = 0;
    for (int i = 0; i < COUNT(changes); i++)
        total += weight_of(t, &changes[i]);
    const struct change *change = changes;
    for (int left = roll(t, 0, total - 1); left >= weight_of(t, change); change++)
        left -= weight_of(t, change);
    change->make(t);
}

void populate_scene(trial *t)
{
    /* At a parallax of 2 this is still within PF_MAX_COORDINATE. */
    int distance = t->mood.rates[FAR_AWAY] ? 130000000 : chance(t, 50) ? 40 : 3000;
    t->home = random_near(t, (pf_vec2){0, 0}, distance);
    add_first_art(t);
    add_view(t);
    if (uses(t, VIEW_EDITS))
        add_view(t);
    for (int i = 0; i < t->mood.layers; i++)
        add_layer(t);
    for (int i = 0; i < t->mood.sprites; i++)
        add_sprite(t);
    for (int i = 0; i < 6; i++) {
        if (uses(t, CALLS))
            edit_calls(t);
        if (uses(t, PALETTES))
            edit_palettes(t);
        if (i < t->mood.layers && uses(t, EFFECTS))
            set_layer_effect(t);
    }
}

void change_scene(trial *t)
{
    advance_cameras(t);
    if (chance(t, t->mood.idle_rate))
        return;
    if (t->mood.swarming)
        move_many_sprites(t);
    for (int left = roll(t, 1, t->mood.most_changes); left > 0; left--)
        make_one_change(t);
}
