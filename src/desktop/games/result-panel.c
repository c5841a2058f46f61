#include "result-panel.h"

#include "config.h"
#include "game-text.h"
#include "widgets/art.h"
#include "widgets/children.h"
#include "widgets/pages.h"
#include "widgets/readable-box.h"

#include <glib/gi18n.h>

/* S and N count only after this long without another letter. */
#define QUIET_BEFORE_KEYS (1200 * G_TIME_SPAN_MILLISECOND)

struct _AdiResultPanel {
  GtkBox parent_instance;
  gint64 last_typing;
  guint click_guard;

  GtkWidget *summary;
  AdiArt *picture;
  GtkLabel *title;
  GtkLabel *details;
  GtkWidget *suggestion;
  GtkLabel *suggestion_label;
  GtkWidget *review;
};

G_DEFINE_FINAL_TYPE (AdiResultPanel, adi_result_panel, GTK_TYPE_BOX)

void
adi_result_panel_set_text (AdiResultPanel *self, const char *picture, const char *title,
                           const char *details)
{
  g_autofree char *spoken = g_strjoin ("\n", title, details, NULL);

  adi_art_set_picture (self->picture, picture);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->details, details);
  adi_widget_set_spoken_name (self->summary, spoken);
}

static void
suggest_level (AdiResultPanel *self, AdiLevel level)
{
  adi_label_take_text (self->suggestion_label, g_strdup_printf (_ ("Shall we try the %s level?"),
                                                                adi_text_level_name (level)));
  adi_widget_set_spoken_name (self->suggestion, gtk_label_get_text (self->suggestion_label));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->suggestion), "u", level);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->suggestion), "game.change-level");
  gtk_widget_set_visible (self->suggestion, TRUE);
}

void
adi_result_panel_describe_match (AdiResultPanel *self, AdiSession *session)
{
  const AdiMatch *match = adi_session_get_match (session);
  const AdiView *view = adi_session_get_view (session);
  g_autofree char *details = adi_text_end_details (match, adi_match_get_person (match));
  gboolean won = adi_match_is_won_by_person (match);
  AdiLevel suggested = adi_session_suggest_level (session);

  adi_result_panel_set_text (self, won ? "trophy" : "owl", adi_text_end_title (match), details);
  adi_widget_set_css_class (GTK_WIDGET (self), "won", won);
  gtk_widget_set_visible (self->review, adi_view_count_turns (view) > 0);
  if (suggested != view->level)
    suggest_level (self, suggested);
}

void
adi_result_panel_type (AdiResultPanel *self, gunichar typed)
{
  gunichar key = g_unichar_toupper (typed);
  gboolean yes = key == g_utf8_get_char (C_ ("key for yes", "Y"));

  if (!yes && key != 'N')
    self->last_typing = g_get_monotonic_time ();
  else if (g_get_monotonic_time () - self->last_typing >= QUIET_BEFORE_KEYS)
    gtk_widget_activate_action (GTK_WIDGET (self), yes ? "game.again" : "window.close", NULL);
}

static gboolean
accept_clicks (gpointer panel)
{
  ADI_RESULT_PANEL (panel)->click_guard = 0;
  gtk_widget_set_can_target (panel, TRUE);
  return G_SOURCE_REMOVE;
}

/* The text takes the focus, so that it is read out and a stray Enter presses nothing. */
static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ADI_RESULT_PANEL (widget)->summary);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&ADI_RESULT_PANEL (object)->click_guard, g_source_remove);
  G_OBJECT_CLASS (adi_result_panel_parent_class)->dispose (object);
}

static void
adi_result_panel_class_init (AdiResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  g_type_ensure (ADI_TYPE_READABLE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/result-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, title);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, details);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, suggestion);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, suggestion_label);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, review);
}

static void
adi_result_panel_init (AdiResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->last_typing = g_get_monotonic_time ();
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  /* One more click would land on whatever took the keys' place. */
  self->click_guard = g_timeout_add (ADI_DOUBLE_CLICK_MS, accept_clicks, self);
}
