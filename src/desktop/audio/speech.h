#pragma once

/* Reads UTF-8 text aloud, in place of whatever was being read, and returns at once. The language
 * is a code such as "es". It does nothing without a voice. Call both from the main thread. */
void adi_speech_say (const char *text, const char *language);

/* Silences what adi_speech_say() started. A screen reader keeps talking. */
void adi_speech_stop (void);
