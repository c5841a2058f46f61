#include "voice.h"

#include "audio/speech.h"
#include "language.h"
#include "preferences.h"
#include "services.h"

void
adi_voice_read (const char *text)
{
  adi_speech_say (text, adi_language_get ());
}

gboolean
adi_voice_is_on (void)
{
  return adi_preference_is_on (ADI_PREFERENCE_SOUND) && adi_preference_is_on (ADI_PREFERENCE_VOICE);
}

gboolean
adi_voice_reads_all (void)
{
  return adi_voice_is_on () && adi_services_player_is_youngest (adi_services_get_default ());
}

void
adi_voice_offer (const char *text)
{
  if (adi_voice_reads_all ())
    adi_voice_read (text);
}
