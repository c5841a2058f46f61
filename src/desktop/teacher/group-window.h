#pragma once

#include "services.h"

/* The teacher's window on this computer's group: its pupils, its tasks, and who needs what. */

typedef enum {
  ADI_TAB_PUPILS,
  ADI_TAB_TASKS,
  ADI_TAB_NEEDS,
  ADI_N_TABS,
} AdiTab;

void adi_group_window_present (AdiServices *services, AdiTab tab);
