/* An error, shown along the bottom of a view. */
#ifndef CLI_NOTICE_H
#define CLI_NOTICE_H

#include <playfield/playfield.h>

/* Adds the layer for it, on top. */
pf_layer notice_create(pf_scene *scene);
/* `size` is the view's. "" shows nothing. */
void notice_show(pf_scene *scene, pf_layer notice, pf_point size, const char *text);

#endif
