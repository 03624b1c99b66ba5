/* Shows one layer of a map in a scene. */
#ifndef PFI_RENDER_MAP_LAYERS_H
#define PFI_RENDER_MAP_LAYERS_H

#include <playfield/scene.h>

/* As pf_scene_add_map would, but with no sprites, and just under `below` unless that is null. */
pf_layer pfi_scene_add_map_layer(pf_scene *scene, const pf_map_layer *source,
                                 const pf_scene_map_desc *desc, pf_layer below);

#endif
