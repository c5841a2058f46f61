#pragma once

#include <glib.h>

/* Reads @text aloud in the language of the screen, because the child has asked for it. */
void adi_voice_read (const char *text);

/* Whether the voice may speak without being asked, which the preferences can forbid. */
gboolean adi_voice_is_on (void);

/* Whether everything is read aloud unasked, because the player may not read yet. */
gboolean adi_voice_reads_all (void);

/* Reads @text if so. */
void adi_voice_offer (const char *text);
