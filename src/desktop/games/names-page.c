#include "names-page.h"

#include "config.h"
#include "game-text.h"
#include "letters.h"
#include "widgets/art.h"
#include "widgets/buttons.h"
#include "widgets/keys.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"
#include "window-flow.h"

#include <glib/gi18n.h>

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
on_submit (AdiNamesPage *self)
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
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_submit), self);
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
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
}

static void
adi_names_page_init (AdiNamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_names_page_new (const AdiDeal *deal, const char *owner)
{
  AdiNamesPage *self = g_object_new (ADI_TYPE_NAMES_PAGE, NULL);
  gboolean teams = deal->mode == ADI_MODE_TEAMS;

  self->deal = *deal;
  adi_art_set_picture (self->picture, teams ? "teams" : "friend");
  gtk_label_set_text (self->title,
                      teams ? _ ("Which teams are playing?") : _ ("What are your names?"));
  if (teams)
    offer_contest (self);
  for (guint i = 0; i < ADI_MAX_PLAYERS; i++)
    add_entry (self, i, teams, i == 0 ? owner : NULL);
  set_count (self, 2);
  return GTK_WIDGET (self);
}
