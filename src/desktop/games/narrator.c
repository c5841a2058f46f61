#include "narrator.h"

#include "audio/speech.h"
#include "bulls.h"
#include "game-text.h"
#include "preferences.h"
#include "widgets/announce.h"

#define FRAME_MS 17

static gboolean
play_sound (gpointer sound)
{
  adi_sound_play (GPOINTER_TO_UINT (sound));
  return G_SOURCE_REMOVE;
}

/* Starting the player takes a few milliseconds, so the move's frame is drawn first. */
void
adi_narrate_sound (AdiSound sound)
{
  if (adi_preference_is_on (ADI_PREFERENCE_SOUND))
    g_timeout_add_full (G_PRIORITY_LOW, FRAME_MS, play_sound, GUINT_TO_POINTER (sound), NULL);
}

static void
read_aloud (AdiSession *session, const char *text)
{
  if (adi_preference_is_on (ADI_PREFERENCE_SOUND) && adi_preference_is_on (ADI_PREFERENCE_VOICE))
    adi_speech_say (text, adi_session_get_strategy (session).language);
}

static void
highlight (AdiGameWindow *window, const GArray *turns)
{
  if (ADI_GAME_WINDOW_GET_CLASS (window)->highlight != NULL)
    ADI_GAME_WINDOW_GET_CLASS (window)->highlight (window, turns);
}

static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

/* A screen reader also hears what the others see change on the board. */
static void
announce_with_board (AdiGameWindow *window, const char *text)
{
  const AdiMatch *match = adi_session_get_match (adi_game_window_get_session (window));
  const AdiView *view = adi_match_get_view (match, adi_match_get_person (match));
  g_autoptr (GString) spoken = g_string_new (text);

  if (view->game == &adi_hangman) {
    add_line (spoken, adi_text_spelled (adi_hangman_view (view)));
    add_line (spoken, adi_text_chances (adi_hangman_view (view)));
  } else if (view->game != &adi_bulls && adi_view_count_turns (view) > 0) {
    add_line (spoken, adi_text_range (view));
  }
  if (adi_match_count_players (match) > 1 && !adi_match_awaits_computer (match))
    add_line (spoken, adi_text_whose_turn (match));
  adi_announce (GTK_WIDGET (window), spoken->str);
}

static void
narrate_start (AdiGameWindow *window, const AdiMatch *match)
{
  g_autofree char *text = adi_text_match_opening (match);

  adi_speech_stop ();
  highlight (window, NULL);
  adi_bubble_say (adi_game_window_get_bubble (window), text, ADI_MOOD_PLAIN);
  announce_with_board (window, text);
}

static void
narrate_computer (AdiGameWindow *window, const AdiMatch *match, guint player)
{
  AdiBubble *bubble = adi_game_window_get_bubble (window);
  g_autofree char *text = adi_text_last_turn (match, player);

  /* The child may still be reading the coach. In a duel the board shows the rival's turn. */
  if (adi_bubble_get_mood (bubble) != ADI_MOOD_HINT && !adi_match_is_duel (match))
    adi_bubble_say (bubble, text, ADI_MOOD_PLAIN);
  announce_with_board (window, text);
}

static void
narrate_person (AdiGameWindow *window, const AdiMatch *match, guint player)
{
  const AdiView *view = adi_match_get_view (match, player);
  AdiReply reply = adi_view_get_turn (view, adi_view_count_turns (view) - 1)->reply;
  gboolean found = view->game == &adi_hangman
                       ? reply != 0
                       : view->game == &adi_bulls && adi_reply_get_bulls (reply) > 0;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (AdiAdvice) oversight =
      adi_preference_is_on (ADI_PREFERENCE_REMINDERS) ? adi_text_oversight (view) : NULL;
  AdiMood mood = found ? ADI_MOOD_GOOD : ADI_MOOD_PLAIN;

  add_line (text, adi_text_last_turn (match, player));
  if (oversight != NULL) {
    add_line (text, g_strdup (oversight->text));
    mood = ADI_MOOD_HINT;
  }
  highlight (window, oversight != NULL ? oversight->turns : NULL);
  adi_bubble_say (adi_game_window_get_bubble (window), text->str, mood);
  announce_with_board (window, text->str);
  if (found || view->game == &adi_hangman)
    adi_narrate_sound (found ? ADI_SOUND_RIGHT : ADI_SOUND_WRONG);
}

void
adi_narrate (AdiGameWindow *window, const AdiMove *move)
{
  AdiSession *session = adi_game_window_get_session (window);
  const AdiMatch *match = adi_session_get_match (session);
  const AdiView *view = adi_session_get_view (session);

  if (move == NULL) {
    narrate_start (window, match);
  } else if (adi_match_is_over (match)) {
    highlight (window, NULL);
    adi_narrate_sound (adi_match_is_won_by_person (match) ? ADI_SOUND_WON : ADI_SOUND_LOST);
    if (view->game == &adi_hangman)
      read_aloud (session, view->secret);
  } else if (g_str_equal (move->text, "clue")) {
    adi_announce (GTK_WIDGET (window), adi_hangman_view (view)->clue);
    read_aloud (session, adi_hangman_view (view)->clue);
  } else if (g_str_has_prefix (move->text, "guess")) {
    if (adi_match_get_seat (match, move->player)->rival == ADI_RIVAL_NONE)
      narrate_person (window, match, move->player);
    else
      narrate_computer (window, match, move->player);
  }
}
