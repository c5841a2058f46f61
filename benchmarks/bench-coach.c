/* What the coach costs a class: the stars of each round, a hint, and a check of spelling. */
#include "../tests/model/alone.h"
#include "bulls.h"
#include "coach-text.h"
#include "review.h"
#include "spelling.h"

#define N_ROUNDS 20
#define N_GUESSES 6

static void
play (AdiMatch *match, const char *verb, const char *argument)
{
  g_autofree char *move = g_strjoin (" ", verb, argument, NULL);

  adi_match_play (match, 0, move, NULL);
}

/* Bulls and cows is the costliest game, and a hint on every turn the costliest way to play it. */
static void
time_rounds (AdiLevel level, GRand *rand)
{
  gint64 stars_time = 0, hint_time = 0;
  guint hints = 0, stars = 0;

  for (guint i = 0; i < N_ROUNDS; i++) {
    g_autofree char *secret = adi_bulls.draw_secret (level, rand);
    g_autoptr (AdiMatch) match = new_match_alone (
        &(AdiSetup){ .game = &adi_bulls, .level = level, .secret = secret }, NULL, NULL);

    for (guint turn = 0; turn < N_GUESSES && !adi_match_is_over (match); turn++, hints++) {
      g_autofree char *guess = adi_bulls.draw_secret (level, rand);

      play (match, "hint", NULL);
      hint_time -= g_get_monotonic_time ();
      adi_advice_free (adi_text_next_hint (match, 0, &(AdiStrategy){ 0 }));
      hint_time += g_get_monotonic_time ();
      play (match, "guess", guess);
    }
    play (match, "guess", secret);
    stars_time -= g_get_monotonic_time ();
    stars += adi_stars_judge (match, 0).count;
    stars_time += g_get_monotonic_time ();
  }
  g_print ("%u digits, random guesses: %.1f stars in %.1f us; a hint in %.2f ms\n",
           adi_bulls_count_digits (level), (double) stars / N_ROUNDS,
           (double) stars_time / N_ROUNDS, (double) hint_time / hints / 1000);
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint mistakes = 0;
  gint64 start;

  for (AdiLevel level = 0; level < ADI_N_LEVELS; level++)
    time_rounds (level, rand);
  start = g_get_monotonic_time ();
  for (guint i = 0; i < N_ROUNDS; i++)
    mistakes += adi_spelling_check ("murciélago", "mursiegalo", NULL).n_mistakes;
  g_print ("Spelling: %u mistakes in %.1f us\n", mistakes / N_ROUNDS,
           (double) (g_get_monotonic_time () - start) / N_ROUNDS);
  return 0;
}
