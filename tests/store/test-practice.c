#include "practice.h"
#include "progress-support.h"

typedef struct {
  AdiProgress *progress;
  AdiDealer dealer;
  GRand *rand;
  gint64 player;
} Table;

static void
set_up (Table *table, gconstpointer size)
{
  g_autoptr (AdiWordList) list = adi_word_list_new ();

  for (guint i = 0; i < GPOINTER_TO_UINT (size); i++) {
    g_autofree char *word = g_strdup_printf ("pal%c%c", 'a' + i / 26, 'a' + i % 26);

    adi_word_list_add (list, &(AdiEntry){ .word = word, .clue = "Pista." }, NULL);
  }
  empty_data_folder (NULL, NULL);
  table->progress = adi_progress_open ();
  table->player = add_player (table->progress, "Ana");
  table->rand = g_rand_new_with_seed (5);
  table->dealer = (AdiDealer){
    .game = &adi_hangman,
    .n_players = 1,
    .deck = adi_deck_new (list),
    .list_id = "prueba",
  };
}

static void
tear_down (Table *table, gconstpointer size)
{
  adi_deck_free (table->dealer.deck);
  g_rand_free (table->rand);
  g_object_unref (table->progress);
}

/* Plays the next word to its end, and returns it, interned. */
static const char *
play_next (Table *table, gboolean win)
{
  g_autoptr (AdiMatch) match =
      adi_practice_deal (table->progress, table->player, &table->dealer, NULL, table->rand, NULL);
  g_autoptr (AdiJournal) journal = adi_journal_new (table->progress, match, table->player, NULL);
  const AdiSetup *setup = &adi_match_get_setup (match)->rounds[0];
  g_autofree char *guess = g_strconcat ("guess ", setup->secret, NULL);

  g_assert_cmpstr (setup->clue, ==, "Pista.");
  play (match, journal, win ? guess : "guess z|give-up");
  return g_intern_string (setup->secret);
}

static void
test_no_repeat_survives (Table *table, gconstpointer size)
{
  const char *last = NULL;

  for (guint pass = 0; pass < 4; pass++) {
    g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

    for (guint i = 0; i < GPOINTER_TO_UINT (size); i++) {
      const char *word = play_next (table, TRUE);

      g_assert_true (g_hash_table_add (seen, (gpointer) word));
      g_assert_true (word != last);
      last = word;
      reopen (&table->progress);
    }
  }
}

static void
test_a_missed_word_returns_until_learnt (Table *table, gconstpointer size)
{
  const char *missed = play_next (table, FALSE);
  g_autoptr (GString) returns = g_string_new (NULL);
  g_autoptr (GPtrArray) learnt = NULL;

  for (guint round = 2; round <= 50; round++) {
    g_autoptr (GPtrArray) practice =
        adi_report_list_words (table->progress, table->player, FALSE, 9);

    g_assert_cmpuint (practice->len, ==, round <= 23);
    if (play_next (table, TRUE) == missed)
      g_string_append_printf (returns, " %u", round);
  }
  g_assert_cmpstr (returns->str, ==, " 4 10 23");
  learnt = adi_report_list_words (table->progress, table->player, TRUE, 99);
  g_assert_cmpuint (learnt->len, ==, 47);
}

static void
test_new_words_keep_coming (Table *table, gconstpointer size)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint round = 0; round < 20; round++)
    g_hash_table_add (seen, (gpointer) play_next (table, FALSE));
  g_assert_cmpuint (g_hash_table_size (seen), ==, 11);
}

static void
test_each_player_has_an_order (Table *table, gconstpointer size)
{
  gint64 players[] = { table->player, ADI_GUEST };
  const char *first[2];

  for (guint i = 0; i < 4; i++) {
    table->player = players[i % 2];
    if (i < 2)
      first[i] = play_next (table, TRUE);
    else
      g_assert_true (play_next (table, TRUE) != first[i % 2]);
  }
}

static void
test_levels (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");
  static const struct {
    const char *moves;
    AdiLevel suggested;
  } rounds[] = {
    { "guess 7", ADI_LEVEL_NORMAL },
    { "guess 7", ADI_LEVEL_NORMAL },
    { "hint|hint|guess 7", ADI_LEVEL_NORMAL },
    { "guess 7", ADI_LEVEL_NORMAL },
    { "guess 7", ADI_LEVEL_HARD },
    { "guess 1|give-up", ADI_LEVEL_NORMAL },
    { "guess 1|give-up", ADI_LEVEL_NORMAL },
    { "guess 1|give-up", ADI_LEVEL_EASY },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rounds); i++) {
    play_round (progress, ana, &adi_number, "7", rounds[i].moves);
    g_assert_cmpint (adi_practice_suggest_level (progress, ana, &adi_number, ADI_LEVEL_NORMAL), ==,
                     rounds[i].suggested);
    g_assert_cmpint (get_game_report (progress, ana, &adi_number).needs_help, ==,
                     rounds[i].suggested == ADI_LEVEL_EASY);
  }
  g_assert_cmpint (adi_practice_suggest_level (progress, ana, &adi_number, ADI_LEVEL_HARD), ==,
                   ADI_LEVEL_HARD);
  g_assert_cmpint (adi_practice_suggest_level (progress, ana, &adi_bulls, ADI_LEVEL_NORMAL), ==,
                   ADI_LEVEL_NORMAL);
}

/* Writes «volcán» in Escríbela, after getting it @wrong if that is not NULL. */
static void
write_word (AdiProgress *progress, gint64 player, const char *wrong)
{
  AdiMatchSetup setup = {
    .rounds = { { .game = &adi_hangman, .secret = "volcán", .list_id = "prueba" } },
    .n_rounds = 1,
    .n_players = 1,
    .mode = ADI_MODE_WRITE,
  };
  g_autoptr (AdiMatch) match = adi_match_new (&setup, NULL);
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, player, NULL);

  if (wrong != NULL) {
    g_autofree char *move = g_strconcat ("guess ", wrong, NULL);

    play (match, journal, move);
  }
  play (match, journal, "guess volcán");
}

static void
test_a_misspelt_word_is_not_learnt (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");

  for (guint i = 0; i < 4; i++)
    write_word (progress, ana, NULL);
  g_assert_cmpint (adi_practice_suggest_level (progress, ana, &adi_hangman, ADI_LEVEL_EASY), ==,
                   ADI_LEVEL_NORMAL);
  adi_progress_begin_batch (progress);
  write_word (progress, ana, "bolcan");
  adi_progress_end_batch (progress);
  g_assert_cmpint (adi_practice_suggest_level (progress, ana, &adi_hangman, ADI_LEVEL_EASY), ==,
                   ADI_LEVEL_EASY);
  assert_rows ("SELECT word, text FROM facts WHERE text != word", "volcán,bolcan|");
  assert_rows ("SELECT misses, step, due FROM words", "1,0,7|");

  /* Copying it straight away is not yet remembering it. */
  write_word (progress, ana, NULL);
  assert_rows ("SELECT step FROM words", "0|");
}

static void
add_table_test (const char *path, guint size, void (*test) (Table *, gconstpointer))
{
  g_test_add (path, Table, GUINT_TO_POINTER (size), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_table_test ("/practice/no-repeat", 6, test_no_repeat_survives);
  add_table_test ("/practice/missed-word", 60, test_a_missed_word_returns_until_learnt);
  add_table_test ("/practice/new-words", 60, test_new_words_keep_coming);
  add_table_test ("/practice/each-player", 2, test_each_player_has_an_order);
  add_test ("/practice/levels", test_levels);
  add_test ("/practice/misspelt", test_a_misspelt_word_is_not_learnt);
  return run_tests ();
}
