#pragma once

#include "gradebook.h"

/* Marks as rows of pupils and columns of numbers, to show and to copy. */

typedef struct {
  char *number; /* Written as her spreadsheet reads it. Empty until the task is begun. */
  char *note;   /* «con retraso», «faltan 3», or NULL. */
  gboolean weak;
  gboolean is_under_way;
} AdiMarkCell;

typedef struct {
  char *heading;
  GArray *cells; /* Of AdiMarkCell, one for each pupil. */
} AdiMarkColumn;

typedef struct {
  const GPtrArray *roster; /* The book's AdiPlayer, */
  GPtrArray *pupils;       /* and those of them who have a row. */
  GPtrArray *columns;      /* Of AdiMarkColumn. */
} AdiMarkTable;

/* Those who were given the task, with its four outcomes, its percentage and its mark. */
AdiMarkTable *adi_mark_table_new_for_task (const AdiGradebook *book, const AdiTopic *task);

/* The whole group, with a column of marks for each of @n_tasks from the @first, the newest being 0.
 */
AdiMarkTable *adi_mark_table_new_for_group (const AdiGradebook *book, guint first, guint n_tasks);

void adi_mark_table_free (AdiMarkTable *table);

/* A line for each pupil of the group, so that it fills a column beside the same roster. A NULL
 * @column gives their names. */
char *adi_mark_table_copy_column (const AdiMarkTable *table, const AdiMarkColumn *column);

/* What she must know before she pastes that. */
char *adi_mark_table_tell_copied (const AdiMarkColumn *column);

/* The numbers of a mark, as reports list them. */
typedef enum {
  ADI_MARK_TOTAL,
  ADI_MARK_FIRST_OUTCOME,
  ADI_MARK_PERCENTAGE = ADI_MARK_FIRST_OUTCOME + ADI_N_OUTCOMES,
  ADI_N_MARK_NUMBERS,
} AdiMarkNumber;

const char *adi_mark_number_get_name (AdiMarkNumber number);
guint adi_mark_get_number (const AdiMark *mark, AdiMarkNumber number);

/* Her full name if she has one, as the teacher's own sheets do. */
const char *adi_mark_table_name_pupil (const AdiPlayer *pupil);

/* «Semana 3 (14/9)». Among @book's tasks of one title and day, each gets its kind or its number. */
char *adi_mark_table_name_task (const AdiGradebook *book, const AdiTask *task);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiMarkTable, adi_mark_table_free)
