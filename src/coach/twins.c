#include "twins.h"

#include "config.h"
#include "letters.h"

#include <gio/gio.h>

static gboolean
holds_guess (const char *row, const char *folded_guess)
{
  g_auto (GStrv) words = g_strsplit_set (row, ",\t", -1);

  for (char **word = words; *word != NULL; word++) {
    g_autofree char *folded = adi_letters_fold (g_strstrip (*word));

    if (g_str_equal (folded, folded_guess))
      return TRUE;
  }
  return FALSE;
}

static gboolean
holds_secret (const char *row, const char *secret)
{
  g_autofree char *first_column = g_strndup (row, strcspn (row, "\t"));
  g_auto (GStrv) words = g_strsplit (first_column, ", ", -1);

  return *row != '#' && g_strv_contains ((const char *const *) words, secret);
}

gboolean
adi_words_are_twins (const char *secret, const char *guess)
{
  g_autoptr (GBytes) table = g_resources_lookup_data (RESOURCE_PREFIX "/coach/twins.tsv", 0, NULL);
  g_auto (GStrv) rows = g_strsplit (g_bytes_get_data (table, NULL), "\n", -1);
  g_autofree char *lower_secret = g_utf8_strdown (secret, -1);
  g_autofree char *folded_secret = adi_letters_fold (secret);
  g_autofree char *folded_guess = adi_letters_fold (guess);

  for (char **row = rows; *row != NULL; row++)
    if (holds_secret (*row, lower_secret))
      return !g_str_equal (folded_secret, folded_guess) && holds_guess (*row, folded_guess);
  return FALSE;
}
