#pragma once

#include "services.h"

/* The PIN's guard on the teacher's windows. */

/* Shows what it guards only to someone who has typed the PIN, and locks again when it is hidden.
 * If there are groups and no PIN, it asks for a new one. */
GtkWidget *adi_lock_new (AdiProgress *progress, GtkWidget *guarded);

/* Whether an action of the application that opens a teacher's window may go ahead: there is no
 * PIN, or an open lock is on show. If not, this asks for the PIN, and activates @action again once
 * it is right. */
gboolean adi_lock_admits (AdiServices *services, GAction *action, GVariant *parameter);

typedef void (*AdiPinSetFunc) (GtkWidget *parent);

/* Calls @then once there is a PIN, which it asks for over @parent if need be. Whatever may bring a
 * group to this computer goes through this. */
void adi_pin_form_require (GtkWidget *parent, AdiPinSetFunc then);

/* Lets the teacher set or change the PIN, or remove it while there is no group. */
void adi_pin_form_present (GtkWidget *parent);
