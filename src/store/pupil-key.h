#pragma once

#include "progress.h"

/* A pupil's key: two secret pictures, in any order, that keep classmates out of her tasks. The
 * teacher can read it. Choosing and resetting emit "players-changed". */

#define ADI_N_KEY_PICTURES 12
#define ADI_MAX_KEY_WAIT_SECONDS 30

/* Two different pictures, each below ADI_N_KEY_PICTURES. The numbers are stored. */
typedef struct {
  guint first;
  guint second;
} AdiPupilKey;

typedef enum {
  ADI_KEY_RIGHT,
  ADI_KEY_WRONG,
  ADI_KEY_TOO_SOON, /* The try was not looked at, and does not count. */
} AdiKeyVerdict;

/* Its name under resources/art, such as "keys/sun". */
const char *adi_key_picture_get_art (guint picture);

gboolean adi_pupil_key_is_well_formed (AdiPupilKey key);

/* Whether @pupil has a key, which goes to @key unless that is NULL. */
gboolean adi_pupil_key_read (AdiProgress *progress, gint64 pupil, AdiPupilKey *key);

/* Fails if @key is not well formed, or if @pupil is nobody or has a key already. */
gboolean adi_pupil_key_choose (AdiProgress *progress, gint64 pupil, AdiPupilKey key);

/* Gives @pupil a key by chance, unless she has one. */
void adi_pupil_key_draw (AdiProgress *progress, gint64 pupil);

/* She chooses again, with no wait. */
void adi_pupil_key_reset (AdiProgress *progress, gint64 pupil);

/* From the third wrong try in a row, the next must wait, each time longer, up to
 * ADI_MAX_KEY_WAIT_SECONDS. The tries are the pupil's, whatever the window or phone, and are kept
 * for as long as @progress is. @now is in monotonic microseconds. */
AdiKeyVerdict adi_pupil_key_check (AdiProgress *progress, gint64 pupil, AdiPupilKey key,
                                   gint64 now);

/* The seconds until @pupil may try again, rounded up, or 0. */
guint adi_pupil_key_get_wait (AdiProgress *progress, gint64 pupil, gint64 now);
