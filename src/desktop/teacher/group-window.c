#include "group-window.h"

#include "config.h"
#include "group-pages.h"
#include "groups.h"
#include "notice.h"
#include "players/group-picker.h"
#include "widgets/messages.h"
#include "widgets/pages.h"
#include "widgets/refresh.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#define ADI_TYPE_GROUP_WINDOW (adi_group_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiGroupWindow, adi_group_window, ADI, GROUP_WINDOW, AdwApplicationWindow)

struct _AdiGroupWindow {
  AdwApplicationWindow parent_instance;
  AdiProgress *progress;
  AdiTab tab;        /* The one that is built, or ADI_N_TABS. */
  GtkWidget *opener; /* Weak: what had the focus before a page covered the tabs. */

  GtkWidget *back;
  GtkStack *pages;
  AdiGroupPicker *picker;
  GtkWidget *edit;
  GtkToggleButton *pupils_tab;
  GtkToggleButton *tasks_tab;
  GtkToggleButton *needs_tab;
  AdwBin *content;
  AdwBin *trouble;
};

G_DEFINE_FINAL_TYPE (AdiGroupWindow, adi_group_window, ADW_TYPE_APPLICATION_WINDOW)

static GtkToggleButton *
get_button (AdiGroupWindow *self, AdiTab tab)
{
  return (GtkToggleButton *[ADI_N_TABS]){ self->pupils_tab, self->tasks_tab, self->needs_tab }[tab];
}

/* Only the tab on show is built, and only it follows the store. */
static void
on_tab_toggled (AdiGroupWindow *self)
{
  static GtkWidget *(*const create[ADI_N_TABS]) (
      AdiProgress *) = { adi_pupil_table_new, adi_tasks_page_new, adi_needs_page_new };

  for (AdiTab tab = 0; tab < ADI_N_TABS; tab++)
    if (gtk_toggle_button_get_active (get_button (self, tab)) && tab != self->tab) {
      self->tab = tab;
      adw_bin_set_child (self->content, create[tab](self->progress));
    }
}

static void
show_page (AdiGroupWindow *self, GtkWidget *page)
{
  AdwClamp *content;
  GtkWidget *sheet = adi_template_build ("teacher-sheet", "content", &content, NULL);

  g_set_weak_pointer (&self->opener, gtk_window_get_focus (GTK_WINDOW (self)));
  adw_clamp_set_child (content, page);
  adi_pages_push (self->pages, sheet);
  gtk_widget_set_visible (self->back, TRUE);
  gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
go_back (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiGroupWindow *self = ADI_GROUP_WINDOW (window);

  if (adi_pages_get_top (self->pages) == NULL)
    return;
  adi_pages_pop_all (self->pages);
  gtk_widget_set_visible (self->back, FALSE);
  if (self->opener == NULL || !gtk_widget_grab_focus (self->opener))
    gtk_widget_child_focus (GTK_WIDGET (self->content), GTK_DIR_TAB_FORWARD);
}

static void
open_pupil (GtkWidget *window, const char *action, GVariant *pupil)
{
  AdiGroupWindow *self = ADI_GROUP_WINDOW (window);

  show_page (self, adi_record_page_new (self->progress, g_variant_get_int64 (pupil)));
}

static void
open_task_form (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiGroupWindow *self = ADI_GROUP_WINDOW (window);

  show_page (self, adi_task_form_new (self->progress, adi_shown_group_get (self->progress, TRUE)));
}

static void
refresh (GtkWidget *window)
{
  AdiGroupWindow *self = ADI_GROUP_WINDOW (window);

  gtk_widget_set_visible (self->edit, adi_shown_group_get (self->progress, TRUE) != ADI_NO_GROUP);
}

static void
finalize (GObject *object)
{
  g_clear_weak_pointer (&ADI_GROUP_WINDOW (object)->opener);
  G_OBJECT_CLASS (adi_group_window_parent_class)->finalize (object);
}

static void
adi_group_window_class_init (AdiGroupWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_type_ensure (ADI_TYPE_GROUP_PICKER);
  g_type_ensure (ADI_TYPE_NOTICE);
  adi_sheet_load ("progress");
  adi_sheet_load ("teacher");
  gtk_widget_class_install_action (widget_class, "teacher.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "teacher.pupil", "x", open_pupil);
  gtk_widget_class_install_action (widget_class, "teacher.new-task", NULL, open_task_form);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "teacher.back", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/group-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiGroupWindow, trouble);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupWindow, back);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupWindow, picker);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupWindow, edit);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupWindow, pupils_tab);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupWindow, tasks_tab);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupWindow, needs_tab);
  gtk_widget_class_bind_template_child (widget_class, AdiGroupWindow, content);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_toggled);
  gtk_widget_class_bind_template_callback (widget_class, adi_group_form_present_new);
  gtk_widget_class_bind_template_callback (widget_class, adi_group_form_present_edit);
}

static void
adi_group_window_init (AdiGroupWindow *self)
{
  adi_window_claim_role (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_pages_set_up (self->pages);
}

static GtkWindow *
new_window (AdiServices *services)
{
  AdiGroupWindow *self =
      g_object_new (ADI_TYPE_GROUP_WINDOW, "application", services->application, NULL);

  adi_trouble_banner_follow (self->trouble, services->progress);
  self->progress = services->progress;
  self->tab = ADI_N_TABS;
  adi_group_picker_follow (self->picker, self->progress, TRUE);
  adi_progress_follow (self->progress, self);
  adi_refresh_with_progress (GTK_WIDGET (self), self->progress, refresh, FALSE);
  return GTK_WINDOW (self);
}

void
adi_group_window_present (AdiServices *services, AdiTab tab)
{
  AdiGroupWindow *self = ADI_GROUP_WINDOW (adi_services_present (services, new_window));

  gtk_toggle_button_set_active (get_button (self, tab), TRUE);
  go_back (GTK_WIDGET (self), NULL, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (get_button (self, tab)));
}
