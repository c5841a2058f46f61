#pragma once

#include "gradebook.h"

/* A task's title, or the name of a lesson, a stop or a game. */
const char *adi_gradebook_text_topic (const AdiTopic *topic);

/* What kind of task it is, a pattern's rule, or an idea's game. It may be NULL. */
char *adi_gradebook_text_about (const AdiTopic *topic);

/* How the group stands: «12 de 28 terminaron. 3 necesitan ayuda.» */
char *adi_gradebook_text_standing (const AdiTopic *topic);
/* The same for a task, and whether it is closed. */
char *adi_gradebook_text_task_standing (const AdiTopic *topic);

/* How one pupil stands: «70 %», or «2 palabras mal». A task that is begun has a detail too. */
char *adi_gradebook_text_mark (const AdiTopic *topic, const AdiScore *mark);
char *adi_gradebook_text_detail (const AdiTopic *topic, const AdiScore *score);

/* «sin empezar», «faltan 3» or «con retraso». NULL for a task that was finished in time. */
char *adi_gradebook_text_state (const AdiTask *task, const AdiMark *mark);

/* For the child: that the task is finished, with its outcomes, or closed, or not theirs. NULL while
 * it has something for @pupil to do. */
char *adi_gradebook_text_task_end (AdiProgress *progress, gint64 id, gint64 pupil);

/* «bolcan, volcan». */
char *adi_gradebook_text_written (const AdiMisspeltWord *word);

/* «B o V · Tilde en las agudas». */
char *adi_gradebook_text_rules (const AdiMisspeltWord *word);

/* «14/9», from a Unix time. */
char *adi_gradebook_text_day (gint64 time);

/* «viernes 18/9». */
char *adi_gradebook_text_weekday (gint64 time);

/* «Para el viernes 18/9», or NULL. */
char *adi_gradebook_text_due (const AdiTask *task);

/* When a task of @book was set, what it is, when it is due, and for whom if not for all. */
char *adi_gradebook_text_task (const AdiGradebook *book, const AdiTask *task);

/* The words of @task's @items, or the titles of its stops, between commas. */
char *adi_gradebook_text_items (const AdiTask *task, const GPtrArray *items);

/* «5 rondas · 12 estrellas · 3 faltas», or NULL if its tasks say it all. */
char *adi_gradebook_text_week (const AdiWeek *week);

/* «Tareas: 70 %», or NULL. */
char *adi_gradebook_text_week_tasks (const AdiWeek *week);
