#pragma once

#include <glib.h>

typedef enum {
  ADI_LINK_VIRTUAL, /* A tunnel, a container's or a virtual machine's: no phone is on it. */
  ADI_LINK_WIRED,
  ADI_LINK_WIRELESS,
} AdiLinkKind;

typedef struct {
  AdiLinkKind kind;
  guint8 address[4];
} AdiLink;

/* Of AdiLink: the IPv4 interfaces that are connected, without the loopback. It sends nothing. */
GArray *adi_network_list_links (void);

/* What to answer when the system asks whether phones may connect, or NULL if it never asks. */
const char *adi_network_get_firewall_advice (void);
