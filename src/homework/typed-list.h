#pragma once

#include "reply-code.h"

/* A reply that was typed into the chat, as a name and then numbered words. */

typedef struct {
  guint place; /* By its number, from 0. */
  char *text;  /* All that follows the number. */
} AdiTypedEntry;

typedef struct {
  guint line; /* In its message, from 0. */
  /* Lines that may name her, the nearest first, without greetings, «Nombre:» or «soy». */
  GStrv above;
  GStrv below;
  gboolean has_heading; /* Something is above it, if only a greeting. */
  gboolean is_doubtful; /* Its name may be another list's. */
  gboolean lacks_numbers;
  GArray *entries;
} AdiTypedList;

/* Of AdiTypedList: one for each numbered list in @message, or else for a line and then words. */
GPtrArray *adi_typed_lists_find (const char *message);

/* Whether it has the look of a reply, as opposed to a sentence with numbers. */
gboolean adi_typed_list_is_of_words (const AdiTypedList *list);

/* Whether it is one word alone, and not the right one but for its accents: «2 huevos». */
gboolean adi_typed_list_is_a_scrap (const AdiTypedList *list, const GPtrArray *words);

/* The list as one try at each of a task's @words, with no name. NULL if too few are close for it to
 * be about those. @fit is greater the more are close, and at their own numbers. */
AdiHomeReply *adi_typed_list_answer (const AdiTypedList *list, const GPtrArray *words, guint *fit);
