#include "reveal-form.h"

#include "config.h"
#include "games/game-window.h"
#include "games/keys.h"
#include "hangman.h"

struct _AdiRevealForm {
  GtkBox parent_instance;
  GtkEntry *entry;
  AdiKeyGrid *keys;
};

G_DEFINE_FINAL_TYPE (AdiRevealForm, adi_reveal_form, GTK_TYPE_BOX)

void
adi_reveal_form_reset (AdiRevealForm *self, const AdiGame *game)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  if (gtk_widget_get_first_child (GTK_WIDGET (self->keys)) != NULL)
    return;
  if (game == &adi_hangman)
    adi_keys_add_letters (self->keys, GTK_EDITABLE (self->entry));
  else
    adi_keys_add_digits (self->keys, GTK_EDITABLE (self->entry));
}

void
adi_reveal_form_type (AdiRevealForm *self, gunichar typed)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  adi_editable_type (GTK_EDITABLE (self->entry), typed);
}

static void
on_submit (AdiRevealForm *self)
{
  adi_game_window_play (ADI_GAME_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), "reveal",
                        gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (ADI_REVEAL_FORM (widget)->entry);
}

static void
adi_reveal_form_class_init (AdiRevealFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/reveal-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiRevealForm, entry);
  gtk_widget_class_bind_template_child (widget_class, AdiRevealForm, keys);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
}

static void
adi_reveal_form_init (AdiRevealForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->entry, ADI_MAX_TYPED_CHARS);
}
