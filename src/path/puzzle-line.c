#include "puzzle-line.h"

#include "bulls.h"
#include "letters.h"
#include "number.h"

#include <string.h>

static const char *const question_ids[ADI_N_ASKS] = {
  [ADI_ASK_BULLS] = "bulls",   [ADI_ASK_COWS] = "cows",         [ADI_ASK_REPLY] = "reply",
  [ADI_ASK_MARKED] = "marked", [ADI_ASK_CODE] = "code",         [ADI_ASK_OUT] = "out",
  [ADI_ASK_IN] = "in",         [ADI_ASK_COULD_BE] = "could-be", [ADI_ASK_DOOR] = "door",
  [ADI_ASK_CLOSED] = "closed", [ADI_ASK_RANGE] = "range",       [ADI_ASK_WASTED] = "wasted",
  [ADI_ASK_MIDDLE] = "middle", [ADI_ASK_FIND] = "find",         [ADI_ASK_ENOUGH] = "enough",
  [ADI_ASK_RACE] = "race",     [ADI_ASK_GAPS] = "gaps",         [ADI_ASK_TILES] = "tiles",
  [ADI_ASK_FITS] = "fits",     [ADI_ASK_LETTER] = "letter",     [ADI_ASK_ACCENT] = "accent",
};

static void
append_word (GString *line, const char *word)
{
  if (line->len > 0 && line->str[line->len - 1] != '\t')
    g_string_append_c (line, ' ');
  g_string_append (line, word);
}

static void
append_row (GString *line, const AdiPuzzleRow *row)
{
  if (row->kind == ADI_ROW_DOORS)
    return;
  append_word (line, row->kind == ADI_ROW_SECRET   ? "secret:"
                     : row->kind == ADI_ROW_MISSES ? "not:"
                                                   : "");
  g_string_append (line, row->text);
  if (row->kind == ADI_ROW_CODE) {
    g_string_append_printf (line, ":%u,%u", adi_reply_get_bulls (row->reply),
                            adi_reply_get_cows (row->reply));
  } else if (row->kind == ADI_ROW_NUMBER) {
    g_string_append (line, row->reply == ADI_VERDICT_TOO_LOW ? ":low" : ":high");
  } else if (row->kind == ADI_ROW_MARKED) {
    g_string_append_c (line, ':');
    for (guint place = 0; row->text[place] != '\0'; place++)
      g_string_append_c (line, "-cb"[adi_row_get_mark (row, place)]);
  } else if (row->picture != NULL) {
    g_string_append_printf (line, ":%s", row->picture);
  }
}

char *
adi_puzzle_format (const AdiPuzzle *puzzle)
{
  GString *line = g_string_new (question_ids[puzzle->ask]);
  g_autofree char *answer = adi_puzzle_format_answer (puzzle);
  /* The choices are fewer than the symbols allow, and so have to be listed. */
  gboolean short_list =
      puzzle->form == ADI_FORM_ONE && (int) puzzle->n_choices != puzzle->max - puzzle->min + 1;

  g_string_append_printf (line, "\t%s", puzzle->symbols);
  if (puzzle->max > 0)
    g_string_append_printf (line, "%d-%d", puzzle->min, puzzle->max);
  for (guint i = 0; puzzle->max == 0 && *puzzle->symbols == '\0' && i < puzzle->n_choices; i++)
    append_word (line, puzzle->choices[i]);

  g_string_append_c (line, '\t');
  for (guint i = 0; i < puzzle->n_rows; i++)
    append_row (line, &puzzle->rows[i]);
  if (puzzle->guesses > 0) {
    g_string_append_printf (line, "guesses:%u", puzzle->guesses);
  } else if (short_list && (puzzle->max > 0 || *puzzle->symbols != '\0')) {
    append_word (line, "choices:");
    for (guint i = 0; i < puzzle->n_choices; i++)
      g_string_append_printf (line, "%s%s", i > 0 ? "|" : "", puzzle->choices[i]);
  }
  g_string_append_printf (line, "\t%s", answer);
  return g_string_free (line, FALSE);
}

static char *
format_search (const AdiPuzzle *puzzle)
{
  g_autoptr (AdiPuzzle) played = g_memdup2 (puzzle, sizeof *puzzle);
  GString *line = g_string_new (NULL);
  AdiAnswerVerdict outcome;
  AdiProof proof;

  do {
    AdiAnswer best = played->right;
    g_autofree char *guess = adi_puzzle_join (played, &best);

    append_word (line, guess);
    outcome = adi_puzzle_answer (played, &best, &proof);
  } while (outcome == ADI_ANSWER_GOES_ON);
  return g_string_free (line, FALSE);
}

char *
adi_puzzle_format_answer (const AdiPuzzle *puzzle)
{
  const AdiAnswer *right = &puzzle->right;

  if (puzzle->advance != NULL)
    return format_search (puzzle);
  if (puzzle->form == ADI_FORM_RANGE)
    return g_strconcat (puzzle->choices[right->picks[0]], "-",
                        puzzle->choices[right->picks[right->count - 1]], NULL);
  /* Without the comma, "rrr" could be R and RR in either order. */
  if (puzzle->ask == ADI_ASK_GAPS && puzzle->n_rows == 2)
    return g_strconcat (puzzle->choices[right->picks[0]], ",", puzzle->choices[right->picks[1]],
                        NULL);
  return adi_puzzle_join (puzzle, right);
}

/* In lower case, without the spaces and commas that may stand between the parts of an answer. */
static char *
squeeze (const char *text)
{
  g_autofree char *lower = g_utf8_strdown (text, -1);
  g_auto (GStrv) parts = g_strsplit_set (lower, " ,", -1);

  return g_strjoinv ("", parts);
}

/* Whether @text is @pattern with a choice in each gap. */
static gboolean
match (const AdiPuzzle *puzzle, const char *pattern, const char *text, AdiAnswer *answer)
{
  while (*pattern != '\0' && *pattern != ADI_GAP)
    if (*pattern++ != *text++)
      return FALSE;
  if (*pattern == '\0')
    return *text == '\0';

  for (guint i = 0; i < puzzle->n_choices; i++) {
    g_autofree char *choice = squeeze (puzzle->choices[i]);

    if (!puzzle->reuse && adi_answer_has (answer, i))
      continue;
    answer->picks[answer->count++] = i;
    if (g_str_has_prefix (text, choice) &&
        match (puzzle, pattern + 1, text + strlen (choice), answer))
      return TRUE;
    if (g_str_equal (choice, ADI_NO_LETTER) && match (puzzle, pattern + 1, text, answer))
      return TRUE;
    answer->count--;
  }
  return FALSE;
}

static gboolean
parse_ranges (const AdiPuzzle *puzzle, const char *text, AdiAnswer *answer)
{
  g_auto (GStrv) runs = g_strsplit_set (text, " ,", -1);

  for (guint i = 0; runs[i] != NULL; i++) {
    g_auto (GStrv) ends = g_strsplit (runs[i], "-", 2);
    int first, last;

    if (ends[0] == NULL)
      continue;
    first = adi_puzzle_find_choice (puzzle, ends[0]);
    last = ends[1] != NULL ? adi_puzzle_find_choice (puzzle, ends[1]) : first;
    if (first < 0 || last < first)
      return FALSE;
    for (int choice = first; choice <= last; choice++)
      if (!adi_answer_has (answer, choice))
        answer->picks[answer->count++] = choice;
  }
  return answer->count > 0;
}

/* Whether @text has a choice for each slot, between spaces or commas. */
static gboolean
parse_list (const AdiPuzzle *puzzle, const char *text, AdiAnswer *answer)
{
  g_autofree char *lower = g_utf8_strdown (text, -1);
  g_auto (GStrv) parts = g_strsplit_set (lower, " ,", -1);
  AdiAnswer listed = { 0 };

  for (guint i = 0; parts[i] != NULL; i++) {
    int choice = adi_puzzle_find_choice (puzzle, parts[i]);

    if (*parts[i] == '\0')
      continue;
    if (choice < 0 || listed.count == puzzle->n_slots)
      return FALSE;
    listed.picks[listed.count++] = choice;
  }
  if (listed.count == puzzle->n_slots)
    *answer = listed;
  return answer->count > 0;
}

gboolean
adi_puzzle_parse_answer (const AdiPuzzle *puzzle, const char *text, AdiAnswer *answer)
{
  g_autofree char *clean = adi_letters_clean (text, NULL);
  g_autofree char *typed = clean != NULL ? squeeze (clean) : NULL;
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *gaps = NULL;
  gsize count = MAX (puzzle->n_slots, 1);

  *answer = (AdiAnswer){ 0 };
  if (typed == NULL || *typed == '\0')
    return FALSE;
  if (puzzle->form == ADI_FORM_RANGE)
    return parse_ranges (puzzle, clean, answer);
  if (puzzle->ask == ADI_ASK_GAPS && parse_list (puzzle, clean, answer))
    return TRUE;
  if (puzzle->form == ADI_FORM_SOME)
    count = MIN (strlen (typed), puzzle->n_choices);
  else if (puzzle->form == ADI_FORM_NUMBER)
    count = MIN (strlen (clean), puzzle->n_slots);
  gaps = g_strnfill (count, ADI_GAP);

  for (guint i = 0; i < puzzle->n_rows; i++)
    if (puzzle->rows[i].kind == ADI_ROW_GAPS)
      g_string_append (words, puzzle->rows[i].text);
  return match (puzzle, gaps, typed, answer) ||
         (words->len > 0 && match (puzzle, words->str, typed, answer));
}
