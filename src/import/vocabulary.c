#include "vocabulary.h"

#include "letters.h"

#include <string.h>

gboolean
adi_vocabulary_has (const char *vocabulary, const char *folded)
{
  gsize length = strlen (folded);

  for (const char *p = vocabulary; length > 0 && (p = strstr (p, folded)) != NULL; p++)
    if ((p == vocabulary || p[-1] == ' ') && (p[length] == ' ' || p[length] == '\0'))
      return TRUE;
  return FALSE;
}

GStrv
adi_vocabulary_split (const char *text, guint limit)
{
  GPtrArray *words = g_ptr_array_new ();
  g_autoptr (GString) word = g_string_new (NULL);

  for (const char *p = text; words->len < limit; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    int index = adi_letter_index (c);

    if (index >= 0) {
      g_string_append (word, adi_letter_get_text (index));
    } else if (word->len > 0 && !g_unichar_ismark (c)) {
      g_ptr_array_add (words, g_strdup (word->str));
      g_string_truncate (word, 0);
    }
    if (c == '\0')
      break;
  }
  g_ptr_array_add (words, NULL);
  return (GStrv) g_ptr_array_free (words, FALSE);
}
