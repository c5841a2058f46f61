#include "config.h"

#include "audio/speech.h"

#include <gio/gio.h>

void
adi_speech_say (const char *text, const char *language)
{
  g_autoptr (GSubprocess) speaker = NULL;

  if (HAVE_AUDIO)
    speaker = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "spd-say", "--wait",
                                "--language", language, "--", text, NULL);
}

void
adi_speech_stop (void)
{
}
