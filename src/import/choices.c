#include "choices.h"

#include <string.h>

void
adi_choices_copy (const AdiChoices *from, AdiChoices *to)
{
  *to = *from;
  to->rows = NULL;
  for (guint i = 0; from->rows != NULL && i < from->rows->len; i++) {
    const AdiRowChoice *row = &g_array_index (from->rows, AdiRowChoice, i);

    adi_choices_set_row (to, row->index, row->keep, row->cells);
  }
}

void
adi_choices_clear (AdiChoices *choices)
{
  choices->has_roles = FALSE;
  g_clear_pointer (&choices->rows, g_array_unref);
}

static void
clear_row (gpointer data)
{
  g_strfreev (((AdiRowChoice *) data)->cells);
}

void
adi_choices_set_row (AdiChoices *choices, guint index, gboolean keep, GStrv cells)
{
  AdiRowChoice row = { index, keep, g_strdupv (cells) };

  if (choices->rows == NULL) {
    choices->rows = g_array_new (FALSE, FALSE, sizeof row);
    g_array_set_clear_func (choices->rows, clear_row);
  }
  g_array_append_val (choices->rows, row);
}

void
adi_choices_set_role (AdiChoices *choices, const AdiRole *present, guint column, AdiRole role)
{
  guint holder = adi_roles_find (present, role);
  AdiRole old = present[column];
  gboolean has_more_words = adi_roles_find (present, ADI_ROLE_MORE_WORDS) != ADI_NO_COLUMN;
  gboolean is_shared = role == ADI_ROLE_IGNORE || role == ADI_ROLE_MORE_WORDS ||
                       (role == ADI_ROLE_CLUE && has_more_words) ||
                       (role == ADI_ROLE_SURNAME && old != ADI_ROLE_GIVEN_NAME);

  memmove (choices->roles, present, sizeof choices->roles);
  choices->has_roles = TRUE;
  if (!is_shared && holder != ADI_NO_COLUMN)
    choices->roles[holder] = old;
  choices->roles[column] = role;
}

guint
adi_roles_find (const AdiRole *roles, AdiRole role)
{
  for (guint i = 0; i < ADI_MAX_COLUMNS; i++)
    if (roles[i] == role)
      return i;
  return ADI_NO_COLUMN;
}
