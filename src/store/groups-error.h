#pragma once

#include <glib.h>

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
} AdiGroupsError;

GQuark adi_groups_error_quark (void);
