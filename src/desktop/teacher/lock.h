#pragma once

#include "services.h"

/* The PIN's guard on the teacher's desk. */

typedef void (*AdiPinSetFunc) (GtkWidget *parent);

/* Calls @then with @owner once the PIN is typed into the form that this puts in @place. Groups with
 * no PIN, as after an upgrade, get one first. With neither, there is nothing to ask. */
void adi_lock_ask (AdwBin *place, GtkWidget *owner, AdiPinSetFunc then);

/* Calls @then once there is a PIN, which it asks for over @parent if need be. Whatever may bring a
 * group to this computer goes through this. */
void adi_pin_form_require (GtkWidget *parent, AdiPinSetFunc then);

/* Lets the teacher set or change the PIN, or remove it while there is no group. */
void adi_pin_form_present (GtkWidget *parent);
