#pragma once

#include <glib.h>

#define ADI_CLUE_BLANK "___"

/* @clue with a blank wherever it holds the entry @word, in any letter case, with other accents or
 * in the plural. Of «la regla» the noun is enough, and of «cansado/a» either side. */
char *adi_clue_blank (const char *clue, const char *word);

/* Whether a clue that was blanked has nothing left to say: «___», «La ___.» */
gboolean adi_clue_is_bare (const char *blanked);
