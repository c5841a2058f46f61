#pragma once

#include "puzzle.h"

/* Where a player stands, which puzzle comes next, and what its result means. It knows nothing of
 * boards. */

/* Where a player stands on a game's path. */
typedef enum {
  ADI_PLACE_AHEAD, /* Opening it starts a trial, to skip ahead. */
  ADI_PLACE_OPEN,
  ADI_PLACE_NEXT,
  ADI_PLACE_MASTERED, /* Its sticker is earned. */
} AdiPlaceState;

typedef struct {
  const AdiStop *stop;
  AdiPlaceState state;
  const char *title;
  char *name;     /* For a screen reader: its number, title and state. */
  char *sticker;  /* Art: "stickers/" and the stop's id. */
  char *landmark; /* Art: what stands there once it is mastered. */
} AdiPlace;

typedef struct {
  AdiPlace places[ADI_MAX_STOPS];
  guint n_places;
  guint n_stickers;
  const char *face; /* Art: the player, who stands at the place `here`, */
  guint here;
  guint came_from;     /* and has just mastered this one, or else it is ADI_MAX_STOPS. */
  const AdiStop *next; /* NULL when every stop is mastered. */
  gboolean is_new;     /* The player has never answered a puzzle of this game. */
  gboolean has_daily;  /* The game has the padlock of the day. */
  gboolean daily_solved;
} AdiMap;

void adi_map_free (AdiMap *map);

char *adi_map_get_sticker (const AdiStop *stop);
char *adi_map_get_landmark (const AdiStop *stop);
char *adi_map_get_world (const AdiGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiMap, adi_map_free)

#define ADI_MOST_PUZZLES_IN_TASK 20

typedef enum {
  ADI_COURSE_STROLL, /* Mastered ideas come back between the stop's own puzzles. */
  ADI_COURSE_VISIT,
  ADI_COURSE_TRIAL,
  ADI_COURSE_TASK,
  ADI_COURSE_DAILY,
} AdiCourseKind;

typedef enum {
  ADI_THEN_GO_ON,
  ADI_THEN_SHOW_AGAIN, /* The easiest puzzles keep going wrong. */
  /* With the rest, the stop is over. */
  ADI_THEN_STICKER,
  ADI_THEN_DONE,
  ADI_THEN_NOT_YET,
} AdiCourseSequel;

typedef struct {
  AdiProgress *progress;
  gint64 player;
  GArray *unsaved; /* Without a store, the facts. */
  GRand *rand;

  AdiCourseKind kind;
  const AdiStop *stop;
  gint64 task;
  guint32 day;
  /* Since the stop was opened. */
  guint n_dealt;
  guint n_right; /* In a trial. */
  guint n_stuck;
  gboolean is_newly_mastered;
  guint32 seed;    /* Of the last puzzle. */
  char *last_line; /* The last puzzle, which the next one should not repeat. */
} AdiCourse;

void adi_course_init (AdiCourse *course, AdiProgress *progress, gint64 player, GRand *rand);
void adi_course_clear (AdiCourse *course);

const char *adi_course_get_face (const AdiCourse *course);
AdiIdea adi_course_get_idea (const AdiCourse *course, const AdiStop *stop);
AdiMap *adi_course_get_map (const AdiCourse *course, const AdiGame *game);

void adi_course_begin (AdiCourse *course, AdiCourseKind kind, const AdiStop *stop);

/* Begins the next stop of @task, or fails if it has none left. */
gboolean adi_course_begin_task (AdiCourse *course, gint64 task);

AdiPuzzle *adi_course_deal (AdiCourse *course);

/* The last puzzle again, given its @stop and @difficulty. */
AdiPuzzle *adi_course_recall (const AdiCourse *course, const AdiStop *stop, guint difficulty);

/* Saves a hint at a puzzle of @stop: ADI_FACT_REMINDED or ADI_FACT_HINT. */
void adi_course_note_hint (AdiCourse *course, const AdiStop *stop, AdiFactKind kind);

/* Saves the @result of a puzzle of @stop: ADI_FACT_SOLVED, ADI_FACT_HELPED or ADI_FACT_MISSED. */
AdiCourseSequel adi_course_record (AdiCourse *course, const AdiStop *stop, AdiFactKind result);

/* The facts of the task's stop that is open. */
AdiItem adi_course_get_item (const AdiCourse *course);
