#include "game-window.h"

#include "config.h"
#include "game-text.h"
#include "groups.h"
#include "help-page.h"
#include "mode-page.h"
#include "narrator.h"
#include "questions.h"
#include "review-panel.h"
#include "round-page.h"
#include "speech.h"
#include "typing.h"
#include "widgets/messages.h"
#include "widgets/pages.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

typedef struct {
  AdiServices *services;
  const AdiGame *game;
  const AdiGameScreen *screen;
  const char *group; /* The owner's, or NULL. */

  AdwWindowTitle *title;
  GtkWidget *back;
  GtkButton *sound;
  AdwBin *trouble;
  GtkStack *pages;
  AdiRoundPage *round;
} AdiGameWindowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AdiGameWindow, adi_game_window, ADW_TYPE_APPLICATION_WINDOW)

#define PRIVATE(self) ((AdiGameWindowPrivate *) adi_game_window_get_instance_private (self))

static GtkWidget *
get_top_page (AdiGameWindow *self)
{
  return adi_pages_get_top (PRIVATE (self)->pages);
}

static gboolean
has_match (AdiGameWindow *self)
{
  return adi_flow_get_match (adi_widget_get_flow (self)) != NULL;
}

/* The choice of modes is one step from the start page, as is any page with no round beneath. */
static gboolean
goes_home (AdiGameWindow *self)
{
  GtkWidget *page = get_top_page (self);

  return adi_choice_page_get_first (page) != NULL ||
         (!has_match (self) &&
          page == gtk_widget_get_next_sibling (GTK_WIDGET (PRIVATE (self)->round)));
}

static void
enter_top_page (AdiGameWindow *self)
{
  AdiGameWindowPrivate *priv = PRIVATE (self);
  GtkWidget *page = get_top_page (self);
  const char *back = page != NULL ? _ ("Back") : _ ("Other ways to play");

  if (goes_home (self))
    back = _ ("Start page");
  gtk_button_set_icon_name (GTK_BUTTON (priv->back),
                            goes_home (self) ? "go-home-symbolic" : "go-previous-symbolic");
  gtk_widget_set_tooltip_text (priv->back, back);
  adi_widget_set_spoken_name (priv->back, back);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.help", !ADI_IS_HELP_PAGE (page));

  if (adi_choice_page_get_first (page) != NULL)
    gtk_widget_grab_focus (adi_choice_page_get_first (page));
  else if (page != NULL)
    adi_pages_focus (priv->pages);
  else if (!adi_round_page_focus (priv->round))
    priv->screen->focus_guess (self);
}

/* Going back destroys @page, and a new match destroys all pages. */
static void
push_page (AdiGameWindow *self, GtkWidget *page)
{
  adi_pages_push (PRIVATE (self)->pages, page);
  enter_top_page (self);
}

static void
pop_page (AdiGameWindow *self)
{
  GtkWidget *page = get_top_page (self);

  adi_speech_stop ();
  /* The path has steps of its own to go back through. */
  if (!ADI_IS_PATH_PAGE (page) || !adi_path_page_go_back (ADI_PATH_PAGE (page)))
    adi_pages_pop (PRIVATE (self)->pages);
  enter_top_page (self);
}

static AdiDeal
plan_deal (AdiGameWindow *self, AdiMode mode)
{
  AdiServices *services = PRIVATE (self)->services;

  return adi_deal_plan (services->progress, services->player, PRIVATE (self)->game, mode);
}

/* Asks for whatever @deal still needs. Nothing changes until the deal is made. */
static void
start (AdiGameWindow *self, const AdiDeal *deal)
{
  AdiFlow *flow = adi_widget_get_flow (self);
  GtkWidget *page = adi_deal_page_new (PRIVATE (self)->services, deal, flow);

  if (page != NULL)
    push_page (self, page);
  else
    adi_flow_deal (flow, deal, NULL);
}

void
adi_game_window_play (AdiGameWindow *self, AdiLevel level, const char *secret)
{
  AdiDeal deal = plan_deal (self, adi_game_get_play (PRIVATE (self)->game)->modes[0].mode);

  deal.level = level;
  deal.secret = secret;
  start (self, &deal);
}

void
adi_game_window_offer_modes (AdiGameWindow *self)
{
  push_page (self, adi_choice_page_new (PRIVATE (self)->services, PRIVATE (self)->game,
                                        adi_widget_get_flow (self)));
}

AdiPathPage *
adi_game_window_show_path (AdiGameWindow *self)
{
  GtkWidget *page = adi_path_page_new (PRIVATE (self)->services, PRIVATE (self)->game);

  push_page (self, page);
  return ADI_PATH_PAGE (page);
}

/* The next child at a shared computer must see whose rounds these are. */
static void
label_round (AdiGameWindow *self, AdiFlow *flow)
{
  g_autofree char *detail = has_match (self) ? adi_flow_get_subtitle (flow) : NULL;
  const char *parts[] = { adi_flow_get_owner_name (flow), PRIVATE (self)->group, detail };
  g_autoptr (GString) subtitle = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (subtitle, "%s%s", subtitle->len > 0 ? " · " : "", parts[i]);
  adw_window_title_set_subtitle (PRIVATE (self)->title, subtitle->str);
}

static void
draw_board (AdiGameWindow *self, gboolean afresh)
{
  g_autoptr (AdiBoard) board = adi_widget_make_board (self);

  PRIVATE (self)->screen->draw (self, board, afresh);
}

static void
on_news (AdiFlow *flow, guint seat, const AdiNews *news, gpointer window)
{
  AdiGameWindow *self = window;
  AdiGameWindowPrivate *priv = PRIVATE (self);
  gboolean dealt = news->kind == ADI_NEWS_DEALT;

  if (news->kind == ADI_NEWS_REVIEWED) {
    ADI_FOR_EACH_CHILD (page, priv->pages)
      if (ADI_IS_REVIEW_PANEL (page))
        adi_review_panel_show (ADI_REVIEW_PANEL (page), adi_flow_get_review (flow, seat));
    return;
  }
  adi_round_page_update (priv->round, flow, news);
  draw_board (self, dealt);
  gtk_widget_action_set_enabled (window, "game.mend",
                                 adi_view_count_turns (adi_flow_get_view (flow)) > 0);
  if (dealt) {
    label_round (self, flow);
    adi_pages_pop_all (priv->pages);
    enter_top_page (self);
  } else if (adi_match_is_over (adi_flow_get_match (flow)) &&
             adi_is_question_page (get_top_page (self))) {
    pop_page (self);
  } else if (news->kind == ADI_NEWS_MOVED && get_top_page (self) == NULL) {
    /* The key that had the focus may be gone or used up. */
    adi_round_page_focus (priv->round);
  }
  adi_narrate (adi_round_page_get_bubble (priv->round), flow, news);
}

static void
on_preferences_changed (AdiGameWindow *self)
{
  AdiServices *services = PRIVATE (self)->services;
  AdiFlow *flow = adi_widget_get_flow (self);

  if (flow == NULL)
    return;
  gtk_button_set_icon_name (PRIVATE (self)->sound,
                            adi_services_is_on (services, ADI_PREFERENCE_SOUND)
                                ? "audio-volume-high-symbolic"
                                : "audio-volume-muted-symbolic");
  adi_flow_set_reminders (flow, adi_services_is_on (services, ADI_PREFERENCE_REMINDERS));
  if (has_match (self))
    draw_board (self, TRUE);
}

static void
on_typed (GtkWidget *window, gunichar typed)
{
  AdiGameWindow *self = ADI_GAME_WINDOW (window);
  GtkWidget *page = get_top_page (self);

  if (ADI_IS_MODE_PAGE (page) || adi_choice_page_get_first (page) != NULL)
    adi_modes_pick (GTK_WIDGET (self), PRIVATE (self)->game, typed);
  else if (ADI_IS_PATH_PAGE (page))
    adi_path_page_type (ADI_PATH_PAGE (page), typed);
  else if ((page == NULL || ADI_IS_REVIEW_PANEL (page)) &&
           !adi_round_page_type (PRIVATE (self)->round, typed))
    PRIVATE (self)->screen->type_guess (self, typed);
}

static void
go_home (GtkWidget *window)
{
  gtk_widget_activate_action (window, "app.home", "u",
                              gtk_application_window_get_id (GTK_APPLICATION_WINDOW (window)));
}

static void
change_player (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiServices *services = adi_widget_get_services (window);

  /* In this order, since a change of player closes a task's window. */
  go_home (window);
  adi_services_set_player (services, ADI_GUEST);
}

static void
go_back (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiGameWindow *self = ADI_GAME_WINDOW (window);

  if (goes_home (self)) {
    go_home (window);
  } else if (get_top_page (self) != NULL) {
    pop_page (self);
  } else {
    adi_game_window_offer_modes (self);
  }
}

/* Escape steps back to the round, and never out of it. */
static void
escape (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiGameWindow *self = ADI_GAME_WINDOW (window);
  GtkWidget *page = get_top_page (self);

  if (page == NULL)
    enter_top_page (self);
  else if (has_match (self) || !goes_home (self))
    pop_page (self);
}

static void
show_help (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiGameWindow *self = ADI_GAME_WINDOW (window);
  AdiFlow *flow = adi_widget_get_flow (self);
  AdiMode mode = has_match (self) ? adi_match_get_mode (adi_flow_get_match (flow)) : ADI_MODE_ALONE;

  push_page (self, adi_help_page_new (PRIVATE (self)->services, PRIVATE (self)->game,
                                      adi_flow_shows_pictures (flow, PRIVATE (self)->game, mode)));
}

static void
show_modes (GtkWidget *window, const char *action, GVariant *with_others)
{
  AdiGameWindow *self = ADI_GAME_WINDOW (window);

  push_page (self, adi_mode_page_new (PRIVATE (self)->services, PRIVATE (self)->game,
                                      g_variant_get_boolean (with_others)));
}

static void
show_themes (GtkWidget *window, const char *action, GVariant *parameter)
{
  GtkWidget *page = adi_theme_page_new (adi_widget_get_flow (window));

  push_page (ADI_GAME_WINDOW (window), page);
  adi_services_offer_aloud (adi_widget_get_services (window), page,
                            _ ("Tap the picture of the words that you want."));
}

/* With the id of no stop, it stays on the map. */
static void
show_path (GtkWidget *window, const char *action, GVariant *stop_id)
{
  const AdiStop *stop = adi_stop_find (g_variant_get_string (stop_id, NULL));
  AdiPathPage *path = adi_game_window_show_path (ADI_GAME_WINDOW (window));

  if (stop != NULL)
    adi_path_page_visit (path, stop);
}

static void
show_review (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiFlow *flow = adi_widget_get_flow (window);
  const AdiReview *review = adi_flow_get_review (flow, adi_flow_get_seat (flow));
  AdiReviewPanel *panel = g_object_new (ADI_TYPE_REVIEW_PANEL, NULL);

  push_page (ADI_GAME_WINDOW (window), GTK_WIDGET (panel));
  if (review != NULL)
    adi_review_panel_show (panel, review);
}

/* The actions "move.hint" and "move.clue" are named after their moves. */
static void
play_named_move (GtkWidget *window, const char *action, GVariant *parameter)
{
  if (get_top_page (ADI_GAME_WINDOW (window)) == NULL &&
      !adi_match_is_over (adi_flow_get_match (adi_widget_get_flow (window))))
    adi_widget_play (window, action + strlen ("move."), NULL);
}

/* Nothing is at stake while the computer guesses, so that round just stops. */
static void
give_up (GtkWidget *window, const char *action, GVariant *parameter)
{
  if (adi_widget_get_view (window)->person_holds_secret)
    adi_widget_play (window, "give-up", NULL);
  else
    push_page (ADI_GAME_WINDOW (window), adi_give_up_page_new (adi_widget_get_services (window)));
}

static void
mend (GtkWidget *window, const char *action, GVariant *parameter)
{
  push_page (ADI_GAME_WINDOW (window),
             adi_mend_page_new (adi_widget_get_services (window), adi_widget_get_view (window)));
}

static void
answer (GtkWidget *window, const char *action, GVariant *move)
{
  g_autofree char *text = g_variant_dup_string (move, NULL);

  pop_page (ADI_GAME_WINDOW (window));
  adi_widget_play (window, text, NULL);
}

static void
complain (GtkWidget *window, const char *action, GVariant *problem)
{
  adi_narrate_problem (adi_round_page_get_bubble (PRIVATE (ADI_GAME_WINDOW (window))->round),
                       g_variant_get_string (problem, NULL));
}

static void
start_mode (GtkWidget *window, const char *action, GVariant *mode)
{
  AdiDeal deal = plan_deal (ADI_GAME_WINDOW (window), g_variant_get_uint32 (mode));

  start (ADI_GAME_WINDOW (window), &deal);
}

/* "game.change-level" gives a @level, and "game.again" none. */
static void
play_again (GtkWidget *window, const char *action, GVariant *level)
{
  AdiFlow *flow = adi_widget_get_flow (window);
  AdiServices *services = adi_widget_get_services (window);
  AdiDeal deal = adi_flow_get_next_deal (flow);

  if (level != NULL) {
    deal.level = g_variant_get_uint32 (level);
    adi_players_set_level (services->progress, services->player, deal.game, deal.level);
  }
  if (deal.task == ADI_NO_TASK) {
    start (ADI_GAME_WINDOW (window), &deal);
  } else if (!adi_flow_deal (flow, &deal, NULL)) {
    /* The start page then says why the task has no more words. */
    g_autoptr (GtkApplication) application =
        g_object_ref (gtk_window_get_application (GTK_WINDOW (window)));
    gboolean is_real = !services->is_rehearsal;

    go_home (window);
    if (is_real)
      g_action_group_activate_action (G_ACTION_GROUP (application), "task",
                                      g_variant_new_int64 (deal.task));
  }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adi_round_page_set_part (PRIVATE (ADI_GAME_WINDOW (object))->round, id,
                           g_value_get_object (value));
}

/* A page pushed before the window shows cannot pass the focus to its children yet. */
static void
map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (adi_game_window_parent_class)->map (widget);
  enter_top_page (ADI_GAME_WINDOW (widget));
}

/* A window is let go when it closes, though GTK may hold it a little longer. */
static void
unrealize (GtkWidget *widget)
{
  adi_window_free_flow (GTK_WINDOW (widget));
  GTK_WIDGET_CLASS (adi_game_window_parent_class)->unrealize (widget);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "game.back", NULL, go_back);
  gtk_widget_class_install_action (klass, "game.escape", NULL, escape);
  gtk_widget_class_install_action (klass, "game.help", NULL, show_help);
  gtk_widget_class_install_action (klass, "game.review", NULL, show_review);
  gtk_widget_class_install_action (klass, "game.again", NULL, play_again);
  gtk_widget_class_install_action (klass, "game.change-level", "u", play_again);
  gtk_widget_class_install_action (klass, "game.mode", "u", start_mode);
  gtk_widget_class_install_action (klass, "game.modes", "b", show_modes);
  gtk_widget_class_install_action (klass, "game.themes", NULL, show_themes);
  gtk_widget_class_install_action (klass, "game.path", "s", show_path);
  gtk_widget_class_install_action (klass, "move.hint", NULL, play_named_move);
  gtk_widget_class_install_action (klass, "move.clue", NULL, play_named_move);
  gtk_widget_class_install_action (klass, "game.give-up", NULL, give_up);
  gtk_widget_class_install_action (klass, "game.mend", NULL, mend);
  gtk_widget_class_install_action (klass, "game.answer", "s", answer);
  gtk_widget_class_install_action (klass, "game.complain", "s", complain);
  gtk_widget_class_install_action (klass, "game.not-me", NULL, change_player);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Escape, 0, "game.escape", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Left, GDK_ALT_MASK, "game.back", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_F1, 0, "game.help", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_F2, 0, "move.hint", NULL);
}

static void
install_widget_property (GObjectClass *klass, guint id, const char *name)
{
  g_object_class_install_property (
      klass, id, g_param_spec_object (name, NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
}

static void
adi_game_window_class_init (AdiGameWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = set_property;
  widget_class->map = map;
  widget_class->unrealize = unrealize;
  install_widget_property (object_class, ADI_PART_BOARD, "board");
  install_widget_property (object_class, ADI_PART_CONTROLS, "controls");
  install_widget_property (object_class, ADI_PART_REPLIES, "replies");
  install_widget_property (object_class, ADI_PART_EXTRA_ACTION, "extra-action");
  install_actions (widget_class);

  g_type_ensure (ADI_TYPE_ROUND_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/game-window.ui");
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, title);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, back);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, sound);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, trouble);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, pages);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, round);
}

static void
adi_game_window_init (AdiGameWindow *self)
{
  adi_window_claim_role (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_pages_set_up (PRIVATE (self)->pages);
  adi_typing_attach (GTK_WIDGET (self), on_typed);
}

static const char *
intern_group_name (AdiServices *services)
{
  AdiProgress *progress = services->progress;
  g_autoptr (AdiPlayer) owner = adi_players_get (progress, services->player);
  g_autoptr (AdiGroup) group = owner != NULL ? adi_groups_get (progress, owner->group) : NULL;

  return group != NULL ? g_intern_string (group->name) : NULL;
}

AdiGameWindow *
adi_game_window_new (AdiServices *services, const AdiGame *game)
{
  GtkApplication *application = services->application;
  const AdiGameScreen *screen = adi_game_get_screen (game);
  AdiGameWindow *self = g_object_new (screen->get_window_type (), "application", application,
                                      "title", adi_text_game_name (game), NULL);

  g_object_set_data_full (G_OBJECT (self), "services", g_object_ref (services), g_object_unref);
  PRIVATE (self)->services = services;
  PRIVATE (self)->game = game;
  PRIVATE (self)->screen = screen;
  PRIVATE (self)->group = intern_group_name (services);
  gtk_widget_add_css_class (GTK_WIDGET (self), game->id);
  adi_trouble_banner_follow (PRIVATE (self)->trouble, services->progress);
  adi_window_create_flow (GTK_WINDOW (self), services, game, on_news);
  if (PRIVATE (self)->group != NULL)
    label_round (self, adi_widget_get_flow (self));
  g_signal_connect_object (application, "action-state-changed", G_CALLBACK (on_preferences_changed),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  on_preferences_changed (self);
  return self;
}
