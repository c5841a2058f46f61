#pragma once

#include <gtk/gtk.h>

/* The words that the class misses most, which one click turns into a list. */
#define ADI_TYPE_MISSED_WORDS (adi_missed_words_get_type ())
G_DECLARE_FINAL_TYPE (AdiMissedWords, adi_missed_words, ADI, MISSED_WORDS, GtkBox)
