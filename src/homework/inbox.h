#pragma once

#include "chat.h"
#include "receipts.h"
#include "tasks.h"

/* One batch of replies from home. Those whose pupil is certain are saved, and the rest wait here
 * for the teacher. */

/* A reply that could be more than one pupil's, or nobody's. */
typedef struct {
  char *label;        /* Who wrote, for the teacher. */
  char *words;        /* The first of a typed reply, or NULL. */
  GPtrArray *choices; /* Of AdiPlayer: the task's pupils, */
  guint n_likely;     /* of whom so many come first because a name points at them. */
  AdiReceipt receipt;
  char *name;
  gint64 group;
} AdiUnnamed;

typedef struct {
  guint n_new;         /* Replies that added something. */
  guint n_known;       /* Those that did not. */
  GPtrArray *unnamed;  /* Of AdiUnnamed. */
  GPtrArray *problems; /* A sentence for each reply that cannot be used. */

  AdiProgress *progress;
  gint64 batch;
  GHashTable *pupils; /* Of each group, by its id. */
} AdiInbox;

/* Receives the replies to any task. Words that were typed go to @likely_task, which may be
 * ADI_NO_TASK, where they fit several. If it fails, nothing is saved. */
AdiInbox *adi_inbox_receive (AdiProgress *progress, const AdiChat *chat, gint64 likely_task,
                             GError **error);
void adi_inbox_free (AdiInbox *inbox);

/* Saves the reply at @index of the unnamed as @pupil's, and remembers that. Others that this makes
 * certain go in with it. */
gboolean adi_inbox_name (AdiInbox *inbox, guint index, gint64 pupil, GError **error);

/* Sentences for the teacher, which inbox-text.c has. */

/* What was saved. */
char *adi_inbox_summarise (const AdiInbox *inbox);

/* Each is NULL if there is none: the question about the first of the unnamed, the latest problems,
 * and what a batch held. */
char *adi_inbox_ask (const AdiInbox *inbox);
char *adi_inbox_tell_problems (const AdiInbox *inbox);
char *adi_inbox_tell_batch (const AdiBatch *batch);

/* Who has sent nothing for @task and has not finished it at school. */
char *adi_inbox_tell_missing (AdiProgress *progress, gint64 task);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiInbox, adi_inbox_free)
