/* Compares start-up and one move on a store of 30 groups, 900 pupils and 200,000 rounds with the
 * same on an empty one. Each measurement runs in a child process with a data folder of its own. */

#include "../tests/model/alone.h"
#include "backup.h"
#include "gradebook.h"
#include "hangman.h"
#include "journal.h"
#include "progress-private.h"
#include "report.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_GROUPS 30
#define N_PLAYERS 900
#define N_ROUNDS 200000
#define N_WORDS 600
#define PLAYERS_SHOWN 5
#define N_PASSES 9
#define STARTS_PER_PASS 20
#define MOVES_PER_PASS 1600
#define MOVES_PER_ROUND 8
/* Moves come far faster than a child's. */
#define GAP_MICROSECONDS 500
#define CLASS_PUPILS 1000
#define MOVES_PER_BATCH 50
#define TARGET_RATIO 1.2

/* Work that goes on in a thread. */
typedef struct {
  double held; /* The window waits this long. */
  double total;
} Job;

typedef struct {
  guint pass;
  double starts[N_PASSES * STARTS_PER_PASS];
  double moves[N_PASSES * MOVES_PER_PASS];
  double endings[N_PASSES * MOVES_PER_PASS / MOVES_PER_ROUND];
  double class_rate;
  double gradebook;
  Job backup;
  Job merge;
  Job deletion;
} Times;

static double
get_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static gint64
get_pupil (AdiProgress *progress, guint number)
{
  g_autofree char *name = g_strdup_printf ("Pupil %u", number);
  g_autofree char *group = g_strdup_printf ("Group %u", number % N_GROUPS);

  return adi_players_admit (progress, adi_groups_find_or_add (progress, group, NULL), name);
}

static void
fill (Times *times)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  gint64 pupils[N_PLAYERS];

  for (guint i = 0; i < N_PLAYERS; i++)
    pupils[i] = get_pupil (progress, i);
  for (guint i = 0; i < N_ROUNDS; i++) {
    const AdiGame *game = adi_games[g_rand_int_range (rand, 0, ADI_N_GAMES)];
    g_autofree char *secret =
        game == &adi_hangman ? g_strdup_printf ("palabra %d", g_rand_int_range (rand, 0, N_WORDS))
                             : game->draw_secret (ADI_LEVEL_NORMAL, rand);
    g_autofree char *guess = g_strconcat ("guess ", secret, NULL);
    AdiSetup setup = { .game = game,
                       .level = ADI_LEVEL_NORMAL,
                       .secret = secret,
                       .clue = "Una pista de una línea.",
                       .list_id = game == &adi_hangman ? "list" : NULL };
    g_autoptr (AdiMatch) match = new_match_alone (&setup, NULL, NULL);
    g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, pupils[i % N_PLAYERS], NULL);

    if (game == &adi_hangman && i % 5 == 0) {
      g_autofree char *slip = g_strdelimit (g_strdup (guess), "b", 'v');

      adi_match_play (match, 0, slip, NULL);
    }
    /* Each player leaves their first round open. */
    adi_match_play (match, 0, i < N_PLAYERS ? "hint" : i % 7 == 0 ? "give-up" : guess, NULL);
    adi_journal_save (journal);
  }
}

/* What the start page asks of the store. */
static double
time_start (void)
{
  double start = get_milliseconds ();
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GPtrArray) players =
      adi_players_list_recent (progress, adi_groups_find (progress, "Group 0"), PLAYERS_SHOWN);
  g_autoptr (GArray) open =
      adi_journal_list_open (progress, adi_players_find (progress, "Pupil 0"));

  return get_milliseconds () - start;
}

static const char *const moves[MOVES_PER_ROUND] = {
  "guess a", "guess e", "guess m", "guess i", "guess r", "guess t", "guess p", "guess mariposa",
};

static void
time_round (AdiProgress *progress, gint64 player, guint number, Times *times)
{
  AdiSetup setup = { .game = &adi_hangman, .secret = "mariposa", .list_id = "list" };
  g_autoptr (AdiMatch) match = new_match_alone (&setup, NULL, NULL);
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, player, NULL);

  for (guint i = 0; i < MOVES_PER_ROUND; i++) {
    double start;

    g_usleep (GAP_MICROSECONDS);
    start = get_milliseconds ();
    adi_match_play (match, 0, moves[i], NULL);
    adi_journal_save (journal);
    times->endings[number] = times->moves[number * MOVES_PER_ROUND + i] =
        get_milliseconds () - start;
  }
}

static void
measure (Times *times)
{
  guint rounds = MOVES_PER_PASS / MOVES_PER_ROUND;
  g_autoptr (AdiProgress) progress = NULL;

  for (guint i = 0; i < STARTS_PER_PASS; i++)
    times->starts[times->pass * STARTS_PER_PASS + i] = time_start ();
  progress = adi_progress_open ();
  for (guint i = 0; i < rounds; i++)
    time_round (progress, get_pupil (progress, 0), times->pass * rounds + i, times);
  if (adi_progress_get_trouble (progress) != ADI_TROUBLE_NONE)
    g_error ("The store is not saving");
  times->pass++;
}

/* A class in which everyone plays a round at once, each move saved. */
static void
measure_class (Times *times)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  AdiSetup setup = { .game = &adi_hangman, .secret = "mariposa", .list_id = "list" };
  AdiMatch *matches[CLASS_PUPILS];
  AdiJournal *journals[CLASS_PUPILS];
  double start;

  adi_database_run (adi_progress_get_database (progress), "INSERT INTO classes VALUES (1, '', 0)",
                    "");
  for (guint i = 0; i < CLASS_PUPILS; i++) {
    g_autofree char *key = g_strdup_printf ("%u", i);
    gint64 pupil = get_pupil (progress, i % N_PLAYERS);

    matches[i] = new_match_alone (&setup, NULL, NULL);
    journals[i] = adi_journal_new_in_class (progress, matches[i], 1, key, &pupil);
  }
  start = get_milliseconds ();
  for (guint i = 0; i < CLASS_PUPILS * MOVES_PER_ROUND; i++) {
    if (i % MOVES_PER_BATCH == 0)
      adi_progress_begin_batch (progress);
    adi_match_play (matches[i % CLASS_PUPILS], 0, moves[i / CLASS_PUPILS], NULL);
    adi_journal_save (journals[i % CLASS_PUPILS]);
    if ((i + 1) % MOVES_PER_BATCH == 0)
      adi_progress_end_batch (progress);
  }
  times->class_rate = CLASS_PUPILS * MOVES_PER_ROUND * 1e3 / (get_milliseconds () - start);
  for (guint i = 0; i < CLASS_PUPILS; i++) {
    adi_journal_free (journals[i]);
    adi_match_free (matches[i]);
  }
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

/* Waits for the @result of a job that began at @start. */
static GAsyncResult *
await (GAsyncResult **result, double start, Job *job)
{
  job->held = get_milliseconds () - start;
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  job->total = get_milliseconds () - start;
  return *result;
}

static void
measure_teacher (Times *times)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "adivina", "backup", NULL);
  g_autoptr (GAsyncResult) saved = NULL;
  g_autoptr (GAsyncResult) loaded = NULL;
  g_autoptr (GAsyncResult) merged = NULL;
  gint64 group = adi_groups_find (progress, "Group 0");
  double start = get_milliseconds ();
  g_autoptr (AdiBackup) backup = NULL;

  adi_gradebook_free (adi_gradebook_new_for_group (progress, group));
  g_ptr_array_unref (adi_report_list_group (progress, group));
  times->gradebook = get_milliseconds () - start;

  start = get_milliseconds ();
  adi_backup_save_async (progress, ADI_NO_GROUP, path, keep_result, &saved);
  adi_saved_free (adi_backup_save_finish (await (&saved, start, &times->backup), NULL));

  start = get_milliseconds ();
  adi_wastebasket_add (progress, ADI_DELETED_PUPIL, get_pupil (progress, 0), NULL);
  adi_wastebasket_empty (progress, NULL);
  times->deletion.held = get_milliseconds () - start;
  adi_progress_flush (progress);
  times->deletion.total = get_milliseconds () - start;

  adi_backup_load_async (path, keep_result, &loaded);
  backup = adi_backup_load_finish (await (&loaded, start, &times->merge), NULL);
  start = get_milliseconds ();
  adi_backup_restore_async (backup, progress, ADI_RESTORE_MERGE, keep_result, &merged);
  adi_restored_free (adi_backup_restore_finish (await (&merged, start, &times->merge), NULL));
}

static void
create (Times *times)
{
  g_object_unref (adi_progress_open ());
}

static void
run_in (const char *folder, void (*job) (Times *), Times *times)
{
  int status = -1;

  if (fork () == 0) {
    g_setenv ("XDG_DATA_HOME", folder, TRUE);
    job (times);
    _exit (EXIT_SUCCESS);
  }
  if (wait (&status) < 0 || status != 0)
    g_error ("A measurement failed");
}

static void
remove_store (const char *folder)
{
  g_autofree char *inner = g_build_filename (folder, "adivina", NULL);
  g_autoptr (GDir) files = g_dir_open (inner, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;) {
    g_autofree char *path = g_build_filename (inner, name, NULL);

    g_remove (path);
  }
  g_remove (inner);
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_quantile (double *values, gsize count, double quantile)
{
  qsort (values, count, sizeof *values, compare);
  return values[(gsize) (quantile * (count - 1))];
}

static void
print_medians (const char *label, double *empty, double *full, gsize count)
{
  double a = get_quantile (empty, count, 0.5);
  double b = get_quantile (full, count, 0.5);

  printf ("%-28s %9.3f %9.3f %6.2f   at most %.1f times\n", label, a, b, b / a, TARGET_RATIO);
}

static void
print_job (const char *label, const Job *job)
{
  printf ("%-28s %9s %9.0f %6s   the window waits %.0f\n", label, "", job->total, "", job->held);
}

static void
print_table (Times *empty, Times *full)
{
  gsize n_moves = G_N_ELEMENTS (full->moves);

  printf ("%-28s %9s %9s %6s   %s\n", "Milliseconds", "empty", "full", "ratio", "target");
  print_medians ("Start-up, median", empty->starts, full->starts, G_N_ELEMENTS (full->starts));
  print_medians ("One move, median", empty->moves, full->moves, n_moves);
  print_medians ("A round's last move, median", empty->endings, full->endings,
                 G_N_ELEMENTS (full->endings));
  for (guint i = 0; i < 2; i++)
    printf ("%-28s %9.3f %9.3f\n", i == 0 ? "One move, 99.9th percentile" : "One move, slowest",
            get_quantile (empty->moves, n_moves, i == 0 ? 0.999 : 1),
            get_quantile (full->moves, n_moves, i == 0 ? 0.999 : 1));
  printf ("%-28s %9s %9.1f\n", "One group's gradebook", "", full->gradebook);
  print_job ("Backup", &full->backup);
  print_job ("Merging it", &full->merge);
  print_job ("Deleting a pupil", &full->deletion);
  printf ("A class of %d saves %.0f moves a second, %d to a transaction.\n", CLASS_PUPILS,
          full->class_rate, MOVES_PER_BATCH);
}

int
main (void)
{
  g_autofree char *empty = g_dir_make_tmp ("adivina-empty-XXXXXX", NULL);
  g_autofree char *full = g_dir_make_tmp ("adivina-full-XXXXXX", NULL);
  Times *times =
      mmap (NULL, 2 * sizeof *times, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

  run_in (full, fill, NULL);
  for (guint pass = 0; pass < N_PASSES; pass++) {
    run_in (empty, create, NULL);
    run_in (empty, measure, &times[0]);
    remove_store (empty);
    run_in (full, measure, &times[1]);
  }
  run_in (full, measure_class, &times[1]);
  run_in (full, measure_teacher, &times[1]);
  remove_store (full);
  g_remove (empty);
  g_remove (full);
  printf ("The full store has %d groups, %d pupils and %d rounds.\n", N_GROUPS, N_PLAYERS,
          N_ROUNDS);
  print_table (&times[0], &times[1]);
  return EXIT_SUCCESS;
}
