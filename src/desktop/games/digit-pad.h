#pragma once

#include "game.h"

#include <gtk/gtk.h>

/* The prompt, the entry and the keypad where a child writes a code or a number. It plays the guess
 * in the game window that holds it. */
#define ADI_TYPE_DIGIT_PAD (adi_digit_pad_get_type ())
G_DECLARE_FINAL_TYPE (AdiDigitPad, adi_digit_pad, ADI, DIGIT_PAD, GtkBox)

/* Shows the number of the next attempt in @view. With @afresh, also empties the entry. */
void adi_digit_pad_update (AdiDigitPad *self, const AdiView *view, gboolean afresh);

/* Moves the focus to the entry and types there. */
void adi_digit_pad_type (AdiDigitPad *self, gunichar typed);

void adi_digit_pad_show_keys (AdiDigitPad *self, gboolean show);
