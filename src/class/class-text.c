#include "class-text.h"

#include <glib/gi18n.h>

static const struct {
  const char *name;
  const char *description;
  const char *announcement;
} activities[] = {
  [ADI_ACTIVITY_FREE] = { N_ ("Free play"),
                          N_ ("Everyone picks a game and plays rounds of their own."),
                          N_ ("Now it is free play!") },
  [ADI_ACTIVITY_CHALLENGE] = { N_ ("Challenge"),
                               N_ ("The same secret for everyone. The results stay hidden until "
                                   "you show them."),
                               N_ ("A new challenge! The whole class has the same secret.") },
  [ADI_ACTIVITY_DUELS] = { N_ ("Duels"),
                           N_ ("In pairs drawn at random, a race to guess the number."),
                           N_ ("Time for duels! Find the number before your rival.") },
};

const char *
adi_text_activity_name (AdiActivity activity)
{
  return _ (activities[activity].name);
}

const char *
adi_text_activity_description (AdiActivity activity)
{
  return _ (activities[activity].description);
}

char *
adi_text_announcement (const AdiClass *class)
{
  const char *news = _ (activities[class->plan.activity].announcement);

  if (class->last_answer == NULL)
    return g_strdup (news);
  /* Translators: the second %s announces the next activity. */
  return g_strdup_printf (_ ("The last challenge’s answer was “%s”. %s"), class->last_answer, news);
}

const char *
adi_text_notice (AdiNotice notice)
{
  static const char *const sentences[] = {
    [ADI_NOTICE_OLD_PAGE] = N_ ("That page was from before. Here is your game as it stands."),
    [ADI_NOTICE_TOO_MANY_MOVES] =
        N_ ("This round has no room for more moves. Give up to start another."),
    [ADI_NOTICE_RIVAL_LEFT] = N_ ("Your rival has left the class."),
  };

  return notice != ADI_NOTICE_NONE ? _ (sentences[notice]) : NULL;
}

char *
adi_text_farewell (const AdiClass *class, AdiFarewell farewell)
{
  static const char *const causes[] = {
    [ADI_FAREWELL_UNKNOWN] = N_ ("You are not in this class now."),
    [ADI_FAREWELL_REMOVED] = N_ ("Your teacher took you out of the class."),
    [ADI_FAREWELL_MOVED] = N_ ("Your game has moved to another device."),
    [ADI_FAREWELL_DENIED] = N_ ("Your teacher says that someone else has that name."),
  };

  if (farewell == ADI_FAREWELL_KEY_RESET)
    return g_strdup (_ ("Your teacher has changed your secret pictures. Tap your name."));
  return g_strjoin (" ", _ (causes[farewell]),
                    class->locked ? _ ("The class is locked. Ask your teacher to let you in.")
                                  : _ ("You can join with the class code."),
                    NULL);
}

char *
adi_text_class_code (const char *code)
{
  int half = ADI_CLASS_CODE_LENGTH / 2;

  return g_strdup_printf ("%.*s-%s", half, code, code + half);
}
