#include "bulls.h"
#include "class-limits.h"
#include "class.h"
#include "error.h"
#include "hangman.h"
#include "number.h"
#include "standing.h"

typedef struct {
  AdiPlan plan;
  AdiClass *class;
  guint n_results;
} Fixture;

static void
count_result (AdiGameTable *table, gpointer data)
{
  g_assert_true (adi_match_is_over (table->match));
  ((Fixture *) data)->n_results++;
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  static const char *const words[] = { "gato", "perro", "niño", "luna" };
  AdiClassListener listener = { .finished = count_result, .finished_data = f };

  f->plan = (AdiPlan){ .level = ADI_LEVEL_NORMAL, .words = adi_word_list_new () };
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    adi_word_list_add (f->plan.words, &(AdiEntry){ .word = words[i] }, NULL);
  f->class = adi_class_new (&f->plan, 1, &listener, NULL);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  adi_class_free (f->class);
  adi_word_list_unref (f->plan.words);
}

static void
start (Fixture *f, AdiActivity activity, const AdiGame *game, const char *secret)
{
  f->plan.activity = activity;
  f->plan.game = game;
  f->plan.secret = secret;
  g_assert_true (adi_class_start (f->class, &f->plan, NULL));
}

static AdiPupil *
join (Fixture *f, const char *name)
{
  AdiPupil *pupil = adi_class_join (f->class, name, NULL, NULL);

  g_assert_nonnull (pupil);
  return pupil;
}

static void
play (Fixture *f, AdiPupil *pupil, const char *move)
{
  g_autofree char *step = g_strdup (pupil->desk->step);

  adi_class_play (f->class, pupil, pupil->desk, step, move);
}

static const char *
peek_secret (const AdiPupil *pupil)
{
  return adi_match_get_setup (pupil->desk->table->match)->rounds[0].secret;
}

static AdiStandingKind
get_standing (const AdiPupil *pupil)
{
  return adi_pupil_get_standing (pupil, g_get_monotonic_time ()).kind;
}

static void
assert_refused (Fixture *f, const char *name, const char *ticket, GQuark domain, int code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (adi_class_join (f->class, name, ticket, &error));
  g_assert_error (error, domain, code);
}

static void
test_roster (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana = adi_class_join (f->class, "  Ana ", "form", NULL);
  AdiPupil *luis = join (f, "Luis");
  g_autofree char *key = g_strdup (ana->key);

  g_assert_true (adi_class_join (f->class, "Ana", "form", NULL) == ana);
  assert_refused (f, "ANA", "other", ADI_CLASS_ERROR, ADI_CLASS_ERROR_NAME_TAKEN);
  assert_refused (f, " ", NULL, ADI_ERROR, ADI_ERROR_EMPTY);
  g_assert_false (adi_class_rename (f->class, luis, "ana", NULL));
  g_assert_true (adi_class_rename (f->class, luis, "Lucho", NULL));
  join (f, "Luis");

  adi_class_set_locked (f->class, TRUE);
  assert_refused (f, "Eva", NULL, ADI_CLASS_ERROR, ADI_CLASS_ERROR_LOCKED);
  adi_class_set_locked (f->class, FALSE);
  adi_class_remove (f->class, ana);
  g_assert_null (adi_class_find_by_key (f->class, key));
  g_assert_cmpstr (join (f, "Ana")->key, !=, key);

  while (adi_class_get_pupils (f->class)->len < ADI_CLASS_MAX_PUPILS) {
    g_autofree char *name = g_strdup_printf ("P%u", adi_class_get_pupils (f->class)->len);

    join (f, name);
  }
  assert_refused (f, "Eva", NULL, ADI_CLASS_ERROR, ADI_CLASS_ERROR_FULL);
}

static void
test_free_play (Fixture *f, gconstpointer unused)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  AdiPupil *ana = join (f, "Ana"), *luis = join (f, "Luis");

  g_assert_cmpint (get_standing (ana), ==, ADI_STANDING_CHOOSING);
  adi_class_open_desk (f->class, ana, &adi_hangman);
  adi_class_open_desk (f->class, luis, &adi_hangman);
  g_assert_cmpstr (peek_secret (ana), !=, peek_secret (luis));
  for (guint i = 0; i < adi_word_list_get_size (f->plan.words); i++) {
    g_assert_true (g_hash_table_add (seen, g_strdup (peek_secret (ana))));
    play (f, ana, "again");
    g_assert_true (g_hash_table_contains (seen, peek_secret (ana)));
    play (f, ana, "give-up");
    play (f, ana, "again");
  }
  g_assert_cmpuint (f->n_results, ==, 4);

  /* An open round outlasts another game and another activity. */
  play (f, luis, "guess z");
  adi_class_open_desk (f->class, luis, &adi_bulls);
  start (f, ADI_ACTIVITY_DUELS, NULL, NULL);
  start (f, ADI_ACTIVITY_FREE, NULL, NULL);
  adi_class_open_desk (f->class, luis, &adi_hangman);
  g_assert_cmpuint (adi_view_count_turns (adi_desk_get_view (luis->desk)), ==, 1);
}

static void
test_steps (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana = join (f, "Ana");
  AdiDesk *desk = adi_class_open_desk (f->class, ana, &adi_bulls);
  g_autofree char *step = g_strdup (desk->step);

  adi_class_play (f->class, ana, desk, step, "guess 11");
  g_assert_cmpint (desk->notice, ==, ADI_NOTICE_REFUSED);
  adi_class_play (f->class, ana, desk, step, "cross 1");
  adi_class_play (f->class, ana, desk, step, "cross 1");
  g_assert_cmpint (desk->notice, ==, ADI_NOTICE_NONE);
  adi_class_play (f->class, ana, desk, step, "give-up");
  g_assert_cmpint (desk->notice, ==, ADI_NOTICE_OLD_PAGE);
  g_assert_cmpuint (adi_match_count_moves (desk->table->match), ==, 1);

  for (guint i = 0; i < ADI_CLASS_MAX_MOVES; i++)
    play (f, ana, "cross 1");
  g_assert_cmpint (desk->notice, ==, ADI_NOTICE_TOO_MANY_MOVES);
  play (f, ana, "give-up");
  g_assert_cmpuint (f->n_results, ==, 1);
}

static void
test_stuck (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana = join (f, "Ana");
  gint64 later = g_get_monotonic_time () + 2 * ADI_STUCK_AFTER_SECONDS * G_TIME_SPAN_SECOND;

  start (f, ADI_ACTIVITY_CHALLENGE, &adi_hangman, "gato");
  g_assert_cmpint (adi_pupil_get_standing (ana, later).kind, ==, ADI_STANDING_STUCK);
  play (f, ana, "guess x");
  play (f, ana, "guess y");
  g_assert_cmpint (get_standing (ana), ==, ADI_STANDING_PLAYING);
  play (f, ana, "guess z");
  g_assert_cmpint (get_standing (ana), ==, ADI_STANDING_STUCK);
  play (f, ana, "guess a");
  g_assert_cmpint (get_standing (ana), ==, ADI_STANDING_PLAYING);
}

static void
test_challenge (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana = join (f, "Ana"), *luis = join (f, "Luis"), *eva;

  start (f, ADI_ACTIVITY_CHALLENGE, &adi_number, NULL);
  eva = join (f, "Eva");
  g_assert_cmpstr (peek_secret (ana), ==, peek_secret (eva));

  start (f, ADI_ACTIVITY_CHALLENGE, &adi_number, "042");
  play (f, ana, "guess 42");
  play (f, luis, "give-up");
  play (f, luis, "again");
  f->plan.secret = "101";
  g_assert_false (adi_class_start (f->class, &f->plan, NULL));
  g_assert_true (adi_desk_awaits_reveal (ana->desk) && adi_desk_awaits_reveal (luis->desk));
  g_assert_cmpint (get_standing (ana), ==, get_standing (luis));
  g_assert_cmpuint (f->n_results + ana->wins, ==, 0);
  g_assert_null (adi_class_get_revealed_secret (f->class));

  adi_class_reveal (f->class);
  adi_class_reveal (f->class);
  g_assert_cmpstr (adi_class_get_revealed_secret (f->class), ==, "42");
  g_assert_cmpint (get_standing (ana), ==, ADI_STANDING_WON);
  g_assert_cmpint (get_standing (eva), ==, ADI_STANDING_FINISHED);
  g_assert_cmpstr (adi_desk_get_view (join (f, "Late")->desk)->secret, ==, "42");
  g_assert_cmpuint (f->n_results, ==, 2);

  /* Moving on without a reveal loses no result. */
  start (f, ADI_ACTIVITY_CHALLENGE, &adi_number, "7");
  play (f, eva, "guess 7");
  start (f, ADI_ACTIVITY_FREE, NULL, NULL);
  g_assert_cmpuint (f->n_results, ==, 3);
}

static void
test_duels (Fixture *f, gconstpointer unused)
{
  AdiPupil *ana, *luis, *eva;

  start (f, ADI_ACTIVITY_DUELS, NULL, NULL);
  ana = join (f, "Ana");
  luis = join (f, "Luis");
  eva = join (f, "Eva");
  g_assert_cmpint (get_standing (eva), ==, ADI_STANDING_UNPAIRED);
  play (f, luis, "guess 50");
  g_assert_error (luis->desk->refusal, ADI_ERROR, ADI_ERROR_NOT_YOUR_TURN);
  play (f, ana, g_str_equal (peek_secret (ana), "1") ? "guess 2" : "guess 1");
  adi_class_rename (f->class, ana, "Anita", NULL);
  g_assert_cmpstr (adi_desk_get_rival_name (luis->desk), ==, "Anita");
  g_assert_true (adi_desk_has_turn (luis->desk));

  /* The odd pupil out gets the rival of one who is removed, and then of one who plays again. */
  adi_class_remove (f->class, luis);
  g_assert_cmpint (ana->desk->notice, ==, ADI_NOTICE_RIVAL_LEFT);
  g_assert_cmpstr (adi_desk_get_rival_name (ana->desk), ==, "Eva");
  g_assert_cmpuint (f->n_results, ==, 0);
  g_assert_true (adi_desk_has_turn (eva->desk));
  play (f, ana, "give-up");
  play (f, eva, "again");
  g_assert_cmpstr (adi_desk_get_rival_name (ana->desk), ==, "Eva");
  play (f, ana, "again");
  g_assert_true (adi_desk_has_turn (ana->desk));
  g_assert_cmpuint (f->n_results, ==, 1);
}

static void
assert_seated (const AdiClass *class)
{
  const GPtrArray *pupils = adi_class_get_pupils (class);
  guint n_unpaired = 0;

  for (guint i = 0; i < pupils->len; i++) {
    const AdiPupil *pupil = g_ptr_array_index (pupils, i);
    const AdiGameTable *table = pupil->desk != NULL ? pupil->desk->table : NULL;

    n_unpaired += get_standing (pupil) == ADI_STANDING_UNPAIRED;
    if (table == NULL)
      continue;
    g_assert_true (table->pupils[pupil->desk->seat] == pupil);
    g_assert_cmpstr (adi_match_get_seat (table->match, pupil->desk->seat)->name, ==, pupil->name);
    if (adi_desk_get_rival_name (pupil->desk) != NULL && !adi_match_is_over (table->match))
      g_assert_nonnull (table->pupils[1 - pupil->desk->seat]);
  }
  g_assert_cmpuint (n_unpaired, <=, 1);
}

static void
test_any_order (Fixture *f, gconstpointer unused)
{
  static const char *const moves[] = { "again", "again", "give-up", "guess 5", "guess a" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  const GPtrArray *pupils = adi_class_get_pupils (f->class);

  for (guint i = 0; i < 5000; i++) {
    g_autofree char *name = g_strdup_printf ("P%u", i);
    const AdiGame *game = adi_games[g_rand_int (rand) % ADI_N_GAMES];
    AdiPupil *pupil = pupils->len < 5 ? join (f, name) : pupils->pdata[g_rand_int (rand) % 5];
    guint event = g_rand_int (rand) % 30;

    if (event == 0)
      start (f, g_rand_int (rand) % 3, game, NULL);
    else if (event == 1)
      adi_class_reveal (f->class);
    else if (event < 4)
      adi_class_remove (f->class, pupil);
    else if (event < 6)
      adi_class_rename (f->class, pupil, name, NULL);
    else if (adi_class_open_desk (f->class, pupil, game) != NULL)
      play (f, pupil, moves[event % G_N_ELEMENTS (moves)]);
    assert_seated (f->class);
  }
  g_assert_cmpuint (f->n_results, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/class/roster", Fixture, NULL, set_up, test_roster, tear_down);
  g_test_add ("/class/free-play", Fixture, NULL, set_up, test_free_play, tear_down);
  g_test_add ("/class/steps", Fixture, NULL, set_up, test_steps, tear_down);
  g_test_add ("/class/stuck", Fixture, NULL, set_up, test_stuck, tear_down);
  g_test_add ("/class/challenge", Fixture, NULL, set_up, test_challenge, tear_down);
  g_test_add ("/class/duels", Fixture, NULL, set_up, test_duels, tear_down);
  g_test_add ("/class/any-order", Fixture, NULL, set_up, test_any_order, tear_down);
  return g_test_run ();
}
