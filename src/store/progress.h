#pragma once

#include "trouble.h"

#include <gio/gio.h>

/* The players, their open rounds and their results: see players.h, journal.h and practice.h.
 * Whatever is wrong with the file, every call still works or does nothing, and what could not be
 * written is caught up later. Use it from one thread.
 *
 * Signals, with no arguments: "trouble-changed", "players-changed", and "rounds-changed" when an
 * open match appears, ends or is discarded. */
#define ADI_TYPE_PROGRESS (adi_progress_get_type ())
G_DECLARE_FINAL_TYPE (AdiProgress, adi_progress, ADI, PROGRESS, GObject)

/* Opens the store in the user's data folder. Never NULL. The last unref tries once more to
 * write what is unsaved. */
AdiProgress *adi_progress_open (void);

AdiTrouble adi_progress_get_trouble (AdiProgress *self);

/* Takes back a notice that the user has seen. */
void adi_progress_dismiss_notice (AdiProgress *self);

/* FALSE when the file is out of reach, so that an empty report would be untrue. */
gboolean adi_progress_is_readable (AdiProgress *self);

/* Where the damaged file went, or NULL. */
const char *adi_progress_get_set_aside_path (AdiProgress *self);

/* Writes whatever is still unsaved, and says whether it all was. Call it before quitting, and ask
 * or tell the user if not. It waits up to a second for another program's lock. */
gboolean adi_progress_flush (AdiProgress *self);

/* Emits both signals of change if another program has written since the last call. */
void adi_progress_refresh (AdiProgress *self);

/* The changes between these two are written together, in one transaction, at the end or before the
 * next read. Batches may nest. */
void adi_progress_begin_batch (AdiProgress *self);
void adi_progress_end_batch (AdiProgress *self);

/* Rewrites the file so that it keeps no trace of what was deleted: in a thread a few seconds from
 * now, or on quitting. */
void adi_progress_erase_traces (AdiProgress *self);
