#pragma once

#include <gtk/gtk.h>

typedef void (*AdiTypedFunc) (GtkWidget *window, gunichar typed);

/* Calls @typed for each character typed in @window while no entry has the focus, with dead keys
 * composed; Backspace arrives as '\b'. The number pad gives digits with or without Num Lock, in
 * entries too. */
void adi_typing_attach (GtkWidget *window, AdiTypedFunc typed);
