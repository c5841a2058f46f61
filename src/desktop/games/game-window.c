#include "game-window.h"

#include "choices.h"
#include "coach/review-panel.h"
#include "config.h"
#include "game-text.h"
#include "help-page.h"
#include "mode-page.h"
#include "narrator.h"
#include "preferences.h"
#include "refusal.h"
#include "scoreboard.h"
#include "secret-page.h"
#include "typing.h"
#include "widgets/announce.h"
#include "widgets/children.h"
#include "widgets/pages.h"

#include <glib/gi18n.h>

typedef struct {
  const AdiGame *game;
  AdiSession *session;
  gboolean friend_sets_secret;
  GtkWidget *result;

  AdwWindowTitle *title;
  GtkWidget *back;
  GtkButton *sound;
  GtkStack *pages;
  GtkWidget *round;
  AdwBin *board;
  GtkBox *side;
  AdiScoreboard *scoreboard;
  GtkWidget *playing;
  AdiBubble *bubble;
  AdwBin *controls;
  GtkBox *actions;
  GtkWidget *hint;
  GtkButton *give_up;
} AdiGameWindowPrivate;

enum {
  PROP_GAME = 1,
  PROP_BOARD,
  PROP_CONTROLS,
  PROP_EXTRA_ACTION,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AdiGameWindow, adi_game_window, ADW_TYPE_APPLICATION_WINDOW)

#define PRIVATE(self) ((AdiGameWindowPrivate *) adi_game_window_get_instance_private (self))

const AdiGame *
adi_game_window_get_game (AdiGameWindow *self)
{
  return PRIVATE (self)->game;
}

AdiSession *
adi_game_window_get_session (AdiGameWindow *self)
{
  return PRIVATE (self)->session;
}

AdiBubble *
adi_game_window_get_bubble (AdiGameWindow *self)
{
  return PRIVATE (self)->bubble;
}

static GtkWidget *
get_top_page (AdiGameWindow *self)
{
  return adi_pages_get_top (PRIVATE (self)->pages);
}

/* The choice of modes is one step from the start page, as is any page with no round beneath. */
static gboolean
goes_home (AdiGameWindow *self)
{
  AdiGameWindowPrivate *priv = PRIVATE (self);
  GtkWidget *page = get_top_page (self);

  return ADI_IS_MODE_PAGE (page) || (adi_session_get_match (priv->session) == NULL &&
                                     page == gtk_widget_get_next_sibling (priv->round));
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

  if (page != NULL)
    adi_pages_focus (priv->pages);
  else if (priv->result != NULL)
    gtk_widget_grab_focus (priv->result);
  else
    ADI_GAME_WINDOW_GET_CLASS (self)->focus_controls (self);
}

void
adi_game_window_push_page (AdiGameWindow *self, GtkWidget *page)
{
  adi_pages_push (PRIVATE (self)->pages, page);
  enter_top_page (self);
}

void
adi_game_window_pop_page (AdiGameWindow *self)
{
  adi_pages_pop (PRIVATE (self)->pages);
  enter_top_page (self);
}

void
adi_game_window_say (AdiGameWindow *self, const char *text, AdiMood mood)
{
  adi_bubble_say (PRIVATE (self)->bubble, text, mood);
  adi_announce (GTK_WIDGET (self), text);
}

gboolean
adi_game_window_play (AdiGameWindow *self, const char *verb, const char *argument)
{
  AdiSession *session = PRIVATE (self)->session;
  g_autoptr (GError) error = NULL;
  g_autofree char *reason = NULL;

  if (adi_session_play (session, verb, argument, &error))
    return TRUE;
  reason = adi_text_refusal (error, adi_session_get_view (session)->level);
  adi_game_window_say (self, reason, ADI_MOOD_PROBLEM);
  return FALSE;
}

void
adi_game_window_start (AdiGameWindow *self, const AdiDealer *plan, gboolean friend_sets_secret)
{
  PRIVATE (self)->friend_sets_secret = friend_sets_secret;
  if (friend_sets_secret)
    adi_game_window_push_page (self, adi_secret_page_new (PRIVATE (self)->session, plan));
  else
    adi_session_deal (PRIVATE (self)->session, plan, NULL, NULL);
}

static void
play_at_level (AdiGameWindow *self, AdiLevel level)
{
  AdiDealer plan = { 0 };

  adi_dealer_follow (&plan, adi_session_get_match (PRIVATE (self)->session));
  plan.level = level;
  adi_game_window_start (self, &plan, PRIVATE (self)->friend_sets_secret);
}

static void
play_again (AdiGameWindow *self)
{
  play_at_level (self, adi_session_get_view (PRIVATE (self)->session)->level);
}

static void
describe_result (AdiGameWindow *self, AdiResultPanel *panel)
{
  adi_result_panel_describe_match (panel, PRIVATE (self)->session);
}

static void
show_result (AdiGameWindow *self, gboolean over)
{
  AdiGameWindowPrivate *priv = PRIVATE (self);

  if (over == (priv->result != NULL))
    return;
  if (over) {
    priv->result = g_object_new (ADI_TYPE_RESULT_PANEL, NULL);
    gtk_box_append (priv->side, priv->result);
    ADI_GAME_WINDOW_GET_CLASS (self)->describe_result (self, ADI_RESULT_PANEL (priv->result));
    if (get_top_page (self) == NULL)
      gtk_widget_grab_focus (priv->result);
  } else {
    gtk_root_set_focus (GTK_ROOT (self), NULL);
    gtk_box_remove (priv->side, g_steal_pointer (&priv->result));
  }
  gtk_widget_set_visible (priv->playing, !over);
}

static void
label_round (AdiGameWindow *self)
{
  AdiSession *session = PRIVATE (self)->session;
  const AdiView *view = adi_session_get_view (session);
  const char *owner = adi_session_get_owner_name (session);
  const char *detail = view->game == &adi_hangman ? adi_session_get_theme (session)
                                                  : adi_text_level_name (view->level);
  /* The next child at a shared computer must see whose rounds these are. */
  g_autofree char *subtitle =
      owner != NULL ? g_strjoin (" · ", owner, detail, NULL) : g_strdup (detail);

  adw_window_title_set_subtitle (PRIVATE (self)->title, subtitle != NULL ? subtitle : "");
  gtk_widget_set_visible (PRIVATE (self)->hint, !view->person_holds_secret);
  if (view->person_holds_secret)
    gtk_button_set_label (PRIVATE (self)->give_up, _ ("Stop here"));
}

static void
on_changed (AdiGameWindow *self, const AdiMove *move)
{
  AdiGameWindowPrivate *priv = PRIVATE (self);
  AdiGameWindowClass *klass = ADI_GAME_WINDOW_GET_CLASS (self);
  const AdiMatch *match = adi_session_get_match (priv->session);

  adi_scoreboard_update (priv->scoreboard, match);
  klass->refresh (self, move);
  if (move == NULL) {
    show_result (self, FALSE);
    adi_pages_pop_all (priv->pages);
    label_round (self);
    enter_top_page (self);
  }
  klass->narrate (self, move);
  show_result (self, adi_match_is_over (match));
}

static void
on_advised (AdiGameWindow *self, const AdiAdvice *advice)
{
  adi_game_window_say (self, advice->text, ADI_MOOD_HINT);
  if (ADI_GAME_WINDOW_GET_CLASS (self)->highlight != NULL)
    ADI_GAME_WINDOW_GET_CLASS (self)->highlight (self, advice->turns);
}

static void
on_preferences_changed (AdiGameWindow *self)
{
  AdiGameWindowPrivate *priv = PRIVATE (self);

  if (priv->session == NULL)
    return;
  gtk_button_set_icon_name (priv->sound, adi_preference_is_on (ADI_PREFERENCE_SOUND)
                                             ? "audio-volume-high-symbolic"
                                             : "audio-volume-muted-symbolic");
  if (adi_session_get_match (priv->session) != NULL)
    ADI_GAME_WINDOW_GET_CLASS (self)->refresh (self, NULL);
}

static void
on_typed (GtkWidget *window, gunichar typed)
{
  AdiGameWindow *self = ADI_GAME_WINDOW (window);
  GtkWidget *page = get_top_page (self);

  if (ADI_IS_MODE_PAGE (page))
    adi_mode_page_type (ADI_MODE_PAGE (page), typed);
  else if ((page == NULL || ADI_IS_REVIEW_PANEL (page)) && PRIVATE (self)->result != NULL)
    adi_result_panel_type (ADI_RESULT_PANEL (PRIVATE (self)->result), typed);
  else if (page == NULL)
    ADI_GAME_WINDOW_GET_CLASS (self)->typed (self, typed);
}

static void
go_back (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiGameWindow *self = ADI_GAME_WINDOW (window);

  if (goes_home (self)) {
    adi_application_show_start (adi_application_get_default ());
    gtk_window_close (GTK_WINDOW (self));
  } else if (get_top_page (self) != NULL) {
    adi_game_window_pop_page (self);
  } else {
    adi_game_window_push_page (self, adi_mode_page_new (self));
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
  else if (adi_session_get_match (PRIVATE (self)->session) != NULL || !goes_home (self))
    adi_game_window_pop_page (self);
}

static void
show_help (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiGameWindow *self = ADI_GAME_WINDOW (window);

  adi_game_window_push_page (self, adi_help_page_new (PRIVATE (self)->game));
}

static void
show_review (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiGameWindow *self = ADI_GAME_WINDOW (window);
  const AdiMatch *match = adi_session_get_match (PRIVATE (self)->session);
  AdiStrategy context = adi_session_get_strategy (PRIVATE (self)->session);

  adi_game_window_push_page (self, adi_review_panel_new (match, &context));
}

/* The actions "move.hint", "move.clue" and "move.give-up" are named after their moves. */
static void
play_named_move (GtkWidget *window, const char *action, GVariant *parameter)
{
  AdiGameWindow *self = ADI_GAME_WINDOW (window);

  if (get_top_page (self) == NULL && PRIVATE (self)->result == NULL &&
      (gtk_widget_get_visible (PRIVATE (self)->hint) || !g_str_equal (action, "move.hint")))
    adi_game_window_play (self, action + strlen ("move."), NULL);
}

static void
on_play_again (GtkWidget *window, const char *action, GVariant *parameter)
{
  ADI_GAME_WINDOW_GET_CLASS (window)->play_again (ADI_GAME_WINDOW (window));
}

static void
on_change_level (GtkWidget *window, const char *action, GVariant *level)
{
  adi_choice_set_level (PRIVATE (ADI_GAME_WINDOW (window))->game, g_variant_get_uint32 (level));
  play_at_level (ADI_GAME_WINDOW (window), g_variant_get_uint32 (level));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  AdiGameWindowPrivate *priv = PRIVATE (ADI_GAME_WINDOW (object));

  if (id == PROP_GAME) {
    priv->game = g_value_get_pointer (value);
    gtk_window_set_title (GTK_WINDOW (object), adi_text_game_name (priv->game));
    gtk_widget_add_css_class (GTK_WIDGET (object), priv->game->id);
  } else if (id == PROP_EXTRA_ACTION) {
    gtk_box_insert_child_after (priv->actions, g_value_get_object (value), priv->hint);
  } else {
    adw_bin_set_child (id == PROP_BOARD ? priv->board : priv->controls, g_value_get_object (value));
  }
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
  g_clear_object (&PRIVATE (ADI_GAME_WINDOW (widget))->session);
  GTK_WIDGET_CLASS (adi_game_window_parent_class)->unrealize (widget);
}

static void
dispose (GObject *object)
{
  g_clear_object (&PRIVATE (ADI_GAME_WINDOW (object))->session);
  G_OBJECT_CLASS (adi_game_window_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "game.back", NULL, go_back);
  gtk_widget_class_install_action (klass, "game.escape", NULL, escape);
  gtk_widget_class_install_action (klass, "game.help", NULL, show_help);
  gtk_widget_class_install_action (klass, "game.review", NULL, show_review);
  gtk_widget_class_install_action (klass, "game.again", NULL, on_play_again);
  gtk_widget_class_install_action (klass, "game.change-level", "u", on_change_level);
  gtk_widget_class_install_action (klass, "move.hint", NULL, play_named_move);
  gtk_widget_class_install_action (klass, "move.clue", NULL, play_named_move);
  gtk_widget_class_install_action (klass, "move.give-up", NULL, play_named_move);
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
  object_class->dispose = dispose;
  widget_class->map = map;
  widget_class->unrealize = unrealize;
  klass->narrate = adi_narrate;
  klass->describe_result = describe_result;
  klass->play_again = play_again;

  g_object_class_install_property (
      object_class, PROP_GAME,
      g_param_spec_pointer ("game", NULL, NULL, G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
  install_widget_property (object_class, PROP_BOARD, "board");
  install_widget_property (object_class, PROP_CONTROLS, "controls");
  install_widget_property (object_class, PROP_EXTRA_ACTION, "extra-action");
  install_actions (widget_class);

  g_type_ensure (ADI_TYPE_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/game-window.ui");
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, title);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, back);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, sound);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, pages);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, round);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, board);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, side);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, scoreboard);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, playing);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, bubble);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, controls);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, actions);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, hint);
  gtk_widget_class_bind_template_child_private (widget_class, AdiGameWindow, give_up);
}

static void
adi_game_window_init (AdiGameWindow *self)
{
  AdiApplication *application = adi_application_get_default ();
  AdiGameWindowPrivate *priv = PRIVATE (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  adi_pages_set_up (priv->pages);
  adi_typing_attach (GTK_WIDGET (self), on_typed);
  priv->session = adi_session_new (application);
  g_signal_connect_swapped (priv->session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (priv->session, "advised", G_CALLBACK (on_advised), self);
  g_signal_connect_object (application, "action-state-changed", G_CALLBACK (on_preferences_changed),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  on_preferences_changed (self);
}
