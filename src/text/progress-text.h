#pragma once

#include "progress.h"

/* What to tell the player about the store, as plain text, or NULL when all is well. */
char *adi_progress_text_trouble (AdiProgress *progress);

/* The same without the reassurance, for where nobody is playing. */
char *adi_progress_text_cause (AdiProgress *progress);

/* The sentence for an error from the players, a journal or a backup. */
char *adi_progress_text_error (const GError *error);
