#pragma once

#include "flow.h"
#include "walk.h"

/* Draws a blocking flow in the terminal, and passes it a move for each line. */
typedef struct {
  AdiProgress *progress; /* Optional: the flow's, whose troubles are told. */
  gboolean friend_sets_secret;
  guint trouble_told; /* The hash of the sentence. */
  gboolean board_changed;
} AdiPrompter;

/* The flow's listener, whose data is the prompter. */
void adi_prompter_hear (AdiFlow *flow, guint seat, const AdiNews *news, gpointer data);

/* Plays the flow's match, or else @first, and then more until the player or the input has had
 * enough. Returns the exit status. */
int adi_prompter_run (AdiPrompter *prompter, AdiFlow *flow, const AdiDeal *first);

/* Plays from the open stop of @walk, to the end of the input, the path or the task. */
void adi_prompter_walk (AdiWalk *walk, gboolean in_task);
