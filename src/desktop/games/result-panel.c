#include "result-panel.h"

#include "config.h"
#include "game-text.h"
#include "speech.h"
#include "widgets/art.h"
#include "widgets/pages.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* S and N count only after this long without another letter. */
#define QUIET_BEFORE_KEYS (1200 * G_TIME_SPAN_MILLISECOND)

struct _AdiResultPanel {
  GtkBox parent_instance;
  gint64 last_typing;
  guint click_guard;
  char *spoken;

  GtkWidget *summary;
  AdiArt *picture;
  GtkLabel *title;
  GtkLabel *details;
  GtkWidget *stars;
  GtkLabel *reason;
  GtkWidget *suggestion;
  GtkWidget *again;
  GtkWidget *review;
};

G_DEFINE_FINAL_TYPE (AdiResultPanel, adi_result_panel, GTK_TYPE_BOX)

static void
suggest_level (AdiResultPanel *self, AdiLevel level)
{
  g_autofree char *title =
      g_strdup_printf (_ ("Shall we try the %s level?"), adi_text_level_name (level));

  g_object_set (self->suggestion, "title", title, "action-target", g_variant_new_uint32 (level),
                "action-name", "game.change-level", "visible", TRUE, NULL);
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

static void
set_guarded (GtkWidget *panel, gboolean guarded)
{
  gtk_widget_set_can_target (panel, !guarded);
  gtk_accessible_update_state (GTK_ACCESSIBLE (panel), GTK_ACCESSIBLE_STATE_BUSY, guarded, -1);
}

static gboolean
accept_clicks (gpointer panel)
{
  ADI_RESULT_PANEL (panel)->click_guard = 0;
  set_guarded (panel, FALSE);
  return G_SOURCE_REMOVE;
}

/* The text takes the focus, so that it is read out and a stray Enter presses nothing. */
static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ADI_RESULT_PANEL (widget)->summary);
}

static void
read_aloud (AdiResultPanel *self)
{
  adi_speech_read (self->spoken);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&ADI_RESULT_PANEL (object)->click_guard, g_source_remove);
  g_clear_pointer (&ADI_RESULT_PANEL (object)->spoken, g_free);
  G_OBJECT_CLASS (adi_result_panel_parent_class)->dispose (object);
}

static void
adi_result_panel_class_init (AdiResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/result-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, title);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, details);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, stars);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, reason);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, suggestion);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, again);
  gtk_widget_class_bind_template_child (widget_class, AdiResultPanel, review);
  gtk_widget_class_bind_template_callback (widget_class, read_aloud);
}

static void
adi_result_panel_init (AdiResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->last_typing = g_get_monotonic_time ();
  set_guarded (GTK_WIDGET (self), TRUE);
  /* One more click would land on whatever took the keys' place. */
  self->click_guard = g_timeout_add (ADI_DOUBLE_CLICK_MS, accept_clicks, self);
}

/* Returns the same in words. */
static char *
show_stars (AdiResultPanel *self, const AdiEnding *ending)
{
  ADI_FOR_EACH_CHILD (star, self->stars) {
    gboolean earned = adi_widget_get_position (star) < ending->stars;

    adi_art_set_picture (ADI_ART (star), earned ? "star" : "star-empty");
    adi_widget_set_css_class (star, "earned", earned);
  }
  gtk_widget_set_visible (self->stars, TRUE);
  adi_label_take_text (self->reason, g_strdup (ending->stars_reason));
  /* Translators: %s is the reason for the stars, a whole sentence. */
  return g_strdup_printf (ngettext ("%u star of 3. %s", "%u stars of 3. %s", ending->stars),
                          ending->stars, ending->stars_reason);
}

GtkWidget *
adi_result_panel_new (AdiServices *services, const AdiEnding *ending, const AdiView *view)
{
  AdiResultPanel *self = g_object_new (ADI_TYPE_RESULT_PANEL, NULL);
  g_autofree char *stars = ending->stars > 0 ? show_stars (self, ending) : NULL;
  const char *owl = ending->won ? "owl/glad" : "owl";
  const char *character = view->person_holds_secret ? "robot" : owl;

  adi_art_set_picture (self->picture, ending->won && ending->stars == 0 ? "trophy" : character);
  gtk_label_set_text (self->title, ending->title);
  gtk_label_set_text (self->details, ending->details);
  adi_art_draw_in_text (self->details, ending->details, FALSE, ADI_PICTURE_IN_TEXT);
  self->spoken = g_strjoin ("\n", ending->title, ending->details, stars, NULL);
  adi_widget_set_spoken_name (self->summary, self->spoken);
  adi_services_offer_aloud (services, self, self->spoken);
  adi_widget_set_css_class (GTK_WIDGET (self), "won", ending->won);
  g_object_set (self->again, "title", ending->next_label, NULL);
  if (ending->ends_task)
    g_object_set (self->again, "picture", "controls/leave", NULL);
  gtk_widget_set_visible (self->review, ending->can_review);
  if (ending->suggested_level != view->level)
    suggest_level (self, ending->suggested_level);
  return GTK_WIDGET (self);
}
