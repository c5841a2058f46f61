#include "walk-course.h"

#include "path-text.h"
#include "puzzle-line.h"
#include "tasks.h"

#include <glib/gi18n.h>

#define PUZZLES_PER_RETURN 5
#define MISSES_TO_SHOW_AGAIN 2
#define FEWEST_IN_TASK 3
#define MAX_REDRAWS 5

void
adi_course_init (AdiCourse *course, AdiProgress *progress, gint64 player, GRand *rand)
{
  *course = (AdiCourse){
    .progress = progress != NULL ? g_object_ref (progress) : NULL,
    .player = player,
    .unsaved = adi_facts_new (),
    .rand = g_rand_new_with_seed (g_rand_int (rand)),
  };
}

void
adi_course_clear (AdiCourse *course)
{
  g_clear_object (&course->progress);
  g_array_unref (course->unsaved);
  g_rand_free (course->rand);
  g_free (course->last_line);
}

/* An English word may be spelt like a stop's id. */
static gboolean
is_about (const AdiFact *fact, const char *id)
{
  return fact->word == NULL && g_str_equal (fact->subject, id);
}

static GArray *
list_facts (const AdiCourse *course, const char *id)
{
  return course->progress != NULL
             ? adi_facts_list (course->progress, course->player, id, ADI_ANY_TASK)
             : g_array_ref (course->unsaved);
}

static void
add_fact (AdiCourse *course, const AdiStop *stop, AdiFactKind kind)
{
  g_autofree char *day = g_strdup_printf ("%u", course->day);
  gboolean is_daily = course->kind == ADI_COURSE_DAILY;
  AdiFact fact = {
    .kind = kind,
    .game = stop->game,
    .subject = (char *) (is_daily ? ADI_DAILY_SUBJECT : stop->id),
    .task = course->kind == ADI_COURSE_TASK ? course->task : ADI_NO_TASK,
    .text = is_daily ? day : NULL,
    .at = course->unsaved->len,
  };

  course->is_newly_mastered |= kind == ADI_FACT_MASTERED;
  if (course->progress != NULL)
    adi_facts_add (course->progress, course->player, &fact);
  else
    adi_facts_append (course->unsaved, &fact);
}

AdiIdea
adi_course_get_idea (const AdiCourse *course, const AdiStop *stop)
{
  g_autoptr (GArray) facts = list_facts (course, stop->id);
  AdiIdea idea = { 0 };

  for (guint i = 0; i < facts->len; i++)
    if (is_about (&g_array_index (facts, AdiFact, i), stop->id))
      adi_mastery_add (&idea, stop, &g_array_index (facts, AdiFact, i));
  return idea;
}

AdiItem
adi_course_get_item (const AdiCourse *course)
{
  g_autoptr (GArray) facts = list_facts (course, course->stop->id);

  return adi_item_find (facts, course->stop->id, course->task);
}

static gboolean
is_daily_solved (const AdiCourse *course, guint32 day)
{
  g_autoptr (GArray) facts = list_facts (course, ADI_DAILY_SUBJECT);
  g_autofree char *wanted = g_strdup_printf ("%u", day);

  for (guint i = 0; i < facts->len; i++)
    if (is_about (&g_array_index (facts, AdiFact, i), ADI_DAILY_SUBJECT) &&
        g_strcmp0 (g_array_index (facts, AdiFact, i).text, wanted) == 0)
      return TRUE;
  return FALSE;
}

static guint32
get_today (void)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_time_t (&date, g_get_real_time () / G_USEC_PER_SEC);
  return g_date_get_julian (&date);
}

/* The stop after the furthest one mastered, or else the first that was skipped; else @count. */
static guint
find_next (const AdiIdea *ideas, guint count, guint *reached)
{
  guint next = 0;

  for (guint i = 0; i < count; i++)
    if (ideas[i].mastered)
      *reached = i + 1;
  if (*reached < count)
    return *reached;
  while (next < count && ideas[next].mastered)
    next++;
  return next;
}

static char *
name_place (const AdiPlace *place, guint number)
{
  switch (place->state) {
  case ADI_PLACE_MASTERED:
    return g_strdup_printf (_ ("Stop %u: “%s”. You have its sticker."), number, place->title);
  case ADI_PLACE_NEXT:
    return g_strdup_printf (_ ("Stop %u: “%s”. You are here."), number, place->title);
  case ADI_PLACE_AHEAD:
    return g_strdup_printf (_ ("Stop %u: “%s”. Pass a challenge to jump here."), number,
                            place->title);
  default:
    return g_strdup_printf (_ ("Stop %u: “%s”."), number, place->title);
  }
}

char *
adi_map_get_sticker (const AdiStop *stop)
{
  return g_strconcat ("stickers/", stop->id, NULL);
}

char *
adi_map_get_landmark (const AdiStop *stop)
{
  return g_strconcat ("landmarks/", stop->id, NULL);
}

char *
adi_map_get_world (const AdiGame *game)
{
  return g_strdup_printf ("worlds/%s-card", game->id);
}

const char *
adi_course_get_face (const AdiCourse *course)
{
  g_autoptr (AdiPlayer) player =
      course->progress != NULL ? adi_players_get (course->progress, course->player) : NULL;

  return adi_avatar_get_art (player != NULL ? player->avatar : ADI_N_AVATARS);
}

AdiMap *
adi_course_get_map (const AdiCourse *course, const AdiGame *game)
{
  AdiMap *map = g_new0 (AdiMap, 1);
  AdiIdea ideas[ADI_MAX_STOPS] = { 0 };
  guint reached = 0;
  guint next;

  map->n_places = adi_path_count_stops (game);
  for (guint i = 0; i < map->n_places; i++)
    ideas[i] = adi_course_get_idea (course, adi_path_get_stop (game, i));
  next = find_next (ideas, map->n_places, &reached);
  map->next = next < map->n_places ? adi_path_get_stop (game, next) : NULL;
  map->has_daily = adi_path_get_daily_stop (game) != NULL;
  map->daily_solved = map->has_daily && is_daily_solved (course, get_today ());
  map->is_new = TRUE;
  map->face = adi_course_get_face (course);
  map->here = MIN (next, map->n_places - 1);
  map->came_from = course->is_newly_mastered && course->stop->game == game
                       ? adi_stop_get_index (course->stop)
                       : ADI_MAX_STOPS;
  for (guint i = 0; i < map->n_places; i++) {
    AdiPlace *place = &map->places[i];

    place->stop = adi_path_get_stop (game, i);
    if (ideas[i].mastered)
      place->state = ADI_PLACE_MASTERED;
    else if (i == next)
      place->state = ADI_PLACE_NEXT;
    else if (i < reached || ideas[i].tried > 0)
      place->state = ADI_PLACE_OPEN;
    place->title = adi_text_stop_title (place->stop);
    place->name = name_place (place, i + 1);
    place->sticker = adi_map_get_sticker (place->stop);
    place->landmark = adi_map_get_landmark (place->stop);
    map->n_stickers += place->state == ADI_PLACE_MASTERED;
    map->is_new &= ideas[i].tried == 0;
  }
  return map;
}

void
adi_map_free (AdiMap *map)
{
  for (guint i = 0; i < map->n_places; i++) {
    g_free (map->places[i].name);
    g_free (map->places[i].sticker);
    g_free (map->places[i].landmark);
  }
  g_free (map);
}

void
adi_course_begin (AdiCourse *course, AdiCourseKind kind, const AdiStop *stop)
{
  course->kind = kind;
  course->stop = stop;
  course->day = get_today ();
  course->n_dealt = course->n_right = course->n_stuck = 0;
  course->is_newly_mastered = FALSE;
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
    AdiIdea idea = adi_course_get_idea (course, stop);

    if (stop == course->stop || !idea.mastered || stop->lengthy)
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
adi_course_recall (const AdiCourse *course, const AdiStop *stop, guint difficulty)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (course->seed);

  return course->kind == ADI_COURSE_DAILY ? adi_puzzle_new_daily (stop, course->day)
                                          : adi_puzzle_new (stop, difficulty, rand);
}

static AdiPuzzle *
draw_puzzle (AdiCourse *course, const AdiStop *stop, guint difficulty)
{
  course->seed = g_rand_int (course->rand);
  return adi_course_recall (course, stop, difficulty);
}

AdiPuzzle *
adi_course_deal (AdiCourse *course)
{
  gboolean returns =
      ++course->n_dealt % PUZZLES_PER_RETURN == 0 && course->kind == ADI_COURSE_STROLL;
  const AdiStop *stop = returns ? find_stop_to_return (course) : course->stop;
  AdiIdea idea = adi_course_get_idea (course, stop);
  guint difficulty = course->kind == ADI_COURSE_TRIAL ? ADI_N_DIFFICULTIES - 1
                                                      : adi_mastery_get_difficulty (&idea);

  if (course->kind == ADI_COURSE_DAILY)
    return adi_puzzle_new_daily (stop, course->day);
  for (guint draws = 1;; draws++) {
    g_autoptr (AdiPuzzle) puzzle = draw_puzzle (course, stop, difficulty);
    g_autofree char *line =
        puzzle->rows[0].word != NULL ? g_strdup (puzzle->rows[0].word) : adi_puzzle_format (puzzle);

    if (draws == MAX_REDRAWS || g_strcmp0 (line, course->last_line) != 0) {
      g_free (course->last_line);
      course->last_line = g_steal_pointer (&line);
      return g_steal_pointer (&puzzle);
    }
  }
}

static gboolean
lies_ahead (const AdiCourse *course)
{
  g_autoptr (AdiMap) map = adi_course_get_map (course, course->stop->game);

  return map->places[adi_stop_get_index (course->stop)].state == ADI_PLACE_AHEAD;
}

/* A task always ends, and a stop that was mastered before has to be shown again. */
static AdiCourseSequel
end_task_item (AdiCourse *course, const AdiIdea *idea, AdiItem item, AdiCourseSequel sequel)
{
  gboolean shown =
      sequel == ADI_THEN_STICKER || (idea->step == ADI_TOP_STEP && item.solved >= FEWEST_IN_TASK);

  if (!shown && item.puzzles < ADI_MOST_PUZZLES_IN_TASK)
    return sequel;
  add_fact (course, course->stop, shown ? ADI_FACT_WON : ADI_FACT_LOST);
  return sequel == ADI_THEN_STICKER ? sequel : ADI_THEN_DONE;
}

/* All is read before the first fact is added, so that a puzzle's facts are written together. */
static AdiCourseSequel
record_puzzle (AdiCourse *course, const AdiStop *stop, AdiFactKind result)
{
  AdiIdea idea = adi_course_get_idea (course, stop);
  AdiItem item = course->kind == ADI_COURSE_TASK ? adi_course_get_item (course) : (AdiItem){ 0 };
  AdiCourseSequel sequel = ADI_THEN_GO_ON;

  adi_mastery_add (&idea, stop, &(AdiFact){ .kind = result });
  adi_item_add (&item, &(AdiFact){ .kind = result });
  add_fact (course, stop, result);
  if (stop != course->stop)
    return ADI_THEN_GO_ON;
  course->n_stuck = idea.step == 0 ? course->n_stuck + 1 : 0;
  if (idea.step == ADI_TOP_STEP && !idea.mastered) {
    add_fact (course, stop, ADI_FACT_MASTERED);
    sequel = ADI_THEN_STICKER;
  } else if (course->n_stuck == MISSES_TO_SHOW_AGAIN) {
    sequel = ADI_THEN_SHOW_AGAIN;
  }
  return course->kind == ADI_COURSE_TASK ? end_task_item (course, &idea, item, sequel) : sequel;
}

static AdiCourseSequel
record_trial (AdiCourse *course, AdiFactKind result)
{
  /* A jump that falls short leaves no trace. At the player's own stop, the learning just starts. */
  if (result != ADI_FACT_SOLVED && lies_ahead (course))
    return ADI_THEN_NOT_YET;
  if (result != ADI_FACT_SOLVED) {
    adi_course_begin (course, ADI_COURSE_STROLL, course->stop);
    return record_puzzle (course, course->stop, result);
  }
  if (++course->n_right < adi_mastery_count_trial (course->stop))
    return ADI_THEN_GO_ON;
  for (guint i = 0; i < course->n_right; i++)
    add_fact (course, course->stop, ADI_FACT_SOLVED);
  add_fact (course, course->stop, ADI_FACT_MASTERED);
  return ADI_THEN_STICKER;
}

void
adi_course_note_hint (AdiCourse *course, const AdiStop *stop, AdiFactKind kind)
{
  if (course->kind != ADI_COURSE_DAILY && course->kind != ADI_COURSE_TRIAL)
    add_fact (course, stop, kind);
}

AdiCourseSequel
adi_course_record (AdiCourse *course, const AdiStop *stop, AdiFactKind result)
{
  if (course->kind == ADI_COURSE_TRIAL)
    return record_trial (course, result);
  if (course->kind != ADI_COURSE_DAILY)
    return record_puzzle (course, stop, result);
  if (!is_daily_solved (course, course->day))
    add_fact (course, stop, result);
  return ADI_THEN_DONE;
}
