#include "verdict-pad.h"

#include <glib/gi18n.h>

struct _AdiVerdictPad {
  AdiReplyPad parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiVerdictPad, adi_verdict_pad, ADI_TYPE_REPLY_PAD)

static const struct {
  const char *reply;
  const char *title;
  const char *detail;
  const char *key;
} verdicts[] = {
  { "high", N_ ("Too high"), N_ ("Mine is smaller"), NC_ ("key for a number’s reply", "H") },
  { "low", N_ ("Too low"), N_ ("Mine is bigger"), NC_ ("key for a number’s reply", "L") },
  { "correct", N_ ("Correct!"), NULL, NC_ ("key for a number’s reply", "C") },
};

static const char *
get_key (gsize verdict)
{
  return g_dpgettext2 (NULL, "key for a number’s reply", verdicts[verdict].key);
}

static void
on_clicked (GtkWidget *button, const char *reply)
{
  adi_reply_pad_send (ADI_REPLY_PAD (gtk_widget_get_parent (button)), reply);
}

static void
typed (AdiReplyPad *pad, gunichar key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (verdicts); i++)
    if (key == g_utf8_get_char (get_key (i)))
      adi_reply_pad_send (pad, verdicts[i].reply);
}

static void
adi_verdict_pad_class_init (AdiVerdictPadClass *klass)
{
  ADI_REPLY_PAD_CLASS (klass)->typed = typed;
}

static void
adi_verdict_pad_init (AdiVerdictPad *self)
{
  /* The pad takes the focus, and not a button, so that a stray Enter gives no reply. */
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (verdicts); i++) {
    GtkWidget *button = gtk_button_new ();
    const char *detail = verdicts[i].detail;

    adi_reply_pad_label_button (button, _ (verdicts[i].title), detail != NULL ? _ (detail) : NULL,
                                get_key (i));
    gtk_widget_add_css_class (button, verdicts[i].reply);
    g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), (gpointer) verdicts[i].reply);
    gtk_box_append (GTK_BOX (self), button);
  }
}
