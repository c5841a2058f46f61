#include "teacher-page.h"

#include "config.h"
#include "lists/lists-window.h"
#include "paper/paper-window.h"
#include "saved-class.h"
#include "teacher/backup-window.h"
#include "teacher/group-window.h"
#include "teacher/lock.h"
#include "teacher/pin-form.h"

#if HAVE_CLASSROOM
#include "class/class-window.h"
#endif

#include <glib/gi18n.h>

#define ADI_TYPE_TEACHER_PAGE (adi_teacher_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiTeacherPage, adi_teacher_page, ADI, TEACHER_PAGE, AdwBin)

struct _AdiTeacherPage {
  AdwBin parent_instance;
  GtkWidget *classroom;
};

G_DEFINE_FINAL_TYPE (AdiTeacherPage, adi_teacher_page, ADW_TYPE_BIN)

static void
on_pupils (void)
{
  adi_group_window_present (adi_services_get_default (), ADI_TAB_PUPILS);
}

static void
on_tasks (void)
{
  adi_group_window_present (adi_services_get_default (), ADI_TAB_TASKS);
}

static void
on_needs (void)
{
  adi_group_window_present (adi_services_get_default (), ADI_TAB_NEEDS);
}

static void
on_lists (void)
{
  adi_services_present (adi_services_get_default (), adi_lists_window_new);
}

static void
on_class (void)
{
#if HAVE_CLASSROOM
  adi_services_present (adi_services_get_default (), adi_class_window_new);
#endif
}

static void
on_paper (void)
{
  adi_services_present (adi_services_get_default (), adi_paper_window_new);
}

static void
on_backups (void)
{
  adi_services_present (adi_services_get_default (), adi_backup_window_new);
}

static void
adi_teacher_page_class_init (AdiTeacherPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/teacher-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiTeacherPage, classroom);
  gtk_widget_class_bind_template_callback (widget_class, on_pupils);
  gtk_widget_class_bind_template_callback (widget_class, on_tasks);
  gtk_widget_class_bind_template_callback (widget_class, on_needs);
  gtk_widget_class_bind_template_callback (widget_class, on_lists);
  gtk_widget_class_bind_template_callback (widget_class, on_class);
  gtk_widget_class_bind_template_callback (widget_class, on_paper);
  gtk_widget_class_bind_template_callback (widget_class, on_backups);
  gtk_widget_class_bind_template_callback (widget_class, adi_pin_form_present);
}

static void
describe_class (AdiTeacherPage *self)
{
  AdiProgress *progress = adi_services_get_progress (adi_services_get_default ());

  g_object_set (self->classroom, "detail",
                adi_saved_class_find_last (progress) != ADI_NO_CLASS
                    ? _ ("You can continue the class that was left open")
                    : _ ("Everyone plays from a phone or tablet"),
                NULL);
}

static void
adi_teacher_page_init (AdiTeacherPage *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->classroom, HAVE_CLASSROOM);
  describe_class (self);
  /* The teacher comes back from the class's window, which may have closed that class. */
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (describe_class), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

GtkWidget *
adi_teacher_page_new (void)
{
  return adi_lock_new (g_object_new (ADI_TYPE_TEACHER_PAGE, NULL));
}
