#include "walk.h"

#include "gradebook-text.h"
#include "path-text.h"

#include <glib/gi18n.h>

/* The course, the puzzle, and how far it has got. */
#define SAVED "((usxuuuu)(suu^aay)(ubbuuus))"
#define SAVED_TYPE "((usxuuuu)(suuaay)(ubbuuus))"
/* A puzzle with more moves than this is not saved. */
#define MAX_SAVED_MOVES 500

struct _AdiWalk {
  const AdiGame *game;
  AdiCourse course;
  AdiPhase phase;
  AdiSlate slate;
  GPtrArray *moves;    /* Those played on the slate, up to a NULL. */
  gboolean has_puzzle; /* One waits on the slate, perhaps behind the example. */
  gboolean recorded;
  AdiCourseSequel sequel; /* What its result leads to. */
  guint serial;
  char *bubble;
  AdiMood mood;
  AdiWalkBoard *board;
};

AdiWalk *
adi_walk_new (AdiProgress *progress, gint64 player, const AdiGame *game, GRand *rand)
{
  AdiWalk *walk = g_new0 (AdiWalk, 1);

  walk->game = game;
  walk->moves = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  adi_course_init (&walk->course, progress, player, rand);
  return walk;
}

void
adi_walk_free (AdiWalk *walk)
{
  adi_walk_close (walk);
  adi_course_clear (&walk->course);
  g_ptr_array_unref (walk->moves);
  g_free (walk->bubble);
  g_free (walk);
}

AdiMap *
adi_walk_get_map (AdiWalk *walk)
{
  return adi_course_get_map (&walk->course, walk->game);
}

AdiMap *
adi_walk_get_map_of (AdiWalk *walk, const AdiGame *game)
{
  return adi_course_get_map (&walk->course, game);
}

const AdiWalkBoard *
adi_walk_get_board (const AdiWalk *walk)
{
  return walk->board;
}

const AdiStop *
adi_walk_get_stop (const AdiWalk *walk)
{
  return walk->board != NULL ? walk->course.stop : NULL;
}

const AdiPuzzle *
adi_walk_get_puzzle (const AdiWalk *walk)
{
  return &walk->slate.puzzle;
}

void
adi_walk_close (AdiWalk *walk)
{
  g_clear_pointer (&walk->board, adi_walk_board_free);
}

static void
say (AdiWalk *walk, AdiMood mood, char *text)
{
  g_free (walk->bubble);
  walk->bubble = text;
  walk->mood = mood;
}

static const AdiStop *
get_shown_stop (const AdiWalk *walk)
{
  return walk->has_puzzle ? walk->slate.puzzle.stop : walk->course.stop;
}

static gboolean
can_skip (const AdiWalk *walk)
{
  return walk->phase == ADI_PHASE_SHOW && !walk->has_puzzle &&
         walk->course.kind == ADI_COURSE_STROLL &&
         adi_course_get_idea (&walk->course, walk->course.stop).tried == 0;
}

/* The sticker just earned is the last that its world had to give. */
static gboolean
ends_world (const AdiWalk *walk)
{
  g_autoptr (AdiMap) map = walk->sequel == ADI_THEN_STICKER
                               ? adi_course_get_map (&walk->course, walk->course.stop->game)
                               : NULL;

  return map != NULL && map->next == NULL;
}

static void
add_action (AdiWalkBoard *board, AdiLook look, const char *text, const char *sign, const char *move)
{
  AdiPiece *action = adi_pieces_add (board->actions, look, text);

  action->signs[0] = sign;
  action->name = g_strdup (text);
  action->move = g_strdup (move);
}

static void
add_actions (const AdiWalk *walk, AdiWalkBoard *board)
{
  /* The map is the natural place to stop, so it comes first. */
  if (walk->phase == ADI_PHASE_REST && walk->sequel == ADI_THEN_STICKER &&
      walk->course.kind != ADI_COURSE_TASK) {
    add_action (board, ADI_LOOK_MAIN_ACTION, C_ ("path", "See my map"), "trail", "map");
    if (!ends_world (walk))
      add_action (board, ADI_LOOK_ACTION, C_ ("path", "Go on"), "controls/play", "next");
    return;
  }
  if (walk->phase != ADI_PHASE_ASK) {
    add_action (board, ADI_LOOK_MAIN_ACTION,
                walk->phase == ADI_PHASE_SHOW ? C_ ("path", "My turn") : C_ ("path", "Go on"),
                "controls/play", "next");
    if (can_skip (walk))
      add_action (board, ADI_LOOK_ACTION, C_ ("path", "I know this"), "star", "skip");
    return;
  }
  if (!adi_slate_takes_one_tap (&walk->slate))
    add_action (board, ADI_LOOK_MAIN_ACTION, C_ ("path", "Done"), "controls/yes",
                adi_slate_can_check (&walk->slate) ? "check" : NULL);
  add_action (board, ADI_LOOK_ACTION, C_ ("path", "Hint"), "controls/hint", "hint");
  add_action (board, ADI_LOOK_ACTION, C_ ("path", "Example"), "controls/help", "show");
}

static void
add_heading (const AdiWalk *walk, AdiWalkBoard *board)
{
  const AdiCourse *course = &walk->course;
  const char *title = adi_text_stop_title (get_shown_stop (walk));

  if (course->kind == ADI_COURSE_DAILY) {
    board->title = g_strdup (_ ("Padlock of the day"));
  } else if (course->kind == ADI_COURSE_TRIAL) {
    board->title = g_strdup_printf (_ ("Challenge: %s"), title);
    board->trail.step = course->n_right;
    board->trail.n_steps = adi_mastery_count_trial (course->stop);
  } else {
    board->title = get_shown_stop (walk) == course->stop
                       ? g_strdup (title)
                       : g_strdup_printf (_ ("Remember: %s"), title);
    board->trail.step = MIN (adi_course_get_idea (course, course->stop).best, ADI_TOP_STEP);
    board->trail.n_steps = ADI_TOP_STEP;
  }
  board->trail.face = adi_course_get_face (course);
  board->trail.goal = adi_map_get_landmark (course->stop);
}

static void
lay_out_example (AdiWalkBoard *board, const AdiStop *stop)
{
  g_autoptr (AdiPuzzle) puzzle = adi_puzzle_new_example (stop);
  g_autofree AdiSlate *slate = g_new (AdiSlate, 1);

  adi_slate_start (slate, puzzle);
  adi_slate_demonstrate (slate);
  adi_walk_board_lay_out (board, slate);
}

/* After a move on the same puzzle, only the owl's words and the rows that it points at are news. */
static char *
announce (const AdiWalkBoard *board, gboolean whole)
{
  GString *text = g_string_new (board->bubble);

  if (whole)
    g_string_append_printf (text, " %s", board->prompt);
  for (guint i = 0; i < board->rows->len; i++) {
    const AdiBoardRow *row = board->rows->pdata[i];

    if (whole || row->pointed)
      g_string_append_printf (text, " %s.", row->name);
  }
  return g_strstrip (g_string_free (text, FALSE));
}

static void
draw (AdiWalk *walk, AdiCue cue, gboolean whole)
{
  AdiWalkBoard *board = adi_walk_board_new ();

  board->phase = walk->phase;
  board->serial = walk->serial;
  board->bubble = g_strdup (walk->bubble);
  board->mood = walk->mood;
  board->cue = cue;
  add_heading (walk, board);
  if (walk->phase == ADI_PHASE_SHOW) {
    lay_out_example (board, get_shown_stop (walk));
  } else if (walk->phase != ADI_PHASE_REST) {
    adi_walk_board_lay_out (board, &walk->slate);
  } else if (walk->sequel == ADI_THEN_STICKER) {
    board->prompt = g_strdup (_ ("A sticker for your album!"));
    board->sticker = adi_map_get_sticker (walk->course.stop);
    board->landmark = ends_world (walk) ? adi_map_get_world (walk->course.stop->game)
                                        : adi_map_get_landmark (walk->course.stop);
  } else if (walk->sequel < ADI_THEN_STICKER) {
    board->prompt = g_strdup (_ ("We stop here"));
    board->picture = "✋";
  } else {
    board->prompt = g_strdup (walk->sequel == ADI_THEN_DONE ? _ ("Finished!") : _ ("Not yet"));
    board->picture = walk->sequel != ADI_THEN_DONE           ? "🌱"
                     : walk->course.kind == ADI_COURSE_DAILY ? "🔓"
                                                             : "🎉";
  }
  add_actions (walk, board);
  board->announcement = announce (board, whole);
  adi_walk_close (walk);
  walk->board = board;
}

static void
enter (AdiWalk *walk, AdiPhase phase, AdiMood mood, const char *words)
{
  walk->phase = phase;
  walk->serial++;
  say (walk, mood, g_strdup (words));
  draw (walk, phase == ADI_PHASE_REST && mood == ADI_MOOD_GOOD ? ADI_CUE_WON : ADI_CUE_NONE, TRUE);
}

static void
show_example (AdiWalk *walk)
{
  enter (walk, ADI_PHASE_SHOW, ADI_MOOD_HINT, adi_text_stop_idea (get_shown_stop (walk)));
}

static void
ask (AdiWalk *walk)
{
  const AdiCourse *course = &walk->course;
  g_autofree char *words = NULL;

  if (!walk->has_puzzle) {
    g_autoptr (AdiPuzzle) puzzle = adi_course_deal (&walk->course);

    adi_slate_start (&walk->slate, puzzle);
    g_ptr_array_set_size (walk->moves, 0);
    walk->has_puzzle = TRUE;
    walk->recorded = FALSE;
  }
  if (course->kind == ADI_COURSE_TRIAL && course->n_dealt == 1) {
    guint count = adi_mastery_count_trial (course->stop);

    words = g_strdup_printf (ngettext ("Get %u right, and this stop is yours.",
                                       "Get %u right in a row, and this stop is yours.", count),
                             count);
  } else if (walk->slate.puzzle.stop != course->stop) {
    words = g_strdup (_ ("Do you remember this one?"));
  } else if (walk->slate.puzzle.deduce != NULL) {
    words =
        g_strdup (_ ("You can mark the digits in the rows: once to cross out, twice to circle."));
  }
  enter (walk, ADI_PHASE_ASK, ADI_MOOD_PLAIN, words != NULL ? words : "");
}

/* The example shows by itself only the first time. */
static void
start (AdiWalk *walk)
{
  walk->has_puzzle = FALSE;
  if (walk->course.kind != ADI_COURSE_DAILY &&
      adi_course_get_idea (&walk->course, walk->course.stop).tried == 0)
    show_example (walk);
  else
    ask (walk);
}

static void
begin (AdiWalk *walk, AdiCourseKind kind, const AdiStop *stop)
{
  adi_course_begin (&walk->course, kind, stop);
  start (walk);
}

void
adi_walk_open (AdiWalk *walk, const AdiStop *stop)
{
  g_autoptr (AdiMap) map =
      adi_course_get_map (&walk->course, stop != NULL ? stop->game : walk->game);

  if (stop == NULL)
    stop = map->next != NULL ? map->next : map->places[map->n_places - 1].stop;
  begin (walk,
         map->places[adi_stop_get_index (stop)].state == ADI_PLACE_AHEAD ? ADI_COURSE_TRIAL
                                                                         : ADI_COURSE_STROLL,
         stop);
}

void
adi_walk_visit (AdiWalk *walk, const AdiStop *stop)
{
  begin (walk, ADI_COURSE_VISIT, stop);
}

void
adi_walk_open_daily (AdiWalk *walk)
{
  g_return_if_fail (adi_path_get_daily_stop (walk->game) != NULL);
  begin (walk, ADI_COURSE_DAILY, adi_path_get_daily_stop (walk->game));
}

gboolean
adi_walk_open_task (AdiWalk *walk, gint64 task)
{
  if (!adi_course_begin_task (&walk->course, task))
    return FALSE;
  start (walk);
  return TRUE;
}

/* Why the walk's task goes no further, or NULL. */
static char *
word_task_end (const AdiWalk *walk)
{
  const AdiCourse *course = &walk->course;

  return course->kind == ADI_COURSE_TASK
             ? adi_gradebook_text_task_end (course->progress, course->task, course->player)
             : NULL;
}

static void
rest (AdiWalk *walk)
{
  g_autofree char *end = word_task_end (walk);

  if (end != NULL)
    enter (walk, ADI_PHASE_REST, walk->sequel >= ADI_THEN_STICKER ? ADI_MOOD_GOOD : ADI_MOOD_PLAIN,
           end);
  else if (walk->sequel == ADI_THEN_NOT_YET)
    enter (walk, ADI_PHASE_REST, ADI_MOOD_PLAIN,
           _ ("Good try! Follow the path, and you will soon be here."));
  else if (walk->course.kind == ADI_COURSE_DAILY)
    enter (walk, ADI_PHASE_REST, ADI_MOOD_GOOD,
           _ ("You opened today’s padlock. Tomorrow there is another."));
  else if (ends_world (walk))
    enter (walk, ADI_PHASE_REST, ADI_MOOD_GOOD,
           _ ("You have come to the end of this path, and every sticker in it is yours! Go and see "
              "your map."));
  else if (walk->sequel == ADI_THEN_STICKER)
    enter (walk, ADI_PHASE_REST, ADI_MOOD_GOOD,
           _ ("You have learnt something new, and it stays on your map. This is a good time to "
              "rest."));
  else
    enter (walk, ADI_PHASE_REST, ADI_MOOD_GOOD, _ ("Good work! That is all for this stop."));
}

static void
leave_stop (AdiWalk *walk)
{
  g_autoptr (AdiMap) map = adi_walk_get_map (walk);

  adi_walk_close (walk);
  if (walk->course.kind == ADI_COURSE_TASK)
    adi_walk_open_task (walk, walk->course.task);
  else if (walk->course.kind != ADI_COURSE_DAILY && map->next != NULL)
    adi_walk_open (walk, map->next);
}

static void
go_on (AdiWalk *walk)
{
  if (walk->phase == ADI_PHASE_REST) {
    leave_stop (walk);
  } else if (walk->phase == ADI_PHASE_SHOW) {
    ask (walk);
  } else {
    g_autofree char *end = word_task_end (walk);

    walk->has_puzzle = FALSE;
    if (end == NULL && walk->sequel == ADI_THEN_GO_ON)
      ask (walk);
    else if (end == NULL && walk->sequel == ADI_THEN_SHOW_AGAIN)
      show_example (walk);
    else
      rest (walk);
  }
}

static const char *
praise (const AdiWalk *walk)
{
  static const char *const praises[] = {
    N_ ("That’s it!"), N_ ("Very good!"),  N_ ("Well thought out!"),   N_ ("You found it!"),
    N_ ("Good eye!"),  N_ ("Exactly so!"), N_ ("You looked closely!"), N_ ("That is the way!"),
  };
  static const char *const mended[] = { N_ ("Now it is right!"), N_ ("You put it right!"),
                                        N_ ("You kept at it, and got it!") };
  guint turn = walk->course.n_dealt + adi_stop_get_index (walk->course.stop);

  return walk->slate.missed ? _ (mended[turn % G_N_ELEMENTS (mended)])
                            : _ (praises[turn % G_N_ELEMENTS (praises)]);
}

/* A miss counts at once, so leaving the puzzle does not undo it. The padlock of the day has no
 * ladder, and counts when it opens. */
static void
record_once (AdiWalk *walk, gboolean hinted)
{
  const AdiSlate *slate = &walk->slate;
  AdiFactKind miss = hinted ? ADI_FACT_HELPED : ADI_FACT_MISSED;

  if (walk->recorded ||
      !(slate->solved || (slate->missed && walk->course.kind != ADI_COURSE_DAILY)))
    return;
  walk->recorded = TRUE;
  walk->sequel =
      adi_course_record (&walk->course, slate->puzzle.stop, slate->missed ? miss : ADI_FACT_SOLVED);
}

static void
save_move (AdiWalk *walk, gboolean is_hint)
{
  AdiProgress *progress = walk->course.progress;

  if (progress != NULL)
    adi_progress_begin_batch (progress);
  if (is_hint)
    adi_course_note_hint (&walk->course, walk->slate.puzzle.stop,
                          walk->slate.hints > 1 ? ADI_FACT_HINT : ADI_FACT_REMINDED);
  record_once (walk, is_hint);
  if (progress != NULL)
    adi_progress_end_batch (progress);
}

/* The first hint is free, and says what the next will cost. */
static char *
remind (const AdiWalk *walk)
{
  const char *cost = NULL;
  AdiCourseKind kind = walk->course.kind;

  if (kind == ADI_COURSE_TASK && adi_course_get_item (&walk->course).hints == 0)
    cost = _ ("With one more hint, this stop will be worth half.");
  else if (kind == ADI_COURSE_TRIAL)
    cost = _ ("One more hint would end the challenge.");
  else if (kind != ADI_COURSE_DAILY && !walk->recorded)
    cost = _ ("With one more hint, the sticker will take a little longer.");
  return g_strjoin (" ", adi_text_stop_idea (walk->slate.puzzle.stop), cost, NULL);
}

static gboolean
play_on_slate (AdiWalk *walk, const char *verb, const char *argument)
{
  const AdiPuzzle *puzzle = &walk->slate.puzzle;
  AdiSlateEvent event = adi_slate_play (&walk->slate, verb, argument);
  AdiCue cue = ADI_CUE_NONE;

  switch (event) {
  case ADI_SLATE_REFUSED:
    return FALSE;
  case ADI_SLATE_MALFORMED:
    say (walk, ADI_MOOD_PROBLEM, adi_text_answer_form (puzzle));
    break;
  case ADI_SLATE_NO_SUCH_NUMBER:
    say (walk, ADI_MOOD_PROBLEM, g_strdup (_ ("That number cannot be chosen here.")));
    break;
  case ADI_SLATE_REMINDED:
    say (walk, ADI_MOOD_HINT, remind (walk));
    break;
  case ADI_SLATE_POINTED:
    say (walk, ADI_MOOD_HINT,
         g_strdup (walk->slate.hinted != 0 ? _ ("Try the one that I am pointing at.")
                                           : _ ("You have it. Now check it.")));
    break;
  case ADI_SLATE_WRONG:
    cue = ADI_CUE_WRONG;
    G_GNUC_FALLTHROUGH;
  case ADI_SLATE_DEDUCED:
    say (walk, ADI_MOOD_HINT, adi_text_proof (puzzle, &walk->slate.proof));
    break;
  case ADI_SLATE_GOES_ON:
    say (walk, ADI_MOOD_GOOD, g_strdup (_ ("Good! It has less room now.")));
    break;
  case ADI_SLATE_SOLVED:
    cue = ADI_CUE_RIGHT;
    walk->phase = ADI_PHASE_SOLVED;
    say (walk, ADI_MOOD_GOOD, g_strdup (praise (walk)));
    break;
  case ADI_SLATE_CHANGED:
    break;
  }
  if (event != ADI_SLATE_MALFORMED && walk->moves->len <= MAX_SAVED_MOVES)
    g_ptr_array_add (walk->moves, g_strconcat (verb, " ", argument, NULL));
  if (event != ADI_SLATE_CHANGED)
    save_move (walk, g_str_equal (verb, "hint"));
  draw (walk, cue, event == ADI_SLATE_GOES_ON);
  /* A tap is heard from the name of the piece that has the focus. */
  if (event == ADI_SLATE_CHANGED)
    *walk->board->announcement = '\0';
  return event != ADI_SLATE_MALFORMED;
}

gboolean
adi_walk_play (AdiWalk *walk, const char *move)
{
  g_autofree char *verb = g_strndup (move, strcspn (move, " "));
  const char *argument = move + strlen (verb) + (move[strlen (verb)] == ' ');

  if (walk->board == NULL)
    return FALSE;
  if (walk->phase == ADI_PHASE_ASK && g_str_equal (move, "show")) {
    show_example (walk);
  } else if (walk->phase == ADI_PHASE_ASK) {
    return play_on_slate (walk, verb, argument);
  } else if (g_str_equal (move, "next")) {
    go_on (walk);
  } else if (g_str_equal (move, "map") && walk->phase == ADI_PHASE_REST) {
    adi_walk_close (walk);
  } else if (g_str_equal (move, "skip") && can_skip (walk)) {
    adi_course_begin (&walk->course, ADI_COURSE_TRIAL, walk->course.stop);
    ask (walk);
  } else {
    return FALSE;
  }
  return TRUE;
}

char *
adi_walk_save (const AdiWalk *walk)
{
  const AdiCourse *course = &walk->course;
  const AdiPuzzle *puzzle = &walk->slate.puzzle;
  g_autoptr (GVariant) saved = NULL;

  if (walk->board == NULL || walk->moves->len > MAX_SAVED_MOVES)
    return g_strdup ("");
  saved = g_variant_ref_sink (g_variant_new (
      SAVED, course->kind, course->stop->id, course->task, course->day, course->n_dealt,
      course->n_right, course->n_stuck, get_shown_stop (walk)->id, puzzle->difficulty, course->seed,
      walk->moves->pdata, walk->phase, walk->has_puzzle, walk->recorded, walk->sequel, walk->serial,
      walk->mood, walk->bubble));
  return g_variant_print (saved, FALSE);
}

static void
replay (AdiWalk *walk, const AdiStop *stop, guint difficulty, char **moves)
{
  g_autoptr (AdiPuzzle) puzzle = adi_course_recall (&walk->course, stop, difficulty);

  adi_slate_start (&walk->slate, puzzle);
  for (; *moves != NULL; moves++) {
    g_auto (GStrv) parts = g_strsplit (*moves, " ", 2);

    if (g_strv_length (parts) == 2)
      adi_slate_play (&walk->slate, parts[0], parts[1]);
    g_ptr_array_add (walk->moves, g_strdup (*moves));
  }
}

void
adi_walk_restore (AdiWalk *walk, const char *text)
{
  g_autoptr (GVariant) saved =
      g_variant_parse (G_VARIANT_TYPE (SAVED_TYPE), text, NULL, NULL, NULL);
  AdiCourse *course = &walk->course;
  g_autofree char *stop = NULL, *shown = NULL;
  g_auto (GStrv) moves = NULL;
  guint difficulty;

  if (saved == NULL)
    return;
  g_variant_get (saved, SAVED, &course->kind, &stop, &course->task, &course->day, &course->n_dealt,
                 &course->n_right, &course->n_stuck, &shown, &difficulty, &course->seed, &moves,
                 &walk->phase, &walk->has_puzzle, &walk->recorded, &walk->sequel, &walk->serial,
                 &walk->mood, &walk->bubble);
  course->stop = adi_stop_find (stop);
  if (course->stop == NULL || adi_stop_find (shown) == NULL || difficulty >= ADI_N_DIFFICULTIES ||
      walk->phase > ADI_PHASE_REST || walk->mood > ADI_MOOD_PROBLEM)
    return;
  replay (walk, adi_stop_find (shown), difficulty, moves);
  if (walk->phase == ADI_PHASE_ASK && walk->slate.solved)
    walk->phase = ADI_PHASE_SOLVED;
  draw (walk, ADI_CUE_NONE, TRUE);
}
