#include "bulls.h"
#include "dealer.h"
#include "error.h"
#include "hangman.h"
#include "number.h"

static AdiWordList *
build_list (void)
{
  static const AdiEntry entries[] = {
    { "papa", "Se fríe.", NULL, ADI_LEVEL_EASY },
    { "papá", NULL, NULL, ADI_LEVEL_EASY },
    { "ventana", NULL, NULL, ADI_LEVEL_NORMAL },
    { "murciélago", NULL, NULL, ADI_LEVEL_HARD },
  };
  AdiWordList *list = adi_word_list_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    g_assert_true (adi_word_list_add (list, &entries[i], NULL));
  return list;
}

static void
test_list_keeps_the_first_of_repeats (void)
{
  g_autoptr (AdiWordList) list = build_list ();
  g_autoptr (GError) error = NULL;

  g_assert_false (adi_word_list_add (list, &(AdiEntry){ .word = " PAPA\u0301" }, &error));
  g_assert_error (error, ADI_ERROR, ADI_ERROR_REPEATED_WORD);
  g_assert_cmpstr (adi_word_list_find (list, "Papa")->clue, ==, "Se fríe.");
}

static void
test_deck_repeats_only_when_used_up (void)
{
  g_autoptr (AdiWordList) list = build_list ();
  g_autoptr (AdiDeck) deck = adi_deck_new (list);
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  const AdiEntry *last = NULL;

  for (int pass = 0; pass < 60; pass++) {
    g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

    for (guint i = 0; i < adi_word_list_get_size (list); i++) {
      const AdiEntry *entry = adi_deck_draw (deck, pass % ADI_N_LEVELS, rand);

      g_assert_true (g_hash_table_add (seen, (gpointer) entry));
      g_assert_true (entry != last);
      g_assert_true (pass > 0 || i > 1 || entry->level == ADI_LEVEL_EASY);
      last = entry;
    }
  }
}

static void
test_given_word_brings_its_clue (void)
{
  g_autoptr (AdiWordList) list = build_list ();
  g_autoptr (AdiDeck) deck = adi_deck_new (list);
  AdiDealer dealer = { .game = &adi_hangman, .n_players = 1, .deck = deck, .list_id = "test" };
  g_autoptr (AdiMatch) listed = adi_dealer_deal (&dealer, "Papa", NULL, NULL);
  g_autoptr (AdiMatch) unlisted = adi_dealer_deal (&dealer, "mamá", NULL, NULL);

  g_assert_true (adi_hangman_view (adi_match_get_view (listed, 0))->has_clue);
  g_assert_null (adi_hangman_view (adi_match_get_view (unlisted, 0))->list_id);
}

static void
test_race (void)
{
  AdiDealer dealer = { .game = &adi_number,
                       .seats = { { .name = "Ana" }, { .rival = ADI_RIVAL_GOOD } },
                       .n_players = 2 };
  g_autoptr (AdiMatch) match = adi_dealer_deal (&dealer, "7", NULL, NULL);
  g_autoptr (AdiMatch) next = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) guesses = NULL;

  g_assert_false (adi_match_play (match, 0, "guess 99", NULL));
  g_assert_true (adi_match_play (match, 0, "guess 10", NULL));
  g_assert_true (adi_match_awaits_computer (match));
  g_assert_false (adi_match_play (match, 0, " guess 7", &error));
  g_assert_error (error, ADI_ERROR, ADI_ERROR_NOT_YOUR_TURN);
  g_assert_true (adi_match_play (match, 0, "hint", NULL));
  g_assert_true (adi_match_play (match, 1, "guess 5", NULL));
  g_assert_true (adi_match_play (match, 0, "guess 7", NULL));
  g_assert_true (adi_match_is_won_by_person (match));
  guesses = adi_match_get_guesses (match, 0);
  g_assert_cmpstrv (guesses, ((const char *[]){ "10", "7", NULL }));

  for (guint i = 0; i < dealer.n_players; i++)
    dealer.seats[i].score = adi_match_get_score (match, i);
  next = adi_dealer_deal (&dealer, "8", NULL, NULL);
  g_assert_cmpuint (adi_match_get_current (next), ==, 1);
  g_assert_cmpuint (adi_match_get_seat (next, 0)->score, ==, 1);
  g_assert_cmpuint (adi_match_get_seat (next, 1)->score, ==, 0);
}

static void
test_duel_ends_both_rounds (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  AdiDealer dealer = { .game = &adi_bulls, .n_players = 2, .duel = TRUE };
  g_autoptr (AdiMatch) match = adi_dealer_deal (&dealer, "012", rand, NULL);

  g_assert_true (adi_match_play (match, 0, "guess 345", NULL));
  g_assert_cmpuint (adi_view_count_turns (adi_match_get_view (match, 1)), ==, 0);
  g_assert_true (adi_match_play (match, 1, "guess 012", NULL));
  g_assert_true (adi_match_play (match, 0, "guess 012", NULL));
  g_assert_cmpint (adi_match_get_winner (match), ==, 0);
  g_assert_cmpint (adi_match_get_view (match, 1)->status, ==, ADI_STATUS_LOST);
  g_assert_nonnull (adi_match_get_view (match, 1)->secret);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dealer/list-keeps-the-first-of-repeats", test_list_keeps_the_first_of_repeats);
  g_test_add_func ("/dealer/deck-repeats-only-when-used-up", test_deck_repeats_only_when_used_up);
  g_test_add_func ("/dealer/given-word-brings-its-clue", test_given_word_brings_its_clue);
  g_test_add_func ("/dealer/race", test_race);
  g_test_add_func ("/dealer/duel-ends-both-rounds", test_duel_ends_both_rounds);
  return g_test_run ();
}
