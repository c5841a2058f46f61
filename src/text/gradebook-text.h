#pragma once

#include "gradebook.h"

/* A task's title, a rule's name or a stop's title. */
const char *adi_gradebook_text_topic (const AdiTopic *topic);

/* What kind of task it is, or the idea's game; NULL for a rule. */
char *adi_gradebook_text_about (const AdiTopic *topic);

/* How the group stands: «12 de 28 terminaron. 3 necesitan ayuda.» */
char *adi_gradebook_text_standing (const AdiTopic *topic);

/* How one pupil stands: «7 de 10 bien». */
char *adi_gradebook_text_mark (const AdiTopic *topic, const AdiScore *mark);

/* «bolcan, volcan». */
char *adi_gradebook_text_written (const AdiMisspeltWord *word);

/* «B o V, Tildes». */
char *adi_gradebook_text_rules (const AdiMisspeltWord *word);

/* «14/9», from a Unix time. */
char *adi_gradebook_text_day (gint64 time);

/* The words of @task's @items, or the titles of its stops, between commas. */
char *adi_gradebook_text_items (const AdiTask *task, const GPtrArray *items);

/* «5 rondas · 12 estrellas · 3 faltas», or NULL if its tasks say it all. */
char *adi_gradebook_text_week (const AdiWeek *week);
