#include "lists/roster-window.h"

#include "config.h"
#include "groups-text.h"
#include "groups.h"
#include "import-text.h"
#include "lists/source-preview.h"
#include "services.h"
#include "widgets/modal.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_ROSTER_WINDOW (adi_roster_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiRosterWindow, adi_roster_window, ADI, ROSTER_WINDOW, AdwWindow)

struct _AdiRosterWindow {
  AdwWindow parent_instance;
  AdiSourcePreview *preview;
  GtkLabel *outcome;
  GtkWidget *add_button;

  gint64 group;
  gboolean adds_when_read;
};

G_DEFINE_FINAL_TYPE (AdiRosterWindow, adi_roster_window, ADW_TYPE_WINDOW)

static void
on_add (AdiRosterWindow *self)
{
  const AdiImport *import = adi_source_preview_get (self->preview)->import;
  g_autoptr (GPtrArray) names =
      g_ptr_array_new_with_free_func ((GDestroyNotify) adi_pupil_name_free);
  g_autoptr (GError) error = NULL;
  guint n_added;

  self->adds_when_read = !adi_source_preview_settle (self->preview);
  if (self->adds_when_read)
    return;
  for (guint i = 0; import != NULL && i < import->pupils->len; i++) {
    const AdiPupilName *name = import->pupils->pdata[i];

    g_ptr_array_add (names, adi_pupil_name_new (name->full, name->given, name->surnames));
  }
  if (names->len == 0)
    adi_label_tell (self->outcome, g_strdup (_ ("Type or paste at least one name.")), TRUE);
  else if (!adi_groups_add_roster (adi_widget_get_services (GTK_WIDGET (self))->progress,
                                   self->group, names, &n_added, &error))
    adi_label_tell (self->outcome, adi_groups_error_describe (error), TRUE);
  else if (n_added < names->len)
    adi_label_tell (self->outcome, adi_text_pupils_added (n_added, names->len - n_added), TRUE);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

/* Names that were typed are added at once, unless there is something to look at first. */
static void
on_preview_changed (AdiRosterWindow *self)
{
  const AdiImport *import = adi_source_preview_get (self->preview)->import;
  gboolean adds = self->adds_when_read && import != NULL && !adi_import_needs_a_look (import);

  self->adds_when_read = FALSE;
  adi_label_take_text (self->outcome, NULL);
  if (adds)
    on_add (self);
  else if (import != NULL && GTK_IS_TEXT_VIEW (gtk_window_get_focus (GTK_WINDOW (self))))
    gtk_widget_grab_focus (self->add_button);
}

static void
on_file_read (gpointer owner, const AdiListJob *job)
{
  AdiRosterWindow *self = owner;

  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;
  adi_source_preview_open (self->preview, job);
  on_preview_changed (self);
}

static void
read_file (gpointer window, GFile *file)
{
  adi_list_job_start (&(AdiListJob){ .file = file, .choices.is_roster = TRUE }, adi_list_job_import,
                      on_file_read, window);
}

static void
on_open (AdiRosterWindow *self)
{
  adi_source_preview_choose_file (GTK_WIDGET (self), _ ("Open a class list"), read_file);
}

static gboolean
on_drop (GtkWindow *window, const GValue *value)
{
  GSList *files = g_value_get_boxed (value);

  if (files != NULL)
    read_file (window, files->data);
  return TRUE;
}

static void
adi_roster_window_class_init (AdiRosterWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("lists");
  g_type_ensure (ADI_TYPE_SOURCE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/roster-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiRosterWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, AdiRosterWindow, outcome);
  gtk_widget_class_bind_template_child (widget_class, AdiRosterWindow, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_changed);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
adi_roster_window_init (AdiRosterWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  adi_window_claim_role (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

void
adi_roster_window_present (GtkWidget *parent, gint64 group)
{
  AdiRosterWindow *self = g_object_new (ADI_TYPE_ROSTER_WINDOW, NULL);
  GtkWidget *below = adi_modal_place (GTK_WINDOW (self), parent);
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (width, gtk_widget_get_width (below)),
                               MIN (height, gtk_widget_get_height (below)));
  self->group = group;
  adi_source_preview_open (self->preview, &(AdiListJob){ .choices.is_roster = TRUE });
  gtk_window_present (GTK_WINDOW (self));
}
