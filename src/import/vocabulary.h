#pragma once

#include <glib.h>

/* A vocabulary is a string of folded words (see adi_letters_fold) between single spaces. */
gboolean adi_vocabulary_has (const char *vocabulary, const char *folded);

/* The first @limit runs of letters in @text, folded. */
GStrv adi_vocabulary_split (const char *text, guint limit);
