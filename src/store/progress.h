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

/* The AdiStoreNotice flags that were given since the user last dismissed them. */
guint adi_progress_get_notices (AdiProgress *self);
void adi_progress_dismiss_notice (AdiProgress *self);

/* FALSE when the file is out of reach, so that an empty report would be untrue. */
gboolean adi_progress_is_readable (AdiProgress *self);

/* What ADI_NOTICE_RESCUED is about. */
const AdiRescue *adi_progress_get_rescue (AdiProgress *self);

/* Writes whatever is still unsaved, and says whether it all was. It waits up to a second for
 * another program's lock. */
gboolean adi_progress_flush (AdiProgress *self);

/* Flushes, and says whether every change is in the store or in a file that the next start merges.
 * Call it before quitting, and ask or tell the user if not. */
gboolean adi_progress_can_quit (AdiProgress *self);

/* Emits both signals of change if another program has written since the last call. */
void adi_progress_refresh (AdiProgress *self);

/* Refreshes once a second for as long as @viewer lives, since a server's folder sends no news. */
void adi_progress_follow (AdiProgress *self, gpointer viewer);

/* The changes between these two are written together, in one transaction, at the end or before the
 * next read. Batches may nest. */
void adi_progress_begin_batch (AdiProgress *self);
void adi_progress_end_batch (AdiProgress *self);

/* Takes what was deleted for good out of every file of the data folder, in a thread. Flushing waits
 * for it, and the next start goes on with it if it could not be finished. */
void adi_progress_erase_traces (AdiProgress *self);
