#pragma once

#include "progress.h"

#include <adwaita.h>

/* The group whose pupils this computer shows, which is remembered. It is ADI_NO_GROUP for a family.
 * Only the teacher's windows ask for it @even_archived. */
gint64 adi_shown_group_get (AdiProgress *progress, gboolean even_archived);

/* Whatever follows the store's players then follows the group. */
void adi_shown_group_set (AdiProgress *progress, gint64 group);

/* A drop-down of that group, which is hidden while there is nothing to choose. */
#define ADI_TYPE_GROUP_PICKER (adi_group_picker_get_type ())
G_DECLARE_FINAL_TYPE (AdiGroupPicker, adi_group_picker, ADI, GROUP_PICKER, AdwBin)

void adi_group_picker_follow (AdiGroupPicker *self, AdiProgress *progress, gboolean with_archived);
