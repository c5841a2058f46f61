#include "mastery.h"

#define STEPS_PER_DIFFICULTY 2
#define STEPS_DOWN 3
#define TRIAL_STEPS 5

static guint
get_stride (const AdiStop *stop)
{
  return stop->lengthy ? 2 : 1;
}

guint
adi_mastery_get_difficulty (const AdiIdea *idea)
{
  return MIN (idea->step / STEPS_PER_DIFFICULTY, ADI_N_DIFFICULTIES - 1);
}

static void
reach_top (AdiIdea *idea, gint64 now)
{
  idea->step = idea->best = ADI_TOP_STEP;
  if (idea->mastered_at == 0)
    idea->mastered_at = now;
}

void
adi_mastery_record (AdiIdea *idea, const AdiStop *stop, gboolean right, gint64 now)
{
  idea->tried++;
  idea->solved += right;
  idea->seen_at = now;
  if (right)
    idea->step += get_stride (stop);
  else
    idea->step -= MIN (idea->step, STEPS_DOWN * get_stride (stop));
  idea->best = MAX (idea->best, idea->step);
  if (idea->step >= ADI_TOP_STEP)
    reach_top (idea, now);
}

guint
adi_mastery_count_trial (const AdiStop *stop)
{
  return TRIAL_STEPS / get_stride (stop);
}

void
adi_mastery_pass_trial (AdiIdea *idea, const AdiStop *stop, gint64 now)
{
  idea->tried += adi_mastery_count_trial (stop);
  idea->solved += adi_mastery_count_trial (stop);
  idea->seen_at = now;
  reach_top (idea, now);
}
