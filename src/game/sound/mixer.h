/* What is being heard. It is outside the heap, and a game that is silent has none. Nothing here may
 * reach the simulation. */
#ifndef PFI_GAME_SOUND_MIXER_H
#define PFI_GAME_SOUND_MIXER_H

#include "base/audio.h"
#include "game/sound/voices.h"

typedef struct pfi_mixer pfi_mixer;

/* Makes one, unless the game is headless. The device is opened at the next update. */
void pfi_mixer_prepare(pf_game *game);
void pfi_mixer_destroy(pf_game *game);

/* Brings the speaker up to date with the game. It is called between ticks, many times a second. */
void pfi_mixer_update(pf_game *game);
/* How many seconds may pass before the next update; perhaps infinite. */
double pfi_mixer_patience(const pf_game *game);

/* These three do nothing in a tick that is run only to be checked. */

/* Has a voice that is not in the heap start at the next update. */
void pfi_mixer_cue(pf_game *game, const pfi_voice *voice);
/* Such a voice, to be changed, or NULL if it has ended. */
pfi_voice *pfi_mixer_find(pf_game *game, pf_voice handle);
/* Any voice. One in the heap goes on for as long as it is there. */
void pfi_mixer_stop(pf_game *game, const pfi_voice *voice, double seconds);

/* After the heap has been put back. */
void pfi_mixer_went_back(pf_game *game);

/* Has the game play into pfi_mixer_render instead of a device, even if it is headless. Time then
 * passes only by the stereo frames that are rendered. False in a build without sound. */
bool pfi_mixer_loop_back(pf_game *game, int rate);
void pfi_mixer_render(pf_game *game, float *samples, int frames);

#endif
