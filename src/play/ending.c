#include "ending.h"

#include "game-text.h"
#include "review-text.h"
#include "stars.h"
#include "thought-text.h"

#include <glib/gi18n.h>

gboolean
adi_ending_is_win (const AdiMatch *match, guint seat)
{
  const AdiView *view = adi_match_get_view (match, seat);

  return view->person_holds_secret ? adi_holder_has_won (view)
                                   : adi_match_get_winner (match) == (int) seat;
}

gboolean
adi_ending_earns_stars (const AdiMatch *match, guint seat)
{
  return adi_match_get_seat (match, seat)->rival == ADI_RIVAL_NONE &&
         adi_match_get_mode (match) != ADI_MODE_TEAMS &&
         (adi_match_count_attempts (match, seat) > 0 || adi_match_get_winner (match) == (int) seat);
}

static void
add_detail (AdiEnding *ending, char *line)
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
    add_detail (ending, g_strdup_printf (_ ("Found by: %s."), name));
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
  add_detail (ending, g_strdup_printf (leaders[1] == NULL ? _ ("The team %s wins the match!")
                                                          : _ ("It is a draw: %s."),
                                       names));
}

static void
end_task_item (AdiEnding *ending, const AdiTask *task)
{
  guint left = task->closed ? 0 : task->n_items - task->n_done;

  ending->ends_task = left == 0;
  if (ending->ends_task) {
    add_detail (ending, g_strdup_printf (_ ("You have finished your task! You got %u of %u right."),
                                         task->n_right, task->n_items));
    return;
  }
  add_detail (ending, g_strdup_printf (ngettext ("%u word is left in your task.",
                                                 "%u words are left in your task.", left),
                                       left));
  ending->next_label = _ ("Next word");
}

AdiEnding *
adi_ending_new (const AdiMatch *match, guint seat, const AdiTask *task)
{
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
  if (adi_ending_earns_stars (match, seat)) {
    AdiStars stars = adi_stars_judge (match, seat);

    ending->stars = stars.count;
    ending->stars_reason = adi_text_stars (&stars);
  }
  if (task != NULL)
    end_task_item (ending, task);
  return ending;
}

void
adi_ending_free (AdiEnding *ending)
{
  g_free (ending->details);
  g_free (ending);
}
