#include "game-text.h"

#include "bulls.h"
#include "number.h"

#include <glib/gi18n.h>

const char *
adi_text_game_name (const AdiGame *game)
{
  static const char *const names[ADI_N_GAMES] = {
    N_ ("Hangman"),
    N_ ("Bulls and Cows"),
    N_ ("Guess the Number"),
  };

  return _ (names[adi_game_get_index (game)]);
}

const char *
adi_text_game_tagline (const AdiGame *game)
{
  static const char *const taglines[ADI_N_GAMES] = {
    N_ ("Find the word, letter by letter"),
    N_ ("Crack the secret code"),
    N_ ("Higher or lower?"),
  };

  return _ (taglines[adi_game_get_index (game)]);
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
  static const char *const words[ADI_N_LEVELS] = {
    N_ ("with a picture"),
    N_ ("no picture"),
    N_ ("a challenge"),
  };

  if (game == &adi_bulls)
    return g_strdup_printf (_ ("%u digits"), adi_bulls_count_digits (level));
  if (game == &adi_number)
    return g_strdup_printf (_ ("1 to %d"), adi_number_get_max (level));
  return g_strdup (_ (words[level]));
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

static guint
count_people (const AdiMatch *match)
{
  guint people = 0;

  for (guint i = 0; i < adi_match_count_players (match); i++)
    people += adi_match_get_seat (match, i)->rival == ADI_RIVAL_NONE;
  return people;
}

/* The only person in the match, with no name, is spoken to directly. */
static gboolean
is_lone_guest (const AdiMatch *match, guint player)
{
  const AdiSeat *seat = adi_match_get_seat (match, player);

  return seat->name == NULL && seat->rival == ADI_RIVAL_NONE && count_people (match) == 1;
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
adi_text_opening (const AdiView *view)
{
  if (adi_view_count_turns (view) > 0)
    return g_strdup (_ ("Let’s go on where you left off!"));
  if (view->game == &adi_bulls)
    return g_strdup_printf (_ ("The secret code has %u different digits. Try one!"),
                            adi_bulls_view (view)->digits);
  if (view->game == &adi_number)
    return g_strdup_printf (_ ("The secret number is between 1 and %d. Try one!"),
                            adi_number_view (view)->max);
  return g_strdup (_ ("What word is hiding? Pick a letter!"));
}

char *
adi_text_match_opening (const AdiMatch *match)
{
  if (adi_match_is_duel (match) && adi_match_count_moves (match) == 0)
    return g_strdup (
        _ ("You look for one code and your rival for another. The first to find it wins!"));
  return adi_text_opening (adi_match_get_view (match, adi_match_get_person (match)));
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

static char *
describe_hangman_reply (const char *guess, AdiReply reply)
{
  guint places = __builtin_popcountll (reply);

  if (adi_hangman_guess_letter (guess) < 0)
    return g_strdup_printf (places > 0 ? _ ("Yes, it is “%s”!") : _ ("It is not “%s”."), guess);
  if (places == 0)
    return g_strdup_printf (_ ("%s is not in the word."), guess);
  return g_strdup_printf (
      ngettext ("Well done! %s is there %u time.", "Well done! %s is there %u times.", places),
      guess, places);
}

static char *
describe_bulls_reply (AdiReply reply)
{
  guint n_bulls = adi_reply_get_bulls (reply);
  guint n_cows = adi_reply_get_cows (reply);
  g_autofree char *bulls = g_strdup_printf (ngettext ("%u bull", "%u bulls", n_bulls), n_bulls);
  g_autofree char *cows = g_strdup_printf (ngettext ("%u cow", "%u cows", n_cows), n_cows);

  /* Translators: as in "1 bull and 2 cows". */
  return g_strdup_printf (C_ ("bulls and cows", "%s and %s"), bulls, cows);
}

char *
adi_text_reply (const AdiView *view, const char *guess, AdiReply reply)
{
  static const char *const verdicts[] = {
    [ADI_VERDICT_TOO_LOW] = N_ ("too low"),
    [ADI_VERDICT_TOO_HIGH] = N_ ("too high"),
    [ADI_VERDICT_CORRECT] = N_ ("correct"),
  };

  if (view->game == &adi_hangman)
    return describe_hangman_reply (guess, reply);
  if (view->game == &adi_bulls)
    return describe_bulls_reply (reply);
  return g_strdup (_ (verdicts[reply]));
}

char *
adi_text_turn (const AdiMatch *match, guint player, guint turn)
{
  const AdiView *view = adi_match_get_view (match, player);
  const AdiTurn *played = adi_view_get_turn (view, turn);
  guint guesser = adi_match_is_duel (match) ? player : adi_match_get_turn_player (match, turn);
  g_autofree char *name = adi_text_player_name (match, guesser);
  g_autofree char *reply = adi_text_reply (view, played->guess, played->reply);
  gboolean named = adi_match_count_players (match) > 1 || view->game == &adi_number;

  /* A hangman reply already names its guess. */
  if (view->game == &adi_hangman)
    return named ? g_strdup_printf ("%s: %s", name, reply) : g_steal_pointer (&reply);
  if (named)
    return g_strdup_printf ("%s: %s, %s", name, played->guess, reply);
  return g_strdup_printf ("%s: %s", played->guess, reply);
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

char *
adi_text_chances (const AdiHangmanView *view)
{
  guint left = ADI_HANGMAN_CHANCES - view->misses;

  if (left == 0)
    return g_strdup (_ ("No chances left"));
  if (view->base.person_holds_secret)
    return g_strdup_printf (ngettext ("I have %u chance left", "I have %u chances left", left),
                            left);
  return g_strdup_printf (ngettext ("You have %u chance left", "You have %u chances left", left),
                          left);
}

char *
adi_text_hidden_letters (const AdiHangmanView *view)
{
  guint hidden = adi_hangman_count_hidden (view);

  return g_strdup_printf (ngettext ("%u letter to go", "%u letters to go", hidden), hidden);
}

char *
adi_text_tried (const AdiHangmanView *view, gboolean right)
{
  g_autoptr (GString) tried = g_string_new (NULL);

  for (guint i = 0; i < adi_view_count_turns (&view->base); i++) {
    const AdiTurn *turn = adi_view_get_turn (&view->base, i);

    if ((turn->reply != 0) == right)
      g_string_append_printf (tried, "%s%s", tried->len > 0 ? ", " : "", turn->guess);
  }
  return tried->len > 0 ? g_strdup (tried->str) : NULL;
}

char *
adi_text_tried_line (gboolean right, const char *tried)
{
  return g_strdup_printf (right ? _ ("In the word: %s") : _ ("Not in it: %s"),
                          tried != NULL ? tried : "–");
}

char *
adi_text_spelled (const AdiHangmanView *view)
{
  g_autoptr (GString) spelled = g_string_new (NULL);

  for (guint i = 0; i < view->length; i++) {
    if (i > 0)
      g_string_append (spelled, ", ");
    if (view->slots[i] == 0)
      g_string_append (spelled, _ ("blank"));
    else if (view->slots[i] == ' ')
      g_string_append (spelled, _ ("space"));
    else
      g_string_append_unichar (spelled, view->slots[i]);
  }
  return g_strdup_printf (_ ("Word: %s"), spelled->str);
}

char *
adi_text_range (const AdiView *view)
{
  const AdiNumberView *number = adi_number_view (view);

  if (view->secret != NULL)
    return g_strdup_printf (_ ("The number was %s."), view->secret);
  if (number->low == number->high)
    return g_strdup (_ ("Only one number is left."));
  return g_strdup_printf (_ ("It can be from %d to %d."), number->low, number->high);
}

const char *
adi_text_end_title (const AdiMatch *match)
{
  return adi_match_is_won_by_person (match) ? _ ("Congratulations!") : _ ("Game over");
}

static void
append_secret (GString *details, const AdiView *view)
{
  if (view->game == &adi_hangman)
    g_string_append_printf (details, _ ("The word was “%s”."), view->secret);
  else if (view->game == &adi_bulls)
    g_string_append_printf (details, _ ("The code was %s."), view->secret);
  else
    g_string_append_printf (details, _ ("The number was %s."), view->secret);
}

static void
append_winner (GString *details, const AdiMatch *match, guint winner)
{
  const AdiGame *game = adi_match_get_view (match, winner)->game;
  g_auto (GStrv) guesses = adi_match_get_guesses (match, winner);
  g_autofree char *listed = g_strjoinv (", ", guesses);
  g_autofree char *attempts = adi_text_attempts (g_strv_length (guesses));
  g_autofree char *name = adi_text_player_name (match, winner);

  if (game == &adi_hangman && adi_match_count_players (match) == 1)
    return;
  if (details->len > 0)
    g_string_append_c (details, '\n');
  if (game == &adi_bulls && adi_match_count_players (match) == 1) {
    g_string_append_printf (details, _ ("You found it in %s."), attempts);
    return;
  }
  /* Where the title congratulates, the end of the game is still to be told. */
  if (adi_match_is_won_by_person (match))
    g_string_append_printf (details, "%s ", _ ("The game is over."));
  if (game == &adi_hangman)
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
  GString *details = g_string_new (NULL);

  if (view->secret != NULL)
    append_secret (details, view);
  if (adi_match_get_winner (match) != ADI_NOBODY)
    append_winner (details, match, adi_match_get_winner (match));
  return g_string_free (details, FALSE);
}
