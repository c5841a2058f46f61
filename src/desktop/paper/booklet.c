#include "booklet.h"

#define MARGIN 40
#define GAP 6
#define PADDING 9
#define TAG_WIDTH 92
#define TAG_HEIGHT 24
/* A short sheet keeps its rows together at the top. */
#define MAX_SPARE_PER_ROW 26

typedef struct {
  const AdiLettering *lettering;
  const char *text;
} Paragraph;

AdiBooklet *
adi_booklet_new (double width, double height, AdiComposeFunc compose, gconstpointer data)
{
  AdiBooklet *booklet = g_new0 (AdiBooklet, 1);

  *booklet = (AdiBooklet){ .paper = { 0, 0, width, height }, .footer = "Adivina" };
  booklet->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  compose (booklet, data);
  return booklet;
}

void
adi_booklet_free (AdiBooklet *booklet)
{
  g_clear_pointer (&booklet->cr, cairo_destroy);
  g_ptr_array_unref (booklet->pages);
  g_free (booklet->title);
  g_free (booklet->tag);
  g_free (booklet);
}

static double
get_width (const AdiBooklet *booklet)
{
  return booklet->paper.width - 2 * MARGIN;
}

static double
get_room (const AdiBooklet *booklet)
{
  return booklet->paper.height - MARGIN - booklet->y;
}

static void
turn_page (AdiBooklet *booklet)
{
  cairo_surface_t *page =
      cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &booklet->paper);
  double width = get_width (booklet);
  cairo_rectangle_t tag = { MARGIN + width - TAG_WIDTH, MARGIN, TAG_WIDTH, TAG_HEIGHT };
  cairo_t *cr;

  g_ptr_array_add (booklet->pages, page);
  g_clear_pointer (&booklet->cr, cairo_destroy);
  cr = booklet->cr = cairo_create (page);
  booklet->y =
      MARGIN + GAP +
      adi_pen_write (cr, MARGIN, MARGIN, width - (booklet->tag != NULL ? TAG_WIDTH + GAP : 0),
                     ADI_LETTERING (.size = 19, .bold = TRUE, .max_lines = 2), booklet->title);
  if (booklet->tag != NULL) {
    adi_pen_frame (cr, &tag, TAG_HEIGHT / 2.0, 1.2);
    adi_pen_centre (cr, &tag, ADI_LETTERING (.size = 12, .bold = TRUE), booklet->tag);
  }
  adi_pen_write (cr, MARGIN, booklet->paper.height - MARGIN + 4, width,
                 ADI_LETTERING (.size = 8, .alignment = PANGO_ALIGN_RIGHT), booklet->footer);
}

void
adi_booklet_start (AdiBooklet *booklet, const char *title, const char *tag)
{
  g_free (booklet->title);
  g_free (booklet->tag);
  booklet->title = g_strdup (title);
  booklet->tag = g_strdup (tag);
  turn_page (booklet);
}

static double
measure (AdiBlockFunc draw, double width, gconstpointer data)
{
  cairo_surface_t *scrap = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (scrap);
  double height = draw (cr, width, data);

  cairo_destroy (cr);
  cairo_surface_destroy (scrap);
  return height;
}

static void
place (AdiBooklet *booklet, double x, double y, double width, AdiBlockFunc draw, gconstpointer data)
{
  cairo_save (booklet->cr);
  cairo_translate (booklet->cr, x, y);
  draw (booklet->cr, width, data);
  cairo_restore (booklet->cr);
}

void
adi_booklet_add (AdiBooklet *booklet, AdiBlockFunc draw, gconstpointer data)
{
  double height = measure (draw, get_width (booklet), data);

  if (height > get_room (booklet))
    turn_page (booklet);
  place (booklet, MARGIN, booklet->y, get_width (booklet), draw, data);
  booklet->y += height + GAP;
}

static double
draw_paragraph (cairo_t *cr, double width, gconstpointer data)
{
  const Paragraph *paragraph = data;

  return adi_pen_write (cr, 0, 0, width, paragraph->lettering, paragraph->text);
}

void
adi_booklet_add_text (AdiBooklet *booklet, const AdiLettering *lettering, const char *text)
{
  adi_booklet_add (booklet, draw_paragraph, &(Paragraph){ lettering, text });
}

void
adi_booklet_add_grid (AdiBooklet *booklet, AdiBlockFunc draw, const GPtrArray *items, guint columns,
                      gboolean framed)
{
  guint n_rows = (items->len + columns - 1) / columns;
  double padding = framed ? PADDING : 0;
  double stride = (get_width (booklet) + 2 * GAP) / columns;
  double width = stride - 2 * GAP;
  g_autofree double *heights = g_new0 (double, n_rows);
  double spare = get_room (booklet) + GAP - 1;

  for (guint i = 0; i < items->len; i++) {
    double height = measure (draw, width - 2 * padding, items->pdata[i]) + 2 * padding;

    heights[i / columns] = MAX (heights[i / columns], height);
  }
  for (guint row = 0; row < n_rows; row++)
    spare -= heights[row] + GAP;
  spare = CLAMP (spare / MAX (n_rows, 1), 0, MAX_SPARE_PER_ROW);

  for (guint row = 0; row < n_rows; row++) {
    if (heights[row] > get_room (booklet))
      turn_page (booklet);
    for (guint i = row * columns; i < MIN (items->len, (row + 1) * columns); i++) {
      cairo_rectangle_t card = { MARGIN + i % columns * stride, booklet->y + spare / 4, width,
                                 heights[row] + spare * 3 / 4 };

      if (framed)
        adi_pen_frame (booklet->cr, &card, 10, 0.8);
      place (booklet, card.x + padding, card.y + padding + spare / 4, width - 2 * padding, draw,
             items->pdata[i]);
    }
    booklet->y += heights[row] + spare + GAP;
  }
}

void
adi_booklet_paint (const AdiBooklet *booklet, guint page, cairo_t *cr)
{
  cairo_set_source_surface (cr, booklet->pages->pdata[page], 0, 0);
  cairo_paint (cr);
}
