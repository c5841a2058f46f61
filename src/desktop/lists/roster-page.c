#include "lists/roster-page.h"

#include "config.h"
#include "groups-text.h"
#include "groups.h"
#include "import-text.h"
#include "last-choices.h"
#include "lists/source-preview.h"
#include "teacher/desk.h"
#include "teacher/lock.h"
#include "teacher/notice.h"
#include "widgets/modal.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_ROSTER_PAGE (adi_roster_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiRosterPage, adi_roster_page, ADI, ROSTER_PAGE, GtkBox)

struct _AdiRosterPage {
  GtkBox parent_instance;
  GtkWidget *naming;
  GtkEditable *name;
  GtkCheckButton *gather;
  AdiSourcePreview *preview;
  GtkLabel *outcome;
  GtkWidget *add_button;

  gint64 group;
  gboolean adds_when_read;
  gboolean is_done;
};

G_DEFINE_FINAL_TYPE (AdiRosterPage, adi_roster_page, GTK_TYPE_BOX)

static void
add_pupils (AdiRosterPage *self)
{
  const AdiImport *import = adi_source_preview_get (self->preview)->import;
  g_autoptr (GPtrArray) names =
      g_ptr_array_new_with_free_func ((GDestroyNotify) adi_pupil_name_free);
  g_autoptr (GError) error = NULL;
  guint n_added = 0;

  for (guint i = 0; import != NULL && i < import->pupils->len; i++) {
    const AdiPupilName *name = import->pupils->pdata[i];

    g_ptr_array_add (names, adi_pupil_name_new (name->full, name->given, name->surnames));
  }
  if (names->len > 0 && !adi_groups_add_roster (adi_widget_get_services (self->naming)->progress,
                                                self->group, names, &n_added, &error)) {
    adi_label_tell (self->outcome, adi_groups_error_describe (error), TRUE);
    return;
  }
  if (n_added < names->len)
    adi_notice_show (self->naming, adi_text_pupils_added (n_added, names->len - n_added));
  self->is_done = TRUE;
  gtk_widget_activate_action (self->naming, "teacher.back", NULL);
}

static void
add_group (GtkWidget *page)
{
  AdiRosterPage *self = ADI_ROSTER_PAGE (page);
  AdiProgress *progress = adi_widget_get_services (page)->progress;
  const char *name = gtk_editable_get_text (self->name);
  g_autoptr (GError) error = NULL;

  self->group = gtk_check_button_get_active (self->gather)
                    ? adi_groups_add_gathering (progress, name, &error)
                    : adi_groups_add (progress, name, &error);
  if (error != NULL) {
    adi_label_tell (self->outcome, adi_groups_error_describe (error), TRUE);
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
    return;
  }
  adi_shown_group_set (progress, self->group);
  add_pupils (self);
}

/* A new group may begin with nobody in it. */
static void
on_add (AdiRosterPage *self)
{
  const AdiListJob *job = adi_source_preview_get (self->preview);
  gboolean is_new = self->group == ADI_NO_GROUP;

  self->adds_when_read = !adi_source_preview_settle (self->preview);
  if (self->adds_when_read)
    return;
  if ((job->import == NULL || job->import->pupils->len == 0) && (!is_new || job->contents != NULL))
    adi_label_tell (self->outcome, g_strdup (_ ("Type or paste at least one name.")), TRUE);
  else if (is_new)
    adi_pin_form_require (GTK_WIDGET (self), add_group);
  else
    add_pupils (self);
}

static void
on_named (AdiRosterPage *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->preview), GTK_DIR_TAB_FORWARD);
}

/* Names that were typed are added at once, unless there is something to look at first. */
static void
on_preview_changed (AdiRosterPage *self)
{
  const AdiImport *import = adi_source_preview_get (self->preview)->import;
  gboolean adds = self->adds_when_read && import != NULL && !adi_import_needs_a_look (import);

  self->adds_when_read = FALSE;
  adi_label_take_text (self->outcome, NULL);
  if (adds)
    on_add (self);
  else if (import != NULL &&
           GTK_IS_TEXT_VIEW (gtk_root_get_focus (gtk_widget_get_root (self->naming))))
    gtk_widget_grab_focus (self->add_button);
}

static void
on_file_read (gpointer owner, const AdiListJob *job)
{
  AdiRosterPage *self = owner;

  if (!gtk_widget_get_realized (owner))
    return;
  adi_source_preview_open (self->preview, job);
  on_preview_changed (self);
}

static void
read_file (gpointer page, GFile *file)
{
  adi_list_job_start (&(AdiListJob){ .file = file, .choices.is_roster = TRUE }, adi_list_job_import,
                      on_file_read, page);
}

static void
on_open (AdiRosterPage *self)
{
  adi_source_preview_choose_file (GTK_WIDGET (self), _ ("Open a list of pupils"), read_file);
}

static gboolean
on_drop (GtkWidget *page, const GValue *value)
{
  GSList *files = g_value_get_boxed (value);

  if (files != NULL)
    read_file (page, files->data);
  return TRUE;
}

static void
adi_roster_page_class_init (AdiRosterPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("lists");
  g_type_ensure (ADI_TYPE_SOURCE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/roster-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiRosterPage, naming);
  gtk_widget_class_bind_template_child (widget_class, AdiRosterPage, name);
  gtk_widget_class_bind_template_child (widget_class, AdiRosterPage, gather);
  gtk_widget_class_bind_template_child (widget_class, AdiRosterPage, preview);
  gtk_widget_class_bind_template_child (widget_class, AdiRosterPage, outcome);
  gtk_widget_class_bind_template_child (widget_class, AdiRosterPage, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
}

static void
adi_roster_page_init (AdiRosterPage *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

static gboolean
is_changed (GtkWidget *page)
{
  AdiRosterPage *self = ADI_ROSTER_PAGE (page);

  return !self->is_done && adi_source_preview_is_changed (self->preview);
}

void
adi_roster_page_open (GtkWidget *from, gint64 group)
{
  AdiRosterPage *self = g_object_new (ADI_TYPE_ROSTER_PAGE, NULL);
  gboolean is_new = group == ADI_NO_GROUP;
  guint loose = adi_groups_count_pupils (adi_widget_get_services (from)->progress, ADI_NO_GROUP);
  g_autofree char *offer =
      g_strdup_printf (ngettext ("Put in it the %u player who has no group",
                                 "Put in it the %u players who have no group", loose),
                       loose);

  self->group = group;
  g_object_set (self->gather, "label", offer, "visible", is_new && loose > 0, NULL);
  g_object_set (self->add_button, "label", is_new ? _ ("Create the group") : _ ("Add"), NULL);
  gtk_widget_set_visible (self->naming, is_new);
  adi_desk_push (from, is_new ? _ ("New group") : _ ("Add pupils"), GTK_WIDGET (self));
  adi_desk_guard (GTK_WIDGET (self), is_changed);
  adi_source_preview_open (self->preview, &(AdiListJob){ .choices.is_roster = TRUE });
  if (is_new)
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
}
