#pragma once

#include <glib.h>

/* The IPv4 address at which phones most likely reach this computer, or NULL when it is on no
 * network. It only reads the list of interfaces. */
char *adi_lan_find_address (void);

/* How likely an interface is to be the school's network: higher is likelier, and 0 is never. */
guint adi_lan_rank_interface (const char *name, guint flags, guint32 address);
