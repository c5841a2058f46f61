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
  gboolean ends_task;       /* The details then hold the task's result. */
  gboolean ends_contest;    /* The teams' last match: it is time for the podium. */
} AdiEnding;

gboolean adi_ending_is_win (const AdiMatch *match, guint seat);
gboolean adi_ending_earns_stars (const AdiMatch *match, guint seat);

/* @task, with the seat's result so far, may be NULL. */
AdiEnding *adi_ending_new (const AdiMatch *match, guint seat, const AdiTask *task);
void adi_ending_free (AdiEnding *ending);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiEnding, adi_ending_free)
