#include "news.h"

#include "ending.h"
#include "game-play.h"
#include "game-text.h"
#include "spelling-text.h"
#include "thought-text.h"

static void
clear_event (AdiNews *news, AdiNewsKind kind)
{
  news->kind = kind;
  news->move = NULL;
  news->cue = ADI_CUE_NONE;
  g_clear_pointer (&news->text, g_free);
  g_clear_pointer (&news->aloud, g_free);
}

static void
clear_spelling (AdiNews *news)
{
  g_clear_pointer (&news->written, g_free);
  g_clear_pointer (&news->spelling, g_free);
}

static void
set_bubble (AdiNews *news, const char *text, AdiMood mood)
{
  g_free (news->bubble);
  news->bubble = g_strdup (text);
  news->mood = mood;
  g_clear_pointer (&news->turns, g_array_unref);
}

void
adi_news_clear (AdiNews *news)
{
  clear_event (news, ADI_NEWS_DEALT);
  clear_spelling (news);
  set_bubble (news, NULL, ADI_MOOD_PLAIN);
}

void
adi_news_tell (AdiNews *news, AdiNewsKind kind, const char *text, AdiMood mood)
{
  clear_event (news, kind);
  news->text = g_strdup (text);
  if (text != NULL)
    set_bubble (news, text, mood);
}

void
adi_news_add_line (AdiNews *news, const char *line, AdiMood mood)
{
  char *text = news->text != NULL ? g_strjoin ("\n", news->text, line, NULL) : g_strdup (line);

  g_free (news->text);
  news->text = text;
  set_bubble (news, text, mood);
}

void
adi_news_add_note (AdiNews *news, const char *line)
{
  GArray *turns = g_steal_pointer (&news->turns);

  adi_news_add_line (news, line, news->mood);
  news->turns = turns;
}

void
adi_news_add_advice (AdiNews *news, AdiAdvice *advice)
{
  if (advice == NULL)
    return;
  adi_news_add_line (news, advice->text, advice->praise ? ADI_MOOD_GOOD : ADI_MOOD_HINT);
  news->turns = g_array_ref (advice->turns);
  adi_advice_free (advice);
}

void
adi_news_add_outline (AdiNews *news, const AdiSetup *setup)
{
  g_autofree char *outline =
      setup->written ? adi_game_get_play (setup->game)->outline_word (setup) : NULL;

  if (outline != NULL)
    adi_news_add_note (news, outline);
}

void
adi_news_add_spelling (AdiNews *news, const AdiSetup *setup, const char *written,
                       const AdiSpelling *spelling)
{
  if (spelling->verdict == ADI_WRITTEN_MISSPELT) {
    g_autofree char *tips = adi_text_spelling_tips (written, spelling);

    adi_news_add_line (news, tips, ADI_MOOD_HINT);
    adi_news_add_line (news, _ ("Write it again."), ADI_MOOD_HINT);
  } else {
    adi_news_add_line (news, _ ("That is not it. Try again."), ADI_MOOD_HINT);
  }
  adi_news_add_outline (news, setup);
  news->written = g_strdup (written);
  news->spelling = g_memdup2 (spelling, sizeof *spelling);
}

/* While the computer guesses: it is thinking, or it needs the secret. */
static void
tell_holder (AdiNews *news, const AdiView *view)
{
  if (view->wait == ADI_WAIT_SECRET)
    adi_news_add_line (news, adi_text_secret_request (view),
                       view->contradiction ? ADI_MOOD_HINT : ADI_MOOD_GOOD);
  else
    set_bubble (news, view->wait == ADI_WAIT_GUESS ? _ ("Let me think…") : _ ("Answer me again."),
                ADI_MOOD_PLAIN);
}

void
adi_news_tell_deal (AdiNews *news, const AdiMatch *match)
{
  const AdiView *view = adi_match_get_view (match, 0);
  g_autofree char *opening = NULL;

  adi_news_clear (news);
  if (view->person_holds_secret) {
    tell_holder (news, view);
  } else if (adi_match_get_mode (match) == ADI_MODE_WRITE) {
    adi_news_add_line (news, _ ("Write the whole word. Here the accents count!"), ADI_MOOD_PLAIN);
    adi_news_add_outline (news, &adi_match_get_setup (match)->rounds[0]);
  } else {
    opening = adi_text_match_opening (match);
    adi_news_add_line (news, opening, ADI_MOOD_PLAIN);
  }
}

static void
tell_own_turn (AdiNews *news, const AdiMatch *match, guint seat)
{
  static const AdiCue cues[] = { [ADI_TONE_GOOD] = ADI_CUE_RIGHT, [ADI_TONE_BAD] = ADI_CUE_WRONG };
  AdiTone tone = adi_text_last_tone (adi_match_get_view (match, seat));
  g_autofree char *turn = adi_text_last_turn (match, seat);

  news->cue = cues[tone];
  clear_spelling (news);
  /* A written word has its own tips. */
  if (adi_match_get_mode (match) != ADI_MODE_WRITE)
    adi_news_add_line (news, turn, tone == ADI_TONE_GOOD ? ADI_MOOD_GOOD : ADI_MOOD_PLAIN);
}

static void
tell_rival_turn (AdiNews *news, const AdiMatch *match, guint rival)
{
  news->text = adi_text_last_turn (match, rival);
  /* The child may still be reading the coach. In a duel the board shows the rival's turn. */
  if (news->mood != ADI_MOOD_HINT && !adi_match_is_duel (match))
    set_bubble (news, news->text, ADI_MOOD_PLAIN);
}

void
adi_news_tell_move (AdiNews *news, const AdiMatch *match, guint seat, gboolean made_turn)
{
  const AdiMove *move = adi_match_get_move (match, adi_match_count_moves (match) - 1);
  const AdiView *view = adi_match_get_view (match, seat);

  clear_event (news, ADI_NEWS_MOVED);
  news->move = move;
  if (view->person_holds_secret)
    tell_holder (news, view);
  else if (made_turn && move->player == seat)
    tell_own_turn (news, match, seat);
  else if (made_turn)
    tell_rival_turn (news, match, move->player);
  else if (g_str_equal (move->text, "clue"))
    news->aloud = g_strdup (adi_match_get_setup (match)->rounds[0].blanked_clue);

  if (adi_match_is_over (match)) {
    g_clear_pointer (&news->turns, g_array_unref);
    news->cue = adi_ending_is_win (match, seat) ? ADI_CUE_WON : ADI_CUE_LOST;
    if (adi_game_has_words (view->game))
      news->aloud = g_strdup (view->secret);
  }
}
