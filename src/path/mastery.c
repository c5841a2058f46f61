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

void
adi_mastery_add (AdiIdea *idea, const AdiStop *stop, const AdiFact *fact)
{
  adi_idea_add (idea, fact);
  if (fact->kind == ADI_FACT_SOLVED)
    idea->step = MIN (idea->step + get_stride (stop), ADI_TOP_STEP);
  else if (fact->kind == ADI_FACT_HELPED || fact->kind == ADI_FACT_MISSED)
    idea->step -= MIN (idea->step, STEPS_DOWN * get_stride (stop));
  else if (fact->kind == ADI_FACT_MASTERED)
    idea->step = ADI_TOP_STEP;
  idea->best = MAX (idea->best, idea->step);
}

guint
adi_mastery_count_trial (const AdiStop *stop)
{
  return TRIAL_STEPS / get_stride (stop);
}
