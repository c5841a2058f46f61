#pragma once

#include "match.h"
#include "tasks.h"

/* How a finished match ended for one seat. */
typedef struct {
  gboolean won;
  const char *title;
  char *details;
  guint stars; /* 0 when the match earns none. */
  const char *stars_reason;
  gboolean can_review;
  AdiLevel suggested_level; /* The match's own, unless recent rounds call for another. */
  const char *next_label;   /* For the button that deals the next match: «Jugar otra vez». */
  gboolean ends_task;       /* It is finished or closed, as the details say. Nothing follows. */
  gboolean ends_contest;    /* The teams' last match: it is time for the podium. */
} AdiEnding;

gboolean adi_ending_is_win (const AdiMatch *match, guint seat);

/* @task, with the seat's mark so far, may be NULL. @item has the facts of a marked match. */
AdiEnding *adi_ending_new (const AdiMatch *match, guint seat, const AdiTask *task,
                           const AdiItem *item, const char *language);

/* A teacher's CAMION is accepted, but never left as the way to write it. NULL if @word is fine. */
char *adi_ending_tell_spelling (const char *word, const char *language);

/* Takes @line, which may be NULL. */
void adi_ending_add_detail (AdiEnding *ending, char *line);
void adi_ending_free (AdiEnding *ending);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiEnding, adi_ending_free)
