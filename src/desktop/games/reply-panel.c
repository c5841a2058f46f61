#include "reply-panel.h"

#include "config.h"
#include "game-screen.h"
#include "reply-pad.h"
#include "thought-text.h"
#include "widgets/keys.h"
#include "widgets/widget.h"
#include "window-flow.h"

#include <glib/gi18n.h>

struct _AdiReplyPanel {
  GtkBox parent_instance;
  AdiReplyPad *pad;

  GtkWidget *asking;
  GtkLabel *question;
  GtkWidget *revealing;
  GtkEditable *entry;
  AdiKeyGrid *keys;
};

G_DEFINE_FINAL_TYPE (AdiReplyPanel, adi_reply_panel, GTK_TYPE_BOX)

static gboolean
grab_focus (GtkWidget *widget)
{
  AdiReplyPanel *self = ADI_REPLY_PANEL (widget);

  if (gtk_widget_get_visible (self->revealing))
    return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
  return gtk_widget_grab_focus (GTK_WIDGET (self->pad));
}

void
adi_reply_panel_update (AdiReplyPanel *self, const AdiView *view)
{
  gboolean wants_secret = view->wait == ADI_WAIT_SECRET;

  adi_label_take_text (self->question, view->pending_guess != NULL ? adi_text_question (view)
                                                                   : g_strdup (_ ("Thinking…")));
  adi_reply_pad_update (self->pad, view);
  if (!wants_secret)
    gtk_editable_set_text (self->entry, "");
  gtk_widget_set_visible (self->asking, !wants_secret);
  gtk_widget_set_visible (self->revealing, wants_secret);
}

void
adi_reply_panel_type (AdiReplyPanel *self, gunichar typed)
{
  if (gtk_widget_get_visible (self->revealing)) {
    grab_focus (GTK_WIDGET (self));
    adi_editable_type (self->entry, typed);
  } else {
    adi_reply_pad_type (self->pad, typed);
  }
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
  adi_sheet_load ("coach");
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
  gtk_entry_set_max_length (GTK_ENTRY (self->entry), ADI_MAX_TYPED_CHARS);
}

GtkWidget *
adi_reply_panel_new (const AdiGame *game)
{
  AdiReplyPanel *self = g_object_new (ADI_TYPE_REPLY_PANEL, NULL);
  const AdiGameScreen *screen = adi_game_get_screen (game);

  self->pad = g_object_new (screen->get_reply_pad_type (), NULL);
  gtk_box_append (GTK_BOX (self->asking), GTK_WIDGET (self->pad));
  screen->add_keys (self->keys, self->entry);
  return GTK_WIDGET (self);
}
