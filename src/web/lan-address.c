#include "lan-address.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

/* Containers and virtual machines make networks that no phone is on. */
static gboolean
is_virtual (const char *name)
{
  static const char *const prefixes[] = { "docker", "br-", "veth", "virbr", "vboxnet",
                                          "vmnet",  "lxc", "lxd",  "podman" };

  for (guint i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (g_str_has_prefix (name, prefixes[i]))
      return TRUE;
  return FALSE;
}

guint
adi_lan_rank_interface (const char *name, guint flags, guint32 address)
{
  gboolean is_self_assigned = address >> 16 == (169 << 8 | 254);

  if (!(flags & IFF_UP) || !(flags & IFF_RUNNING) || (flags & IFF_LOOPBACK))
    return 0;
  if (is_virtual (name) || (flags & IFF_POINTOPOINT))
    return 1;
  if (is_self_assigned)
    return 2;
  return g_str_has_prefix (name, "wl") ? 4 : 3;
}

char *
adi_lan_find_address (void)
{
  struct ifaddrs *interfaces;
  char best[INET_ADDRSTRLEN];
  guint best_rank = 0;

  if (getifaddrs (&interfaces) != 0)
    return NULL;
  for (const struct ifaddrs *each = interfaces; each != NULL; each = each->ifa_next) {
    const struct sockaddr_in *address = (const struct sockaddr_in *) each->ifa_addr;
    guint rank;

    if (address == NULL || address->sin_family != AF_INET)
      continue;
    rank =
        adi_lan_rank_interface (each->ifa_name, each->ifa_flags, ntohl (address->sin_addr.s_addr));
    if (rank > best_rank) {
      best_rank = rank;
      inet_ntop (AF_INET, &address->sin_addr, best, sizeof best);
    }
  }
  freeifaddrs (interfaces);
  return best_rank > 0 ? g_strdup (best) : NULL;
}
