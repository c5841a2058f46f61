#include "invitation-page.h"

#include "config.h"
#include "thought-text.h"
#include "voice.h"
#include "widgets/keys.h"
#include "widgets/widget.h"
#include "window-flow.h"

#define SHORTEST_WORD 2
/* Three full rows of keys. */
#define LONGEST_WORD 22

struct _AdiInvitationPage {
  AdwBin parent_instance;
  AdiDeal deal;
  guint typed; /* The length typed so far, or 0. */

  GtkLabel *title;
  GtkWidget *ready;
  GtkWidget *length_question;
  AdiKeyGrid *lengths;
};

G_DEFINE_FINAL_TYPE (AdiInvitationPage, adi_invitation_page, ADW_TYPE_BIN)

/* The new match destroys this page. */
static void
start (AdiInvitationPage *self)
{
  adi_flow_deal (adi_widget_get_flow (self), &self->deal, NULL);
}

static void
on_length_clicked (GtkButton *key, AdiInvitationPage *self)
{
  self->deal.length = g_ascii_strtoull (gtk_button_get_label (key), NULL, 10);
  start (self);
}

/* Digits move the focus to their key, and Enter presses it. */
static gboolean
on_key_pressed (AdiInvitationPage *self, guint key, guint code, GdkModifierType state)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  GtkWidget *focus = GTK_WIDGET (self->lengths);
  guint length = SHORTEST_WORD;

  if ((digit < 0 && key != GDK_KEY_BackSpace) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  if (digit < 0)
    self->typed /= 10;
  else
    self->typed =
        10 * self->typed + digit <= LONGEST_WORD ? 10 * self->typed + digit : (guint) digit;
  ADI_FOR_EACH_CHILD (button, GTK_WIDGET (self->lengths))
    if (length++ == self->typed)
      focus = button;
  gtk_widget_grab_focus (focus);
  return TRUE;
}

static void
offer_lengths (AdiInvitationPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  for (guint length = SHORTEST_WORD; length <= LONGEST_WORD; length++) {
    g_autofree char *label = g_strdup_printf ("%u", length);

    g_signal_connect (adi_key_grid_add (self->lengths, label), "clicked",
                      G_CALLBACK (on_length_clicked), self);
  }
}

static GtkWidget *
get_first_control (AdiInvitationPage *self)
{
  return adi_deal_get_need (&self->deal) == ADI_NEED_LENGTH ? GTK_WIDGET (self->lengths)
                                                            : self->ready;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_first_control (ADI_INVITATION_PAGE (widget)));
}

static void
adi_invitation_page_class_init (AdiInvitationPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  adi_sheet_load ("coach");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/invitation-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiInvitationPage, title);
  gtk_widget_class_bind_template_child (widget_class, AdiInvitationPage, ready);
  gtk_widget_class_bind_template_child (widget_class, AdiInvitationPage, length_question);
  gtk_widget_class_bind_template_child (widget_class, AdiInvitationPage, lengths);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
adi_invitation_page_init (AdiInvitationPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_invitation_page_new (const AdiDeal *deal)
{
  AdiInvitationPage *self = g_object_new (ADI_TYPE_INVITATION_PAGE, NULL);
  gboolean asks_length = adi_deal_get_need (deal) == ADI_NEED_LENGTH;

  self->deal = *deal;
  adi_label_take_text (self->title, adi_text_invitation (deal->game, deal->level));
  /* A screen reader says the group's name when the focus enters it. */
  adi_widget_set_spoken_name (GTK_WIDGET (self), gtk_label_get_text (self->title));
  gtk_widget_set_visible (self->ready, !asks_length);
  gtk_widget_set_visible (self->length_question, asks_length);
  if (asks_length)
    offer_lengths (self);
  /* Some skip the group, so what takes the focus carries the invitation too. */
  adi_widget_set_spoken_description (get_first_control (self), gtk_label_get_text (self->title));
  adi_voice_offer (gtk_label_get_text (self->title));
  return GTK_WIDGET (self);
}
