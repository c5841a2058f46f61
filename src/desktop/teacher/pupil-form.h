#pragma once

#include <gtk/gtk.h>

#define ADI_TYPE_PUPIL_FORM (adi_pupil_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiPupilForm, adi_pupil_form, ADI, PUPIL_FORM, GtkBox)

/* Lets the teacher rename, move, merge or delete a pupil. */
void adi_pupil_form_present (GtkWidget *parent, gint64 pupil);
