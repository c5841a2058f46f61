#pragma once

#include "tasks.h"

/* Who needs what: pupils by task, by spelling lesson, by idea of the path and by game. It reads the
 * rows of the pupils asked about and no others, so the size of the school does not matter. */

typedef enum {
  ADI_TOPIC_TASK,
  ADI_TOPIC_RULE, /* A pattern of a spelling rule, or the rule's words that have none. */
  ADI_TOPIC_IDEA,
  ADI_TOPIC_GAME, /* Recent rounds. It has only the pupils who are weak in it. */
  ADI_N_TOPIC_KINDS,
} AdiTopicKind;

/* From the one that most needs the teacher. */
typedef enum {
  ADI_GRADE_WEAK,
  ADI_GRADE_NOT_BEGUN,
  ADI_GRADE_FAIR,
  ADI_GRADE_GOOD, /* A task finished well, a rule's words all put right, an idea mastered. */
} AdiGrade;

/* How one pupil stands in one topic. */
typedef struct {
  const AdiPlayer *pupil;
  AdiGrade grade;
  AdiMark mark; /* In a task. */
  /* How much was tried, and how much was right: the halves of a task's items that are done, an
   * idea's puzzles, or a game's recent rounds that were not hard. For a rule, the words in which it
   * was broken, and how many of those have been written right since. */
  guint tried;
  guint right;
} AdiScore;

typedef struct {
  AdiTopicKind kind;
  guint games;   /* A bit for each game that it belongs to. */
  AdiTask *task; /* For a task. */
  char *id;      /* The pattern's or rule's, the stop's or the game's. */
  /* Of AdiScore, the weakest first: everyone who was given the task, or who has broken the rule, or
   * tried the idea. */
  GArray *marks;
  guint n_weak;
} AdiTopic;

typedef struct {
  GPtrArray *pupils; /* Of AdiPlayer, as adi_groups_list_pupils() gives them. */
  /* Of AdiTopic. Tasks come newest first, and the others by how many pupils are weak in them. */
  GPtrArray *topics[ADI_N_TOPIC_KINDS];
} AdiGradebook;

/* @group may be ADI_NO_GROUP. */
AdiGradebook *adi_gradebook_new_for_group (AdiProgress *progress, gint64 group);

/* Each topic has one mark. If the pupil is gone, there are no pupils and no topics. */
AdiGradebook *adi_gradebook_new_for_pupil (AdiProgress *progress, gint64 pupil);

/* Tasks come newest first. This moves those that nobody has begun, and so tell nothing, last. */
void adi_gradebook_put_results_first (AdiGradebook *book);

void adi_gradebook_free (AdiGradebook *book);

/* NULL if @pupil has no mark in @topic. */
const AdiScore *adi_topic_find_mark (const AdiTopic *topic, gint64 pupil);

/* Whether @pupil is weak in some topic of @game. */
gboolean adi_gradebook_needs_help (const AdiGradebook *book, gint64 pupil, const AdiGame *game);

/* A word that a pupil has misspelt. */
typedef struct {
  char *word;
  GPtrArray *written; /* Each different way, the latest first. */
  guint rules;        /* A bit for each that was broken, */
  guint64 patterns;   /* and for each of their patterns. */
  gint64 written_at;  /* Unix time, of the latest. */
  gboolean at_home;   /* The latest was written there. */
  gboolean put_right; /* They have written it right since. */
} AdiMisspeltWord;

/* Of AdiMisspeltWord, the latest first. */
GPtrArray *adi_gradebook_list_misspelt (AdiProgress *progress, gint64 pupil);
GPtrArray *adi_gradebook_gather_misspelt (const GArray *facts);

/* The ids of what there is to teach about @word: its patterns, and each rule that has none. */
GPtrArray *adi_misspelt_word_list_lessons (const AdiMisspeltWord *word);

typedef struct {
  gint64 monday; /* Unix time of its local midnight. */
  guint rounds;
  guint stars;
  AdiMark tasks; /* The items that ended in it. */
  guint misspellings;
  guint ideas_mastered;
} AdiWeek;

/* Of AdiWeek, oldest first: the last @n_weeks up to that of @now, without the idle ones before the
 * first in which the pupil did something. */
GArray *adi_gradebook_list_weeks (AdiProgress *progress, gint64 pupil, GDateTime *now,
                                  guint n_weeks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiGradebook, adi_gradebook_free)
