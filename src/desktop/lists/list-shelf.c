#include "lists/list-shelf.h"

#include "catalog.h"
#include "config.h"
#include "groups-text.h"
#include "import-text.h"
#include "lists/list-job.h"
#include "services.h"
#include "wastebasket.h"
#include "widgets/file-chooser.h"
#include "widgets/messages.h"
#include "widgets/widget.h"
#include "word-language.h"

#include <glib/gi18n.h>

#define CARDS_PER_PAGE 20

typedef struct {
  char *id;
  char *title;
} Deleted;

struct _AdiListShelf {
  GtkBox parent_instance;
  GtkToggleButton *own_button;
  GtkBox *cards;
  GtkWidget *empty_label;
  GtkWidget *more_button;

  guint limit;     /* Only so many lists are opened. */
  char *shown;     /* Everything that the cards say, to tell when they are out of date. */
  GArray *deleted; /* Of Deleted, the latest first. */
  char *export_id;
};

G_DEFINE_FINAL_TYPE (AdiListShelf, adi_list_shelf, GTK_TYPE_BOX)

static void
add_card (AdiListShelf *self, const AdiListInfo *info)
{
  static const char *const actions[] = { "app.play-list", "lists.edit", "shelf.export",
                                         "shelf.delete" };
  GtkWidget *buttons[G_N_ELEMENTS (actions)];
  GtkLabel *title, *details;
  GtkWidget *card =
      adi_template_build ("list-card", "title", &title, "details", &details, "play", &buttons[0],
                          "edit", &buttons[1], "export", &buttons[2], "delete", &buttons[3], NULL);
  g_autofree char *count = adi_text_word_count (info->size);

  adi_label_take_text (title, info->built_in ? g_strjoin (" ", info->picture, info->title, NULL)
                                             : g_strdup (info->title));
  adi_label_take_text (
      details,
      g_strdup_printf ("%s %s", count, _ (adi_word_language_get (info->language)->in_name)));
  if (info->built_in)
    g_object_set (buttons[1], "label", _ ("Read"), "tooltip-text", _ ("Read"), NULL);
  gtk_widget_set_visible (buttons[3], !info->built_in);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    /* A screen reader must tell one list's buttons from another's. */
    g_autofree char *name =
        g_strdup_printf ("%s: %s", gtk_widget_get_tooltip_text (buttons[i]), info->title);

    adi_widget_set_spoken_name (buttons[i], name);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (buttons[i]), "s", info->id);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (buttons[i]), actions[i]);
  }
  gtk_box_append (self->cards, card);
}

/* Returns its button, which is hidden. */
static GtkWidget *
add_notice (AdiListShelf *self, const char *text)
{
  GtkLabel *label;
  GtkWidget *undo;

  gtk_box_append (self->cards,
                  adi_template_build ("list-notice", "text", &label, "undo", &undo, NULL));
  gtk_label_set_text (label, text);
  return undo;
}

/* It stays until the window closes, where a toast would be gone in seconds. */
static void
add_undo_row (AdiListShelf *self, guint index)
{
  g_autofree char *text = g_strdup_printf (_ ("“%s” is in the wastebasket."),
                                           g_array_index (self->deleted, Deleted, index).title);
  GtkWidget *button = add_notice (self, text);

  gtk_widget_set_visible (button, TRUE);
  adi_widget_set_spoken_description (button, text);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "shelf.restore");
}

static char *
describe_unreadable (const char *id, const GError *error)
{
  g_autofree char *cause = adi_text_list_error (error);
  g_autofree char *path = adi_catalog_get_path (id, NULL);
  g_autofree char *name = g_filename_display_name (path);

  return g_strdup_printf ("%s\n%s", cause, name);
}

void
adi_list_shelf_refresh (AdiListShelf *self)
{
  g_autoptr (GPtrArray) ids =
      adi_catalog_list_ids (!gtk_toggle_button_get_active (self->own_button));
  g_autoptr (GPtrArray) infos =
      g_ptr_array_new_with_free_func ((GDestroyNotify) adi_list_info_free);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *before = g_steal_pointer (&self->shown);
  GString *summary = g_string_new (NULL);

  g_string_printf (summary, "%u\n", self->deleted->len);
  for (guint i = 0; i < MIN (ids->len, self->limit); i++) {
    g_autoptr (GError) error = NULL;
    AdiListInfo *info = adi_catalog_get_info (ids->pdata[i], &error);

    g_string_append (summary, ids->pdata[i]);
    if (info != NULL) {
      g_string_append_printf (summary, "/%s/%s/%u\n", info->title, info->language, info->size);
      g_ptr_array_add (infos, info);
    } else {
      g_ptr_array_add (warnings, describe_unreadable (ids->pdata[i], error));
    }
  }
  self->shown = g_string_free (summary, FALSE);
  gtk_widget_set_visible (self->more_button, ids->len > self->limit);
  gtk_widget_set_visible (self->empty_label, ids->len == 0);
  if (g_strcmp0 (before, self->shown) == 0)
    return;
  adi_widget_remove_children (GTK_WIDGET (self->cards));
  for (guint i = 0; i < self->deleted->len; i++)
    add_undo_row (self, i);
  for (guint i = 0; i < warnings->len; i++)
    add_notice (self, warnings->pdata[i]);
  for (guint i = 0; i < infos->len; i++)
    add_card (self, infos->pdata[i]);
}

void
adi_list_shelf_show_own (AdiListShelf *self)
{
  gtk_toggle_button_set_active (self->own_button, TRUE);
}

static void
on_kind_toggled (AdiListShelf *self)
{
  self->limit = CARDS_PER_PAGE;
  adi_list_shelf_refresh (self);
}

/* The focus goes to the first of the new cards. */
static void
on_more (AdiListShelf *self)
{
  guint index = self->deleted->len + self->limit;

  self->limit *= 2;
  adi_list_shelf_refresh (self);
  ADI_FOR_EACH_CHILD (card, self->cards)
    if (index-- == 0)
      gtk_widget_child_focus (card, GTK_DIR_TAB_FORWARD);
}

static void
show_toast (AdiListShelf *self, const char *text)
{
  /* An export may end after the window has closed. */
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    adi_toast_show (GTK_WIDGET (self), text);
}

static void
show_error (AdiListShelf *self, const GError *error)
{
  g_autofree char *message =
      error->domain == ADI_PROGRESS_ERROR || error->domain == ADI_GROUPS_ERROR
          ? adi_groups_error_describe (error)
          : adi_text_list_error (error);

  show_toast (self, message);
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
on_destination_chosen (gpointer owner, GFile *file)
{
  AdiListShelf *self = owner;

  adi_list_job_start (&(AdiListJob){ .id = self->export_id, .file = file }, adi_list_job_export,
                      on_exported, self);
}

static char *
dup_title (const char *id)
{
  g_autoptr (AdiListInfo) info = adi_catalog_get_info (id, NULL);

  return g_strdup (info != NULL ? info->title : "");
}

static void
export_list (GtkWidget *widget, const char *action, GVariant *id)
{
  AdiListShelf *self = ADI_LIST_SHELF (widget);
  g_autofree char *title = dup_title (g_variant_get_string (id, NULL));
  g_autofree char *name = g_strconcat (title, ".csv", NULL);

  g_free (self->export_id);
  self->export_id = g_variant_dup_string (id, NULL);
  adi_file_chooser_save (widget, _ ("Export as CSV"), name, on_destination_chosen);
}

static void
delete_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdiListShelf *self = ADI_LIST_SHELF (widget);
  g_autofree char *id = g_variant_dup_string (parameter, NULL);
  g_autofree char *title = dup_title (id);
  g_autoptr (GError) error = NULL;
  Deleted deleted;

  if (!adi_wastebasket_add_list (adi_widget_get_services (widget)->progress, id, &error)) {
    show_error (self, error);
    return;
  }
  deleted.title = g_steal_pointer (&title);
  deleted.id = g_steal_pointer (&id);
  g_array_prepend_val (self->deleted, deleted);
  adi_list_shelf_refresh (self);
  gtk_widget_child_focus (gtk_widget_get_first_child (GTK_WIDGET (self->cards)),
                          GTK_DIR_TAB_FORWARD);
}

static void
restore_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdiListShelf *self = ADI_LIST_SHELF (widget);
  guint index = g_variant_get_uint32 (parameter);
  const Deleted *deleted = &g_array_index (self->deleted, Deleted, index);
  g_autoptr (GError) error = NULL;

  if (!adi_wastebasket_put_back (adi_widget_get_services (widget)->progress, ADI_DELETED_LIST,
                                 deleted->id, &error)) {
    show_error (self, error);
    return;
  }
  g_array_remove_index (self->deleted, index);
  adi_list_shelf_refresh (self);
  gtk_widget_child_focus (gtk_widget_get_first_child (GTK_WIDGET (self->cards)),
                          GTK_DIR_TAB_FORWARD);
}

static void
clear_deleted (gpointer data)
{
  Deleted *deleted = data;

  g_free (deleted->id);
  g_free (deleted->title);
}

static void
adi_list_shelf_finalize (GObject *object)
{
  AdiListShelf *self = ADI_LIST_SHELF (object);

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
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/list-shelf.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiListShelf, own_button);
  gtk_widget_class_bind_template_child (widget_class, AdiListShelf, cards);
  gtk_widget_class_bind_template_child (widget_class, AdiListShelf, empty_label);
  gtk_widget_class_bind_template_child (widget_class, AdiListShelf, more_button);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_install_action (widget_class, "shelf.export", "s", export_list);
  gtk_widget_class_install_action (widget_class, "shelf.delete", "s", delete_list);
  gtk_widget_class_install_action (widget_class, "shelf.restore", "u", restore_list);
}

static void
adi_list_shelf_init (AdiListShelf *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->limit = CARDS_PER_PAGE;
  self->deleted = g_array_new (FALSE, FALSE, sizeof (Deleted));
  g_array_set_clear_func (self->deleted, clear_deleted);
}
