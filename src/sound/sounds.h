#pragma once

typedef enum {
  ADI_SOUND_RIGHT,
  ADI_SOUND_WRONG,
  ADI_SOUND_WON,
  ADI_SOUND_LOST
} AdiSound;

/* Starts a sound and returns at once. It does nothing without audio, or while a few sounds
 * are still playing. Call it from the main thread. */
void adi_sound_play (AdiSound sound);
