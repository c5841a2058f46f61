#include "config.h"

#include "lexicon.h"

#include "word-language.h"

#include <gio/gio.h>
#include <string.h>

static GBytes *
get_lines (const char *language)
{
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX "/dictionaries/",
                                       adi_word_language_get (language)->id, ".lexicon", NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

/* The items on the line that starts with @key, whose tab it includes, or NULL. */
static GStrv
find_items (GBytes *lines, const char *key)
{
  const char *low = g_bytes_get_data (lines, NULL), *high = low + g_bytes_get_size (lines);
  gsize size = strlen (key);

  while (low < high) {
    const char *line = low + (high - low) / 2;
    int order;

    while (line > low && line[-1] != '\n')
      line--;
    order = strncmp (key, line, size);
    if (order == 0) {
      g_autofree char *items = g_strndup (line + size, strcspn (line + size, "\n"));

      return g_strsplit (items, " ", -1);
    }
    if (order < 0)
      high = line;
    else
      low = strchr (line, '\n') + 1;
  }
  return NULL;
}

char *
adi_lexicon_strip_marks (const char *word)
{
  GString *plain = g_string_new (NULL);

  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar base, mark;

    g_unichar_decompose (g_utf8_get_char (p), &base, &mark);
    g_string_append_unichar (plain, base);
  }
  return g_string_free (plain, FALSE);
}

static void
add_endings (GHashTable *found, GBytes *lines, const char *stem_item, const char *plain, int cut)
{
  char *stem;
  guint set = g_ascii_strtoull (stem_item, &stem, 10);
  g_autofree char *key = g_strdup_printf ("%u:%s\t", set, plain + cut);
  g_auto (GStrv) endings = find_items (lines, key);

  for (char **item = endings; item != NULL && *item != NULL; item++) {
    const char *ending = (*item)[1] != '\0' ? *item + 1 : plain + cut;
    char *form = *stem != '\0' ? g_strconcat (stem, ending, NULL)
                               : g_strdup_printf ("%.*s%s", cut, plain, ending);
    int use = MAX (**item - '0', GPOINTER_TO_INT (g_hash_table_lookup (found, form)));

    g_hash_table_insert (found, form, GINT_TO_POINTER (use));
  }
}

GHashTable *
adi_lexicon_find (const char *language, const char *word)
{
  g_autoptr (GBytes) lines = get_lines (language);
  g_autofree char *plain = adi_lexicon_strip_marks (word);
  GHashTable *found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int length = (int) strspn (plain, G_CSET_a_2_z);

  for (int cut = 0; cut <= length && plain[length] == '\0'; cut++) {
    g_autofree char *key = g_strdup_printf ("%.*s\t", cut, plain);
    g_auto (GStrv) stems = find_items (lines, key);

    for (char **stem = stems; stem != NULL && *stem != NULL; stem++)
      add_endings (found, lines, *stem, plain, cut);
  }
  return found;
}

AdiWordUse
adi_lexicon_get_use (const char *language, const char *word)
{
  g_autoptr (GHashTable) found = adi_lexicon_find (language, word);

  return GPOINTER_TO_INT (g_hash_table_lookup (found, word));
}

GStrv
adi_lexicon_get_note (const char *language, AdiWordNote note, const char *word)
{
  g_autoptr (GBytes) lines = get_lines (language);
  g_autofree char *key = g_strdup_printf ("%c%s\t", note, word);
  GStrv items = find_items (lines, key);

  for (char **item = items; item != NULL && *item != NULL; item++)
    g_strdelimit (*item, "_", ' ');
  return items;
}
