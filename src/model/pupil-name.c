#include "pupil-name.h"

#include "letters.h"

#include <string.h>

typedef enum {
  GIVEN_NAME,
  INITIAL,
  SURNAME,
  INITIALS,
  SURNAMES,
  NUMBER
} Detail;

gboolean
adi_pupil_name_is_particle (const char *word)
{
  static const char *const particles[] = { "de", "del", "la", "las", "los", "y",   "i",  "da",
                                           "do", "dos", "di", "van", "von", "san", "el", NULL };
  g_autofree char *lower = g_ascii_strdown (word, -1);

  return g_strv_contains (particles, lower);
}

int
adi_names_compare (const char *a, const char *b)
{
  for (const char *p = a, *q = b; *p != '\0' && *q != '\0';
       p = g_utf8_next_char (p), q = g_utf8_next_char (q)) {
    int order = adi_letter_index (g_utf8_get_char (p)) - adi_letter_index (g_utf8_get_char (q));

    if (order != 0)
      return order;
  }
  return (int) (g_utf8_strlen (a, -1) - g_utf8_strlen (b, -1)) ?: strcmp (a, b);
}

/* Official lists are in capitals, which a child does not read as their name. */
static char *
soften_capitals (const char *name)
{
  g_autofree char *upper = g_utf8_strup (name, -1);
  g_autofree char *lower = g_utf8_strdown (name, -1);
  g_auto (GStrv) words = g_strsplit (lower, " ", -1);
  GString *text = g_string_new (NULL);

  if (!g_str_equal (name, upper))
    return g_string_free (g_string_append (text, name), FALSE);
  for (guint i = 0; words[i] != NULL; i++) {
    gboolean starts = i == 0 || !adi_pupil_name_is_particle (words[i]);

    g_string_append (text, i > 0 ? " " : "");
    for (const char *p = words[i]; *p != '\0'; p = g_utf8_next_char (p)) {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (text, starts ? g_unichar_totitle (c) : c);
      starts = !g_unichar_isalpha (c);
    }
  }
  return g_string_free (text, FALSE);
}

/* @given and @ending within the limit. The given name loses its last words first. */
static char *
fit (const char *given, const char *ending)
{
  g_autofree char *start = g_strdup (given);
  g_autofree char *end =
      g_utf8_substring (ending, 0, MIN (g_utf8_strlen (ending, -1), 2 * ADI_MAX_NAME_CHARS / 3));
  glong room = ADI_MAX_NAME_CHARS - g_utf8_strlen (end, -1);
  char *space;

  while ((space = strrchr (start, ' ')) != NULL &&
         (g_utf8_strlen (start, -1) > room || adi_pupil_name_is_particle (space + 1)))
    *space = '\0';
  if (g_utf8_strlen (start, -1) > room)
    *g_utf8_offset_to_pointer (start, room) = '\0';
  return g_strchomp (g_strconcat (start, end, NULL));
}

static char *
make_shown (const AdiPupilName *pupil, Detail detail, guint number)
{
  g_autofree char *given = soften_capitals (pupil->given);
  g_autofree char *surnames = soften_capitals (pupil->surnames);
  g_auto (GStrv) words = g_strsplit (surnames, " ", -1);
  g_autoptr (GString) ending = g_string_new (NULL);
  guint wanted = detail == GIVEN_NAME || detail == NUMBER ? 0 : detail <= SURNAME ? 1 : 2;

  for (guint i = 0; words[i] != NULL && wanted > 0; i++) {
    gboolean is_particle = adi_pupil_name_is_particle (words[i]) && words[i + 1] != NULL;

    if (detail == SURNAME || detail == SURNAMES) {
      g_string_append_printf (ending, " %s", words[i]);
    } else if (!is_particle) {
      g_string_append_c (ending, ' ');
      g_string_append_unichar (ending, g_unichar_totitle (g_utf8_get_char (words[i])));
      g_string_append_c (ending, '.');
    }
    wanted -= !is_particle;
  }
  if (detail == NUMBER && number > 1)
    g_string_printf (ending, " %u", number);
  return fit (given, ending->str);
}

AdiPupilName *
adi_pupil_name_new (const char *full, const char *given, const char *surnames)
{
  AdiPupilName *pupil = g_new (AdiPupilName, 1);

  *pupil = (AdiPupilName){ g_strdup (full), g_strdup (given), g_strdup (surnames), NULL };
  pupil->shown = make_shown (pupil, GIVEN_NAME, 0);
  return pupil;
}

void
adi_pupil_name_free (AdiPupilName *pupil)
{
  g_free (pupil->full);
  g_free (pupil->given);
  g_free (pupil->surnames);
  g_free (pupil->shown);
  g_free (pupil);
}

/* `Sofia` and `Sofía` are one name when it is called out. */
static char *
get_key (const AdiPupilName *pupil)
{
  g_autofree char *folded = adi_letters_fold (pupil->shown);

  return *folded != '\0' ? g_steal_pointer (&folded) : g_utf8_casefold (pupil->shown, -1);
}

/* Returns whether there were any. No @number is given twice, so numbers always end the clashes. */
static gboolean
give_detail_to_namesakes (GPtrArray *pupils, Detail detail, guint *number)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < pupils->len; i++) {
    char *key = get_key (pupils->pdata[i]);
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key));

    g_hash_table_insert (counts, key, GUINT_TO_POINTER (count + 1));
  }
  for (guint i = 0; i < pupils->len; i++) {
    AdiPupilName *pupil = pupils->pdata[i];
    g_autofree char *key = get_key (pupil);

    if (GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) > 1) {
      g_free (pupil->shown);
      pupil->shown = make_shown (pupil, detail, detail == NUMBER ? ++*number : 0);
    }
  }
  return g_hash_table_size (counts) < pupils->len;
}

void
adi_pupil_names_tell_apart (GPtrArray *pupils)
{
  gboolean clashed = TRUE;
  guint number = 0;

  for (Detail detail = INITIAL; clashed; detail = MIN (detail + 1, NUMBER))
    clashed = give_detail_to_namesakes (pupils, detail, &number);
}
