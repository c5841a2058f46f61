#include "import-result.h"

#include "bullets.h"
#include "keywords.h"
#include "letters.h"
#include "line.h"
#include "pattern.h"

#include <stdlib.h>
#include <string.h>

#define MIN_PAIRS 3

typedef struct {
  AdiImport *import;
  AdiGrid *grid;
  const AdiRole *roles;
  guint index;          /* Of the row at hand. */
  guint n_kept;         /* Entries taken from it. */
  guint64 read_columns; /* Those of it that went into a clue, as bits. */
  char *last_emoji;     /* Beside the word before. */
  guint n_commas;       /* Words with a comma, a hyphen or a number at their end. */
  guint n_pairs;        /* Entries of two words, with no clue. */
  GHashTable *names;    /* Of the pupils so far. */
} Collector;

static void
clear_skipped (gpointer data)
{
  g_free (((AdiSkippedRow *) data)->text);
}

AdiImport *
adi_import_new (void)
{
  AdiImport *import = g_atomic_rc_box_new0 (AdiImport);

  import->source.sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_grid_free);
  import->words = adi_word_list_new ();
  import->pupils = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_pupil_name_free);
  import->skipped = g_array_new (FALSE, FALSE, sizeof (AdiSkippedRow));
  g_array_set_clear_func (import->skipped, clear_skipped);
  return import;
}

AdiImport *
adi_import_ref (AdiImport *import)
{
  return g_atomic_rc_box_acquire (import);
}

static void
clear (gpointer data)
{
  AdiImport *import = data;

  g_ptr_array_unref (import->source.sheets);
  g_free (import->source.text);
  g_free (import->source.title);
  g_free (import->layout.verdicts);
  adi_word_list_unref (import->words);
  g_ptr_array_unref (import->pupils);
  g_array_unref (import->skipped);
}

void
adi_import_unref (AdiImport *import)
{
  g_atomic_rc_box_release_full (import, clear);
}

guint
adi_import_get_size (const AdiImport *import)
{
  return import->pupils->len + adi_word_list_get_size (import->words);
}

gboolean
adi_import_needs_a_look (const AdiImport *import)
{
  for (int i = 0; i < ADI_N_DOUBTS; i++)
    if (import->grid->doubts[i].count > 0)
      return TRUE;
  return import->skipped->len > 0;
}

static int
compare_index (const void *index, const void *skipped)
{
  return (int) *(const guint *) index - (int) ((const AdiSkippedRow *) skipped)->index;
}

const AdiSkippedRow *
adi_import_find_skipped (const AdiImport *import, guint index)
{
  const GArray *skipped = import->skipped;

  return skipped->len > 0
             ? bsearch (&index, skipped->data, skipped->len, sizeof (AdiSkippedRow), compare_index)
             : NULL;
}

static const char *
get_cell (const Collector *collector, guint column)
{
  return adi_grid_get (collector->grid, collector->index, column);
}

static guint
get_number (const Collector *collector)
{
  return adi_grid_get_row (collector->grid, collector->index)->number;
}

static gboolean
skip (Collector *collector, AdiRowVerdict verdict, AdiError reason, const char *text,
      GError **error)
{
  AdiSkippedRow skipped = { get_number (collector), collector->index, NULL, verdict, reason };

  if (reason == ADI_ERROR_LIST_FULL || collector->import->skipped->len == ADI_MAX_IMPORT_ROWS)
    return adi_import_fail (error, ADI_IMPORT_ERROR_TOO_MANY_ENTRIES);
  if (adi_cell_is_blank (text, strlen (text)))
    text = adi_grid_get_first_text (collector->grid, collector->index);
  skipped.text = adi_cell_make_excerpt (text);
  g_array_append_val (collector->import->skipped, skipped);
  return TRUE;
}

/* People who type CSV do not quote `Corre, pero no vuela` or `Vale 3,14`. A cell that has no
 * heading and carries on in such a way is the rest of the clue. */
static gboolean
carries_on (const Collector *collector, const GString *clue, guint column)
{
  guint header = collector->import->layout.header;
  char separator = collector->grid->separator;
  const char *cell = get_cell (collector, column);

  if (*cell == '\0' || (separator != ',' && separator != ';') ||
      collector->roles[column] != ADI_ROLE_IGNORE ||
      (header != ADI_NO_ROW && column < adi_grid_get_row (collector->grid, header)->width))
    return FALSE;
  return *cell == ' ' || (separator == ',' && g_ascii_isdigit (*cell) && clue->len > 0 &&
                          g_ascii_isdigit (clue->str[clue->len - 1]));
}

/* The column of the clue that goes with the words in @column. */
static guint
find_clue_column (const AdiRole *roles, guint width, guint column)
{
  for (guint i = column + 1;
       i < width && roles[i] != ADI_ROLE_WORD && roles[i] != ADI_ROLE_MORE_WORDS; i++)
    if (roles[i] == ADI_ROLE_CLUE)
      return i;
  for (guint i = 0; i < column && roles[column] == ADI_ROLE_WORD; i++)
    if (roles[i] == ADI_ROLE_CLUE)
      return i;
  return ADI_NO_COLUMN;
}

static char *
get_clue (Collector *collector, guint word_column)
{
  const AdiGrid *grid = collector->grid;
  const guint8 *verdicts = collector->import->layout.verdicts;
  guint column = find_clue_column (collector->roles, grid->width, word_column);
  GString *clue = g_string_new (adi_cell_unguard (get_cell (collector, column)));

  while (column != ADI_NO_COLUMN && carries_on (collector, clue, ++column)) {
    g_string_append_printf (clue, "%c%s", grid->separator, get_cell (collector, column));
    collector->read_columns |= G_GUINT64_CONSTANT (1) << column;
  }
  for (guint i = collector->index + 1;
       i < adi_grid_get_size (grid) && verdicts[i] == ADI_VERDICT_REST_OF_CLUE &&
       collector->roles[word_column] == ADI_ROLE_WORD && clue->len <= ADI_MAX_INPUT_BYTES;
       i++)
    g_string_append_printf (clue, " %s", adi_grid_get_first_text (grid, i));
  /* A line to write on is no clue. */
  if (clue->len > 3 && strspn (clue->str, "_. ") == clue->len)
    g_string_truncate (clue, 0);
  return g_string_free (clue, FALSE);
}

/* Takes off what typing leaves around a word: a line to copy it on, a closing sign, quotes, and a
 * clue after a colon where the row has no other. An emoji is returned as its picture. */
static char *
tidy (Collector *collector, char **word, char **clue)
{
  static AdiPattern closing = {
    .source = "\\h{0,9}(?:[_.…]{4,200}\\h{0,9}){1,5}$|[:,;]$|^\\pL{4,40}\\K\\.$",
    .signs = "_.:,;\xE2",
  };
  static AdiPattern quoted = { .source = "^[“«'‘]([^“«'‘]+)[”»'’]$" };
  g_autofree char *emoji = NULL;
  g_autofree char *text = adi_cell_mend_typesetting (adi_cell_strip_emphasis (g_strstrip (*word)));
  char *colon = strstr (text, ": ");
  const char *end;

  *clue = adi_cell_mend_typesetting (*clue);
  if (colon != NULL && **clue == '\0' && collector->import->layout.header == ADI_NO_ROW) {
    g_free (*clue);
    *clue = g_strdup (colon + 1);
    *colon = '\0';
  }
  emoji = adi_cell_take_emoji (text);
  end = adi_pattern_find (&closing, text, NULL);
  if (end != NULL)
    text[end - text] = '\0';
  g_free (*word);
  *word = g_ascii_isalpha (*text) ? g_strdup (text) : adi_pattern_replace (&quoted, text, "\\1");
  /* The same emoji on each line is a bullet. */
  if (emoji == NULL || g_strcmp0 (emoji, collector->last_emoji) == 0 ||
      (collector->index + 1 < adi_grid_get_size (collector->grid) &&
       strstr (adi_grid_get_first_text (collector->grid, collector->index + 1), emoji) != NULL)) {
    g_free (collector->last_emoji);
    collector->last_emoji = g_steal_pointer (&emoji);
  }
  return g_steal_pointer (&emoji);
}

/* Signs that a secret seldom has tell of a clue or a code that was not split off. */
static void
look_for_signs (Collector *collector, const char *word, const char *clue)
{
  static AdiPattern garbled = { .source = "[ÃÂ][\\x{80}-\\x{BF}‘“š]|\\x{FFFD}|â€" };
  static AdiPattern genders = {
    .source = "(?i)^el ?/ ?la |[/(]-?(?:[dnrs]?as?|os?|e?s)(?:\\)|(?!\\pL))",
    .signs = "/(",
  };
  g_autofree char *plain = adi_pattern_replace (&genders, word, "");
  gsize length = strlen (word);

  /* One hyphen or number is nothing, but in most rows it parts a word from something else. */
  gboolean is_usual = *clue == '\0' &&
                      (strpbrk (word, ",-") != NULL || g_ascii_isdigit (word[length - 1])) &&
                      ++collector->n_commas == adi_grid_get_size (collector->grid) * 3 / 4 + 1;

  if (is_usual || strpbrk (plain, "~|=<>{}[]()_@#*/\\\";\t") != NULL ||
      strstr (word, ": ") != NULL || strstr (word, " - ") != NULL ||
      adi_cell_get_kind (word) == ADI_CELL_CODE ||
      (strchr (word, ',') != NULL && adi_cell_count_words (word) <= 3) ||
      (adi_grid_get_size (collector->grid) == 1 && *clue == '\0' &&
       adi_cell_count_words (word) > 3))
    adi_grid_doubt (collector->grid, ADI_DOUBT_ODD_SIGNS, get_number (collector), word);
  if ((strstr (word, "Ã") != NULL || strstr (word, "\xEF\xBF\xBD") != NULL) &&
      adi_pattern_find (&garbled, word, NULL) != NULL)
    adi_grid_doubt (collector->grid, ADI_DOUBT_GARBLED, get_number (collector), word);
}

/* `oso polar` is a phrase and `gato cat` is not, which no shape tells. An article does. */
static void
look_for_pairs (Collector *collector, const char *word)
{
  g_auto (GStrv) parts = NULL;

  if (collector->import->source.text == NULL || adi_cell_count_words (word) != 2)
    return;
  parts = adi_keywords_split (word, 1);
  if (parts[0] != NULL && !adi_keywords_has ("EL LA LOS LAS UN UNA THE A AN TO", parts[0]) &&
      ++collector->n_pairs == MAX (adi_grid_get_size (collector->grid) * 3 / 4 + 1, MIN_PAIRS))
    adi_grid_doubt (collector->grid, ADI_DOUBT_PAIRS, get_number (collector), word);
}

static gboolean
add_word (Collector *collector, const char *text, guint column, GError **error)
{
  g_autofree char *word = g_strdup (adi_cell_unguard (text));
  g_autofree char *clue = get_clue (collector, column);
  g_autofree char *picture =
      g_strdup (get_cell (collector, adi_roles_find (collector->roles, ADI_ROLE_PICTURE)));
  g_autofree char *emoji = adi_cell_take_emoji (picture);
  const char *level = get_cell (collector, adi_roles_find (collector->roles, ADI_ROLE_LEVEL));
  AdiEntry entry = { .level = ADI_LEVEL_NORMAL };
  g_autoptr (GError) cause = NULL;
  /* What has a level was not typed loosely, and may be an export that must come back the same. */
  gboolean is_literal = adi_keywords_parse_level (level, &entry.level) || collector->grid->is_exact;
  g_autofree char *beside = is_literal ? NULL : tidy (collector, &word, &clue);

  entry.word = word;
  entry.clue = clue;
  entry.picture = emoji != NULL ? emoji : beside;
  if (!adi_word_list_add (collector->import->words, &entry, &cause))
    return skip (collector, ADI_VERDICT_REFUSED,
                 cause->code == ADI_ERROR_INPUT_TOO_LONG ? ADI_ERROR_WORD_TOO_LONG : cause->code,
                 word, error);
  collector->n_kept++;
  if (!is_literal)
    look_for_signs (collector, word, clue);
  if (!is_literal && *clue == '\0')
    look_for_pairs (collector, word);
  return TRUE;
}

static gboolean
add_more_words (Collector *collector, guint column, GError **error)
{
  g_auto (AdiRun) run = { 0 };

  adi_run_parse (&run, get_cell (collector, column));
  for (guint i = 0; i < run.items->len; i++)
    if (!add_word (collector, run.items->pdata[i], column, error))
      return FALSE;
  if (run.split != NULL)
    adi_grid_doubt (collector->grid, ADI_DOUBT_SPLIT_AT_AND, get_number (collector), run.split);
  return (run.lead == NULL || skip (collector, ADI_VERDICT_NOISE, 0, run.lead, error)) &&
         (run.rest == NULL || skip (collector, ADI_VERDICT_NOISE, 0, run.rest, error));
}

/* Text that no heading accounts for may be more words. */
static void
look_for_unread_text (Collector *collector)
{
  const AdiLayout *layout = &collector->import->layout;

  for (guint i = 0; i < adi_grid_get_row (collector->grid, collector->index)->width; i++)
    if (collector->roles[i] == ADI_ROLE_IGNORE && !(collector->read_columns >> i & 1) &&
        !(layout->is_header_certain &&
          *adi_grid_get (collector->grid, layout->header, i) != '\0') &&
        adi_cell_get_kind (get_cell (collector, i)) == ADI_CELL_TEXT)
      adi_grid_doubt (collector->grid, ADI_DOUBT_UNREAD_COLUMN, get_number (collector),
                      get_cell (collector, i));
}

static gboolean
add_words (Collector *collector, GError **error)
{
  const AdiGrid *grid = collector->grid;
  guint marks = adi_grid_get_row (grid, collector->index)->marks;
  gboolean has_more = adi_roles_find (collector->roles, ADI_ROLE_MORE_WORDS) != ADI_NO_COLUMN;
  guint n_skipped = collector->import->skipped->len;

  collector->read_columns = 0;
  for (guint i = 0; i < MAX (grid->width, 1); i++) {
    const char *cell = get_cell (collector, i);

    /* A line lost its bullet before it was split, but a cell of a table still has it. */
    if (grid->name != NULL || (marks & ADI_ROW_TABLE))
      cell = adi_bullet_skip (cell);
    if (collector->roles[i] == ADI_ROLE_WORD && (*cell != '\0' || !has_more) &&
        !add_word (collector, cell, i, error))
      return FALSE;
    if (collector->roles[i] == ADI_ROLE_MORE_WORDS && !add_more_words (collector, i, error))
      return FALSE;
  }
  if (collector->n_kept == 0 && collector->import->skipped->len == n_skipped)
    return skip (collector, ADI_VERDICT_REFUSED, ADI_ERROR_EMPTY, "", error);
  if (!grid->is_exact && collector->n_kept > 0 && grid->doubts[ADI_DOUBT_TOPICS].count == 0)
    look_for_unread_text (collector);
  return TRUE;
}

/* The clean text of all the columns with @role, or NULL if it is too long. */
static char *
join_columns (const Collector *collector, AdiRole role)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < collector->grid->width; i++)
    if (collector->roles[i] == role)
      g_string_append_printf (text, " %s", adi_cell_unguard (get_cell (collector, i)));
  return adi_names_clean (text->str);
}

static AdiPupilName *
read_pupil (const Collector *collector)
{
  gboolean surnames_first =
      adi_roles_find (collector->roles, ADI_ROLE_SURNAMES_FIRST) != ADI_NO_COLUMN;
  g_autofree char *full =
      join_columns (collector, surnames_first ? ADI_ROLE_SURNAMES_FIRST : ADI_ROLE_FULL_NAME);
  g_autofree char *given = join_columns (collector, ADI_ROLE_GIVEN_NAME);
  g_autofree char *surnames = join_columns (collector, ADI_ROLE_SURNAME);
  g_autofree char *both = NULL;

  if (full == NULL || given == NULL || surnames == NULL)
    return NULL;
  both = g_strstrip (g_strjoin (" ", *given != '\0' ? given : full, surnames, NULL));
  if (collector->import->layout.has_mixed_names && adi_names_run_backwards (both, surnames_first))
    surnames_first = !surnames_first;
  /* A row that was typed otherwise than the rest has its whole name in one cell. */
  if (*given == '\0')
    return adi_names_split (both, surnames_first);
  return adi_pupil_name_new (*full != '\0' ? full : both, given, surnames);
}

static gboolean
add_pupil (Collector *collector, GError **error)
{
  g_autoptr (AdiPupilName) pupil = read_pupil (collector);
  AdiCellKind kind = adi_cell_get_kind (pupil != NULL ? pupil->given : "");

  if (pupil == NULL || g_utf8_strlen (pupil->full, -1) > ADI_MAX_PUPIL_NAME_CHARS)
    return skip (collector, ADI_VERDICT_REFUSED, ADI_ERROR_NAME_TOO_LONG, "", error);
  if (kind == ADI_CELL_EMPTY || kind == ADI_CELL_NUMBER)
    return skip (collector, ADI_VERDICT_REFUSED, ADI_ERROR_EMPTY, "", error);
  if (!g_hash_table_add (collector->names, g_utf8_casefold (pupil->full, -1)))
    return skip (collector, ADI_VERDICT_REFUSED, ADI_ERROR_REPEATED_WORD, pupil->full, error);
  if (collector->import->pupils->len == ADI_MAX_ROSTER_PUPILS)
    return adi_import_fail (error, ADI_IMPORT_ERROR_TOO_MANY_PUPILS);
  if (strpbrk (pupil->full, "0123456789@:;|=<>(/") != NULL)
    adi_grid_doubt (collector->grid, ADI_DOUBT_ODD_ROW, get_number (collector), pupil->full);
  collector->n_kept++;
  g_ptr_array_add (collector->import->pupils, g_steal_pointer (&pupil));
  return TRUE;
}

static gboolean
collect_row (Collector *collector, GError **error)
{
  guint8 *verdict = &collector->import->layout.verdicts[collector->index];

  collector->n_kept = 0;
  if (*verdict == ADI_VERDICT_REST_OF_CLUE &&
      (collector->index == 0 || verdict[-1] > ADI_VERDICT_REST_OF_CLUE))
    *verdict = ADI_VERDICT_NOISE;
  if (collector->index == collector->import->layout.title && *verdict != ADI_VERDICT_ENTRY)
    adi_source_suggest_title (&collector->import->source,
                              adi_grid_get_first_text (collector->grid, collector->index));
  if (*verdict != ADI_VERDICT_ENTRY)
    return *verdict < ADI_VERDICT_NOISE || skip (collector, *verdict, 0, "", error);
  if (!(collector->import->is_roster ? add_pupil : add_words) (collector, error))
    return FALSE;
  if (collector->n_kept == 0)
    *verdict = ADI_VERDICT_REFUSED;
  return TRUE;
}

gboolean
adi_import_collect (AdiImport *import, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Collector collector = { import, import->grid, import->layout.roles, .names = names };
  gboolean going = TRUE;

  for (; going && collector.index < adi_grid_get_size (import->grid); collector.index++)
    going = collect_row (&collector, error);
  g_free (collector.last_emoji);
  adi_pupil_names_tell_apart (import->pupils);
  return going;
}
