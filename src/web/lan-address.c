#include "lan-address.h"

guint
adi_lan_rank_link (const AdiLink *link)
{
  gboolean is_self_assigned = link->address[0] == 169 && link->address[1] == 254;

  if (link->kind == ADI_LINK_VIRTUAL)
    return 1;
  if (is_self_assigned)
    return 2;
  return link->kind == ADI_LINK_WIRELESS ? 4 : 3;
}

char *
adi_lan_find_address (void)
{
  g_autoptr (GArray) links = adi_network_list_links ();
  const AdiLink *best = NULL;

  for (guint i = 0; i < links->len; i++) {
    const AdiLink *link = &g_array_index (links, AdiLink, i);

    if (best == NULL || adi_lan_rank_link (link) > adi_lan_rank_link (best))
      best = link;
  }
  return best != NULL ? g_strdup_printf ("%u.%u.%u.%u", best->address[0], best->address[1],
                                         best->address[2], best->address[3])
                      : NULL;
}
