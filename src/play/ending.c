#include "ending.h"

#include "game-play.h"
#include "game-text.h"
#include "review-text.h"
#include "thought-text.h"
#include "word-forms.h"

#include <glib/gi18n.h>

gboolean
adi_ending_is_win (const AdiMatch *match, guint seat)
{
  const AdiView *view = adi_match_get_view (match, seat);

  return view->person_holds_secret ? adi_holder_has_won (view)
                                   : adi_match_get_winner (match) == (int) seat;
}

void
adi_ending_add_detail (AdiEnding *ending, char *line)
{
  char *details = g_strjoin ("\n", ending->details, line, NULL);

  g_free (line);
  g_free (ending->details);
  ending->details = details;
}

/* A team that found this secret may still be behind, so the round names no winner. */
static void
end_team_match (AdiEnding *ending, const AdiMatch *match)
{
  const AdiView *view = adi_match_get_view (match, 0);
  int finder = adi_match_get_winner (match);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) leaders = NULL;
  g_autofree char *names = NULL;
  guint best = 0;

  ending->details = g_strdup_printf (_ ("The answer was “%s”."), view->secret);
  if (finder != ADI_NOBODY) {
    g_autofree char *name = adi_text_player_name (match, finder);

    /* Translators: %s is a team's name, which may be singular or plural. */
    adi_ending_add_detail (ending, g_strdup_printf (_ ("Found by: %s."), name));
  }
  ending->ends_contest = adi_match_ends_contest (match);
  if (!ending->ends_contest) {
    ending->next_label = _ ("Next round");
    return;
  }
  for (guint i = 0; i < adi_match_count_players (match); i++)
    best = MAX (best, adi_match_get_score (match, i));
  for (guint i = 0; i < adi_match_count_players (match); i++) {
    g_autofree char *name = adi_text_player_name (match, i);

    if (adi_match_get_score (match, i) == best)
      g_strv_builder_add (builder, name);
  }
  leaders = g_strv_builder_end (builder);
  names = g_strjoinv (", ", leaders);
  ending->won = TRUE;
  adi_ending_add_detail (ending,
                         g_strdup_printf (leaders[1] == NULL ? _ ("The team %s wins the match!")
                                                             : _ ("It is a draw: %s."),
                                          names));
}

static void
tell_what_is_left (AdiEnding *ending, const AdiTask *task)
{
  guint left = task->mark.n_items - task->mark.n_done;

  if (task->closed || left == 0)
    return;
  adi_ending_add_detail (ending,
                         g_strdup_printf (ngettext ("%u word is left in your task.",
                                                    "%u words are left in your task.", left),
                                          left));
  ending->next_label = _ ("Next word");
}

static const char *
word_outcome (AdiOutcome outcome)
{
  static const char *const words[ADI_N_OUTCOMES] = {
    N_ ("Right, and with no help!"),
    N_ ("Right, with a hint."),
    N_ ("You corrected it. Next time you will get it at once!"),
    NULL,
  };

  return words[outcome] != NULL ? _ (words[outcome]) : NULL;
}

char *
adi_ending_tell_spelling (const char *word, const char *language)
{
  g_auto (GStrv) forms = adi_word_forms_list_taught (word, language);
  g_autofree char *plain = adi_letters_fold (word);
  g_autofree char *best = forms[0] != NULL ? adi_letters_fold (forms[0]) : NULL;

  if (g_strcmp0 (plain, best) == 0 && !adi_letters_same_spelling (word, forms[0]))
    return g_strdup_printf (_ ("It is written “%s”."), forms[0]);
  return NULL;
}

AdiEnding *
adi_ending_new (const AdiMatch *match, guint seat, const AdiTask *task, const AdiItem *item,
                const char *language)
{
  gint64 task_id = task != NULL ? task->id : ADI_NO_TASK;
  AdiStars stars = adi_marks_award_stars (match, seat, task_id, item);
  const AdiView *view = adi_match_get_view (match, seat);
  AdiEnding *ending = g_new0 (AdiEnding, 1);

  ending->won = adi_ending_is_win (match, seat);
  ending->suggested_level = view->level;
  ending->next_label = _ ("Play again");
  if (view->person_holds_secret) {
    g_autoptr (AdiAdvice) verdict = adi_text_verdict (view);

    ending->details = g_steal_pointer (&verdict->text);
  } else if (adi_match_get_setup (match)->contest_length > 0) {
    end_team_match (ending, match);
  } else {
    ending->details = adi_text_end_details (match, seat);
    ending->can_review =
        adi_match_count_attempts (match, seat) > 0 && adi_match_get_mode (match) != ADI_MODE_WRITE;
  }
  ending->title = ending->won ? _ ("Congratulations!") : _ ("Game over");
  ending->stars = stars.count;
  ending->stars_reason = adi_match_is_marked (match, task_id)
                             ? word_outcome (adi_item_get_outcome (item))
                             : adi_text_stars (&stars);
  if (task != NULL)
    tell_what_is_left (ending, task);
  if (adi_game_has_words (view->game) && !view->person_holds_secret)
    adi_ending_add_detail (ending, adi_ending_tell_spelling (view->secret, language));
  return ending;
}

void
adi_ending_free (AdiEnding *ending)
{
  g_free (ending->details);
  g_free (ending);
}
