#pragma once

/* Reads the first 500 characters of a text aloud, in place of whatever was being read, and
 * returns at once. The language is a code such as "es" or "en-GB". It does nothing without a
 * voice, or with anything else as the language. Call both functions from the main thread. */
void adi_speech_say (const char *text, const char *language);

/* Silences what adi_speech_say() started. A screen reader keeps talking. */
void adi_speech_stop (void);
