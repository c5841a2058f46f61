#pragma once

#include "lesson-guide.h"
#include "word-list.h"

/* Nothing here is read until a teacher asks for a lesson's task or worksheet. */

/* The Spanish words of the built-in lists, and those that were written for lessons. */
AdiWordList *adi_lesson_words_load (void);

/* Those of @all that exercise the lesson. */
AdiWordList *adi_lesson_words_select (const AdiLessonGuide *guide, const AdiWordList *all);

/* A lesson's words are shared out, so that what its task tests was not shown in class. */
typedef enum {
  ADI_LESSON_WORDS_FOR_TASK,
  ADI_LESSON_WORDS_FOR_PAPER,
} AdiLessonShare;

/* Of AdiEntry, which belong to @words: that @share of them, without the card's examples. */
GPtrArray *adi_lesson_words_get_share (const AdiLessonGuide *guide, const AdiWordList *words,
                                       AdiLessonShare share);
