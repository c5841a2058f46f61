#pragma once

#include "lesson.h"

/* For the class: the rule in a sentence or two, and «Ojo con: tejer, crujir» or NULL. */
const char *adi_lesson_text_rule (const AdiLessonGuide *guide);
/* The same, but no line breaks inside an ending such as «-aban». */
char *adi_lesson_text_card_rule (const AdiLessonGuide *guide);
char *adi_lesson_text_exceptions (const AdiLessonGuide *guide);

/* Pango markup: the word, with what to look at picked out. */
char *adi_lesson_markup_example (const AdiExample *example);

/* Of its task: «Lección: M antes de P y B». */
char *adi_lesson_text_title (const AdiLessonGuide *guide);

/* «5 estudiantes fallan en esto». */
char *adi_lesson_text_count (const AdiGroupLesson *lesson);

/* Pango markup, or NULL if there is nobody: who misses it and how, and who has improved. */
char *adi_lesson_markup_pupils (const AdiGroupLesson *lesson);
char *adi_lesson_markup_results (const AdiGroupLesson *lesson);

/* The button that sets its task, and what is said after it. */
char *adi_lesson_text_assign (const AdiGroupLesson *lesson);
char *adi_lesson_text_assigned (const char *title, guint n_pupils);
