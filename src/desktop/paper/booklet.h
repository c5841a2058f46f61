#pragma once

#include "pen.h"

/* Pages that are filled from the top with blocks, and kept as drawings to print or preview. */
typedef struct {
  cairo_rectangle_t paper;
  GPtrArray *pages; /* Of recording surfaces. */
  cairo_t *cr;      /* On the last page. */
  double y;
  char *title;
  char *tag;
  const char *footer; /* The only field that is set from outside. */
} AdiBooklet;

/* Fills a booklet. The same @data gives the same pages. */
typedef void (*AdiComposeFunc) (AdiBooklet *booklet, gconstpointer data);

/* Draws from the origin, within @width, and returns its height. */
typedef double (*AdiBlockFunc) (cairo_t *cr, double width, gconstpointer data);

/* @width and @height are those of the whole paper, in points. */
AdiBooklet *adi_booklet_new (double width, double height, AdiComposeFunc compose,
                             gconstpointer data);
void adi_booklet_free (AdiBooklet *booklet);

/* Starts a page. The title and the @tag, which may be NULL, also head those that it runs on to. */
void adi_booklet_start (AdiBooklet *booklet, const char *title, const char *tag);

/* A block that does not fit goes whole to the next page. */
void adi_booklet_add (AdiBooklet *booklet, AdiBlockFunc draw, gconstpointer data);
void adi_booklet_add_text (AdiBooklet *booklet, const AdiLettering *lettering, const char *text);

/* Adds a block for each of @items, in rows of @columns that share out the page's spare height. With
 * @framed, each is a card as high as its row. */
void adi_booklet_add_grid (AdiBooklet *booklet, AdiBlockFunc draw, const GPtrArray *items,
                           guint columns, gboolean framed);

void adi_booklet_paint (const AdiBooklet *booklet, guint page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiBooklet, adi_booklet_free)
