#pragma once

#include <gtk/gtk.h>

#define ADI_TYPE_PIN_FORM (adi_pin_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiPinForm, adi_pin_form, ADI, PIN_FORM, GtkBox)

typedef void (*AdiPinSetFunc) (GtkWidget *owner);

/* Asks for a first PIN, and then calls @then with @owner, which must hold the form. */
GtkWidget *adi_pin_form_new (GtkWidget *owner, AdiPinSetFunc then);

/* Calls @then once there is a PIN, which it asks for over @parent if need be. Whatever may bring a
 * group to this computer goes through this. */
void adi_pin_form_require (GtkWidget *parent, AdiPinSetFunc then);

/* Lets the teacher set or change the PIN, or remove it while there is no group. */
void adi_pin_form_present (GtkWidget *parent);
