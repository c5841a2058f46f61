#pragma once

#include "class-state.h"

/* Who gets into a class, and as whom. A pupil is a player of the store, in the class's group. */

typedef enum {
  ADI_FAREWELL_UNKNOWN,
  ADI_FAREWELL_REMOVED,
  ADI_FAREWELL_MOVED, /* The pupil went on at another phone. */
  ADI_FAREWELL_DENIED,
  ADI_FAREWELL_KEY_RESET,
} AdiFarewell;

/* Ignores letter case, spaces and hyphens. */
gboolean adi_class_check_code (const AdiClass *class, const char *typed, GError **error);

/* In a class with no group, returns the pass for the phone's cookie. If @name is in use, the pass
 * is only a claim until the teacher answers it. @ticket, which may be NULL, tells one form from
 * another: sent twice, it joins one pupil. Errors are in ADI_CLASS_ERROR or ADI_ERROR. */
const char *adi_class_join (AdiClass *class, const char *name, const char *ticket, GError **error);

/* The player of the class's group who is called @name, if she may come in; else ADI_NO_PLAYER. */
gint64 adi_class_find_in_group (AdiClass *class, const char *name, GError **error);

/* Returns the pass for the cookie of such a @player, if @pictures are hers and she need not wait.
 * With none yet, they become hers if @again has the same two. Any other phone of hers is let go. */
const char *adi_class_join_group (AdiClass *class, gint64 player, AdiPupilKey pictures,
                                  AdiPupilKey again, const char *ticket);

gboolean adi_class_keys_match (AdiPupilKey a, AdiPupilKey b);

/* Whose pass or claim @pass is, or NULL. */
AdiPupil *adi_class_find_by_pass (const AdiClass *class, const char *pass);

/* Gives the pupil to the phone that claims them, or turns that phone away. */
void adi_class_answer_claim (AdiClass *class, AdiPupil *pupil, gboolean allow);

/* Ends a pass or a claim at its own phone's wish. The pupil's rounds wait for them to join again.
 */
void adi_class_leave (AdiClass *class, const char *pass);

/* The same at the class's wish. */
void adi_class_sign_out (AdiClass *class, AdiPupil *pupil, AdiFarewell farewell);

/* Renames their player too, so that their results stay together. The error is translated. */
gboolean adi_class_rename (AdiClass *class, AdiPupil *pupil, const char *name, GError **error);

/* Frees @pupil. Their rival in an open duel waits for another. */
void adi_class_remove (AdiClass *class, AdiPupil *pupil, AdiFarewell farewell);

/* Nobody new joins a locked class, and those inside play on. */
void adi_class_set_locked (AdiClass *class, gboolean locked);

/* Why @pass is nobody's. */
AdiFarewell adi_class_get_farewell (const AdiClass *class, const char *pass);
