#include "number-rows.h"
#include "puzzle-parts.h"

#include <stdlib.h>

static void
start (AdiPuzzle *puzzle, AdiAsk ask, int min, int max)
{
  puzzle->ask = ask;
  puzzle->min = min;
  puzzle->max = max;
  puzzle->refute = adi_refute_number;
}

/* Adds the rows that leave @low to @high, with @n_stale more that tell nothing new. */
static void
leave (AdiPuzzle *puzzle, int low, int high, guint n_stale, GRand *rand)
{
  for (guint i = 0; i < n_stale; i++) {
    if (low - 2 >= puzzle->min && (high + 2 > puzzle->max || g_rand_boolean (rand)))
      adi_number_add_row (puzzle, adi_draw (rand, puzzle->min, low - 2), ADI_VERDICT_TOO_LOW);
    else if (high + 2 <= puzzle->max)
      adi_number_add_row (puzzle, adi_draw (rand, high + 2, puzzle->max), ADI_VERDICT_TOO_HIGH);
  }
  n_stale = puzzle->n_rows;
  if (low > puzzle->min)
    adi_number_add_row (puzzle, low - 1, ADI_VERDICT_TOO_LOW);
  if (high < puzzle->max)
    adi_number_add_row (puzzle, high + 1, ADI_VERDICT_TOO_HIGH);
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

static void
add_doors (AdiPuzzle *puzzle, int first, int last)
{
  puzzle->doors = TRUE;
  for (int door = first; door <= last; door++)
    adi_puzzle_add_choice (puzzle, "%d", door);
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
  for (guint i = 0; i < count; i++) {
    g_autofree char *text = g_strdup_printf ("%d", numbers[i]);

    if (numbers[i] < 1 || adi_puzzle_has_choice (puzzle, text))
      return FALSE;
    adi_puzzle_add_choice (puzzle, "%s", text);
  }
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
  while (puzzle->n_choices < 5) {
    g_autofree char *door = g_strdup_printf ("%d", bigger ? adi_draw (rand, 1, guess - 1)
                                                          : adi_draw (rand, guess + 1, max));

    if (!adi_puzzle_has_choice (puzzle, door))
      adi_puzzle_add_choice (puzzle, "%s", door);
  }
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
  puzzle->refute = adi_refute_sides;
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
  puzzle->refute = adi_refute_sides;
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
  adi_number_ask_search (puzzle, rand);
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
  int enough = (int) adi_number_count_guesses (count);
  int first = enough - adi_draw (rand, 0, 3);
  int numbers[4] = { enough };

  start (puzzle, ADI_ASK_ENOUGH, 1, count);
  puzzle->refute = adi_refute_enough;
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
  puzzle->refute = adi_refute_sides;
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
