#include "class-window.h"

#include "catalog.h"
#include "class-board.h"
#include "config.h"
#include "game-text.h"
#include "games/choices.h"
#include "hangman.h"
#include "invitation.h"
#include "options.h"
#include "plan-page.h"
#include "preferences.h"
#include "pupil-page.h"
#include "recorder.h"
#include "widgets/announce.h"
#include "widgets/children.h"
#include "widgets/sheet.h"

#include <glib/gi18n.h>

struct _AdiClassWindow {
  AdwApplicationWindow parent_instance;
  AdiRecorder *recorder;
  AdiClass *class;
  AdiServer *server;
  char *list_title;
  guint inhibitor;
  GtkWidget *form; /* The page of an activity or a pupil, while it shows. */

  GtkWidget *back;
  GtkStack *pages;
  GtkWidget *home;
  AdiInvitation *invitation;
  GtkBox *activities;
  GtkLabel *plan;
  GtkWidget *reveal;
  GtkLabel *answer;
  AdiClassBoard *board;
  GtkWidget *closing;
  GtkWidget *failure;
  GtkLabel *failure_cause;
};

G_DEFINE_FINAL_TYPE (AdiClassWindow, adi_class_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
describe_plan (AdiClassWindow *self, const AdiPlan *plan)
{
  const AdiGame *game = adi_plan_get_game (plan);
  const char *level = adi_text_level_name (plan->level);

  if (game == NULL)
    return g_strdup_printf ("%s · %s", self->list_title, level);
  return g_strdup_printf ("%s · %s", adi_text_game_name (game), level);
}

static void
show_plan (AdiClassWindow *self)
{
  const AdiPlan *plan = adi_class_get_plan (self->class);
  const char *secret = adi_class_get_revealed_secret (self->class);
  AdiActivity activity = 0;

  ADI_FOR_EACH_CHILD (button, self->activities) {
    adi_widget_set_css_class (button, "current", activity == plan->activity);
    if (activity++ == plan->activity)
      gtk_widget_grab_focus (button);
  }
  adi_label_take_text (self->plan, describe_plan (self, plan));
  adi_label_take_text (self->answer,
                       secret != NULL ? g_strdup_printf (_ ("The answer: %s"), secret) : NULL);
  gtk_widget_set_visible (self->reveal, plan->activity == ADI_ACTIVITY_CHALLENGE && secret == NULL);
}

static void
show_page (AdiClassWindow *self, GtkWidget *page)
{
  GtkWidget *old_form = g_steal_pointer (&self->form);

  if (gtk_widget_get_parent (page) == NULL)
    gtk_stack_add_child (self->pages, self->form = page);
  gtk_root_set_focus (GTK_ROOT (self), NULL);
  gtk_stack_set_visible_child (self->pages, page);
  if (old_form != NULL)
    gtk_stack_remove (self->pages, old_form);
  gtk_widget_set_visible (self->back, page != self->home && page != self->failure);
  gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
go_home (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiClassWindow *self = ADI_CLASS_WINDOW (window);

  if (self->server == NULL)
    return;
  show_page (self, self->home);
  show_plan (self);
}

static void
on_plan_started (AdiClassWindow *self, const char *list_title)
{
  g_free (self->list_title);
  self->list_title = g_strdup (list_title);
  go_home (GTK_WIDGET (self), NULL, NULL);
}

static void
open_plan (GtkWidget *window, const char *action, GVariant *activity)
{
  AdiClassWindow *self = ADI_CLASS_WINDOW (window);
  GtkWidget *page = adi_plan_page_new (self->class, g_variant_get_int32 (activity));

  g_signal_connect_swapped (page, "started", G_CALLBACK (on_plan_started), self);
  show_page (self, page);
}

static void
on_pupil_picked (AdiClassWindow *self, guint id)
{
  AdiPupil *pupil = adi_class_find_by_id (self->class, id);

  if (pupil != NULL)
    show_page (self, adi_pupil_page_new (self->class, pupil));
}

static void
on_reveal (AdiClassWindow *self)
{
  adi_class_reveal (self->class);
  go_home (GTK_WIDGET (self), NULL, NULL);
  adi_announce (GTK_WIDGET (self), gtk_label_get_text (self->answer));
}

/* One stray click must not end everyone's round. */
static gboolean
on_close_request (AdiClassWindow *self)
{
  if (self->server == NULL || adi_class_get_pupils (self->class)->len == 0 ||
      gtk_stack_get_visible_child (self->pages) == self->closing)
    return GDK_EVENT_PROPAGATE;
  show_page (self, self->closing);
  return GDK_EVENT_STOP;
}

static void
create_class (AdiClassWindow *self, AdiServices *services)
{
  g_autofree char *chosen = adi_choice_get_list ();
  g_autoptr (AdiListInfo) list = NULL;
  g_autoptr (AdiWordList) words = adi_catalog_load_or_default (chosen, &list);
  g_autoptr (GRand) rand = adi_option_parse_seed (adi_services_get_seed (services), NULL);
  AdiClassListener listener = {
    .changed = adi_class_board_update_soon,
    .changed_data = self->board,
    .finished = adi_recorder_add,
    .finished_data = self->recorder,
  };
  AdiPlan plan = {
    .game = &adi_hangman,
    .level = ADI_LEVEL_NORMAL,
    .balloons = adi_preference_is (ADI_PREFERENCE_PICTURES, "balloons"),
  };

  plan.words = words;
  plan.list_id = list->id;
  self->list_title = g_strdup (list->title);
  self->class = adi_class_new (&plan, g_rand_int (rand), &listener, NULL);
}

static void
open_class (AdiClassWindow *self, AdiServices *services)
{
  g_autoptr (GError) error = NULL;

  self->recorder = adi_recorder_new (adi_services_get_progress (services));
  create_class (self, services);
  self->server = adi_server_open (self->class, NULL, ADI_SERVER_USUAL_PORT, &error);
  if (self->server == NULL) {
    adi_label_take_text (self->failure_cause,
                         g_strdup_printf (_ ("The class could not be opened. %s"), error->message));
    show_page (self, self->failure);
    return;
  }
  adi_invitation_set_class (self->invitation, self->class, self->server);
  adi_class_board_set_class (self->board, self->class);
  go_home (GTK_WIDGET (self), NULL, NULL);
  /* Nobody touches the computer while the class plays. */
  self->inhibitor = gtk_application_inhibit (
      adi_services_get_application (services), NULL,
      GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND, _ ("A class is open"));
}

/* This comes as the window closes, whoever still holds a reference to it. */
static void
on_window_removed (GtkApplication *application, GtkWindow *window, AdiClassWindow *self)
{
  if (window != GTK_WINDOW (self))
    return;
  if (self->inhibitor != 0)
    gtk_application_uninhibit (application, self->inhibitor);
  adi_invitation_set_class (self->invitation, NULL, NULL);
  adi_class_board_set_class (self->board, NULL);
  g_clear_pointer (&self->server, adi_server_close);
  g_clear_pointer (&self->class, adi_class_free);
  g_clear_pointer (&self->recorder, adi_recorder_free);
  g_clear_pointer (&self->list_title, g_free);
}

static void
adi_class_window_class_init (AdiClassWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ADI_TYPE_CLASS_BOARD);
  g_type_ensure (ADI_TYPE_INVITATION);
  adi_sheet_load ("class");
  gtk_widget_class_install_action (widget_class, "class.plan", "i", open_plan);
  gtk_widget_class_install_action (widget_class, "class.home", NULL, go_home);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "class.home", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/class-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, back);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, home);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, invitation);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, activities);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, plan);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, reveal);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, answer);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, board);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, closing);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, failure_cause);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
  gtk_widget_class_bind_template_callback (widget_class, on_reveal);
  gtk_widget_class_bind_template_callback (widget_class, on_pupil_picked);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_destroy);
}

static void
adi_class_window_init (AdiClassWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
adi_class_window_new (AdiServices *services)
{
  GtkApplication *application = adi_services_get_application (services);
  AdiClassWindow *self = g_object_new (ADI_TYPE_CLASS_WINDOW, "application", application, NULL);

  open_class (self, services);
  g_signal_connect_object (application, "window-removed", G_CALLBACK (on_window_removed), self, 0);
  return GTK_WINDOW (self);
}
