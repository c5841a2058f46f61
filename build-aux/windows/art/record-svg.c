/* Usage: record-svg SVG RECORDING [SVG RECORDING...]
 * Has librsvg draw each picture, and keeps cairo's operations for vector-art-recorded.c. */
#include <cairo-script.h>
#include <librsvg/rsvg.h>

/* cairo rounds coordinates to 1/256. */
#define ENLARGEMENT 10

/* Returns what went wrong, or NULL. */
static const char *
record (const char *from, const char *to)
{
  g_autoptr (RsvgHandle) svg = rsvg_handle_new_from_file (from, NULL);
  gboolean has_box = FALSE, drawn;
  RsvgRectangle box;
  cairo_device_t *script;
  cairo_surface_t *surface;
  cairo_status_t status;
  cairo_t *cr;

  if (svg != NULL)
    rsvg_handle_get_intrinsic_dimensions (svg, NULL, NULL, NULL, NULL, &has_box, &box);
  if (!has_box)
    return "it is not an SVG file with a viewBox";

  box = (RsvgRectangle){ 0, 0, ENLARGEMENT * box.width, ENLARGEMENT * box.height };
  script = cairo_script_create (to);
  surface = cairo_script_surface_create (script, CAIRO_CONTENT_COLOR_ALPHA, box.width, box.height);
  cr = cairo_create (surface);
  drawn = rsvg_handle_render_document (svg, cr, &box, NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  cairo_device_finish (script);
  status = cairo_device_status (script);
  cairo_device_destroy (script);
  if (status != CAIRO_STATUS_SUCCESS)
    return cairo_status_to_string (status);
  return drawn ? NULL : "a path of only horizontal or only vertical lines needs fill=\"none\"";
}

int
main (int argc, char **argv)
{
  int status = 0;

  if (argc < 3 || argc % 2 == 0) {
    g_printerr ("Usage: record-svg SVG RECORDING [SVG RECORDING...]\n");
    return 2;
  }
  for (int i = 1; i < argc; i += 2) {
    const char *fault = record (argv[i], argv[i + 1]);

    if (fault != NULL) {
      g_printerr ("Cannot record %s: %s.\n", argv[i], fault);
      status = 1;
    }
  }
  return status;
}
