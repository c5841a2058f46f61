#include "class-results.h"

#include "standing.h"

#include <glib/gi18n.h>

#define MAX_NAMES 10

static gboolean
show_step (AdiPodium *podium, const AdiClass *class, guint place)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *detail = NULL;
  guint count = 0, cost = 0;

  for (guint i = 0; i < class->pupils->len; i++) {
    const AdiPupil *pupil = class->pupils->pdata[i];

    if (pupil->place != place || pupil->desk == NULL || pupil->desk->flow == NULL)
      continue;
    if (count++ < MAX_NAMES)
      g_string_append_printf (names, "%s%s", count > 1 ? ", " : "", pupil->name);
    cost = adi_desk_count_cost (pupil->desk);
  }
  if (count > MAX_NAMES) {
    g_string_append_c (names, '\n');
    g_string_append_printf (names, ngettext ("and %u more", "and %u more", count - MAX_NAMES),
                            count - MAX_NAMES);
  }
  /* Translators: the attempts and hints that a winner needed. */
  detail = g_strdup_printf (ngettext ("%u move", "%u moves", cost), cost);
  adi_podium_set_step (podium, place, count > 0 ? names->str : NULL, detail);
  return count > 0;
}

gboolean
adi_podium_show_class (AdiPodium *podium, const AdiClass *class)
{
  gboolean has_any = FALSE;

  for (guint place = 1; place <= ADI_PODIUM_PLACES; place++)
    has_any |= show_step (podium, class, place);
  return has_any;
}
