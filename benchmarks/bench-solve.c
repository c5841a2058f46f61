#include "bulls-player.h"
#include "candidates.h"
#include "dictionary-builder.h"
#include "hangman-player.h"
#include "match.h"
#include "number.h"
#include "word-source-paths.h"

#include <math.h>
#include <string.h>
#include <time.h>

/* How well and how fast the computer plays. Exits with 1 when a figure misses its target. */

#define SEED 1
#define N_RACES 5000
#define N_DUELS 300
#define HELD_OUT_ONE_IN 40
#define RANDOM_PLAYER ADI_RIVAL_NONE

static GRand *chance;
static gboolean missed;

static const char *
judge (gboolean met)
{
  missed |= !met;
  return met ? "ok" : "MISSED";
}

static double
get_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static void
guess (AdiRound *round, const char *text)
{
  g_autofree char *move = g_strconcat ("guess ", text, NULL);

  if (!adi_round_play (round, move, NULL))
    g_error ("%s was refused", move);
}

/* Codes and numbers, alone */

static void
print_alone (const char *name, const AdiGame *game, AdiRival rival, guint best_total,
             guint best_worst)
{
  g_autoptr (GArray) codes = adi_codes_find (4, NULL, 0);
  guint n_secrets = game == &adi_bulls ? codes->len : 100;
  guint total = 0, worst = 0;

  for (guint i = 0; i < n_secrets; i++) {
    g_autofree char *secret =
        game == &adi_bulls ? g_strdup (adi_codes_get (codes, i)) : g_strdup_printf ("%u", i + 1);
    AdiSetup setup = { .game = game, .level = ADI_LEVEL_NORMAL, .secret = secret };
    g_autoptr (AdiRound) round = adi_round_new (&setup, NULL);

    adi_strategy_finish_round (&(AdiStrategy){ .rival = rival }, round, chance);
    total += adi_view_count_turns (adi_round_get_view (round));
    worst = MAX (worst, adi_view_count_turns (adi_round_get_view (round)));
  }
  g_print ("  %-32s%8u%7u", name, total, worst);
  if (rival == ADI_RIVAL_PERFECT)
    g_print ("   %u, %u at most: %s", best_total, best_worst,
             judge (total == best_total && worst <= best_worst));
  g_print ("\n");
}

/* Rivals */

static const char *
get_name (AdiRival rival)
{
  return rival == RANDOM_PLAYER ? "random" : adi_rival_get_id (rival);
}

/* The random player picks any number that is left, or any code at all. */
static char *
choose (AdiRival rival, const AdiView *view)
{
  AdiStrategy strategy = { .rival = rival, .racing = TRUE };

  if (rival != RANDOM_PLAYER)
    return adi_strategy_choose (&strategy, view, chance);
  if (view->game == &adi_bulls)
    return adi_bulls.draw_secret (view->level, chance);
  return g_strdup_printf ("%d", g_rand_int_range (chance, adi_number_view (view)->low,
                                                  adi_number_view (view)->high + 1));
}

typedef struct {
  double won; /* By the player who moves first, in percent. */
  double turns;
} Outcome;

static Outcome
play_matches (const AdiGame *game, AdiRival first, AdiRival second)
{
  gboolean duel = game == &adi_bulls;
  guint n_matches = duel ? N_DUELS : N_RACES;
  AdiMatchSetup setup = { .n_rounds = 1 + duel, .n_players = 2 };
  Outcome outcome = { 0 };

  for (guint i = 0; i < n_matches; i++) {
    g_autofree char *secret =
        duel ? game->draw_secret (ADI_LEVEL_NORMAL, chance) : g_strdup_printf ("%u", i % 100 + 1);
    g_autofree char *other = game->draw_secret (ADI_LEVEL_NORMAL, chance);
    g_autoptr (AdiMatch) match = NULL;

    setup.rounds[0] = (AdiSetup){ .game = game, .level = ADI_LEVEL_NORMAL, .secret = secret };
    setup.rounds[1] = (AdiSetup){ .game = game, .level = ADI_LEVEL_NORMAL, .secret = other };
    match = adi_match_new (&setup, NULL);
    for (guint player = 0; !adi_match_is_over (match); player = !player) {
      g_autofree char *text = choose (player ? second : first, adi_match_get_view (match, player));
      g_autofree char *move = g_strconcat ("guess ", text, NULL);

      adi_match_play (match, player, move, NULL);
    }
    outcome.won += 100.0 * (adi_match_get_winner (match) == 0) / n_matches;
    outcome.turns += (double) adi_match_count_moves (match) / n_matches;
  }
  return outcome;
}

static void
print_rivals (const char *title, const AdiGame *game)
{
  Outcome table[ADI_RIVAL_PERFECT + 1][ADI_RIVAL_PERFECT + 1] = { 0 };
  const Outcome *leading = &table[ADI_RIVAL_PERFECT][ADI_RIVAL_GOOD];
  const Outcome *following = &table[ADI_RIVAL_GOOD][ADI_RIVAL_PERFECT];

  g_print ("\n%s: wins of the row, moving first (turns a round)\n%12s", title, "");
  for (AdiRival second = 0; second <= ADI_RIVAL_PERFECT; second++)
    g_print ("%15s", get_name (second));
  for (AdiRival first = 0; first <= ADI_RIVAL_PERFECT; first++) {
    g_print ("\n  %-10s", get_name (first));
    for (AdiRival second = 0; second <= ADI_RIVAL_PERFECT; second++) {
      /* Two random players take thousands of turns to end a duel. */
      if (game == &adi_bulls && first == RANDOM_PLAYER && second == RANDOM_PLAYER) {
        g_print ("%15s", "-");
        continue;
      }
      table[first][second] = play_matches (game, first, second);
      g_print ("%6.1f%% (%5.1f)", table[first][second].won, table[first][second].turns);
    }
  }
  g_print ("\n");
  if (game == &adi_number)
    g_print ("  perfect against the halver (good): %.1f%% first, %.1f%% second; "
             "60%% in 12 turns: %s\n",
             leading->won, 100 - following->won,
             judge (leading->won >= 60 && following->won <= 40 &&
                    MAX (leading->turns, following->turns) <= 12));
}

/* Hangman */

static double
measure_wins (const GPtrArray *words, AdiRival rival, const AdiDictionary *dictionary)
{
  guint won = 0;

  for (guint i = 0; i < words->len; i++) {
    AdiSetup setup = { .game = &adi_hangman, .secret = words->pdata[i] };
    g_autoptr (AdiRound) round = adi_round_new (&setup, NULL);
    const AdiView *view = adi_round_get_view (round);

    while (!adi_view_is_over (view)) {
      g_autofree char *letter =
          adi_hangman_player_choose (&(AdiStrategy){ .rival = rival }, dictionary, view, chance);

      guess (round, letter);
    }
    won += view->status == ADI_STATUS_WON;
  }
  return 100.0 * won / MAX (words->len, 1);
}

/* The simple strategy plays the most common letter among the words of @plain that fit. */
static void
print_wins (const char *name, const GPtrArray *words, const AdiDictionary *plain,
            const AdiDictionary *full, double target)
{
  double won = measure_wins (words, ADI_RIVAL_PERFECT, full);

  g_print ("  %-32s%6u%8.1f%%%8.1f%%", name, words->len,
           measure_wins (words, ADI_RIVAL_GOOD, plain), won);
  if (target > 0)
    g_print ("   %.0f%%: %s", target, judge (won >= target));
  g_print ("\n");
}

static GBytes *
build_dictionary (AdiSourceOptions options)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes;

  options.language = "es";
  bytes = adi_dictionary_build (&options, &error);
  g_assert_no_error (error);
  return bytes;
}

static void
print_system_words (const AdiDictionary *plain)
{
  g_auto (GStrv) lines = adi_word_sources_read_system_list ("es", NULL);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_autoptr (GPtrArray) missing = g_ptr_array_new ();
  g_autoptr (GHashTable) held_out = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GBytes) plain_without = NULL;
  g_autoptr (GBytes) full_without = NULL;

  for (char **word = lines; *word != NULL; word++) {
    if (g_utf8_strlen (*word, -1) < 4)
      continue;
    g_ptr_array_add (all, *word);
    if (g_rand_int_range (chance, 0, HELD_OUT_ONE_IN) == 0) {
      g_ptr_array_add (missing, *word);
      g_hash_table_add (held_out, adi_letters_fold (*word));
    }
  }
  print_wins ("wspanish, 4 letters or more", all, plain, adi_dictionary_get ("es"), 96);
  plain_without = build_dictionary ((AdiSourceOptions){ .plain = TRUE, .held_out = held_out });
  full_without = build_dictionary ((AdiSourceOptions){ .held_out = held_out });
  print_wins ("held out of the dictionary", missing, g_bytes_get_data (plain_without, NULL),
              g_bytes_get_data (full_without, NULL), 55);
}

static gboolean
is_listed (GStrv rows, const char *word)
{
  for (; *rows != NULL; rows++)
    if (g_str_has_prefix (*rows, word) && (*rows)[strlen (word)] == '\t')
      return TRUE;
  return FALSE;
}

static void
print_everyday_words (const char *name, guint column, const AdiDictionary *plain)
{
  g_auto (GStrv) rows = adi_word_sources_read_built_in_lists ("es", NULL);
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) unlisted = g_ptr_array_new ();
  g_autoptr (GHashTable) everyday = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GBytes) unfavoured = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (RESOURCES_PATH "/../benchmarks/everyday-words.tsv", &text, NULL, NULL))
    g_error ("benchmarks/everyday-words.tsv cannot be read");
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) forms = g_strsplit (*line, "\t", -1);

    if (g_strv_length (forms) != 2)
      continue;
    g_ptr_array_add (all, g_strdup (forms[column]));
    g_hash_table_add (everyday, g_strdup (forms[0]));
    g_hash_table_add (everyday, g_strdup (forms[1]));
    if (!is_listed (rows, forms[0]))
      g_ptr_array_add (unlisted, all->pdata[all->len - 1]);
  }
  print_wins (name, all, plain, adi_dictionary_get ("es"), 90);
  print_wins ("  those in no built-in list", unlisted, plain, adi_dictionary_get ("es"), 0);
  unfavoured = build_dictionary ((AdiSourceOptions){ .unlisted = everyday });
  print_wins ("  all, if no list had them", all, plain, g_bytes_get_data (unfavoured, NULL), 0);
}

static void
print_hangman (void)
{
  g_autoptr (GBytes) bytes = build_dictionary ((AdiSourceOptions){ .plain = TRUE });
  const AdiDictionary *plain = g_bytes_get_data (bytes, NULL);

  g_print ("\n%-34s%6s%9s%9s   target\n", "Hangman, won", "words", "simple", "perfect");
  print_system_words (plain);
  print_everyday_words ("everyday words", 0, plain);
  print_everyday_words ("their plurals", 1, plain);
}

/* Speed */

/* The same rating as the search's, by scoring each guess against each possible secret. */
static char *
search_plainly (const AdiStrategy *strategy, const AdiView *view, GRand *rand)
{
  g_autoptr (GArray) guesses = adi_bulls_list_codes (view, 0);
  g_autoptr (GArray) secrets = adi_bulls_list_codes (view, adi_view_count_turns (view));
  double least = INFINITY;
  guint best = 0;

  for (guint g = 0; g < guesses->len; g++) {
    guint counts[ADI_N_CODE_REPLIES] = { 0 };
    double doubt;

    for (guint s = 0; s < secrets->len; s++)
      counts[adi_bulls.score (adi_codes_get (secrets, s), adi_codes_get (guesses, g))]++;
    doubt = -ADI_CANDIDATE_BONUS * counts[adi_bulls_reply (adi_bulls_view (view)->digits, 0)];
    for (guint reply = 0; reply < ADI_N_CODE_REPLIES; reply++)
      doubt += adi_code_search_rate_doubt (counts[reply]);
    if (doubt < least) {
      least = doubt;
      best = g;
    }
  }
  return g_strdup (adi_codes_get (guesses, best));
}

/* The least of a few runs, since anything else on the machine only adds time. */
static double
time_choice (char *(*choose_guess) (const AdiStrategy *, const AdiView *, GRand *),
             const AdiRound *round)
{
  double least = INFINITY;

  for (int run = 0; run < 3; run++) {
    double start = get_cpu_ms ();

    g_free (choose_guess (&(AdiStrategy){ .rival = ADI_RIVAL_PERFECT }, adi_round_get_view (round),
                          chance));
    least = fmin (least, get_cpu_ms () - start);
  }
  return least;
}

/* Tries each position of rounds of three random guesses, of which the second may be a repeat. */
static void
print_slowest_hint (const char *name, AdiLevel level, guint n_rounds)
{
  double slowest = 0, plain = 0;

  for (guint i = 0; i < n_rounds; i++) {
    g_autofree char *secret = adi_bulls.draw_secret (level, chance);
    g_autofree char *code = NULL;
    g_autoptr (AdiRound) round =
        adi_round_new (&(AdiSetup){ .game = &adi_bulls, .level = level, .secret = secret }, NULL);

    for (guint turn = 0; turn < 4 && !adi_view_is_over (adi_round_get_view (round)); turn++) {
      double time = i == 0 || turn > 0 ? time_choice (adi_strategy_choose, round) : 0;

      if (time > slowest && level == ADI_LEVEL_NORMAL)
        plain = time_choice (search_plainly, round);
      slowest = MAX (slowest, time);
      if (turn != 1 || i % 4 != 0) {
        g_free (code);
        code = adi_bulls.draw_secret (level, chance);
      }
      guess (round, code);
    }
  }
  g_print ("  %-32s%8.2f", name, slowest);
  if (level == ADI_LEVEL_NORMAL)
    g_print ("%12.2f   %.1f times faster; 5: %s", plain, plain / slowest,
             judge (plain >= 5 * slowest));
  g_print ("\n");
}

int
main (void)
{
  chance = g_rand_new_with_seed (SEED);

  g_print ("%-34s%8s%7s   target\n", "Guesses over all secrets", "total", "worst");
  print_alone ("4 digits, any that fits (good)", &adi_bulls, ADI_RIVAL_GOOD, 0, 0);
  print_alone ("4 digits, perfect", &adi_bulls, ADI_RIVAL_PERFECT, 26274, 7);
  print_alone ("1-100, any left (beginner)", &adi_number, ADI_RIVAL_BEGINNER, 0, 0);
  print_alone ("1-100, perfect", &adi_number, ADI_RIVAL_PERFECT, 580, 7);
  print_rivals ("Race at 1-100", &adi_number);
  print_rivals ("Duel at 4 digits", &adi_bulls);
  print_hangman ();
  g_print ("\n%-34s%8s%12s\n", "Slowest hint, ms of CPU", "search", "plain loop");
  print_slowest_hint ("4 digits", ADI_LEVEL_NORMAL, 200);
  print_slowest_hint ("5 digits", ADI_LEVEL_HARD, 24);

  g_rand_free (chance);
  return missed;
}
