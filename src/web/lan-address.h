#pragma once

#include "network.h"

/* The IPv4 address at which phones most likely reach this computer, or NULL when it is on no
 * network. It only reads the list of interfaces. */
char *adi_lan_find_address (void);

/* How likely a link is to be the school's network: higher is likelier. */
guint adi_lan_rank_link (const AdiLink *link);
