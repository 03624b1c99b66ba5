/* Include `<playfield/playfield.h>` for all of Playfield. types.h states the rules that every call
 * follows. */
#ifndef PLAYFIELD_PLAYFIELD_H
#define PLAYFIELD_PLAYFIELD_H

/* What all else uses. */
#include "context.h"
#include "maths.h"
#include "types.h"

/* A game. */
#include "array.h"
#include "assets.h"
#include "display.h"
#include "game.h"
#include "message.h"
#include "replay.h"
#include "save.h"
#include "snapshot.h"
#include "stage.h"
#include "state.h"
#include "timer.h"

/* Entities. */
#include "body.h"
#include "camera.h"
#include "entity.h"
#include "look.h"
#include "path.h"
#include "query.h"

/* Input. */
#include "event.h"
#include "input.h"
#include "key.h"

/* Drawing and sound. */
#include "draw.h"
#include "effect.h"
#include "font.h"
#include "game_window.h"
#include "light.h"
#include "menu.h"
#include "panel.h"
#include "particles.h"
#include "render_stack.h"
#include "shader.h"
#include "sound.h"
#include "tiling.h"

/* Content. */
#include "file.h"
#include "grid.h"
#include "image.h"
#include "map.h"
#include "pack.h"
#include "property.h"
#include "tileset.h"
#include "watch.h"
#include "world.h"

/* The renderer and windows by themselves. */
#include "clock.h"
#include "layer.h"
#include "palette.h"
#include "scene.h"
#include "sprite.h"
#include "view.h"
#include "window.h"

#endif
