#pragma once

#include <glib.h>

/* Starts a WAV file that lasts as long as the program, and returns at once. For the main thread. */
void adi_audio_play (GBytes *wave);

/* The next three may wait long for the system, so one other thread makes all these calls. A
 * language is a code such as "es" or "en-GB". */

/* Makes a voice ready for @language, if there is one. */
gboolean adi_audio_choose_voice (const char *language);

/* Starts to read one line with that voice, in place of the last. */
void adi_audio_speak (const char *line);
void adi_audio_fall_silent (void);

/* How a user adds a voice, or NULL if that is for whoever installs the program. */
const char *adi_audio_get_voice_advice (void);
