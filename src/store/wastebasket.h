#pragma once

#include "progress.h"

/* Where deleted things wait. Every change here fails, and changes nothing, while the store is not
 * saving, and emits "players-changed" when it works. */

/* Only the days on which Adivina is opened count, so a clock that jumps ahead takes just one. */
#define ADI_WASTEBASKET_DAYS 30

typedef enum {
  ADI_DELETED_GROUP, /* With its pupils and tasks. */
  ADI_DELETED_PUPIL,
  ADI_DELETED_TASK,
  ADI_DELETED_LIST,
  ADI_N_DELETED_KINDS,
} AdiDeletedKind;

typedef struct {
  AdiDeletedKind kind;
  char *id; /* A list's id, or a number. */
  char *name;
  char *group_name; /* Empty for none. */
  guint days_left;
} AdiDeleted;

/* Of AdiDeleted, the latest first. */
GPtrArray *adi_wastebasket_list (AdiProgress *progress);

gboolean adi_wastebasket_add (AdiProgress *progress, AdiDeletedKind kind, gint64 id,
                              GError **error);
gboolean adi_wastebasket_add_list (AdiProgress *progress, const char *id, GError **error);

/* A deleted group that it belongs to comes back too. If its name was taken, it gains a number. */
gboolean adi_wastebasket_put_back (AdiProgress *progress, AdiDeletedKind kind, const char *id,
                                   GError **error);

/* These two erase for good, traces and automatic copies included. The second counts today, and
 * erases what has waited long enough. */
gboolean adi_wastebasket_empty (AdiProgress *progress, GError **error);
void adi_wastebasket_count_day (AdiProgress *progress);
