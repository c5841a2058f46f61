#include "print-preview.h"

#include "widgets/file-chooser.h"
#include "widgets/messages.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include "config.h"

#include <glib/gi18n.h>

#define PROP_CHOICES 1

struct _AdiPrintPreview {
  AdwBin parent_instance;
  GtkBox *side;
  GtkToggleButton *letter;
  GtkAspectFrame *frame;
  GtkDrawingArea *preview;
  GtkLabel *page_label;
  GtkWidget *previous;

  char *name;
  AdiPrintout printout;
  AdiBooklet *booklet;
  guint page;
};

G_DEFINE_FINAL_TYPE (AdiPrintPreview, adi_print_preview, ADW_TYPE_BIN)

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AdiPrintPreview *self = data;
  double scale;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  if (self->booklet == NULL)
    return;
  scale = width / self->booklet->paper.width;
  cairo_scale (cr, scale, scale);
  adi_booklet_paint (self->booklet, self->page, cr);
}

static void
turn_to (AdiPrintPreview *self, guint page)
{
  guint n_pages = self->booklet->pages->len;

  self->page = MIN (page, n_pages - 1);
  adi_label_take_text (self->page_label,
                       g_strdup_printf (_ ("Page %u of %u"), self->page + 1, n_pages));
  gtk_widget_set_visible (self->previous, n_pages > 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
on_previous (AdiPrintPreview *self)
{
  turn_to (self, self->page > 0 ? self->page - 1 : G_MAXUINT);
}

static void
on_next (AdiPrintPreview *self)
{
  turn_to (self, (self->page + 1) % self->booklet->pages->len);
}

static void
compose_again (AdiPrintPreview *self)
{
  const cairo_rectangle_t *paper;

  if (self->printout.compose == NULL)
    return;
  self->printout.paper =
      gtk_toggle_button_get_active (self->letter) ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4;
  g_clear_pointer (&self->booklet, adi_booklet_free);
  self->booklet = adi_printout_compose (&self->printout);
  paper = &self->booklet->paper;
  gtk_aspect_frame_set_ratio (self->frame, (float) (paper->width / paper->height));
  turn_to (self, self->page);
}

void
adi_print_preview_show (AdiPrintPreview *self, const char *name, AdiComposeFunc compose,
                        gconstpointer data)
{
  g_free (self->name);
  self->name = g_strdup (name);
  self->printout = (AdiPrintout){ .name = self->name, .compose = compose, .data = data };
  self->page = 0;
  compose_again (self);
}

static void
on_print (AdiPrintPreview *self)
{
  /* The dialog runs the main loop, and the window owns what is being printed. */
  g_autoptr (GtkWindow) window =
      g_object_ref (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  g_autoptr (AdiPrintPreview) preview = g_object_ref (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  if (adi_printout_print (&preview->printout, window, &error) ||
      !gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  message = g_strdup_printf (_ ("It could not be printed: %s"), error->message);
  adi_toast_show (GTK_WIDGET (preview), message);
}

static void
save_to (gpointer owner, GFile *file)
{
  AdiPrintPreview *self = owner;
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  adi_printout_save_pdf (&self->printout, adi_export_get_path (file), &error);
  message = adi_export_describe (file, error);
  adi_toast_show (GTK_WIDGET (self), message);
}

static void
on_save (AdiPrintPreview *self)
{
  g_autofree char *name = g_strdelimit (g_strconcat (self->name, ".pdf", NULL), "/\\:*?\"<>|", '-');

  adi_file_chooser_save (GTK_WIDGET (self), _ ("Save as PDF"), name, save_to);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gtk_box_prepend (ADI_PRINT_PREVIEW (object)->side, g_value_get_object (value));
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ADI_PRINT_PREVIEW (object)->booklet, adi_booklet_free);
  g_free (ADI_PRINT_PREVIEW (object)->name);
  G_OBJECT_CLASS (adi_print_preview_parent_class)->finalize (object);
}

static void
adi_print_preview_class_init (AdiPrintPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = set_property;
  object_class->finalize = finalize;
  g_object_class_install_property (object_class, PROP_CHOICES,
                                   g_param_spec_object ("choices", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/print-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, side);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, letter);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, frame);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, preview);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, page_label);
  gtk_widget_class_bind_template_child (widget_class, AdiPrintPreview, previous);
  gtk_widget_class_bind_template_callback (widget_class, compose_again);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
adi_print_preview_init (AdiPrintPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
  if (g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER))
    gtk_toggle_button_set_active (self->letter, TRUE);
}

void
adi_print_preview_present (GtkWidget *parent, const char *title, const char *name,
                           AdiComposeFunc compose, gpointer data, GDestroyNotify free_data)
{
  AdiPrintPreview *preview;
  GtkWidget *window;

  g_type_ensure (ADI_TYPE_PRINT_PREVIEW);
  window = adi_template_build ("print-window", "preview", &preview, NULL);
  adi_window_claim_role (GTK_WINDOW (window));
  g_object_set (window, "title", title, "transient-for", gtk_widget_get_root (parent), NULL);
  g_object_set_data_full (G_OBJECT (preview), "printed", data, free_data);
  adi_print_preview_show (preview, name, compose, data);
  gtk_window_present (GTK_WINDOW (window));
  /* GTK holds a window until it is closed. */
  g_object_unref (g_object_ref_sink (window));
}
