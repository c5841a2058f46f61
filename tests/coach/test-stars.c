#include "game-coach.h"
#include "review.h"
#include "rounds.h"

#define N_ROUNDS 300

static const char *const words[] = {
  "camino", "perro", "escuela", "mariposa", "ventana", "tomate"
};

static char *
draw_secret (const AdiGame *game, GRand *rand)
{
  if (game->draw_secret != NULL)
    return game->draw_secret (ADI_LEVEL_EASY, rand);
  return g_strdup (words[g_rand_int_range (rand, 0, G_N_ELEMENTS (words))]);
}

/* It guesses at random, and stumbles on the secret at attempt number @attempts. */
static void
play_carelessly (AdiMatch *match, const char *secret, guint attempts, GRand *rand)
{
  const AdiView *view = view_of (match);

  while (adi_view_count_turns (view) + 1 < attempts && !adi_view_is_over (view)) {
    g_autofree char *text =
        view->game->draw_secret != NULL
            ? draw_secret (view->game, rand)
            : g_strdup (adi_letter_get_text (g_rand_int_range (rand, 0, ADI_N_LETTERS)));
    g_autofree char *move = g_strconcat ("guess ", text, NULL);

    if (!g_str_equal (text, secret))
      adi_match_play (match, 0, move, NULL);
  }
  if (!adi_view_is_over (view))
    guess (match, secret);
}

static void
test_care_beats_luck (gconstpointer game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);
  guint pairs = 0, ahead = 0;

  for (guint i = 0; i < N_ROUNDS; i++) {
    g_autofree char *secret = draw_secret (game, rand);
    AdiSetup setup = { .game = game, .level = ADI_LEVEL_EASY, .secret = secret };
    g_autoptr (AdiMatch) careful = play_match (&setup, 1, "");
    g_autoptr (AdiMatch) careless = play_match (&setup, 1, "");
    guint attempts;

    while (!adi_match_is_over (careful)) {
      g_autofree char *text =
          adi_strategy_choose (&(AdiStrategy){ .rival = ADI_RIVAL_GOOD }, view_of (careful), rand);

      guess (careful, text);
    }
    attempts = adi_view_count_turns (view_of (careful));
    play_carelessly (careless, secret, attempts, rand);
    if (attempts < 4 || adi_view_count_turns (view_of (careless)) != attempts)
      continue;
    pairs++;
    ahead += adi_stars_judge (careful, 0).count > adi_stars_judge (careless, 0).count;
    g_assert_cmpuint (adi_stars_judge (careful, 0).count, ==, ADI_MAX_STARS);
  }
  g_test_message ("The careful player earns more in %u of %u pairs", ahead, pairs);
  g_assert_cmpuint (pairs, >, N_ROUNDS / 6);
  /* The careful one always has every star, and ties where chance made no bad move. */
  g_assert_cmpuint (ahead, >, pairs / 2);
}

static void
test_reasons (void)
{
  static const struct {
    const AdiGame *game;
    const char *secret;
    const char *moves;
    guint count;
    AdiStarsReason reason;
  } cases[] = {
    { &adi_number, "12", "50,25,12", 3, ADI_STARS_FLAWLESS },
    { &adi_number, "12", "3,4,5,6,7,8,9,10,11,12", 1, ADI_STARS_MANY_FAULTS },
    { &adi_number, "12", "50,60,25,12", 2, ADI_STARS_FEW_FAULTS },
    { &adi_number, "12", "99,50,25,13,6,9,11,12", 3, ADI_STARS_NEARLY_FLAWLESS },
    { &adi_number, "12", "hint ,hint ,50,hint ,hint ,25,12", 2, ADI_STARS_HELPED },
    { &adi_number, "12", "50,give-up ", 1, ADI_STARS_GAVE_UP },
    { &adi_bulls, "5082", "5082", 2, ADI_STARS_TOO_SHORT },
    { &adi_bulls, "5082", "1234,5678,5082", 3, ADI_STARS_FLAWLESS },
    { &adi_hangman, "sol", "a,e,i,u,r,n", 2, ADI_STARS_GOT_AWAY },
    { &adi_hangman, "sol", "w,x,k,sol", 1, ADI_STARS_MANY_FAULTS },
    { &adi_hangman, "ojo", "s,r,n,l,t,d", 1, ADI_STARS_MANY_FAULTS },
    { &adi_hangman, "volcán", "a,o,bolcan,volcán", 2, ADI_STARS_FEW_FAULTS },
    { &adi_hangman, "gato", "a,o,pato,gato", 3, ADI_STARS_FLAWLESS },
    { &adi_hangman, "gato", "mesa,luna,pelo,sopa,nube,gato", 1, ADI_STARS_MANY_FAULTS },
    { &adi_hangman, "sol", "uncover ,uncover ,uncover ", 1, ADI_STARS_ONLY_HINTS },
    { &adi_hangman, "zorro", "z,o,r", 3, ADI_STARS_FLAWLESS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AdiMatch) match = play_alone (cases[i].game, cases[i].secret, cases[i].moves);

    g_assert_cmpint (adi_stars_judge (match, 0).reason, ==, cases[i].reason);
    g_assert_cmpuint (adi_stars_judge (match, 0).count, ==, cases[i].count);
  }
}

static void
test_written_words (void)
{
  static const char *const tries[] = { "bolcan,volcan,volcán", "volcan,volcán", "volcán" };
  AdiSetup setup = { .game = &adi_hangman, .secret = "volcán", .written = TRUE };

  for (guint i = 0; i < G_N_ELEMENTS (tries); i++) {
    g_autoptr (AdiMatch) match = play_match (&setup, 1, tries[i]);

    g_assert_cmpuint (adi_stars_judge (match, 0).count, ==, i + 1);
  }
}

static void
test_a_rivals_slips_cost_nothing (void)
{
  g_autoptr (AdiMatch) match = play_race (ADI_RIVAL_NONE, "12", "50,60,25,70,13,12");

  g_assert_cmpuint (adi_stars_judge (match, 0).count, ==, 3);
  g_assert_cmpuint (adi_stars_judge (match, 1).count, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < ADI_N_GAMES; i++) {
    g_autofree char *path = g_strconcat ("/stars/care-beats-luck/", adi_games[i]->id, NULL);

    g_test_add_data_func (path, adi_games[i], test_care_beats_luck);
  }
  g_test_add_func ("/stars/reasons", test_reasons);
  g_test_add_func ("/stars/written", test_written_words);
  g_test_add_func ("/stars/race", test_a_rivals_slips_cost_nothing);
  return g_test_run ();
}
