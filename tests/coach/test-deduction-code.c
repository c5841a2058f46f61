#include "bulls.h"
#include "candidates.h"
#include "deduction-code.h"
#include "rounds.h"

#define MAX_GUESSES 7

/* Reads a claim apart from the code under test. */
static gboolean
is_true_of (const AdiClaim *claim, const char *code)
{
  guint among = 0;

  for (guint digit = 0; digit < 10; digit++) {
    const char *found = strchr (code, (int) ('0' + digit));

    if (found == NULL ? claim->in >> digit & 1
                      : (claim->out | claim->banned[found - code]) >> digit & 1)
      return FALSE;
    among += found != NULL && (claim->among >> digit & 1);
  }
  return among == claim->n_among;
}

/* Whether the cited turns, less the one at @skipped, leave only codes of which the claim is true.
 * Those include every secret still possible. */
static gboolean
is_proved (const AdiView *view, const GArray *codes, const AdiCodeDeduction *deduction,
           guint skipped)
{
  for (guint i = 0; i < codes->len; i++) {
    const char *code = g_array_index (codes, AdiCode, i).text;
    gboolean fits = TRUE;

    for (guint t = 0; t < deduction->n_turns && fits; t++)
      fits = t == skipped || fits_turn (view, deduction->turns[t], code);
    if (fits && !is_true_of (&deduction->claim, code))
      return FALSE;
  }
  return TRUE;
}

static AdiCodeDeduction
check_deduction (const AdiView *view, const GArray *codes)
{
  AdiCodeDeduction deduction = adi_deduce_code (view);

  g_assert_true (is_proved (view, codes, &deduction, G_MAXUINT));
  if (deduction.reason >= ADI_CODE_DIGIT_OUT)
    for (guint t = 0; t < deduction.n_turns; t++)
      g_assert_false (is_proved (view, codes, &deduction, t));
  return deduction;
}

static void
mark_digits (AdiMatch *match, const char *verb, guint digits)
{
  for (guint digit = 0; digit < 10; digit++) {
    g_autofree char *move = g_strdup_printf ("%s %u", verb, digit);

    if (digits >> digit & 1)
      play (match, move);
  }
}

/* Guesses as children do: at random, with one digit changed, with new digits, or sensibly. */
static char *
choose_guess (const AdiView *view, GRand *rand)
{
  guint n_turns = adi_view_count_turns (view);
  char *code = adi_bulls.draw_secret (view->level, rand);
  const char *last = n_turns > 0 ? adi_view_get_turn (view, n_turns - 1)->guess : "";
  g_autoptr (GArray) fitting = NULL;
  char digit = code[0];

  switch (n_turns > 0 ? g_rand_int_range (rand, 0, 4) : 0) {
  case 1:
    memcpy (code, last, strlen (last) + 1);
    if (strchr (last, digit) == NULL)
      code[g_rand_int_range (rand, 0, (int) strlen (code))] = digit;
    break;
  case 2:
    while (strpbrk (code, last) != NULL) {
      g_free (code);
      code = adi_bulls.draw_secret (view->level, rand);
    }
    break;
  case 3:
    fitting = adi_bulls_list_codes (view, n_turns);
    g_free (code);
    code = g_strdup (
        g_array_index (fitting, AdiCode, g_rand_int_range (rand, 0, (int) fitting->len)).text);
    break;
  default:
    break;
  }
  return code;
}

/* Returns a bit for each reason that came up. */
static guint
check_round (AdiLevel level, GRand *rand)
{
  g_autofree char *secret = adi_bulls.draw_secret (level, rand);
  g_autoptr (AdiMatch) match =
      play_match (&(AdiSetup){ .game = &adi_bulls, .level = level, .secret = secret }, 1, "");
  g_autoptr (GArray) codes = adi_bulls_list_codes (view_of (match), 0);
  guint reasons = 0;

  for (guint i = 0; i < MAX_GUESSES && !adi_match_is_over (match); i++) {
    AdiCodeDeduction deduction = check_deduction (view_of (match), codes);
    g_autofree char *code = choose_guess (view_of (match), rand);

    reasons |= 1U << deduction.reason;
    mark_digits (match, "cross", deduction.claim.out);
    mark_digits (match, "circle", deduction.claim.in);
    if (g_rand_int_range (rand, 0, 8) == 0)
      mark_digits (match, "cross", 1U << g_rand_int_range (rand, 0, 10));
    guess (match, code);
  }
  return reasons;
}

static void
test_cited_attempts_prove_each_claim (void)
{
  static const guint rounds[ADI_N_LEVELS] = { 150, 80, 6 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint reasons = 0;

  for (AdiLevel level = 0; level < ADI_N_LEVELS; level++)
    for (guint i = 0; i < rounds[level]; i++)
      reasons |= check_round (level, rand);
  g_assert_cmphex (reasons, ==, (2U << ADI_CODE_NO_ATTEMPTS) - 1);
}

static AdiCodeDeduction
deduce (const char *secret, const char *moves)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_bulls, secret, moves);

  return adi_deduce_code (view_of (match));
}

static void
test_marked_digits_are_no_news (void)
{
  g_assert_cmpint (deduce ("0123", "4567,0145").reason, ==, ADI_CODE_NONE_IN);
  g_assert_cmpint (deduce ("0123", "4567,cross 4,cross 5,cross 6,cross 7,0145").reason, ==,
                   ADI_CODE_REST_IN);
}

static void
test_dropped_digits_are_no_news (void)
{
  static const guint dropped = 1U << 8 | 1U << 9;

  g_assert_cmphex (deduce ("0145", "0123,4567").claim.out, ==, dropped);
  g_assert_cmphex (deduce ("0145", "0123,4567,2301").claim.out & dropped, ==, 0);
  g_assert_cmphex (deduce ("0145", "0123,4567,2301,6745").claim.out & dropped, ==, 0);
  g_assert_cmphex (deduce ("0145", "0123,4567,2308").claim.out & dropped, !=, 0);
}

static void
test_wrong_mark_comes_first (void)
{
  AdiCodeDeduction deduction = deduce ("0123", "4567,circle 5,1032");

  g_assert_true (deduction.corrects);
  g_assert_true (deduction.claim.out & (1U << 5));
  g_assert_false (deduce ("0123", "4567,circle 9").corrects);
}

static void
test_long_round_cites_its_newest_attempts (void)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_bulls, "0123", "");
  AdiCodeDeduction deduction;

  for (guint i = 0; i < 2 * ADI_MAX_EVIDENCE; i++)
    guess (match, "0189");
  guess (match, "4567");
  deduction = adi_deduce_code (view_of (match));
  g_assert_cmpint (deduction.reason, ==, ADI_CODE_NONE_IN);
  g_assert_cmpuint (deduction.subject, ==, 2 * ADI_MAX_EVIDENCE);
  g_assert_cmpuint (deduction.turns[0], ==, deduction.subject);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deduction/code/proved", test_cited_attempts_prove_each_claim);
  g_test_add_func ("/deduction/code/marked", test_marked_digits_are_no_news);
  g_test_add_func ("/deduction/code/wrong-mark", test_wrong_mark_comes_first);
  g_test_add_func ("/deduction/code/long-round", test_long_round_cites_its_newest_attempts);
  g_test_add_func ("/deduction/code/dropped", test_dropped_digits_are_no_news);
  return g_test_run ();
}
