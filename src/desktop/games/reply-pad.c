#include "reply-pad.h"

#include "widgets/widget.h"
#include "window-flow.h"

#include <glib/gi18n.h>

G_DEFINE_ABSTRACT_TYPE (AdiReplyPad, adi_reply_pad, GTK_TYPE_BOX)

const AdiView *
adi_reply_pad_get_question (AdiReplyPad *self)
{
  const AdiView *view = adi_flow_get_view (adi_widget_get_flow (self));

  return view->pending_guess != NULL ? view : NULL;
}

/* A reply to a guess that is not shown yet cannot be kept, so the computer asks to wait. */
static gboolean
accept_input (AdiReplyPad *self)
{
  if (adi_reply_pad_get_question (self) != NULL)
    return TRUE;
  gtk_widget_activate_action (GTK_WIDGET (self), "round.complain", "s",
                              _ ("Wait a moment, I am still thinking."));
  return FALSE;
}

void
adi_reply_pad_send (AdiReplyPad *self, const char *reply)
{
  if (accept_input (self))
    adi_widget_play (self, "reply", reply);
}

void
adi_reply_pad_complain (AdiReplyPad *self, const char *problem)
{
  if (accept_input (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "round.complain", "s", problem);
}

void
adi_reply_pad_update (AdiReplyPad *self, const AdiView *view)
{
  gboolean resting = view->pending_guess == NULL;

  /* Between questions it stays sensitive, so that it keeps the focus. */
  adi_widget_set_css_class (GTK_WIDGET (self), "resting", resting);
  gtk_widget_set_can_target (GTK_WIDGET (self), !resting);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, resting, -1);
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
