#pragma once

#include "game.h"
#include "groups.h"
#include "marks.h"
#include "word-list.h"

/* What a teacher gives a group, or some of its pupils, to do. A task holds its own copy of its
 * words, so editing or deleting their list leaves it whole. A pupil does each item once, in order,
 * over as many days as they like. Errors are in ADI_GROUPS_ERROR or ADI_PROGRESS_ERROR. */

#define ADI_MAX_TASK_ITEMS 200

typedef enum {
  ADI_TASK_HANGMAN,
  ADI_TASK_WRITE,
  ADI_TASK_PATH,
  ADI_N_TASK_KINDS,
} AdiTaskKind;

typedef struct {
  gint64 id;
  gint64 group;
  GArray *pupils; /* Of gint64: the chosen ones, or NULL when it is for the whole group. */
  AdiTaskKind kind;
  char *title;
  char *language;    /* Of its words. */
  gint64 created_at; /* Unix time. */
  gint64 due_at;     /* Unix time, or 0. */
  char *lesson;      /* The id of the spelling pattern or rule that it teaches, or NULL. */
  gint64 edition;    /* 0 until it is edited. */
  gboolean closed;
  guint n_items;
  AdiMark mark; /* Of the pupil who was asked about. */
} AdiTask;

/* A word, or a stop of the path. No string is NULL. */
typedef struct {
  guint place; /* From 0. */
  const AdiGame *game;
  char *text;    /* The word, or the stop's id. */
  char *subject; /* Of its facts. */
  char *clue;
  char *picture;
} AdiTaskItem;

void adi_task_free (AdiTask *task);
void adi_task_item_free (AdiTaskItem *item);

/* For a pupil. These work even while the store is not saving. */

/* Of AdiTask: those that @pupil has yet to finish, the oldest first. */
GPtrArray *adi_tasks_list_open (AdiProgress *progress, gint64 pupil);

/* The task with @pupil's result so far, or NULL if it is gone. @pupil may be ADI_NO_PLAYER. */
AdiTask *adi_tasks_get (AdiProgress *progress, gint64 id, gint64 pupil);

/* The first item that @pupil has not done. NULL at the end, or if the task is closed, gone or not
 * theirs. */
AdiTaskItem *adi_tasks_get_next_item (AdiProgress *progress, gint64 id, gint64 pupil);

/* Whether @task is one that @pupil was given. */
gboolean adi_task_is_for (const AdiTask *task, const AdiPlayer *pupil);

/* Whether some of @mark was done after @task was due. It counts anyway. */
gboolean adi_task_is_late (const AdiTask *task, const AdiMark *mark);

/* The mark that a pupil's @facts earn in the task @id, which has these @items. */
AdiMark adi_task_mark (gint64 id, const GPtrArray *items, const GArray *facts);

/* For the teacher. Changes fail while the store is not saving, and emit "rounds-changed". */

typedef struct {
  gint64 group;
  AdiTaskKind kind;
  const char *title;
  const char *language;
  const gint64 *pupils;
  guint n_pupils; /* 0 for the whole group. A task for one pupil goes where she goes. */
  gint64 due_at;  /* Unix time, or 0. */
  const char *lesson;
  /* The task to change, or ADI_NO_TASK for a new one. It keeps its group, kind and lesson, and the
   * results of the items that stay. */
  gint64 replaces;
  gboolean keeps_work; /* Refuses a change after which some results would not count. */
} AdiTaskPlan;

typedef struct {
  const AdiGame *game;
  const char *id;
} AdiTaskStop;

/* Both return the task's id, or ADI_NO_TASK. */
gint64 adi_tasks_add_words (AdiProgress *progress, const AdiTaskPlan *plan,
                            const AdiWordList *words, GError **error);
gint64 adi_tasks_add_stops (AdiProgress *progress, const AdiTaskPlan *plan,
                            const AdiTaskStop *stops, guint n_stops, GError **error);

/* Of AdiTask: all of @group's, the newest first. */
GPtrArray *adi_tasks_list (AdiProgress *progress, gint64 group);

/* Of AdiTaskItem, in order. */
GPtrArray *adi_tasks_list_items (AdiProgress *progress, gint64 id);
GPtrArray *adi_tasks_list_edition (AdiProgress *progress, gint64 id, gint64 edition);

/* The items as a list, if they are words. */
AdiWordList *adi_tasks_get_words (AdiProgress *progress, gint64 id);

/* @wanted of @list's words, in its order. The same @seed draws the same. */
AdiWordList *adi_task_draw_words (const AdiWordList *list, guint wanted, guint32 seed);

/* When a task is due that is to be done within so many @days of @now: at the end of that day. */
gint64 adi_task_get_deadline (GDateTime *now, guint days);

/* For trying a @task without leaving a result: a store in memory that has a copy of it, and one
 * @pupil called @name. */
AdiProgress *adi_tasks_rehearse (AdiProgress *progress, const char *name, gint64 task,
                                 gint64 *pupil);

/* A closed task keeps its results, and is offered to nobody. */
gboolean adi_tasks_set_closed (AdiProgress *progress, gint64 id, gboolean closed, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiTask, adi_task_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiTaskItem, adi_task_item_free)
