#include "layout.h"

#include "bullets.h"
#include "keywords.h"
#include "line.h"
#include "pattern.h"

#include <string.h>

#define SAMPLED_ROWS 300

/* An article or a note in brackets does not make `el gato (m.)` a phrase. */
static guint
count_own_words (const char *text)
{
  static AdiPattern extras = { .source = "^ *(?:el|la|los|las|to|the) |\\([^()]{0,40}\\)" };
  g_autofree char *own = adi_pattern_replace (&extras, text, "");

  return MAX (adi_cell_count_words (own), 1);
}

static void
measure_cell (AdiColumnShape *column, const char *cell)
{
  const char *text = adi_bullet_skip (cell);
  AdiCellKind kind = adi_cell_get_kind (*text != '\0' ? text : cell);
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_auto (AdiRun) run = { 0 };
  guint words = count_own_words (text);

  column->filled++;
  column->kinds[kind]++;
  column->bullets += text != cell;
  if (kind != ADI_CELL_TEXT)
    return;
  adi_run_parse (&run, text);
  column->cases[adi_cell_get_case (text)]++;
  column->words += words;
  column->phrases += words >= 3;
  column->levels += adi_keywords_parse_level (text, NULL);
  column->plurals += g_str_has_suffix (trimmed, "s") || g_str_has_suffix (trimmed, "S");
  column->runs += adi_run_is_words (&run);
}

static GArray *
sample_rows (const AdiGrid *grid, guint first, AdiGridShape *shape)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (guint));
  guint end = MIN (adi_grid_get_size (grid), first + SAMPLED_ROWS);
  guint widths[ADI_MAX_COLUMNS + 1] = { 0 };
  guint listed = 0;

  for (guint i = first; i < end; i++) {
    shape->n_tables += (adi_grid_get_row (grid, i)->marks & ADI_ROW_TABLE) != 0;
    listed += (adi_grid_get_row (grid, i)->marks & ADI_ROW_LISTED) != 0;
  }
  /* A small table above a list is its form, with the name and the date. */
  if (shape->n_tables < listed)
    shape->n_tables = 0;
  for (guint i = first; i < end; i++) {
    guint marks = adi_grid_get_row (grid, i)->marks;
    guint width = adi_grid_count_filled (grid, i);

    if ((marks & ADI_ROW_ASIDE) || (shape->n_tables > 1 && !(marks & ADI_ROW_TABLE)) ||
        (shape->n_tables <= 1 && listed >= 3 && 2 * listed >= end - first &&
         !(marks & ADI_ROW_LISTED)))
      continue;
    g_array_append_val (rows, i);
    if (++widths[width] > widths[shape->usual_width] ||
        (widths[width] == widths[shape->usual_width] && width > shape->usual_width))
      shape->usual_width = width;
  }
  return rows;
}

void
adi_grid_shape_measure (AdiGridShape *shape, const AdiGrid *grid, guint first)
{
  g_autoptr (GArray) rows = NULL;

  *shape = (AdiGridShape){ 0 };
  rows = sample_rows (grid, first, shape);
  shape->n_rows = rows->len;
  for (guint column = 0; column < grid->width; column++) {
    g_autoptr (GHashTable) values = g_hash_table_new (g_str_hash, g_str_equal);

    for (guint i = 0; i < rows->len; i++) {
      const char *cell = adi_grid_get (grid, g_array_index (rows, guint, i), column);

      if (*cell != '\0') {
        measure_cell (&shape->columns[column], cell);
        g_hash_table_add (values, (char *) cell);
      }
    }
    shape->columns[column].distinct = g_hash_table_size (values);
  }
}

static gboolean
has_title (const AdiGrid *grid, guint titles, guint column)
{
  return titles != ADI_NO_ROW && *adi_grid_get (grid, titles, column) != '\0';
}

gboolean
adi_grid_shape_is_side_by_side (const AdiGridShape *shape, const AdiGrid *grid, guint titles)
{
  const AdiColumnShape *columns = shape->columns;
  guint tables = 0;

  for (guint i = 0; i < grid->width; i++) {
    if (columns[i].filled == 0)
      continue;
    if (i + 1 == grid->width || !adi_column_is_text (&columns[i]) ||
        !adi_column_is_text (&columns[i + 1]) || adi_column_is_tags (&columns[i]) ||
        2 * columns[i + 1].filled <= columns[i].filled || has_title (grid, titles, i + 1))
      return FALSE;
    if (titles != ADI_NO_ROW ? !has_title (grid, titles, i)
                             : i + 2 < grid->width && columns[i + 2].filled > 0)
      return FALSE;
    tables++;
    i++;
  }
  return tables >= 2;
}

gboolean
adi_column_is_mostly (const AdiColumnShape *column, guint count)
{
  return column->filled > 0 && 5 * count >= 4 * column->filled;
}

gboolean
adi_column_is_text (const AdiColumnShape *column)
{
  return column->filled > 0 && 2 * column->kinds[ADI_CELL_TEXT] >= column->filled;
}

gboolean
adi_column_is_tags (const AdiColumnShape *column)
{
  return column->filled >= 3 && 5 * column->distinct <= 3 * column->filled;
}
