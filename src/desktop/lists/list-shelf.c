#include "lists/list-shelf.h"

#include "catalog.h"
#include "config.h"
#include "import-text.h"
#include "lists/list-job.h"
#include "paper/print-preview.h"
#include "teacher/notice.h"
#include "widgets/file-chooser.h"
#include "widgets/widget.h"
#include "word-language.h"

#include <glib/gi18n.h>

#define CARDS_PER_PAGE 20

struct _AdiListShelf {
  GtkBox parent_instance;
  GtkToggleButton *own_button;
  GtkBox *cards;
  GtkWidget *empty_label;
  GtkWidget *more_button;

  guint limit; /* Only so many lists are opened. */
  char *shown; /* Everything that the cards say, to tell when they are out of date. */
  char *export_id;
};

G_DEFINE_FINAL_TYPE (AdiListShelf, adi_list_shelf, GTK_TYPE_BOX)

static void
add_card (AdiListShelf *self, const AdiListInfo *info)
{
  static const char *const actions[] = { "teacher.assign", "shelf.print",  "app.play-list",
                                         "lists.edit",     "shelf.export", "shelf.delete" };
  GtkWidget *buttons[G_N_ELEMENTS (actions)];
  GtkLabel *title, *details;
  GtkWidget *card =
      adi_template_build ("list-card", "title", &title, "details", &details, "assign", &buttons[0],
                          "print", &buttons[1], "play", &buttons[2], "edit", &buttons[3], "export",
                          &buttons[4], "delete", &buttons[5], NULL);
  g_autofree char *count = adi_text_word_count (info->size);

  gtk_label_set_text (title, info->title);
  adi_label_take_text (
      details,
      g_strdup_printf ("%s %s", count, _ (adi_word_language_get (info->language)->in_name)));
  if (info->built_in)
    gtk_widget_set_tooltip_text (buttons[3], _ ("Read"));
  gtk_widget_set_visible (buttons[5], !info->built_in);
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
  for (guint i = 0; i < warnings->len; i++)
    gtk_box_append (self->cards, adi_label_new (warnings->pdata[i], "list-notice"));
  for (guint i = 0; i < infos->len; i++)
    add_card (self, infos->pdata[i]);
}

void
adi_list_shelf_show_own (AdiListShelf *self)
{
  gtk_toggle_button_set_active (self->own_button, TRUE);
  adi_list_shelf_refresh (self);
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
  guint index = self->limit;

  self->limit *= 2;
  adi_list_shelf_refresh (self);
  ADI_FOR_EACH_CHILD (card, self->cards)
    if (index-- == 0)
      gtk_widget_child_focus (card, GTK_DIR_TAB_FORWARD);
}

/* An export may end after its page has gone. */
static void
on_exported (gpointer shelf, const AdiListJob *job)
{
  if (gtk_widget_get_realized (shelf))
    adi_notice_tell_export (shelf, job->file, job->error);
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
delete_list (GtkWidget *shelf, const char *action, GVariant *id)
{
  g_autofree char *title = dup_title (g_variant_get_string (id, NULL));

  adi_notice_delete_list (shelf, g_variant_get_string (id, NULL), title);
}

static void
print_list (GtkWidget *shelf, const char *action, GVariant *id)
{
  g_autoptr (AdiListInfo) info = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiWordList) words = adi_catalog_load (g_variant_get_string (id, NULL), &info, &error);

  if (words != NULL)
    adi_print_words (shelf, info->title, words, NULL, NULL);
  else
    adi_notice_show (shelf, adi_text_list_error (error));
}

static void
adi_list_shelf_finalize (GObject *object)
{
  AdiListShelf *self = ADI_LIST_SHELF (object);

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
  gtk_widget_class_install_action (widget_class, "shelf.print", "s", print_list);
}

static void
adi_list_shelf_init (AdiListShelf *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->limit = CARDS_PER_PAGE;
}
