#include "secret-page.h"

#include "config.h"
#include "game-screen.h"
#include "widgets/keys.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"
#include "window-flow.h"

struct _AdiSecretPage {
  AdwBin parent_instance;
  AdiDeal deal;

  GtkLabel *title;
  GtkWidget *entry;
  GtkLabel *problem;
  AdiKeyGrid *keys;
};

G_DEFINE_FINAL_TYPE (AdiSecretPage, adi_secret_page, ADW_TYPE_BIN)

static void
on_submit (AdiSecretPage *self)
{
  g_autofree char *secret = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  g_autoptr (GError) error = NULL;
  AdiDeal deal = self->deal;

  deal.secret = secret;
  /* The deal destroys this page. */
  if (adi_flow_deal (adi_widget_get_flow (self), &deal, &error))
    return;
  adi_label_take_text (self->problem, g_strdup (error->message));
  adi_announce (self->entry, gtk_label_get_text (self->problem));
}

/* GTK tells a screen reader each edit of a hidden text, and Orca says the letters aloud. Edits
 * that go straight to the buffer are not told. */
static void
insert_silently (GtkText *text, const char *typed, int length, int *position)
{
  *position += (int) gtk_entry_buffer_insert_text (gtk_text_get_buffer (text), *position, typed,
                                                   (int) g_utf8_strlen (typed, length));
  g_signal_stop_emission_by_name (text, "insert-text");
}

static void
delete_silently (GtkText *text, int start, int end)
{
  gtk_entry_buffer_delete_text (gtk_text_get_buffer (text), start, end < 0 ? -1 : end - start);
  g_signal_stop_emission_by_name (text, "delete-text");
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ADI_SECRET_PAGE (widget)->entry);
}

static void
adi_secret_page_class_init (AdiSecretPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/secret-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiSecretPage, title);
  gtk_widget_class_bind_template_child (widget_class, AdiSecretPage, entry);
  gtk_widget_class_bind_template_child (widget_class, AdiSecretPage, problem);
  gtk_widget_class_bind_template_child (widget_class, AdiSecretPage, keys);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
}

static void
adi_secret_page_init (AdiSecretPage *self)
{
  GtkText *text;

  gtk_widget_init_template (GTK_WIDGET (self));
  text = GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)));
  gtk_text_set_max_length (text, ADI_MAX_TYPED_CHARS);
  g_signal_connect (text, "insert-text", G_CALLBACK (insert_silently), NULL);
  g_signal_connect (text, "delete-text", G_CALLBACK (delete_silently), NULL);
}

GtkWidget *
adi_secret_page_new (const AdiDeal *deal)
{
  AdiSecretPage *self = g_object_new (ADI_TYPE_SECRET_PAGE, NULL);
  const AdiGameScreen *screen = adi_game_get_screen (deal->game);

  self->deal = *deal;
  adi_label_take_text (self->title, screen->ask_for_secret (deal->level));
  screen->add_keys (self->keys, GTK_EDITABLE (self->entry));
  adi_widget_set_spoken_name (self->entry, gtk_label_get_text (self->title));
  return GTK_WIDGET (self);
}
