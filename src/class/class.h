#pragma once

#include "activity.h"
#include "admission.h"

/* The life of a class. Every change is saved, so one that is not closed can be resumed. */

typedef struct {
  AdiProgress *progress;
  gint64 group; /* Pupils pick their name from it. With ADI_NO_GROUP they type one. */
  guint32 seed;
  gboolean seeded; /* The seed alone decides the rounds, so no missed word returns. */
} AdiClassSetup;

/* Fails as adi_class_start() does. */
AdiClass *adi_class_new (const AdiClassSetup *setup, const AdiPlan *plan, const char *secret,
                         GError **error);

/* The last class that was not closed and is not running, with its code, pupils and rounds. */
AdiClass *adi_class_resume (AdiProgress *progress, GError **error);

/* An open class does this by itself: it takes in what the teacher has changed in the store, from
 * any program. It may free pupils, so it is never done in the middle of a request. */
void adi_class_catch_up (AdiClass *class);

/* Remembers where it is served. */
void adi_class_set_address (AdiClass *class, const char *address, guint16 port);

/* The class stays saved. */
void adi_class_free (AdiClass *class);

/* Frees the class and ends it for good. Its results stay. */
void adi_class_close (AdiClass *class);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiClass, adi_class_free)
