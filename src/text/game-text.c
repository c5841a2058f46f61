#include "game-text.h"

#include "text-table.h"

#include <glib/gi18n.h>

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
  return adi_game_get_text (view->game)->opening (view);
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
  gboolean named =
      adi_match_count_players (match) > 1 || adi_game_get_text (view->game)->names_lone_player;

  if (adi_game_get_text (view->game)->reply_names_guess)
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

const char *
adi_text_end_title (const AdiMatch *match)
{
  return adi_match_is_won_by_person (match) ? _ ("Congratulations!") : _ ("Game over");
}

static void
append_winner (GString *details, const AdiMatch *match, guint winner)
{
  const AdiGameText *words = adi_game_get_text (adi_match_get_view (match, winner)->game);
  gboolean unnamed = adi_match_count_players (match) == 1 && !words->names_lone_player;
  g_auto (GStrv) guesses = adi_match_get_guesses (match, winner);
  g_autofree char *listed = g_strjoinv (", ", guesses);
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
  g_autofree char *secret =
      view->secret != NULL ? adi_game_get_text (view->game)->secret_was (view->secret) : NULL;
  GString *details = g_string_new (secret);

  if (adi_match_get_winner (match) != ADI_NOBODY)
    append_winner (details, match, adi_match_get_winner (match));
  return g_string_free (details, FALSE);
}
