#pragma once

#include "tasks.h"

/* The sentence for an error from the groups, the tasks or the rest of the progress store. */
char *adi_groups_error_describe (const GError *error);

/* What a pupil does in such a task: «Escríbela». */
const char *adi_groups_text_task_kind (AdiTaskKind kind);

/* «Escríbela · 10 palabras». */
char *adi_groups_text_task_size (const AdiTask *task);
