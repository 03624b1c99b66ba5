/* Locks in what has changed in a scene since any view was last rendered. */
#ifndef PFI_RENDER_COMMIT_H
#define PFI_RENDER_COMMIT_H

#include <playfield/scene.h>

void pfi_scene_commit(pf_scene *scene);

#endif
