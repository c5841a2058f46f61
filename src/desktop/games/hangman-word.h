#pragma once

#include "board.h"
#include "hangman.h"

#include <gtk/gtk.h>

/* Fills @box, whose CSS name is "word", with the word of @board as a row of blanks. The letters
 * shrink before a word is ever broken. */
void adi_hangman_word_show (GtkWidget *box, const AdiBoard *board, const AdiHangmanView *view,
                            gboolean capitals);

/* Shows what a child has @written, with each wrong letter marked and a blank for each missing one.
 * @spelling may be NULL. */
void adi_hangman_word_show_mistakes (GtkWidget *box, const char *written,
                                     const AdiSpelling *spelling);
