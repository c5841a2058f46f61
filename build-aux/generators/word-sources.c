#include "word-sources.h"

#include "letters.h"
#include "word-source-paths.h"

#include <string.h>

/* How likely a child is to pick a word, by where it was found. */
#define WEIGHT_IN_LIST 48
#define WEIGHT_IN_CLUE 16
#define WEIGHT_IN_SYSTEM_LIST 4
#define SINGULARS_PER_PLURAL 4

typedef struct {
  const AdiSourceOptions *options;
  GHashTable *rude;  /* Whole words, and beginnings that end in "*". */
  GHashTable *words; /* By their folded text. */
  GPtrArray *all;
} Gatherer;

static GStrv
read_lines (const char *path, GError **error)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, error) ? g_strsplit_set (text, "\n", -1) : NULL;
}

GStrv
adi_word_sources_read_system_list (const char *language, GError **error)
{
  g_auto (GStrv) paths = g_strsplit (SYSTEM_LISTS, " ", -1);

  return read_lines (g_environ_getenv (paths, language), error);
}

GStrv
adi_word_sources_read_built_in_lists (const char *language, GError **error)
{
  g_auto (GStrv) names = g_strsplit (BUILT_IN_LISTS, " ", -1);
  g_autofree char *header = g_strconcat ("#language: ", language, NULL);
  g_autoptr (GStrvBuilder) rows = g_strv_builder_new ();

  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *path = g_build_filename (RESOURCES_PATH, names[i], NULL);
    g_auto (GStrv) lines = read_lines (path, error);

    if (lines == NULL)
      return NULL;
    if (g_strv_contains ((const char *const *) lines, header))
      for (char **line = lines; *line != NULL; line++)
        if (**line != '#' && **line != '\0')
          g_strv_builder_add (rows, *line);
  }
  return g_strv_builder_end (rows);
}

static gboolean
is_rude (const Gatherer *gatherer, const char *word)
{
  g_autofree char *lower = g_utf8_strdown (word, -1);
  g_autoptr (GString) stem = g_string_new (lower);

  if (g_hash_table_contains (gatherer->rude, lower))
    return TRUE;
  for (gsize size = stem->len; size > 0; size--)
    if (g_hash_table_contains (gatherer->rude,
                               g_string_append_c (g_string_truncate (stem, size), '*')->str))
      return TRUE;
  return FALSE;
}

static gboolean
is_one_word (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_unichar_tolower (g_utf8_get_char (p));

    if ((c < 'a' || c > 'z') && g_utf8_strchr ("áéíóúüñ", -1, c) == NULL)
      return FALSE;
  }
  return *text != '\0' && g_utf8_strlen (text, -1) <= ADI_MAX_WORD_CHARS;
}

static gboolean
has_vowel (const char *text)
{
  g_autofree char *folded = adi_letters_fold (text);

  return strpbrk (folded, "AEIOUY") != NULL;
}

/* Words that play the same become one, with the top weight and the first showable spelling. */
static gboolean
add_form (Gatherer *gatherer, const char *text, guint weight, gboolean showable)
{
  GHashTable *held_out = gatherer->options->held_out;
  g_autofree char *key = adi_letters_fold (text);
  AdiSourceWord *word = g_hash_table_lookup (gatherer->words, key);

  if (!is_one_word (text) || (held_out != NULL && g_hash_table_contains (held_out, key)))
    return FALSE;
  if (word == NULL) {
    word = g_new0 (AdiSourceWord, 1);
    word->length = g_utf8_strlen (text, -1);
    g_hash_table_insert (gatherer->words, g_steal_pointer (&key), word);
    g_ptr_array_add (gatherer->all, word);
  }
  if (!word->showable) {
    g_free (word->text);
    word->text = g_strdup (text);
    /* Noises such as `pchs` are in the system's list. */
    word->showable = showable && !is_rude (gatherer, text) && has_vowel (text);
  }
  word->weight = MAX (word->weight, weight);
  return TRUE;
}

static gboolean
ends_in_any (const char *word, const char *letters)
{
  const char *last = g_utf8_prev_char (word + strlen (word));

  return g_utf8_strchr (letters, -1, g_utf8_get_char (last)) != NULL;
}

/* Accents are not moved, as they do not count in play. */
static char *
make_spanish_plural (const char *word, gboolean common, gboolean *exact)
{
  gboolean like_a_verb = g_str_has_suffix (word, "ar") || g_str_has_suffix (word, "er") ||
                         g_str_has_suffix (word, "ir");

  *exact = ends_in_any (word, "aeo");
  if ((like_a_verb && !common) || g_str_has_suffix (word, "amente"))
    return NULL;
  if (ends_in_any (word, "z"))
    return g_strdup_printf ("%.*sces", (int) strlen (word) - 1, word);
  if (ends_in_any (word, "s")) {
    g_autofree char *stem = g_strndup (word, strlen (word) - 1);

    return *stem != '\0' && ends_in_any (stem, "áéíóú") ? g_strconcat (word, "es", NULL) : NULL;
  }
  return g_strconcat (word, ends_in_any (word, "djlnryíú") ? "es" : "s", NULL);
}

/* The system's English list has its plurals, so these only make the common ones heavier. */
static char *
make_english_plural (const char *word, gboolean common, gboolean *exact)
{
  *exact = FALSE;
  return common ? g_strconcat (word, ends_in_any (word, "hsxz") ? "es" : "s", NULL) : NULL;
}

/* The letters of a plural, or NULL. A @common word is one that children use. @exact tells whether
 * the result is surely a word, and spelt with its right accents. */
static char *
make_plural (const char *language, const char *word, gboolean common, gboolean *exact)
{
  if (g_str_equal (language, "es"))
    return make_spanish_plural (word, common, exact);
  return g_str_equal (language, "en") ? make_english_plural (word, common, exact) : NULL;
}

static void
add_word (Gatherer *gatherer, const char *word, guint weight)
{
  const char *language = gatherer->options->language;
  GHashTable *unlisted = gatherer->options->unlisted;
  g_autofree char *plural = NULL;
  gboolean exact;

  if (weight > WEIGHT_IN_SYSTEM_LIST && unlisted != NULL && g_hash_table_contains (unlisted, word))
    return;
  /* A clue's word may be a name that lost its capital, so another source has to vouch for it. */
  if (!add_form (gatherer, word, weight, weight != WEIGHT_IN_CLUE) || gatherer->options->plain ||
      g_unichar_isupper (g_utf8_get_char (word)))
    return;
  plural = make_plural (language, word, weight > WEIGHT_IN_SYSTEM_LIST, &exact);
  if (plural != NULL)
    add_form (gatherer, plural, weight / SINGULARS_PER_PLURAL, exact && weight == WEIGHT_IN_LIST);
}

static void
add_sentence (Gatherer *gatherer, const char *sentence)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (sentence, NULL, NULL);

  for (guint i = 0; words[i] != NULL; i++)
    add_word (gatherer, words[i], WEIGHT_IN_CLUE);
}

static void
add_built_in_row (Gatherer *gatherer, const char *row)
{
  g_auto (GStrv) fields = g_strsplit (row, "\t", -1);

  add_word (gatherer, fields[0], WEIGHT_IN_LIST);
  add_sentence (gatherer, fields[0]);
  if (fields[1] != NULL)
    add_sentence (gatherer, fields[1]);
}

static int
compare_words (gconstpointer first, gconstpointer second)
{
  const AdiSourceWord *a = *(AdiSourceWord *const *) first;
  const AdiSourceWord *b = *(AdiSourceWord *const *) second;

  if (a->length != b->length)
    return (int) a->length - (int) b->length;
  return a->weight != b->weight ? (int) b->weight - (int) a->weight : strcmp (a->text, b->text);
}

static void
free_word (gpointer word)
{
  g_free (((AdiSourceWord *) word)->text);
  g_free (word);
}

GPtrArray *
adi_word_sources_gather (const AdiSourceOptions *options, GError **error)
{
  g_autofree char *rude_path =
      g_strdup_printf ("%s/rude-words/%s.txt", RESOURCES_PATH, options->language);
  g_autoptr (GHashTable) rude = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Gatherer gatherer = { .options = options, .rude = rude, .words = words };
  g_auto (GStrv) rude_lines = read_lines (rude_path, error);
  g_auto (GStrv) rows = NULL;
  g_auto (GStrv) system_list = NULL;

  if (rude_lines != NULL)
    rows = adi_word_sources_read_built_in_lists (options->language, error);
  if (rows != NULL)
    system_list = adi_word_sources_read_system_list (options->language, error);
  if (system_list == NULL)
    return NULL;

  gatherer.all = g_ptr_array_new_with_free_func (free_word);
  for (guint i = 0; rude_lines[i] != NULL; i++)
    g_hash_table_add (rude, rude_lines[i]);
  for (guint i = 0; !options->plain && rows[i] != NULL; i++)
    add_built_in_row (&gatherer, rows[i]);
  for (guint i = 0; system_list[i] != NULL; i++)
    if (g_unichar_islower (g_utf8_get_char (system_list[i])))
      add_word (&gatherer, system_list[i], WEIGHT_IN_SYSTEM_LIST);
  g_ptr_array_sort (gatherer.all, compare_words);
  return gatherer.all;
}
