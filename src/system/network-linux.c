#include "network.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

static AdiLinkKind
get_kind (const struct ifaddrs *interface)
{
  static const char *const virtual[] = { "docker", "br-", "veth", "virbr", "vboxnet",
                                         "vmnet",  "lxc", "lxd",  "podman" };

  if (interface->ifa_flags & IFF_POINTOPOINT)
    return ADI_LINK_VIRTUAL;
  for (guint i = 0; i < G_N_ELEMENTS (virtual); i++)
    if (g_str_has_prefix (interface->ifa_name, virtual[i]))
      return ADI_LINK_VIRTUAL;
  return g_str_has_prefix (interface->ifa_name, "wl") ? ADI_LINK_WIRELESS : ADI_LINK_WIRED;
}

GArray *
adi_network_list_links (void)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (AdiLink));
  struct ifaddrs *interfaces;

  if (getifaddrs (&interfaces) != 0)
    return links;
  for (const struct ifaddrs *each = interfaces; each != NULL; each = each->ifa_next) {
    const struct sockaddr_in *address = (const struct sockaddr_in *) each->ifa_addr;
    AdiLink link = { .kind = get_kind (each) };

    if (address == NULL || address->sin_family != AF_INET ||
        (each->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) != (IFF_UP | IFF_RUNNING))
      continue;
    memcpy (link.address, &address->sin_addr, sizeof link.address);
    g_array_append_val (links, link);
  }
  freeifaddrs (interfaces);
  return links;
}

const char *
adi_network_get_firewall_advice (void)
{
  return NULL;
}
