#pragma once

#include "hangman.h"
#include "spelling.h"
#include "widgets/screen-reader.h"

#include <gtk/gtk.h>

/* A hangman word as a row of blanks. The letters shrink before a word is ever broken. */
#define ADI_TYPE_HANGMAN_WORD (adi_hangman_word_get_type ())
G_DECLARE_FINAL_TYPE (AdiHangmanWord, adi_hangman_word, ADI, HANGMAN_WORD, AdiReadableBox)

void adi_hangman_word_update (AdiHangmanWord *self, const AdiHangmanView *view);

/* Shows what a child has @written, with each wrong letter marked and a blank for each missing one.
 * @spelling may be NULL. */
void adi_hangman_word_show_mistakes (AdiHangmanWord *self, const char *written,
                                     const AdiSpelling *spelling);
