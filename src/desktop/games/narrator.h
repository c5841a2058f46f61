#pragma once

#include "audio/sounds.h"
#include "game-window.h"

/* Tells what @move did, or how the match stands when it is NULL: in the bubble, to a screen reader,
 * and with a sound or the voice. */
void adi_narrate (AdiGameWindow *window, const AdiMove *move);

/* Plays @sound unless the sound is off. */
void adi_narrate_sound (AdiSound sound);
