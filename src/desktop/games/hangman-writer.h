#pragma once

#include <gtk/gtk.h>

/* The controls of a written round: a button that says the word, a field, and keys with accents. */
#define ADI_TYPE_HANGMAN_WRITER (adi_hangman_writer_get_type ())
G_DECLARE_FINAL_TYPE (AdiHangmanWriter, adi_hangman_writer, ADI, HANGMAN_WRITER, GtkBox)

/* Moves the focus to the field and types there. */
void adi_hangman_writer_type (AdiHangmanWriter *self, gunichar typed);
