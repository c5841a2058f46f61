#include "layout.h"

#include "column-shape.h"
#include "headings.h"
#include "names.h"

#include <string.h>

#define MAX_NAME_COLUMNS 3

typedef struct {
  guint given;   /* Cells that start with a common given name. */
  guint unclear; /* Cells of several words and no comma. */
  guint first_unclear;
  int order;
} Names;

/* What stands before the comma of `Ana Ruiz, Luis Gil` is hardly a pair of surnames. */
static gboolean
may_be_two_pupils (const char *name)
{
  return adi_names_starts_with_given (name) && adi_cell_count_words (name) >= 4;
}

static Names
read_names (const AdiGrid *grid, guint first, guint column)
{
  Names names = { 0 };

  for (guint i = first; i < MIN (adi_grid_get_size (grid), ADI_MAX_ROSTER_PUPILS); i++) {
    g_autofree char *name = adi_names_clean (adi_grid_get (grid, i, column));

    if (name == NULL)
      continue;
    names.given += adi_names_starts_with_given (name);
    names.order += adi_names_weigh_order (name);
    if ((strchr (name, ',') == NULL ? strchr (name, ' ') != NULL : may_be_two_pupils (name)) &&
        names.unclear++ == 0)
      names.first_unclear = i;
  }
  return names;
}

/* The names themselves overrule a heading, which is often not followed. */
static void
assign_full_name (AdiGrid *grid, AdiLayout *layout, guint column, AdiNameHeading heading)
{
  Names names = read_names (grid, layout->header + 1, column);
  gboolean is_evident = names.order != 0 && 2 * (guint) ABS (names.order) >= names.unclear;
  gboolean is_headed = heading >= ADI_NAME_HEADING_GIVEN_FIRST;
  gboolean surnames_first =
      is_headed && !is_evident ? heading == ADI_NAME_HEADING_SURNAMES_FIRST : names.order < 0;

  layout->roles[column] = surnames_first ? ADI_ROLE_SURNAMES_FIRST : ADI_ROLE_FULL_NAME;
  if (names.unclear > 0 && !is_evident && !is_headed)
    adi_grid_doubt (grid, ADI_DOUBT_NAME_ORDER,
                    adi_grid_get_row (grid, names.first_unclear)->number,
                    adi_grid_get (grid, names.first_unclear, column));
}

static gboolean
judge_by_header (AdiGrid *grid, AdiLayout *layout, const AdiGridShape *shape)
{
  AdiNameHeading headings[ADI_MAX_COLUMNS];
  gboolean has_surname = FALSE;
  guint name = ADI_NO_COLUMN;

  for (guint i = 0; i < grid->width; i++) {
    headings[i] = adi_column_is_text (&shape->columns[i])
                      ? adi_headings_classify_name (adi_grid_get (grid, layout->header, i))
                      : ADI_NAME_HEADING_NONE;
    has_surname |= headings[i] == ADI_NAME_HEADING_SURNAME;
    if (headings[i] != ADI_NAME_HEADING_NONE && headings[i] != ADI_NAME_HEADING_SURNAME &&
        (name == ADI_NO_COLUMN ||
         (headings[i] == ADI_NAME_HEADING_NAME && headings[name] != ADI_NAME_HEADING_NAME)))
      name = i;
  }
  /* One heading may be merged over the columns of the surnames and the given name. */
  if (name == ADI_NO_COLUMN || (!has_surname && name + 1 < grid->width &&
                                *adi_grid_get (grid, layout->header, name + 1) == '\0' &&
                                adi_column_is_text (&shape->columns[name + 1]) &&
                                2 * shape->columns[name + 1].filled > shape->n_rows))
    return FALSE;
  if (!has_surname) {
    assign_full_name (grid, layout, name, headings[name]);
    return TRUE;
  }
  for (guint i = 0; i < grid->width; i++)
    if (headings[i] == ADI_NAME_HEADING_SURNAME)
      layout->roles[i] = ADI_ROLE_SURNAME;
    /* A second given name has the next column. */
    else if (i == name || (i == name + 1 && headings[i] == ADI_NAME_HEADING_NAME))
      layout->roles[i] = ADI_ROLE_GIVEN_NAME;
  return TRUE;
}

static gboolean
holds_names (const AdiGridShape *shape, guint column)
{
  const AdiColumnShape *names = &shape->columns[column];

  return adi_column_is_text (names) && 2 * names->filled >= shape->n_rows &&
         !adi_column_is_tags (names);
}

/* The names are the first run of columns of text, and the given one has most given names. */
static void
judge_by_shape (AdiGrid *grid, AdiLayout *layout, const AdiGridShape *shape)
{
  guint first = 0;
  guint end;
  guint given;
  guint most = 0;

  while (first < grid->width && !holds_names (shape, first))
    first++;
  if (first == grid->width)
    for (first = 0; first + 1 < grid->width && !adi_column_is_text (&shape->columns[first]);)
      first++;
  for (end = first + 1;
       end < MIN (grid->width, first + MAX_NAME_COLUMNS) && holds_names (shape, end);)
    end++;
  if (end == first + 1 ||
      adi_column_is_mostly (&shape->columns[first], shape->columns[first].phrases)) {
    assign_full_name (grid, layout, first, ADI_NAME_HEADING_NONE);
    return;
  }
  given = first;
  for (guint i = first; i < end; i++) {
    guint count = read_names (grid, layout->header + 1, i).given;

    layout->roles[i] = ADI_ROLE_SURNAME;
    if (count > most) {
      most = count;
      given = i;
    }
  }
  layout->roles[given] = ADI_ROLE_GIVEN_NAME;
  if (3 * most < shape->n_rows)
    adi_grid_doubt (grid, ADI_DOUBT_NAME_ORDER, adi_grid_get_row (grid, layout->header + 1)->number,
                    adi_grid_get (grid, layout->header + 1, given));
}

void
adi_columns_judge_names (AdiGrid *grid, AdiLayout *layout)
{
  AdiGridShape shape;

  adi_grid_shape_measure (&shape, grid, layout->header + 1);
  if (layout->header == ADI_NO_ROW || !judge_by_header (grid, layout, &shape))
    judge_by_shape (grid, layout, &shape);
}
