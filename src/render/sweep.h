/* Keeps the art that nothing uses within the scene's cache. */
#ifndef PFI_RENDER_SWEEP_H
#define PFI_RENDER_SWEEP_H

#include <playfield/scene.h>

/* Call within a commit, after the calls have been committed. Mostly it does nothing. */
void pfi_scene_sweep(pf_scene *scene);

#endif
