#pragma once

#include "class-server.h"

#include <gtk/gtk.h>

/* How to join: the QR code, the address and the class code, and the button that locks the class. */
#define ADI_TYPE_INVITATION (adi_invitation_get_type ())
G_DECLARE_FINAL_TYPE (AdiInvitation, adi_invitation, ADI, INVITATION, GtkBox)

/* Set both to NULL before they are freed. */
void adi_invitation_set_class (AdiInvitation *self, AdiClass *class, const AdiServer *server);

/* For a class that continues at another address than the one that its phones know. */
void adi_invitation_say_moved (AdiInvitation *self);
