#include "opening-page.h"

#include "config.h"
#include "groups.h"
#include "saved-class.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

struct _AdiOpeningPage {
  AdwBin parent_instance;
  GPtrArray *groups;

  GtkWidget *saved_row;
  GtkWidget *group_row;
  GtkDropDown *group;
  GtkWidget *open;
};

G_DEFINE_FINAL_TYPE (AdiOpeningPage, adi_opening_page, ADW_TYPE_BIN)

static void
on_open (AdiOpeningPage *self)
{
  guint index = gtk_drop_down_get_selected (self->group);
  const AdiGroup *group = index < self->groups->len ? self->groups->pdata[index] : NULL;

  gtk_widget_activate_action (GTK_WIDGET (self), "class.open", "x",
                              group != NULL ? group->id : ADI_NO_GROUP);
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (ADI_OPENING_PAGE (object)->groups);
  G_OBJECT_CLASS (adi_opening_page_parent_class)->finalize (object);
}

static void
adi_opening_page_class_init (AdiOpeningPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/opening-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiOpeningPage, saved_row);
  gtk_widget_class_bind_template_child (widget_class, AdiOpeningPage, group_row);
  gtk_widget_class_bind_template_child (widget_class, AdiOpeningPage, group);
  gtk_widget_class_bind_template_child (widget_class, AdiOpeningPage, open);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
}

static void
adi_opening_page_init (AdiOpeningPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_opening_page_new (AdiProgress *progress)
{
  g_autoptr (GPtrArray) groups = adi_groups_list (progress, FALSE);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  gboolean has_saved = adi_saved_class_find_last (progress) != ADI_NO_CLASS;
  AdiOpeningPage *self;

  if (!has_saved && groups->len == 0)
    return NULL;
  for (guint i = 0; i < groups->len; i++)
    gtk_string_list_append (names, ((AdiGroup *) groups->pdata[i])->name);
  gtk_string_list_append (names, _ ("No group: pupils type a nickname"));
  self = g_object_new (ADI_TYPE_OPENING_PAGE, NULL);
  self->groups = g_ptr_array_ref (groups);
  gtk_drop_down_set_model (self->group, G_LIST_MODEL (names));
  gtk_widget_set_visible (self->saved_row, has_saved);
  gtk_widget_set_visible (self->group_row, groups->len > 0);
  adi_widget_set_css_class (self->open, "suggested-action", !has_saved);
  return GTK_WIDGET (self);
}
