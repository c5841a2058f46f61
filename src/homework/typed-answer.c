#include "typed-list.h"

#include "letters.h"
#include "pattern.h"

#include <string.h>

#define FEWEST_CLOSE 2
#define FAR G_MAXSIZE

/* How many letters have to change to make @typed into @word, or FAR if that is over about a third.
 */
static gsize
measure (const char *typed, const char *word)
{
  g_autofree char *a = adi_letters_fold (typed);
  g_autofree char *b = adi_letters_fold (word);
  gsize length = strlen (b);
  g_autofree gsize *costs = g_new (gsize, length + 1);

  for (gsize j = 0; j <= length; j++)
    costs[j] = j;
  for (const char *p = a; *p != '\0'; p++) {
    gsize diagonal = costs[0]++;

    for (gsize j = 1; j <= length; j++) {
      gsize replaced = diagonal + (*p != b[j - 1]);

      diagonal = costs[j];
      costs[j] = MIN (replaced, MIN (costs[j], costs[j - 1]) + 1);
    }
  }
  return costs[length] <= (length + 1) / 3 ? costs[length] : FAR;
}

/* What follows «R=» or «La respuesta es». */
static const char *
skip_opening (const char *text)
{
  static AdiPattern opening = {
    .source = "(?i)^(?:(?:r|rta|resp|respuesta|answer) ?[=:./-]+ *|"
              "(?:la (?:respuesta|palabra) |creo que )?(?:es|son|it is):? +|se llama +)(?=\\pL)"
  };

  return adi_pattern_skip (&opening, text);
}

/* The part of @text that is nearest to @word, or NULL if none is close. It may have an opening and
 * an article before it, and anything after: «R= la llave, gracias». */
static char *
find_close (const char *text, const char *word)
{
  static AdiPattern article = { .source = "(?i)^(?:el|l[ao]s?|un[ao]?s?|the|an?) +" };
  const char *answer = skip_opening (text);
  const char *starts[] = { adi_pattern_skip (&article, answer), answer, text };
  gsize least = FAR;
  char *nearest = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++) {
    for (const char *p = starts[i]; (i == 0 || starts[i] != starts[i - 1]) && *p != '\0';) {
      gboolean is_in_word = g_unichar_isalnum (g_utf8_get_char (p));
      g_autofree char *part = NULL;
      gsize distance;
      gunichar next = g_utf8_get_char (p = g_utf8_next_char (p));

      if (!is_in_word || g_unichar_isalnum (next) || g_unichar_ismark (next))
        continue;
      part = g_strndup (starts[i], p - starts[i]);
      distance = measure (part, word);
      if (distance < least) {
        least = distance;
        g_free (nearest);
        nearest = g_steal_pointer (&part);
      }
    }
  }
  return nearest;
}

/* What she wrote at a number, if it is nothing like the word. */
static char *
take_first_words (const char *text)
{
  static AdiPattern sign = { .source = "[^\\pL\\pM '’-]" };
  const char *end = adi_pattern_find (&sign, text, NULL);

  return g_strchomp (g_strndup (text, end != NULL ? (gsize) (end - text) : strlen (text)));
}

gboolean
adi_typed_list_is_a_scrap (const AdiTypedList *list, const GPtrArray *words)
{
  const AdiTypedEntry *entry = &g_array_index (list->entries, AdiTypedEntry, 0);

  return list->entries->len < MIN (FEWEST_CLOSE, words->len) &&
         (entry->place >= words->len ||
          measure (skip_opening (entry->text), words->pdata[entry->place]) > 0);
}

/* Gives the @strays, which are not like the word of their number, a place among the @tries. One
 * that was misnumbered goes to its word. Returns how many did. */
static guint
place_strays (GPtrArray *strays, const GPtrArray *words, char **tries)
{
  guint n_moved = 0;

  for (guint place = 0; place < words->len; place++) {
    for (guint i = 0; tries[place] == NULL && i < strays->len; i++) {
      tries[place] = find_close (((AdiTypedEntry *) strays->pdata[i])->text, words->pdata[place]);
      if (tries[place] != NULL) {
        g_ptr_array_remove_index (strays, i);
        n_moved++;
      }
    }
  }
  for (guint i = 0; i < strays->len; i++) {
    const AdiTypedEntry *entry = strays->pdata[i];

    if (entry->place < words->len && tries[entry->place] == NULL)
      tries[entry->place] = take_first_words (skip_opening (entry->text));
  }
  return n_moved;
}

AdiHomeReply *
adi_typed_list_answer (const AdiTypedList *list, const GPtrArray *words, guint *fit)
{
  g_autoptr (AdiHomeReply) reply = NULL;
  g_autoptr (GPtrArray) strays = g_ptr_array_new ();
  g_autofree char **tries = g_new0 (char *, words->len);
  guint n_entries = list->entries->len, n_in_place = 0, n_close;

  for (guint i = 0; i < n_entries; i++) {
    AdiTypedEntry *entry = &g_array_index (list->entries, AdiTypedEntry, i);

    if (entry->place < words->len && tries[entry->place] == NULL &&
        (tries[entry->place] = find_close (entry->text, words->pdata[entry->place])) != NULL)
      n_in_place++;
    else if (strays->len < words->len)
      g_ptr_array_add (strays, entry);
  }
  if (n_in_place == 0)
    return NULL;
  n_close = n_in_place + place_strays (strays, words, tries);
  reply = adi_home_reply_new ();
  for (guint place = 0; place < words->len; place++) {
    if (tries[place] != NULL) {
      adi_home_reply_add_step (reply, place, ADI_STEP_TEXT, tries[place]);
      adi_home_reply_add_step (reply, place, ADI_STEP_END, NULL);
    }
  }
  *fit = n_in_place + n_close;
  return n_close >= MIN (FEWEST_CLOSE, MIN (words->len, n_entries)) && 3 * n_close >= n_entries
             ? g_steal_pointer (&reply)
             : NULL;
}
