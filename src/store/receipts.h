#pragma once

#include "facts.h"

/* The replies that came from home, in batches. Of a chat the store keeps their facts, and digests
 * of who wrote. */

typedef struct {
  gint64 player;
  gint64 task;
  gint64 run;
  gint64 name;     /* Digests of the name that was typed, */
  gint64 phone;    /* and of the chat's sender. Either is 0 if there was none. */
  gboolean taught; /* The teacher said whose it is. */
  GArray *facts;   /* Each with its id and time. */
  gboolean is_new; /* Set on saving, if some of them were not here. */
} AdiReceipt;

/* Saves the facts that are not here yet, all or none. A @batch of 0 becomes a new one. */
gboolean adi_receipts_add (AdiProgress *progress, gint64 *batch, AdiReceipt *receipts, guint count,
                           GError **error);

/* The one pupil who sent that run before, or who the teacher said has that name on that phone; else
 * ADI_NO_PLAYER. A name that @fits_nobody needs no phone, where a text did not give one. */
gint64 adi_receipts_recall (AdiProgress *progress, const AdiReceipt *receipt, gboolean fits_nobody);

/* Whether this pupil's work on this task has come from some sender, and never from this one. The
 * @unsaved receipts count too. */
gboolean adi_receipts_come_from_elsewhere (AdiProgress *progress, const AdiReceipt *receipt,
                                           const GArray *unsaved);

/* For each task that @batch added to, its title and whose work came: «Animales: Ana, Luis». */
GPtrArray *adi_receipts_list_batch (AdiProgress *progress, gint64 batch);

typedef struct {
  gint64 id;          /* 0 for none. */
  gint64 received_at; /* Unix time. */
  guint n_pupils;
} AdiBatch;

/* The batch to undo. Only the last may be, since it may have added to those before it. */
AdiBatch adi_receipts_get_last_batch (AdiProgress *progress);

/* Takes away its facts and the names that it taught, here and wherever this store is merged. Its
 * replies can be received again. */
gboolean adi_receipts_undo (AdiProgress *progress, gint64 batch, GError **error);

typedef struct {
  gint64 task;
  gint64 edition;
} AdiEditionId;

/* Of AdiEditionId: all that a reply may answer, the newest first. */
GArray *adi_receipts_list_editions (AdiProgress *progress);

/* Whether a task was deleted, whose replies may still be in a chat. */
gboolean adi_receipts_lack_tasks (AdiProgress *progress);
