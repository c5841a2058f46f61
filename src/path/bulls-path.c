#include "bulls-solver.h"

#include <string.h>

/* Draws a secret of @length among the first @n_symbols digits. */
static void
draw_secret (AdiPuzzle *puzzle, guint n_symbols, guint length, GRand *rand)
{
  g_strlcpy (puzzle->symbols, "0123456789", n_symbols + 1);
  g_strlcpy (puzzle->secret, puzzle->symbols, sizeof puzzle->secret);
  adi_shuffle (rand, puzzle->secret, n_symbols, 1);
  puzzle->secret[length] = '\0';
}

/* The symbols that @code lacks, shuffled. */
static void
draw_others (const AdiPuzzle *puzzle, const char *code, char others[ADI_N_DIGITS], GRand *rand)
{
  guint count = 0;

  for (const char *p = puzzle->symbols; *p != '\0'; p++)
    if (strchr (code, *p) == NULL)
      others[count++] = *p;
  adi_shuffle (rand, others, count, 1);
}

/* A guess with @hits of the secret's digits, in any places. There are enough other symbols. */
static AdiCode
draw_code (const AdiPuzzle *puzzle, guint hits, GRand *rand)
{
  guint length = strlen (puzzle->secret);
  char others[ADI_N_DIGITS] = { 0 };
  AdiCode guess = { 0 };

  draw_others (puzzle, puzzle->secret, others, rand);
  g_strlcpy (guess.text, puzzle->secret, sizeof guess.text);
  adi_shuffle (rand, guess.text, length, 1);
  memcpy (guess.text + hits, others, length - hits);
  adi_shuffle (rand, guess.text, length, 1);
  return guess;
}

/* @guess with the digit in one place changed for another. */
static AdiCode
change_code (const AdiPuzzle *puzzle, const char *guess, GRand *rand)
{
  char others[ADI_N_DIGITS] = { 0 };
  AdiCode changed = { 0 };

  draw_others (puzzle, guess, others, rand);
  g_strlcpy (changed.text, guess, sizeof changed.text);
  changed.text[adi_draw (rand, 0, (int) strlen (guess) - 1)] = others[0];
  return changed;
}

/* Adds @guess with its true reply, which it returns. */
static AdiReply
add_row (AdiPuzzle *puzzle, AdiRowKind kind, AdiCode guess)
{
  return adi_puzzle_add_row (puzzle, kind, guess.text,
                             adi_code_score (kind, puzzle->secret, guess.text))
      ->reply;
}

static guint
count_fitting (const AdiPuzzle *puzzle, guint32 rows)
{
  g_autoptr (GArray) codes = adi_code_list_fitting (puzzle, rows);

  return codes->len;
}

/* Whether the rows leave one code, none of them is that code, and none can be spared. */
static gboolean
is_tight (const AdiPuzzle *puzzle)
{
  guint32 all = adi_puzzle_get_all_rows (puzzle);

  if (count_fitting (puzzle, all) != 1)
    return FALSE;
  for (guint i = 0; i < puzzle->n_rows; i++)
    if (g_str_equal (puzzle->rows[i].text, puzzle->secret) ||
        count_fitting (puzzle, all & ~(1U << i)) == 1)
      return FALSE;
  return TRUE;
}

/* Makes the symbols the choices, and the secret the answer. */
static void
ask_secret (AdiPuzzle *puzzle)
{
  puzzle->ask = ADI_ASK_CODE;
  puzzle->form = ADI_FORM_FILL;
  puzzle->refute = adi_refute_code;
  puzzle->n_slots = strlen (puzzle->secret);
  for (const char *p = puzzle->symbols; *p != '\0'; p++)
    adi_puzzle_add_choice (puzzle, "%c", *p);
  for (const char *p = puzzle->secret; *p != '\0'; p++)
    adi_puzzle_add_right (puzzle, "%c", *p);
}

#define MAX_DRAWS 30

static AdiSolution
solve (const AdiPuzzle *puzzle, guint32 rules)
{
  return adi_code_solve (puzzle, adi_puzzle_get_all_rows (puzzle), rules);
}

/* The rules learn about places only from a row with one kind of animal, so others are not drawn. */
static AdiCode
draw_padlock_guess (const AdiPuzzle *puzzle, GRand *rand)
{
  guint length = strlen (puzzle->secret);

  for (;;) {
    const char *last = puzzle->rows[puzzle->n_rows - 1].text;
    AdiCode guess = adi_draw (rand, 0, puzzle->difficulty == 2 ? 1 : 4) == 0
                        ? change_code (puzzle, last, rand)
                        : draw_code (puzzle, adi_draw (rand, 1, (int) length - 1), rand);
    AdiReply reply = adi_bulls.score (puzzle->secret, guess.text);

    if (reply != 0 && adi_reply_count_hits (reply) < length &&
        (adi_reply_get_bulls (reply) == 0 || adi_reply_get_cows (reply) == 0))
      return guess;
  }
}

/* Adds rows until the rules reach the code, and keeps only those that teach them something. */
static gboolean
add_rows_until_solved (AdiPuzzle *puzzle, GRand *rand)
{
  AdiSolution solution = solve (puzzle, ADI_RULES_ALL);

  for (guint i = 0; i < MAX_DRAWS && !solution.solved && puzzle->n_rows < ADI_MAX_PUZZLE_ROWS;
       i++) {
    AdiClaim before = solution.known;

    add_row (puzzle, ADI_ROW_CODE, draw_padlock_guess (puzzle, rand));
    solution = solve (puzzle, ADI_RULES_ALL);
    if (before.in == solution.known.in && before.out == solution.known.out && !solution.solved &&
        adi_count_bits (before.in) < strlen (puzzle->secret))
      puzzle->n_rows--;
  }
  return solution.solved;
}

static void
drop_spare_rows (AdiPuzzle *puzzle)
{
  for (guint i = puzzle->n_rows; i-- > 0;)
    if (adi_code_solve (puzzle, adi_puzzle_get_all_rows (puzzle) & ~(1U << i), ADI_RULES_ALL)
            .solved)
      memmove (&puzzle->rows[i], &puzzle->rows[i + 1],
               (--puzzle->n_rows - i) * sizeof (AdiPuzzleRow));
}

/* Proposes rows that leave one code. The coach's rules find it with no trial and error, and no row
 * can be spared. */
static gboolean
propose_padlock (AdiPuzzle *puzzle, GRand *rand)
{
  guint length = puzzle->stop->variant;
  /* The easier ones open with a row to cross out, and the easiest has no rows to compare. */
  gboolean free_start = puzzle->difficulty < 2;
  guint32 without_pairs = ADI_RULES_PLACES | 1U << ADI_CODE_REST_IN | 1U << ADI_CODE_REST_OUT;
  AdiProof first_step = { 0 };

  draw_secret (puzzle, ADI_N_DIGITS, length, rand);
  add_row (puzzle, ADI_ROW_CODE, draw_code (puzzle, free_start ? 0 : adi_draw (rand, 1, 2), rand));
  if (!add_rows_until_solved (puzzle, rand))
    return FALSE;
  drop_spare_rows (puzzle);
  if (puzzle->n_rows > (puzzle->difficulty == 0 ? length : length + 1) ||
      (puzzle->rows[0].reply == 0) != free_start || solve (puzzle, ADI_RULES_PLACES).solved ||
      (puzzle->difficulty == 0 && !solve (puzzle, without_pairs).solved) ||
      (puzzle->difficulty == 1 && puzzle->n_rows <= length &&
       solve (puzzle, without_pairs).solved) ||
      !is_tight (puzzle))
    return FALSE;
  if (puzzle->difficulty == 1)
    adi_shuffle (rand, puzzle->rows, puzzle->n_rows, sizeof (AdiPuzzleRow));
  adi_deduce_digits (puzzle, 0, &first_step);
  puzzle->key_rows = first_step.rows;
  puzzle->deduce = adi_deduce_digits;
  ask_secret (puzzle);
  return TRUE;
}

#define N_PICTURES 6

/* Shows a secret of pictures and a guess at it, and returns the reply that the guess would get. */
static AdiReply
show_secret (AdiPuzzle *puzzle, guint length, guint fewest_hits, GRand *rand)
{
  puzzle->pictures = TRUE;
  puzzle->key_rows = 3;
  draw_secret (puzzle, N_PICTURES, length, rand);
  adi_puzzle_add_row (puzzle, ADI_ROW_SECRET, puzzle->secret, 0);
  return add_row (puzzle, ADI_ROW_TRY,
                  draw_code (puzzle, adi_draw (rand, fewest_hits, length), rand));
}

/* The other animal appears only at the last difficulty, to be told apart. */
static gboolean
propose_animals (AdiPuzzle *puzzle, GRand *rand)
{
  AdiAsk ask = puzzle->stop->variant;
  AdiReply reply = show_secret (puzzle, puzzle->difficulty == 0 ? 2 : 3, 1, rand);
  const char *guess = puzzle->rows[1].text;
  guint wanted = ask == ADI_ASK_BULLS ? adi_reply_get_bulls (reply) : adi_reply_get_cows (reply);

  if (wanted == 0 || (adi_reply_count_hits (reply) > wanted) != (puzzle->difficulty == 2) ||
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

    adi_puzzle_offer (puzzle, "%u,%d", other_bulls,
                      other_bulls + 1 == length ? 0 : adi_draw (rand, 0, length - other_bulls));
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

  draw_secret (puzzle, n_symbols[puzzle->difficulty], length, rand);
  while (puzzle->n_rows < (puzzle->difficulty == 2 ? 3 : 2))
    add_row (puzzle, ADI_ROW_MARKED, draw_code (puzzle, adi_draw (rand, 1, 2), rand));
  unmarked = *puzzle;
  for (guint i = 0; i < puzzle->n_rows; i++) {
    unmarked.rows[i].kind = ADI_ROW_CODE;
    unmarked.rows[i].reply = adi_bulls.score (puzzle->secret, puzzle->rows[i].text);
  }
  without_marks = adi_code_list_fitting (&unmarked, adi_puzzle_get_all_rows (puzzle));
  if (without_marks->len == 1 || !is_tight (puzzle))
    return FALSE;
  /* Every picture of the secret shows in some row, since what is left over comes later. */
  for (const char *p = puzzle->secret; *p != '\0'; p++) {
    gboolean shows = FALSE;

    for (guint i = 0; i < puzzle->n_rows; i++)
      shows |= strchr (puzzle->rows[i].text, *p) != NULL;
    if (!shows)
      return FALSE;
  }
  ask_secret (puzzle);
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
    add_row (puzzle, ADI_ROW_CODE, draw_code (puzzle, *p - '0', rand));
  adi_shuffle (rand, puzzle->rows, puzzle->n_rows, sizeof (AdiPuzzleRow));
}

static gboolean
propose_none_in (AdiPuzzle *puzzle, GRand *rand)
{
  static const char *const hits[] = { "0", "01", "001" };

  draw_secret (puzzle, ADI_N_DIGITS, 3, rand);
  add_rows (puzzle, hits[puzzle->difficulty], rand);
  return ask_digits (puzzle, ADI_ASK_OUT, 0, ADI_RULES_NONE_IN) &&
         (puzzle->difficulty < 2 || puzzle->right.count > 3);
}

static gboolean
propose_all_in (AdiPuzzle *puzzle, GRand *rand)
{
  static const char *const hits[] = { "3", "32", "432" };

  draw_secret (puzzle, ADI_N_DIGITS, puzzle->difficulty == 2 ? 4 : 3, rand);
  add_rows (puzzle, hits[puzzle->difficulty], rand);
  return ask_digits (puzzle, ADI_ASK_IN, ADI_RULES_NONE_IN, ADI_RULES_ALL_IN);
}

static gboolean
propose_no_bulls (AdiPuzzle *puzzle, GRand *rand)
{
  static const char *const hits[] = { "2", "33", "32" };

  draw_secret (puzzle, ADI_N_DIGITS, puzzle->difficulty == 0 ? 2 : 3, rand);
  if (puzzle->difficulty == 2 && g_rand_boolean (rand)) {
    draw_secret (puzzle, ADI_N_DIGITS, 4, rand);
    add_rows (puzzle, "444", rand);
  } else {
    add_rows (puzzle, hits[puzzle->difficulty], rand);
  }
  for (guint i = 0; i < puzzle->n_rows; i++)
    if (adi_reply_get_bulls (puzzle->rows[i].reply) > 0)
      return FALSE;
  puzzle->key_rows = adi_puzzle_get_all_rows (puzzle);
  ask_secret (puzzle);
  return adi_code_solve (puzzle, puzzle->key_rows, ADI_RULES_PLACES).solved && is_tight (puzzle);
}

static gboolean
propose_one_change (AdiPuzzle *puzzle, GRand *rand)
{
  guint length = puzzle->difficulty == 2 ? 4 : 3;
  AdiCode changed;
  guint hits;

  draw_secret (puzzle, ADI_N_DIGITS, length, rand);
  add_rows (puzzle, puzzle->difficulty == 0 || g_rand_boolean (rand) ? "1" : "2", rand);
  changed = change_code (puzzle, puzzle->rows[0].text, rand);
  if (puzzle->difficulty == 2)
    adi_shuffle (rand, changed.text, length, 1);
  hits = adi_reply_count_hits (add_row (puzzle, ADI_ROW_CODE, changed));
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

  draw_secret (puzzle, ADI_N_DIGITS, 3, rand);
  while (puzzle->n_rows <= puzzle->difficulty)
    add_rows (puzzle, g_rand_boolean (rand) ? "1" : "2", rand);
  all = puzzle->key_rows = adi_puzzle_get_all_rows (puzzle);
  adi_puzzle_add_choice (puzzle, "%s", puzzle->secret);
  for (guint i = 0; puzzle->n_choices < (puzzle->difficulty == 0 ? 3 : 4); i++) {
    const AdiPuzzleRow *row = &puzzle->rows[i % puzzle->n_rows];
    g_autoptr (GArray) codes = adi_code_list_fitting (puzzle, all & ~(1U << i % puzzle->n_rows));
    const char *code = adi_codes_get (codes, adi_draw (rand, 0, (int) codes->len - 1));

    if (adi_bulls.score (code, row->text) == row->reply || g_str_equal (code, row->text) ||
        !adi_puzzle_offer (puzzle, "%s", code))
      return FALSE;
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

  draw_secret (puzzle, ADI_N_DIGITS, puzzle->difficulty == 2 ? 4 : 3, rand);
  add_rows (puzzle,
            puzzle->difficulty == 0 && g_rand_boolean (rand) ? "01" : hits[puzzle->difficulty],
            rand);
  apart = strpbrk (puzzle->rows[0].text, puzzle->rows[1].text) == NULL;
  return apart == (puzzle->difficulty > 0) &&
         ask_digits (puzzle, puzzle->difficulty == 1 ? ADI_ASK_OUT : ADI_ASK_IN,
                     ADI_RULES_ONE_CHANGE, ADI_RULES_ALL);
}

static const AdiStop stops[] = {
  { "bulls", &adi_bulls, .propose = propose_animals, .variant = ADI_ASK_BULLS },
  { "cows", &adi_bulls, .propose = propose_animals, .variant = ADI_ASK_COWS },
  { "reply", &adi_bulls, .propose = propose_reply, .example = 1 },
  { "marked", &adi_bulls, .propose = propose_marked, .example = 9 },
  { "none-in", &adi_bulls, .propose = propose_none_in },
  { "all-in", &adi_bulls, .propose = propose_all_in },
  { "no-bulls", &adi_bulls, .propose = propose_no_bulls },
  { "one-change", &adi_bulls, .propose = propose_one_change },
  { "could-be", &adi_bulls, .propose = propose_could_be },
  { "leftovers", &adi_bulls, .propose = propose_leftovers },
  { "padlock-3", &adi_bulls, .propose = propose_padlock, .variant = 3, .lengthy = TRUE,
    .daily = TRUE },
  { "padlock-4", &adi_bulls, .propose = propose_padlock, .variant = 4, .lengthy = TRUE },
};

const AdiGamePath adi_bulls_path = { stops, G_N_ELEMENTS (stops) };
