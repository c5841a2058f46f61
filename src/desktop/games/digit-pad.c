#include "digit-pad.h"

#include "config.h"
#include "game-text.h"
#include "widgets/keys.h"
#include "widgets/widget.h"
#include "window-flow.h"

struct _AdiDigitPad {
  GtkBox parent_instance;

  GtkLabel *prompt;
  GtkEditable *entry;
  AdiKeyGrid *keys;
};

G_DEFINE_FINAL_TYPE (AdiDigitPad, adi_digit_pad, GTK_TYPE_BOX)

static void
on_submit (AdiDigitPad *self)
{
  adi_entry_play (self->entry, "guess");
}

void
adi_digit_pad_update (AdiDigitPad *self, const AdiView *view, gboolean afresh)
{
  adi_label_take_text (self->prompt, adi_text_attempt (adi_view_count_turns (view) + 1));
  if (afresh)
    gtk_editable_set_text (self->entry, "");
}

void
adi_digit_pad_show_keys (AdiDigitPad *self, gboolean show)
{
  gtk_widget_set_visible (GTK_WIDGET (self->keys), show);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (ADI_DIGIT_PAD (widget)->entry));
}

void
adi_digit_pad_type (AdiDigitPad *self, gunichar typed)
{
  grab_focus (GTK_WIDGET (self));
  adi_editable_type (self->entry, typed);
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
}

static void
adi_digit_pad_init (AdiDigitPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->entry), ADI_MAX_TYPED_CHARS);
  adi_keys_add_digits (self->keys, self->entry);
}
