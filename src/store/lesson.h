#pragma once

#include "lesson-words.h"
#include "tasks.h"

/* Monday's lesson: what most pupils of a group misspell in Spanish, its task and its worksheet, and
 * whether they have learnt it. docs/marks.md has the rules in words. */

typedef struct {
  const AdiPlayer *pupil;
  /* The words that she has yet to put right, the latest first, and how she wrote each. */
  GPtrArray *words;
  GPtrArray *written;
  gboolean has_task; /* One of this lesson, which she has yet to finish. */
} AdiLessonPupil;

/* Words that show whether a pupil keeps a lesson's rule, and those in which she did. */
typedef struct {
  guint tried;
  guint right;
} AdiTally;

typedef enum {
  ADI_GAIN_IMPROVED,
  ADI_GAIN_NOT_YET,
  ADI_GAIN_UNKNOWN, /* She wrote too few new words to tell. */
  ADI_GAIN_PENDING, /* She has not got that far in the task. */
  ADI_N_GAINS,
} AdiGain;

/* Of a pupil's latest task of a lesson. */
typedef struct {
  const AdiPlayer *pupil;
  AdiGain gain;
  AdiTally before; /* Every word of the lesson that she had written when it was set. */
  AdiTally after;  /* Its words that she had not seen. */
} AdiLessonResult;

typedef struct {
  const AdiLessonGuide *guide;
  gint64 group;
  GArray *pupils;    /* Of AdiLessonPupil: who misses it, in the teacher's order. */
  GArray *results;   /* Of AdiLessonResult, in that order. */
  GPtrArray *roster; /* Holds the players. */
} AdiGroupLesson;

/* Of AdiGroupLesson: the three that most pupils miss, and then any other whose task was set in the
 * four weeks up to @now, which is a Unix time. */
GPtrArray *adi_lessons_list (AdiProgress *progress, gint64 group, gint64 now);

/* How many of its pupils a new task would be for. */
guint adi_lesson_count_unassigned (const AdiGroupLesson *lesson);

/* Sets the lesson's task for those who miss it as the store stands now and have none to finish, due
 * in a week. @n_pupils gets how many they are. With none, it sets nothing and succeeds. */
gboolean adi_lesson_assign (AdiProgress *progress, const AdiGroupLesson *lesson, const char *title,
                            guint *n_pupils, GError **error);

/* The words of its worksheet. @gaps gets the spot of each, for g_free(). */
AdiWordList *adi_lesson_make_worksheet (AdiProgress *progress, const AdiGroupLesson *lesson,
                                        guint64 **gaps);

/* One lesson as it stands. */
AdiGroupLesson *adi_lesson_read (AdiProgress *progress, gint64 group, const AdiLessonGuide *guide);
void adi_lesson_free (AdiGroupLesson *lesson);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiGroupLesson, adi_lesson_free)
