#pragma once

#include "pupil.h"

/* Who is in a class and what they are playing. It knows nothing of the network. */
typedef struct _AdiClass AdiClass;

#define ADI_CLASS_ERROR (adi_class_error_quark ())

typedef enum {
  ADI_CLASS_ERROR_WRONG_CODE,
  ADI_CLASS_ERROR_LOCKED,
  ADI_CLASS_ERROR_FULL,
  ADI_CLASS_ERROR_NAME_TAKEN,
} AdiClassError;

GQuark adi_class_error_quark (void);

typedef enum {
  ADI_ACTIVITY_FREE,
  ADI_ACTIVITY_CHALLENGE,
  ADI_ACTIVITY_DUELS,
} AdiActivity;

/* What the teacher picks. */
typedef struct {
  AdiActivity activity;
  const AdiGame *game; /* Of a challenge. */
  AdiLevel level;
  AdiWordList *words;
  const char *list_id;
  /* Optional: the challenge's secret, or in free play that of each pupil's first round, in every
   * game that it suits. */
  const char *secret;
  gboolean balloons; /* In place of the gallows. */
} AdiPlan;

/* The one game that everyone plays, or NULL in free play. */
const AdiGame *adi_plan_get_game (const AdiPlan *plan);

/* Either function may be NULL. Neither may change the class. */
typedef struct {
  /* Something that the teacher's board shows has changed. */
  void (*changed) (gpointer data);
  gpointer changed_data;
  /* A match has a result. That of a challenge comes when it is revealed or left. */
  void (*finished) (AdiGameTable *table, gpointer data);
  gpointer finished_data;
} AdiClassListener;

/* Fails as adi_class_start() does. */
AdiClass *adi_class_new (const AdiPlan *plan, guint32 seed, const AdiClassListener *listener,
                         GError **error);
void adi_class_free (AdiClass *class);

/* The roster. Names are refused with ADI_ERROR or ADI_CLASS_ERROR. */

const char *adi_class_get_code (const AdiClass *class);

/* Ignores letter case, spaces and hyphens. */
gboolean adi_class_check_code (const AdiClass *class, const char *typed, GError **error);

/* @ticket, which may be NULL, tells one form from another: sent twice, it joins one pupil. */
AdiPupil *adi_class_join (AdiClass *class, const char *name, const char *ticket, GError **error);
gboolean adi_class_rename (AdiClass *class, AdiPupil *pupil, const char *name, GError **error);

/* Frees @pupil. Their rival in an open duel waits for another. */
void adi_class_remove (AdiClass *class, AdiPupil *pupil);

/* Nobody joins a locked class, and those inside play on. */
void adi_class_set_locked (AdiClass *class, gboolean locked);

/* Of AdiPupil, in the order that they joined. */
const GPtrArray *adi_class_get_pupils (const AdiClass *class);
AdiPupil *adi_class_find_by_key (const AdiClass *class, const char *key);
AdiPupil *adi_class_find_by_id (const AdiClass *class, guint id);

/* The activity. */

/* Only a bad secret fails, and then nothing changes. Open rounds of free play are kept. */
gboolean adi_class_start (AdiClass *class, const AdiPlan *plan, GError **error);

/* Its secret is always NULL. */
const AdiPlan *adi_class_get_plan (const AdiClass *class);

/* Ends the challenge for everyone and shows its results. */
void adi_class_reveal (AdiClass *class);

/* NULL unless a challenge has been revealed. */
const char *adi_class_get_revealed_secret (const AdiClass *class);

/* Returns the desk that @pupil sees on asking for @game, and deals its first round. With a NULL
 * @game, free play has no desk; any other activity has the assigned one alone. */
AdiDesk *adi_class_open_desk (AdiClass *class, AdiPupil *pupil, const AdiGame *game);

/* Plays one of the model's moves, or "again" for a new round, if @step is the desk's own.
 * Otherwise, and on a refusal, only the desk's notice changes. */
void adi_class_play (AdiClass *class, AdiPupil *pupil, AdiDesk *desk, const char *step,
                     const char *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiClass, adi_class_free)
