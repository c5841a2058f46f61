#pragma once

#include <glib.h>

/* What stands in the way of saving, from the mildest. */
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

/* Sets @error and returns FALSE. */
gboolean adi_progress_refuse (GError **error, AdiProgressError code);
