#include "class-state.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (adi - class - error, adi_class_error)

gboolean
adi_class_refuse (GError **error, AdiClassError code)
{
  static const char *const messages[] = {
    [ADI_CLASS_ERROR_WRONG_CODE] = N_ ("That is not the class code. Look at it again."),
    [ADI_CLASS_ERROR_LOCKED] = N_ ("The class is locked. Ask your teacher to let you in."),
    [ADI_CLASS_ERROR_FULL] = N_ ("The class is full."),
    [ADI_CLASS_ERROR_NOT_IN_GROUP] = N_ ("That name is not on the list. Tell your teacher."),
    [ADI_CLASS_ERROR_NAME_TAKEN] = N_ ("Someone in the class has that nickname. Pick another."),
    [ADI_CLASS_ERROR_PLAYER_EXISTS] =
        N_ ("Another player has that name. If they are one child, merge them in Teachers."),
    [ADI_CLASS_ERROR_RUDE_NAME] =
        N_ ("The whole class will see your nickname. How about your own name?"),
    [ADI_CLASS_ERROR_STACKED_NAME] =
        N_ ("That nickname has too many accents to be read. Try it with plain letters."),
    [ADI_CLASS_ERROR_UNREVEALED] = N_ ("Show the results of the challenge first."),
    [ADI_CLASS_ERROR_NOTHING_SAVED] =
        N_ ("There is no class to continue: each is closed or still running."),
  };

  g_set_error_literal (error, ADI_CLASS_ERROR, code, _ (messages[code]));
  return FALSE;
}

const AdiGame *
adi_plan_get_game (const AdiPlan *plan)
{
  for (guint i = 0; plan->activity == ADI_ACTIVITY_DUELS && i < ADI_N_GAMES; i++)
    if (adi_game_find_mode (adi_games[i], ADI_MODE_RACE_COMPUTER) != NULL)
      return adi_games[i];
  return plan->activity == ADI_ACTIVITY_FREE ? NULL : plan->game;
}

const char *
adi_class_get_answer (const AdiClass *class)
{
  return class->revealed ? class->secret : NULL;
}

gboolean
adi_class_is_sealed (const AdiClass *class)
{
  return class->plan.activity == ADI_ACTIVITY_CHALLENGE && !class->revealed;
}

AdiPupil *
adi_class_find_by_id (const AdiClass *class, guint id)
{
  for (guint i = 0; i < class->pupils->len; i++) {
    AdiPupil *pupil = class->pupils->pdata[i];

    if (pupil->id == id)
      return pupil;
  }
  return NULL;
}

void
adi_class_touch (AdiClass *class, AdiPupil *pupil)
{
  pupil->version++;
  if (class->listener.changed != NULL)
    class->listener.changed (class->listener.data);
}
