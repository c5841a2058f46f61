#pragma once

#include "class-server.h"

#include <gtk/gtk.h>

/* How to join: the QR code, the address and the class code, which fade while it is locked. */
#define ADI_TYPE_JOIN_PANEL (adi_join_panel_get_type ())
G_DECLARE_FINAL_TYPE (AdiJoinPanel, adi_join_panel, ADI, JOIN_PANEL, GtkBox)

/* Set @class and @server to NULL before they are freed. @has_moved is for a class that continues at
 * another address than the one that its phones know. */
void adi_join_panel_set_class (AdiJoinPanel *self, AdiClass *class, const AdiServer *server,
                               gboolean has_moved);
