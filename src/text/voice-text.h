#pragma once

#include <glib.h>

/* What to send a voice so that it reads @text as a teacher would: with letters and pictures by
 * their names, codes digit by digit, a pause for each line, and no signs. Names are known only in
 * the language of the screens, so a text of another @language keeps its letters. */
char *adi_text_for_voice (const char *text, const char *language);
