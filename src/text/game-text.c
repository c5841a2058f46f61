#include "game-text.h"

#include "bulls.h"
#include "error.h"
#include "letters.h"
#include "number.h"
#include "word-list.h"

#include <glib/gi18n.h>

ADI_GAME_TABLE (AdiGameText, text)

const char *
adi_text_game_name (const AdiGame *game)
{
  return _ (adi_game_get_text (game)->name);
}

const char *
adi_text_game_tagline (const AdiGame *game)
{
  return _ (adi_game_get_text (game)->tagline);
}

const char *
adi_text_authors (void)
{
  return _ ("The Adivina team");
}

const char *
adi_text_level_name (AdiLevel level)
{
  static const char *const names[ADI_N_LEVELS] = { N_ ("Easy"), N_ ("Normal"), N_ ("Hard") };

  return _ (names[level]);
}

char *
adi_text_level_detail (const AdiGame *game, AdiLevel level)
{
  return adi_game_get_text (game)->level_detail (level);
}

const char *
adi_text_rival_name (AdiRival rival)
{
  static const char *const names[] = {
    [ADI_RIVAL_BEGINNER] = N_ ("Beginner"),
    [ADI_RIVAL_GOOD] = N_ ("Good"),
    [ADI_RIVAL_PERFECT] = N_ ("Perfect"),
  };

  g_return_val_if_fail (rival != ADI_RIVAL_NONE, "");
  return _ (names[rival]);
}

/* The only person in the match, with no name, is spoken to directly. */
static gboolean
is_lone_guest (const AdiMatch *match, guint player)
{
  const AdiSeat *seat = adi_match_get_seat (match, player);

  for (guint i = 0; i < adi_match_count_players (match); i++)
    if (i != player && adi_match_get_seat (match, i)->rival == ADI_RIVAL_NONE)
      return FALSE;
  return seat->name == NULL && seat->rival == ADI_RIVAL_NONE;
}

char *
adi_text_player_name (const AdiMatch *match, guint player)
{
  const AdiSeat *seat = adi_match_get_seat (match, player);

  if (seat->name != NULL)
    return g_strdup (seat->name);
  if (seat->rival != ADI_RIVAL_NONE)
    return g_strdup (_ ("Computer"));
  if (is_lone_guest (match, player))
    return g_strdup (_ ("You"));
  return g_strdup_printf (_ ("Player %u"), player + 1);
}

char *
adi_text_match_opening (const AdiMatch *match)
{
  const AdiView *view = adi_match_get_view (match, adi_match_get_person (match));

  if (adi_match_is_duel (match) && adi_match_count_moves (match) == 0)
    return g_strdup (
        _ ("You look for one code and your rival for another. The first to find it wins!"));
  if (adi_view_count_turns (view) > 0)
    return g_strdup (_ ("Let’s go on where you left off!"));
  return adi_game_get_text (view->game)->opening (view);
}

char *
adi_text_attempt (guint number)
{
  return g_strdup_printf (_ ("Attempt %u"), number);
}

char *
adi_text_attempts (guint count)
{
  return g_strdup_printf (ngettext ("%u attempt", "%u attempts", count), count);
}

char *
adi_text_reply (const AdiView *view, const char *guess, AdiReply reply)
{
  return adi_game_get_text (view->game)->reply (guess, reply);
}

AdiTone
adi_text_last_tone (const AdiView *view)
{
  const AdiGameText *words = adi_game_get_text (view->game);
  guint n_turns = adi_view_count_turns (view);

  if (n_turns == 0 || words->tone == NULL)
    return ADI_TONE_PLAIN;
  return words->tone (adi_view_get_turn (view, n_turns - 1)->reply);
}

char *
adi_text_board (const AdiView *view)
{
  const AdiGameText *words = adi_game_get_text (view->game);

  return words->board != NULL ? words->board (view) : NULL;
}

char *
adi_text_turn (const AdiMatch *match, guint player, guint turn)
{
  const AdiView *view = adi_match_get_view (match, player);
  const AdiTurn *played = adi_view_get_turn (view, turn);
  guint guesser = adi_match_is_duel (match) ? player : adi_match_get_turn_player (match, turn);
  g_autofree char *name = adi_text_player_name (match, guesser);
  g_autofree char *reply = adi_text_reply (view, played->guess, played->reply);
  g_autofree char *guess = adi_text_code (played->guess, view->pictured);
  gboolean named =
      adi_match_count_players (match) > 1 || adi_game_get_text (view->game)->names_lone_player;

  if (adi_game_get_text (view->game)->reply_names_guess)
    return named ? g_strdup_printf ("%s: %s", name, reply) : g_steal_pointer (&reply);
  if (named)
    return g_strdup_printf ("%s: %s, %s", name, guess, reply);
  return g_strdup_printf ("%s: %s", guess, reply);
}

char *
adi_text_last_turn (const AdiMatch *match, guint player)
{
  return adi_text_turn (match, player,
                        adi_view_count_turns (adi_match_get_view (match, player)) - 1);
}

char *
adi_text_whose_turn (const AdiMatch *match)
{
  guint current = adi_match_get_current (match);
  g_autofree char *name = adi_text_player_name (match, current);

  if (is_lone_guest (match, current))
    return g_strdup (_ ("Your turn"));
  if (adi_match_get_seat (match, current)->rival != ADI_RIVAL_NONE)
    return g_strdup (_ ("The computer’s turn"));
  return g_strdup_printf (_ ("%s’s turn"), name);
}

static void
append_winner (GString *details, const AdiMatch *match, guint winner)
{
  const AdiGameText *words = adi_game_get_text (adi_match_get_view (match, winner)->game);
  gboolean unnamed = adi_match_count_players (match) == 1 && !words->names_lone_player;
  g_auto (GStrv) guesses = adi_match_get_guesses (match, winner);
  g_autofree char *joined = g_strjoinv (", ", guesses);
  g_autofree char *listed = adi_text_code (joined, adi_match_get_view (match, winner)->pictured);
  g_autofree char *attempts = adi_text_attempts (g_strv_length (guesses));
  g_autofree char *name = adi_text_player_name (match, winner);

  if (unnamed && !words->counts_attempts)
    return;
  if (details->len > 0)
    g_string_append_c (details, '\n');
  if (unnamed) {
    g_string_append_printf (details, _ ("You found it in %s."), attempts);
    return;
  }
  /* Where the title congratulates, the end of the game is still to be told. */
  if (adi_match_is_won_by_person (match))
    g_string_append_printf (details, "%s ", _ ("The game is over."));
  if (!words->counts_attempts)
    g_string_append_printf (details, _ ("%s wins."), name);
  else if (is_lone_guest (match, winner))
    g_string_append_printf (details, _ ("You win, with %s: %s."), attempts, listed);
  else if (!adi_match_is_won_by_person (match))
    g_string_append_printf (details, _ ("The computer wins, with %s: %s."), attempts, listed);
  else
    g_string_append_printf (details, _ ("%s wins, with %s: %s."), name, attempts, listed);
}

char *
adi_text_end_details (const AdiMatch *match, guint player)
{
  const AdiView *view = adi_match_get_view (match, player);
  g_autofree char *shown =
      view->secret != NULL ? adi_text_code (view->secret, view->pictured) : NULL;
  g_autofree char *secret =
      shown != NULL ? adi_game_get_text (view->game)->secret_was (shown) : NULL;
  GString *details = g_string_new (secret);

  if (adi_match_get_winner (match) != ADI_NOBODY)
    append_winner (details, match, adi_match_get_winner (match));
  return g_string_free (details, FALSE);
}

const char *
adi_text_rule (const AdiGame *game, guint index)
{
  return _ (adi_game_get_text (game)->rules[index]);
}

AdiRound *
adi_text_example_round (const AdiGame *game, gboolean pictured)
{
  const AdiGameText *own = adi_game_get_text (game);
  AdiSetup setup = {
    .game = game, .level = ADI_LEVEL_NORMAL, .secret = _ (own->example_secret), .pictured = pictured
  };
  AdiRound *round = adi_round_new (&setup, NULL);

  for (guint i = 0; own->example_moves[i] != NULL; i++)
    adi_round_play (round, own->example_moves[i], NULL);
  return round;
}

const char *
adi_text_example (const AdiGame *game)
{
  return _ (adi_game_get_text (game)->example);
}

char *
adi_text_instructions (const AdiGame *game)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < ADI_N_RULES; i++)
    g_string_append_printf (text, "%u. %s\n", i + 1, adi_text_rule (game, i));
  g_string_append_printf (text, "%s: %s", _ ("Example"), adi_text_example (game));
  return g_string_free (text, FALSE);
}

static const char *const fixed_sentences[] = {
  [ADI_ERROR_UNKNOWN_MOVE] = N_ ("That move is not part of this game."),
  [ADI_ERROR_ROUND_OVER] = N_ ("This round is already over."),
  [ADI_ERROR_NOT_YOUR_TURN] = N_ ("Wait a moment: it is not your turn."),
  [ADI_ERROR_NOT_TEXT] = N_ ("That text cannot be read: its encoding is not UTF-8."),
  [ADI_ERROR_INPUT_TOO_LONG] = N_ ("That text is too long."),
  [ADI_ERROR_EMPTY] = N_ ("Nothing is written yet."),
  [ADI_ERROR_NOT_A_LETTER] = N_ ("That is not a letter of the alphabet."),
  [ADI_ERROR_LETTER_TRIED] = N_ ("You already tried that letter. Pick another."),
  [ADI_ERROR_WORD_TRIED] = N_ ("You already tried that word. Think of another."),
  [ADI_ERROR_TOO_FEW_LETTERS] = N_ ("A word needs at least 2 letters."),
  [ADI_ERROR_UNREACHABLE_LETTER] =
      N_ ("It has a letter that is not on the buttons (A to Z, and Ñ)."),
  [ADI_ERROR_NO_CLUE] = N_ ("This word has no clue."),
  [ADI_ERROR_NOT_A_DIGIT] = N_ ("Use only digits, from 0 to 9."),
  [ADI_ERROR_REPEATED_DIGIT] = N_ ("A digit is repeated. They must all be different."),
  [ADI_ERROR_IMPOSSIBLE_REPLY] = N_ ("That reply is not possible. Check it again."),
  [ADI_ERROR_SECRET_LENGTH] = N_ ("That word does not have the number of letters that you said."),
  [ADI_ERROR_REPEATED_WORD] = N_ ("That word is already in the list."),
  [ADI_ERROR_BAD_SAVE] = N_ ("The saved round is damaged."),
};

char *
adi_text_refusal (const GError *error, AdiLevel level)
{
  if (error->domain != ADI_ERROR)
    return g_strdup (error->message);

  switch (error->code) {
  case ADI_ERROR_WORD_TOO_LONG:
    return g_strdup_printf (_ ("It is too long: %d characters at most."), ADI_MAX_WORD_CHARS);
  case ADI_ERROR_NAME_TOO_LONG:
    return g_strdup_printf (_ ("The name is too long: %d characters at most."), ADI_MAX_NAME_CHARS);
  case ADI_ERROR_CLUE_TOO_LONG:
    return g_strdup_printf (_ ("The clue is too long: %d characters at most."), ADI_MAX_CLUE_CHARS);
  case ADI_ERROR_LIST_FULL:
    return g_strdup_printf (_ ("The list is full: %d words at most."), ADI_MAX_ENTRIES);
  case ADI_ERROR_CODE_LENGTH:
    return g_strdup_printf (_ ("Write exactly %u digits."), adi_bulls_count_digits (level));
  case ADI_ERROR_NOT_A_NUMBER:
    return g_strdup_printf (_ ("Write a whole number from 1 to %d, in digits only."),
                            adi_number_get_max (level));
  case ADI_ERROR_OUT_OF_RANGE:
    return g_strdup_printf (_ ("The number must be between 1 and %d."), adi_number_get_max (level));
  default:
    return g_strdup (_ (fixed_sentences[error->code]));
  }
}

const char *
adi_game_get_emblem (const AdiGame *game)
{
  g_autofree char *picture = g_strconcat ("emblems/", game->id, NULL);

  return g_intern_string (picture);
}

char *
adi_text_reword (char *text, const AdiGame *game, gboolean pictured)
{
  GString *reworded;

  if (text == NULL || !pictured)
    return text;
  reworded = g_string_new (text);
  g_free (text);
  for (const AdiRewording *row = adi_game_get_text (game)->for_pictures; row->usual != NULL; row++)
    g_string_replace (reworded, _ (row->usual), _ (row->pictured), 0);
  return g_string_free (reworded, FALSE);
}

gboolean
adi_game_has_pictures (const AdiGame *game)
{
  return adi_game_get_text (game)->for_pictures != NULL;
}
