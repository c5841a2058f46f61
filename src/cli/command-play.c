#include "arguments.h"
#include "bulls.h"
#include "commands.h"
#include "hangman.h"
#include "instructions.h"
#include "list-option.h"
#include "number.h"
#include "options.h"
#include "practice.h"
#include "progress-text.h"
#include "refusal.h"
#include "studied.h"
#include "table.h"
#include "terminal.h"

#include <stdlib.h>

typedef struct {
  char *secret;
  char *seed;
  char *level;
  char *rival;
  char *list;
  char *player;
  char *partner;
  gboolean alone;
  gboolean friend_sets_secret;
  gboolean no_reminders;
} Options;

/* The matches of one run, one after another. */
typedef struct {
  Options options;
  AdiDealer dealer;
  AdiTable table;
  GRand *secrets;
  char *list_id;
  gboolean list_is_studied;
  char *names[2];
  gint64 owner;
} Series;

static void
clear_series (Series *series)
{
  char *strings[] = {
    series->options.secret, series->options.seed,   series->options.level,   series->options.rival,
    series->options.list,   series->options.player, series->options.partner, series->list_id,
    series->names[0],       series->names[1],
  };

  g_clear_pointer (&series->table.journal, adi_journal_free);
  g_clear_pointer (&series->table.match, adi_match_free);
  g_clear_pointer (&series->table.whims, g_rand_free);
  g_clear_object (&series->table.progress);
  g_clear_pointer (&series->dealer.deck, adi_deck_free);
  g_clear_pointer (&series->secrets, g_rand_free);
  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    g_free (strings[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Series, clear_series)

static gboolean
parse_options (Options *options, int *argc, char ***argv)
{
  const GOptionEntry entries[] = {
    ADI_OPTION_SECRET (&options->secret),
    ADI_OPTION_SEED (&options->seed),
    ADI_OPTION_LEVEL (&options->level),
    ADI_OPTION_TEXT ("rival", &options->rival,
                     N_ ("How well the computer plays; in bulls, starts a duel"),
                     "beginner|good|perfect"),
    { "list", 0, 0, G_OPTION_ARG_FILENAME, &options->list, N_ ("The words: a list’s id or a file"),
      N_ ("LIST") },
    ADI_OPTION_TEXT ("player", &options->player,
                     N_ ("Save this player’s rounds, and resume the open one"), N_ ("NAME")),
    ADI_OPTION_TEXT ("with", &options->partner, N_ ("Take turns with another person"), N_ ("NAME")),
    { "alone", 0, 0, G_OPTION_ARG_NONE, &options->alone, N_ ("Play number with no rival"), NULL },
    { "friend", 0, 0, G_OPTION_ARG_NONE, &options->friend_sets_secret,
      N_ ("A friend types each secret, unseen"), NULL },
    { "no-reminders", 0, 0, G_OPTION_ARG_NONE, &options->no_reminders,
      N_ ("Do not point out overlooked replies"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  return adi_cli_parse (argc, argv, entries, _ ("GAME"), 1, 1);
}

static gboolean
seat_person (Series *series, guint seat, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *reason = NULL;

  series->dealer.n_players = seat + 1;
  if (name != NULL)
    series->dealer.seats[seat].name = series->names[seat] = adi_letters_parse_name (name, &error);
  if (error == NULL)
    return TRUE;
  reason = adi_text_refusal (error, series->dealer.level);
  adi_cli_complain (_ ("That name will not do. %s"), reason);
  return FALSE;
}

static gboolean
seat_players (Series *series)
{
  const Options *options = &series->options;
  AdiDealer *dealer = &series->dealer;
  AdiRival rival = ADI_RIVAL_BEGINNER;

  if (!adi_cli_parse_rival (options->rival, &rival) || !seat_person (series, 0, options->player))
    return FALSE;
  if (options->partner != NULL)
    return seat_person (series, 1, options->partner);
  dealer->duel = dealer->game == &adi_bulls && options->rival != NULL && !options->alone;
  if (dealer->duel || (dealer->game == &adi_number && !options->alone))
    dealer->seats[dealer->n_players++].rival = rival;
  return TRUE;
}

static gboolean
check_call (Series *series, const char *game)
{
  AdiDealer *dealer = &series->dealer;
  g_autoptr (GError) error = NULL;

  dealer->game = adi_cli_parse_game (game);
  dealer->level = ADI_LEVEL_NORMAL;
  if (dealer->game == NULL || !adi_cli_parse_level (series->options.level, &dealer->level))
    return FALSE;
  if (!adi_option_check_secret (dealer->game, dealer->level, series->options.secret, &error)) {
    adi_cli_complain ("%s", error->message);
    return FALSE;
  }
  series->secrets = adi_cli_parse_seed (series->options.seed);
  return series->secrets != NULL && seat_players (series);
}

static gboolean
load_words (Series *series)
{
  g_autoptr (AdiListInfo) listed = NULL;
  g_autoptr (AdiWordList) words =
      adi_cli_load_list (series->options.list, &series->list_id, &listed);

  if (words == NULL)
    return FALSE;
  series->dealer.deck = adi_deck_new (words);
  series->dealer.list_id = series->list_id;
  series->list_is_studied = listed == NULL || adi_list_info_is_studied (listed);
  series->table.strategy.language =
      listed != NULL && g_str_equal (listed->language, "en") ? "en" : "es";
  return TRUE;
}

static gboolean
open_store (Series *series)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *reason = NULL;

  series->table.progress = adi_progress_open ();
  series->owner = adi_players_find_or_add (series->table.progress, series->names[0], &error);
  if (error == NULL)
    return TRUE;
  reason = adi_progress_text_error (error);
  adi_cli_complain ("%s", reason);
  return FALSE;
}

static gboolean
resume (Series *series)
{
  AdiTable *table = &series->table;
  g_autoptr (GArray) open = adi_journal_list_open (table->progress, series->owner);

  for (guint i = 0; i < open->len && table->journal == NULL; i++) {
    const AdiOpenMatch *saved = &g_array_index (open, AdiOpenMatch, i);

    if (saved->game == series->dealer.game && !saved->person_holds_secret)
      table->journal = adi_journal_resume (table->progress, saved->id, &table->match, NULL);
  }
  return table->journal != NULL;
}

static AdiMatch *
deal_from_friend (Series *series)
{
  for (;;) {
    g_autofree char *secret = adi_terminal_ask_hidden (_ ("The secret (it will not show):"));
    g_autoptr (GError) error = NULL;
    AdiMatch *match = NULL;

    if (secret != NULL)
      match = adi_dealer_deal (&series->dealer, secret, series->secrets, &error);
    if (error == NULL)
      return match;
    adi_terminal_say_take (adi_text_refusal (error, series->dealer.level));
  }
}

/* Returns FALSE when the input ends before a friend has typed the secret. */
static gboolean
deal (Series *series)
{
  AdiTable *table = &series->table;
  g_autofree char *secret = NULL;
  AdiMatch *match = NULL;

  if (table->match != NULL)
    adi_dealer_follow (&series->dealer, table->match);
  else
    secret = g_steal_pointer (&series->options.secret);

  if (secret == NULL && series->options.friend_sets_secret)
    match = deal_from_friend (series);
  else if (table->progress != NULL && series->options.seed == NULL)
    match = adi_practice_deal (table->progress, series->owner, &series->dealer, secret,
                               series->secrets, NULL);
  else
    match = adi_dealer_deal (&series->dealer, secret, series->secrets, NULL);

  g_clear_pointer (&table->journal, adi_journal_free);
  g_clear_pointer (&table->match, adi_match_free);
  table->match = match;
  if (match != NULL && table->progress != NULL)
    table->journal = adi_journal_new (table->progress, match, series->owner, NULL);
  return match != NULL;
}

static gboolean
play_match (Series *series)
{
  const AdiView *view = adi_match_get_view (series->table.match, 0);
  gboolean from_list = view->game == &adi_hangman &&
                       g_strcmp0 (adi_hangman_view (view)->list_id, series->list_id) == 0;

  series->table.strategy.known_words =
      from_list && series->list_is_studied ? adi_deck_get_list (series->dealer.deck) : NULL;
  return adi_table_play (&series->table);
}

int
adi_command_play (int argc, char **argv)
{
  g_auto (Series) series = { 0 };
  gboolean dealt;

  if (!parse_options (&series.options, &argc, &argv) || !check_call (&series, argv[1]))
    return ADI_EXIT_USAGE;
  if ((series.dealer.game == &adi_hangman && !load_words (&series)) ||
      (series.options.player != NULL && !open_store (&series)))
    return EXIT_FAILURE;
  series.table.whims = g_rand_new_with_seed (g_rand_int (series.secrets));
  series.table.reminders = !series.options.no_reminders;

  if (adi_terminal_is_interactive () && adi_terminal_offer (_ ("Do you want the instructions?")))
    adi_terminal_say_take (adi_text_instructions (series.dealer.game));
  dealt = (series.table.progress != NULL && resume (&series)) || deal (&series);
  while (dealt && play_match (&series) && adi_terminal_confirm (_ ("Play again?")))
    dealt = deal (&series);
  return EXIT_SUCCESS;
}
