#include "../store/data-folder.h"
#include "bulls.h"
#include "class.h"
#include "error.h"
#include "groups.h"
#include "hangman.h"
#include "number.h"
#include "progress-private.h"
#include "standing.h"
#include "wastebasket.h"

#define LONG_AGO (ADI_STUCK_AFTER_SECONDS * G_TIME_SPAN_SECOND)

typedef struct {
  AdiProgress *progress;
  AdiPlan plan;
  AdiClass *class;
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  static const char *const entries[] = { "gato", "perro", "niño", "luna" };
  g_autoptr (AdiWordList) words = adi_word_list_new ();

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    adi_word_list_add (words, &(AdiEntry){ .word = entries[i] }, NULL);
  f->progress = adi_progress_open ();
  f->plan = (AdiPlan){ .game = &adi_hangman,
                       .level = ADI_LEVEL_NORMAL,
                       .theme = adi_theme_new (words, "/gone/words.txt", NULL) };
  f->class =
      adi_class_new (&(AdiClassSetup){ .progress = f->progress, .seed = 1 }, &f->plan, NULL, NULL);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_clear_pointer (&f->class, adi_class_close);
  g_assert_null (adi_class_resume (f->progress, NULL));
  g_assert_cmpint (adi_progress_get_trouble (f->progress), ==, ADI_TROUBLE_NONE);
  adi_theme_unref (f->plan.theme);
  g_object_unref (f->progress);
  empty_data_folder (NULL, NULL);
}

static gint64
count_results (Fixture *f)
{
  return adi_database_get_number (adi_progress_get_database (f->progress),
                                  "SELECT sum (played) FROM totals", "");
}

static void
start (Fixture *f, AdiActivity activity, const AdiGame *game, const char *secret)
{
  f->plan.activity = activity;
  f->plan.game = game != NULL ? game : f->plan.game;
  g_assert_true (adi_class_start (f->class, &f->plan, secret, NULL));
}

static void
restart (Fixture *f)
{
  adi_class_free (f->class);
  g_object_unref (f->progress);
  f->progress = adi_progress_open ();
  f->class = adi_class_resume (f->progress, NULL);
  g_assert_nonnull (f->class);
}

static AdiPupil *
join (Fixture *f, const char *name)
{
  const char *key = adi_class_join (f->class, name, NULL, NULL);

  g_assert_nonnull (key);
  return adi_class_find_by_pass (f->class, key);
}

static AdiDesk *
open_game (Fixture *f, AdiPupil *pupil, const AdiGame *game)
{
  g_autofree char *address = g_strconcat ("/play/", game->id, NULL);

  return adi_class_open_desk (f->class, pupil, &(AdiWish){ .address = address, .game = game });
}

static void
play (Fixture *f, AdiPupil *pupil, const char *move)
{
  g_autofree char *step = adi_desk_get_step (pupil->desk);

  adi_class_play (f->class, pupil->desk, step, move);
}

static const char *
peek_secret (const AdiPupil *pupil)
{
  return adi_match_get_setup (adi_desk_get_match (pupil->desk))->rounds[0].secret;
}

static void
guess_right (Fixture *f, AdiPupil *pupil)
{
  g_autofree char *move = g_strconcat ("guess ", peek_secret (pupil), NULL);

  play (f, pupil, move);
}

static void
miss_number (Fixture *f, AdiPupil *pupil)
{
  play (f, pupil, g_str_equal (peek_secret (pupil), "1") ? "guess 2" : "guess 1");
}

static AdiStanding
get_standing (Fixture *f, AdiPupil *pupil)
{
  return adi_class_get_standing (f->class, pupil, g_get_monotonic_time ());
}

static void
assert_refused (Fixture *f, const char *name, GQuark domain, int code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (adi_class_join (f->class, name, NULL, &error));
  g_assert_error (error, domain, code);
}

static void
test_roster (Fixture *f, gconstpointer unused)
{
  g_autofree char *key = g_strdup (adi_class_join (f->class, "  Ana ", "form", NULL));
  AdiPupil *ana = adi_class_find_by_pass (f->class, key), *luis = join (f, "Luis");

  g_assert_cmpstr (adi_class_join (f->class, "Ana", "form", NULL), ==, key);
  assert_refused (f, " ", ADI_ERROR, ADI_ERROR_EMPTY);
  assert_refused (f, "computer", ADI_CLASS_ERROR, ADI_CLASS_ERROR_NAME_TAKEN);
  assert_refused (f, "caca", ADI_CLASS_ERROR, ADI_CLASS_ERROR_RUDE_NAME);
  g_assert_false (adi_class_rename (f->class, luis, "ána", NULL));
  g_assert_true (adi_class_rename (f->class, luis, "Lucho", NULL));
  g_assert_true (join (f, "Luis")->player != luis->player);

  adi_class_set_locked (f->class, TRUE);
  assert_refused (f, "Eva", ADI_CLASS_ERROR, ADI_CLASS_ERROR_LOCKED);
  adi_class_set_locked (f->class, FALSE);
  adi_class_remove (f->class, ana, ADI_FAREWELL_REMOVED);
  g_assert_null (adi_class_find_by_pass (f->class, key));
  g_assert_cmpint (adi_class_get_farewell (f->class, key), ==, ADI_FAREWELL_REMOVED);
  g_assert_cmpint (adi_players_find (f->progress, "Ana"), ==, ADI_NO_PLAYER);
  g_assert_cmpstr (join (f, "Ana")->pass, !=, key);

  while (f->class->pupils->len < ADI_CLASS_MAX_PUPILS) {
    g_autofree char *name = g_strdup_printf ("P%u", f->class->pupils->len);

    join (f, name);
  }
  assert_refused (f, "Eva", ADI_CLASS_ERROR, ADI_CLASS_ERROR_FULL);
}

static void
test_one_child_is_one_pupil (Fixture *f, gconstpointer unused)
{
  gint64 known = adi_players_add_to_group (f->progress, ADI_NO_GROUP, "Lucía", 3, NULL);
  AdiPupil *lucia = join (f, "lucia");
  g_autofree char *first = g_strdup (lucia->pass);
  g_autofree char *denied = g_strdup (adi_class_join (f->class, "LUCÍA", NULL, NULL));
  g_autofree char *second = NULL;

  g_assert_cmpint (lucia->player, ==, known);
  g_assert_cmpstr (lucia->name, ==, "Lucía");
  g_assert_cmpstr (lucia->claim, ==, denied);
  adi_class_answer_claim (f->class, lucia, FALSE);
  g_assert_cmpint (adi_class_get_farewell (f->class, denied), ==, ADI_FAREWELL_DENIED);
  g_assert_cmpstr (lucia->pass, ==, first);

  second = g_strdup (adi_class_join (f->class, "Lucia", NULL, NULL));
  adi_class_answer_claim (f->class, lucia, TRUE);
  g_assert_cmpstr (lucia->pass, ==, second);
  g_assert_true (adi_class_find_by_pass (f->class, second) == lucia);
  g_assert_cmpint (adi_class_get_farewell (f->class, first), ==, ADI_FAREWELL_MOVED);

  /* One who lent the tablet comes back with no question, even to a locked class. */
  adi_class_leave (f->class, second);
  adi_class_set_locked (f->class, TRUE);
  g_assert_null (adi_class_find_by_pass (f->class, second));
  g_assert_true (adi_class_join (f->class, "Lucía", NULL, NULL) == lucia->pass);
  g_assert_cmpuint (f->class->pupils->len, ==, 1);
}

static void
test_renaming_keeps_results (Fixture *f, gconstpointer unused)
{
  gint64 known = adi_players_add_to_group (f->progress, ADI_NO_GROUP, "Lucía", 3, NULL);
  AdiPupil *pupil = join (f, "Lusia");
  g_autoptr (GPtrArray) players = NULL;

  adi_players_add_to_group (f->progress, ADI_NO_GROUP, "Eva", 3, NULL);
  open_game (f, pupil, &adi_number);
  guess_right (f, pupil);
  play (f, pupil, "again");
  miss_number (f, pupil);
  g_assert_true (adi_class_rename (f->class, pupil, "Lucía", NULL));
  g_assert_false (adi_class_rename (f->class, pupil, "Eva", NULL));
  g_assert_true (adi_class_rename (f->class, pupil, "Lucía M", NULL));
  g_assert_cmpuint (get_standing (f, pupil).attempts, ==, 1);
  guess_right (f, pupil);
  players = adi_players_list (f->progress);
  g_assert_cmpuint (players->len, ==, 2);
  g_assert_cmpint (adi_players_find (f->progress, "Lucía M"), ==, known);
  g_assert_cmpint (adi_database_get_number (adi_progress_get_database (f->progress),
                                            "SELECT won FROM totals WHERE player = ?", "x", known),
                   ==, 2);
}

static void
test_full_store (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana, *luis;

  adi_database_run (adi_progress_get_database (f->progress),
                    "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
                    " INSERT INTO players (id, name, name_key, avatar, seen_at)"
                    " SELECT i, 'p' || i, 'p' || i, 0, 0 FROM n",
                    "i", ADI_MAX_STORED_PLAYERS);
  ana = join (f, "Ana");
  luis = join (f, "Luis");
  g_assert_true (ana != luis && ana->player == ADI_GUEST);
  g_assert_cmpuint (adi_progress_get_notices (f->progress), !=, 0);
  open_game (f, ana, &adi_number);
  guess_right (f, ana);
  g_assert_true (adi_class_rename (f->class, ana, "Anita", NULL));
  g_assert_cmpint (count_results (f), ==, 1);
  restart (f);
}

#define KEY ((AdiPupilKey){ 0, 3 })
#define OTHER_KEY ((AdiPupilKey){ 0, 4 })

static gint64
open_group (Fixture *f)
{
  gint64 group = adi_groups_add (f->progress, "3.º B", NULL);

  adi_class_close (f->class);
  f->class = adi_class_new (&(AdiClassSetup){ .progress = f->progress, .group = group }, &f->plan,
                            NULL, NULL);
  return group;
}

static AdiPupil *
enrol (Fixture *f, const char *name)
{
  gint64 player = adi_groups_add_pupil (f->progress, f->class->group, name, NULL, NULL);

  g_assert_cmpint (adi_class_find_in_group (f->class, name, NULL), ==, player);
  return adi_class_find_by_pass (f->class, adi_class_join_group (f->class, player, KEY, KEY, NULL));
}

static gint64
give_task (Fixture *f, AdiProgress *progress)
{
  AdiTaskPlan plan = {
    .group = f->class->group, .kind = ADI_TASK_WRITE, .title = "Semana 1", .language = "es"
  };

  return adi_tasks_add_words (progress, &plan, f->plan.theme->words, NULL);
}

static void
test_group (Fixture *f, gconstpointer unused)
{
  g_autoptr (GError) error = NULL;

  open_group (f);
  adi_players_add_to_group (f->progress, ADI_NO_GROUP, "Mateo", 0, NULL);
  g_assert_true (enrol (f, "Lucía") != enrol (f, "Lucia"));
  g_assert_cmpint (adi_class_find_in_group (f->class, "Mateo", &error), ==, ADI_NO_PLAYER);
  g_assert_error (error, ADI_CLASS_ERROR, ADI_CLASS_ERROR_NOT_IN_GROUP);
}

static void
test_keys (Fixture *f, gconstpointer unused)
{
  gint64 ana = adi_groups_add_pupil (f->progress, open_group (f), "Ana", NULL, NULL);
  g_autofree char *first = NULL, *second = NULL;

  g_assert_null (adi_class_join_group (f->class, ana, KEY, OTHER_KEY, NULL));
  g_assert_false (adi_pupil_key_read (f->progress, ana, NULL));
  first = g_strdup (adi_class_join_group (f->class, ana, KEY, (AdiPupilKey){ 3, 0 }, "form"));
  g_assert_cmpstr (adi_class_join_group (f->class, ana, KEY, KEY, "form"), ==, first);
  g_assert_null (adi_class_join_group (f->class, ana, OTHER_KEY, OTHER_KEY, "form"));

  /* She moves by herself, even in a locked class, and the restart does not ask her again. */
  adi_class_set_locked (f->class, TRUE);
  g_assert_cmpint (adi_class_find_in_group (f->class, "Ana", NULL), ==, ana);
  second = g_strdup (adi_class_join_group (f->class, ana, KEY, KEY, NULL));
  g_assert_cmpint (adi_class_get_farewell (f->class, first), ==, ADI_FAREWELL_MOVED);
  restart (f);
  adi_class_set_locked (f->class, FALSE);

  /* Wrong tries hold up neither her phone nor anybody else. */
  for (guint i = 0; i < 3; i++)
    g_assert_null (adi_class_join_group (f->class, ana, OTHER_KEY, OTHER_KEY, NULL));
  g_assert_null (adi_class_join_group (f->class, ana, KEY, KEY, NULL));
  g_assert_nonnull (enrol (f, "Luis"));
  adi_class_catch_up (f->class);
  g_assert_nonnull (adi_class_find_by_pass (f->class, second));

  adi_pupil_key_reset (f->progress, ana);
  adi_pupil_key_choose (f->progress, ana, OTHER_KEY);
  adi_class_catch_up (f->class);
  g_assert_cmpint (adi_class_get_farewell (f->class, second), ==, ADI_FAREWELL_KEY_RESET);
  g_assert_nonnull (adi_class_join_group (f->class, ana, OTHER_KEY, OTHER_KEY, NULL));
}

/* A second connection stands for another program. */
static void
test_teacher_changes_pupils (Fixture *f, gconstpointer unused)
{
  gint64 group = open_group (f), other = adi_groups_add (f->progress, "4.º A", NULL);
  g_autoptr (AdiProgress) teacher = adi_progress_open ();
  AdiPupil *ana = enrol (f, "Ana"), *luis = enrol (f, "Luis"), *eva = enrol (f, "Eva");
  AdiPupil *anita = enrol (f, "Anita"), *gil = enrol (f, "Gil");
  gint64 kept = adi_groups_add_pupil (teacher, group, "Gilberto", NULL, NULL);
  g_autofree char *luis_pass = g_strdup (luis->pass), *eva_pass = g_strdup (eva->pass);
  g_autofree char *luis_id = g_strdup_printf ("%" G_GINT64_FORMAT, luis->player);
  gint64 version = ana->version;

  open_game (f, gil, &adi_number);
  miss_number (f, gil);
  adi_groups_rename (teacher, group, "3.º C", NULL);
  adi_groups_rename_pupil (teacher, ana->player, "Ana M.", NULL, NULL);
  adi_wastebasket_add (teacher, ADI_DELETED_PUPIL, luis->player, NULL);
  adi_groups_move_pupil (teacher, eva->player, other, NULL);
  adi_groups_merge_pupils (teacher, anita->player, ana->player, NULL);
  adi_groups_merge_pupils (teacher, gil->player, kept, NULL);
  adi_class_catch_up (f->class);

  g_assert_cmpstr (f->class->group_name, ==, "3.º C");
  g_assert_cmpuint (f->class->pupils->len, ==, 2);
  g_assert_cmpstr (ana->name, ==, "Ana M.");
  g_assert_cmpint (ana->version, >, version);
  g_assert_cmpint (adi_class_get_farewell (f->class, luis_pass), ==, ADI_FAREWELL_REMOVED);
  g_assert_cmpint (adi_class_get_farewell (f->class, eva_pass), ==, ADI_FAREWELL_REMOVED);
  g_assert_cmpstr (gil->name, ==, "Gilberto");
  g_assert_cmpuint (get_standing (f, gil).attempts, ==, 1);
  guess_right (f, gil);
  g_assert_cmpint (adi_database_get_number (adi_progress_get_database (teacher),
                                            "SELECT won FROM totals WHERE player = ?", "x", kept),
                   ==, 1);

  g_assert_cmpint (adi_class_find_in_group (f->class, "Luis", NULL), ==, ADI_NO_PLAYER);
  adi_wastebasket_put_back (teacher, ADI_DELETED_PUPIL, luis_id, NULL);
  g_assert_nonnull (adi_class_join_group (
      f->class, adi_class_find_in_group (f->class, "Luis", NULL), KEY, OTHER_KEY, NULL));
  adi_wastebasket_add (teacher, ADI_DELETED_GROUP, group, NULL);
  adi_class_catch_up (f->class);
  g_assert_cmpuint (f->class->pupils->len, ==, 0);
}

static void
test_teacher_changes_tasks (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana, *luis;
  gint64 version, task;

  open_group (f);
  ana = enrol (f, "Ana"), luis = enrol (f, "Luis");
  adi_class_catch_up (f->class);
  version = ana->version;
  open_game (f, luis, &adi_number);
  guess_right (f, luis);
  adi_class_catch_up (f->class);
  g_assert_cmpint (ana->version, ==, version);

  task = give_task (f, f->progress);
  adi_class_catch_up (f->class);
  g_assert_cmpint (ana->version, ==, version + 1);
  adi_tasks_set_closed (f->progress, task, TRUE, NULL);
  adi_class_catch_up (f->class);
  g_assert_cmpint (ana->version, ==, version + 2);
  adi_wastebasket_add (f->progress, ADI_DELETED_TASK, task, NULL);
  adi_class_catch_up (f->class);
  g_assert_cmpint (ana->version, ==, version + 3);
}

static void
open_task (Fixture *f, AdiPupil *pupil, gint64 task)
{
  adi_class_open_desk (f->class, pupil, &(AdiWish){ "/task/1", &adi_hangman, .task = task });
}

static void
misspell (Fixture *f, AdiPupil *pupil)
{
  g_autofree char *move = g_strconcat ("guess h", peek_secret (pupil), NULL);

  play (f, pupil, move);
}

static void
test_the_board_shows_a_tasks_marks (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana, *luis;
  gint64 task;

  open_group (f);
  task = give_task (f, f->progress);
  ana = enrol (f, "Ana"), luis = enrol (f, "Luis");
  for (guint left = 4; left > 0; left--) {
    open_task (f, ana, task);
    open_task (f, luis, task);
    luis->desk->moved_at -= LONG_AGO;
    g_assert_false (get_standing (f, luis).is_stuck);
    g_assert_cmpint (get_standing (f, ana).kind, ==, ADI_STANDING_IN_TASK);
    g_assert_cmpuint (get_standing (f, ana).items_left, ==, left);
    misspell (f, ana);
    guess_right (f, ana);
    guess_right (f, luis);
    play (f, ana, "again");
    play (f, luis, "again");
  }
  g_assert_cmpint (get_standing (f, ana).kind, ==, ADI_STANDING_FINISHED);
  g_assert_true (ana->wins == 0 && luis->wins == 4);
  restart (f);
  g_assert_true (get_standing (f, f->class->pupils->pdata[0]).is_stuck);
  g_assert_false (get_standing (f, f->class->pupils->pdata[1]).is_stuck);
}

static void
test_a_word_done_elsewhere_is_not_asked_again (Fixture *f, gconstpointer unused)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (AdiFlow) window = NULL;
  AdiPupil *ana;
  gint64 task;

  open_group (f);
  task = give_task (f, f->progress);
  ana = enrol (f, "Ana");
  open_task (f, ana, task);
  open_game (f, ana, &adi_number);
  window = adi_flow_new (&(AdiFlowSetup){
      .progress = f->progress, .owner = ana->player, .rand = rand, .blocking = TRUE });
  g_assert_true (adi_flow_deal (window, &(AdiDeal){ .game = &adi_hangman, .task = task }, NULL));
  g_assert_true (adi_flow_play (window, 0, "guess", "gato"));
  open_task (f, ana, task);
  g_assert_cmpstr (peek_secret (ana), ==, "perro");
}

static void
test_nicknames_join_a_group (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana = join (f, "Ana");

  adi_groups_add_gathering (f->progress, "3.º B", NULL);
  adi_class_catch_up (f->class);
  g_assert_cmpuint (f->class->pupils->len, ==, 1);
  g_assert_true (adi_class_find_by_pass (f->class, ana->pass) == ana);
}

static void
test_free_play (Fixture *f, gconstpointer unused)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  AdiPupil *ana = join (f, "Ana"), *luis = join (f, "Luis");

  g_assert_cmpint (get_standing (f, ana).kind, ==, ADI_STANDING_CHOOSING);
  open_game (f, ana, &adi_hangman);
  open_game (f, luis, &adi_hangman);
  g_assert_cmpstr (peek_secret (ana), !=, peek_secret (luis));
  for (guint i = 0; i < adi_word_list_get_size (f->plan.theme->words); i++) {
    g_assert_true (g_hash_table_add (seen, g_strdup (peek_secret (ana))));
    play (f, ana, "again");
    g_assert_true (g_hash_table_contains (seen, peek_secret (ana)));
    guess_right (f, ana);
    play (f, ana, "again");
  }
  play (f, ana, "give-up");
  g_assert_cmpint (count_results (f), ==, 4);

  /* An open round outlasts another game and another activity. */
  play (f, luis, "guess z");
  open_game (f, luis, &adi_bulls);
  start (f, ADI_ACTIVITY_DUELS, NULL, NULL);
  start (f, ADI_ACTIVITY_FREE, NULL, NULL);
  g_assert_cmpuint (adi_view_count_turns (adi_desk_get_view (open_game (f, luis, &adi_hangman))),
                    ==, 1);
}

static void
test_missed_word_returns (Fixture *f, gconstpointer unused)
{
  g_autoptr (AdiTheme) small = f->plan.theme;
  g_autofree char *missed = NULL;
  AdiPupil *ana = join (f, "Ana");
  guint rounds = 0;

  f->plan.theme = adi_theme_load ("cotidianas");
  start (f, ADI_ACTIVITY_FREE, NULL, NULL);
  open_game (f, ana, &adi_hangman);
  missed = g_strdup (peek_secret (ana));
  play (f, ana, "guess w");
  play (f, ana, "give-up");
  for (play (f, ana, "again"); !g_str_equal (peek_secret (ana), missed); play (f, ana, "again")) {
    g_assert_cmpuint (++rounds, <, 10);
    guess_right (f, ana);
  }
}

static void
test_steps (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana = join (f, "Ana");
  AdiDesk *desk = open_game (f, ana, &adi_bulls);
  g_autofree char *step = adi_desk_get_step (desk);

  adi_class_play (f->class, desk, step, "guess 11");
  g_assert_cmpint (adi_flow_get_news (desk->flow, 0)->kind, ==, ADI_NEWS_REFUSED);
  adi_class_play (f->class, desk, step, "cross 1");
  adi_class_play (f->class, desk, step, "cross 1");
  g_assert_cmpint (ana->notice, ==, ADI_NOTICE_NONE);
  adi_class_play (f->class, desk, step, "give-up");
  g_assert_cmpint (ana->notice, ==, ADI_NOTICE_OLD_PAGE);
  g_assert_cmpuint (adi_match_count_moves (adi_desk_get_match (desk)), ==, 1);

  for (guint i = 0; i < ADI_CLASS_MAX_MOVES; i++)
    play (f, ana, "cross 1");
  g_assert_cmpint (ana->notice, ==, ADI_NOTICE_TOO_MANY_MOVES);
  play (f, ana, "give-up");
  g_assert_true (adi_desk_is_over (desk));
}

static void
test_stuck (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana = join (f, "Ana");

  start (f, ADI_ACTIVITY_CHALLENGE, &adi_hangman, "gato");
  ana->desk->moved_at -= LONG_AGO;
  g_assert_true (get_standing (f, ana).is_stuck);
  play (f, ana, "guess x");
  play (f, ana, "guess y");
  g_assert_false (get_standing (f, ana).is_stuck);
  play (f, ana, "guess z");
  g_assert_true (get_standing (f, ana).is_stuck);
  play (f, ana, "guess a");
  g_assert_false (get_standing (f, ana).is_stuck);
}

static void
test_challenge (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana = join (f, "Ana"), *luis = join (f, "Luis"), *eva, *gil, *leo, *noa;

  start (f, ADI_ACTIVITY_CHALLENGE, &adi_number, NULL);
  eva = join (f, "Eva");
  g_assert_cmpstr (peek_secret (ana), ==, peek_secret (eva));
  g_assert_false (adi_class_start (f->class, &f->plan, NULL, NULL));
  adi_class_reveal (f->class);
  g_assert_false (adi_class_start (f->class, &f->plan, "101", NULL));

  start (f, ADI_ACTIVITY_CHALLENGE, &adi_number, "042");
  gil = join (f, "Gil"), leo = join (f, "Leo"), noa = join (f, "Noa");
  play (f, ana, "guess 42");
  play (f, gil, "guess 42");
  play (f, noa, "guess 42");
  play (f, leo, "hint");
  play (f, leo, "guess 42");
  play (f, eva, "guess 1");
  play (f, luis, "guess 1");
  play (f, luis, "give-up");
  play (f, luis, "again");
  adi_class_remove (f->class, noa, ADI_FAREWELL_REMOVED);
  g_assert_cmpint (get_standing (f, ana).kind, ==, get_standing (f, luis).kind);
  g_assert_cmpuint (ana->wins, ==, 0);
  g_assert_null (adi_class_get_answer (f->class));
  g_assert_cmpint (count_results (f), ==, 5);

  adi_class_reveal (f->class);
  adi_class_reveal (f->class);
  g_assert_cmpstr (adi_class_get_answer (f->class), ==, "42");
  g_assert_true (ana->place == 1 && gil->place == 1 && leo->place == 2 && luis->place == 0);
  g_assert_cmpint (get_standing (f, leo).kind, ==, ADI_STANDING_TOOK_PART);
  g_assert_cmpint (get_standing (f, eva).kind, ==, ADI_STANDING_TOOK_PART);
  g_assert_cmpint (get_standing (f, join (f, "Late")).kind, ==, ADI_STANDING_LATE);
  g_assert_cmpint (count_results (f), ==, 5);
}

static void
test_duels (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana, *luis, *eva;

  start (f, ADI_ACTIVITY_DUELS, NULL, NULL);
  ana = join (f, "Ana");
  luis = join (f, "Luis");
  eva = join (f, "Eva");
  g_assert_cmpint (get_standing (f, eva).kind, ==, ADI_STANDING_UNPAIRED);
  play (f, luis, "guess 50");
  g_assert_cmpstr (luis->desk->refused_guess, ==, "50");
  miss_number (f, ana);
  adi_class_rename (f->class, ana, "Anita", NULL);
  g_assert_cmpstr (get_standing (f, luis).rival->name, ==, "Anita");
  g_assert_true (adi_desk_has_turn (luis->desk));

  /* The odd pupil out gets the rival of one who is removed, and then of one who plays again. */
  adi_class_remove (f->class, luis, ADI_FAREWELL_REMOVED);
  g_assert_cmpint (ana->notice, ==, ADI_NOTICE_RIVAL_LEFT);
  g_assert_true (get_standing (f, ana).rival == eva);
  g_assert_cmpint (count_results (f), ==, 0);
  miss_number (f, eva);
  play (f, ana, "give-up");
  play (f, eva, "again");
  g_assert_true (adi_desk_is_over (ana->desk));
  play (f, ana, "again");
  g_assert_true (adi_desk_has_turn (ana->desk));
  g_assert_cmpint (count_results (f), ==, 1);
}

static void
test_a_running_class_is_not_resumed (Fixture *f, gconstpointer unused)
{
  g_assert_null (adi_class_resume (f->progress, NULL));
  restart (f);
  g_assert_null (adi_class_resume (f->progress, NULL));
}

static void
test_a_resumed_duel_waits_for_both (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana;

  start (f, ADI_ACTIVITY_DUELS, NULL, NULL);
  ana = join (f, "Ana");
  join (f, "Luis");
  miss_number (f, ana);
  restart (f);
  ana = f->class->pupils->pdata[0];
  adi_class_attend (f->class, ana);
  g_assert_false (ana->desk->offers_rival);
  ana->desk->facing->pupil->seen_at -= LONG_AGO;
  adi_class_attend (f->class, ana);
  g_assert_true (ana->desk->offers_rival);
}

static void
test_absent_rivals (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana = join (f, "Ana"), *luis = join (f, "Luis"), *eva = join (f, "Eva");

  eva->seen_at -= LONG_AGO;
  start (f, ADI_ACTIVITY_DUELS, NULL, NULL);
  g_assert_cmpint (get_standing (f, eva).kind, ==, ADI_STANDING_AWAY);
  play (f, ana, "rival");
  g_assert_true (get_standing (f, ana).rival == luis);

  /* A rival whose page still asks, but who never moves, is no better than one who has gone. */
  if (adi_desk_has_turn (ana->desk))
    miss_number (f, ana);
  adi_class_attend (f->class, ana);
  g_assert_false (ana->desk->offers_rival);
  ana->desk->turn_at -= ADI_CLASS_PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
  adi_class_attend (f->class, ana);
  play (f, ana, "rival");
  adi_class_attend (f->class, luis);
  g_assert_cmpint (get_standing (f, ana).kind, ==, ADI_STANDING_UNPAIRED);
  adi_class_attend (f->class, eva);
  g_assert_true (get_standing (f, ana).rival == eva);

  eva->seen_at -= LONG_AGO;
  adi_class_attend (f->class, ana);
  play (f, ana, "computer");
  miss_number (f, ana);
  while (adi_flow_is_busy (ana->desk->flow))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (adi_view_count_turns (adi_desk_get_view (ana->desk)), ==, 2);
  g_assert_cmpint (count_results (f), ==, adi_desk_is_over (ana->desk));

  /* One who fell asleep in the queue is passed over. */
  play (f, luis, "rival");
  luis->seen_at -= LONG_AGO;
  g_assert_cmpint (get_standing (f, join (f, "Gil")).kind, ==, ADI_STANDING_UNPAIRED);
}

static void
test_hints_keep_no_turn (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana, *luis;

  start (f, ADI_ACTIVITY_DUELS, NULL, NULL);
  ana = join (f, "Ana");
  luis = join (f, "Luis");
  miss_number (f, ana);
  ana->desk->turn_at -= ADI_CLASS_PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
  play (f, luis, "hint");
  g_assert_cmpuint (adi_match_count_hints (adi_desk_get_match (luis->desk), 1), ==, 1);
  play (f, luis, "guess none");
  play (f, luis, "ask");
  play (f, ana, "hint");
  adi_class_attend (f->class, ana);
  g_assert_true (ana->desk->offers_rival);

  play (f, luis, g_str_equal (peek_secret (luis), "99") ? "guess 98" : "guess 99");
  play (f, ana, g_str_equal (peek_secret (ana), "3") ? "guess 4" : "guess 3");
  adi_class_attend (f->class, ana);
  g_assert_false (adi_desk_has_turn (ana->desk) || ana->desk->offers_rival);
}

/* All that a restart must keep. */
static char *
describe_class (const AdiClass *class)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %d %d %d %s %u", class->code, class->locked, class->plan.activity,
                   class->revealed, class->secret ?: "-",
                   adi_word_list_get_size (class->plan.theme->words));
  for (guint i = 0; i < class->pupils->len; i++) {
    const AdiPupil *pupil = class->pupils->pdata[i];

    g_string_append_printf (text, "\n%s %s %u %u", pupil->name, pupil->pass, pupil->wins,
                            pupil->place);
    for (guint j = 0; j < pupil->desks->len; j++) {
      const AdiDesk *desk = pupil->desks->pdata[j];
      g_autofree char *step = adi_desk_get_step (desk);

      if (desk->flow == NULL)
        continue;
      g_assert_true (desk->facing == NULL ||
                     (desk->facing->facing == desk && desk->facing->flow == desk->flow));
      g_assert_true (desk->facing != NULL || desk->mode != ADI_MODE_TWO_PEOPLE ||
                     adi_desk_is_over (desk));
      g_string_append_printf (text, " | %s %s %s %d %s", desk->address, step,
                              adi_match_get_setup (adi_desk_get_match (desk))->rounds[0].secret,
                              adi_desk_get_view (desk)->status,
                              desk->facing != NULL ? desk->facing->pupil->name : "-");
    }
  }
  return g_string_free (text, FALSE);
}

static void
assert_survives_restart (Fixture *f)
{
  g_autofree char *before = describe_class (f->class), *after = NULL;
  gint64 results = count_results (f);

  restart (f);
  after = describe_class (f->class);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpint (count_results (f), ==, results);
}

static void
test_any_order (Fixture *f, gconstpointer unused)
{
  static const char *const moves[] = { "again",   "again", "give-up",  "guess 5",   "guess a",
                                       "guess 7", "ask",   "computer", "guess 1234" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint i = 0; i < 3000; i++) {
    g_autofree char *name = g_strdup_printf ("P%u", i);
    const GPtrArray *pupils = f->class->pupils;
    const AdiGame *game = adi_games[g_rand_int (rand) % ADI_N_GAMES];
    AdiPupil *pupil = pupils->len < 5 ? join (f, name) : pupils->pdata[g_rand_int (rand) % 5];
    guint event = g_rand_int (rand) % 45;

    if (*pupil->pass == '\0')
      join (f, pupil->name);
    adi_class_attend (f->class, pupil);
    if (event < 2)
      adi_class_reveal (f->class);
    if (event == 0)
      start (f, g_rand_int (rand) % 3, game, NULL);
    else if (event == 2)
      adi_class_remove (f->class, pupil, ADI_FAREWELL_REMOVED);
    else if (event == 3)
      adi_class_rename (f->class, pupil, name, NULL);
    else if (event == 4)
      adi_class_leave (f->class, pupil->pass);
    else if (event == 5)
      assert_survives_restart (f);
    else if (open_game (f, pupil, game) != NULL)
      play (f, pupil, moves[event % G_N_ELEMENTS (moves)]);
  }
  g_assert_cmpint (count_results (f), >, 20);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*test) (Fixture *, gconstpointer);
  } tests[] = {
    { "/class/roster", test_roster },
    { "/class/one-child-is-one-pupil", test_one_child_is_one_pupil },
    { "/class/renaming-keeps-results", test_renaming_keeps_results },
    { "/class/full-store", test_full_store },
    { "/class/group", test_group },
    { "/class/keys", test_keys },
    { "/class/teacher-changes-pupils", test_teacher_changes_pupils },
    { "/class/teacher-changes-tasks", test_teacher_changes_tasks },
    { "/class/task-marks", test_the_board_shows_a_tasks_marks },
    { "/class/word-done-elsewhere", test_a_word_done_elsewhere_is_not_asked_again },
    { "/class/nicknames-join-a-group", test_nicknames_join_a_group },
    { "/class/free-play", test_free_play },
    { "/class/missed-word-returns", test_missed_word_returns },
    { "/class/steps", test_steps },
    { "/class/stuck", test_stuck },
    { "/class/challenge", test_challenge },
    { "/class/duels", test_duels },
    { "/class/running", test_a_running_class_is_not_resumed },
    { "/class/resumed-duel", test_a_resumed_duel_waits_for_both },
    { "/class/absent-rivals", test_absent_rivals },
    { "/class/hints-keep-no-turn", test_hints_keep_no_turn },
    { "/class/any-order", test_any_order },
  };

  init_tests (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].test, tear_down);
  return run_tests ();
}
