#include "word-forms.h"

#include "clue.h"
#include "config.h"
#include "letters.h"
#include "lexicon.h"
#include "word-language.h"

#include <gio/gio.h>
#include <string.h>

/* A phrase in capitals may have many words that are right in two ways. */
#define MAX_FORMS 256

typedef struct {
  const char *language;
  gboolean unmarked; /* In capitals with no accent, so that it says nothing about accents. */
  gboolean taught;
} Request;

static void
add_new (GPtrArray *texts, char *text)
{
  if (g_ptr_array_find_with_equal_func (texts, text, g_str_equal, NULL))
    g_free (text);
  else
    g_ptr_array_add (texts, text);
}

static gboolean
is_in_capitals (const char *text)
{
  g_autofree char *capitals = g_utf8_strup (text, -1);

  return g_str_equal (text, capitals);
}

gboolean
adi_word_has_accent (const char *word)
{
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    if (g_utf8_strchr ("áéíóúÁÉÍÓÚ", -1, g_utf8_get_char (p)) != NULL)
      return TRUE;
  return FALSE;
}

static char *
copy_case (const char *model, const char *lower)
{
  g_autofree char *first = NULL;

  if (is_in_capitals (model))
    return g_utf8_strup (lower, -1);
  if (!g_unichar_isupper (g_utf8_get_char (model)))
    return g_strdup (lower);
  first = g_utf8_strup (lower, g_utf8_next_char (lower) - lower);
  return g_strconcat (first, g_utf8_next_char (lower), NULL);
}

static gboolean
is_article (const char *language, const char *text, gsize size)
{
  g_autofree char *lower = g_utf8_strdown (text, (gssize) size);
  g_auto (GStrv) note = adi_lexicon_get_note (language, ADI_NOTE_ARTICLE, lower);

  return note != NULL;
}

/* The end of the run of letters, or of other characters, that starts at @text. */
static const char *
skip_run (const char *text)
{
  gboolean letters = g_unichar_isalpha (g_utf8_get_char (text));

  while (*text != '\0' && g_unichar_isalpha (g_utf8_get_char (text)) == letters)
    text = g_utf8_next_char (text);
  return text;
}

/* Marks */

static int
get_use (GHashTable *found, const char *word)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (found, word));
}

static int
compare_uses (gconstpointer a, gconstpointer b, gpointer found)
{
  int order = get_use (found, b) - get_use (found, a);

  /* Of two that tie, the one with fewer marks is the shorter. */
  if (order == 0)
    order = (int) strlen (a) - (int) strlen (b);
  return order != 0 ? order : strcmp (a, b);
}

static int
count_more_enyes (const char *word, const char *typed)
{
  return (strstr (word, "ñ") != NULL) - (strstr (typed, "ñ") != NULL);
}

/* Whether a teacher who typed @typed may mean @word, which differs in its marks. */
static gboolean
may_mean (GHashTable *found, const char *typed, const char *word, gboolean unmarked)
{
  int own = get_use (found, typed), use = get_use (found, word);
  int enyes = count_more_enyes (word, typed);

  /* No Ñ is typed by mistake, and MONO is no «moño». */
  if (enyes < 0 || (enyes > 0 && use <= own))
    return FALSE;
  /* An accent that was typed may belong to a word that the dictionary lacks. */
  if (own == ADI_USE_NONE)
    return adi_word_has_accent (typed) ? use == ADI_USE_COMMON : use != ADI_USE_RARE;
  if (adi_word_has_accent (typed) || use <= ADI_USE_RARE)
    return FALSE;
  /* «Arboles» is a word, but only as a form of the verb «arbolar». */
  return unmarked || (own <= ADI_USE_CONJUGATED && use >= ADI_USE_LISTED);
}

/* The real words that a teacher may mean by @typed, the likeliest first; or else @typed. */
static GPtrArray *
list_meant (const char *language, const char *typed, gboolean unmarked)
{
  g_autoptr (GHashTable) found = adi_lexicon_find (language, typed);
  g_autoptr (GList) words =
      g_list_sort_with_data (g_hash_table_get_keys (found), compare_uses, found);
  GPtrArray *meant = g_ptr_array_new_with_free_func (g_free);

  for (GList *word = words; word != NULL; word = word->next) {
    gboolean any = meant->len > 0;

    if (g_str_equal (word->data, typed)) {
      /* Accents go missing far more often than an Ñ. */
      gboolean first = any && get_use (found, typed) >= ADI_USE_LISTED &&
                       count_more_enyes (meant->pdata[0], typed) > 0;

      g_ptr_array_insert (meant, first ? 0 : -1, g_strdup (typed));
    } else if (may_mean (found, typed, word->data, unmarked) &&
               (!any || get_use (found, word->data) > ADI_USE_RARE)) {
      g_ptr_array_add (meant, g_strdup (word->data));
    }
  }
  if (meant->len == 0)
    g_ptr_array_add (meant, g_strdup (typed));
  return meant;
}

static char *
mend_word (const char *typed, const char *language, gboolean bold)
{
  g_autofree char *lower = g_utf8_strdown (typed, -1);
  g_autoptr (GPtrArray) meant = list_meant (language, lower, FALSE);

  if (g_str_equal (meant->pdata[0], lower) ||
      (!bold && adi_lexicon_get_use (language, lower) > ADI_USE_RARE))
    return g_strdup (typed);
  return copy_case (typed, meant->pdata[0]);
}

char *
adi_word_forms_mend (const char *word, const char *language, gboolean bold)
{
  g_autoptr (GString) mended = g_string_new (NULL);

  if (!adi_word_language_get (language)->spelt_as_spanish)
    return NULL;
  for (const char *p = word; *p != '\0'; p = skip_run (p)) {
    g_autofree char *run = g_strndup (p, skip_run (p) - p);
    /* What follows a slash may be a mere ending. */
    gboolean ending = p > word && strchr ("/(-", p[-1]) != NULL && strlen (run) <= 3;
    g_autofree char *right = ending ? g_strdup (run) : mend_word (run, language, bold);

    g_string_append (mended, right);
  }
  return g_str_equal (mended->str, word) ? NULL : g_strdup (mended->str);
}

/* Variants */

static void
add_variants (const Request *request, GPtrArray *spellings, const char *typed, const char *lower)
{
  g_auto (GStrv) variants = adi_lexicon_get_note (request->language, ADI_NOTE_SPELLINGS, lower);

  for (char **variant = variants; variant != NULL && *variant != NULL; variant++)
    add_new (spellings, copy_case (typed, *variant));
}

static GPtrArray *
spell_run (const Request *request, const char *typed)
{
  g_autofree char *lower = g_utf8_strdown (typed, -1);
  g_autoptr (GPtrArray) meant = list_meant (request->language, lower, request->unmarked);
  GPtrArray *spellings = g_ptr_array_new_with_free_func (g_free);

  if (!adi_word_language_get (request->language)->spelt_as_spanish) {
    g_ptr_array_set_size (meant, 0);
    g_ptr_array_add (meant, g_strdup (lower));
  }
  for (guint i = 0; i < meant->len; i++)
    add_new (spellings, g_str_equal (meant->pdata[i], lower) ? g_strdup (typed)
                                                             : copy_case (typed, meant->pdata[i]));
  for (guint i = 0; i < meant->len; i++)
    add_variants (request, spellings, typed, meant->pdata[i]);
  if (!request->taught)
    add_new (spellings, g_strdup (typed));
  return spellings;
}

/* Adds each way to spell @text, which has no alternatives left. */
static void
add_spellings (const Request *request, GPtrArray *forms, const char *text)
{
  g_autoptr (GPtrArray) starts = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (starts, g_strdup (""));
  for (const char *p = text; *p != '\0'; p = skip_run (p)) {
    g_autofree char *run = g_strndup (p, skip_run (p) - p);
    g_autoptr (GPtrArray) spellings = spell_run (request, run);
    g_autoptr (GPtrArray) shorter = g_steal_pointer (&starts);

    starts = g_ptr_array_new_with_free_func (g_free);
    for (guint i = 0; i < MIN (shorter->len * spellings->len, MAX_FORMS); i++)
      g_ptr_array_add (starts, g_strconcat (shorter->pdata[i % shorter->len],
                                            spellings->pdata[i / shorter->len], NULL));
  }
  for (guint i = 0; i < starts->len; i++)
    add_new (forms, g_strdup (starts->pdata[i]));
  if (strchr (text, ' ') != NULL) {
    g_autofree char *lower = g_utf8_strdown (starts->pdata[0], -1);

    add_variants (request, forms, text, lower);
  }
}

/* What follows the article of a noun, or NULL. A name or a saying keeps its article. */
static const char *
skip_article (const Request *request, const char *text)
{
  const char *noun = strchr (text, ' ');

  if (noun == NULL || !is_article (request->language, text, noun++ - text) ||
      (g_unichar_isupper (g_utf8_get_char (noun)) && g_unichar_isupper (g_utf8_get_char (text)) &&
       !is_in_capitals (text)))
    return NULL;
  return g_regex_match_simple ("^\\S+( \\S+| (de|del|of) .*)?$", noun, G_REGEX_CASELESS, 0) ? noun
                                                                                            : NULL;
}

/* Alternatives */

/* The form of @word that @ending stands for, as «cansada» for «a» or «da»; NULL if it is none. */
static char *
apply_ending (const char *word, const char *ending)
{
  static const char *const changes[][3] = {
    /* The ending, what it replaces, and with what. */
    { "^(s|se)$", "$", NULL }, { "^c?es$", "z$", "ces" },       { "^es$", "$", "es" },
    { "as$", "[oe]s$", "as" }, { "os$", "as$", "os" },          { "a$", "[oe]?$", "a" },
    { "o$", "a$", "o" },       { "^triz$", "[dt]or$", "triz" },
  };
  g_autofree char *lower = g_utf8_strdown (word, -1);
  g_autofree char *end = g_utf8_strdown (ending + (*ending == '-'), -1);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GRegex) old = g_regex_new (changes[i][1], 0, 0, NULL);
    g_autoptr (GMatchInfo) match = NULL;
    g_autofree char *form = NULL;
    int cut;

    if (!g_regex_match_simple (changes[i][0], end, 0, 0) || !g_regex_match (old, lower, 0, &match))
      continue;
    g_match_info_fetch_pos (match, 0, &cut, NULL);
    form = g_strdup_printf ("%.*s%s", cut, lower, changes[i][2] != NULL ? changes[i][2] : end);
    /* One more syllable takes the accent off «alemán». */
    if (g_regex_match_simple ("[áéíóú][ns](a|es)$", form, 0, 0) && lower[cut] == '\0' &&
        strstr (form, "aís") == NULL) {
      g_autofree char *marked = g_steal_pointer (&form);
      const char *last = g_utf8_prev_char (marked + cut - 1);
      g_autofree char *plain = adi_lexicon_strip_marks (last);

      form = g_strdup_printf ("%.*s%s", (int) (last - marked), marked, plain);
    }
    if (g_str_has_suffix (form, end))
      return copy_case (word, form);
  }
  return NULL;
}

/* Side @side of one word of an entry, or its last side. */
static char *
choose_side (const Request *request, const char *word, guint side)
{
  g_auto (GStrv) sides = g_strsplit (word, "/", -1);
  guint chosen = MIN (side, g_strv_length (sides) - 1);
  char *form = NULL;

  if (chosen > 0 && !is_article (request->language, sides[0], strlen (sides[0])))
    form = apply_ending (sides[0], sides[chosen]);
  return form != NULL ? form : g_strdup (sides[chosen]);
}

/* The words of @phrase change sides together, so that «el/la niño/a» agrees. */
static void
add_sides (const Request *request, GPtrArray *readings, const char *phrase)
{
  g_auto (GStrv) words = g_strsplit (phrase, " ", -1);
  guint n_slashes = 0;

  for (const char *p = phrase; *p != '\0'; p++)
    n_slashes += *p == '/';
  for (guint side = 0; side <= n_slashes; side++) {
    g_auto (GStrv) chosen = g_new0 (char *, g_strv_length (words) + 1);
    g_autofree char *reading = NULL;
    g_autofree char *letters = NULL;

    for (guint i = 0; words[i] != NULL; i++)
      chosen[i] = *words[i] != '\0' ? choose_side (request, words[i], side) : g_strdup ("");
    reading = g_strstrip (g_strjoinv (" ", chosen));
    /* Neither side of «km/h» or «y/o» is an answer. */
    letters = adi_letters_parse_word (reading, NULL);
    if (letters != NULL)
      add_new (readings, g_steal_pointer (&letters));
  }
}

#define ENDING "-?(?:[aeo]?s|[ao]|[dnrtv]as?|(?:or|an|on|in|es)a|se|ces|triz)(?![\\pL])"

/* The entry without its slashes and brackets, in each way that it can be read. */
static GPtrArray *
list_readings (const Request *request, const char *word)
{
  static const char *const rewrites[][2] = {
    { " ?\\((" ENDING ")\\)|(?: ?/ ?|, ?(?=-|a$))(" ENDING ")", "/\\1\\2" },
    { "^\\((\\pL+)\\) (.+)", "\\1 \\2|\\2" },
    { "^(.+?) ?\\(.*\\)$", "\\1" },
    { "^(el|un|los|unos) ?/ ?(la|una|las|unas) ", "\\1/\\2 " },
    /* Whole phrases are apart when the slash has spaces, or several words on each side. */
    { " / ?|/ ", "|" },
    { "^([^/]+ [^/]+)/(?!" ENDING ")([^/]+ [^/]+)$", "\\1|\\2" },
    { "^((?:el|la|los|las) [^/]+)/((?:el|la|los|las) )", "\\1|\\2" },
  };
  GPtrArray *readings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *text = g_strdup (word);
  g_auto (GStrv) phrases = NULL;

  if (strpbrk (word, "/(,") != NULL && strpbrk (word, "0123456789|") == NULL) {
    for (guint i = 0; i < G_N_ELEMENTS (rewrites); i++) {
      g_autoptr (GRegex) regex = g_regex_new (rewrites[i][0], G_REGEX_CASELESS, 0, NULL);
      g_autofree char *old = g_steal_pointer (&text);

      text = g_regex_replace (regex, old, -1, 0, rewrites[i][1], 0, NULL);
    }
    phrases = g_strsplit (text, "|", -1);
    for (char **phrase = phrases; *phrase != NULL; phrase++)
      add_sides (request, readings, *phrase);
  }
  if (readings->len == 0)
    g_ptr_array_add (readings, g_strdup (word));
  return readings;
}

static GStrv
list_forms (const char *word, const char *language, gboolean taught)
{
  Request request = { language, is_in_capitals (word) && !adi_word_has_accent (word), taught };
  g_autoptr (GPtrArray) readings = list_readings (&request, word);
  GPtrArray *forms = g_ptr_array_new ();

  for (guint i = 0; i < readings->len; i++) {
    const char *noun = skip_article (&request, readings->pdata[i]);

    add_spellings (&request, forms, readings->pdata[i]);
    if (noun != NULL)
      add_spellings (&request, forms, noun);
  }
  if (!taught)
    add_new (forms, g_strdup (word));
  g_ptr_array_add (forms, NULL);
  return (GStrv) g_ptr_array_free (forms, FALSE);
}

GStrv
adi_word_forms_list (const char *word, const char *language)
{
  return list_forms (word, language, FALSE);
}

GStrv
adi_word_forms_list_taught (const char *word, const char *language)
{
  return list_forms (word, language, TRUE);
}

char *
adi_word_forms_blank_variants (const char *clue, const char *word)
{
  char *blanked = g_strdup (clue);

  for (guint i = 0; i < ADI_N_WORD_LANGUAGES && clue != NULL && *clue != '\0'; i++) {
    g_auto (GStrv) forms = adi_word_forms_list_taught (word, adi_word_languages[i].id);

    for (char **form = forms; *form != NULL; form++) {
      g_autofree char *rest = adi_clue_blank (*form, word);
      g_autofree char *old = blanked;

      blanked = adi_clue_is_bare (rest) ? g_strdup (old) : adi_clue_blank (old, *form);
    }
  }
  return blanked;
}

static gboolean
holds_secret (const char *row, const char *secret)
{
  g_autofree char *first_column = g_strndup (row, strcspn (row, "\t"));
  g_auto (GStrv) words = g_strsplit (first_column, ", ", -1);

  return *row != '#' && g_strv_contains ((const char *const *) words, secret);
}

GStrv
adi_word_forms_list_twins (const char *secret)
{
  g_autoptr (GBytes) table = g_resources_lookup_data (RESOURCE_PREFIX "/coach/twins.tsv", 0, NULL);
  g_auto (GStrv) rows = g_strsplit (g_bytes_get_data (table, NULL), "\n", -1);
  g_autofree char *lower = g_utf8_strdown (secret, -1);

  for (char **row = rows; *row != NULL; row++)
    if (holds_secret (*row, lower))
      return g_regex_split_simple (", |\t", *row, 0, 0);
  return g_new0 (char *, 1);
}

gboolean
adi_words_are_twins (const char *secret, const char *guess)
{
  g_auto (GStrv) twins = adi_word_forms_list_twins (secret);
  g_autofree char *folded_secret = adi_letters_fold (secret);
  g_autofree char *folded_guess = adi_letters_fold (guess);

  for (char **twin = twins; *twin != NULL; twin++) {
    g_autofree char *folded = adi_letters_fold (*twin);

    if (g_str_equal (folded, folded_guess))
      return !g_str_equal (folded_secret, folded_guess);
  }
  return FALSE;
}
