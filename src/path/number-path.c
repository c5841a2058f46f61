#include "number-path.h"

#include <stdlib.h>
#include <string.h>

AdiNumberDeduction
adi_puzzle_get_range (const AdiPuzzle *puzzle)
{
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (AdiTurn));
  AdiNumberView view = { .base = { .game = &adi_number, .turns = turns }, .max = puzzle->max };
  AdiNumberDeduction range;

  for (guint i = 0; i < puzzle->n_rows && puzzle->rows[i].kind == ADI_ROW_NUMBER; i++) {
    AdiTurn turn = { .guess = (char *) puzzle->rows[i].text, .reply = puzzle->rows[i].reply };

    g_array_append_val (turns, turn);
  }
  range = adi_deduce_number (&view.base, turns->len);
  range.low = MAX (range.low, puzzle->min);
  return range;
}

/* Adds a guess, with the verdict that it gets from any of the numbers above or below it. */
static void
add_row (AdiPuzzle *puzzle, int guess, AdiVerdict verdict)
{
  g_autofree char *text = g_strdup_printf ("%d", guess);

  adi_puzzle_add_row (puzzle, ADI_ROW_NUMBER, text, verdict);
}

/* Points at the row that rules @number out, or else at those that leave it open. */
static gboolean
prove_ruled_out (const AdiPuzzle *puzzle, const char *number, AdiProof *proof)
{
  AdiNumberDeduction range = adi_puzzle_get_range (puzzle);
  int value = adi_number_get_value (number);
  gboolean out = value < range.low || value > range.high;

  adi_proof_set (proof, out ? ADI_PROOF_RULED_OUT : ADI_PROOF_STILL_OPEN, number);
  if (range.low_turn != ADI_NO_TURN && value <= range.high)
    adi_proof_point (proof, range.low_turn, 0);
  if (range.high_turn != ADI_NO_TURN && value >= range.low)
    adi_proof_point (proof, range.high_turn, 0);
  proof->counts[0] = value - range.low;
  proof->counts[1] = range.high - value;
  return out;
}

/* The `refute` of each kind of number puzzle. */
static void
refute_number (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  prove_ruled_out (puzzle, puzzle->choices[adi_proof_find_fault (proof, puzzle, answer)], proof);
}

static void
refute_sides (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  if (!prove_ruled_out (puzzle, puzzle->choices[answer->picks[0]], proof))
    proof->kind = puzzle->ask == ADI_ASK_RACE ? ADI_PROOF_ODD_SIDES : ADI_PROOF_UNEVEN;
}

static void
refute_enough (const AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  g_autoptr (GString) halves = g_string_new (NULL);

  for (int left = puzzle->max; left > 0; left /= 2)
    g_string_append_printf (halves, "%s%d", halves->len > 0 ? " " : "", left);
  adi_proof_set (proof, ADI_PROOF_HALVINGS, puzzle->choices[answer->picks[0]]);
  adi_proof_show (proof, ADI_ROW_HALVING, halves->str, 0);
}

static void
add_doors (AdiPuzzle *puzzle, int first, int last)
{
  puzzle->doors = TRUE;
  for (int door = first; door <= last; door++)
    adi_puzzle_add_choice (puzzle, "%d", door);
}

static void
aim_at_middle (AdiPuzzle *puzzle)
{
  AdiNumberDeduction range = adi_puzzle_get_range (puzzle);
  g_autofree char *middle = g_strdup_printf ("%d", (range.low + range.high) / 2);

  puzzle->right.count = 0;
  if (puzzle->doors)
    adi_puzzle_add_right (puzzle, "%s", middle);
  for (const char *p = middle; !puzzle->doors && *p != '\0'; p++)
    adi_puzzle_add_right (puzzle, "%c", *p);
}

/* A guess after which the rest would not be enough is refused, so a search always ends well. */
static AdiAnswerVerdict
advance (AdiPuzzle *puzzle, const AdiAnswer *answer, AdiProof *proof)
{
  g_autofree char *text = adi_puzzle_join (puzzle, answer);
  int guess = adi_number_get_value (text);
  int within_reach = (1 << (puzzle->guesses - puzzle->n_rows - 1)) - 1;
  int below, above;

  proof->bad_picks = (1U << answer->count) - 1;
  if (prove_ruled_out (puzzle, text, proof))
    return ADI_ANSWER_WRONG;
  below = proof->counts[0];
  above = proof->counts[1];
  if (MAX (below, above) > within_reach) {
    proof->kind = ADI_PROOF_TOO_MANY_LEFT;
    proof->counts[0] = MAX (below, above);
    proof->counts[1] = within_reach;
    return ADI_ANSWER_WRONG;
  }
  if (below + above == 0) {
    add_row (puzzle, guess, ADI_VERDICT_CORRECT);
    g_snprintf (puzzle->secret, sizeof puzzle->secret, "%d", guess);
    return ADI_ANSWER_SOLVED;
  }
  if (above == below)
    above += puzzle->dodges >> puzzle->n_rows & 1;
  add_row (puzzle, guess, above > below ? ADI_VERDICT_TOO_LOW : ADI_VERDICT_TOO_HIGH);
  aim_at_middle (puzzle);
  return ADI_ANSWER_GOES_ON;
}

/* Makes a search for one of the puzzle's numbers, whose secret always flees to the larger side. */
static void
ask_search (AdiPuzzle *puzzle, GRand *rand)
{
  g_autofree char *largest = g_strdup_printf ("%d", puzzle->max);
  int count = puzzle->max - puzzle->min + 1;

  puzzle->advance = advance;
  /* Halving takes one guess for each bit of the count. */
  puzzle->guesses = g_bit_storage (count);
  puzzle->dodges = g_rand_int (rand);
  if (count <= ADI_MAX_CHOICES) {
    add_doors (puzzle, puzzle->min, puzzle->max);
  } else {
    puzzle->form = ADI_FORM_NUMBER;
    puzzle->n_slots = strlen (largest);
    puzzle->reuse = TRUE;
    for (guint digit = 0; digit < 10; digit++)
      adi_puzzle_add_choice (puzzle, "%u", digit);
  }
  aim_at_middle (puzzle);
}

static void
start (AdiPuzzle *puzzle, AdiAsk ask, int min, int max)
{
  puzzle->ask = ask;
  puzzle->min = min;
  puzzle->max = max;
  puzzle->refute = refute_number;
}

/* Adds the rows that leave @low to @high, with @n_stale more that tell nothing new. */
static void
leave (AdiPuzzle *puzzle, int low, int high, guint n_stale, GRand *rand)
{
  for (guint i = 0; i < n_stale; i++) {
    if (low - 2 >= puzzle->min && (high + 2 > puzzle->max || g_rand_boolean (rand)))
      add_row (puzzle, adi_draw (rand, puzzle->min, low - 2), ADI_VERDICT_TOO_LOW);
    else if (high + 2 <= puzzle->max)
      add_row (puzzle, adi_draw (rand, high + 2, puzzle->max), ADI_VERDICT_TOO_HIGH);
  }
  n_stale = puzzle->n_rows;
  if (low > puzzle->min)
    add_row (puzzle, low - 1, ADI_VERDICT_TOO_LOW);
  if (high < puzzle->max)
    add_row (puzzle, high + 1, ADI_VERDICT_TOO_HIGH);
  if (puzzle->difficulty > 0)
    adi_shuffle (rand, puzzle->rows + n_stale, puzzle->n_rows - n_stale, sizeof (AdiPuzzleRow));
  puzzle->key_rows = adi_puzzle_get_all_rows (puzzle) >> n_stale << n_stale;
  g_snprintf (puzzle->secret, sizeof puzzle->secret, "%d", adi_draw (rand, low, high));
}

/* The same with one row, whose guess is at neither end. */
static void
leave_one_side (AdiPuzzle *puzzle, GRand *rand)
{
  int guess = adi_draw (rand, puzzle->min + 1, puzzle->max - 1);

  if (g_rand_boolean (rand))
    leave (puzzle, guess + 1, puzzle->max, 0, rand);
  else
    leave (puzzle, puzzle->min, guess - 1, 0, rand);
}

static int
compare_choices (const void *a, const void *b)
{
  return adi_number_get_value (a) - adi_number_get_value (b);
}

/* Offers @numbers, whose first is the right one, in rising order. Fails if two are the same. */
static gboolean
offer (AdiPuzzle *puzzle, const int *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    if (numbers[i] < 1 || !adi_puzzle_offer (puzzle, "%d", numbers[i]))
      return FALSE;
  qsort (puzzle->choices, count, ADI_PUZZLE_TEXT_SIZE, compare_choices);
  adi_puzzle_add_right (puzzle, "%d", numbers[0]);
  return TRUE;
}

static gboolean
propose_bigger (AdiPuzzle *puzzle, GRand *rand)
{
  static const int maxima[] = { 9, 12, 20 };
  int max = maxima[puzzle->difficulty];
  gboolean bigger = puzzle->difficulty == 0 || g_rand_boolean (rand);
  int guess = bigger ? adi_draw (rand, 5, max - 1) : adi_draw (rand, 2, max - 4);
  int secret = bigger ? adi_draw (rand, guess + 1, max) : adi_draw (rand, 1, guess - 1);

  start (puzzle, ADI_ASK_DOOR, 1, max);
  leave (puzzle, bigger ? guess + 1 : 1, bigger ? max : guess - 1, 0, rand);
  g_snprintf (puzzle->secret, sizeof puzzle->secret, "%d", secret);
  adi_puzzle_add_choice (puzzle, "%d", secret);
  /* The hardest has the guess itself among the doors, which is neither bigger nor smaller. */
  if (puzzle->difficulty == 2)
    adi_puzzle_add_choice (puzzle, "%d", guess);
  while (puzzle->n_choices < 5)
    adi_puzzle_offer (puzzle, "%d",
                      bigger ? adi_draw (rand, 1, guess - 1) : adi_draw (rand, guess + 1, max));
  puzzle->doors = TRUE;
  adi_puzzle_shuffle_choices (puzzle, rand);
  adi_puzzle_add_right (puzzle, "%d", secret);
  return TRUE;
}

static gboolean
propose_doors (AdiPuzzle *puzzle, GRand *rand)
{
  static const int counts[] = { 5, 7, 10 };
  int first = adi_draw (rand, 1, puzzle->difficulty == 2 ? 11 : 4);
  AdiNumberDeduction range;

  start (puzzle, ADI_ASK_CLOSED, first, first + counts[puzzle->difficulty] - 1);
  puzzle->form = ADI_FORM_RANGE;
  leave_one_side (puzzle, rand);
  range = adi_puzzle_get_range (puzzle);
  add_doors (puzzle, puzzle->min, puzzle->max);
  for (int door = puzzle->min; door <= puzzle->max; door++)
    if (door < range.low || door > range.high)
      adi_puzzle_add_right (puzzle, "%d", door);
  /* More would be a chore to tap. */
  return puzzle->right.count <= 6;
}

static gboolean
propose_between (AdiPuzzle *puzzle, GRand *rand)
{
  int max = 10 + 5 * (int) puzzle->difficulty;
  int count = adi_draw (rand, 2, 3 + (int) puzzle->difficulty);
  int low = adi_draw (rand, 3, max - count - 1);

  start (puzzle, ADI_ASK_RANGE, 1, max);
  puzzle->form = ADI_FORM_RANGE;
  leave (puzzle, low, low + count - 1, puzzle->difficulty == 2, rand);
  add_doors (puzzle, 1, max);
  for (int door = low; door < low + count; door++)
    adi_puzzle_add_right (puzzle, "%d", door);
  return TRUE;
}

static gboolean
propose_wasted (AdiPuzzle *puzzle, GRand *rand)
{
  static const int maxima[] = { 10, 20, 50 };
  int max = maxima[puzzle->difficulty];
  int reach = puzzle->difficulty == 2 ? 2 : max;
  int low = adi_draw (rand, 3, max / 2);
  int numbers[4];
  AdiNumberDeduction range;

  start (puzzle, ADI_ASK_WASTED, 1, max);
  if (puzzle->difficulty == 0)
    leave_one_side (puzzle, rand);
  else
    leave (puzzle, low, adi_draw (rand, low + 3, max - 2), puzzle->difficulty == 2, rand);
  range = adi_puzzle_get_range (puzzle);
  numbers[0] = adi_draw (rand, MAX (1, range.low - reach), MIN (max, range.high + reach));
  for (guint i = 1; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = adi_draw (rand, range.low, range.high);
  return (numbers[0] < range.low || numbers[0] > range.high) &&
         offer (puzzle, numbers, puzzle->difficulty == 0 ? 3 : 4);
}

static gboolean
propose_middle (AdiPuzzle *puzzle, GRand *rand)
{
  int side = adi_draw (rand, 1, 2) + 2 * (int) puzzle->difficulty;
  int middle = adi_draw (rand, 1 + side, 20 - side);

  /* The hardest shows closed doors too, so the middle of the board is not the answer. */
  if (puzzle->difficulty == 2) {
    side -= 2;
    start (puzzle, ADI_ASK_MIDDLE, 1, 20);
  } else {
    start (puzzle, ADI_ASK_MIDDLE, middle - side, middle + side);
  }
  leave (puzzle, middle - side, middle + side, 0, rand);
  puzzle->refute = refute_sides;
  *puzzle->secret = '\0';
  add_doors (puzzle, puzzle->min, puzzle->max);
  adi_puzzle_add_right (puzzle, "%d", middle);
  return TRUE;
}

static gboolean
propose_middle_100 (AdiPuzzle *puzzle, GRand *rand)
{
  static const int units[] = { 10, 5, 1 };
  int unit = units[puzzle->difficulty];
  int side = unit * adi_draw (rand, puzzle->difficulty == 2 ? 8 : 1, 40 / unit);
  int middle = unit * adi_draw (rand, side / unit + 1, (100 - side) / unit);
  int stride = puzzle->difficulty == 2 ? adi_draw (rand, 2, 5) : 5;
  int numbers[4] = { middle };
  int place = adi_draw (rand, 0, 3);

  start (puzzle, ADI_ASK_MIDDLE, 1, 100);
  leave (puzzle, middle - side + 1, middle + side - 1, 0, rand);
  puzzle->refute = refute_sides;
  *puzzle->secret = '\0';
  for (int i = 0, n = 1; i < 4; i++)
    if (i != place)
      numbers[n++] = middle + (i - place) * stride;
  return MAX (place, 3 - place) * stride < side && middle != 50 && offer (puzzle, numbers, 4);
}

/* A search among @count numbers, which start at 1 or up to @shifts times @unit later. */
static gboolean
search (AdiPuzzle *puzzle, int count, int shifts, int unit, GRand *rand)
{
  int first = 1 + unit * adi_draw (rand, 0, shifts);

  start (puzzle, ADI_ASK_FIND, first, first + count - 1);
  ask_search (puzzle, rand);
  return TRUE;
}

static gboolean
propose_find_15 (AdiPuzzle *puzzle, GRand *rand)
{
  int count = puzzle->difficulty == 0 ? 7 : 15;

  return search (puzzle, count, puzzle->difficulty == 1 ? 0 : 20 - count, 1, rand);
}

static gboolean
propose_find_100 (AdiPuzzle *puzzle, GRand *rand)
{
  static const int counts[] = { 25, 50, 100 };
  int count = counts[puzzle->difficulty];

  return search (puzzle, count, (100 - count) / 5, 5, rand);
}

static gboolean
propose_find_1000 (AdiPuzzle *puzzle, GRand *rand)
{
  static const int counts[] = { 200, 400, 1000 };
  int count = counts[puzzle->difficulty];

  return search (puzzle, count, (1000 - count) / 100, 100, rand);
}

static gboolean
propose_enough (AdiPuzzle *puzzle, GRand *rand)
{
  int count = puzzle->difficulty == 0   ? adi_draw (rand, 3, 15)
              : puzzle->difficulty == 1 ? adi_draw (rand, 16, 64)
                                        : 10 * adi_draw (rand, 7, 100);
  int enough = (int) g_bit_storage (count);
  int first = enough - adi_draw (rand, 0, 3);
  int numbers[4] = { enough };

  start (puzzle, ADI_ASK_ENOUGH, 1, count);
  puzzle->refute = refute_enough;
  puzzle->one_proof = TRUE;
  for (int number = first, n = 1; number < first + 4; number++)
    if (number != enough)
      numbers[n++] = number;
  /* With as many choices as numbers, the choices would pass for the numbers. */
  return count != 4 && offer (puzzle, numbers, 4);
}

/* With an odd count left, a guess that leaves an odd count on each side gives a chance away. */
static gboolean
propose_race (AdiPuzzle *puzzle, GRand *rand)
{
  int count = 5 + 2 * (int) puzzle->difficulty;
  int low = adi_draw (rand, 1, 20 - count);
  AdiNumberDeduction range = { .low = low, .high = low + count - 1 };
  g_autoptr (GString) doors = g_string_new (NULL);
  int numbers[4];
  guint n_offered = puzzle->difficulty == 0 ? 3 : 4;

  start (puzzle, ADI_ASK_RACE, range.low, range.high);
  puzzle->refute = refute_sides;
  for (guint i = 0; i < n_offered; i++)
    do
      numbers[i] = adi_draw (rand, range.low, range.high);
    while (adi_number_leaves_odd (&range, numbers[i]) != (i > 0));
  if (!offer (puzzle, numbers, n_offered))
    return FALSE;
  for (int door = range.low; door <= range.high; door++)
    g_string_append_printf (doors, "%s%d", doors->len > 0 ? " " : "", door);
  adi_puzzle_add_row (puzzle, ADI_ROW_DOORS, doors->str, 0);
  puzzle->doors = puzzle->choices_in_row = TRUE;
  for (guint i = 0; i < n_offered; i++)
    puzzle->places[i] = adi_number_get_value (puzzle->choices[i]) - range.low;
  return TRUE;
}

static const AdiStop stops[] = {
  { "bigger", &adi_number, .propose = propose_bigger },
  { "doors", &adi_number, .propose = propose_doors },
  { "between", &adi_number, .propose = propose_between },
  { "wasted", &adi_number, .propose = propose_wasted },
  { "middle", &adi_number, .propose = propose_middle, .example = 12 },
  { "find-15", &adi_number, .propose = propose_find_15, .lengthy = TRUE },
  { "middle-100", &adi_number, .propose = propose_middle_100 },
  { "find-100", &adi_number, .propose = propose_find_100, .lengthy = TRUE, .example = 2 },
  { "enough", &adi_number, .propose = propose_enough, .example = 12 },
  { "find-1000", &adi_number, .propose = propose_find_1000, .lengthy = TRUE, .example = 2 },
  { "race", &adi_number, .propose = propose_race },
};

const AdiGamePath adi_number_path = { stops, G_N_ELEMENTS (stops) };
