#include "bulls-padlock.h"
#include "bulls-proofs.h"
#include "bulls-rows.h"
#include "bulls-solver.h"
#include "puzzle-parts.h"

#include <string.h>

#define N_PICTURES 6

/* Shows a secret of pictures and a guess at it, and returns the reply that the guess would get. */
static AdiReply
show_secret (AdiPuzzle *puzzle, guint length, guint fewest_hits, GRand *rand)
{
  puzzle->pictures = TRUE;
  puzzle->key_rows = 3;
  adi_code_start (puzzle, N_PICTURES, length, rand);
  adi_puzzle_add_row (puzzle, ADI_ROW_SECRET, puzzle->secret, 0);
  return adi_code_add_row (puzzle, ADI_ROW_TRY,
                           adi_code_draw (puzzle, adi_draw (rand, fewest_hits, length), rand));
}

/* The other animal appears only at the last difficulty, to be told apart. */
static gboolean
propose_animals (AdiPuzzle *puzzle, AdiAsk ask, GRand *rand)
{
  AdiReply reply = show_secret (puzzle, puzzle->difficulty == 0 ? 2 : 3, 1, rand);
  const char *guess = puzzle->rows[1].text;
  guint wanted = ask == ADI_ASK_BULLS ? adi_reply_get_bulls (reply) : adi_reply_get_cows (reply);

  if (wanted == 0 || (adi_code_count_hits (reply) > wanted) != (puzzle->difficulty == 2) ||
      g_str_equal (guess, puzzle->secret))
    return FALSE;
  puzzle->ask = ask;
  puzzle->form = ADI_FORM_SOME;
  puzzle->refute = adi_refute_animals;
  puzzle->choices_in_row = TRUE;
  for (guint place = 0; guess[place] != '\0'; place++) {
    puzzle->places[place] = place;
    adi_puzzle_add_choice (puzzle, "%c", guess[place]);
    if (strchr (puzzle->secret, guess[place]) != NULL &&
        (guess[place] == puzzle->secret[place]) == (ask == ADI_ASK_BULLS))
      adi_puzzle_add_right (puzzle, "%c", guess[place]);
  }
  return TRUE;
}

static gboolean
propose_bulls (AdiPuzzle *puzzle, GRand *rand)
{
  return propose_animals (puzzle, ADI_ASK_BULLS, rand);
}

static gboolean
propose_cows (AdiPuzzle *puzzle, GRand *rand)
{
  return propose_animals (puzzle, ADI_ASK_COWS, rand);
}

static gboolean
propose_reply (AdiPuzzle *puzzle, GRand *rand)
{
  guint length = 2 + puzzle->difficulty;
  AdiReply reply = show_secret (puzzle, length, length == 4 ? 2 : 0, rand);
  guint bulls = adi_reply_get_bulls (reply), cows = adi_reply_get_cows (reply);

  if (bulls == length || (puzzle->difficulty == 2 && (bulls == 0 || cows == 0)))
    return FALSE;
  adi_puzzle_add_choice (puzzle, "%u,%u", bulls, cows);
  while (puzzle->n_choices < (puzzle->difficulty == 0 ? 3 : 4)) {
    guint other_bulls = adi_draw (rand, 0, (int) length - 1);
    g_autofree char *other =
        g_strdup_printf ("%u,%d", other_bulls,
                         other_bulls + 1 == length ? 0 : adi_draw (rand, 0, length - other_bulls));

    if (!adi_puzzle_has_choice (puzzle, other))
      adi_puzzle_add_choice (puzzle, "%s", other);
  }
  adi_puzzle_shuffle_choices (puzzle, rand);
  adi_puzzle_add_right (puzzle, "%u,%u", bulls, cows);
  puzzle->ask = ADI_ASK_REPLY;
  puzzle->refute = adi_refute_reply;
  puzzle->one_proof = TRUE;
  return TRUE;
}

static gboolean
propose_marked (AdiPuzzle *puzzle, GRand *rand)
{
  static const guint n_symbols[] = { 4, 5, N_PICTURES };
  guint length = puzzle->difficulty == 0 ? 2 : 3;
  g_autoptr (GArray) without_marks = NULL;
  AdiPuzzle unmarked;

  adi_code_start (puzzle, n_symbols[puzzle->difficulty], length, rand);
  while (puzzle->n_rows < (puzzle->difficulty == 2 ? 3 : 2))
    adi_code_add_row (puzzle, ADI_ROW_MARKED, adi_code_draw (puzzle, adi_draw (rand, 1, 2), rand));
  unmarked = *puzzle;
  for (guint i = 0; i < puzzle->n_rows; i++) {
    unmarked.rows[i].kind = ADI_ROW_CODE;
    unmarked.rows[i].reply = adi_bulls.score (puzzle->secret, puzzle->rows[i].text);
  }
  without_marks = adi_code_list_fitting (&unmarked, adi_puzzle_get_all_rows (puzzle));
  if (without_marks->len == 1 || !adi_code_is_tight (puzzle))
    return FALSE;
  /* Every picture of the secret shows in some row, since what is left over comes later. */
  for (const char *p = puzzle->secret; *p != '\0'; p++) {
    gboolean shows = FALSE;

    for (guint i = 0; i < puzzle->n_rows; i++)
      shows |= strchr (puzzle->rows[i].text, *p) != NULL;
    if (!shows)
      return FALSE;
  }
  adi_code_ask_secret (puzzle);
  puzzle->ask = ADI_ASK_MARKED;
  puzzle->refute = adi_refute_marked;
  puzzle->pictures = TRUE;
  return TRUE;
}

/* Asks for the digits that are surely in, or surely out. The puzzle is kept if @rules find them all
 * and the @earlier ones do not. */
static gboolean
ask_digits (AdiPuzzle *puzzle, AdiAsk ask, guint32 earlier, guint32 rules)
{
  guint32 rows = adi_puzzle_get_all_rows (puzzle);
  g_autoptr (GArray) codes = adi_code_list_fitting (puzzle, rows);
  AdiSolution now = adi_code_solve (puzzle, rows, rules);
  AdiSolution before = adi_code_solve (puzzle, rows, earlier);
  guint sure = ADI_ALL_DIGITS;

  for (guint i = 0; i < codes->len; i++) {
    guint digits = adi_code_get_digits (adi_codes_get (codes, i));

    sure &= ask == ADI_ASK_IN ? digits : ~digits;
  }
  if (codes->len == 1 || sure != (ask == ADI_ASK_IN ? now.known.in : now.known.out) ||
      sure == (ask == ADI_ASK_IN ? before.known.in : before.known.out))
    return FALSE;
  puzzle->ask = ask;
  puzzle->form = ADI_FORM_SOME;
  puzzle->refute = adi_refute_digits;
  for (guint digit = 0; digit < ADI_N_DIGITS; digit++) {
    adi_puzzle_add_choice (puzzle, "%u", digit);
    if (sure >> digit & 1) {
      adi_puzzle_add_right (puzzle, "%u", digit);
      puzzle->key_rows |= now.rows[digit];
    }
  }
  return TRUE;
}

/* Adds a row for each count of hits in @hits, and shuffles them. */
static void
add_rows (AdiPuzzle *puzzle, const char *hits, GRand *rand)
{
  for (const char *p = hits; *p != '\0'; p++)
    adi_code_add_row (puzzle, ADI_ROW_CODE, adi_code_draw (puzzle, *p - '0', rand));
  adi_shuffle (rand, puzzle->rows, puzzle->n_rows, sizeof (AdiPuzzleRow));
}

static gboolean
propose_none_in (AdiPuzzle *puzzle, GRand *rand)
{
  static const char *const hits[] = { "0", "01", "001" };

  adi_code_start (puzzle, ADI_N_DIGITS, 3, rand);
  add_rows (puzzle, hits[puzzle->difficulty], rand);
  return ask_digits (puzzle, ADI_ASK_OUT, 0, ADI_RULES_NONE_IN) &&
         (puzzle->difficulty < 2 || puzzle->right.count > 3);
}

static gboolean
propose_all_in (AdiPuzzle *puzzle, GRand *rand)
{
  static const char *const hits[] = { "3", "32", "432" };

  adi_code_start (puzzle, ADI_N_DIGITS, puzzle->difficulty == 2 ? 4 : 3, rand);
  add_rows (puzzle, hits[puzzle->difficulty], rand);
  return ask_digits (puzzle, ADI_ASK_IN, ADI_RULES_NONE_IN, ADI_RULES_ALL_IN);
}

static gboolean
propose_no_bulls (AdiPuzzle *puzzle, GRand *rand)
{
  static const char *const hits[] = { "2", "33", "32" };

  adi_code_start (puzzle, ADI_N_DIGITS, puzzle->difficulty == 0 ? 2 : 3, rand);
  if (puzzle->difficulty == 2 && g_rand_boolean (rand)) {
    adi_code_start (puzzle, ADI_N_DIGITS, 4, rand);
    add_rows (puzzle, "444", rand);
  } else {
    add_rows (puzzle, hits[puzzle->difficulty], rand);
  }
  for (guint i = 0; i < puzzle->n_rows; i++)
    if (adi_reply_get_bulls (puzzle->rows[i].reply) > 0)
      return FALSE;
  puzzle->key_rows = adi_puzzle_get_all_rows (puzzle);
  adi_code_ask_secret (puzzle);
  return adi_code_solve (puzzle, puzzle->key_rows, ADI_RULES_PLACES).solved &&
         adi_code_is_tight (puzzle);
}

static gboolean
propose_one_change (AdiPuzzle *puzzle, GRand *rand)
{
  guint length = puzzle->difficulty == 2 ? 4 : 3;
  AdiCode changed;
  guint hits;

  adi_code_start (puzzle, ADI_N_DIGITS, length, rand);
  add_rows (puzzle, puzzle->difficulty == 0 || g_rand_boolean (rand) ? "1" : "2", rand);
  changed = adi_code_change (puzzle, puzzle->rows[0].text, rand);
  if (puzzle->difficulty == 2)
    adi_shuffle (rand, changed.text, length, 1);
  hits = adi_code_count_hits (adi_code_add_row (puzzle, ADI_ROW_CODE, changed));
  return hits > 0 && hits < length &&
         ask_digits (puzzle,
                     puzzle->difficulty == 0 || g_rand_boolean (rand) ? ADI_ASK_IN : ADI_ASK_OUT,
                     ADI_RULES_PLACES, ADI_RULES_ONE_CHANGE);
}

/* Each wrong code fails one row alone, and each row fails a code, so all have to be checked. */
static gboolean
propose_could_be (AdiPuzzle *puzzle, GRand *rand)
{
  guint32 all;

  adi_code_start (puzzle, ADI_N_DIGITS, 3, rand);
  while (puzzle->n_rows <= puzzle->difficulty)
    add_rows (puzzle, g_rand_boolean (rand) ? "1" : "2", rand);
  all = puzzle->key_rows = adi_puzzle_get_all_rows (puzzle);
  adi_puzzle_add_choice (puzzle, "%s", puzzle->secret);
  for (guint i = 0; puzzle->n_choices < (puzzle->difficulty == 0 ? 3 : 4); i++) {
    const AdiPuzzleRow *row = &puzzle->rows[i % puzzle->n_rows];
    g_autoptr (GArray) codes = adi_code_list_fitting (puzzle, all & ~(1U << i % puzzle->n_rows));
    const char *code = adi_codes_get (codes, adi_draw (rand, 0, (int) codes->len - 1));

    if (adi_bulls.score (code, row->text) == row->reply || g_str_equal (code, row->text) ||
        adi_puzzle_has_choice (puzzle, code))
      return FALSE;
    adi_puzzle_add_choice (puzzle, "%s", code);
  }
  adi_puzzle_shuffle_choices (puzzle, rand);
  adi_puzzle_add_right (puzzle, "%s", puzzle->secret);
  puzzle->ask = ADI_ASK_COULD_BE;
  puzzle->refute = adi_refute_code;
  return TRUE;
}

/* First what a row leaves once some digits are crossed out; then the digits that two rows leave. */
static gboolean
propose_leftovers (AdiPuzzle *puzzle, GRand *rand)
{
  static const char *const hits[] = { "02", "12", "11" };
  gboolean apart;

  adi_code_start (puzzle, ADI_N_DIGITS, puzzle->difficulty == 2 ? 4 : 3, rand);
  add_rows (puzzle,
            puzzle->difficulty == 0 && g_rand_boolean (rand) ? "01" : hits[puzzle->difficulty],
            rand);
  apart = strpbrk (puzzle->rows[0].text, puzzle->rows[1].text) == NULL;
  return apart == (puzzle->difficulty > 0) &&
         ask_digits (puzzle, puzzle->difficulty == 1 ? ADI_ASK_OUT : ADI_ASK_IN,
                     ADI_RULES_ONE_CHANGE, ADI_RULES_ALL);
}

static gboolean
propose_padlock_3 (AdiPuzzle *puzzle, GRand *rand)
{
  return adi_padlock_propose (puzzle, 3, rand);
}

static gboolean
propose_padlock_4 (AdiPuzzle *puzzle, GRand *rand)
{
  return adi_padlock_propose (puzzle, 4, rand);
}

static const AdiStop stops[] = {
  { "bulls", &adi_bulls, .propose = propose_bulls },
  { "cows", &adi_bulls, .propose = propose_cows },
  { "reply", &adi_bulls, .propose = propose_reply, .example = 1 },
  { "marked", &adi_bulls, .propose = propose_marked, .example = 9 },
  { "none-in", &adi_bulls, .propose = propose_none_in },
  { "all-in", &adi_bulls, .propose = propose_all_in },
  { "no-bulls", &adi_bulls, .propose = propose_no_bulls },
  { "one-change", &adi_bulls, .propose = propose_one_change },
  { "could-be", &adi_bulls, .propose = propose_could_be },
  { "leftovers", &adi_bulls, .propose = propose_leftovers },
  { "padlock-3", &adi_bulls, .propose = propose_padlock_3, .lengthy = TRUE, .daily = TRUE },
  { "padlock-4", &adi_bulls, .propose = propose_padlock_4, .lengthy = TRUE },
};

const AdiGamePath adi_bulls_path = { stops, G_N_ELEMENTS (stops) };
