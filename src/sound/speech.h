#pragma once

#include <gio/gio.h>

/* Call these from the main thread. Nothing is started until a text or a voice is asked for. */

/* Reads the first 1000 characters of a text aloud, in place of whatever was being read, and
 * returns at once. The language is a code such as "es" or "en-GB". It does nothing without a
 * voice, or with anything else as the language. */
void adi_speech_say (const char *text, const char *language);

/* The same, in the language of the screen, for somebody who pressed a button to hear it. */
void adi_speech_read (const char *text);

/* Where a voice is missing, @asked gets the sentence that answers a pressed button. At other times
 * @unasked gets the system's advice on adding one, if it has any. */
void adi_speech_set_advisers (GSourceOnceFunc asked, GSourceOnceFunc unasked);

/* Silences what adi_speech_say() started. A screen reader keeps talking. */
void adi_speech_stop (void);

/* Finds out whether this computer has a voice for @language. That may start a daemon, so ask only
 * when the answer is needed. The only error is that @cancellable was cancelled. */
void adi_speech_find_voice_async (const char *language, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer data);
gboolean adi_speech_find_voice_finish (GAsyncResult *result, GError **error);

/* Silences the voice before the program ends, waiting only a moment for that. */
void adi_speech_close (void);
