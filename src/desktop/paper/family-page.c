#include "family-page.h"

#define TEXT_SIZE 10.5

/* The last cell of a row takes the rest of its width. */
static double
draw_row (cairo_t *cr, double y, double width, GStrv cells)
{
  guint n_cells = g_strv_length (cells);
  double column = width / ADI_FAMILY_CELLS;
  double height = 0;

  for (guint i = 0; i < n_cells; i++) {
    double taken = adi_pen_write (
        cr, i * column, y, i + 1 < n_cells ? column - 8 : width - i * column,
        ADI_LETTERING (.size = TEXT_SIZE, .bold = i == 0 && n_cells > 1, .max_lines = 3), cells[i]);

    height = MAX (height, taken);
  }
  return height;
}

static double
draw_section (cairo_t *cr, double width, gconstpointer data)
{
  const AdiFamilySection *section = data;
  double y =
      adi_pen_write (cr, 0, 0, width, ADI_LETTERING (.size = 13, .bold = TRUE), section->heading);

  adi_pen_rule (cr, 0, y + 1, width, 1);
  y += 3;
  for (guint i = 0; i < section->rows->len; i++)
    y += 2 + draw_row (cr, y + 2, width, section->rows->pdata[i]);
  return y;
}

void
adi_family_sheets_compose (AdiBooklet *booklet, gconstpointer data)
{
  const AdiFamilySheets *sheets = data;

  for (guint i = 0; i < sheets->pages->len; i++) {
    const AdiFamilyPage *page = sheets->pages->pdata[i];

    adi_booklet_start (booklet, page->name, NULL);
    adi_booklet_add_text (booklet, ADI_LETTERING (.size = 11), page->subtitle);
    adi_booklet_add_grid (booklet, draw_section, page->sections, 1, FALSE);
  }
}
