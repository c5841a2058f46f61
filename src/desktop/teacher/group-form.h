#pragma once

#include <gtk/gtk.h>

/* Asks for a name, adds that group and makes it this computer's. */
void adi_group_form_present_new (GtkWidget *parent);

/* Lets the teacher rename, promote, archive or delete this computer's group. */
void adi_group_form_present_edit (GtkWidget *parent);
