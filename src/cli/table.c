#include "table.h"

#include "arguments.h"
#include "board.h"
#include "coach-text.h"
#include "game-text.h"
#include "progress-text.h"
#include "refusal.h"
#include "review-text.h"
#include "terminal.h"

#include <glib/gi18n.h>

#define COMPUTER_PAUSE (700 * G_TIME_SPAN_MILLISECOND)

static void
tell_trouble (AdiTable *table)
{
  g_autofree char *trouble = NULL;

  if (table->progress == NULL || adi_progress_get_trouble (table->progress) == table->trouble_told)
    return;
  table->trouble_told = adi_progress_get_trouble (table->progress);
  trouble = adi_progress_text_trouble (table->progress);
  if (trouble != NULL)
    adi_cli_complain ("%s", trouble);
}

/* The move is on disk before anything shows that it was accepted. */
static gboolean
play (AdiTable *table, guint player, const char *move)
{
  g_autoptr (GError) error = NULL;

  if (!adi_match_play (table->match, player, move, &error)) {
    adi_terminal_say_take (
        adi_text_refusal (error, adi_match_get_view (table->match, player)->level));
    return FALSE;
  }
  if (table->journal != NULL) {
    adi_journal_save (table->journal);
    adi_progress_flush (table->progress);
    tell_trouble (table);
  }
  return TRUE;
}

static void
advise (AdiAdvice *advice)
{
  if (advice != NULL) {
    adi_terminal_say (advice->text);
    adi_advice_free (advice);
  }
}

static void
play_computer (AdiTable *table)
{
  guint player = adi_match_get_current (table->match);
  AdiStrategy strategy = table->strategy;
  g_autofree char *guess = NULL;
  g_autofree char *move = NULL;

  if (adi_terminal_is_interactive ())
    g_usleep (COMPUTER_PAUSE);
  strategy.rival = adi_match_get_seat (table->match, player)->rival;
  guess = adi_strategy_choose (&strategy, adi_match_get_view (table->match, player), table->whims);
  move = g_strconcat ("guess ", guess, NULL);
  if (play (table, player, move))
    adi_terminal_say_take (adi_text_last_turn (table->match, player));
}

/* In hangman any word may be the answer, so only there "pista" is a guess. */
static char *
read_move (const AdiView *view, const char *line)
{
  if (adi_terminal_says (line, _ ("I give up")))
    return g_strdup ("give-up");
  if (adi_terminal_says (line, "?") ||
      (view->game != &adi_hangman && adi_terminal_says (line, _ ("Hint"))))
    return g_strdup ("hint");
  if (adi_terminal_says (line, "??") && view->game == &adi_hangman)
    return g_strdup ("clue");
  return g_strconcat ("guess ", line, NULL);
}

static char *
build_prompt (const AdiMatch *match, const AdiView *view)
{
  g_autofree char *attempt = view->game == &adi_hangman
                                 ? g_strdup (_ ("Letter or word"))
                                 : adi_text_attempt (adi_view_count_turns (view) + 1);
  g_autofree char *turn = adi_text_whose_turn (match);

  return g_strconcat (adi_match_shares_round (match) ? turn : attempt, ":", NULL);
}

static gboolean
play_person (AdiTable *table, gboolean *board_changed)
{
  guint player = adi_match_get_person (table->match);
  const AdiView *view = adi_match_get_view (table->match, player);
  guint turns = adi_view_count_turns (view);
  g_autofree char *prompt = build_prompt (table->match, view);
  g_autofree char *line = adi_terminal_ask (prompt);
  g_autofree char *move = line != NULL ? read_move (view, line) : NULL;

  *board_changed = move != NULL && play (table, player, move) && !g_str_equal (move, "hint");
  if (adi_view_count_turns (view) > turns) {
    adi_terminal_say_take (adi_text_last_turn (table->match, player));
    if (table->reminders && !adi_view_is_over (view))
      advise (adi_text_oversight (view));
  } else if (g_strcmp0 (move, "hint") == 0) {
    advise (adi_text_hint (view, &table->strategy));
  }
  return line != NULL;
}

static void
print_review (AdiTable *table)
{
  g_autoptr (AdiReview) review =
      adi_review_new (table->match, adi_match_get_person (table->match), &table->strategy);
  g_autofree char *text = review->moves->len > 0 ? adi_text_review (review) : NULL;

  if (text != NULL)
    g_print ("\n%s\n", text);
}

gboolean
adi_table_play (AdiTable *table)
{
  const AdiGame *game = adi_match_get_view (table->match, 0)->game;
  gboolean board_changed = TRUE;

  table->strategy.racing = adi_match_is_race (table->match);
  tell_trouble (table);
  adi_board_print_start (table->match);
  adi_terminal_say (game == &adi_hangman
                        ? _ ("Write ? for a hint, ?? for the riddle, or “I give up”.")
                        : _ ("Write ? for a hint, or “I give up”."));
  while (!adi_match_is_over (table->match)) {
    if (adi_match_awaits_computer (table->match)) {
      play_computer (table);
      continue;
    }
    if (board_changed)
      adi_board_print_state (
          adi_match_get_view (table->match, adi_match_get_person (table->match)));
    if (!play_person (table, &board_changed))
      return FALSE;
  }
  adi_board_print_end (table->match);
  print_review (table);
  return TRUE;
}
