#include "standing-text.h"

#include "game-text.h"

#include <glib/gi18n.h>

#define MAX_NAMES 10

char *
adi_standing_text (const AdiStanding *standing)
{
  static const char *const states[] = {
    /* Translators: a pupil whose phone is not in the class just now. */
    [ADI_STANDING_AWAY] = N_ ("Away"),
    [ADI_STANDING_CHOOSING] = N_ ("Choosing a game"),
    [ADI_STANDING_WALKING] = N_ ("On the path"),
    [ADI_STANDING_UNPAIRED] = N_ ("Looking for a rival"),
    [ADI_STANDING_FINISHED] = N_ ("Has finished"),
    [ADI_STANDING_TOOK_PART] = N_ ("Took part"),
    [ADI_STANDING_LATE] = N_ ("Joined afterwards"),
  };
  g_autofree char *attempts = adi_text_attempts (standing->attempts);

  if (standing->is_stuck)
    return g_strdup (_ ("Needs a hand"));
  if (standing->kind == ADI_STANDING_IN_TASK)
    /* Translators: how many words or stops of a task a pupil has yet to do. */
    return g_strdup_printf (ngettext ("Task: %u to go", "Task: %u to go", standing->items_left),
                            standing->items_left);
  if (standing->kind == ADI_STANDING_WON)
    /* Translators: as in "Won in 7 attempts". */
    return g_strdup_printf (_ ("Won in %s"), attempts);
  if (standing->kind != ADI_STANDING_PLAYING)
    return g_strdup (_ (states[standing->kind]));
  if (standing->rival != NULL)
    return g_strdup_printf (_ ("Against %s"), standing->rival->name);
  return adi_text_attempt (standing->attempts + 1);
}

char *
adi_standing_text_summary (const char *group, guint total, guint finished, guint stuck)
{
  GString *text = g_string_new (group);

  if (group != NULL)
    g_string_append (text, " · ");
  g_string_append_printf (text, ngettext ("%u in the class", "%u in the class", total), total);
  if (finished > 0) {
    g_string_append (text, " · ");
    g_string_append_printf (text, ngettext ("%u has finished", "%u have finished", finished),
                            finished);
  }
  if (stuck > 0) {
    g_string_append (text, " · ");
    g_string_append_printf (text, ngettext ("%u needs a hand", "%u need a hand", stuck), stuck);
  }
  return g_string_free (text, FALSE);
}

char *
adi_standing_text_winners (const AdiClass *class, guint place, char **detail)
{
  GString *names = g_string_new (NULL);
  guint count = 0, cost = 0;

  for (guint i = 0; i < class->pupils->len; i++) {
    const AdiPupil *pupil = class->pupils->pdata[i];

    if (pupil->place != place || pupil->desk == NULL || pupil->desk->flow == NULL)
      continue;
    if (count++ < MAX_NAMES)
      g_string_append_printf (names, "%s%s", count > 1 ? ", " : "", pupil->name);
    cost = adi_desk_count_cost (pupil->desk);
  }
  if (count > MAX_NAMES) {
    g_string_append_c (names, '\n');
    g_string_append_printf (names, ngettext ("and %u more", "and %u more", count - MAX_NAMES),
                            count - MAX_NAMES);
  }
  /* Translators: the attempts and hints that a winner needed. */
  *detail = g_strdup_printf (ngettext ("%u move", "%u moves", cost), cost);
  return g_string_free (names, count == 0);
}
