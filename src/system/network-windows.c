#include "network.h"

#include <winsock2.h>

#include <glib/gi18n.h>
#include <iphlpapi.h>
#include <wchar.h>

#define ONLY_ADDRESSES (GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER)

static AdiLinkKind
get_kind (const IP_ADAPTER_ADDRESSES *adapter)
{
  /* These pass for cables. Their descriptions, unlike their names, are not translated. */
  static const wchar_t *const virtual[] = { L"Hyper-V Virtual", L"VirtualBox", L"VMware Virtual",
                                            L"TAP-", L"VPN" };

  if (adapter->IfType == IF_TYPE_IEEE80211)
    return ADI_LINK_WIRELESS;
  for (guint i = 0; i < G_N_ELEMENTS (virtual); i++)
    if (wcsstr (adapter->Description, virtual[i]) != NULL)
      return ADI_LINK_VIRTUAL;
  return adapter->IfType == IF_TYPE_ETHERNET_CSMACD ? ADI_LINK_WIRED : ADI_LINK_VIRTUAL;
}

GArray *
adi_network_list_links (void)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (AdiLink));
  g_autofree IP_ADAPTER_ADDRESSES *adapters = NULL;
  ULONG size = 16 * 1024, status;

  do {
    adapters = g_realloc (adapters, size);
    status = GetAdaptersAddresses (AF_INET, ONLY_ADDRESSES, NULL, adapters, &size);
  } while (status == ERROR_BUFFER_OVERFLOW);
  if (status != ERROR_SUCCESS)
    return links;
  for (const IP_ADAPTER_ADDRESSES *each = adapters; each != NULL; each = each->Next) {
    AdiLink link = { .kind = get_kind (each) };

    if (each->OperStatus != IfOperStatusUp || each->IfType == IF_TYPE_SOFTWARE_LOOPBACK ||
        each->FirstUnicastAddress == NULL)
      continue;
    memcpy (link.address,
            &((const struct sockaddr_in *) each->FirstUnicastAddress->Address.lpSockaddr)->sin_addr,
            sizeof link.address);
    g_array_append_val (links, link);
  }
  return links;
}

const char *
adi_network_get_firewall_advice (void)
{
  return _ (
      "If Windows asks about the firewall, allow Adivina on private and public networks. That "
      "may take an administrator.");
}
