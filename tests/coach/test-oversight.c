#include "game-coach.h"
#include "rounds.h"

static void
check_round (const AdiGame *game, GRand *rand)
{
  g_autofree char *secret = game->draw_secret (ADI_LEVEL_EASY, rand);
  g_autoptr (AdiMatch) match = play_match (&(AdiSetup){ .game = game, .secret = secret }, 1, "");
  const AdiView *view = view_of (match);

  for (guint turn = 0; turn < 4 && !adi_match_is_over (match); turn++) {
    g_autofree char *text = game->draw_secret (ADI_LEVEL_EASY, rand);
    gboolean possible = TRUE;
    AdiOversight oversight;

    for (guint i = 0; i < turn; i++)
      possible &= fits_turn (view, i, text);
    guess (match, text);
    oversight = adi_game_get_coach (view->game)->find_oversight (view, turn);
    g_assert_cmpint (oversight.kind == ADI_OVERSIGHT_NONE, ==, possible);
    g_assert_true (possible || (oversight.turn < turn && !fits_turn (view, oversight.turn, text)));
  }
}

static void
test_just_the_impossible_guesses (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 500; i++) {
    check_round (&adi_bulls, rand);
    check_round (&adi_number, rand);
  }
}

static void
test_whole_words (void)
{
  static const struct {
    const char *secret;
    const char *moves;
    AdiOversightKind kind;
  } cases[] = {
    { "gato", "a,pato", ADI_OVERSIGHT_NONE },
    { "gato", "p,a,z", ADI_OVERSIGHT_NONE },
    { "gato", "gatos", ADI_OVERSIGHT_WORD_LENGTH },
    { "gato", "p,pato", ADI_OVERSIGHT_ABSENT_LETTER },
    { "gato", "a,gata", ADI_OVERSIGHT_LETTER_PLACES },
    { "gato", "a,gota", ADI_OVERSIGHT_LETTER_PLACES },
    { "león", "o,PEON", ADI_OVERSIGHT_NONE },
    { "caña", "ñ,cana", ADI_OVERSIGHT_LETTER_PLACES },
    { "el sol", "s,elsur", ADI_OVERSIGHT_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AdiMatch) match = play_alone (&adi_hangman, cases[i].secret, cases[i].moves);
    const AdiView *view = view_of (match);

    g_assert_cmpint (adi_game_get_coach (view->game)
                         ->find_oversight (view, adi_view_count_turns (view) - 1)
                         .kind,
                     ==, cases[i].kind);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/oversight/impossible-guesses", test_just_the_impossible_guesses);
  g_test_add_func ("/oversight/whole-words", test_whole_words);
  return g_test_run ();
}
