#pragma once

#include "board.h"

#include <gtk/gtk.h>

/* The level's whole range, with the stretch that is still possible raised and flagged. */
#define ADI_TYPE_NUMBER_LINE (adi_number_line_get_type ())
G_DECLARE_FINAL_TYPE (AdiNumberLine, adi_number_line, ADI, NUMBER_LINE, GtkBox)

/* @view is NULL outside a round. */
void adi_number_line_update (AdiNumberLine *self, const AdiBoardLine *line, const AdiView *view);
