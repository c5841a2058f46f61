#pragma once

#include "list-file.h"

/* Whether a child can be expected to know a list's entries, as with this week's vocabulary or the
 * sayings. The coach then reasons from the list; for a broad theme it uses the dictionary. */
static inline gboolean
adi_list_info_is_studied (const AdiListInfo *info)
{
  return !info->built_in || g_str_equal (info->group, "sayings");
}
