#include "pupil-card.h"

#include "config.h"
#include "game-text.h"
#include "widgets/art.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

struct _AdiPupilCard {
  GtkButton parent_instance;
  guint id;
  char *spoken; /* It says all that the card shows, so it also tells when nothing has changed. */

  AdiArt *avatar;
  GtkLabel *name;
  GtkLabel *wins;
  GtkLabel *state;
  AdiArt *badge;
};

G_DEFINE_FINAL_TYPE (AdiPupilCard, adi_pupil_card, GTK_TYPE_BUTTON)

static char *
describe_state (const AdiStanding *standing)
{
  static const char *const states[] = {
    /* Translators: a pupil whose phone is not in the class just now. */
    [ADI_STANDING_AWAY] = N_ ("Away"),
    [ADI_STANDING_CHOOSING] = N_ ("Choosing a game"),
    [ADI_STANDING_WALKING] = N_ ("On the path"),
    [ADI_STANDING_UNPAIRED] = N_ ("Looking for a rival"),
    [ADI_STANDING_FINISHED] = N_ ("Has finished"),
    [ADI_STANDING_TOOK_PART] = N_ ("Took part"),
    [ADI_STANDING_LATE] = N_ ("Joined afterwards"),
  };
  g_autofree char *attempts = adi_text_attempts (standing->attempts);

  if (standing->is_stuck)
    return g_strdup (_ ("Needs a hand"));
  if (standing->kind == ADI_STANDING_IN_TASK)
    /* Translators: how many words or stops of a task a pupil has yet to do. */
    return g_strdup_printf (ngettext ("Task: %u to go", "Task: %u to go", standing->items_left),
                            standing->items_left);
  if (standing->kind == ADI_STANDING_WON)
    /* Translators: as in "Won in 7 attempts". */
    return g_strdup_printf (_ ("Won in %s"), attempts);
  if (standing->kind != ADI_STANDING_PLAYING)
    return g_strdup (_ (states[standing->kind]));
  if (standing->rival != NULL)
    return g_strdup_printf (_ ("Against %s"), standing->rival->name);
  return adi_text_attempt (standing->attempts + 1);
}

static void
show_pictures (AdiPupilCard *self, const AdiPupil *pupil, const AdiGame *game)
{
  g_autofree char *avatar = g_strdup_printf ("avatars/%u", pupil->avatar);
  g_autofree char *emblem = game != NULL ? g_strconcat ("emblems/", game->id, NULL) : NULL;

  adi_art_set_picture (self->avatar, avatar);
  if (emblem != NULL)
    adi_art_set_picture (self->badge, emblem);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), emblem != NULL);
}

void
adi_pupil_card_show (AdiPupilCard *self, const AdiPupil *pupil, const AdiStanding *standing)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *state = describe_state (standing);
  /* After a challenge, a star more or less would tell who did not solve it. */
  gboolean shows_wins = pupil->wins > 0 && standing->kind < ADI_STANDING_TOOK_PART;
  g_autofree char *wins =
      g_strdup_printf (ngettext ("%u win", "%u wins", pupil->wins), pupil->wins);
  g_autofree char *spoken = g_strdup_printf ("%s: %s. %s", pupil->name, state, wins);

  if (standing->game != NULL) {
    g_autofree char *start = g_steal_pointer (&spoken);

    spoken = g_strconcat (start, ". ", adi_text_game_name (standing->game), NULL);
  }
  if (pupil->id == self->id && g_strcmp0 (spoken, self->spoken) == 0)
    return;
  self->id = pupil->id;
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&spoken);

  show_pictures (self, pupil, standing->game);
  gtk_label_set_text (self->name, pupil->name);
  gtk_label_set_text (self->state, state);
  adi_label_take_text (self->wins, shows_wins ? g_strdup_printf ("★%u", pupil->wins) : NULL);
  adi_widget_set_css_class (widget, "stuck", standing->is_stuck);
  adi_widget_set_css_class (widget, "finished", standing->kind == ADI_STANDING_FINISHED);
  adi_widget_set_css_class (widget, "won", standing->kind == ADI_STANDING_WON);
  adi_widget_set_spoken_name (widget, self->spoken);
  /* The keyboard's focus goes to the grid's cell. */
  if (gtk_widget_get_parent (widget) != NULL)
    adi_widget_set_spoken_name (gtk_widget_get_parent (widget), self->spoken);
}

guint
adi_pupil_card_get_id (AdiPupilCard *self)
{
  return self->id;
}

static void
finalize (GObject *object)
{
  g_free (ADI_PUPIL_CARD (object)->spoken);
  G_OBJECT_CLASS (adi_pupil_card_parent_class)->finalize (object);
}

static void
adi_pupil_card_class_init (AdiPupilCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/pupil-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPupilCard, avatar);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilCard, name);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilCard, wins);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilCard, state);
  gtk_widget_class_bind_template_child (widget_class, AdiPupilCard, badge);
}

static void
adi_pupil_card_init (AdiPupilCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
