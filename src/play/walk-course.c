#include "walk-course.h"

#include "puzzle-line.h"
#include "tasks.h"

/* The padlock of the day is saved as a stop of this id, with the last day solved as its step. */
#define DAILY_ID "daily"
#define PUZZLES_PER_RETURN 5
#define MISSES_TO_SHOW_AGAIN 2
#define FEWEST_IN_TASK 3
#define MOST_IN_TASK 20
#define MAX_REDRAWS 5

void
adi_course_init (AdiCourse *course, AdiProgress *progress, gint64 player, GRand *rand)
{
  *course = (AdiCourse){
    .progress = progress != NULL ? g_object_ref (progress) : NULL,
    .player = player,
    .unsaved = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free),
    .rand = g_rand_new_with_seed (g_rand_int (rand)),
  };
}

void
adi_course_clear (AdiCourse *course)
{
  g_clear_object (&course->progress);
  g_hash_table_unref (course->unsaved);
  g_rand_free (course->rand);
  g_free (course->last_line);
}

static AdiIdea
load (const AdiCourse *course, const char *id)
{
  const AdiIdea *idea = g_hash_table_lookup (course->unsaved, id);

  if (course->progress != NULL)
    return adi_path_ideas_get (course->progress, course->player, id);
  return idea != NULL ? *idea : (AdiIdea){ 0 };
}

static void
save (AdiCourse *course, const char *id, const AdiIdea *idea)
{
  if (course->progress != NULL)
    adi_path_ideas_set (course->progress, course->player, id, idea);
  else
    g_hash_table_insert (course->unsaved, (gpointer) id, g_memdup2 (idea, sizeof *idea));
}

AdiIdea
adi_course_get_idea (const AdiCourse *course, const AdiStop *stop)
{
  return load (course, stop->id);
}

static guint32
get_today (void)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_time_t (&date, g_get_real_time () / G_USEC_PER_SEC);
  return g_date_get_julian (&date);
}

AdiMap *
adi_course_get_map (const AdiCourse *course, const AdiGame *game)
{
  AdiIdea ideas[ADI_MAX_STOPS];
  AdiMap *map;

  for (guint i = 0; i < adi_path_count_stops (game); i++)
    ideas[i] = load (course, adi_path_get_stop (game, i)->id);
  map = adi_map_new (game, ideas);
  map->daily_solved = map->has_daily && load (course, DAILY_ID).step == get_today ();
  return map;
}

void
adi_course_begin (AdiCourse *course, AdiCourseKind kind, const AdiStop *stop)
{
  course->kind = kind;
  course->stop = stop;
  course->day = get_today ();
  course->n_dealt = course->n_right = course->n_missed = course->n_stuck = 0;
}

gboolean
adi_course_begin_task (AdiCourse *course, gint64 task)
{
  g_autoptr (AdiTaskItem) item =
      course->progress != NULL ? adi_tasks_get_next_item (course->progress, task, course->player)
                               : NULL;
  const AdiStop *stop = item != NULL ? adi_stop_find (item->text) : NULL;

  if (stop == NULL)
    return FALSE;
  course->task = task;
  course->task_place = item->place;
  adi_course_begin (course, ADI_COURSE_TASK, stop);
  return TRUE;
}

/* The mastered stop that went worst, or else that was seen longest ago. Long ones do not cut in. */
static const AdiStop *
find_stop_to_return (const AdiCourse *course)
{
  const AdiStop *found = course->stop;
  AdiIdea weakest = { 0 };

  for (guint i = 0; i < adi_path_count_stops (course->stop->game); i++) {
    const AdiStop *stop = adi_path_get_stop (course->stop->game, i);
    AdiIdea idea = load (course, stop->id);

    if (stop == course->stop || idea.mastered_at == 0 || stop->lengthy)
      continue;
    if (found == course->stop || idea.step < weakest.step ||
        (idea.step == weakest.step && idea.seen_at < weakest.seen_at)) {
      found = stop;
      weakest = idea;
    }
  }
  return found;
}

AdiPuzzle *
adi_course_deal (AdiCourse *course)
{
  gboolean returns =
      ++course->n_dealt % PUZZLES_PER_RETURN == 0 && course->kind == ADI_COURSE_STROLL;
  const AdiStop *stop = returns ? find_stop_to_return (course) : course->stop;
  AdiIdea idea = load (course, stop->id);
  guint difficulty = course->kind == ADI_COURSE_TRIAL ? ADI_N_DIFFICULTIES - 1
                                                      : adi_mastery_get_difficulty (&idea);

  if (course->kind == ADI_COURSE_DAILY)
    return adi_puzzle_new_daily (stop, course->day);
  for (guint draws = 1;; draws++) {
    g_autoptr (AdiPuzzle) puzzle = adi_puzzle_new (stop, difficulty, course->rand);
    g_autofree char *line =
        puzzle->rows[0].word != NULL ? g_strdup (puzzle->rows[0].word) : adi_puzzle_format (puzzle);

    if (draws == MAX_REDRAWS || g_strcmp0 (line, course->last_line) != 0) {
      g_free (course->last_line);
      course->last_line = g_steal_pointer (&line);
      return g_steal_pointer (&puzzle);
    }
  }
}

static AdiCourseSequel
record_daily (AdiCourse *course, gboolean right)
{
  AdiIdea idea = load (course, DAILY_ID);

  if (idea.step != course->day) {
    idea.tried++;
    idea.solved += right;
    idea.step = course->day;
    idea.seen_at = adi_path_ideas_get_time ();
    save (course, DAILY_ID, &idea);
  }
  return ADI_THEN_DONE;
}

static gboolean
lies_ahead (const AdiCourse *course)
{
  g_autoptr (AdiMap) map = adi_course_get_map (course, course->stop->game);

  return map->places[adi_stop_get_index (course->stop)].state == ADI_PLACE_AHEAD;
}

static AdiCourseSequel
record_trial (AdiCourse *course, gboolean right)
{
  AdiIdea idea = load (course, course->stop->id);

  /* A jump that falls short leaves no trace. At the player's own stop, the learning just starts. */
  if (!right && lies_ahead (course))
    return ADI_THEN_NOT_YET;
  if (!right) {
    adi_course_begin (course, ADI_COURSE_STROLL, course->stop);
    return adi_course_record (course, course->stop, FALSE);
  }
  if (++course->n_right < adi_mastery_count_trial (course->stop))
    return ADI_THEN_GO_ON;
  adi_mastery_pass_trial (&idea, course->stop, adi_path_ideas_get_time ());
  save (course, course->stop->id, &idea);
  return ADI_THEN_STICKER;
}

/* A task always ends, and a stop that was mastered before has to be shown again. */
static AdiCourseSequel
end_task_item (AdiCourse *course, const AdiIdea *idea, AdiCourseSequel sequel)
{
  gboolean shown = sequel == ADI_THEN_STICKER ||
                   (idea->step == ADI_TOP_STEP && course->n_right >= FEWEST_IN_TASK);

  if (!shown && course->n_right + course->n_missed < MOST_IN_TASK)
    return sequel;
  adi_tasks_record (course->progress, course->task, course->player, course->task_place, shown,
                    course->n_missed);
  return sequel == ADI_THEN_STICKER ? sequel : ADI_THEN_DONE;
}

AdiCourseSequel
adi_course_record (AdiCourse *course, const AdiStop *stop, gboolean right)
{
  AdiIdea idea = load (course, stop->id);
  gboolean was_mastered = idea.mastered_at != 0;
  AdiCourseSequel sequel = ADI_THEN_GO_ON;

  if (course->kind == ADI_COURSE_DAILY)
    return record_daily (course, right);
  if (course->kind == ADI_COURSE_TRIAL)
    return record_trial (course, right);

  adi_mastery_record (&idea, stop, right, adi_path_ideas_get_time ());
  save (course, stop->id, &idea);
  if (stop != course->stop)
    return ADI_THEN_GO_ON;
  course->n_right += right;
  course->n_missed += !right;
  course->n_stuck = idea.step == 0 ? course->n_stuck + 1 : 0;
  if (idea.mastered_at != 0 && !was_mastered)
    sequel = ADI_THEN_STICKER;
  else if (course->n_stuck == MISSES_TO_SHOW_AGAIN)
    sequel = ADI_THEN_SHOW_AGAIN;
  return course->kind == ADI_COURSE_TASK ? end_task_item (course, &idea, sequel) : sequel;
}
