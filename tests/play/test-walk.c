#include "../store/data-folder.h"
#include "bulls.h"
#include "hangman.h"
#include "number.h"
#include "path-text.h"
#include "progress-private.h"
#include "puzzle-line.h"
#include "report.h"
#include "tasks.h"
#include "walk.h"

static AdiWalk *
new_walk (AdiProgress *progress, gint64 player, const AdiGame *game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  return adi_walk_new (progress, player, game, rand);
}

static AdiPhase
get_phase (const AdiWalk *walk)
{
  return adi_walk_get_board (walk)->phase;
}

static void
play (AdiWalk *walk, const char *move)
{
  g_autofree char *copy = g_strdup (move);

  g_assert_true (adi_walk_play (walk, copy));
}

static GPtrArray *
list_pieces (const AdiWalkBoard *board)
{
  GPtrArray *pieces = g_ptr_array_new ();

  for (guint i = 0; i < board->rows->len; i++)
    g_ptr_array_extend (pieces, ((AdiBoardRow *) board->rows->pdata[i])->pieces, NULL, NULL);
  g_ptr_array_extend (pieces, board->slots, NULL, NULL);
  g_ptr_array_extend (pieces, board->choices, NULL, NULL);
  g_ptr_array_extend (pieces, board->actions, NULL, NULL);
  return pieces;
}

static void
solve (AdiWalk *walk)
{
  g_autofree char *answer = adi_puzzle_format_answer (adi_walk_get_puzzle (walk));
  g_auto (GStrv) lines = g_strsplit (answer, " ", -1);

  for (guint i = 0; lines[i] != NULL; i++) {
    g_autofree char *move = g_strconcat ("answer ", lines[i], NULL);

    play (walk, move);
  }
  g_assert_cmpint (get_phase (walk), ==, ADI_PHASE_SOLVED);
}

/* Answers a puzzle for each character of @results: "+" at once, and "-" after being shown how. */
static void
walk_through (AdiWalk *walk, const char *results)
{
  for (const char *p = results; *p != '\0'; p++) {
    if (get_phase (walk) == ADI_PHASE_SHOW)
      play (walk, "next");
    for (guint i = 0; *p == '-' && i < 2; i++)
      play (walk, "hint");
    solve (walk);
    play (walk, "next");
  }
}

static void
check_states (AdiWalk *walk, const char *expected)
{
  g_autoptr (AdiMap) map = adi_walk_get_map (walk);

  for (guint i = 0; expected[i] != '\0'; i++)
    g_assert_cmpuint ((guchar) ".o>*"[map->places[i].state], ==, (guchar) expected[i]);
}

static void
assert_restores (const AdiWalk *walk)
{
  g_autoptr (AdiWalk) copy = new_walk (NULL, ADI_GUEST, adi_walk_get_stop (walk)->game);
  g_autofree char *saved = adi_walk_save (walk), *again = NULL;
  g_autoptr (GPtrArray) pieces = list_pieces (adi_walk_get_board (walk)), copies = NULL;

  adi_walk_restore (copy, saved + 1);
  g_assert_null (adi_walk_get_board (copy));
  adi_walk_restore (copy, saved);
  again = adi_walk_save (copy);
  g_assert_cmpstr (again, ==, saved);
  copies = list_pieces (adi_walk_get_board (copy));
  g_assert_cmpuint (copies->len, ==, pieces->len);
  for (guint i = 0; i < pieces->len; i++)
    g_assert_cmpstr (((AdiPiece *) copies->pdata[i])->name, ==,
                     ((AdiPiece *) pieces->pdata[i])->name);
}

/* Whatever a child taps, the board can be read, and following the hints always leads on. */
static void
test_any_taps (gpointer fixture, gconstpointer stop)
{
  g_autoptr (AdiWalk) walk = new_walk (NULL, ADI_GUEST, ((const AdiStop *) stop)->game);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint n_solved = 0;

  adi_walk_visit (walk, stop);
  g_assert_cmpint (get_phase (walk), ==, ADI_PHASE_SHOW);
  g_assert_cmpstr (adi_walk_get_board (walk)->bubble, ==, adi_text_stop_idea (stop));
  for (guint taps = 0; n_solved < 4; taps++) {
    const AdiWalkBoard *board = adi_walk_get_board (walk);
    g_autoptr (GPtrArray) pieces = list_pieces (board);
    g_autoptr (GPtrArray) moves = g_ptr_array_new ();
    const char *guided = board->phase == ADI_PHASE_ASK ? "hint" : "next";

    g_assert_cmpuint (taps, <, 600);
    if (taps % 7 == 0)
      assert_restores (walk);
    g_assert_cmpstr (board->prompt, !=, "");
    g_assert_true (board->cue != ADI_CUE_WRONG || *board->bubble != '\0');
    for (guint i = 0; i < pieces->len; i++) {
      const AdiPiece *piece = pieces->pdata[i];

      g_assert_true (piece->name != NULL && *piece->name != '\0');
      if (piece->move == NULL)
        continue;
      g_assert_true (board->phase == ADI_PHASE_ASK || piece->look >= ADI_LOOK_ACTION);
      g_ptr_array_add (moves, piece->move);
      if ((piece->pointed && g_str_has_prefix (piece->move, "tap") && board->cue == ADI_CUE_NONE &&
           g_str_has_prefix (board->bubble, "Try the one")) ||
          (g_str_equal (piece->move, "check") && g_str_has_prefix (board->bubble, "You have it")))
        guided = piece->move;
    }
    n_solved += board->phase == ADI_PHASE_SOLVED;
    play (walk, taps < 40 ? moves->pdata[g_rand_int_range (rand, 0, (int) moves->len)] : guided);
  }
}

static void
test_adapts_and_gives_a_sticker (void)
{
  g_autoptr (AdiWalk) walk = new_walk (NULL, ADI_GUEST, &adi_bulls);

  adi_walk_open (walk, NULL);
  walk_through (walk, "++++");
  g_assert_cmpuint (adi_walk_get_puzzle (walk)->difficulty, ==, 2);
  walk_through (walk, "-");
  g_assert_cmpuint (adi_walk_get_puzzle (walk)->difficulty, ==, 0);
  g_assert_cmpuint (adi_walk_get_board (walk)->trail.step, ==, 4);
  walk_through (walk, "--");
  g_assert_cmpint (get_phase (walk), ==, ADI_PHASE_SHOW);
  walk_through (walk, "+++++++");
  g_assert_cmpstr (adi_walk_get_board (walk)->sticker, ==, "stickers/bulls");
  check_states (walk, "*>.");

  play (walk, "next");
  walk_through (walk, "++++");
  g_assert_cmpstr (adi_walk_get_stop (walk)->id, ==, "cows");
  g_assert_cmpstr (adi_walk_get_puzzle (walk)->stop->id, ==, "bulls");
  walk_through (walk, "-");
  check_states (walk, "*>.");
  g_assert_cmpuint (adi_walk_get_board (walk)->trail.step, ==, 4);
}

static guint
count_choices (const AdiWalk *walk, AdiPieceState state, gboolean pointed)
{
  const GPtrArray *choices = adi_walk_get_board (walk)->choices;
  guint count = 0;

  for (guint i = 0; i < choices->len; i++) {
    const AdiPiece *piece = choices->pdata[i];

    count += piece->state == state && piece->pointed == pointed;
  }
  return count;
}

static void
test_a_hint_rules_out_before_it_tells (void)
{
  g_autoptr (AdiWalk) walk = new_walk (NULL, ADI_GUEST, &adi_number);

  adi_walk_visit (walk, adi_stop_find ("wasted"));
  play (walk, "next");
  play (walk, "hint");
  play (walk, "hint");
  g_assert_cmpuint (count_choices (walk, ADI_STATE_WRONG, FALSE), ==, 1);
  g_assert_cmpuint (count_choices (walk, ADI_STATE_PLAIN, TRUE), ==, 0);
  play (walk, "hint");
  g_assert_cmpuint (count_choices (walk, ADI_STATE_PLAIN, TRUE), ==, 1);
}

static void
test_a_door_left_open_is_pointed_at (void)
{
  g_autoptr (AdiWalk) walk = new_walk (NULL, ADI_GUEST, &adi_number);
  g_autofree char *tap = NULL;

  adi_walk_visit (walk, adi_stop_find ("doors"));
  play (walk, "next");
  tap = g_strdup_printf ("tap %u", adi_walk_get_puzzle (walk)->right.picks[0]);
  play (walk, tap);
  play (walk, "check");
  g_assert_cmpuint (count_choices (walk, ADI_STATE_PLAIN, TRUE), ==, 1);
}

static void
test_bad_moves_cost_nothing (void)
{
  static const char *const moves[] = { "",       "next",      "check",      "tap 99",     "tap -1",
                                       "tap",    "clear 0",   "key \xff",   "mark 10",    "skip",
                                       "answer", "answer 11", "answer 112", "answer \xff" };
  g_autoptr (AdiWalk) walk = new_walk (NULL, ADI_GUEST, &adi_bulls);

  g_assert_false (adi_walk_play (walk, "next"));
  adi_walk_visit (walk, adi_stop_find ("padlock-3"));
  play (walk, "next");
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    g_assert_false (adi_walk_play (walk, moves[i]));
  g_assert_nonnull (strstr (adi_walk_get_board (walk)->bubble, "Write 3 of these"));
  play (walk, "hint");
  play (walk, "show");
  play (walk, "next");
  solve (walk);
  g_assert_cmpuint (adi_walk_get_board (walk)->trail.step, ==, 2);
}

static void
test_a_world_has_an_ending (void)
{
  g_autoptr (AdiWalk) walk = new_walk (NULL, ADI_GUEST, &adi_number);
  guint n_stops = adi_path_count_stops (&adi_number);

  for (guint i = 1; i <= n_stops; i++) {
    const AdiWalkBoard *board;

    adi_walk_open (walk, NULL);
    g_assert_cmpuint (adi_walk_get_board (walk)->trail.step, ==, 0);
    while (get_phase (walk) != ADI_PHASE_REST)
      walk_through (walk, "+");
    board = adi_walk_get_board (walk);
    g_assert_cmpuint (board->trail.step, ==, board->trail.n_steps);
    g_assert_cmpstr (board->landmark, ==, i < n_stops ? board->trail.goal : "worlds/number-card");
    g_assert_cmpuint (board->actions->len, ==, i < n_stops ? 2 : 1);
    g_assert_cmpint (strstr (board->bubble, "end of this path") != NULL, ==, i == n_stops);
  }
}

static void
test_skipping_ahead (void)
{
  g_autoptr (AdiWalk) walk = new_walk (NULL, ADI_GUEST, &adi_number);

  adi_walk_open (walk, adi_stop_find ("wasted"));
  walk_through (walk, "++-");
  g_assert_cmpint (get_phase (walk), ==, ADI_PHASE_REST);
  check_states (walk, ">....");
  play (walk, "next");
  play (walk, "skip");
  walk_through (walk, "+++++");
  check_states (walk, "*>...");

  adi_walk_open (walk, adi_stop_find ("wasted"));
  play (walk, "next");
  g_assert_cmpuint (adi_walk_get_puzzle (walk)->difficulty, ==, 2);
  walk_through (walk, "+++++");
  check_states (walk, "*oo*>.");
}

static void
test_each_player_is_saved (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = adi_players_find_or_add (progress, "Ana", NULL);
  g_autoptr (AdiWalk) walk = new_walk (progress, ana, &adi_hangman);

  adi_walk_open (walk, NULL);
  walk_through (walk, "+++++++");
  play (walk, "next");
  walk_through (walk, "++");
  g_clear_pointer (&walk, adi_walk_free);
  g_clear_object (&progress);

  progress = adi_progress_open ();
  walk = new_walk (progress, ana, &adi_hangman);
  check_states (walk, "*>.");
  adi_walk_open (walk, NULL);
  g_assert_cmpint (get_phase (walk), ==, ADI_PHASE_ASK);
  g_assert_cmpuint (adi_walk_get_puzzle (walk)->difficulty, ==, 1);
  adi_walk_free (walk);
  walk = new_walk (progress, ADI_GUEST, &adi_hangman);
  check_states (walk, ">.");
}

static void
test_one_padlock_a_day (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autoptr (AdiWalk) walk = new_walk (NULL, ADI_GUEST, &adi_bulls);
  g_autoptr (AdiWalk) other = adi_walk_new (NULL, ADI_GUEST, &adi_bulls, rand);
  g_autoptr (AdiPuzzle) monday = adi_puzzle_new_daily (adi_stop_find ("padlock-3"), 740000);
  g_autoptr (AdiPuzzle) tuesday = adi_puzzle_new_daily (adi_stop_find ("padlock-3"), 740001);
  g_autoptr (AdiMap) map = NULL;

  g_assert_cmpstr (monday->secret, !=, tuesday->secret);
  adi_walk_open_daily (walk);
  adi_walk_open_daily (other);
  g_assert_cmpstr (adi_walk_get_puzzle (walk)->secret, ==, adi_walk_get_puzzle (other)->secret);
  walk_through (walk, "-");
  play (walk, "next");
  g_assert_null (adi_walk_get_board (walk));
  map = adi_walk_get_map (walk);
  g_assert_true (map->daily_solved && map->is_new);
}

static void
test_a_task_has_an_end (void)
{
  const AdiTaskStop stops[] = { { &adi_number, "between" }, { &adi_bulls, "cows" } };
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = adi_groups_find_or_add (progress, "3.º A", NULL);
  gint64 ana = adi_groups_add_pupil (progress, group, "Ana", "Ana Ruiz", NULL);
  gint64 id = adi_tasks_add_stops (
      progress, &(AdiTaskPlan){ .group = group, .kind = ADI_TASK_PATH, .title = "Lunes" }, stops, 2,
      NULL);
  g_autoptr (AdiWalk) walk = new_walk (progress, ana, &adi_number);
  g_autoptr (AdiTask) task = NULL;

  g_assert_true (adi_walk_open_task (walk, id));
  walk_through (walk, "+++++++");
  play (walk, "next");
  g_assert_cmpstr (adi_walk_get_stop (walk)->id, ==, "cows");
  walk_through (walk, "+-+-+-+-+-+-+-+-+-+-");
  play (walk, "next");
  g_assert_null (adi_walk_get_board (walk));
  g_assert_false (adi_walk_open_task (walk, id));
  task = adi_tasks_get (progress, id, ana);
  g_assert_cmpuint (task->mark.n_done, ==, 2);
  g_assert_cmpuint (task->mark.outcomes[ADI_OUTCOME_RIGHT], ==, 1);
}

static void
test_the_album_has_the_words_learnt (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GPtrArray) pages = NULL;
  const AdiAlbumPage *first, *second;

  g_assert_true (adi_database_run_script (
      adi_progress_get_database (progress),
      "INSERT INTO words (player, word_key, word, misses, step, due, last_round, language) VALUES"
      " (0, 'león', 'león', 0, 3, NULL, 1, 'es'), (0, 'tigre', 'tigre', 0, 3, NULL, 2, NULL),"
      " (0, 'oso', 'oso', 1, 0, 5, 3, 'es'), (0, 'piano', 'piano', 0, 3, NULL, 4, 'en');"
      "INSERT INTO words (player, word_key, word, misses, step, last_round, list)"
      " VALUES (0, 'guajolote', 'guajolote', 0, 3, 5, 'animales')"));
  pages = adi_album_list_pages (progress, ADI_GUEST);
  first = pages->pdata[0];
  second = pages->pdata[1];
  g_assert_cmpstr (first->info->id, ==, "animales");
  g_assert_cmpuint (adi_word_list_get_size (first->learnt), ==, 3);
  g_assert_true (adi_word_list_get_size (second->learnt) == 0 ||
                 g_str_equal (second->info->language, "en"));
}

static AdiSlate *
new_slate (const char *stop, guint seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (AdiPuzzle) puzzle = adi_puzzle_new (adi_stop_find (stop), 2, rand);
  AdiSlate *slate = g_new (AdiSlate, 1);

  adi_slate_start (slate, puzzle);
  return slate;
}

static AdiSlateEvent
type (AdiSlate *slate, const char *keys)
{
  AdiSlateEvent event = ADI_SLATE_REFUSED;

  for (; *keys != '\0'; keys++)
    event = adi_slate_play (slate, "key", (char[]){ *keys, '\0' });
  return event;
}

static void
test_a_typed_number_is_read_whole (void)
{
  for (guint seed = 0; seed < 10; seed++)
    for (int number = 1; number <= 20; number++) {
      g_autofree AdiSlate *slate = new_slate ("between", seed);
      g_autofree char *keys = g_strdup_printf ("%d", number);

      type (slate, keys);
      g_assert_cmpuint (slate->picked, ==, 0);
      adi_slate_play (slate, "check", "");
      g_assert_cmpuint (slate->picked, ==, number <= slate->puzzle.max ? 1U << (number - 1) : 0);
    }
}

static void
test_a_wrong_number_is_typed_afresh (void)
{
  g_autofree AdiSlate *slate = new_slate ("find-100", 1);

  type (slate, "99");
  g_assert_cmpint (adi_slate_play (slate, "check", ""), ==, ADI_SLATE_WRONG);
  g_assert_false (adi_slate_can_check (slate));
  for (guint i = 0; i < slate->puzzle.right.count; i++)
    type (slate, slate->puzzle.choices[slate->puzzle.right.picks[i]]);
  g_assert_cmpint (adi_slate_play (slate, "check", ""), ==, ADI_SLATE_GOES_ON);
}

static void
test_a_wrong_pick_is_let_go (void)
{
  g_autofree AdiSlate *slate = new_slate ("doors", 1);

  for (guint i = 0; i < slate->puzzle.n_choices; i++) {
    g_autofree char *index = g_strdup_printf ("%u", i);

    adi_slate_play (slate, "tap", index);
  }
  g_assert_cmpint (adi_slate_play (slate, "check", ""), ==, ADI_SLATE_WRONG);
  while (slate->wrong != 0) {
    g_assert_cmpuint (slate->picked & slate->wrong, ==, 0);
    if (adi_slate_play (slate, "check", "") == ADI_SLATE_SOLVED)
      break;
  }
  g_assert_true (slate->solved);
}

/* Fills every gap rightly but the first. */
static AdiWalkBoard *
miss_the_first_gap (const char *stop, guint seed)
{
  g_autofree AdiSlate *slate = new_slate (stop, seed);
  AdiWalkBoard *board = adi_walk_board_new ();

  for (guint i = 0; i < slate->puzzle.n_slots; i++) {
    g_autofree char *index =
        g_strdup_printf ("%u", (slate->puzzle.right.picks[i] + (i == 0)) % slate->puzzle.n_choices);

    adi_slate_play (slate, "tap", index);
  }
  adi_slate_play (slate, "check", "");
  board->phase = ADI_PHASE_ASK;
  adi_walk_board_lay_out (board, slate);
  return board;
}

static void
test_syllables_stand_under_their_word (void)
{
  for (guint seed = 0; seed < 10; seed++) {
    g_autoptr (AdiWalkBoard) two_words = miss_the_first_gap ("b-v-h", seed);
    g_autoptr (AdiWalkBoard) ending = miss_the_first_gap ("endings", seed);
    const GPtrArray *syllables = ((AdiBoardRow *) ending->rows->pdata[1])->pieces;

    g_assert_cmpuint (two_words->rows->len, ==, 3);
    for (guint i = 0; i < 3; i++)
      g_assert_cmpint (((AdiBoardRow *) two_words->rows->pdata[i])->pointed, ==, i < 2);
    g_assert_true (((AdiPiece *) syllables->pdata[syllables->len - 1])->pointed);
  }
}

static void
test_a_mastered_stop_leads_to_the_map (void)
{
  g_autoptr (AdiWalk) walk = new_walk (NULL, ADI_GUEST, &adi_bulls);
  g_autoptr (AdiMap) map = NULL;

  adi_walk_open (walk, NULL);
  walk_through (walk, "++++++");
  solve (walk);
  g_assert_cmpstr (adi_walk_get_board (walk)->act.id, ==, "pen");
  play (walk, "next");
  g_assert_cmpstr (adi_walk_get_board (walk)->landmark, ==, "landmarks/bulls");
  play (walk, ((AdiPiece *) adi_walk_get_board (walk)->actions->pdata[0])->move);
  g_assert_null (adi_walk_get_board (walk));
  map = adi_walk_get_map (walk);
  g_assert_cmpuint (map->came_from, ==, 0);
  g_assert_cmpuint (map->here, ==, 1);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (guint game = 0; game < ADI_N_GAMES; game++) {
    for (guint i = 0; i < adi_path_count_stops (adi_games[game]); i++) {
      const AdiStop *stop = adi_path_get_stop (adi_games[game], i);
      g_autofree char *path = g_strconcat ("/walk/taps/", stop->id, NULL);

      add_data_test (path, stop, test_any_taps);
    }
  }
  add_test ("/walk/adapts", test_adapts_and_gives_a_sticker);
  add_test ("/walk/hints", test_a_hint_rules_out_before_it_tells);
  add_test ("/walk/open-door", test_a_door_left_open_is_pointed_at);
  add_test ("/walk/bad-moves", test_bad_moves_cost_nothing);
  add_test ("/walk/ending", test_a_world_has_an_ending);
  add_test ("/walk/skipping", test_skipping_ahead);
  add_test ("/walk/saved", test_each_player_is_saved);
  add_test ("/walk/daily", test_one_padlock_a_day);
  add_test ("/walk/task", test_a_task_has_an_end);
  add_test ("/walk/album", test_the_album_has_the_words_learnt);
  g_test_add_func ("/walk/a-typed-number-is-read-whole", test_a_typed_number_is_read_whole);
  g_test_add_func ("/walk/a-wrong-number-is-typed-afresh", test_a_wrong_number_is_typed_afresh);
  g_test_add_func ("/walk/a-wrong-pick-is-let-go", test_a_wrong_pick_is_let_go);
  g_test_add_func ("/walk/syllables", test_syllables_stand_under_their_word);
  g_test_add_func ("/walk/a-mastered-stop-leads-to-the-map", test_a_mastered_stop_leads_to_the_map);
  return run_tests ();
}
