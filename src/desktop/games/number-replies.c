#include "number-replies.h"

#include "config.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

struct _AdiNumberReplies {
  AdiReplyPad parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiNumberReplies, adi_number_replies, ADI_TYPE_REPLY_PAD)

static const char *const replies[] = { "high", "low", "correct" };
static const char *const keys[] = {
  /* Translators: The keys for “too high”, “too low” and “correct”. Each is one capital letter. */
  NC_ ("key for a number’s reply", "H"),
  NC_ ("key for a number’s reply", "L"),
  NC_ ("key for a number’s reply", "C"),
};

static void
on_clicked (AdiReplyPad *pad, GtkWidget *button)
{
  adi_reply_pad_send (pad, replies[adi_widget_get_position (button)]);
}

static void
typed (AdiReplyPad *pad, gunichar key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (replies); i++)
    if (key == g_utf8_get_char (g_dpgettext2 (NULL, "key for a number’s reply", keys[i])))
      adi_reply_pad_send (pad, replies[i]);
}

static void
adi_number_replies_class_init (AdiNumberRepliesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ADI_REPLY_PAD_CLASS (klass)->typed = typed;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/number-replies.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
adi_number_replies_init (AdiNumberReplies *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
