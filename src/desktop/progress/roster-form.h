#pragma once

#include <gtk/gtk.h>

/* Adds the players of a pasted class list. */
#define ADI_TYPE_ROSTER_FORM (adi_roster_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiRosterForm, adi_roster_form, ADI, ROSTER_FORM, GtkBox)

void adi_roster_form_present (GtkWidget *parent);
