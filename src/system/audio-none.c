/* For a build without the feature "audio". */

#include "audio.h"

void
adi_audio_play (GBytes *wave)
{
}

gboolean
adi_audio_choose_voice (const char *language)
{
  return FALSE;
}

void
adi_audio_speak (const char *line)
{
}

void
adi_audio_fall_silent (void)
{
}

const char *
adi_audio_get_voice_advice (void)
{
  return NULL;
}
