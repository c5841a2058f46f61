#include "standing.h"

static AdiStandingKind
get_kind (const AdiClass *class, const AdiPupil *pupil, gint64 now)
{
  const AdiDesk *desk = pupil->desk;

  if (class->revealed)
    return desk->flow != NULL ? ADI_STANDING_TOOK_PART : ADI_STANDING_LATE;
  /* A phone with no script is silent while its pupil thinks, so silence counts only in duels. */
  if (*pupil->key == '\0' || pupil->resting ||
      (class->plan.activity == ADI_ACTIVITY_DUELS && desk->flow == NULL &&
       !adi_pupil_is_present (pupil, now)))
    return ADI_STANDING_AWAY;
  if (desk == NULL)
    return ADI_STANDING_CHOOSING;
  if (desk->flow == NULL)
    return class->plan.activity == ADI_ACTIVITY_FREE ? ADI_STANDING_WALKING : ADI_STANDING_UNPAIRED;
  if (!adi_desk_is_over (desk))
    return ADI_STANDING_PLAYING;
  return adi_desk_has_won (desk) && !adi_class_is_sealed (class) ? ADI_STANDING_WON
                                                                 : ADI_STANDING_FINISHED;
}

AdiStanding
adi_class_get_standing (const AdiClass *class, const AdiPupil *pupil, gint64 now)
{
  const AdiDesk *desk = pupil->desk;
  AdiStanding standing = { .kind = get_kind (class, pupil, now) };

  if (desk == NULL || standing.kind == ADI_STANDING_AWAY)
    return standing;
  standing.game = desk->game;
  if (desk->flow == NULL)
    return standing;
  standing.attempts = adi_match_count_attempts (adi_desk_get_match (desk), desk->seat);
  standing.rival = desk->facing != NULL ? desk->facing->pupil : NULL;
  standing.is_stuck = standing.kind == ADI_STANDING_PLAYING &&
                      (desk->game->is_stuck (adi_desk_get_view (desk), standing.attempts) ||
                       (adi_desk_has_turn (desk) &&
                        now - desk->moved_at >= ADI_STUCK_AFTER_SECONDS * G_TIME_SPAN_SECOND));
  return standing;
}
