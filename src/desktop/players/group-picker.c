#include "group-picker.h"

#include "config.h"
#include "last-choices.h"
#include "widgets/drop-down.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

struct _AdiGroupPicker {
  AdwBin parent_instance;
  AdiProgress *progress;
  gboolean with_archived;
  gboolean filling;

  GtkDropDown *groups;
};

G_DEFINE_FINAL_TYPE (AdiGroupPicker, adi_group_picker, ADW_TYPE_BIN)

static void
add_groups (AdiMenu *menu, AdiProgress *progress, gboolean archived)
{
  g_autoptr (GPtrArray) groups = adi_groups_list (progress, archived);

  for (guint i = 0; i < groups->len; i++) {
    const AdiGroup *group = groups->pdata[i];
    g_autofree char *name =
        archived ? g_strdup_printf (_ ("%s (archived)"), group->name) : g_strdup (group->name);

    adi_menu_add (menu, group->id, name);
  }
}

static void
refresh (GtkWidget *widget)
{
  AdiGroupPicker *self = ADI_GROUP_PICKER (widget);
  gint64 current = adi_shown_group_get (self->progress, self->with_archived);
  AdiMenu *menu = adi_menu_new ();
  guint count;

  add_groups (menu, self->progress, FALSE);
  if (current == ADI_NO_GROUP || adi_groups_count_pupils (self->progress, ADI_NO_GROUP) > 0)
    adi_menu_add (menu, ADI_NO_GROUP, _ ("No group"));
  if (self->with_archived)
    add_groups (menu, self->progress, TRUE);
  self->filling = TRUE;
  count = adi_drop_down_take_menu (self->groups, menu, current);
  self->filling = FALSE;
  gtk_widget_set_visible (widget, count > 1 || (self->with_archived && current != ADI_NO_GROUP));
}

static void
on_selected (AdiGroupPicker *self)
{
  if (!self->filling)
    adi_shown_group_set (self->progress, adi_drop_down_get_id (self->groups));
}

static void
adi_group_picker_class_init (AdiGroupPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  adi_sheet_load ("players");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/group-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiGroupPicker, groups);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
adi_group_picker_init (AdiGroupPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
adi_group_picker_follow (AdiGroupPicker *self, AdiProgress *progress, gboolean with_archived)
{
  self->progress = progress;
  self->with_archived = with_archived;
  adi_refresh_with_progress (GTK_WIDGET (self), self->progress, refresh, FALSE);
}
