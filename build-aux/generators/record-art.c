/* Usage: record-art SVG-FOLDER RECORDINGS-FOLDER PREFIX XML DEPFILE
 * Has librsvg draw every picture, and keeps cairo's operations for vector-art-recorded.c. XML lists
 * them for glib-compile-resources, and DEPFILE tells the build when to record again. */
#include "recording.h"

#include <cairo-script.h>
#include <librsvg/rsvg.h>
#include <stdlib.h>

/* cairo rounds coordinates to 1/256, so every picture is recorded this large. */
#define LONG_SIDE 2048

typedef struct {
  const char *from, *to;
  GString *xml, *depends;
} Job;

static G_NORETURN void
fail (const char *path, const char *why)
{
  g_printerr ("record-art: %s: %s\n", path, why);
  exit (EXIT_FAILURE);
}

static void
record (const char *from, const char *to)
{
  g_autoptr (GError) error = NULL;
  RsvgHandle *svg = rsvg_handle_new_from_file (from, &error);
  gboolean has_box = FALSE;
  RsvgRectangle box;
  cairo_matrix_t slant;
  cairo_device_t *script;
  cairo_surface_t *surface;
  cairo_t *cr;
  int scale;

  if (svg == NULL)
    fail (from, error->message);
  rsvg_handle_get_intrinsic_dimensions (svg, NULL, NULL, NULL, NULL, &has_box, &box);
  if (!has_box)
    fail (from, "it has no viewBox");

  scale = (int) (LONG_SIDE / MAX (box.width, box.height)) + 1;
  box = (RsvgRectangle){ 0, 0, scale * box.width, scale * box.height };
  slant = adi_recording_slant (box.width, box.height);
  script = cairo_script_create (to);
  surface = cairo_script_surface_create (script, CAIRO_CONTENT_COLOR_ALPHA, box.width, box.height);
  cr = cairo_create (surface);
  cairo_transform (cr, &slant);
  if (!rsvg_handle_render_document (svg, cr, &box, &error))
    fail (from, error->message);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  cairo_device_finish (script);
  if (cairo_device_status (script) != CAIRO_STATUS_SUCCESS)
    fail (to, cairo_status_to_string (cairo_device_status (script)));
  cairo_device_destroy (script);
  g_object_unref (svg);
}

static void
depend_on (Job *job, const char *path)
{
  g_autoptr (GString) escaped = g_string_new (path);

  g_string_replace (escaped, " ", "\\ ", 0);
  g_string_append_printf (job->depends, " %s", escaped->str);
}

/* @name is a folder or a file, below the job's folders. */
static void
visit (Job *job, const char *name)
{
  g_autofree char *from = g_build_filename (job->from, name, NULL);
  g_autofree char *to = g_build_filename (job->to, name, NULL);
  g_autoptr (GDir) folder = g_dir_open (from, 0, NULL);

  depend_on (job, from);
  if (folder != NULL) {
    g_mkdir_with_parents (to, 0777);
    for (const char *entry; (entry = g_dir_read_name (folder)) != NULL;) {
      g_autofree char *inner = g_build_filename (name, entry, NULL);

      visit (job, inner);
    }
  } else if (g_str_has_suffix (name, ".svg")) {
    g_autofree char *recording = g_strconcat (to, ADI_RECORDING_SUFFIX, NULL);

    record (from, recording);
    g_string_append_printf (job->xml, "<file compressed='true'>%s" ADI_RECORDING_SUFFIX "</file>\n",
                            name);
  }
}

static void
save (const char *path, GString *text)
{
  if (!g_file_set_contents (path, text->str, -1, NULL))
    fail (path, "it cannot be written");
  g_string_free (text, TRUE);
}

int
main (int argc, char **argv)
{
  Job job;

  if (argc != 6)
    fail ("usage", "SVG-FOLDER RECORDINGS-FOLDER PREFIX XML DEPFILE");
  job = (Job){ argv[1], argv[2], g_string_new (NULL), g_string_new (NULL) };
  g_string_printf (job.xml, "<gresources><gresource prefix='%s'>\n", argv[3]);
  g_string_printf (job.depends, "%s:", argv[4]);
  visit (&job, "");
  save (argv[4], g_string_append (job.xml, "</gresource></gresources>\n"));
  save (argv[5], g_string_append_c (job.depends, '\n'));
  return EXIT_SUCCESS;
}
