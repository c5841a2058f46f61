/* Usage: compare-art SVG RECORDING [SVG RECORDING...]
 * Prints, for each pair, the most that a pixel differs between librsvg's drawing and the replay. */
#include "vector-art.h"

#include <librsvg/rsvg.h>
#include <stdlib.h>

#define WIDTH 200
#define HEIGHT 160

/* Wide, and off the pixel grid. */
static const RsvgRectangle box = { 3.5, 2.25, WIDTH - 7, HEIGHT - 5 };

static cairo_t *
new_canvas (guchar *pixels)
{
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, 4 * WIDTH);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_set_source_rgb (cr, 0.5, 0.6, 0.7);
  cairo_paint (cr);
  return cr;
}

static void
draw (const char *path, guchar *pixels)
{
  RsvgHandle *svg = rsvg_handle_new_from_file (path, NULL);
  cairo_t *cr = new_canvas (pixels);

  g_assert_true (rsvg_handle_render_document (svg, cr, &box, NULL));
  g_object_unref (svg);
  cairo_destroy (cr);
}

static void
replay (const char *path, guchar *pixels)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) contents = g_mapped_file_get_bytes (file);
  AdiVectorArt *art = adi_vector_art_new (contents);
  cairo_t *cr = new_canvas (pixels);

  g_assert_nonnull (art);
  adi_vector_art_draw (art, cr, &(cairo_rectangle_t){ 0 });
  adi_vector_art_draw (art, cr, &(cairo_rectangle_t){ box.x, box.y, box.width, box.height });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  adi_vector_art_free (art);
}

int
main (int argc, char **argv)
{
  static _Alignas(guint32) guchar drawn[4 * WIDTH * HEIGHT], replayed[sizeof drawn];

  for (int i = 1; i + 1 < argc; i += 2) {
    int most = 0;

    draw (argv[i], drawn);
    replay (argv[i + 1], replayed);
    for (gsize at = 0; at < sizeof drawn; at++)
      most = MAX (most, abs (drawn[at] - replayed[at]));
    g_print ("%d\n", most);
  }
  return 0;
}
