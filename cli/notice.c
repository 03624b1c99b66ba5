#include "notice.h"

#include <math.h>

enum {
    PAD = 3
};

pf_layer notice_create(pf_scene *scene)
{
    return pf_layer_create(scene, &(pf_layer_desc){.overlay = true});
}

void notice_show(pf_scene *scene, pf_layer notice, pf_point size, const char *text)
{
    pf_canvas *canvas = pf_layer_canvas(scene, notice);
    pf_canvas_clear(canvas);
    if (!*text)
        return;
    pf_text_set_style(canvas, &(pf_text_style_desc){.wrap_width = (int)fmax(size.x - 2 * PAD, 1)});
    double top = fmax(size.y - pf_text_size(canvas, "%s", text).y - PAD, 0);
    pf_draw_rect(canvas, (pf_vec2){0, top}, (pf_vec2){size.x, size.y - top}, 0xf0801818);
    pf_draw_text(canvas, (pf_vec2){PAD, top}, PF_RGB(0xffffff), "%s", text);
}
