#include "class-page.h"

#include "class-board.h"
#include "class-forms.h"
#include "config.h"
#include "game-text.h"
#include "groups.h"
#include "join-panel.h"
#include "last-choices.h"
#include "options.h"
#include "saved-class.h"
#include "teacher/desk.h"
#include "widgets/modal.h"
#include "widgets/refresh.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_CLASS_PAGE (adi_class_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiClassPage, adi_class_page, ADI, CLASS_PAGE, AdwBin)

/* What both the page and the projector show. */
typedef struct {
  AdiJoinPanel *join_panel;
  GtkLabel *plan;
  GtkLabel *answer;
  AdiClassBoard *board;
} View;

struct _AdiClassPage {
  AdwBin parent_instance;
  AdiServices *services;
  AdiClass *class;
  AdiServer *server;
  gboolean has_moved;
  guint inhibitor;
  View own;
  View wall; /* Its board is NULL unless it is on the projector. */

  GtkWidget *saved_row;
  GtkButton *open;
  GtkWidget *open_to_all;
  GtkLabel *failure;
  GtkWidget *home;
  GtkBox *activities;
  GtkWidget *reveal;
  GtkButton *lock;
};

G_DEFINE_FINAL_TYPE (AdiClassPage, adi_class_page, ADW_TYPE_BIN)

static void
show_view (AdiClassPage *self, const View *view)
{
  const AdiPlan *plan = &self->class->plan;
  const AdiGame *game = adi_plan_get_game (plan);
  const char *secret = adi_class_get_answer (self->class);

  adi_join_panel_set_class (view->join_panel, self->class, self->server, self->has_moved);
  adi_class_board_set_class (view->board, self->class);
  adi_label_take_text (
      view->plan, g_strjoin (" · ", game != NULL ? adi_text_game_name (game) : plan->theme->title,
                             adi_text_level_name (plan->level), NULL));
  adi_label_take_text (view->answer,
                       secret != NULL ? g_strdup_printf (_ ("The answer: %s"), secret) : NULL);
}

/* An archived group cannot play. */
static AdiGroup *
get_group (AdiClassPage *self)
{
  g_autoptr (AdiGroup) group = adi_shown_group_read (self->services->progress);

  return group != NULL && !group->archived ? g_steal_pointer (&group) : NULL;
}

static void
show_opening (AdiClassPage *self)
{
  gboolean has_saved = adi_saved_class_find_last (self->services->progress) != ADI_NO_CLASS;
  g_autoptr (AdiGroup) group = get_group (self);
  g_autofree char *offer = group != NULL ? g_strdup_printf (_ ("Open a class for %s"), group->name)
                                         : g_strdup (_ ("Open a new class"));

  gtk_button_set_label (self->open, offer);
  adi_widget_set_css_class (GTK_WIDGET (self->open), "suggested-action", !has_saved);
  gtk_widget_set_visible (self->open_to_all, group != NULL);
  gtk_widget_set_visible (self->saved_row, has_saved);
}

static void
update (GtkWidget *page)
{
  AdiClassPage *self = ADI_CLASS_PAGE (page);
  AdiActivity activity = 0;

  gtk_widget_set_visible (self->home, self->server != NULL);
  if (self->server == NULL) {
    show_opening (self);
    return;
  }
  ADI_FOR_EACH_CHILD (button, self->activities)
    adi_widget_set_css_class (button, "current", activity++ == self->class->plan.activity);
  gtk_widget_set_visible (self->reveal, adi_class_is_sealed (self->class));
  gtk_button_set_label (self->lock,
                        self->class->locked ? _ ("Unlock the class") : _ ("Lock the class"));
  show_view (self, &self->own);
  if (self->wall.board != NULL)
    show_view (self, &self->wall);
}

static void
on_class_changed (gpointer page)
{
  AdiClassPage *self = page;

  adi_class_board_update_soon (self->own.board);
  if (self->wall.board != NULL)
    adi_class_board_update_soon (self->wall.board);
}

static void
empty_view (const View *view)
{
  adi_join_panel_set_class (view->join_panel, NULL, NULL, FALSE);
  adi_class_board_set_class (view->board, NULL);
}

static void
leave_wall (AdiClassPage *self)
{
  if (self->wall.board != NULL)
    empty_view (&self->wall);
  self->wall.board = NULL;
}

static void
on_project (AdiClassPage *self)
{
  View view;
  GtkWidget *wall =
      adi_template_build ("class-wall", "join_panel", &view.join_panel, "plan", &view.plan,
                          "answer", &view.answer, "board", &view.board, NULL);

  adi_class_board_keep_discreet (view.board);
  adi_desk_project (GTK_WIDGET (self), _ ("Live class"), wall);
  g_signal_connect_object (wall, "unrealize", G_CALLBACK (leave_wall), self, G_CONNECT_SWAPPED);
  self->wall = view;
  update (GTK_WIDGET (self));
}

static void
on_lock (AdiClassPage *self)
{
  adi_class_set_locked (self->class, !self->class->locked);
  update (GTK_WIDGET (self));
}

static void
on_reveal (GtkWidget *page)
{
  AdiClassPage *self = ADI_CLASS_PAGE (page);

  adi_class_reveal (self->class);
  gtk_widget_child_focus (GTK_WIDGET (self->activities), GTK_DIR_TAB_FORWARD);
  update (page);
  adi_announce (page, gtk_label_get_text (self->own.answer));
}

static void
open_plan (GtkWidget *page, const char *action, GVariant *activity)
{
  AdiClass *class = ADI_CLASS_PAGE (page)->class;

  if (adi_class_is_sealed (class) && class->pupils->len > 0)
    adi_modal_confirm (page, _ ("First, the results"),
                       _ ("The class is waiting to learn the answer to the challenge."),
                       _ ("Show the results now"), on_reveal);
  else
    adi_desk_push (page, NULL, adi_plan_page_new (class, g_variant_get_int32 (activity)));
}

static void
open_pupil (GtkWidget *page, const char *action, GVariant *id)
{
  AdiClass *class = ADI_CLASS_PAGE (page)->class;
  AdiPupil *pupil = adi_class_find_by_id (class, g_variant_get_uint32 (id));

  if (pupil != NULL)
    adi_desk_push (page, NULL, adi_pupil_page_new (class, pupil));
}

/* A class that is let go with adi_class_free() can be continued. */
static void
stop (AdiClassPage *self, void (*let_go) (AdiClass *class))
{
  if (self->inhibitor != 0)
    gtk_application_uninhibit (self->services->application, self->inhibitor);
  self->inhibitor = 0;
  if (self->wall.board != NULL)
    adi_modal_close (GTK_WIDGET (self->wall.board));
  empty_view (&self->own);
  g_clear_pointer (&self->server, adi_server_close);
  g_clear_pointer (&self->class, let_go);
}

static void
end_class (GtkWidget *page)
{
  stop (ADI_CLASS_PAGE (page), adi_class_close);
  update (page);
  gtk_widget_grab_focus (GTK_WIDGET (ADI_CLASS_PAGE (page)->open));
}

static void
end_class_and_leave (GtkWidget *page)
{
  end_class (page);
  gtk_widget_activate_action (page, "window.close", NULL);
}

/* One stray click, or a key that is held down, must not end everyone's round. */
static gboolean
ask_to_end (AdiClassPage *self, void (*end) (GtkWidget *page))
{
  gboolean asks = self->class != NULL && self->class->pupils->len > 0;

  if (asks)
    adi_modal_confirm (GTK_WIDGET (self), _ ("Close the class?"),
                       _ ("Rounds that are under way will end. Finished ones are kept."),
                       _ ("Yes, close it"), end);
  else
    end_class (GTK_WIDGET (self));
  return asks;
}

static void
on_close (AdiClassPage *self)
{
  ask_to_end (self, end_class);
}

static gboolean
on_close_request (AdiClassPage *self)
{
  return ask_to_end (self, end_class_and_leave);
}

static void
fail (AdiClassPage *self, const GError *error)
{
  adi_label_tell (self->failure,
                  g_strdup_printf (_ ("The class could not be opened. %s"), error->message), TRUE);
}

/* A class that cannot be served is @let_go. */
static void
serve (AdiClassPage *self, void (*let_go) (AdiClass *class))
{
  guint16 old_port = self->class->port;
  g_autoptr (GError) error = NULL;

  self->server =
      adi_server_open (self->class, NULL, old_port != 0 ? 0 : ADI_SERVER_USUAL_PORT, &error);
  if (self->server == NULL) {
    g_clear_pointer (&self->class, let_go);
    fail (self, error);
    return;
  }
  self->class->listener = (AdiClassListener){ .changed = on_class_changed, .data = self };
  self->has_moved = old_port != 0 && old_port != self->class->port;
  adi_label_take_text (self->failure, NULL);
  update (GTK_WIDGET (self));
  gtk_widget_child_focus (GTK_WIDGET (self->activities), GTK_DIR_TAB_FORWARD);
  /* Nobody touches the computer while the class plays. */
  self->inhibitor = gtk_application_inhibit (
      self->services->application, NULL,
      GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND, _ ("A class is open"));
}

static void
on_open (AdiClassPage *self, GtkButton *button)
{
  const char *seed = self->services->seed;
  g_autoptr (GRand) rand = adi_option_parse_seed (seed, NULL);
  g_autofree char *list_id = adi_choice_get_list ();
  g_autoptr (AdiTheme) theme = adi_theme_load (list_id);
  g_autoptr (AdiGroup) group = button == self->open ? get_group (self) : NULL;
  AdiClassSetup setup = { self->services->progress, group != NULL ? group->id : ADI_NO_GROUP,
                          g_rand_int (rand), seed != NULL };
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
  serve (self, adi_class_close);
}

static void
on_resume (AdiClassPage *self)
{
  g_autoptr (GError) error = NULL;

  self->class = adi_class_resume (self->services->progress, &error);
  if (self->class != NULL)
    serve (self, adi_class_free);
  else
    fail (self, error);
}

/* The page stays in the desk from the first time that it is shown until the desk closes. */
static void
realize (GtkWidget *page)
{
  GTK_WIDGET_CLASS (adi_class_page_parent_class)->realize (page);
  g_signal_connect_object (gtk_widget_get_root (page), "close-request",
                           G_CALLBACK (on_close_request), page, G_CONNECT_SWAPPED);
}

static void
unrealize (GtkWidget *page)
{
  stop (ADI_CLASS_PAGE (page), adi_class_free);
  GTK_WIDGET_CLASS (adi_class_page_parent_class)->unrealize (page);
}

static void
adi_class_page_class_init (AdiClassPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->realize = realize;
  widget_class->unrealize = unrealize;
  g_type_ensure (ADI_TYPE_CLASS_BOARD);
  g_type_ensure (ADI_TYPE_JOIN_PANEL);
  adi_sheet_load ("class");
  gtk_widget_class_install_action (widget_class, "class.plan", "i", open_plan);
  gtk_widget_class_install_action (widget_class, "class.pupil", "u", open_pupil);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/class-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, saved_row);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, open);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, open_to_all);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, failure);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, home);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, activities);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, reveal);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, lock);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, own.join_panel);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, own.plan);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, own.answer);
  gtk_widget_class_bind_template_child (widget_class, AdiClassPage, own.board);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_resume);
  gtk_widget_class_bind_template_callback (widget_class, on_reveal);
  gtk_widget_class_bind_template_callback (widget_class, on_project);
  gtk_widget_class_bind_template_callback (widget_class, on_lock);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
}

static void
adi_class_page_init (AdiClassPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_class_page_new (AdiServices *services)
{
  AdiClassPage *self = g_object_new (ADI_TYPE_CLASS_PAGE, NULL);

  self->services = services;
  adi_refresh_with_progress (GTK_WIDGET (self), services->progress, update, FALSE);
  return GTK_WIDGET (self);
}
