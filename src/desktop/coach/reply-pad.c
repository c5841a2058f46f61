#include "reply-pad.h"

#include "games/game-window.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

G_DEFINE_ABSTRACT_TYPE (AdiReplyPad, adi_reply_pad, GTK_TYPE_BOX)

static AdiGameWindow *
get_window (AdiReplyPad *self)
{
  return ADI_GAME_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

const AdiView *
adi_reply_pad_get_question (AdiReplyPad *self)
{
  const AdiView *view = adi_session_get_view (adi_game_window_get_session (get_window (self)));

  return view->pending_guess != NULL ? view : NULL;
}

/* A reply to a guess that is not shown yet cannot be kept, so the computer asks to wait. */
static gboolean
accept_input (AdiReplyPad *self)
{
  if (adi_reply_pad_get_question (self) != NULL)
    return TRUE;
  adi_game_window_say (get_window (self), _ ("Wait a moment, I am still thinking."), ADI_MOOD_HINT);
  return FALSE;
}

void
adi_reply_pad_send (AdiReplyPad *self, const char *reply)
{
  if (accept_input (self))
    adi_game_window_play (get_window (self), "reply", reply);
}

void
adi_reply_pad_complain (AdiReplyPad *self, const char *problem)
{
  if (accept_input (self))
    adi_game_window_say (get_window (self), problem, ADI_MOOD_PROBLEM);
}

void
adi_reply_pad_update (AdiReplyPad *self, const AdiView *view)
{
  gboolean resting = view->pending_guess == NULL;

  /* Between questions it stays sensitive, so that it keeps the focus. */
  adi_widget_set_css_class (GTK_WIDGET (self), "resting", resting);
  gtk_widget_set_can_target (GTK_WIDGET (self), !resting);
  if (ADI_REPLY_PAD_GET_CLASS (self)->reset != NULL)
    ADI_REPLY_PAD_GET_CLASS (self)->reset (self, view);
}

void
adi_reply_pad_type (AdiReplyPad *self, gunichar typed)
{
  if (accept_input (self))
    ADI_REPLY_PAD_GET_CLASS (self)->typed (self, g_unichar_toupper (typed));
}

GtkWidget *
adi_reply_pad_add_toggle (GtkWidget *grid, const char *label, const char *spoken)
{
  GtkWidget *toggle = gtk_toggle_button_new ();

  gtk_button_set_child (GTK_BUTTON (toggle), gtk_label_new (label));
  gtk_widget_add_css_class (toggle, "pick");
  gtk_widget_set_focus_on_click (toggle, FALSE);
  adi_widget_set_spoken_name (toggle, spoken);
  gtk_box_append (GTK_BOX (grid), toggle);
  return toggle;
}

void
adi_reply_pad_label_button (GtkWidget *button, const char *title, const char *detail,
                            const char *key)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *keycap = g_object_new (GTK_TYPE_LABEL, "label", key, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (lines), adi_label_new (title, "tile-title"));
  if (detail != NULL) {
    gtk_box_append (GTK_BOX (lines), adi_label_new (detail, "detail"));
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    detail, -1);
  }
  gtk_widget_add_css_class (keycap, "keycap");
  gtk_box_append (GTK_BOX (row), lines);
  gtk_box_append (GTK_BOX (row), keycap);
  gtk_button_set_child (GTK_BUTTON (button), row);
  gtk_widget_add_css_class (button, "reply");
  gtk_widget_set_focus_on_click (button, FALSE);
  adi_widget_set_spoken_name (button, title);
}

static void
adi_reply_pad_class_init (AdiReplyPadClass *klass)
{
}

static void
adi_reply_pad_init (AdiReplyPad *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "reply-pad");
}
