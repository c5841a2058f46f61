#include "reply-panel.h"

#include "config.h"
#include "game-screen.h"
#include "thought-text.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

struct _AdiReplyPanel {
  GtkBox parent_instance;
  GtkWidget *pad;

  GtkWidget *asking;
  GtkLabel *question;
  GtkWidget *revealing;
  GtkEntry *entry;
  AdiKeyGrid *keys;
};

G_DEFINE_FINAL_TYPE (AdiReplyPanel, adi_reply_panel, GTK_TYPE_BOX)

/* A reply to a guess that is not shown yet cannot be kept, so the computer asks to wait. */
static gboolean
accept_input (gpointer widget)
{
  if (adi_widget_get_view (widget)->pending_guess != NULL)
    return TRUE;
  gtk_widget_activate_action (widget, "game.complain", "s",
                              _ ("Wait a moment, I am still thinking."));
  return FALSE;
}

void
adi_reply_send (gpointer widget, const char *reply)
{
  if (accept_input (widget))
    adi_widget_play (widget, "reply", reply);
}

void
adi_reply_complain (gpointer widget, const char *problem)
{
  if (accept_input (widget))
    gtk_widget_activate_action (widget, "game.complain", "s", problem);
}

void
adi_reply_panel_set_pad (AdiReplyPanel *self, GtkWidget *pad)
{
  self->pad = pad;
  gtk_widget_add_css_class (pad, "reply-pad");
  gtk_box_append (GTK_BOX (self->asking), pad);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  const AdiView *view = adi_widget_get_view (widget);

  if (view->wait == ADI_WAIT_SECRET)
    return gtk_entry_grab_focus_without_selecting (ADI_REPLY_PANEL (widget)->entry);
  adi_game_get_screen (view->game)->focus_reply (gtk_widget_get_root (widget));
  return TRUE;
}

void
adi_reply_panel_update (AdiReplyPanel *self, const AdiView *view)
{
  const AdiGameScreen *screen = adi_game_get_screen (view->game);
  gboolean wants_secret = view->wait == ADI_WAIT_SECRET;
  gboolean resting = view->pending_guess == NULL;

  adi_sheet_load ("coach");
  adi_label_take_text (self->question,
                       resting ? g_strdup (_ ("Thinking…")) : adi_text_question (view));
  /* Between questions the pad stays sensitive, so that it keeps the focus. */
  adi_widget_set_css_class (self->pad, "resting", resting);
  gtk_widget_set_can_target (self->pad, !resting);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->pad), GTK_ACCESSIBLE_STATE_BUSY, resting, -1);
  if (screen->reset_reply != NULL)
    screen->reset_reply (gtk_widget_get_root (GTK_WIDGET (self)), view);
  if (!wants_secret)
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  else if (gtk_widget_get_first_child (GTK_WIDGET (self->keys)) == NULL)
    screen->add_keys (self->keys, GTK_EDITABLE (self->entry));
  gtk_widget_set_visible (self->asking, !wants_secret);
  gtk_widget_set_visible (self->revealing, wants_secret);
}

void
adi_reply_panel_type (AdiReplyPanel *self, gunichar typed)
{
  const AdiView *view = adi_widget_get_view (self);

  if (view->wait == ADI_WAIT_SECRET)
    adi_entry_type (self->entry, typed);
  else if (accept_input (self))
    adi_game_get_screen (view->game)
        ->type_reply (gtk_widget_get_root (GTK_WIDGET (self)), g_unichar_toupper (typed));
}

static void
on_reveal (AdiReplyPanel *self)
{
  adi_entry_play (self->entry, "reveal");
}

static void
adi_reply_panel_class_init (AdiReplyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/reply-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiReplyPanel, asking);
  gtk_widget_class_bind_template_child (widget_class, AdiReplyPanel, question);
  gtk_widget_class_bind_template_child (widget_class, AdiReplyPanel, revealing);
  gtk_widget_class_bind_template_child (widget_class, AdiReplyPanel, entry);
  gtk_widget_class_bind_template_child (widget_class, AdiReplyPanel, keys);
  gtk_widget_class_bind_template_callback (widget_class, on_reveal);
}

static void
adi_reply_panel_init (AdiReplyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->entry, ADI_MAX_TYPED_CHARS);
}
