#pragma once

#include "hangman.h"
#include "widgets/readable-box.h"

#include <gtk/gtk.h>

/* A hangman word as a row of blanks. The letters shrink before a word is ever broken. */
#define ADI_TYPE_WORD_VIEW (adi_word_view_get_type ())
G_DECLARE_FINAL_TYPE (AdiWordView, adi_word_view, ADI, WORD_VIEW, AdiReadableBox)

void adi_word_view_update (AdiWordView *self, const AdiHangmanView *view);
