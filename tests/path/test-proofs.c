#include "bulls-solver.h"
#include "bulls.h"
#include "number-path.h"
#include "puzzle-line.h"
#include "puzzle.h"
#include "syllables.h"

#define N_PUZZLES 12
#define N_ANSWERS 12

static AdiAnswer
draw_answer (const AdiPuzzle *puzzle, GRand *rand)
{
  gboolean is_set = puzzle->form == ADI_FORM_SOME || puzzle->form == ADI_FORM_RANGE;
  guint count = is_set ? (guint) adi_draw (rand, 1, puzzle->n_choices) : MAX (puzzle->n_slots, 1);
  AdiAnswer answer = { 0 };

  while (answer.count < count) {
    guint pick = adi_draw (rand, 0, puzzle->n_choices - 1);

    if (puzzle->reuse || !adi_answer_has (&answer, pick))
      answer.picks[answer.count++] = pick;
  }
  return answer;
}

static gboolean
allows_number (const AdiPuzzleRow *row, const char *number)
{
  return adi_number.score (number, row->text) == row->reply;
}

/* The rows that a proof points at are enough for what it says. */
static void
check_proof (const AdiPuzzle *puzzle, const AdiProof *proof)
{
  const AdiPuzzleRow *row = &puzzle->rows[proof->rows != 0 ? __builtin_ctz (proof->rows) : 0];
  g_autoptr (GArray) codes = NULL;

  switch (proof->kind) {
  case ADI_PROOF_BULL:
  case ADI_PROOF_COW:
  case ADI_PROOF_ABSENT:
    g_assert_cmpuint (proof->rows, !=, 0);
    g_assert_cmpint (strstr (puzzle->secret, proof->subject) == NULL, ==,
                     proof->kind == ADI_PROOF_ABSENT);
    break;
  case ADI_PROOF_OTHER_REPLY:
    g_assert_cmpuint (adi_bulls.score (proof->subject, row->text), ==, proof->reply);
    g_assert_cmpuint (proof->reply, !=, row->reply);
    break;
  case ADI_PROOF_MAY_BE_IN:
  case ADI_PROOF_MAY_BE_OUT:
    for (guint i = 0; i < puzzle->n_rows; i++)
      g_assert_cmpuint (adi_bulls.score (proof->extra.text, puzzle->rows[i].text), ==,
                        puzzle->rows[i].reply);
    g_assert_cmpint (strstr (proof->extra.text, proof->subject) != NULL, ==,
                     proof->kind == ADI_PROOF_MAY_BE_IN);
    break;
  case ADI_PROOF_DIGITS:
    codes = adi_code_list_fitting (puzzle, proof->rows);
    g_assert_cmpuint (proof->in | proof->out, !=, 0);
    for (guint i = 0; i < codes->len; i++)
      g_assert_true (adi_claim_holds (&(AdiClaim){ .in = proof->in, .out = proof->out },
                                      adi_codes_get (codes, i)));
    break;
  case ADI_PROOF_RULED_OUT:
    g_assert_true (proof->rows != 0 ? !allows_number (row, proof->subject) : puzzle->guesses > 0);
    break;
  case ADI_PROOF_STILL_OPEN:
    for (guint i = 0; i < puzzle->n_rows; i++)
      g_assert_true (allows_number (&puzzle->rows[i], proof->subject));
    break;
  case ADI_PROOF_UNEVEN:
    g_assert_cmpint (proof->counts[0], !=, proof->counts[1]);
    break;
  case ADI_PROOF_ODD_SIDES:
    g_assert_true (proof->counts[0] % 2 == 1 && proof->counts[1] % 2 == 1);
    break;
  case ADI_PROOF_TOO_MANY_LEFT:
    g_assert_cmpint (proof->counts[0], >, proof->counts[1]);
    break;
  case ADI_PROOF_FEWER_WORDS:
    g_assert_cmpint (__builtin_popcount (proof->rows), ==, proof->counts[0]);
    g_assert_cmpint (proof->counts[0], <, proof->counts[1]);
    break;
  case ADI_PROOF_OTHER_LETTER:
  case ADI_PROOF_HAS_MISS:
  case ADI_PROOF_WOULD_SHOW:
    g_assert_cmpuint (proof->pieces[row - puzzle->rows], !=, 0);
    g_assert_cmpuint (proof->pieces[row - puzzle->rows], <, 1U << strlen (row->text));
    break;
  default:
    g_assert_cmpstr (proof->extra.text, !=, "");
  }
}

static void
check_right_answer (AdiPuzzle *puzzle)
{
  g_autofree char *text = adi_puzzle_format_answer (puzzle);
  g_auto (GStrv) lines = g_strsplit (text, " ", -1);

  for (guint i = 0; lines[i] != NULL; i++) {
    g_autofree char *capitals = g_utf8_strup (lines[i], -1);
    AdiAnswer answer;
    AdiProof proof;

    g_assert_true (adi_puzzle_parse_answer (puzzle, capitals, &answer));
    g_assert_cmpint (adi_puzzle_answer (puzzle, &answer, &proof), ==,
                     lines[i + 1] == NULL ? ADI_ANSWER_SOLVED : ADI_ANSWER_GOES_ON);
  }
}

static void
check_nothing_is_asked_twice (const AdiPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_rows; i++) {
    for (guint j = 0; j < i; j++) {
      const AdiPuzzleRow *one = &puzzle->rows[i], *other = &puzzle->rows[j];

      if (one->kind == other->kind)
        g_assert_cmpstr (one->text, !=, other->text);
      if (one->word != NULL)
        g_assert_cmpstr (one->word, !=, other->word);
    }
  }
}

static void
test_nothing_is_asked_twice (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint game = 0; game < ADI_N_GAMES; game++) {
    for (guint i = 0; i < 300 * adi_path_count_stops (adi_games[game]); i++) {
      g_autoptr (AdiPuzzle) puzzle = adi_puzzle_new (adi_path_get_stop (adi_games[game], i / 300),
                                                     i % ADI_N_DIFFICULTIES, rand);

      check_nothing_is_asked_twice (puzzle);
    }
  }
}

static void
test_stop (gconstpointer stop)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_wrong = 0;

  for (guint i = 0; i < N_PUZZLES; i++) {
    g_autoptr (AdiPuzzle) puzzle = adi_puzzle_new (stop, i % ADI_N_DIFFICULTIES, rand);

    for (guint j = 0; j < N_ANSWERS; j++) {
      AdiPuzzle copy = *puzzle;
      AdiAnswer answer = draw_answer (puzzle, rand);
      AdiProof proof;

      if (adi_puzzle_answer (&copy, &answer, &proof) == ADI_ANSWER_WRONG) {
        g_assert_cmpmem (&copy, sizeof copy, puzzle, sizeof *puzzle);
        check_proof (puzzle, &proof);
        n_wrong++;
      }
    }
    check_right_answer (puzzle);
  }
  g_assert_cmpuint (n_wrong, >, N_PUZZLES * N_ANSWERS / 3);
}

static void
test_rules_open_each_padlock (gconstpointer id)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < N_PUZZLES; i++) {
    g_autoptr (AdiPuzzle) puzzle =
        adi_puzzle_new (adi_stop_find (id), i % ADI_N_DIFFICULTIES, rand);
    AdiSolution solution = adi_code_solve (puzzle, adi_puzzle_get_all_rows (puzzle), ADI_RULES_ALL);
    AdiProof step = { 0 };
    guint settled = 0;

    g_assert_true (solution.solved);
    g_assert_true (adi_claim_holds (&solution.known, puzzle->secret));
    for (; puzzle->deduce (puzzle, settled, &step); step = (AdiProof){ 0 }) {
      check_proof (puzzle, &step);
      settled |= step.in | step.out;
    }
    g_assert_cmpuint (settled, ==, ADI_ALL_DIGITS);
  }
}

static void
test_luck_never_wins_a_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 30; i++) {
    g_autoptr (AdiPuzzle) puzzle = adi_puzzle_new (adi_stop_find ("find-100"), 0, rand);
    AdiAnswer answer;
    AdiProof proof;

    do
      answer = draw_answer (puzzle, rand);
    while (adi_puzzle_answer (puzzle, &answer, &proof) != ADI_ANSWER_SOLVED);
    g_assert_cmpuint (puzzle->n_rows, ==, puzzle->guesses);
    for (guint row = 0; row < puzzle->n_rows; row++)
      g_assert_true (allows_number (&puzzle->rows[row], puzzle->secret));
  }
}

static void
test_whole_words_fill_gaps (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < 30; i++) {
    g_autoptr (AdiPuzzle) puzzle = adi_puzzle_new (adi_stop_find ("b-v-h"), 1, rand);
    g_autofree char *words = g_strjoin (", ", puzzle->rows[0].word, puzzle->rows[1].word, NULL);
    AdiAnswer answer;

    g_assert_true (adi_puzzle_parse_answer (puzzle, words, &answer));
    g_assert_cmpmem (answer.picks, answer.count, puzzle->right.picks, puzzle->right.count);
    g_assert_false (adi_puzzle_parse_answer (puzzle, puzzle->rows[0].word, &answer));
    g_assert_false (adi_puzzle_parse_answer (puzzle, "\xff", &answer));
  }
}

static void
test_r_and_rr_are_told_apart (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < 60; i++) {
    g_autoptr (AdiPuzzle) puzzle = adi_puzzle_new (adi_stop_find ("pairs"), 2, rand);

    check_right_answer (puzzle);
  }
}

static void
test_syllables (void)
{
  static const char *const words[] = { "ga to",  "pe rro",  "ca lle",     "le che",     "ti gre",
                                       "bú ho",  "ma íz",   "a vión",     "le ón",      "mons truo",
                                       "que so", "buey",    "pin güi no", "es tre lla", "ba úl",
                                       "ra yo",  "at le ta" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++) {
    g_auto (GStrv) expected = g_strsplit (words[i], " ", -1);
    g_autofree char *word = g_strjoinv ("", expected);
    g_auto (GStrv) found = adi_syllables_split (word);

    g_assert_cmpstrv (found, expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint game = 0; game < ADI_N_GAMES; game++) {
    for (guint i = 0; i < adi_path_count_stops (adi_games[game]); i++) {
      const AdiStop *stop = adi_path_get_stop (adi_games[game], i);
      g_autofree char *path = g_strconcat ("/proofs/", stop->id, NULL);

      g_test_add_data_func (path, stop, test_stop);
    }
  }
  g_test_add_data_func ("/padlock/3", "padlock-3", test_rules_open_each_padlock);
  g_test_add_data_func ("/padlock/4", "padlock-4", test_rules_open_each_padlock);
  g_test_add_func ("/asked-once", test_nothing_is_asked_twice);
  g_test_add_func ("/search/luck", test_luck_never_wins_a_search);
  g_test_add_func ("/words/whole", test_whole_words_fill_gaps);
  g_test_add_func ("/words/r-rr", test_r_and_rr_are_told_apart);
  g_test_add_func ("/words/syllables", test_syllables);
  return g_test_run ();
}
