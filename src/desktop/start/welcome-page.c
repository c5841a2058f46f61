#include "start-window.h"

#include "groups-text.h"
#include "language.h"
#include "last-choices.h"
#include "players/avatar.h"
#include "speech.h"
#include "widgets/boxes.h"
#include "widgets/bubble.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define FACE_SIZE 68
#define YOUNGEST 6
#define OLDEST 12

typedef struct {
  AdiServices *services;
  guint avatar;

  AdiBubble *bubble;
  GtkGrid *faces;
  AdiArt *face;
  GtkBox *ages;
  GtkEditable *name;
} Welcome;

/* Nobody knows yet whether this child reads. */
static void
say (Welcome *self, const char *words, AdiMood mood)
{
  adi_bubble_say (self->bubble, words, mood);
  if (adi_services_voice_is_on (self->services))
    adi_speech_say (words, adi_language_get ());
}

static void
on_face (GtkWidget *chip, Welcome *self)
{
  self->avatar = adi_widget_get_position (chip);
  adi_art_set_picture (self->face, adi_avatar_get_art (self->avatar));
  gtk_widget_set_visible (GTK_WIDGET (self->faces), FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  say (self, _ ("How old are you?"), ADI_MOOD_GOOD);
}

static void
ask_for_face (Welcome *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->faces), TRUE);
  say (self, _ ("Who is playing? Tap the face that you like."), ADI_MOOD_PLAIN);
}

static void
on_age (GtkWidget *button, Welcome *self)
{
  AdiProgress *progress = self->services->progress;
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;
  gint64 id = adi_players_welcome (progress, adi_shown_group_get (progress, FALSE),
                                   gtk_editable_get_text (self->name),
                                   adi_player_text_animal (self->avatar), self->avatar,
                                   YOUNGEST + adi_widget_get_position (button), &error);

  if (id == ADI_NO_PLAYER) {
    say (self, problem = adi_groups_error_describe (error), ADI_MOOD_PROBLEM);
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
    return;
  }
  adi_services_set_player (self->services, id);

  gtk_widget_activate_action (button, "start.home", NULL);
}

static void
on_known_face (GtkWidget *chip, Welcome *self)
{
  adi_services_set_player (self->services, adi_widget_get_player (chip));
  gtk_widget_activate_action (chip, "start.home", NULL);
}

static void
add_known_faces (Welcome *self, const GPtrArray *players)
{
  for (int i = 0; i < (int) players->len; i++) {
    GtkWidget *chip = adi_player_chip_new (players->pdata[i], FACE_SIZE);

    g_signal_connect (chip, "clicked", G_CALLBACK (on_known_face), self);
    gtk_grid_attach (self->faces, chip, i % ADI_FACE_COLUMNS, i / ADI_FACE_COLUMNS, 1, 1);
  }
}

GtkWidget *
adi_welcome_page_new (AdiServices *services, const GPtrArray *known)
{
  gboolean knows_some = known != NULL && known->len > 0;
  Welcome *self = g_new (Welcome, 1);
  GtkWidget *others;
  GtkWidget *page = adi_template_build ("welcome-page", "bubble", &self->bubble, "faces",
                                        &self->faces, "face", &self->face, "ages", &self->ages,
                                        "name", &self->name, "others", &others, NULL);

  self->services = services;
  g_object_set_data_full (G_OBJECT (page), "welcome", self, g_free);
  gtk_widget_set_visible (others, known != NULL);
  if (knows_some)
    add_known_faces (self, known);
  else
    adi_faces_add (self->faces, FACE_SIZE, G_CALLBACK (on_face), self);
  g_signal_connect_swapped (gtk_widget_get_parent (GTK_WIDGET (self->face)), "clicked",
                            G_CALLBACK (ask_for_face), self);
  adi_box_wrap (self->ages);
  for (guint years = YOUNGEST; years <= OLDEST; years++) {
    g_autofree char *numeral = g_strdup_printf ("%u", years);
    GtkWidget *button = gtk_button_new_with_label (numeral);

    g_signal_connect (button, "clicked", G_CALLBACK (on_age), self);
    gtk_box_append (self->ages, button);
  }
  if (knows_some)
    say (self, _ ("Who is playing? Tap your face."), ADI_MOOD_PLAIN);
  else
    ask_for_face (self);
  return page;
}
