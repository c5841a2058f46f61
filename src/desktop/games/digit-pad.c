#include "digit-pad.h"

#include "config.h"
#include "game-screen.h"
#include "game-text.h"
#include "widgets/art.h"
#include "widgets/widget.h"

struct _AdiDigitPad {
  GtkBox parent_instance;
  gboolean pictured;

  GtkLabel *prompt;
  GtkEntry *entry;
  AdiKeyGrid *keys;
};

G_DEFINE_FINAL_TYPE (AdiDigitPad, adi_digit_pad, GTK_TYPE_BOX)

static void
on_submit (AdiDigitPad *self)
{
  adi_entry_play (self->entry, "guess");
}

static void
on_typed (AdiDigitPad *self)
{
  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (self->entry));

  adi_art_draw_in_text (text, gtk_editable_get_text (text), self->pictured, ADI_PICTURE_IN_TEXT);
}

void
adi_digit_tint (GtkWidget *widget, const AdiBoard *board, const AdiPiece *digit)
{
  const AdiBoardRow *notes;
  const AdiPiece *whole;

  if (board->notebook->len == 0)
    return;
  notes = board->notebook->pdata[*digit->text - '0'];
  whole = notes->pieces->pdata[0];
  adi_widget_set_css_class (widget, "pictured", board->pictured);
  adi_widget_set_css_class (widget, "crossed", digit->state == ADI_STATE_CROSSED);
  adi_widget_set_css_class (widget, "circled", digit->state == ADI_STATE_PICKED);
  adi_widget_set_css_class (widget, "in-code", whole->state == ADI_STATE_PICKED);
}

void
adi_digit_pad_update (AdiDigitPad *self, const AdiBoard *board, gboolean afresh)
{
  adi_label_take_text (self->prompt, adi_text_attempt (board->turns->len + 1));
  for (guint i = 0; i < board->keys->len; i++) {
    const AdiPiece *key = board->keys->pdata[i];

    adi_digit_tint (adi_keys_get_digit (self->keys, *key->text - '0'), board, key);
  }
  if (self->pictured != board->pictured)
    adi_keys_show_pictures (self->keys, board->pictured);
  self->pictured = board->pictured;
  gtk_widget_set_visible (GTK_WIDGET (self->keys), !board->taps_only);
  if (afresh)
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (ADI_DIGIT_PAD (widget)->entry);
}

void
adi_digit_pad_type (AdiDigitPad *self, gunichar typed)
{
  adi_entry_type (self->entry, typed);
}

static void
adi_digit_pad_class_init (AdiDigitPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/digit-pad.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiDigitPad, prompt);
  gtk_widget_class_bind_template_child (widget_class, AdiDigitPad, entry);
  gtk_widget_class_bind_template_child (widget_class, AdiDigitPad, keys);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
adi_digit_pad_init (AdiDigitPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->entry, ADI_MAX_TYPED_CHARS);
  adi_keys_add_digits (self->keys, GTK_EDITABLE (self->entry));
}
