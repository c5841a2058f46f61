#include "prompter.h"

#include "arguments.h"
#include "board.h"
#include "game-text.h"
#include "progress-text.h"
#include "review-text.h"
#include "review.h"
#include "terminal.h"
#include "thought-text.h"

#include <stdlib.h>

static void
tell_trouble (AdiPrompter *prompter)
{
  g_autofree char *trouble =
      prompter->progress != NULL ? adi_progress_text_trouble (prompter->progress) : NULL;

  if (trouble != NULL && g_str_hash (trouble) != prompter->trouble_told)
    adi_cli_complain ("%s", trouble);
  prompter->trouble_told = g_str_hash (trouble ?: "");
}

static void
print_doll (const AdiBoard *board)
{
  /* Each digit is the part of the doll that this many misses bring. */
  static const char parts[] = { 'O', '|', '/', '\\', '/', '\\' };
  char picture[] = "  +---+\n"
                   "  |   1\n"
                   "  |  324\n"
                   "  |  5 6\n"
                   " ===";

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    *strchr (picture, (int) ('1' + i)) = i < board->misses ? parts[i] : ' ';
  adi_terminal_say (board->won ? "  * \\O/ *\n     |\n    / \\" : picture);
}

static void
print_word (const AdiBoard *board, const char *gap)
{
  for (guint i = 0; i < board->word->len; i++) {
    const AdiPiece *letter = board->word->pdata[i];

    g_print ("%s%s", gap, *letter->text != '\0' ? letter->text : "_");
  }
  adi_terminal_say ("");
}

/* Whoever holds the word sees it over the number of each place. */
static void
print_places (const AdiBoard *board)
{
  print_word (board, "  ");
  for (guint i = 0; i < board->word->len; i++)
    g_print ("%3u", i + 1);
  g_print ("\n%s\n", board->chances_left);
}

static void
print_guessed_word (const AdiBoard *board)
{
  if (board->chances > 0)
    print_doll (board);
  g_print ("%s", board->picture ?: "");
  print_word (board, " ");
  if (board->clue != NULL)
    g_print ("%s: %s\n", _ ("Riddle"), board->clue);
  if (board->over || board->chances == 0)
    return;
  adi_terminal_say (board->hidden_left);
  if (board->right != NULL)
    adi_terminal_say_take (adi_text_tried_line (TRUE, board->right));
  if (board->wrong != NULL)
    adi_terminal_say_take (adi_text_tried_line (FALSE, board->wrong));
  adi_terminal_say (board->chances_left);
}

/* The turns are not printed again: they stay on the screen. */
static void
print_board (const AdiView *view)
{
  g_autoptr (AdiBoard) board = adi_board_of_view (view);

  if (board->range != NULL && board->turns->len > 0)
    adi_terminal_say (board->range);
  if (board->word->len > 0 && view->person_holds_secret)
    print_places (board);
  else if (board->word->len > 0)
    print_guessed_word (board);
}

static void
print_start (const AdiMatch *match, guint seat, const AdiNews *news)
{
  const AdiView *view = adi_match_get_view (match, seat);
  g_autoptr (AdiBoard) board = adi_board_of_view (view);
  const char *commands = adi_game_get_play (view->game)->typing.commands;

  if (view->person_holds_secret) {
    adi_terminal_say (adi_text_reply_help (view->game));
    return;
  }
  g_print ("\n%s · %s\n%s\n", adi_text_game_name (view->game), adi_text_authors (), news->text);
  for (guint i = 0; i < board->turns->len; i++)
    adi_terminal_say_take (adi_text_turn (match, seat, i));
  adi_terminal_say (commands != NULL ? _ (commands) : _ ("Write ? for a hint, or “I give up”."));
}

/* Shows a written word again, with a mark under each mistake. */
static void
print_mistakes (const AdiNews *news)
{
  g_autofree char *marks = g_strnfill (g_utf8_strlen (news->written, -1) + 1, ' ');

  for (guint i = 0; i < news->spelling->n_mistakes; i++) {
    const AdiMistake *mistake = &news->spelling->mistakes[i];

    memset (marks + mistake->written_start, '^', MAX (mistake->written_length, 1));
  }
  g_print ("  %s\n  %s\n", news->written, g_strchomp (marks));
}

void
adi_prompter_hear (AdiFlow *flow, guint seat, const AdiNews *news, gpointer data)
{
  AdiPrompter *prompter = data;
  const AdiView *view = adi_flow_get_view (flow);
  const char *reminder = adi_game_get_play (view->game)->typing.reply_reminder;
  gboolean is_guess = news->move != NULL && g_str_has_prefix (news->move->text, "guess");

  tell_trouble (prompter);
  prompter->board_changed |= news->kind == ADI_NEWS_DEALT ||
                             (news->move != NULL && !g_str_equal (news->move->text, "hint"));
  if (news->kind == ADI_NEWS_DEALT) {
    print_start (adi_flow_get_match (flow), seat, news);
    return;
  }
  if (is_guess && view->person_holds_secret) {
    adi_terminal_say ("");
    print_board (view);
  } else if (is_guess && news->spelling != NULL && news->spelling->n_mistakes > 0) {
    print_mistakes (news);
  }
  /* A request for the secret is the next prompt. */
  if (news->text != NULL && (view->wait != ADI_WAIT_SECRET || news->kind == ADI_NEWS_REFUSED))
    adi_terminal_say (news->text);
  if (news->kind == ADI_NEWS_REFUSED && view->wait == ADI_WAIT_REPLY)
    adi_terminal_say (reminder != NULL ? _ (reminder) : adi_text_reply_help (view->game));
}

/* Whether @line is @word or its first letter, with or without accents. */
static gboolean
abbreviates (const char *line, const char *word)
{
  g_autofree char *clean = adi_letters_clean (line, NULL);
  g_autofree char *said = adi_letters_fold (clean != NULL ? clean : "");
  g_autofree char *whole = adi_letters_fold (word);

  return g_str_equal (said, whole) || (strlen (said) == 1 && said[0] == whole[0]);
}

static gboolean
names_place_past (const char *line, guint length)
{
  g_auto (GStrv) places = g_strsplit_set (line, " ,", -1);

  for (char **place = places; *place != NULL; place++)
    if (g_ascii_string_to_unsigned (*place, 10, length + 1, G_MAXUINT, NULL, NULL))
      return TRUE;
  return FALSE;
}

/* A reply about a word lists places, which a plain "yes" leaves to be asked. */
static char *
ask_reply (const AdiView *view)
{
  g_autoptr (AdiBoard) board = adi_board_of_view (view);
  guint length = board->word->len;
  g_autofree char *question = adi_text_question (view);
  char *line = adi_terminal_ask (question);

  if (length == 0)
    return line;
  while (line != NULL && (abbreviates (line, _ ("Yes")) || names_place_past (line, length))) {
    gboolean is_past = names_place_past (line, length);

    if (is_past)
      adi_terminal_say_take (g_strdup_printf (_ ("There are only %u places."), length));
    g_free (line);
    line = adi_terminal_ask (is_past ? question : _ ("In which places?"));
  }
  if (line != NULL && abbreviates (line, "no")) {
    g_free (line);
    line = g_strdup ("no");
  }
  return line;
}

static char *
ask_line (const AdiFlow *flow, const AdiView *view)
{
  const AdiMatch *match = adi_flow_get_match (flow);
  const AdiNews *news = adi_flow_get_news (flow, 0);
  const AdiTyping *typing = &adi_game_get_play (view->game)->typing;
  g_autofree char *label = NULL;
  g_autofree char *prompt = NULL;

  if (view->wait == ADI_WAIT_REPLY)
    return ask_reply (view);
  if (view->wait == ADI_WAIT_SECRET && news->kind != ADI_NEWS_REFUSED)
    return adi_terminal_ask (news->bubble);
  if (view->wait == ADI_WAIT_SECRET)
    return adi_terminal_ask (typing->secret_question != NULL ? _ (typing->secret_question)
                                                             : _ ("What was your secret?"));
  if (adi_match_shares_round (match))
    label = adi_text_whose_turn (match);
  else if (typing->prompt != NULL && adi_match_get_mode (match) != ADI_MODE_WRITE)
    label = g_strdup (_ (typing->prompt));
  else
    label = adi_text_attempt (adi_view_count_turns (view) + 1);
  prompt = g_strconcat (label, ":", NULL);
  return adi_terminal_ask (prompt);
}

static char *
read_move (const AdiView *view, const char *line)
{
  /* Where any word may be the answer, "hint" is a guess. */
  gboolean has_words = adi_game_has_words (view->game);

  if (adi_terminal_says (line, _ ("I give up")))
    return g_strdup ("give-up");
  if (view->wait == ADI_WAIT_REPLY)
    return adi_text_parse_reply (view->game, line);
  if (view->wait == ADI_WAIT_SECRET)
    return g_strconcat ("reveal ", line, NULL);
  if (adi_terminal_says (line, "?") || (!has_words && adi_terminal_says (line, _ ("Hint"))))
    return g_strdup ("hint");
  return has_words && adi_terminal_says (line, "??") ? g_strdup ("clue")
                                                     : g_strconcat ("guess ", line, NULL);
}

/* Returns FALSE at the end of the input, as all that ask do. */
static gboolean
play_match (AdiPrompter *prompter, AdiFlow *flow)
{
  while (!adi_match_is_over (adi_flow_get_match (flow))) {
    const AdiView *view = adi_flow_get_view (flow);
    g_autofree char *line = NULL;
    g_autofree char *move = NULL;

    if (prompter->board_changed && !view->person_holds_secret)
      print_board (view);
    prompter->board_changed = FALSE;
    line = ask_line (flow, view);
    if (line == NULL)
      return FALSE;
    move = read_move (view, line);
    adi_flow_play (flow, adi_flow_get_seat (flow), move, NULL);
  }
  return TRUE;
}

static void
print_review (const AdiReview *review)
{
  g_autofree char *text = adi_text_review (review);

  g_print ("\n%s", text);
  if (review->stop != NULL)
    g_print ("%s: adivina-cli play %s --path --stop %s\n", _ ("Practise this on the path"),
             review->game->id, review->stop);
  adi_terminal_say ("");
}

static void
print_end (AdiFlow *flow, const AdiEnding *ending)
{
  if (adi_flow_get_view (flow)->person_holds_secret)
    adi_terminal_say ("");
  else
    print_board (adi_flow_get_view (flow));
  g_print ("%s\n%s\n", ending->title, ending->details);
  for (guint i = 0; ending->stars > 0 && i < ADI_MAX_STARS; i++)
    g_print ("%s", i < ending->stars ? "★" : "☆");
  if (ending->stars > 0)
    g_print (" %s\n", ending->stars_reason);
  if (ending->can_review)
    print_review (adi_flow_get_review (flow, adi_flow_get_seat (flow)));
}

static gboolean
ask_length (guint *length)
{
  for (;;) {
    g_autofree char *line = adi_terminal_ask (_ ("How many letters does it have?"));
    guint64 number;

    if (line == NULL)
      return FALSE;
    if (g_ascii_string_to_unsigned (g_strstrip (line), 10, 2, ADI_MAX_WORD_CHARS, &number, NULL)) {
      *length = number;
      return TRUE;
    }
    adi_terminal_say_take (
        g_strdup_printf (_ ("Write a number from 2 to %d."), ADI_MAX_WORD_CHARS));
  }
}

static gboolean
deal_match (const AdiPrompter *prompter, AdiFlow *flow, AdiDeal deal)
{
  gboolean asks_secret = adi_deal_get_need (&deal) == ADI_NEED_SECRET ||
                         (prompter->friend_sets_secret && deal.secret == NULL);

  if (deal.mode == ADI_MODE_COMPUTER_GUESSES)
    adi_terminal_say_take (adi_text_invitation (deal.game, deal.level));
  if (adi_deal_get_need (&deal) == ADI_NEED_LENGTH && !ask_length (&deal.length))
    return FALSE;
  do {
    g_autofree char *secret = NULL;
    g_autoptr (GError) error = NULL;

    if (asks_secret)
      deal.secret = secret = adi_terminal_ask_hidden (_ ("The secret (it will not show):"));
    if (asks_secret && secret == NULL)
      return FALSE;
    if (adi_flow_deal (flow, &deal, &error))
      return TRUE;
    adi_terminal_say (error->message);
  } while (asks_secret);
  return FALSE;
}

int
adi_prompter_run (AdiPrompter *prompter, AdiFlow *flow, const AdiDeal *first)
{
  gboolean dealt = adi_flow_get_match (flow) != NULL || deal_match (prompter, flow, *first);

  while (dealt && play_match (prompter, flow)) {
    g_autoptr (AdiEnding) ending = adi_flow_get_ending (flow, adi_flow_get_seat (flow));
    AdiDeal next = adi_flow_get_next_deal (flow);
    const char *question;

    print_end (flow, ending);
    question = next.task != ADI_NO_TASK ? _ ("Next word?") : _ ("Play again?");
    dealt = !ending->ends_task &&
            adi_terminal_confirm (next.is_sequel ? _ ("Shall we write it now?") : question) &&
            deal_match (prompter, flow, next);
  }
  if (prompter->progress != NULL && !adi_progress_can_quit (prompter->progress))
    adi_cli_complain ("%s", _ ("Your last moves could not be saved."));
  return EXIT_SUCCESS;
}
