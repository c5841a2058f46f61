#include "lists/list-shelf.h"

#include "catalog.h"
#include "config.h"
#include "import-text.h"
#include "lists/list-job.h"
#include "widgets/children.h"
#include "widgets/file-chooser.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define EXPORTING_SHELF "exporting-shelf"

typedef struct {
  char *id;
  char *title;
  GBytes *contents;
} Deleted;

struct _AdiListShelf {
  GtkBox parent_instance;
  char *shown; /* Everything that the cards say, to tell when they are out of date. */
  GPtrArray *infos;
  GArray *deleted; /* Of Deleted, the latest first. */
  char *export_id;
};

G_DEFINE_FINAL_TYPE (AdiListShelf, adi_list_shelf, GTK_TYPE_BOX)

static void
add_card (AdiListShelf *self, const AdiListInfo *info)
{
  static const char *const actions[] = { "shelf.play", "lists.edit", "shelf.export",
                                         "shelf.delete" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PREFIX "/ui/list-card.ui");
  g_autofree char *count = adi_text_word_count (info->size);
  g_autofree char *details = g_strdup_printf (
      g_str_equal (info->language, "en") ? _ ("%s in English") : _ ("%s in Spanish"), count);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), info->title);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "details")), details);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    GtkWidget *button = GTK_WIDGET (gtk_builder_get_object (builder, strchr (actions[i], '.') + 1));
    /* A screen reader must tell one list's buttons from another's. */
    g_autofree char *name =
        g_strdup_printf ("%s: %s", gtk_widget_get_tooltip_text (button), info->title);

    adi_widget_set_spoken_name (button, name);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", info->id);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), actions[i]);
  }
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (gtk_builder_get_object (builder, "card")));
}

/* It stays until the window closes, where a toast would be gone in seconds. */
static void
add_undo_row (AdiListShelf *self, guint index)
{
  g_autofree char *text = g_strdup_printf (_ ("You deleted “%s”."),
                                           g_array_index (self->deleted, Deleted, index).title);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = adi_label_new (text, NULL);
  GtkWidget *button = gtk_button_new_with_label (_ ("Undo"));

  g_object_set (label, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "shelf.restore");
  gtk_widget_add_css_class (row, "list-notice");
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), button);
  gtk_box_append (GTK_BOX (self), row);
}

static void
add_warning (AdiListShelf *self, const AdiUnreadableList *list)
{
  g_autofree char *cause = adi_text_list_error (list->error);
  g_autofree char *path = g_filename_display_name (list->path);
  g_autofree char *text = g_strdup_printf ("%s\n%s", cause, path);
  GtkWidget *label = adi_label_new (text, "list-notice");

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_box_append (GTK_BOX (self), label);
}

static char *
summarise (const GPtrArray *infos, guint n_deleted, const GPtrArray *unreadable)
{
  GString *summary = g_string_new (NULL);

  g_string_printf (summary, "%u\n", n_deleted);

  for (guint i = 0; i < infos->len; i++) {
    const AdiListInfo *info = infos->pdata[i];

    g_string_append_printf (summary, "%s/%s/%s/%u\n", info->id, info->title, info->language,
                            info->size);
  }
  for (guint i = 0; i < unreadable->len; i++)
    g_string_append (summary, ((AdiUnreadableList *) unreadable->pdata[i])->path);
  return g_string_free (summary, FALSE);
}

void
adi_list_shelf_refresh (AdiListShelf *self)
{
  g_autoptr (GPtrArray) infos = adi_catalog_list ();
  g_autoptr (GPtrArray) unreadable = adi_catalog_list_unreadable ();
  g_autofree char *before = g_steal_pointer (&self->shown);

  self->shown = summarise (infos, self->deleted->len, unreadable);
  if (g_strcmp0 (before, self->shown) == 0)
    return;
  g_clear_pointer (&self->infos, g_ptr_array_unref);
  self->infos = g_ptr_array_ref (infos);
  adi_widget_remove_children (GTK_WIDGET (self));
  for (guint i = 0; i < self->deleted->len; i++)
    add_undo_row (self, i);
  for (guint i = 0; i < infos->len; i++)
    if (!((AdiListInfo *) infos->pdata[i])->built_in)
      add_card (self, infos->pdata[i]);
  for (guint i = 0; i < unreadable->len; i++)
    add_warning (self, unreadable->pdata[i]);
}

static void
show_toast (AdiListShelf *self, const char *text)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  /* An export may end after the window has closed. */
  if (overlay != NULL)
    adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), adw_toast_new (markup));
}

static void
show_error (AdiListShelf *self, const GError *error)
{
  g_autofree char *message = adi_text_list_error (error);

  show_toast (self, message);
}

static void
play (GtkWidget *widget, const char *action, GVariant *id)
{
  gtk_widget_activate_action_variant (widget, "app.play-list", id);
}

static void
on_exported (gpointer self, const AdiListJob *job)
{
  if (job->error != NULL)
    show_error (self, job->error);
  else
    show_toast (self, _ ("List exported"));
}

static void
on_destination_chosen (GtkWindow *window, GFile *file)
{
  AdiListShelf *self = g_object_get_data (G_OBJECT (window), EXPORTING_SHELF);

  adi_list_job_start (&(AdiListJob){ .id = self->export_id, .file = file }, adi_list_job_export,
                      on_exported, self);
}

static const char *
get_title (AdiListShelf *self, const char *id)
{
  for (guint i = 0; i < self->infos->len; i++) {
    const AdiListInfo *info = self->infos->pdata[i];

    if (g_str_equal (info->id, id))
      return info->title;
  }
  return "";
}

static void
export_list (GtkWidget *widget, const char *action, GVariant *id)
{
  AdiListShelf *self = ADI_LIST_SHELF (widget);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  g_autofree char *name = NULL;

  g_free (self->export_id);
  self->export_id = g_variant_dup_string (id, NULL);
  name = g_strconcat (get_title (self, self->export_id), ".csv", NULL);
  g_object_set_data (G_OBJECT (window), EXPORTING_SHELF, self);
  adi_file_chooser_save (window, _ ("Export as CSV"), name, on_destination_chosen);
}

static void
delete_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdiListShelf *self = ADI_LIST_SHELF (widget);
  g_autofree char *id = g_variant_dup_string (parameter, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *contents = adi_catalog_delete (id, &error);
  Deleted deleted;

  if (contents == NULL) {
    show_error (self, error);
    return;
  }
  deleted.title = g_strdup (get_title (self, id));
  deleted.id = g_steal_pointer (&id);
  deleted.contents = contents;
  g_array_prepend_val (self->deleted, deleted);
  adi_list_shelf_refresh (self);
  gtk_widget_child_focus (gtk_widget_get_first_child (widget), GTK_DIR_TAB_FORWARD);
}

static void
restore_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdiListShelf *self = ADI_LIST_SHELF (widget);
  guint index = g_variant_get_uint32 (parameter);
  const Deleted *deleted = &g_array_index (self->deleted, Deleted, index);
  g_autoptr (GError) error = NULL;

  if (!adi_catalog_restore (deleted->id, deleted->contents, &error)) {
    show_error (self, error);
    return;
  }
  g_array_remove_index (self->deleted, index);
  adi_list_shelf_refresh (self);
  gtk_widget_child_focus (gtk_widget_get_first_child (widget), GTK_DIR_TAB_FORWARD);
}

static void
clear_deleted (gpointer data)
{
  Deleted *deleted = data;

  g_free (deleted->id);
  g_free (deleted->title);
  g_bytes_unref (deleted->contents);
}

static void
adi_list_shelf_finalize (GObject *object)
{
  AdiListShelf *self = ADI_LIST_SHELF (object);

  g_clear_pointer (&self->infos, g_ptr_array_unref);
  g_array_unref (self->deleted);
  g_free (self->shown);
  g_free (self->export_id);
  G_OBJECT_CLASS (adi_list_shelf_parent_class)->finalize (object);
}

static void
adi_list_shelf_class_init (AdiListShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = adi_list_shelf_finalize;
  gtk_widget_class_install_action (widget_class, "shelf.play", "s", play);
  gtk_widget_class_install_action (widget_class, "shelf.export", "s", export_list);
  gtk_widget_class_install_action (widget_class, "shelf.delete", "s", delete_list);
  gtk_widget_class_install_action (widget_class, "shelf.restore", "u", restore_list);
}

static void
adi_list_shelf_init (AdiListShelf *self)
{
  self->deleted = g_array_new (FALSE, FALSE, sizeof (Deleted));
  g_array_set_clear_func (self->deleted, clear_deleted);
}
