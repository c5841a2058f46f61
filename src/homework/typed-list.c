#include "typed-list.h"

#include "pattern.h"

#include <string.h>

#define MAX_NAME_LINES 3
#define MAX_ENTRY_CHARS 100
#define FEWEST_IN_LIST 3
#define MAX_UNNUMBERED_BYTES 1000

static char *
strip_formatting (const char *message)
{
  GString *text = g_string_new (NULL);

  for (const char *p = message; *p != '\0'; p++)
    if (strchr ("*_~`", *p) == NULL)
      g_string_append_c (text, *p);
  return g_string_free (text, FALSE);
}

/* Empty if the line is only a courtesy. */
static char *
read_name (const char *line)
{
  static AdiPattern label = { .source = "(?i)^.{0,40}?\\b(?:nombre(?: es)?|name(?: is)?|soy|"
                                        "me llamo|I am|alumn[oa]|tarea de(?: mi hij[oa])?)\\b" };
  static AdiPattern courtesy = {
    .source = "(?i)\\b(?:hola|buen[oa]?s? (?:d[ií]as?|tardes?|noches?)|(?:muchas )?gracias|saludos|"
              "atte|atentamente|profe(?:sora?)?|maestr[oa]|miss|hello|thanks)\\b|<[^>]{1,40}>$|"
              "[^\\pL\\pM\\pN '’-]"
  };
  char *name = adi_pattern_replace (&courtesy, adi_pattern_skip (&label, line), " ");

  return g_strstrip (name);
}

/* The nearest to a list come first, which above it are the last. */
static GStrv
read_names (const char *start, const char *end, gboolean is_above)
{
  g_autofree char *text = g_strndup (start, end - start);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  guint n_lines = g_strv_length (lines), count = 0;

  for (guint i = 0; i < n_lines && count < MAX_NAME_LINES; i++) {
    g_autofree char *name = read_name (lines[is_above ? n_lines - 1 - i : i]);

    if (*name != '\0') {
      g_strv_builder_add (names, name);
      count++;
    }
  }
  return g_strv_builder_end (names);
}

static void
clear_entry (gpointer entry)
{
  g_free (((AdiTypedEntry *) entry)->text);
}

static void
free_list (gpointer data)
{
  AdiTypedList *list = data;

  g_strfreev (list->above);
  g_strfreev (list->below);
  g_array_unref (list->entries);
  g_free (list);
}

/* Takes @names. In «Ana 3° grado» a number seems to open a list, which gives way to the true one.
 */
static AdiTypedList *
add_list (GPtrArray *lists, GStrv names, guint line)
{
  AdiTypedList *list = lists->len > 0 ? lists->pdata[lists->len - 1] : NULL;

  if (names[0] == NULL && list != NULL && list->entries->len == 1) {
    g_array_set_size (list->entries, 0);
    g_strfreev (names);
  } else {
    list = g_new (AdiTypedList, 1);
    *list = (AdiTypedList){ .above = names, .below = g_new0 (char *, 1) };
    list->entries = g_array_new (FALSE, FALSE, sizeof (AdiTypedEntry));
    g_array_set_clear_func (list->entries, clear_entry);
    g_ptr_array_add (lists, list);
  }
  list->line = line;
  return list;
}

/* Some sign at the foot. A longer @rest is other messages, which were pasted after this one. */
static void
add_signatures (GPtrArray *lists, const char *rest)
{
  AdiTypedList **each = (AdiTypedList **) lists->pdata;
  AdiTypedList *last = each[lists->len - 1];
  g_auto (GStrv) names = read_names (rest, rest + strlen (rest), FALSE);

  if (g_strv_length (names) < MAX_NAME_LINES) {
    g_strfreev (last->below);
    last->below = g_steal_pointer (&names);
  }
  /* With none above the first, a name between two lists may be either's. */
  for (guint i = 1; each[0]->above[0] == NULL && i < lists->len; i++) {
    each[i]->is_doubtful = last->below[0] == NULL;
    if (!each[i]->is_doubtful) {
      GStrv empty = each[i - 1]->below;

      each[i - 1]->below = each[i]->above;
      each[i]->above = empty;
    }
  }
}

/* Whether words come before @number on its line, and that line began after @from. */
static gboolean
is_in_a_sentence (const char *from, const char *number)
{
  gboolean has_words = FALSE;

  while (number > from && number[-1] != '\n')
    has_words |= g_ascii_isalpha (*--number);
  return has_words && number > from;
}

/* A number that is out of order may be a slip, unless it starts again or follows a name. */
static gboolean
opens_list (const AdiTypedList *list, guint place, const char *gap, const char *number)
{
  g_auto (GStrv) names = NULL;

  if (list == NULL || place == 0 || is_in_a_sentence (gap, number))
    return TRUE;
  names = read_names (gap, number, TRUE);
  return names[0] != NULL &&
         place <= g_array_index (list->entries, AdiTypedEntry, list->entries->len - 1).place;
}

/* «Ana», and under it «vaca, huevo y árbol» or a word on each line. */
static void
add_unnumbered (GPtrArray *lists, const char *text)
{
  static AdiPattern separator = { .source = "(?: ?[,;\\n]| y )[ \\n]{0,20}" };
  const char *body = strlen (text) <= MAX_UNNUMBERED_BYTES ? strchr (text, '\n') : NULL;
  g_auto (GStrv) words =
      body != NULL ? adi_pattern_split (&separator, body + strspn (body, "\n "), 0) : NULL;
  AdiTypedList *list;

  if (words == NULL || g_strv_length (words) < FEWEST_IN_LIST)
    return;
  list = add_list (lists, read_names (text, body, TRUE), 0);
  list->lacks_numbers = TRUE;
  for (guint i = 0; words[i] != NULL; i++) {
    AdiTypedEntry entry = {
      i, g_utf8_substring (words[i], 0, MIN (g_utf8_strlen (words[i], -1), MAX_ENTRY_CHARS))
    };

    g_array_append_val (list->entries, entry);
  }
}

GPtrArray *
adi_typed_lists_find (const char *message)
{
  /* «1. vaca», «2) burro», «3° huevo», «4-llave» or a keycap, each on its line or all on one. At
   * the start of a line, also «5sol», or the number with its word below. */
  static AdiPattern entry = {
    .source =
        "(?m)(?:^ {0,4}0?([1-9][0-9]{0,2})[^\\pL\\pN\\n]{0,12}\\n?|"
        "(?<![\\pL\\pN])(?<!\\pN[:/])0?([1-9][0-9]{0,2})[^\\pL\\pN\\n]{1,12})(?=\\pL[^\\n\"”])"
  };
  GPtrArray *lists = g_ptr_array_new_with_free_func (free_list);
  g_autofree char *text = strip_formatting (message);
  g_autoptr (GMatchInfo) match = NULL;
  AdiTypedList *list = NULL;
  const char *gap = text, *counted = text;
  guint line = 0;

  for (g_regex_match (adi_pattern_get (&entry), text, 0, &match); g_match_info_matches (match);) {
    AdiTypedEntry found;
    int start, end, next = G_MAXINT;
    gsize length = 0;

    g_match_info_fetch_pos (match, 0, &start, &end);
    if (g_match_info_next (match, NULL))
      g_match_info_fetch_pos (match, 0, &next, NULL);
    found.place = g_ascii_strtoull (text + start, NULL, 10) - 1;
    for (; counted < text + start; counted++)
      line += *counted == '\n';
    if (opens_list (list, found.place, gap, text + start)) {
      list = add_list (lists, read_names (gap, text + start, TRUE), line);
      list->has_heading = lists->len == 1 && strspn (text, " \n") < (gsize) start;
    }
    for (guint i = 0; i < MAX_ENTRY_CHARS && end + (int) length < next &&
                      text[end + length] != '\n' && text[end + length] != '\0';
         i++)
      length = g_utf8_next_char (text + end + length) - (text + end);
    found.text = g_strchomp (g_strndup (text + end, length));
    g_array_append_val (list->entries, found);
    gap = text + end + length;
  }
  if (list != NULL)
    add_signatures (lists, gap);
  else
    add_unnumbered (lists, text);
  return lists;
}

gboolean
adi_typed_list_is_of_words (const AdiTypedList *list)
{
  guint count = 0;

  for (guint i = 0; i < list->entries->len; i++) {
    const AdiTypedEntry *entry = &g_array_index (list->entries, AdiTypedEntry, i);

    count += entry->place == count && strchr (entry->text, ' ') == NULL;
  }
  return count >= FEWEST_IN_LIST;
}
