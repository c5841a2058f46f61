#pragma once

#include "tasks.h"

/* A task as one HTML file for a family's phone. It fetches nothing, and names no pupil. */

/* The error's message is for the teacher. */
gboolean adi_homework_save (AdiProgress *progress, gint64 task, const char *path, GError **error);

/* What the teacher pastes in the chat beside the file. */
char *adi_homework_get_message (const AdiTask *task);
