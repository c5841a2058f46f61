#include "class-window.h"

#include "class-board.h"
#include "class-forms.h"
#include "config.h"
#include "game-text.h"
#include "games/last-choices.h"
#include "groups.h"
#include "join-panel.h"
#include "options.h"
#include "saved-class.h"
#include "widgets/messages.h"
#include "widgets/pages.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_CLASS_WINDOW (adi_class_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiClassWindow, adi_class_window, ADI, CLASS_WINDOW, AdwApplicationWindow)

struct _AdiClassWindow {
  AdwApplicationWindow parent_instance;
  AdiServices *services;
  AdiClass *class;
  AdiServer *server;
  gboolean is_ended; /* By the teacher. A class that ends in any other way can be continued. */
  guint inhibitor;
  GtkWidget *form; /* The page of an activity or a pupil, while it shows. */

  GtkWidget *back;
  GtkStack *pages;
  GtkWidget *home;
  AdiJoinPanel *join_panel;
  GtkBox *activities;
  GtkLabel *plan;
  GtkWidget *reveal;
  GtkLabel *answer;
  AdiClassBoard *board;
  GtkWidget *closing;
  GtkWidget *unrevealed;
  GtkWidget *failure;
  GtkLabel *failure_cause;
  AdwBin *trouble;
};

G_DEFINE_FINAL_TYPE (AdiClassWindow, adi_class_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_plan (AdiClassWindow *self)
{
  const AdiPlan *plan = &self->class->plan;
  const AdiGame *game = adi_plan_get_game (plan);
  const char *secret = adi_class_get_answer (self->class);
  AdiActivity activity = 0;

  ADI_FOR_EACH_CHILD (button, self->activities) {
    adi_widget_set_css_class (button, "current", activity == plan->activity);
    if (activity++ == plan->activity)
      gtk_widget_grab_focus (button);
  }
  adi_label_take_text (
      self->plan, g_strjoin (" · ", game != NULL ? adi_text_game_name (game) : plan->theme->title,
                             adi_text_level_name (plan->level), NULL));
  adi_label_take_text (self->answer,
                       secret != NULL ? g_strdup_printf (_ ("The answer: %s"), secret) : NULL);
  gtk_widget_set_visible (self->reveal, adi_class_is_sealed (self->class));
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
  gtk_widget_set_visible (self->back, self->server != NULL && page != self->home);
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
open_plan (GtkWidget *window, const char *action, GVariant *activity)
{
  AdiClassWindow *self = ADI_CLASS_WINDOW (window);

  if (adi_class_is_sealed (self->class) && self->class->pupils->len > 0)
    show_page (self, self->unrevealed);
  else
    show_page (self, adi_plan_page_new (self->class, g_variant_get_int32 (activity)));
}

static void
open_pupil (GtkWidget *window, const char *action, GVariant *id)
{
  AdiClassWindow *self = ADI_CLASS_WINDOW (window);
  AdiPupil *pupil = adi_class_find_by_id (self->class, g_variant_get_uint32 (id));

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

static void
on_close_confirmed (AdiClassWindow *self)
{
  self->is_ended = TRUE;
  gtk_window_destroy (GTK_WINDOW (self));
}

/* One stray click, or a key that is held down, must not end everyone's round. */
static gboolean
on_close_request (AdiClassWindow *self)
{
  self->is_ended = self->server == NULL || self->class->pupils->len == 0;
  if (self->is_ended)
    return GDK_EVENT_PROPAGATE;
  show_page (self, self->closing);
  return GDK_EVENT_STOP;
}

static void
fail (AdiClassWindow *self, const GError *error)
{
  adi_label_take_text (self->failure_cause,
                       g_strdup_printf (_ ("The class could not be opened. %s"), error->message));
  show_page (self, self->failure);
}

static gboolean
serve (AdiClassWindow *self)
{
  guint16 old_port = self->class->port;
  g_autoptr (GError) error = NULL;

  self->server =
      adi_server_open (self->class, NULL, old_port != 0 ? 0 : ADI_SERVER_USUAL_PORT, &error);
  if (self->server == NULL) {
    fail (self, error);
    return FALSE;
  }
  self->class->listener =
      (AdiClassListener){ .changed = adi_class_board_update_soon, .data = self->board };
  adi_join_panel_set_class (self->join_panel, self->class, self->server,
                            old_port != 0 && old_port != self->class->port);
  adi_class_board_set_class (self->board, self->class);
  go_home (GTK_WIDGET (self), NULL, NULL);
  /* Nobody touches the computer while the class plays. */
  self->inhibitor = gtk_application_inhibit (
      self->services->application, NULL,
      GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND, _ ("A class is open"));
  return TRUE;
}

static void
open_class (AdiClassWindow *self, gint64 group)
{
  const char *seed = self->services->seed;
  g_autoptr (GRand) rand = adi_option_parse_seed (seed, NULL);
  g_autofree char *list_id = adi_choice_get_list ();
  g_autoptr (AdiTheme) theme = adi_theme_load (list_id);
  AdiClassSetup setup = { self->services->progress, group, g_rand_int (rand), seed != NULL };
  AdiPlan plan = {
    .game = adi_game_get_usual (),
    .level = ADI_LEVEL_NORMAL,
    .theme = theme,
    .balloons = adi_services_prefers (self->services, ADI_PREFERENCE_PICTURES, "balloons"),
  };

  /* The teacher has just passed over the class that was left open. */
  adi_saved_class_write (setup.progress, adi_saved_class_find_last (setup.progress),
                         ADI_WHOLE_CLASS, NULL);
  self->class = adi_class_new (&setup, &plan, NULL, NULL);
  if (!serve (self))
    g_clear_pointer (&self->class, adi_class_close);
}

static void
resume_class (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiClassWindow *self = ADI_CLASS_WINDOW (window);
  g_autoptr (GError) error = NULL;

  self->class = adi_class_resume (self->services->progress, &error);
  if (self->class == NULL)
    fail (self, error);
  else if (!serve (self))
    g_clear_pointer (&self->class, adi_class_free);
}

static void
on_open (GtkWidget *button, GtkDropDown *names)
{
  const GPtrArray *groups = g_object_get_data (G_OBJECT (names), "groups");
  guint index = gtk_drop_down_get_selected (names);

  open_class (ADI_CLASS_WINDOW (gtk_widget_get_root (button)),
              index < groups->len ? ((AdiGroup *) groups->pdata[index])->id : ADI_NO_GROUP);
}

/* Offers to continue the class that was not closed, and asks which group a new one is for. */
static void
begin (AdiClassWindow *self)
{
  g_autoptr (GPtrArray) groups = adi_groups_list (self->services->progress, FALSE);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  gboolean has_saved = adi_saved_class_find_last (self->services->progress) != ADI_NO_CLASS;
  GtkWidget *page, *saved_row, *group_row, *open;
  GObject *group;

  if (!has_saved && groups->len == 0) {
    open_class (self, ADI_NO_GROUP);
    return;
  }
  page = adi_template_build ("opening-page", "saved_row", &saved_row, "group_row", &group_row,
                             "group", &group, "open", &open, NULL);
  for (guint i = 0; i < groups->len; i++)
    gtk_string_list_append (names, ((AdiGroup *) groups->pdata[i])->name);
  gtk_string_list_append (names, _ ("No group: pupils type a nickname"));
  g_object_set (group, "model", names, NULL);
  g_object_set_data_full (group, "groups", g_ptr_array_ref (groups),
                          (GDestroyNotify) g_ptr_array_unref);
  gtk_widget_set_visible (saved_row, has_saved);
  gtk_widget_set_visible (group_row, groups->len > 0);
  adi_widget_set_css_class (open, "suggested-action", !has_saved);
  g_signal_connect (open, "clicked", G_CALLBACK (on_open), group);
  show_page (self, page);
}

/* This comes as the window closes, whoever still holds a reference to it. */
static void
on_window_removed (GtkApplication *application, GtkWindow *window, AdiClassWindow *self)
{
  if (window != GTK_WINDOW (self))
    return;
  if (self->inhibitor != 0)
    gtk_application_uninhibit (application, self->inhibitor);
  adi_join_panel_set_class (self->join_panel, NULL, NULL, FALSE);
  adi_class_board_set_class (self->board, NULL);
  g_clear_pointer (&self->server, adi_server_close);
  if (self->is_ended)
    g_clear_pointer (&self->class, adi_class_close);
  g_clear_pointer (&self->class, adi_class_free);
}

static void
adi_class_window_class_init (AdiClassWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ADI_TYPE_CLASS_BOARD);
  g_type_ensure (ADI_TYPE_JOIN_PANEL);
  adi_sheet_load ("class");
  gtk_widget_class_install_action (widget_class, "class.plan", "i", open_plan);
  gtk_widget_class_install_action (widget_class, "class.pupil", "u", open_pupil);
  gtk_widget_class_install_action (widget_class, "class.resume", NULL, resume_class);
  gtk_widget_class_install_action (widget_class, "class.home", NULL, go_home);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "class.home", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/class-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, trouble);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, back);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, home);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, join_panel);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, activities);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, plan);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, reveal);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, answer);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, board);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, closing);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, unrevealed);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, AdiClassWindow, failure_cause);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
  gtk_widget_class_bind_template_callback (widget_class, begin);
  gtk_widget_class_bind_template_callback (widget_class, on_reveal);
  gtk_widget_class_bind_template_callback (widget_class, on_close_confirmed);
}

static void
adi_class_window_init (AdiClassWindow *self)
{
  adi_window_claim_role (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_pages_set_up (self->pages);
}

GtkWindow *
adi_class_window_new (AdiServices *services)
{
  GtkApplication *application = services->application;
  AdiClassWindow *self = g_object_new (ADI_TYPE_CLASS_WINDOW, "application", application, NULL);

  adi_trouble_banner_follow (self->trouble, services->progress);
  self->services = services;
  begin (self);
  g_signal_connect_object (application, "window-removed", G_CALLBACK (on_window_removed), self, 0);
  return GTK_WINDOW (self);
}
