#include "start-window.h"

#include "config.h"
#include "groups.h"
#include "lists/lists-window.h"
#include "saved-class.h"
#include "teacher/group-window.h"
#include "teacher/lock.h"
#include "teacher/notice.h"
#include "teacher/safety-pages.h"
#include "widgets/messages.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#if HAVE_CLASSROOM
#include "class/class-window.h"
#endif

#include <glib/gi18n.h>

#define ADI_TYPE_TEACHER_PAGE (adi_teacher_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiTeacherPage, adi_teacher_page, ADI, TEACHER_PAGE, AdwBin)

struct _AdiTeacherPage {
  AdwBin parent_instance;
  AdiServices *services;
  GtkWidget *classroom;
  GtkWidget *backups;
};

G_DEFINE_FINAL_TYPE (AdiTeacherPage, adi_teacher_page, ADW_TYPE_BIN)

static GtkWindow *
new_page_window (AdiServices *services, const char *title, GtkWidget *page)
{
  GtkWindow *window =
      g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", services->application, "title",
                    title, "default-width", 560, "default-height", 560, "width-request", 320,
                    "height-request", 360, NULL);
  GtkViewport *view;
  AdwBin *trouble;

  g_type_ensure (ADI_TYPE_NOTICE);
  adi_sheet_load ("teacher");
  adi_window_claim_role (window);
  g_object_set (window, "content",
                adi_template_build ("page-window", "view", &view, "trouble", &trouble, NULL), NULL);
  adi_trouble_banner_follow (trouble, services->progress);
  gtk_widget_add_css_class (page, "page");
  gtk_viewport_set_child (view, page);
  gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
  return window;
}

static GtkWindow *
new_backup_window (AdiServices *services)
{
  return new_page_window (services, _ ("Backups"), adi_backup_page_new (services->progress));
}

static GtkWindow *
new_wastebasket_window (AdiServices *services)
{
  return new_page_window (services, _ ("Wastebasket"),
                          adi_wastebasket_page_new (services->progress));
}

/* The action of each tile, and the window or else the tab of the group's that it opens. */
static const struct {
  const char *action;
  AdiWindowNewFunc create;
  AdiTab tab;
} doors[] = {
  { "teachers.pupils", .tab = ADI_TAB_PUPILS },
  { "teachers.tasks", .tab = ADI_TAB_TASKS },
  { "teachers.needs", .tab = ADI_TAB_NEEDS },
  { "teachers.lists", .create = adi_lists_window_new },
  { "teachers.backups", .create = new_backup_window },
  { "teachers.wastebasket", .create = new_wastebasket_window },
#if HAVE_CLASSROOM
  { "teachers.class", .create = adi_class_window_new },
#endif
};

static void
open_door (GtkWidget *page, const char *action, GVariant *parameter)
{
  guint i = 0;

  while (!g_str_equal (doors[i].action, action))
    i++;
  if (doors[i].create != NULL)
    adi_services_present (ADI_TEACHER_PAGE (page)->services, doors[i].create);
  else
    adi_group_window_present (ADI_TEACHER_PAGE (page)->services, doors[i].tab);
}

/* Again whenever the teacher comes back, as from a class that she has just closed. */
static void
describe_doors (AdiTeacherPage *self)
{
  AdiProgress *progress = self->services->progress;
  g_autoptr (GPtrArray) namesakes = adi_groups_list_namesakes (progress);

  g_object_set (self->backups, "detail",
                namesakes->len > 0 ? _ ("Some pupils have the same name: say who is who")
                                   : _ ("Save, take a group with you, or merge"),
                NULL);
  g_object_set (self->classroom, "detail",
                adi_saved_class_find_last (progress) != ADI_NO_CLASS
                    ? _ ("You can continue the class that was left open")
                    : _ ("Everyone plays from a phone or tablet"),
                NULL);
}

static void
adi_teacher_page_class_init (AdiTeacherPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/teacher-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiTeacherPage, classroom);
  gtk_widget_class_bind_template_child (widget_class, AdiTeacherPage, backups);
  for (gsize i = 0; i < G_N_ELEMENTS (doors); i++)
    gtk_widget_class_install_action (widget_class, doors[i].action, NULL, open_door);
  gtk_widget_class_bind_template_callback (widget_class, describe_doors);
  gtk_widget_class_bind_template_callback (widget_class, adi_pin_form_present);
}

static void
adi_teacher_page_init (AdiTeacherPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->classroom, HAVE_CLASSROOM);
}

GtkWidget *
adi_teacher_page_new (AdiServices *services)
{
  AdiTeacherPage *self = g_object_new (ADI_TYPE_TEACHER_PAGE, NULL);

  self->services = services;
  describe_doors (self);
  return adi_lock_new (services->progress, GTK_WIDGET (self));
}
