#pragma once

#include "game.h"

#include <gtk/gtk.h>

/* Where a person tells the computer their secret, in the game window that holds it. */
#define ADI_TYPE_REVEAL_FORM (adi_reveal_form_get_type ())
G_DECLARE_FINAL_TYPE (AdiRevealForm, adi_reveal_form, ADI, REVEAL_FORM, GtkBox)

/* Empties the entry, and shows the keys that @game needs. */
void adi_reveal_form_reset (AdiRevealForm *self, const AdiGame *game);

/* Moves the focus to the entry and types there. */
void adi_reveal_form_type (AdiRevealForm *self, gunichar typed);
