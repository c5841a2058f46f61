#pragma once

#include "board.h"

#include <gtk/gtk.h>

/* The prompt, the entry and the keypad where a child writes a code or a number. It plays the guess
 * in the game window that holds it. */
#define ADI_TYPE_DIGIT_PAD (adi_digit_pad_get_type ())
G_DECLARE_FINAL_TYPE (AdiDigitPad, adi_digit_pad, ADI, DIGIT_PAD, GtkBox)

/* Shows the number of the next attempt, and the keys unless @board takes only taps. With @afresh,
 * also empties the entry. */
void adi_digit_pad_update (AdiDigitPad *self, const AdiBoard *board, gboolean afresh);

/* Moves the focus to the entry and types there. */
void adi_digit_pad_type (AdiDigitPad *self, gunichar typed);

/* Styles @widget, which shows a @digit of @board, as the notebook marks it, if there is one. */
void adi_digit_tint (GtkWidget *widget, const AdiBoard *board, const AdiPiece *digit);
