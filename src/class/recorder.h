#pragma once

#include "progress.h"
#include "pupil.h"

/* Puts a class's results into the progress store, under each pupil's nickname. It writes a few at
 * a time when the main loop is idle, since a challenge ends for everyone at once. */
typedef struct _AdiRecorder AdiRecorder;

AdiRecorder *adi_recorder_new (AdiProgress *progress);

/* Writes what is still waiting. Free the class first, as it may have results to hand over. */
void adi_recorder_free (AdiRecorder *recorder);

/* For AdiClassListener.finished, with the recorder as @data. */
void adi_recorder_add (AdiGameTable *table, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiRecorder, adi_recorder_free)
