#include "standing.h"

static void
read_score (const AdiClass *class, AdiPupil *pupil)
{
  g_autoptr (AdiGradebook) book = adi_gradebook_new_for_pupil (class->progress, pupil->player);
  const GPtrArray *topics = book->topics[ADI_TOPIC_TASK];

  pupil->score = (AdiScore){ .grade = ADI_GRADE_NOT_BEGUN };
  pupil->score_version = pupil->version;
  for (guint i = 0; i < topics->len; i++) {
    const AdiTopic *topic = topics->pdata[i];

    if (topic->task->id == pupil->task && topic->marks->len > 0)
      pupil->score = g_array_index (topic->marks, AdiScore, 0);
  }
  pupil->score.pupil = NULL;
}

static AdiStandingKind
get_kind (const AdiClass *class, const AdiPupil *pupil, gint64 now)
{
  const AdiDesk *desk = pupil->desk;

  if (class->revealed)
    return desk->flow != NULL ? ADI_STANDING_TOOK_PART : ADI_STANDING_LATE;
  /* A phone with no script is silent while its pupil thinks, so silence counts only in duels. */
  if (*pupil->pass == '\0' || pupil->resting ||
      (class->plan.activity == ADI_ACTIVITY_DUELS && desk->flow == NULL &&
       !adi_pupil_is_present (pupil, now)))
    return ADI_STANDING_AWAY;
  if (desk == NULL)
    return ADI_STANDING_CHOOSING;
  if (desk->task != ADI_NO_TASK)
    return adi_mark_is_finished (&pupil->score.mark) ? ADI_STANDING_FINISHED : ADI_STANDING_IN_TASK;
  if (desk->flow == NULL)
    return class->plan.activity == ADI_ACTIVITY_FREE ? ADI_STANDING_WALKING : ADI_STANDING_UNPAIRED;
  if (!adi_desk_is_over (desk))
    return ADI_STANDING_PLAYING;
  return adi_desk_has_won (desk) && !adi_class_is_sealed (class) ? ADI_STANDING_WON
                                                                 : ADI_STANDING_FINISHED;
}

AdiStanding
adi_class_get_standing (const AdiClass *class, AdiPupil *pupil, gint64 now)
{
  const AdiDesk *desk = pupil->desk;
  gboolean has_task = pupil->task != ADI_NO_TASK && class->plan.activity == ADI_ACTIVITY_FREE;
  AdiStanding standing = { 0 };

  if (has_task && pupil->score_version != pupil->version)
    read_score (class, pupil);
  standing.kind = get_kind (class, pupil, now);
  standing.items_left = pupil->score.mark.n_items - pupil->score.mark.n_done;
  standing.is_stuck = has_task && pupil->score.grade == ADI_GRADE_WEAK;
  if (desk == NULL || standing.kind == ADI_STANDING_AWAY)
    return standing;
  standing.game = desk->game;
  if (desk->flow == NULL)
    return standing;
  standing.attempts = adi_match_count_attempts (adi_desk_get_match (desk), desk->seat);
  standing.rival = desk->facing != NULL ? desk->facing->pupil : NULL;
  standing.is_stuck |= standing.kind == ADI_STANDING_PLAYING &&
                       (desk->game->is_stuck (adi_desk_get_view (desk), standing.attempts) ||
                        (adi_desk_has_turn (desk) &&
                         now - desk->moved_at >= ADI_STUCK_AFTER_SECONDS * G_TIME_SPAN_SECOND));
  return standing;
}
