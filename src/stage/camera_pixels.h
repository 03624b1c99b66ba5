/* Puts a camera on whole pixels, along one axis.
 *
 * The followed entity's pixel is the camera's plus its own on the screen. Rounding the entity and
 * the camera apart would make that last one flicker between two values. So each step of the entity
 * is shared out such that neither the scenery nor the entity on the screen ever steps against its
 * true motion. */
#ifndef PFI_STAGE_CAMERA_PIXELS_H
#define PFI_STAGE_CAMERA_PIXELS_H

#include "base/numbers.h"

/* How something moved in one tick. */
typedef struct pfi_travel {
    double from, to;
} pfi_travel;

/* The camera's pixel after a tick, given the one before. */
int pfi_camera_pixel_after(int pixel, pfi_travel camera, pfi_travel entity);

/* The camera's pixel at a `fraction` of a tick. The entity's are those that it is drawn at. */
int pfi_camera_pixel_between(int from, int to, double fraction, int entity_from, int entity_now,
                             int entity_to);

#endif
