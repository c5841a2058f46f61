#include "questions.h"

#include "config.h"
#include "game-screen.h"
#include "game-text.h"
#include "letters.h"
#include "thought-text.h"
#include "widgets/art.h"
#include "widgets/bubble.h"
#include "widgets/buttons.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* Where the computer asks a person to think of a secret, and in hangman for its length. */
#define ADI_TYPE_INVITATION_PAGE (adi_invitation_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiInvitationPage, adi_invitation_page, ADI, INVITATION_PAGE, AdwBin)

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
on_length_clicked (GtkWidget *key, AdiInvitationPage *self)
{
  self->deal.length = SHORTEST_WORD + adi_widget_get_position (key);
  start (self);
}

/* Digits move the focus to their key, and Enter presses it. */
static gboolean
on_key_pressed (AdiInvitationPage *self, guint key, guint code, GdkModifierType state)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  GtkWidget *grid = GTK_WIDGET (self->lengths);

  if ((digit < 0 && key != GDK_KEY_BackSpace) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  if (digit < 0)
    self->typed /= 10;
  else
    self->typed =
        10 * self->typed + digit <= LONGEST_WORD ? 10 * self->typed + digit : (guint) digit;
  gtk_widget_grab_focus (self->typed >= SHORTEST_WORD
                             ? adi_widget_get_child (grid, self->typed - SHORTEST_WORD)
                             : grid);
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
focus_invitation (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_first_control (ADI_INVITATION_PAGE (widget)));
}

static void
adi_invitation_page_class_init (AdiInvitationPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = focus_invitation;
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

static GtkWidget *
build_invitation_page (AdiServices *services, const AdiDeal *deal)
{
  AdiInvitationPage *self = g_object_new (ADI_TYPE_INVITATION_PAGE, NULL);
  gboolean asks_length = adi_deal_get_need (deal) == ADI_NEED_LENGTH;
  g_autofree char *spoken = NULL;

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
  spoken = g_strjoin ("\n", gtk_label_get_text (self->title),
                      asks_length ? _ ("How many letters does it have?") : NULL, NULL);
  adi_services_offer_aloud (services, self, spoken);
  return GTK_WIDGET (self);
}

/* Where a friend types the secret, unseen. */
#define ADI_TYPE_SECRET_PAGE (adi_secret_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiSecretPage, adi_secret_page, ADI, SECRET_PAGE, AdwBin)

struct _AdiSecretPage {
  AdwBin parent_instance;
  AdiDeal deal;
  gboolean pictured;

  GtkLabel *title;
  GtkWidget *entry;
  GtkLabel *problem;
  AdiKeyGrid *keys;
};

G_DEFINE_FINAL_TYPE (AdiSecretPage, adi_secret_page, ADW_TYPE_BIN)

static void
submit_secret (AdiSecretPage *self)
{
  g_autofree char *secret = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  g_autoptr (GError) error = NULL;
  AdiDeal deal = self->deal;

  deal.secret = secret;
  /* The deal destroys this page. */
  if (adi_flow_deal (adi_widget_get_flow (self), &deal, &error))
    return;
  adi_label_take_text (self->problem,
                       adi_text_reword (g_strdup (error->message), deal.game, self->pictured));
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
focus_secret (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ADI_SECRET_PAGE (widget)->entry);
}

static void
adi_secret_page_class_init (AdiSecretPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = focus_secret;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/secret-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiSecretPage, title);
  gtk_widget_class_bind_template_child (widget_class, AdiSecretPage, entry);
  gtk_widget_class_bind_template_child (widget_class, AdiSecretPage, problem);
  gtk_widget_class_bind_template_child (widget_class, AdiSecretPage, keys);
  gtk_widget_class_bind_template_callback (widget_class, submit_secret);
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

static GtkWidget *
build_secret_page (AdiServices *services, const AdiDeal *deal, gboolean pictured)
{
  AdiSecretPage *self = g_object_new (ADI_TYPE_SECRET_PAGE, NULL);
  const AdiGameScreen *screen = adi_game_get_screen (deal->game);

  self->deal = *deal;
  self->pictured = pictured;
  adi_label_take_text (
      self->title, adi_text_reword (screen->ask_for_secret (deal->level), deal->game, pictured));
  screen->add_keys (self->keys, GTK_EDITABLE (self->entry));
  if (pictured)
    adi_keys_show_pictures (self->keys, TRUE);
  adi_widget_set_spoken_name (self->entry, gtk_label_get_text (self->title));
  adi_services_offer_aloud (services, self, gtk_label_get_text (self->title));
  return GTK_WIDGET (self);
}

/* Asks who plays: two people, or from two to six teams. */
#define ADI_TYPE_NAMES_PAGE (adi_names_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiNamesPage, adi_names_page, ADI, NAMES_PAGE, AdwBin)

#define USUAL_CONTEST_LENGTH 3

static const guint contest_lengths[] = { 1, USUAL_CONTEST_LENGTH, 5, 10 };

struct _AdiNamesPage {
  AdwBin parent_instance;
  AdiDeal deal;
  GtkWidget *entries[ADI_MAX_PLAYERS];

  AdiArt *picture;
  GtkLabel *title;
  GtkBox *names;
  GtkLabel *problem;
  GtkWidget *contest;
  GtkWidget *lengths;
  GtkLabel *scoring;
  GtkWidget *fewer;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (AdiNamesPage, adi_names_page, ADW_TYPE_BIN)

static void
set_count (AdiNamesPage *self, guint count)
{
  self->deal.n_people = count;
  for (guint i = 0; i < ADI_MAX_PLAYERS; i++)
    gtk_widget_set_visible (self->entries[i], i < count);
  gtk_widget_set_sensitive (self->fewer, count > 2);
  gtk_widget_set_sensitive (self->more, count < ADI_MAX_PLAYERS);
}

static void
on_count_clicked (GtkWidget *button, AdiNamesPage *self)
{
  set_count (self, self->deal.n_people + (button == self->more ? 1 : -1));
}

static void
complain (AdiNamesPage *self, GtkWidget *entry, char *problem)
{
  adi_label_take_text (self->problem, problem);
  gtk_widget_grab_focus (entry);
  adi_announce (entry, gtk_label_get_text (self->problem));
}

static void
submit_names (AdiNamesPage *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  AdiDeal deal = self->deal;

  for (guint i = 0; i < deal.n_people; i++) {
    GtkWidget *entry = self->entries[i];
    g_autoptr (GError) error = NULL;
    char *name = adi_letters_parse_name (gtk_editable_get_text (GTK_EDITABLE (entry)), &error);

    if (name == NULL) {
      complain (self, entry, adi_text_refusal (error, deal.level));
      return;
    }
    g_ptr_array_add (names, name);
    deal.people[i].name = name;
    if (!g_hash_table_add (taken, g_utf8_casefold (name, -1))) {
      complain (self, entry, g_strdup (_ ("Two names are the same. Change one.")));
      return;
    }
  }
  adi_flow_deal (adi_widget_get_flow (self), &deal, NULL);
}

static void
add_entry (AdiNamesPage *self, guint index, gboolean teams, const char *own)
{
  static const char *const team_names[ADI_MAX_PLAYERS] = {
    /* Translators: The first of six names for teams. */
    N_ ("Pandas"), N_ ("Owls"), N_ ("Pumas"), N_ ("Toucans"), N_ ("Llamas"), N_ ("Dolphins"),
  };
  g_autofree char *label = g_strdup_printf (teams ? _ ("Team %u") : _ ("Player %u"), index + 1);
  const char *name = own != NULL ? own : label;
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", teams ? _ (team_names[index]) : name,
                    "placeholder-text", label, "max-length", ADI_MAX_TYPED_CHARS, NULL);

  adi_widget_set_spoken_name (entry, label);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (submit_names), self);
  gtk_box_append (self->names, entry);
  self->entries[index] = entry;
}

static void
on_length_chosen (GtkWidget *option, AdiNamesPage *self)
{
  self->deal.contest_length = contest_lengths[adi_widget_get_position (option)];
}

static void
offer_contest (AdiNamesPage *self)
{
  self->deal.contest_length = USUAL_CONTEST_LENGTH;
  for (gsize i = 0; i < G_N_ELEMENTS (contest_lengths); i++) {
    guint length = contest_lengths[i];
    g_autofree char *name = g_strdup_printf (ngettext ("%u round", "%u rounds", length), length);

    adi_option_add (self->lengths, name, NULL, length == USUAL_CONTEST_LENGTH,
                    G_CALLBACK (on_length_chosen), self);
  }
  adi_label_take_text (
      self->scoring,
      g_strdup_printf (_ ("A good guess earns 1 point, and finding the answer earns %u."),
                       ADI_POINTS_FOR_SECRET));
  gtk_widget_set_visible (self->contest, TRUE);
}

static void
adi_names_page_class_init (AdiNamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/names-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiNamesPage, picture);
  gtk_widget_class_bind_template_child (widget_class, AdiNamesPage, title);
  gtk_widget_class_bind_template_child (widget_class, AdiNamesPage, names);
  gtk_widget_class_bind_template_child (widget_class, AdiNamesPage, problem);
  gtk_widget_class_bind_template_child (widget_class, AdiNamesPage, contest);
  gtk_widget_class_bind_template_child (widget_class, AdiNamesPage, lengths);
  gtk_widget_class_bind_template_child (widget_class, AdiNamesPage, scoring);
  gtk_widget_class_bind_template_child (widget_class, AdiNamesPage, fewer);
  gtk_widget_class_bind_template_child (widget_class, AdiNamesPage, more);
  gtk_widget_class_bind_template_callback (widget_class, on_count_clicked);
  gtk_widget_class_bind_template_callback (widget_class, submit_names);
}

static void
adi_names_page_init (AdiNamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* @owner, or NULL, is offered as the first name. */
static GtkWidget *
build_names_page (AdiServices *services, const AdiDeal *deal, const char *owner)
{
  AdiNamesPage *self = g_object_new (ADI_TYPE_NAMES_PAGE, NULL);
  gboolean teams = deal->mode == ADI_MODE_TEAMS;

  self->deal = *deal;
  adi_art_set_picture (self->picture, teams ? "teams" : "friend");
  gtk_label_set_text (self->title,
                      teams ? _ ("Which teams are playing?") : _ ("What are your names?"));
  adi_services_offer_aloud (services, self, gtk_label_get_text (self->title));
  if (teams)
    offer_contest (self);
  for (guint i = 0; i < ADI_MAX_PLAYERS; i++)
    add_entry (self, i, teams, i == 0 ? owner : NULL);
  set_count (self, 2);
  return GTK_WIDGET (self);
}

GtkWidget *
adi_deal_page_new (AdiServices *services, const AdiDeal *deal, const AdiFlow *flow)
{
  if (deal->mode == ADI_MODE_COMPUTER_GUESSES)
    return build_invitation_page (services, deal);
  if (adi_deal_get_need (deal) == ADI_NEED_SECRET)
    return build_secret_page (services, deal,
                              adi_flow_shows_pictures (flow, deal->game, deal->mode));
  if (deal->n_people == 0 && (deal->mode == ADI_MODE_TEAMS || deal->mode == ADI_MODE_TWO_PEOPLE))
    return build_names_page (services, deal, adi_flow_get_owner_name (flow));
  return NULL;
}

GtkWidget *
adi_give_up_page_new (AdiServices *services)
{
  GtkWidget *page =
      adi_question_page_new (services, NULL, _ ("Do you give up? You will see the answer."));

  gtk_widget_add_css_class (
      adi_question_page_add_tile (page, "controls/play", _ ("Keep playing"), "game.escape", NULL),
      "suggested-action");
  adi_question_page_add_tile (page, "controls/give-up", _ ("Yes, I give up"), "game.answer",
                              g_variant_new_string ("give-up"));
  return page;
}

GtkWidget *
adi_mend_page_new (AdiServices *services, const AdiView *view)
{
  GtkWidget *page = adi_question_page_new (
      services, "robot", _ ("Which reply do you want to change? We will go on from there."));

  for (guint i = 0; i < adi_view_count_turns (view); i++) {
    const AdiTurn *turn = adi_view_get_turn (view, i);
    g_autofree char *reply = adi_text_reply (view, turn->guess, turn->reply);
    g_autofree char *title = g_strdup_printf ("%s: %s", turn->guess, reply);

    adi_question_page_add_tile (page, "pencil", title, "game.answer",
                                g_variant_new_printf ("mend %u", i + 1));
  }
  return page;
}
