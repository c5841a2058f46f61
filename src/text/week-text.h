#pragma once

#include "gradebook.h"

/* Two of a teacher's questions: who has not done the task, and who needs help. */

/* Of AdiTopic, borrowed from @book: the open tasks that someone has yet to finish, newest first. */
GPtrArray *adi_week_list_pending (const AdiGradebook *book);

/* «12 de 28 terminaron · Para el viernes 18/9». */
char *adi_week_text_standing (const AdiTopic *task);

/* «Sin empezar: Ana, Luis», and a line for those who are part of the way, in @book's order. */
char *adi_week_text_pending (const AdiGradebook *book, const AdiTopic *task);

typedef struct {
  const AdiPlayer *pupil;
  guint n_topics;
  char *topics; /* «B o V · Palabras de la semana». */
} AdiNeed;

/* Of AdiNeed: those who are weak in some topic, from the one who is in most. */
GArray *adi_week_list_needs (const AdiGradebook *book);
