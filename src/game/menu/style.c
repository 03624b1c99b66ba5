/* How menus look. */
#include "game/game.h"
#include "game/menu/menu.h"
#include "render/panel.h"
#include "render/text/layout.h"

#include <stdio.h>

static const char caller[] = "pf_menu_set_style";

static pfi_menu_style style_of(const pf_game *game, const pf_menu_style_desc *desc,
                               pf_text_style_desc text)
{
    pf_vec2 center = pfi_opt_vec2(
        desc->center, (pf_vec2){game->settings.width / 2.0, game->settings.height / 2.0});
    text.align_x = text.align_y = PF_TEXT_START;
    text.wrap_width = 0;
    text.rotation = 0;
    text.reveal = (pf_opt_number){0};
    /* Rows are drawn after they have been formatted. */
    text.markup = text.markup ? PF_MARKUP_EVERYWHERE : PF_MARKUP_NONE;
    pfi_menu_style style = {.center = {pfi_floor(center.x), pfi_floor(center.y)},
                            .width = desc->width,
                            .padding = pfi_round(pfi_opt_number(desc->padding, 8)),
                            .spacing = pfi_round(pfi_opt_number(desc->spacing, 2)),
                            .text = text,
                            .title = text,
                            .color = pfi_opt_color(desc->color, PF_RGB(0xffffff)),
                            .selected_color = pfi_opt_color(desc->selected_color, PF_RGB(0xffd75e)),
                            .label_color = pfi_opt_color(desc->label_color, PF_RGB(0x8b93af)),
                            .background = pfi_opt_color(desc->background, 0xe8181c30),
                            .backdrop = desc->backdrop,
                            .cue = desc->cue};
    style.title.scale = pfi_min(
        pfi_max(text.scale, 1) * (desc->title_scale ? desc->title_scale : 2), PF_MAX_TEXT_SCALE);
    snprintf(style.prompt, sizeof style.prompt, "%s", desc->prompt ? desc->prompt : "Press a key");
    return style;
}

pfi_menu_style pfi_menu_usual_style(const pf_game *game)
{
    return game->sim->menu_style
               ? *game->sim->menu_style
               : style_of(game, &(pf_menu_style_desc){0}, (pf_text_style_desc){0});
}

static bool is_length(double pixels)
{
    return pixels >= 0 && pixels <= PF_MAX_PANEL_SIDE;
}

static const char *fault_of(const pf_menu_style_desc *desc, const pf_text_style_desc *text)
{
    if (!is_length(desc->width) || !is_length(desc->padding.value) ||
        !is_length(desc->spacing.value) || desc->title_scale < 0 ||
        desc->title_scale > PF_MAX_TEXT_SCALE || isunordered(desc->center.x, desc->center.y))
        return "the centre, width, padding, spacing or title scale is out of range";
    return pfi_style_fault(text);
}

static bool set_style(pf_game *game, const pfi_menu_style *style)
{
    pfi_simulation *sim = game->sim;
    if (sim->started) {
        pfi_menu *menu = pfi_menu_to_change(game, caller);
        if (menu) {
            menu->style = *style;
            pfi_menu_lay_out(game, menu);
        }
        return menu;
    }
    if (!sim->menu_style)
        sim->menu_style = pfi_alloc(&game->heap.memory, 1, sizeof *style);
    if (sim->menu_style)
        *sim->menu_style = *style;
    return sim->menu_style;
}

bool pf_menu_set_style_sized(pf_game *game, const pf_menu_style_desc *desc, size_t desc_size,
                             size_t text_size, size_t panel_size)
{
    pf_menu_style_desc given;
    pf_text_style_desc text;
    pf_panel_desc panel;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pfi_read_desc(&text, sizeof text, given.text, text_size);
    pfi_read_desc(&panel, sizeof panel, given.panel, panel_size);
    if (!pfi_game_may_change(game, caller))
        return false;
    const char *fault = fault_of(&given, &text);
    if (fault)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: %s", caller, fault);
    pfi_menu_style style = style_of(game, &given, text);
    snprintf(style.slice, sizeof style.slice, "%s", panel.slice ? panel.slice : "");
    style.panel = panel;
    style.panel.slice = NULL;
    return (!given.panel || pfi_panel_accept(game->context, &panel, caller)) &&
           set_style(game, &style);
}
