#pragma once

#include <gio/gio.h>

/* The players, their open rounds and their results: see players.h, journal.h and practice.h.
 * Whatever is wrong with the file, every call still works or does nothing, and what could not be
 * written is caught up later. Use it from one thread.
 *
 * Signals, with no arguments: "trouble-changed", "players-changed", and "rounds-changed" when an
 * open match appears, ends or is discarded. */
#define ADI_TYPE_PROGRESS (adi_progress_get_type ())
G_DECLARE_FINAL_TYPE (AdiProgress, adi_progress, ADI, PROGRESS, GObject)

typedef enum {
  ADI_TROUBLE_NONE,
  /* Notices of something that happened. Saving works. */
  ADI_TROUBLE_PLAYER_GONE, /* A round's player was deleted, so it was kept as the guest's. */
  ADI_TROUBLE_NO_ROOM,     /* A pupil could not be added, and plays as the guest. */
  ADI_TROUBLE_REFUSED,     /* A change did not fit what is stored by now. */
  ADI_TROUBLE_EMPTIED,     /* The file was found empty. */
  ADI_TROUBLE_SET_ASIDE,   /* A damaged file was renamed, and a new one has what could be read. */
  /* With the rest, nothing is being saved. */
  ADI_TROUBLE_BUSY,
  ADI_TROUBLE_DISK_FULL,
  ADI_TROUBLE_READ_ONLY,
  ADI_TROUBLE_DISK_FAILED,
  ADI_TROUBLE_OWN_FAULT, /* SQLite refused one of our statements, though the file is sound. */
  ADI_TROUBLE_NEWER,
} AdiTrouble;

#define ADI_PROGRESS_ERROR (adi_progress_error_quark ())

typedef enum {
  ADI_PROGRESS_ERROR_NOT_SAVED,
  ADI_PROGRESS_ERROR_NOT_READ,
  ADI_PROGRESS_ERROR_NAME_TAKEN,
  ADI_PROGRESS_ERROR_ROSTER_TOO_LONG,
  ADI_PROGRESS_ERROR_TOO_MANY_PLAYERS,
  ADI_PROGRESS_ERROR_PLAYER_GONE,
  ADI_PROGRESS_ERROR_MATCH_GONE,
  ADI_PROGRESS_ERROR_NOT_A_BACKUP,
  ADI_PROGRESS_ERROR_BACKUP_DAMAGED,
  ADI_PROGRESS_ERROR_BACKUP_NEWER,
  ADI_PROGRESS_ERROR_BACKUP_TOO_BIG,
  ADI_PROGRESS_ERROR_BACKUP_NOT_READ,
  ADI_PROGRESS_ERROR_TOO_MUCH_TO_BACK_UP,
  ADI_PROGRESS_ERROR_FILE_NOT_WRITTEN,
} AdiProgressError;

GQuark adi_progress_error_quark (void);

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

/* Rewrites the file, in a thread, so that it keeps no trace of what was deleted. */
void adi_progress_erase_traces (AdiProgress *self);
