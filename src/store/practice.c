#include "practice.h"

#include "facts.h"
#include "marks.h"
#include "progress-private.h"

#define IS_TELLING "coalesce (clue, '') || coalesce (picture, '') != ''"

#define EASY_ROUNDS_TO_MOVE_UP 4

/* A player's pass through one list. */
typedef struct {
  gint64 player;
  char *list_id;
  GString *drawn;    /* One word a line, in the order drawn. */
  gboolean reviewed; /* The last word dealt was one that came back. */
} Pass;

static void
free_pass (gpointer data)
{
  Pass *pass = data;

  g_string_free (pass->drawn, TRUE);
  g_free (pass->list_id);
  g_free (pass);
}

static void
write_pass (AdiDatabase *database, gpointer data)
{
  Pass *pass = data;

  adi_database_run (database,
                    "INSERT OR REPLACE INTO decks SELECT id, ?, ?, ? FROM players WHERE id = ?",
                    "ssix", pass->list_id, pass->drawn->str, pass->reviewed, pass->player);
}

static const AdiChangeKind pass_change = { .write = write_pass, .free = free_pass, .lazy = TRUE };

/* Returns the pass, which is in line to be written once the caller has changed it. Dealing is on
 * the way to a round's first paint, so it writes nothing itself. */
static Pass *
edit_pass (AdiProgress *progress, gint64 player, const char *list_id)
{
  AdiDatabase *database = adi_progress_get_database (progress);
  g_autoptr (GPtrArray) unsaved = adi_progress_list_unsaved (progress, &pass_change);
  g_autoptr (AdiRows) row = NULL;
  Pass *pass;

  for (guint i = 0; i < unsaved->len; i++) {
    pass = unsaved->pdata[i];
    if (pass->player == player && g_str_equal (pass->list_id, list_id))
      return pass;
  }
  pass = g_new (Pass, 1);
  *pass = (Pass){ player, g_strdup (list_id), g_string_new (NULL), FALSE };
  row = adi_database_query (database,
                            "SELECT drawn, reviewed FROM decks WHERE player = ? AND list = ?", "xs",
                            player, list_id);
  if (adi_rows_next (row) && adi_rows_get_text (row, 0) != NULL) {
    g_string_assign (pass->drawn, adi_rows_get_text (row, 0));
    pass->reviewed = adi_rows_get_number (row, 1) != 0;
  }
  adi_progress_queue (progress, &pass_change, pass);
  return pass;
}

/* The word of @list that has been due for longest, or NULL. */
static const char *
find_due_word (AdiProgress *progress, gint64 player, const AdiGame *game, const AdiWordList *list)
{
  g_autoptr (AdiRows) rows = adi_progress_query (
      progress,
      "SELECT word FROM words WHERE player = ?1"
      " AND due <= (SELECT played FROM totals WHERE player = ?1 AND game = ?2) ORDER BY due",
      "xs", player, game->id);

  while (adi_rows_next (rows)) {
    const AdiEntry *entry = adi_word_list_find (list, adi_rows_get_text (rows, 0) ?: "");

    if (entry != NULL)
      return entry->word;
  }
  return NULL;
}

AdiMatch *
adi_practice_deal (AdiProgress *progress, gint64 player, AdiDealer *dealer, const char *secret,
                   GRand *rand, GError **error)
{
  AdiDealer personal = *dealer;
  g_autoptr (AdiDeck) deck = NULL;
  g_auto (GStrv) drawn = NULL;
  const AdiMatchSetup *setup;
  AdiWordList *list;
  const char *due = NULL;
  AdiMatch *match;
  Pass *pass;
  guint drawn_before;

  if (dealer->game->draw_secret != NULL || dealer->deck == NULL || dealer->list_id == NULL)
    return adi_dealer_deal (dealer, secret, rand, error);

  list = adi_deck_get_list (dealer->deck);
  if (secret == NULL)
    due = find_due_word (progress, player, dealer->game, list);
  pass = edit_pass (progress, player, dealer->list_id);
  /* A child who misses many words still meets a new one every other round. */
  if (pass->reviewed)
    due = NULL;
  personal.deck = deck = adi_deck_new (list);
  drawn = g_strsplit (pass->drawn->str, "\n", -1);
  for (char **word = drawn; *word != NULL; word++)
    adi_deck_mark_drawn (deck, *word);
  drawn_before = adi_deck_count_drawn (deck);
  match = adi_dealer_deal (&personal, due != NULL ? due : secret, rand, error);
  if (match == NULL)
    return NULL;

  dealer->matches_dealt = personal.matches_dealt;
  pass->reviewed = due != NULL;
  if (adi_deck_count_drawn (deck) < drawn_before || adi_word_list_get_size (list) == 1)
    g_string_truncate (pass->drawn, 0);
  setup = adi_match_get_setup (match);
  for (guint i = 0; i < setup->n_rounds; i++)
    if (setup->rounds[i].list_id != NULL)
      g_string_append_printf (pass->drawn, "%s\n", setup->rounds[i].secret);
  return match;
}

AdiRows *
adi_practice_query_word (AdiProgress *progress, gint64 player, const char *word)
{
  g_autofree char *key = g_utf8_casefold (word, -1);
  g_autofree char *subject = adi_fact_make_subject (word);

  return adi_progress_query (
      progress,
      "SELECT clue, picture, t.language, " IS_TELLING " AS telling,"
      " t.created_at AS given, i.edition FROM facts f, tasks t, task_items i"
      " WHERE f.player = ?1 AND subject = ?2 AND t.id = f.task AND i.task = t.id AND item = f.word"
      " UNION ALL SELECT clue, picture, language, " IS_TELLING ", 0, 0 FROM words"
      " WHERE player = ?1 AND word_key = ?3 ORDER BY telling DESC, given DESC, 6 DESC LIMIT 1",
      "xss", player, subject, key);
}

AdiLevel
adi_practice_suggest_level (AdiProgress *progress, gint64 player, const AdiGame *game,
                            AdiLevel level)
{
  g_autoptr (AdiRows) rows = adi_progress_query (
      progress,
      "SELECT level, ease, misspelt FROM results WHERE player = ? AND game = ?" ADI_LATEST_FIRST,
      "xsi", player, game->id, ADI_RECENT_ROUNDS);
  guint easy = 0;
  guint hard = 0;
  gboolean misspelt = FALSE;

  /* Rounds from before the last change of level say nothing about this one. */
  while (adi_rows_next (rows) &&
         g_strcmp0 (adi_rows_get_text (rows, 0), adi_level_get_id (level)) == 0) {
    easy += adi_rows_get_number (rows, 1) == ADI_EASE_EASY;
    hard += adi_rows_get_number (rows, 1) == ADI_EASE_HARD;
    misspelt |= adi_rows_get_number (rows, 2) != 0;
  }
  if (hard >= ADI_HARD_ROUNDS_TO_STRUGGLE && level > ADI_LEVEL_EASY)
    return level - 1;
  if (easy >= EASY_ROUNDS_TO_MOVE_UP && hard == 0 && !misspelt && level < ADI_LEVEL_HARD)
    return level + 1;
  return level;
}
