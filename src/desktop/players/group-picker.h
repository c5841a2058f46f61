#pragma once

#include "progress.h"

#include <adwaita.h>

/* A drop-down of the shown group, which is hidden while there is nothing to choose. */
#define ADI_TYPE_GROUP_PICKER (adi_group_picker_get_type ())
G_DECLARE_FINAL_TYPE (AdiGroupPicker, adi_group_picker, ADI, GROUP_PICKER, AdwBin)

void adi_group_picker_follow (AdiGroupPicker *self, AdiProgress *progress, gboolean with_archived);
