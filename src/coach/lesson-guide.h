#pragma once

#include "spelling-rule.h"

/* What it takes to teach one pattern, or the words of a rule that fit none. All is in Spanish. */
typedef struct {
  const char *id; /* The pattern's or the rule's. */
  /* Its usual mistakes, as "right>wrong" between spaces. ^ and $ are the ends of the word, and _ is
   * a space in it. */
  const char *slips;
  /* Between bars, each as "picture w[or]d/note": the brackets hold what to look at. */
  const char *examples;
  const char *exceptions; /* Everyday words that go against it, or NULL. */
} AdiLessonGuide;

#define ADI_N_LESSONS (ADI_N_SPELLING_PATTERNS + ADI_N_SPELLING_RULES)
extern const AdiLessonGuide adi_lesson_guides[ADI_N_LESSONS];

/* NULL for an id that this release does not know. */
const AdiLessonGuide *adi_lesson_guide_find (const char *id);

/* For a lesson whose answer is always one letter, a lesson of the letter that it is confused with.
 * NULL for any other. */
const AdiLessonGuide *adi_lesson_guide_get_rival (const AdiLessonGuide *guide);

/* Whether a misspelling with these bits of AdiSpelling belongs to the lesson. */
gboolean adi_lesson_guide_covers (const AdiLessonGuide *guide, guint rules, guint64 patterns);

/* A misspelling of @word that the coach puts down to this lesson alone, or NULL if @word does not
 * exercise it. @spot, which may be NULL, gets a bit for each character at stake. */
char *adi_lesson_guide_misspell (const AdiLessonGuide *guide, const char *word, guint64 *spot);

typedef struct {
  char *picture;
  char *word;
  char *note;  /* It may be empty. */
  guint start; /* What to look at, in bytes of the word. */
  guint end;
} AdiExample;

/* Of AdiExample. */
GArray *adi_lesson_guide_list_examples (const AdiLessonGuide *guide);
