#include "bulls-replies.h"

#include "bulls.h"
#include "config.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define UNPICKED (-1)

struct _AdiBullsReplies {
  AdiReplyPad parent_instance;
  GtkWidget *bulls; /* Each holds a key for every count, from 0 up. */
  GtkWidget *cows;
  GtkWidget *send;
  guint digits;
  gboolean typing_cows;
};

G_DEFINE_FINAL_TYPE (AdiBullsReplies, adi_bulls_replies, ADI_TYPE_REPLY_PAD)

static int
get_picked (GtkWidget *row)
{
  int count = 0;

  ADI_FOR_EACH_CHILD (key, row) {
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (key)))
      return count;
    count++;
  }
  return UNPICKED;
}

static void
pick (GtkWidget *row, int picked)
{
  int count = 0;

  ADI_FOR_EACH_CHILD (key, row)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (key), count++ == picked);
}

static void
fill_row (AdiBullsReplies *self, GtkWidget *row)
{
  adi_widget_remove_children (row);
  g_object_set (row, "columns", self->digits + 1, NULL);
  for (guint n = 0; n <= self->digits; n++) {
    g_autofree char *label = g_strdup_printf ("%u", n);
    /* Translators: A bull is a digit in its place, and a cow is one in another place. */
    g_autofree char *spoken =
        g_strdup_printf (row == self->bulls ? ngettext ("%u bull", "%u bulls", n)
                                            : ngettext ("%u cow", "%u cows", n),
                         n);
    GtkWidget *key = adi_reply_pad_add_toggle (row, label, spoken);

    if (n > 0)
      gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (key),
                                   GTK_TOGGLE_BUTTON (gtk_widget_get_first_child (row)));
  }
}

static void
on_send (AdiBullsReplies *self)
{
  int bulls = get_picked (self->bulls);
  int cows = get_picked (self->cows);
  g_autofree char *reply = NULL;

  if (bulls == (int) self->digits && cows == UNPICKED)
    cows = 0;
  reply = g_strdup_printf ("%d %d", bulls, cows);
  self->typing_cows = FALSE;
  if (bulls == UNPICKED || cows == UNPICKED)
    adi_reply_pad_complain (ADI_REPLY_PAD (self),
                            _ ("Pick how many bulls and how many cows, even if it is 0."));
  else
    adi_reply_pad_send (ADI_REPLY_PAD (self), reply);
}

static void
reset (AdiReplyPad *pad, const AdiView *view)
{
  AdiBullsReplies *self = ADI_BULLS_REPLIES (pad);

  if (self->digits != adi_bulls_view (view)->digits) {
    self->digits = adi_bulls_view (view)->digits;
    fill_row (self, self->bulls);
    fill_row (self, self->cows);
  }
  pick (self->bulls, UNPICKED);
  pick (self->cows, UNPICKED);
  self->typing_cows = FALSE;
}

static void
typed (AdiReplyPad *pad, gunichar key)
{
  AdiBullsReplies *self = ADI_BULLS_REPLIES (pad);

  if (key < '0' || key > '0' + self->digits)
    return;
  pick (self->typing_cows ? self->cows : self->bulls, (int) key - '0');
  self->typing_cows = !self->typing_cows;
  gtk_widget_grab_focus (self->send);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ADI_BULLS_REPLIES (widget)->send);
}

static void
adi_bulls_replies_class_init (AdiBullsRepliesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ADI_REPLY_PAD_CLASS (klass)->reset = reset;
  ADI_REPLY_PAD_CLASS (klass)->typed = typed;
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/bulls-replies.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiBullsReplies, bulls);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsReplies, cows);
  gtk_widget_class_bind_template_child (widget_class, AdiBullsReplies, send);
  gtk_widget_class_bind_template_callback (widget_class, on_send);
}

static void
adi_bulls_replies_init (AdiBullsReplies *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
