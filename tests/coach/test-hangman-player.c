#include "dictionary-builder.h"
#include "hangman-player.h"
#include "rounds.h"

static gboolean
wins (const AdiStrategy *strategy, const char *secret, GRand *rand)
{
  g_autoptr (AdiRound) round =
      adi_round_new (&(AdiSetup){ .game = &adi_hangman, .secret = secret }, NULL);

  adi_strategy_finish_round (strategy, round, rand);
  return adi_round_get_view (round)->status == ADI_STATUS_WON;
}

static double
measure_wins (const AdiStrategy *strategy, GStrv lines, guint step)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_lines = g_strv_length (lines), played = 0, won = 0;

  for (guint i = 0; i < n_lines; i += step) {
    g_autofree char *word = g_strndup (lines[i], strcspn (lines[i], "\t"));

    if (g_utf8_strlen (word, -1) >= 4) {
      played++;
      won += wins (strategy, word, rand);
    }
  }
  g_assert_cmpuint (played, >=, 10);
  return (double) won / played;
}

/* Samples, with room for their error. The benchmark has the full figures. */
static void
test_wins (void)
{
  const AdiStrategy spanish = { .rival = ADI_RIVAL_PERFECT };
  const AdiStrategy english = { .rival = ADI_RIVAL_PERFECT, .language = "en" };
  g_auto (GStrv) system_list = adi_word_sources_read_system_list ("es", NULL);
  g_auto (GStrv) spanish_lists = adi_word_sources_read_built_in_lists ("es", NULL);
  g_auto (GStrv) english_lists = adi_word_sources_read_built_in_lists ("en", NULL);

  g_assert_cmpfloat (measure_wins (&spanish, system_list, 100), >, 0.95);
  g_assert_cmpfloat (measure_wins (&spanish, spanish_lists, 10), >, 0.95);
  g_assert_cmpfloat (measure_wins (&english, english_lists, 5), >, 0.9);
  g_assert_cmpfloat (measure_wins (&(AdiStrategy){ .rival = ADI_RIVAL_GOOD }, system_list, 400), >,
                     0.9);
  g_assert_cmpfloat (
      measure_wins (&(AdiStrategy){ .rival = ADI_RIVAL_BEGINNER }, spanish_lists, 10), <, 0.35);
}

static void
test_unknown_words (void)
{
  g_auto (GStrv) lines = adi_word_sources_read_system_list ("es", NULL);
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GBytes) bytes = NULL;
  guint n_lines = g_strv_length (lines), won = 0;
  GHashTableIter iter;
  gpointer word;

  for (guint i = 0; i < n_lines; i += 173)
    if (g_utf8_strlen (lines[i], -1) >= 4)
      g_hash_table_add (words, adi_letters_fold (lines[i]));
  bytes = adi_dictionary_build (&(AdiSourceOptions){ .language = "es", .held_out = words }, NULL);

  for (g_hash_table_iter_init (&iter, words); g_hash_table_iter_next (&iter, &word, NULL);) {
    g_autoptr (AdiMatch) match = play_alone (&adi_hangman, word, "");

    while (!adi_match_is_over (match)) {
      g_autofree char *letter = adi_hangman_player_choose (
          &(AdiStrategy){ 0 }, g_bytes_get_data (bytes, NULL), view_of (match), NULL);

      guess (match, letter);
    }
    won += view_of (match)->status == ADI_STATUS_WON;
  }
  g_assert_cmpfloat ((double) won / g_hash_table_size (words), >=, 0.55);
  /* Words that were still in the dictionary would nearly all be won. */
  g_assert_cmpfloat ((double) won / g_hash_table_size (words), <, 0.85);
}

static void
test_phrases (void)
{
  const AdiStrategy perfect = { .rival = ADI_RIVAL_PERFECT };

  g_assert_true (wins (&perfect, "¡Más vale tarde que nunca!", NULL));
  g_assert_true (wins (&perfect, "Los 3 cerditos y el lobo", NULL));
}

static void
test_known_words (void)
{
  g_autoptr (AdiWordList) list = list_words ("kiwi,wok,yak,jazz");
  AdiStrategy strategy = { .rival = ADI_RIVAL_PERFECT, .known_words = list };
  g_autoptr (AdiMatch) match = play_alone (&adi_hangman, "wok", "");
  g_autofree char *letter = adi_strategy_choose (&strategy, view_of (match), NULL);

  g_assert_cmpstr (letter, ==, "K");
  g_assert_true (wins (&strategy, "jazz", NULL));
  g_assert_true (wins (&strategy, "mariposa", NULL));
}

static void
test_letter_model (void)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_hangman, "zorquín", "z,o,r,q,i,n");
  g_autoptr (GArray) before = adi_word_pattern_split (view_of (match), 5);
  g_autoptr (GArray) after = adi_word_pattern_split (view_of (match), 6);
  double chances[ADI_N_LETTERS];
  double wider =
      adi_letter_model_judge (adi_dictionary_get ("es"), (gpointer) before->data, chances);
  double narrower =
      adi_letter_model_judge (adi_dictionary_get ("es"), (gpointer) after->data, chances);

  g_assert_cmpfloat (narrower, >, 0);
  g_assert_cmpfloat (narrower, <, wider);
  g_assert_cmpfloat (chances[adi_letter_index ('u')], >, 0.9);
  g_assert_cmpfloat (chances[adi_letter_index ('z')], ==, 0);
}

static void
test_endgame_looks_ahead (void)
{
  static const char *const texts[] = { "acb", "adb", "aez", "afz", "xyb" };
  AdiFewWords words = { .count = G_N_ELEMENTS (texts), .length = 3 };
  int a = adi_letter_index ('a'), c = adi_letter_index ('c');

  for (guint i = 0; i < words.count; i++) {
    words.weights[i] = 1;
    for (guint place = 0; place < words.length; place++)
      words.letters[i][place] = adi_letter_index (texts[i][place]);
  }
  /* C misses four words, and one chance is too few for them. With four chances, it is safe. */
  g_assert_cmpint (adi_endgame_choose (&words, 2, c), ==, a);
  g_assert_cmpint (adi_endgame_choose (&words, 4, c), ==, c);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hangman-player/wins", test_wins);
  g_test_add_func ("/hangman-player/unknown-words", test_unknown_words);
  g_test_add_func ("/hangman-player/phrases", test_phrases);
  g_test_add_func ("/hangman-player/known-words", test_known_words);
  g_test_add_func ("/hangman-player/letter-model", test_letter_model);
  g_test_add_func ("/hangman-player/endgame-looks-ahead", test_endgame_looks_ahead);
  return g_test_run ();
}
