#pragma once

#include <glib.h>

/* What keeps a class safe from a flood, a guesser or a forger. docs/classroom.md states each limit.
 */

#define ADI_CLASS_MAX_PUPILS 1200
#define ADI_CLASS_CODE_LENGTH 8
/* In one round, so that no page grows without end. */
#define ADI_CLASS_MAX_MOVES 500

/* A page that shows asks at least every 4 s, so a phone that is silent for this long is away. */
#define ADI_CLASS_AWAY_SECONDS 10
/* How long a rival may keep the turn before another one is offered. */
#define ADI_CLASS_PATIENCE_SECONDS 25

#define ADI_CLASS_MAX_HEADER_BYTES 8192
#define ADI_CLASS_MAX_BODY_BYTES 4096
#define ADI_CLASS_MAX_CONNECTIONS 2048
/* From accepting a connection to closing it, whatever it does. */
#define ADI_CLASS_TIMEOUT_MS 10000

/* The requests of one pupil. */
#define ADI_CLASS_REQUEST_BURST 300
#define ADI_CLASS_REQUESTS_PER_SECOND 30

/* Wrong codes, from everyone together. Past them, the answer to any code is held back. */
#define ADI_CLASS_WRONG_CODE_BURST 10
#define ADI_CLASS_WRONG_CODES_PER_SECOND 1
#define ADI_CLASS_CODE_HOLD_MS 250

/* Allows a burst of events, and then a steady number each second. Start one zeroed. */
typedef struct {
  gint64 paid_until;
} AdiRate;

/* Counts an event at @now, in monotonic microseconds. One that is refused does not count. */
gboolean adi_rate_allow (AdiRate *rate, guint burst, guint per_second, gint64 now);

/* Fills @token, a buffer of @size bytes, with a string that the system's secure source drew. It
 * has capitals and digits, worth 4.75 bits each, with no vowel to spell a word and no two that
 * look alike. */
void adi_token_draw (char *token, gsize size);

/* Compares in a time that does not tell how much of @given was right. @given may be NULL. */
gboolean adi_token_equal (const char *token, const char *given);
