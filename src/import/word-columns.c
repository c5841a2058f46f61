#include "layout.h"

#include "keywords.h"
#include "letters.h"
#include "word-forms.h"
#include "word-language.h"

#include <string.h>

typedef struct {
  AdiGrid *grid;
  AdiLayout *layout;
  AdiGridShape shape;
  AdiHeading headings[ADI_MAX_COLUMNS];
  gboolean is_exact[ADI_MAX_COLUMNS];
  guint most_text; /* Cells of text in the column that has most. */
} Judge;

static const char *
get_heading (const Judge *judge, guint column)
{
  guint header = judge->layout->header;

  return header != ADI_NO_ROW ? adi_grid_get (judge->grid, header, column) : "";
}

static gboolean
is_free_text (const Judge *judge, guint column)
{
  return judge->layout->roles[column] == ADI_ROLE_IGNORE &&
         adi_column_is_text (&judge->shape.columns[column]);
}

/* The free column under a heading of the kind, the plainest first. */
static guint
find_headed (const Judge *judge, AdiHeading heading)
{
  for (guint i = 0; i < judge->grid->width; i++)
    if (judge->headings[i] == heading && judge->is_exact[i] &&
        judge->layout->roles[i] == ADI_ROLE_IGNORE &&
        (adi_grid_count_filled (judge->grid, judge->layout->header) > 1 || is_free_text (judge, i)))
      return i;
  for (guint i = 0; i < judge->grid->width; i++)
    if (judge->headings[i] == heading && is_free_text (judge, i))
      return i;
  return ADI_NO_COLUMN;
}

static gboolean
assign (Judge *judge, guint column, AdiRole role)
{
  if (column != ADI_NO_COLUMN)
    judge->layout->roles[column] = role;
  return column != ADI_NO_COLUMN;
}

static void
doubt (Judge *judge, AdiDoubtKind kind, guint column)
{
  const AdiGrid *grid = judge->grid;

  for (guint i = judge->layout->header + 1; i < adi_grid_get_size (grid); i++)
    if (*adi_grid_get (grid, i, column) != '\0') {
      adi_grid_doubt (judge->grid, kind, adi_grid_get_row (grid, i)->number,
                      adi_grid_get (grid, i, column));
      return;
    }
}

/* The first free column of text from @first on. Topics and classes, which repeat, come last. With
 * @is_full it must have a fair share of the text, which passes over margins. */
static guint
find_by_shape (const Judge *judge, guint first, gboolean is_full)
{
  guint fallback = ADI_NO_COLUMN;

  for (guint i = first; i < judge->grid->width; i++) {
    const AdiColumnShape *column = &judge->shape.columns[i];
    gboolean is_sparse = 2 * column->kinds[ADI_CELL_TEXT] < judge->most_text;

    if (!is_free_text (judge, i) || (is_full && is_sparse) ||
        (!is_full && judge->headings[i] == ADI_HEADING_OTHER))
      continue;
    if (!adi_column_is_tags (column) && judge->headings[i] != ADI_HEADING_OTHER)
      return i;
    fallback = MIN (fallback, i);
  }
  return fallback;
}

static void
find_levels_and_pictures (Judge *judge)
{
  guint n_text = 0;

  assign (judge, find_headed (judge, ADI_HEADING_LEVEL), ADI_ROLE_LEVEL);
  for (guint i = 0; i < judge->grid->width; i++)
    n_text += adi_column_is_text (&judge->shape.columns[i]);
  for (guint i = 0; i < judge->grid->width; i++) {
    const AdiColumnShape *column = &judge->shape.columns[i];
    AdiRole role = ADI_ROLE_IGNORE;

    /* An emoji that is all there is beside the word is its clue. */
    if (column->filled > 0 && column->kinds[ADI_CELL_PICTURE] == column->filled &&
        (n_text > 1 || judge->headings[i] == ADI_HEADING_PICTURE || i == 0))
      role = ADI_ROLE_PICTURE;
    else if (column->filled > 0 && column->levels == column->filled && i > 0 && n_text > 1 &&
             (n_text > 2 || adi_column_is_tags (column)))
      role = ADI_ROLE_LEVEL;
    if (judge->headings[i] != ADI_HEADING_WORD && judge->headings[i] != ADI_HEADING_CLUE &&
        adi_roles_find (judge->layout->roles, role) == ADI_NO_COLUMN)
      assign (judge, i, role);
  }
}

static double
get_length (const AdiColumnShape *column)
{
  return (double) column->words / MAX (column->kinds[ADI_CELL_TEXT], 1);
}

/* Words are shorter than their clues, whichever come first. */
static void
weigh_swap (Judge *judge, guint word, guint clue)
{
  const AdiColumnShape *words = &judge->shape.columns[word];
  const AdiColumnShape *clues = &judge->shape.columns[clue];

  if (!adi_column_is_text (clues) || adi_column_is_tags (clues) ||
      2 * clues->filled <= words->filled || get_length (words) < 1.8 * get_length (clues) ||
      get_length (words) < 2)
    return;
  if (get_length (words) < 2.5 || judge->headings[word] == ADI_HEADING_WORD) {
    doubt (judge, ADI_DOUBT_MAYBE_SWAPPED, word);
    return;
  }
  assign (judge, word, ADI_ROLE_CLUE);
  assign (judge, clue, ADI_ROLE_WORD);
  doubt (judge, ADI_DOUBT_SWAPPED, clue);
}

/* Whether two headings are the same but for a number, as `Palabra 1` and `Palabra 2` are. */
static gboolean
has_same_heading (const Judge *judge, guint a, guint b)
{
  g_autofree char *first = adi_letters_fold (get_heading (judge, a));
  g_autofree char *second = adi_letters_fold (get_heading (judge, b));

  g_strchomp (g_strdelimit (first, "0123456789", ' '));
  g_strchomp (g_strdelimit (second, "0123456789", ' '));
  /* A spreadsheet makes up `Columna 1` and `Columna 2`, whatever they hold. */
  return *first != '\0' && g_str_equal (first, second) &&
         !adi_keywords_has ("COLUMNA COLUMN COL CAMPO FIELD", first);
}

/* A table that was folded to fit a page has its headings, or its numbers, again to the right. */
static void
find_repeated_columns (Judge *judge, guint word)
{
  gboolean has_more = FALSE;

  for (guint i = word + 1; i < judge->grid->width; i++) {
    const AdiColumnShape *column = &judge->shape.columns[i];

    if (is_free_text (judge, i) &&
        (has_same_heading (judge, word, i) ||
         (judge->headings[i] == ADI_HEADING_UNKNOWN && column->phrases == 0 &&
          adi_column_is_mostly (column, column->bullets)))) {
      has_more = assign (judge, i, ADI_ROLE_MORE_WORDS);
      doubt (judge, ADI_DOUBT_MORE_WORDS, i);
    } else if (has_more && judge->headings[i] == ADI_HEADING_CLUE) {
      assign (judge, i, ADI_ROLE_CLUE);
    }
  }
}

/* A bank of words, or a column for each topic: all short, and none named as a clue. Three columns
 * with nothing above them are as often a verb's forms. */
static gboolean
try_bank_of_words (Judge *judge, guint word)
{
  const AdiColumnShape *first = &judge->shape.columns[word];
  guint count = 0;
  guint plurals = 0;

  for (guint i = word; i < judge->grid->width; i++) {
    const AdiColumnShape *column = &judge->shape.columns[i];

    if (column->filled == 0)
      continue;
    if (!is_free_text (judge, i) || adi_column_is_tags (column) || get_length (column) > 1.6 ||
        ABS (get_length (column) - get_length (first)) > 0.6 ||
        (judge->headings[i] != ADI_HEADING_UNKNOWN && !has_same_heading (judge, word, i)))
      return FALSE;
    count++;
    plurals += g_str_has_suffix (get_heading (judge, i), "s") ||
               g_str_has_suffix (get_heading (judge, i), "S") ||
               has_same_heading (judge, word, i == word ? i + 1 : i) ||
               adi_cell_count_words (get_heading (judge, i)) > 1;
  }
  if (judge->layout->header != ADI_NO_ROW ? count < 2 || 3 * plurals < 2 * count
                                          : count < (judge->shape.n_tables > 0 ? 3 : 4))
    return FALSE;
  for (guint i = word; i < judge->grid->width; i++)
    if (judge->shape.columns[i].filled > 0)
      assign (judge, i, i == word ? ADI_ROLE_WORD : ADI_ROLE_MORE_WORDS);
  doubt (judge, ADI_DOUBT_MORE_WORDS, adi_roles_find (judge->layout->roles, ADI_ROLE_MORE_WORDS));
  return TRUE;
}

/* `Lunes: casa` may give each day its word, or the days may be what is learnt. */
static gboolean
names_days (const Judge *judge, guint column)
{
  guint days = 0;

  for (guint i = 0; i < MIN (adi_grid_get_size (judge->grid), ADI_HEADER_SEARCH_ROWS); i++) {
    g_autofree char *text = adi_letters_fold (adi_grid_get (judge->grid, i, column));

    days += adi_keywords_has ("LUNES MARTES MIERCOLES JUEVES VIERNES", text);
  }
  return adi_column_is_mostly (&judge->shape.columns[column], days);
}

/* `tubo / tuvo` is two words to learn, and neither is the other's clue. */
static gboolean
holds_homophones (const Judge *judge, guint word, guint clue)
{
  guint first = judge->layout->header + 1, pairs = 0, alike = 0;

  if (judge->headings[clue] != ADI_HEADING_UNKNOWN)
    return FALSE;
  for (guint i = first; i < MIN (adi_grid_get_size (judge->grid), first + ADI_HEADER_SEARCH_ROWS);
       i++) {
    g_autofree char *one = adi_letters_parse_word (adi_grid_get (judge->grid, i, word), NULL);
    g_autofree char *other = adi_letters_parse_word (adi_grid_get (judge->grid, i, clue), NULL);

    pairs += *adi_grid_get (judge->grid, i, clue) != '\0';
    alike += one != NULL && other != NULL &&
             adi_words_sound_alike (one, other, adi_word_language_get (NULL)->id);
  }
  return 3 * alike > 2 * pairs;
}

static gboolean
try_side_by_side (Judge *judge)
{
  AdiRole role = ADI_ROLE_WORD;

  if (!adi_grid_shape_is_side_by_side (&judge->shape, judge->grid, judge->layout->header))
    return FALSE;
  for (guint i = 0; i < judge->grid->width; i++) {
    if (judge->shape.columns[i].filled == 0 || judge->layout->roles[i] != ADI_ROLE_IGNORE)
      continue;
    assign (judge, i, role);
    assign (judge, i + 1, holds_homophones (judge, i, i + 1) ? ADI_ROLE_MORE_WORDS : ADI_ROLE_CLUE);
    if (judge->layout->roles[i + 1] == ADI_ROLE_CLUE && judge->shape.columns[i + 1].phrases == 0)
      doubt (judge, ADI_DOUBT_CLUES_MAY_BE_WORDS, i + 1);
    role = ADI_ROLE_MORE_WORDS;
  }
  doubt (judge, ADI_DOUBT_MORE_WORDS, adi_roles_find (judge->layout->roles, ADI_ROLE_MORE_WORDS));
  return TRUE;
}

/* `Frutas: pera, uva, mango` has a topic first, and `grande: enorme, gigante, inmenso` a word. */
static void
weigh_topics (Judge *judge, guint word, guint clue)
{
  const AdiColumnShape *words = &judge->shape.columns[word];
  const AdiColumnShape *clues = &judge->shape.columns[clue];

  if (clues->phrases == 0 && words->cases[ADI_CASE_LOWER] == 0 &&
      judge->headings[word] == ADI_HEADING_UNKNOWN && names_days (judge, word))
    doubt (judge, ADI_DOUBT_CLUES_MAY_BE_WORDS, clue);
  if (2 * clues->runs <= clues->filled || judge->headings[clue] == ADI_HEADING_CLUE)
    return;
  if (2 * words->plurals <= words->filled && words->words < 2 * words->filled) {
    doubt (judge, ADI_DOUBT_CLUES_MAY_BE_WORDS, clue);
    return;
  }
  assign (judge, word, ADI_ROLE_IGNORE);
  assign (judge, clue, ADI_ROLE_MORE_WORDS);
  doubt (judge, ADI_DOUBT_TOPICS, word);
}

/* A number or a picture is a clue only where it is all there is, and differs from row to row. */
static guint
find_other_clue (Judge *judge, guint word)
{
  guint found = ADI_NO_COLUMN;

  for (guint i = word + 1; i < judge->grid->width; i++)
    if (judge->shape.columns[i].filled > 0 && judge->layout->roles[i] == ADI_ROLE_IGNORE) {
      const AdiColumnShape *column = &judge->shape.columns[i];

      if (found != ADI_NO_COLUMN || judge->headings[i] == ADI_HEADING_OTHER ||
          adi_column_is_mostly (column, column->kinds[ADI_CELL_CODE] + column->bullets))
        return ADI_NO_COLUMN;
      found = i;
    }
  if (found == ADI_NO_COLUMN || judge->shape.columns[found].kinds[ADI_CELL_NUMBER] == 0)
    return found;
  if (adi_column_is_tags (&judge->shape.columns[found])) {
    doubt (judge, ADI_DOUBT_UNREAD_COLUMN, found);
    return ADI_NO_COLUMN;
  }
  doubt (judge, ADI_DOUBT_NUMBER_CLUES, found);
  return found;
}

/* Where two columns of phrases lead to one of single words, those are the answers. */
static guint
pass_over_phrases (Judge *judge, guint first)
{
  guint second = first != ADI_NO_COLUMN ? find_by_shape (judge, first + 1, TRUE) : ADI_NO_COLUMN;
  guint third = second != ADI_NO_COLUMN ? find_by_shape (judge, second + 1, TRUE) : ADI_NO_COLUMN;
  const AdiColumnShape *columns = judge->shape.columns;

  if (third == ADI_NO_COLUMN || get_length (&columns[first]) < 2.5 ||
      get_length (&columns[second]) < 2.5 || get_length (&columns[third]) > 1.3 ||
      adi_column_is_tags (&columns[third]))
    return first;
  assign (judge, second, ADI_ROLE_CLUE);
  doubt (judge, ADI_DOUBT_SWAPPED, third);
  return third;
}

static guint
find_word (Judge *judge)
{
  guint word = find_headed (judge, ADI_HEADING_WORD);

  if (word == ADI_NO_COLUMN)
    word =
        MIN (find_headed (judge, ADI_HEADING_LIKE_WORD), find_headed (judge, ADI_HEADING_LANGUAGE));
  if (word == ADI_NO_COLUMN)
    word = pass_over_phrases (judge, find_by_shape (judge, 0, TRUE));
  for (guint i = 0; word == ADI_NO_COLUMN && i < judge->grid->width; i++)
    if (judge->shape.columns[i].kinds[ADI_CELL_TEXT] == judge->most_text &&
        judge->shape.columns[i].filled > 0 && judge->layout->roles[i] == ADI_ROLE_IGNORE)
      word = i;
  return word != ADI_NO_COLUMN ? word : 0;
}

static guint
find_clue (Judge *judge, guint word)
{
  guint clue = find_headed (judge, ADI_HEADING_LANGUAGE);

  if (clue == ADI_NO_COLUMN)
    clue = find_headed (judge, ADI_HEADING_WORD);
  if (clue == ADI_NO_COLUMN)
    clue = find_headed (judge, ADI_HEADING_LIKE_CLUE);
  if (clue == ADI_NO_COLUMN)
    clue = find_by_shape (judge, word + 1, FALSE);
  if (clue == ADI_NO_COLUMN && judge->headings[word] != ADI_HEADING_UNKNOWN) {
    clue = find_by_shape (judge, 0, FALSE);
    if (clue != ADI_NO_COLUMN && adi_column_is_tags (&judge->shape.columns[clue]))
      clue = ADI_NO_COLUMN;
  }
  /* Under `Animal` and `Sonido`, the second is no column of audio files. */
  if (clue == ADI_NO_COLUMN && judge->headings[word] == ADI_HEADING_UNKNOWN)
    clue = find_by_shape (judge, word + 1, TRUE);
  return clue != ADI_NO_COLUMN ? clue : find_other_clue (judge, word);
}

static void
judge_by_shape (Judge *judge)
{
  guint word;
  guint clue;

  if (try_side_by_side (judge))
    return;
  assign (judge, find_headed (judge, ADI_HEADING_CLUE), ADI_ROLE_CLUE);
  find_levels_and_pictures (judge);
  word = find_word (judge);
  clue = adi_roles_find (judge->layout->roles, ADI_ROLE_CLUE);
  if (clue == ADI_NO_COLUMN && try_bank_of_words (judge, word))
    return;
  assign (judge, word, ADI_ROLE_WORD);
  find_repeated_columns (judge, word);
  if (clue != ADI_NO_COLUMN && judge->headings[word] == ADI_HEADING_WORD) {
    weigh_swap (judge, word, clue);
    return;
  }
  if (clue == ADI_NO_COLUMN)
    clue = find_clue (judge, word);
  if (clue != ADI_NO_COLUMN && holds_homophones (judge, word, clue)) {
    assign (judge, clue, ADI_ROLE_MORE_WORDS);
    doubt (judge, ADI_DOUBT_MORE_WORDS, clue);
    return;
  }
  if (assign (judge, clue, ADI_ROLE_CLUE)) {
    weigh_topics (judge, word, clue);
    if (judge->layout->roles[clue] == ADI_ROLE_CLUE)
      weigh_swap (judge, word, clue);
    return;
  }
  if (adi_column_is_mostly (&judge->shape.columns[word], judge->shape.columns[word].runs) &&
      judge->grid->width > 1) {
    assign (judge, word, ADI_ROLE_MORE_WORDS);
    doubt (judge, ADI_DOUBT_MORE_WORDS, word);
  } else if (word + 1 < ADI_MAX_COLUMNS && judge->shape.columns[word + 1].filled == 0) {
    /* A clue that is typed into the preview needs a column. */
    assign (judge, word + 1, ADI_ROLE_CLUE);
  }
}

/* A note of Anki's may have its id first, and its question before its answer. */
static void
judge_by_place (Judge *judge)
{
  const AdiColumnShape *columns = judge->shape.columns;
  guint word = judge->grid->width > 2 && columns[0].kinds[ADI_CELL_TEXT] == 0 ? 1 : 0;
  gboolean has_levels = adi_column_is_mostly (&columns[word + 2], columns[word + 2].levels);
  /* A field that held only a sound is empty now. */
  guint clue =
      columns[word + 1].filled == 0 && !has_levels && adi_column_is_text (&columns[word + 2])
          ? word + 2
          : word + 1;

  assign (judge, word, ADI_ROLE_WORD);
  assign (judge, clue, ADI_ROLE_CLUE);
  if (has_levels) {
    assign (judge, word + 2, ADI_ROLE_LEVEL);
    assign (judge, word + 3, ADI_ROLE_PICTURE);
  } else {
    weigh_swap (judge, word, clue);
    if (adi_column_is_text (&columns[clue]) && adi_column_is_tags (&columns[clue]))
      doubt (judge, ADI_DOUBT_REPEATED_CLUES, clue);
  }
}

void
adi_columns_judge_words (AdiGrid *grid, AdiLayout *layout)
{
  Judge judge = { .grid = grid, .layout = layout };

  adi_grid_shape_measure (&judge.shape, grid, layout->header + 1);
  for (guint i = 0; i < grid->width; i++) {
    judge.headings[i] = adi_headings_classify (get_heading (&judge, i), &judge.is_exact[i]);
    judge.most_text = MAX (judge.most_text, judge.shape.columns[i].kinds[ADI_CELL_TEXT]);
  }
  if (grid->is_exact)
    judge_by_place (&judge);
  else
    judge_by_shape (&judge);
  for (guint i = 0; i < grid->width; i++)
    if (judge.headings[i] == ADI_HEADING_CLUE && is_free_text (&judge, i))
      doubt (&judge, ADI_DOUBT_UNREAD_COLUMN, i);
}
