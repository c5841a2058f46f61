#include "sounds.h"

#include "audio.h"
#include "config.h"

#include <gio/gio.h>

static const char *const sound_paths[] = {
  [ADI_SOUND_RIGHT] = RESOURCE_PREFIX "/sounds/right.wav",
  [ADI_SOUND_WRONG] = RESOURCE_PREFIX "/sounds/wrong.wav",
  [ADI_SOUND_WON] = RESOURCE_PREFIX "/sounds/won.wav",
  [ADI_SOUND_LOST] = RESOURCE_PREFIX "/sounds/lost.wav",
};

void
adi_sound_play (AdiSound sound)
{
  g_autoptr (GBytes) wave =
      g_resources_lookup_data (sound_paths[sound], G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  adi_audio_play (wave);
}
