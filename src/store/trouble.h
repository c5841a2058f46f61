#pragma once

#include <glib.h>

/* Why changes do not reach the store just now. */
typedef enum {
  ADI_TROUBLE_NONE,
  ADI_TROUBLE_BUSY,
  ADI_TROUBLE_DISK_FULL,
  ADI_TROUBLE_READ_ONLY,
  ADI_TROUBLE_DISK_FAILED,
  ADI_TROUBLE_OWN_FAULT, /* SQLite refused one of our statements, though the file is sound. */
  ADI_TROUBLE_NEWER,
} AdiTrouble;

/* Flags for what happened once, and is told until the user has seen it. */
typedef enum {
  ADI_NOTICE_PLAYER_GONE = 1 << 0, /* A round's player was deleted, so it is the guest's. */
  ADI_NOTICE_NO_ROOM = 1 << 1,     /* A pupil could not be added, and plays as the guest. */
  ADI_NOTICE_REFUSED = 1 << 2,     /* A change did not fit what is stored by now. */
  ADI_NOTICE_RESCUED = 1 << 3,     /* The store was rebuilt: see AdiRescue. */
} AdiStoreNotice;

/* Flags for the parts of a damaged store that could not be read to their end. */
typedef enum {
  ADI_LOST_ROSTERS = 1 << 0,
  ADI_LOST_TASKS = 1 << 1,
  ADI_LOST_RESULTS = 1 << 2,
  ADI_LOST_OPEN_ROUNDS = 1 << 3,
} AdiLost;

typedef struct {
  char *aside;          /* Where the damaged file went. NULL if it was empty or gone. */
  GDateTime *copied_at; /* Of the automatic copy that filled the gaps, or NULL. */
  guint lost;
} AdiRescue;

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

/* Why a change to a group, a pupil or a task was refused. */
#define ADI_GROUPS_ERROR (adi_groups_error_quark ())

typedef enum {
  ADI_GROUPS_ERROR_BAD_NAME,
  ADI_GROUPS_ERROR_NAME_TAKEN,
  ADI_GROUPS_ERROR_BAD_FULL_NAME,
  ADI_GROUPS_ERROR_PUPIL_NAME_TAKEN,
  ADI_GROUPS_ERROR_GONE,    /* Another program has deleted the group, pupil or task. */
  ADI_GROUPS_ERROR_DAMAGED, /* What the wastebasket kept cannot be read. */
  ADI_GROUPS_ERROR_NO_ROOM,
  ADI_GROUPS_ERROR_EMPTY_TASK,
  ADI_GROUPS_ERROR_LONG_TASK,
  ADI_GROUPS_ERROR_DROPS_WORK,
} AdiGroupsError;

GQuark adi_groups_error_quark (void);

/* Both set @error and return FALSE. */
gboolean adi_progress_refuse (GError **error, AdiProgressError code);
gboolean adi_groups_refuse (GError **error, AdiGroupsError code);
