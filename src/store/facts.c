#include "facts.h"

#include "progress-private.h"
#include "word-forms.h"

#include <string.h>

#define GUESS "guess "
#define MAX_JUDGED 50000
/* A deleted player's facts go to the guest. */
#define OWNER "coalesce (" ADI_PLAYER_OF ("?1") ", 0)"
#define SELECT_FACTS(filter)                                                                       \
  "SELECT kind, game, subject, task, match, word, text, language, clued, at, batch FROM facts"     \
  " WHERE player = ?1 AND (?2 = -1 OR task = ?2) " filter                                          \
  " ORDER BY subject, turn, kind DESC, text"

static const char *const kind_ids[ADI_N_FACT_KINDS] = {
  "wrote", "guessed", "offered", "hint",   "reminded", "won",
  "lost",  "solved",  "helped",  "missed", "mastered", "counted",
};

const char *
adi_fact_kind_get_id (AdiFactKind kind)
{
  return kind_ids[kind];
}

char *
adi_fact_make_subject (const char *word)
{
  return g_utf8_casefold (word, -1);
}

AdiSpelling
adi_fact_check_word (const char *word, const char *written, const char *language, gboolean clued)
{
  AdiSpelling spelling = adi_spelling_check (word, written, language);

  if (spelling.verdict == ADI_WRITTEN_MISSPELT && !clued &&
      adi_words_sound_alike (word, written, language))
    return (AdiSpelling){ .verdict = ADI_WRITTEN_ANOTHER_WORD };
  return spelling;
}

static void
clear_fact (gpointer data)
{
  AdiFact *fact = data;

  g_free (fact->subject);
  g_free (fact->word);
  g_free (fact->text);
  g_free (fact->language);
}

GArray *
adi_facts_new (void)
{
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (AdiFact));

  g_array_set_clear_func (facts, clear_fact);
  return facts;
}

static gboolean
is_try (const AdiFact *fact)
{
  return fact->kind == ADI_FACT_WROTE || fact->kind == ADI_FACT_GUESSED;
}

/* Pages read the same tries again at every change, so each is checked only once. */
static const AdiFact *
judge (const AdiFact *fact)
{
  static GPrivate of_thread = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);
  GHashTable *judged = g_private_get (&of_thread);
  g_autofree char *key =
      g_strjoin ("\n", fact->clued ? "" : "?", fact->word, fact->text, fact->language, NULL);

  if (judged == NULL || g_hash_table_size (judged) >= MAX_JUDGED) {
    judged = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
    g_private_replace (&of_thread, judged);
  }
  if (!g_hash_table_contains (judged, key)) {
    AdiSpelling found = adi_fact_check_word (fact->word, fact->text, fact->language, fact->clued);
    AdiFact verdict = { .verdict = found.verdict,
                        .rules = found.rules,
                        .patterns = found.patterns };

    g_hash_table_insert (judged, g_strdup (key), g_memdup2 (&verdict, sizeof verdict));
  }
  return g_hash_table_lookup (judged, key);
}

void
adi_facts_append (GArray *facts, const AdiFact *fact)
{
  AdiFact copy = *fact;

  copy.subject = g_strdup (fact->subject);
  copy.word = g_strdup (fact->word);
  copy.text = g_strdup (fact->text);
  copy.language = g_strdup (fact->language);
  if (is_try (fact) && fact->word != NULL && fact->text != NULL &&
      g_utf8_strlen (fact->text, -1) > 1 && !g_str_equal (fact->text, fact->word)) {
    const AdiFact *judged = judge (fact);

    copy.verdict = judged->verdict;
    copy.rules = judged->rules;
    copy.patterns = judged->patterns;
  }
  g_array_append_val (facts, copy);
}

GArray *
adi_facts_of_match (const AdiMatch *match, guint seat, guint first, const char *language)
{
  const AdiSetup *setup =
      &adi_match_get_setup (match)->rounds[adi_match_is_duel (match) ? seat : 0];
  gboolean won = adi_match_get_winner (match) == (int) seat;
  guint n_moves = adi_match_count_moves (match);
  GArray *facts = adi_facts_new ();
  g_autofree char *subject = NULL;
  AdiFact fact = {
    .game = setup->game,
    .word = (char *) setup->secret,
    .language = (char *) language,
    .clued = setup->blanked_clue != NULL || setup->picture != NULL,
  };

  if (setup->secret == NULL || setup->game->draw_secret != NULL)
    return facts;
  fact.subject = subject = adi_fact_make_subject (setup->secret);
  for (guint i = first; i < n_moves; i++) {
    const AdiMove *move = adi_match_get_move (match, i);

    if (move->player != seat || g_str_equal (move->text, "give-up"))
      continue;
    fact.text = move->text;
    fact.kind = g_str_equal (move->text, "clue") ? ADI_FACT_REMINDED : ADI_FACT_HINT;
    if (g_str_has_prefix (move->text, GUESS)) {
      fact.kind = setup->written ? ADI_FACT_WROTE : ADI_FACT_GUESSED;
      fact.text += strlen (GUESS);
      /* Hangman forgives the accents of the word that wins. */
      if (won && i == n_moves - 1 && g_utf8_strlen (fact.text, -1) > 1)
        fact.text = fact.word;
    }
    adi_facts_append (facts, &fact);
  }
  fact.kind = won ? ADI_FACT_WON : ADI_FACT_LOST;
  fact.text = NULL;
  if (adi_match_is_over (match))
    adi_facts_append (facts, &fact);
  return facts;
}

void
adi_facts_replay (const GArray *facts, AdiMatch *match)
{
  for (guint i = 0; i < facts->len; i++) {
    const AdiFact *fact = &g_array_index (facts, AdiFact, i);
    g_autofree char *move = g_strconcat (is_try (fact) ? GUESS : "", fact->text, NULL);
    g_autoptr (AdiMatch) trial = adi_match_copy (match);

    if (fact->kind != ADI_FACT_OFFERED && adi_match_play (trial, 0, move, NULL) &&
        !adi_match_is_over (trial))
      adi_match_play (match, 0, move, NULL);
  }
}

/* A turn counts up from the subject's last, so that order never hangs on a clock. */
#define INSERT_FACT(fact_id, at, batch)                                                            \
  "INSERT OR IGNORE INTO facts (player, subject, id, turn, kind, game, task, match, word, text,"   \
  " language, clued, at, batch) SELECT " OWNER ", ?2, ?3, max (coalesce (max (turn), 0), 0) + 1,"  \
  " ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13 FROM facts WHERE player = " OWNER                   \
  " AND subject = ?2",                                                                             \
      "xsxssxxsssixx", player, fact->subject, fact_id, kind_ids[fact->kind], fact->game->id,       \
      fact->task, fact->match, fact->word, fact->text, fact->language, fact->clued, at, batch

void
adi_facts_add (AdiProgress *progress, gint64 player, const AdiFact *fact)
{
  adi_progress_queue_sql (progress,
                          INSERT_FACT (adi_schema_draw_id (), g_get_real_time (), (gint64) 0));
}

gboolean
adi_facts_write (AdiDatabase *store, gint64 player, const AdiFact *fact, gint64 batch)
{
  return adi_database_run (store, INSERT_FACT (fact->id, fact->at, batch));
}

/* The strings last as long as the row. */
static AdiFact
peek_fact (AdiRows *row)
{
  AdiFact fact = {
    .game = adi_game_find (adi_rows_get_text (row, 1) ?: ""),
    .subject = (char *) (adi_rows_get_text (row, 2) ?: ""),
    .task = adi_rows_get_number (row, 3),
    .match = adi_rows_get_number (row, 4),
    .word = (char *) adi_rows_get_text (row, 5),
    .text = (char *) adi_rows_get_text (row, 6),
    .language = (char *) adi_rows_get_text (row, 7),
    .clued = adi_rows_get_number (row, 8) != 0,
    .at = adi_rows_get_number (row, 9),
    .at_home = adi_rows_get_number (row, 10) != 0,
  };
  const char *kind = adi_rows_get_text (row, 0);

  while (fact.kind < ADI_N_FACT_KINDS && g_strcmp0 (kind, kind_ids[fact.kind]) != 0)
    fact.kind++;
  return fact;
}

GArray *
adi_facts_read (AdiDatabase *database, gint64 player, const char *about, gint64 task)
{
  g_autofree char *subject = about != NULL ? adi_fact_make_subject (about) : NULL;
  g_autoptr (AdiRows) rows =
      about != NULL ? adi_database_query (database, SELECT_FACTS ("AND subject = ?3"), "xxs",
                                          player, task, subject)
                    : adi_database_query (database, SELECT_FACTS (""), "xx", player, task);
  GArray *facts = adi_facts_new ();

  while (adi_rows_next (rows)) {
    AdiFact fact = peek_fact (rows);

    if (fact.kind < ADI_N_FACT_KINDS && fact.game != NULL)
      adi_facts_append (facts, &fact);
  }
  return facts;
}

GArray *
adi_facts_list (AdiProgress *progress, gint64 player, const char *about, gint64 task)
{
  AdiDatabase *database = adi_progress_get_database (progress);

  return adi_facts_read (database, adi_schema_find_player (database, player) ?: player, about,
                         task);
}
