#include "hangman-replies.h"

#include "config.h"
#include "hangman.h"
#include "preferences.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define MAX_COLUMNS 7
#define N_DIGIT_KEYS 10

struct _AdiHangmanReplies {
  AdiReplyPad parent_instance;
  GtkWidget *grid;
  GtkWidget *yes;
  GtkWidget *places[ADI_MAX_WORD_CHARS];
  guint length;
  gunichar asked;
};

G_DEFINE_FINAL_TYPE (AdiHangmanReplies, adi_hangman_replies, ADI_TYPE_REPLY_PAD)

static gboolean
is_marked (AdiHangmanReplies *self, guint place)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->places[place]));
}

/* Shows @letter, or for 0 the number of the place. */
static void
label_place (AdiHangmanReplies *self, guint place, gunichar letter)
{
  gboolean capital = adi_preference_is (ADI_PREFERENCE_LETTERS, "capital");
  char text[12] = "";

  if (letter != 0)
    g_unichar_to_utf8 (capital ? g_unichar_toupper (letter) : g_unichar_tolower (letter), text);
  else
    g_snprintf (text, sizeof text, "%u", place + 1);
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->places[place]))), text);
  adi_widget_set_css_class (self->places[place], "gap", letter == 0);
}

static void
on_toggled (GtkWidget *key, AdiHangmanReplies *self)
{
  for (guint place = 0; place < self->length; place++)
    if (self->places[place] == key)
      label_place (self, place, is_marked (self, place) ? self->asked : 0);
}

static void
fill_grid (AdiHangmanReplies *self, guint length)
{
  guint rows = (length + MAX_COLUMNS - 1) / MAX_COLUMNS;

  adi_widget_remove_children (self->grid);
  g_object_set (self->grid, "columns", (length + rows - 1) / rows, NULL);
  self->length = length;
  for (guint place = 0; place < length; place++) {
    /* Translators: The position of a letter in a word. */
    g_autofree char *spoken = g_strdup_printf (_ ("Place %u"), place + 1);

    self->places[place] = adi_reply_pad_add_toggle (self->grid, "", spoken);
    g_signal_connect (self->places[place], "toggled", G_CALLBACK (on_toggled), self);
  }
}

static void
reset (AdiReplyPad *pad, const AdiView *base)
{
  AdiHangmanReplies *self = ADI_HANGMAN_REPLIES (pad);
  const AdiHangmanView *view = adi_hangman_view (base);

  if (self->length != view->length)
    fill_grid (self, view->length);
  self->asked = base->pending_guess != NULL ? g_utf8_get_char (base->pending_guess) : 0;
  for (guint place = 0; place < view->length; place++) {
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->places[place]), FALSE);
    gtk_widget_set_sensitive (self->places[place], view->slots[place] == 0);
    label_place (self, place, view->slots[place]);
  }
}

static void
on_yes (AdiHangmanReplies *self)
{
  const AdiView *view = adi_reply_pad_get_question (ADI_REPLY_PAD (self));
  g_autoptr (GString) reply = g_string_new (NULL);
  g_autofree char *problem = NULL;

  for (guint place = 0; place < self->length; place++)
    if (is_marked (self, place))
      g_string_append_printf (reply, " %u", place + 1);
  if (reply->len > 0) {
    adi_reply_pad_send (ADI_REPLY_PAD (self), reply->str);
  } else if (view != NULL) {
    problem = g_strdup_printf (_ ("First mark every place where %s goes."), view->pending_guess);
    adi_reply_pad_complain (ADI_REPLY_PAD (self), problem);
  }
}

static void
on_no (AdiHangmanReplies *self)
{
  adi_reply_pad_send (ADI_REPLY_PAD (self), "");
}

static void
typed (AdiReplyPad *pad, gunichar key)
{
  AdiHangmanReplies *self = ADI_HANGMAN_REPLIES (pad);
  /* As on the keyboard, 0 comes after 9. */
  guint place = key == '0' ? N_DIGIT_KEYS - 1 : key - '1';

  if (key == 'N')
    on_no (self);
  else if (key == g_utf8_get_char (C_ ("key for yes", "Y")))
    on_yes (self);
  else if (key >= '0' && key <= '9' && place < self->length &&
           gtk_widget_get_sensitive (self->places[place]))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->places[place]),
                                  !is_marked (self, place));
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ADI_HANGMAN_REPLIES (widget)->yes);
}

static void
adi_hangman_replies_class_init (AdiHangmanRepliesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ADI_REPLY_PAD_CLASS (klass)->reset = reset;
  ADI_REPLY_PAD_CLASS (klass)->typed = typed;
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/hangman-replies.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanReplies, grid);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanReplies, yes);
  gtk_widget_class_bind_template_callback (widget_class, on_yes);
  gtk_widget_class_bind_template_callback (widget_class, on_no);
}

static void
adi_hangman_replies_init (AdiHangmanReplies *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
