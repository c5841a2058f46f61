#pragma once

#include <gtk/gtk.h>

#define ADI_TYPE_PIN_FORM (adi_pin_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiPinForm, adi_pin_form, ADI, PIN_FORM, GtkBox)

/* Lets the teacher set, change or remove the PIN. */
void adi_pin_form_present (GtkWidget *parent);
