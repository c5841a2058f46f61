#include "layout.h"

#include "keywords.h"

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

/* Fills @order with where each heading stands in the row at @index, if that row has them all. */
static gboolean
match_headings (const AdiGrid *grid, guint header, guint index, guint *order)
{
  guint found[ADI_MAX_COLUMNS];

  for (guint i = 0; i < grid->width; i++) {
    const char *heading = adi_grid_get (grid, header, i);

    found[i] = g_str_equal (heading, adi_grid_get (grid, index, i)) ? i : 0;
    while (found[i] < grid->width && !g_str_equal (heading, adi_grid_get (grid, index, found[i])))
      found[i]++;
    if (found[i] == grid->width)
      return FALSE;
  }
  memcpy (order, found, grid->width * sizeof *order);
  return TRUE;
}

/* A later table may have the same headings in another order. Its columns move under the first's. */
static void
align_tables (AdiGrid *grid, guint header)
{
  guint order[ADI_MAX_COLUMNS];
  gboolean moves = FALSE;

  for (guint i = header + 1; i < adi_grid_get_size (grid); i++) {
    const char *cells[ADI_MAX_COLUMNS + 1] = { NULL };

    if (match_headings (grid, header, i, order)) {
      moves = FALSE;
      for (guint j = 0; j < grid->width; j++)
        moves |= order[j] != j;
    }
    if (!moves || adi_grid_count_filled (grid, i) < 2)
      continue;
    for (guint j = 0; j < grid->width; j++)
      cells[j] = adi_grid_get (grid, i, order[j]);
    adi_grid_mend (grid, i, (GStrv) cells);
  }
}

static AdiNameHeading
get_name_heading (const AdiGrid *grid, guint index, guint column)
{
  return adi_headings_classify_name (adi_grid_get (grid, index, column));
}

/* Whether the row below @header carries it on, as `Paterno` and `Materno` do `Apellidos`. */
static gboolean
has_subheadings (const AdiGrid *grid, guint header)
{
  gboolean found = FALSE;

  for (guint i = 0; header + 1 < adi_grid_get_size (grid) && i < grid->width; i++) {
    AdiNameHeading below = get_name_heading (grid, header + 1, i);

    if (below == ADI_NAME_HEADING_NONE && *adi_grid_get (grid, header + 1, i) != '\0' &&
        get_name_heading (grid, header, i) != ADI_NAME_HEADING_NONE)
      return FALSE;
    found |= below == ADI_NAME_HEADING_SURNAME || below == ADI_NAME_HEADING_NAME;
  }
  return found;
}

/* A roster's header may take two rows. The row at @header gets the headings of both. */
static void
join_header_rows (AdiGrid *grid, guint header)
{
  const char *cells[ADI_MAX_COLUMNS + 1] = { NULL };
  gboolean goes_on = has_subheadings (grid, header);

  for (guint i = 0; i < grid->width; i++) {
    cells[i] = adi_grid_get (grid, header, i);
    if (goes_on && get_name_heading (grid, header + 1, i) != ADI_NAME_HEADING_NONE)
      cells[i] = adi_grid_get (grid, header + 1, i);
    else if (*cells[i] == '\0' && i > 0 && header > 0 &&
             get_name_heading (grid, header - 1, i) == ADI_NAME_HEADING_NAME &&
             get_name_heading (grid, header, i - 1) == ADI_NAME_HEADING_SURNAME)
      cells[i] = adi_grid_get (grid, header - 1, i);
  }
  adi_grid_mend (grid, header, (GStrv) cells);
  if (goes_on)
    g_array_index (grid->rows, AdiGridRow, header + 1).marks |= ADI_ROW_HEADER;
}

/* A doubt about one row is settled once the teacher has decided on it. */
static void
settle_doubts (AdiGrid *grid, guint number)
{
  static const AdiDoubtKind kinds[] = { ADI_DOUBT_TITLE, ADI_DOUBT_HEADER, ADI_DOUBT_JOINED_CLUE,
                                        ADI_DOUBT_ODD_ROW };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    AdiDoubt *doubt = &grid->doubts[kinds[i]];

    if (doubt->count == 1 && doubt->row == number) {
      g_free (doubt->text);
      *doubt = (AdiDoubt){ 0 };
    }
  }
}

static void
overrule_rows (AdiLayout *layout, AdiGrid *grid, const GArray *rows)
{
  for (guint i = 0; rows != NULL && i < rows->len; i++) {
    const AdiRowChoice *row = &g_array_index (rows, AdiRowChoice, i);

    if (row->index >= adi_grid_get_size (grid))
      continue;
    if (row->cells != NULL)
      adi_grid_mend (grid, row->index, row->cells);
    layout->verdicts[row->index] = row->keep ? ADI_VERDICT_ENTRY : ADI_VERDICT_DROPPED;
    settle_doubts (grid, adi_grid_get_row (grid, row->index)->number);
  }
}

void
adi_layout_find (AdiLayout *layout, AdiGrid *grid, const AdiChoices *choices)
{
  adi_header_find (grid, choices->is_roster, layout);
  if (choices->is_roster && layout->header != ADI_NO_ROW)
    join_header_rows (grid, layout->header);
  if (layout->is_header_certain)
    align_tables (grid, layout->header);
  if (choices->has_roles)
    memcpy (layout->roles, choices->roles, sizeof layout->roles);
  else if (choices->is_roster)
    adi_columns_judge_names (grid, layout);
  else
    adi_columns_judge_words (grid, layout);
  adi_rows_judge (grid, choices->is_roster, layout);
  overrule_rows (layout, grid, choices->rows);
}
