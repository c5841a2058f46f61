#include "cases.h"
#include "clue.h"
#include "hangman.h"

/* The word with "_" for each hidden letter. */
static char *
get_shown (const AdiHangmanView *view)
{
  GString *shown = g_string_new (NULL);

  for (guint i = 0; i < view->length; i++)
    g_string_append_unichar (shown, view->slots[i] != 0 ? view->slots[i] : '_');
  return g_string_free (shown, FALSE);
}

static const AdiHangmanView *
view_of (const AdiRound *round)
{
  return adi_hangman_view (adi_round_get_view (round));
}

static void
test_cases (void)
{
  static const char *const states[] = { "playing", "won", "lost", "gave up" };
  g_autoptr (GPtrArray) rows = read_cases ("hangman.tsv");

  for (guint i = 0; i < rows->len; i++) {
    char **row = g_ptr_array_index (rows, i);
    g_autoptr (AdiRound) round = start_round (&adi_hangman, ADI_LEVEL_NORMAL, row[0]);
    g_auto (GStrv) moves = g_strsplit (row[1], "|", -1);
    g_autofree char *shown = NULL;

    for (guint m = 0; moves[m] != NULL; m++)
      try_move (round, "guess", moves[m]);
    shown = get_shown (view_of (round));
    g_assert_cmpstr (shown, ==, row[2]);
    g_assert_cmpint (ADI_HANGMAN_CHANCES - view_of (round)->misses, ==, row[3][0] - '0');
    g_assert_cmpstr (states[view_of (round)->base.status], ==, row[4]);
  }
}

static void
test_refusals (void)
{
  g_autoptr (AdiRound) round = start_round (&adi_hangman, ADI_LEVEL_NORMAL, "¿Qué tal?");

  assert_move (round, "guess e\u0301", ACCEPTED);
  assert_move (round, "guess E", ADI_ERROR_LETTER_TRIED);
  assert_move (round, "guess 7", ADI_ERROR_NOT_A_LETTER);
  assert_move (round, "guess", ADI_ERROR_EMPTY);
  assert_move (round, "guess give-up", ACCEPTED);
  assert_move (round, "guess GIVE UP", ADI_ERROR_WORD_TRIED);
  assert_move (round, "clue", ADI_ERROR_NO_CLUE);
  g_assert_cmpuint (view_of (round)->misses, ==, 1);
  g_assert_cmpuint (adi_hangman_count_hidden (view_of (round)), ==, 5);
  assert_move (round, "guess que tal", ACCEPTED);
  g_assert_cmpint (view_of (round)->base.status, ==, ADI_STATUS_WON);
}

static void
test_clue_and_picture (void)
{
  for (AdiLevel level = ADI_LEVEL_EASY; level <= ADI_LEVEL_HARD; level++) {
    AdiSetup setup = {
      .game = &adi_hangman, .level = level, .secret = "sol", .clue = "Brilla.", .picture = "🌞"
    };
    g_autoptr (AdiRound) round = adi_round_new (&setup, NULL);

    g_assert_cmpstr (view_of (round)->picture, ==, level == ADI_LEVEL_EASY ? "🌞" : NULL);
    g_assert_null (view_of (round)->clue);
    assert_move (round, "clue", ACCEPTED);
    g_assert_cmpstr (view_of (round)->clue, ==, "Brilla.");
    g_assert_cmpuint (view_of (round)->misses, ==, 0);
  }
}

/* In any order of the alphabet, a round is won exactly when its letters come before a sixth miss.
 */
static void
test_any_order (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int trial = 0; trial < 300; trial++) {
    g_autoptr (AdiRound) round =
        start_round (&adi_hangman, ADI_LEVEL_NORMAL, "Murciélago pequeño, vas bien");
    const char *letters = "MURCIELAGOPQÑVSBN";
    glong to_find = g_utf8_strlen (letters, -1);
    int misses = 0;

    while (to_find > 0 && misses < ADI_HANGMAN_CHANCES) {
      const char *letter = adi_letter_get_text (g_rand_int_range (rand, 0, ADI_N_LETTERS));

      g_assert_cmpint (view_of (round)->base.status, ==, ADI_STATUS_PLAYING);
      if (try_move (round, "guess", letter) != ACCEPTED)
        continue;
      if (strstr (letters, letter) != NULL)
        to_find--;
      else
        misses++;
    }
    g_assert_cmpint (view_of (round)->base.status, ==,
                     to_find == 0 ? ADI_STATUS_WON : ADI_STATUS_LOST);
  }
}

static void
test_person_holds_the_word (void)
{
  g_autoptr (AdiRound) round = start_round (&adi_hangman, ADI_LEVEL_NORMAL, NULL);
  const AdiView *view = adi_round_get_view (round);

  assert_move (round, "guess o", ACCEPTED);
  assert_move (round, "reply 4", ADI_ERROR_IMPOSSIBLE_REPLY);
  assert_move (round, "reply 2", ACCEPTED);
  for (const char *letter = "aeilmn"; *letter != '\0'; letter++) {
    g_assert_cmpint (try_move (round, "guess", (char[]){ *letter, '\0' }), ==, ACCEPTED);
    assert_move (round, "reply 2", ADI_ERROR_IMPOSSIBLE_REPLY);
    assert_move (round, "reply", ACCEPTED);
  }
  g_assert_cmpint (view->wait, ==, ADI_WAIT_SECRET);
  assert_move (round, "reveal soles", ADI_ERROR_SECRET_LENGTH);
  assert_move (round, "reveal sol", ACCEPTED);
  g_assert_true (view->contradiction);
  g_assert_cmpuint (adi_view_get_turn (view, 4)->truth, ==, 1 << 2);
}

static void
test_replies_that_use_up_the_alphabet (void)
{
  g_autoptr (AdiRound) round =
      adi_round_new (&(AdiSetup){ .game = &adi_hangman, .length = ADI_N_LETTERS + 1 }, NULL);

  for (int i = 0; i < ADI_N_LETTERS; i++) {
    g_autofree char *reply = g_strdup_printf ("reply %d", i + 1);

    g_assert_cmpint (try_move (round, "guess", adi_letter_get_text (i)), ==, ACCEPTED);
    assert_move (round, reply, ACCEPTED);
  }
  g_assert_cmpint (adi_round_get_view (round)->wait, ==, ADI_WAIT_SECRET);
}

static void
test_blanks (void)
{
  static const char *const cases[][3] = {
    { "jirafa", "La jirafa tiene el cuello largo.", "La ___ tiene el cuello largo." },
    { "CAMION", "¡Camión! Dos camiones, una camioneta", "¡___! Dos ___, una camioneta" },
    { "lápices", "Un lápiz y otro LAPIZ", "Un ___ y otro ___" },
    { "NINO", "El niño 👦", "El ___ 👦" },
    { "la regla", "Mido con la regla.", "Mido con la ___." },
    { "cansado/a", "Ana está cansada; va a dormir.", "Ana está ___; va a dormir." },
    { "niño(a)", "Una niña", "Una ___" },
    { "el/la artista", "El artista pinta la pared.", "El ___ pinta la pared." },
    { "coche/carro", "Mi carro", "Mi ___" },
    { "oso polar", "Los osos polares no son un oso pardo.", "Los ___ no son un oso pardo." },
    { "cherry", "Two cherries", "Two ___" },
    { "la", "la nota", "___ nota" },
    { "té", "Te gusta el té.", "Te gusta el ___." },
    { "mes", "Me dura 30 días.", "Me dura 30 días." },
    { "sol", "Sale solo en el girasol.", "Sale solo en el girasol." },
    { "caso", "En casa", "En casa" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *blanked = adi_clue_blank (cases[i][1], cases[i][0]);

    g_assert_cmpstr (blanked, ==, cases[i][2]);
  }
}

static void
test_clue_holds_the_word (void)
{
  for (gboolean written = FALSE; written <= TRUE; written++) {
    AdiSetup setup = { &adi_hangman, .secret = "sol", .clue = "Sale el sol.", .written = written };
    g_autoptr (AdiRound) round = adi_round_new (&setup, NULL);

    if (!written)
      assert_move (round, "clue", ACCEPTED);
    g_assert_cmpstr (view_of (round)->clue, ==, "Sale el ___.");
    g_assert_cmpstr (adi_round_get_setup (round)->clue, ==, setup.clue);
    assert_move (round, "give-up", ACCEPTED);
    g_assert_cmpstr (view_of (round)->clue, ==, setup.clue);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hangman/cases", test_cases);
  g_test_add_func ("/hangman/refusals", test_refusals);
  g_test_add_func ("/hangman/clue-and-picture", test_clue_and_picture);
  g_test_add_func ("/hangman/blanks", test_blanks);
  g_test_add_func ("/hangman/clue-holds-the-word", test_clue_holds_the_word);
  g_test_add_func ("/hangman/any-order", test_any_order);
  g_test_add_func ("/hangman/person-holds-the-word", test_person_holds_the_word);
  g_test_add_func ("/hangman/alphabet-used-up", test_replies_that_use_up_the_alphabet);
  return g_test_run ();
}
