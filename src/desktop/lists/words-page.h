#pragma once

#include "services.h"

/* The teacher's lists: paste or import, preview, edit, assign, print, export and delete. */
GtkWidget *adi_words_page_new (AdiServices *services);

/* Previews @file, or for NULL the clipboard. */
void adi_words_page_import (gpointer page, GFile *file);
