#include "invitation-page.h"

#include "config.h"
#include "hangman.h"
#include "thought-text.h"
#include "widgets/children.h"
#include "widgets/key-grid.h"

#define SHORTEST_WORD 2
/* Three full rows of keys. */
#define LONGEST_WORD 22

struct _AdiInvitationPage {
  AdwBin parent_instance;
  AdiSession *session;
  AdiSetup setup;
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
  AdiMatchSetup setup = {
    .rounds = { self->setup },
    .n_rounds = 1,
    .seats = { { .rival = ADI_RIVAL_PERFECT } },
    .n_players = 1,
  };

  adi_session_adopt (self->session, adi_match_new (&setup, NULL));
}

static void
on_length_clicked (GtkButton *key, AdiInvitationPage *self)
{
  self->setup.length = g_ascii_strtoull (gtk_button_get_label (key), NULL, 10);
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
  return self->setup.game == &adi_hangman ? GTK_WIDGET (self->lengths) : self->ready;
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
adi_invitation_page_new (AdiSession *session, const AdiGame *game, AdiLevel level)
{
  AdiInvitationPage *self = g_object_new (ADI_TYPE_INVITATION_PAGE, NULL);

  self->session = session;
  self->setup = (AdiSetup){ .game = game, .level = level };
  adi_label_take_text (self->title, adi_text_invitation (game, level));
  /* A screen reader says the group's name when the focus enters it. */
  adi_widget_set_spoken_name (GTK_WIDGET (self), gtk_label_get_text (self->title));
  gtk_widget_set_visible (self->ready, game != &adi_hangman);
  gtk_widget_set_visible (self->length_question, game == &adi_hangman);
  if (game == &adi_hangman)
    offer_lengths (self);
  /* In a new window it skips the group, so what takes the focus carries the invitation too. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (get_first_control (self)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->title), -1);
  return GTK_WIDGET (self);
}
