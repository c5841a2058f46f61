#include "stop.h"

ADI_GAME_TABLE (AdiGamePath, path)

guint
adi_path_count_stops (const AdiGame *game)
{
  return adi_game_get_path (game)->n_stops;
}

const AdiStop *
adi_path_get_stop (const AdiGame *game, guint index)
{
  g_assert (index < adi_path_count_stops (game));
  return &adi_game_get_path (game)->stops[index];
}

const AdiStop *
adi_path_get_daily_stop (const AdiGame *game)
{
  for (guint i = 0; i < adi_path_count_stops (game); i++)
    if (adi_path_get_stop (game, i)->daily)
      return adi_path_get_stop (game, i);
  return NULL;
}

const AdiStop *
adi_stop_find (const char *id)
{
  for (guint game = 0; game < ADI_N_GAMES; game++)
    for (guint i = 0; i < adi_path_count_stops (adi_games[game]); i++)
      if (g_strcmp0 (adi_path_get_stop (adi_games[game], i)->id, id) == 0)
        return adi_path_get_stop (adi_games[game], i);
  return NULL;
}

guint
adi_stop_get_index (const AdiStop *stop)
{
  return stop - adi_game_get_path (stop->game)->stops;
}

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
