#include "class-board.h"

#include "config.h"
#include "game-text.h"
#include "lists/long-list.h"
#include "standing-text.h"
#include "widgets/art.h"
#include "widgets/podium.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define UPDATE_MS 300
/* A pupil becomes stuck by doing nothing, which nothing reports. */
#define STUCK_CHECK_MS 5000

/* One pupil on the board. */
#define ADI_TYPE_PUPIL_CARD (adi_pupil_card_get_type ())

G_DECLARE_FINAL_TYPE (AdiPupilCard, adi_pupil_card, ADI, PUPIL_CARD, GtkButton)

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

static void
show_card (AdiPupilCard *self, const AdiPupil *pupil, const AdiStanding *standing)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *state = adi_standing_text (standing);
  /* After a challenge, a star more or less would tell who did not solve it. */
  gboolean shows_wins = pupil->wins > 0 && standing->kind < ADI_STANDING_TOOK_PART;
  g_autofree char *wins =
      g_strdup_printf (ngettext ("%u win", "%u wins", pupil->wins), pupil->wins);
  const AdiGame *game = standing->game;
  g_autofree char *start = g_strdup_printf ("%s: %s", pupil->name, state);
  g_autofree char *spoken =
      g_strjoin (". ", start, wins, game != NULL ? adi_text_game_name (game) : NULL, NULL);
  const char *avatar = adi_avatar_get_art (pupil->avatar);

  if (pupil->id == self->id && g_strcmp0 (spoken, self->spoken) == 0)
    return;
  self->id = pupil->id;
  g_object_set (self, "action-target", g_variant_new_uint32 (pupil->id), "action-name",
                "class.pupil", NULL);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&spoken);

  adi_art_set_picture (self->avatar, avatar);
  adi_art_show (self->badge, game != NULL ? adi_game_get_emblem (game) : NULL);
  gtk_label_set_text (self->name, pupil->name);
  gtk_label_set_text (self->state, state);
  adi_label_take_text (self->wins, shows_wins ? g_strdup_printf ("⭐%u", pupil->wins) : NULL);
  adi_widget_set_css_class (widget, "stuck", standing->is_stuck);
  adi_widget_set_css_class (widget, "finished", standing->kind == ADI_STANDING_FINISHED);
  adi_widget_set_css_class (widget, "won", standing->kind == ADI_STANDING_WON);
  adi_widget_set_spoken_name (widget, self->spoken);
  /* The keyboard's focus goes to the grid's cell. */
  if (gtk_widget_get_parent (widget) != NULL)
    adi_widget_set_spoken_name (gtk_widget_get_parent (widget), self->spoken);
}

static void
finalize_card (GObject *object)
{
  g_free (ADI_PUPIL_CARD (object)->spoken);
  G_OBJECT_CLASS (adi_pupil_card_parent_class)->finalize (object);
}

static void
adi_pupil_card_class_init (AdiPupilCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize_card;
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

struct _AdiClassBoard {
  GtkBox parent_instance;
  AdiClass *class;
  guint claimed; /* The pupil whom the question is about, or 0. */
  AdiLongList *cards;
  guint timer;
  gboolean is_stale;
  gboolean is_discreet;

  GtkWidget *claim;
  GtkLabel *question;
  AdiPodium *podium;
  GtkCheckButton *show_stuck;
  GtkLabel *summary;
  GtkWidget *empty;
  GtkWidget *grid;
};

G_DEFINE_FINAL_TYPE (AdiClassBoard, adi_class_board, GTK_TYPE_BOX)

static AdiPupil *
get_pupil (AdiClassBoard *self, guint position)
{
  const GPtrArray *pupils = self->class != NULL ? self->class->pupils : NULL;

  return pupils != NULL && position < pupils->len ? pupils->pdata[position] : NULL;
}

static GtkWidget *
create_card (void)
{
  return g_object_new (ADI_TYPE_PUPIL_CARD, NULL);
}

static void
fill_card (GtkWidget *card, guint position, gpointer data)
{
  AdiClassBoard *self = data;
  AdiPupil *pupil = get_pupil (self, position);
  AdiStanding standing;

  if (pupil == NULL)
    return;
  standing = adi_class_get_standing (self->class, pupil, g_get_monotonic_time ());
  /* The window is often on the wall, where no child is to be pointed at. */
  standing.is_stuck &= gtk_check_button_get_active (self->show_stuck);
  show_card (ADI_PUPIL_CARD (card), pupil, &standing);
}

/* A question stays until it is answered, so that a click never answers another. */
static void
show_claim (AdiClassBoard *self)
{
  const AdiPupil *pupil = adi_class_find_by_id (self->class, self->claimed);

  if (pupil != NULL && *pupil->claim != '\0')
    return;
  for (guint i = 0; (pupil = get_pupil (self, i)) != NULL && *pupil->claim == '\0';)
    i++;
  self->claimed = pupil != NULL ? pupil->id : 0;
  gtk_widget_set_visible (self->claim, pupil != NULL);
  if (pupil == NULL)
    return;
  adi_label_take_text (self->question,
                       g_strdup_printf (_ ("Another device wants to join as %s."), pupil->name));
  adi_announce (GTK_WIDGET (self), gtk_label_get_text (self->question));
}

static void
answer_claim (GtkWidget *board, const char *action, GVariant *parameter)
{
  AdiClassBoard *self = ADI_CLASS_BOARD (board);
  AdiPupil *pupil = adi_class_find_by_id (self->class, self->claimed);

  if (pupil != NULL)
    adi_class_answer_claim (self->class, pupil, g_str_equal (action, "claim.allow"));
}

static gboolean
update (gpointer data)
{
  AdiClassBoard *self = data;
  guint total = self->class->pupils->len, finished = 0, stuck = 0;
  guint shown = g_list_model_get_n_items (G_LIST_MODEL (self->cards)), kept = MIN (shown, total);
  const char *group = self->class->group_name;
  gint64 now = g_get_monotonic_time ();
  gboolean has_winners = FALSE;

  for (guint i = 0; i < total; i++) {
    AdiStanding standing = adi_class_get_standing (self->class, get_pupil (self, i), now);

    finished += standing.kind == ADI_STANDING_FINISHED || standing.kind == ADI_STANDING_WON;
    stuck += standing.is_stuck;
  }
  show_claim (self);
  for (guint place = 1; self->class->revealed && place <= ADI_PODIUM_PLACES; place++) {
    g_autofree char *detail = NULL;
    g_autofree char *names = adi_standing_text_winners (self->class, place, &detail);

    adi_podium_set_step (self->podium, place, names, detail);
    has_winners |= names != NULL;
  }
  gtk_widget_set_visible (GTK_WIDGET (self->podium), has_winners);
  gtk_widget_set_visible (GTK_WIDGET (self->show_stuck),
                          !self->is_discreet &&
                              (stuck > 0 || gtk_check_button_get_active (self->show_stuck)));
  if (total != shown)
    adi_long_list_splice (self->cards, kept, shown - kept, total - kept);
  adi_long_list_visit (self->cards, fill_card, self);
  adi_label_take_text (self->summary,
                       total > 0 ? adi_standing_text_summary (group, total, finished, stuck)
                                 : g_strdup (group));
  gtk_widget_set_visible (self->empty, total == 0);

  self->is_stale = FALSE;
  self->timer = total > 0 ? g_timeout_add (STUCK_CHECK_MS, update, self) : 0;
  return G_SOURCE_REMOVE;
}

void
adi_class_board_update_soon (gpointer board)
{
  AdiClassBoard *self = board;

  if (self->is_stale || self->class == NULL)
    return;
  self->is_stale = TRUE;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (UPDATE_MS, update, self);
}

void
adi_class_board_set_class (AdiClassBoard *self, AdiClass *class)
{
  self->class = class;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (class != NULL)
    update (self);
}

void
adi_class_board_keep_discreet (AdiClassBoard *self)
{
  self->is_discreet = TRUE;
}

static void
on_activate (AdiClassBoard *self, guint position)
{
  const AdiPupil *pupil = get_pupil (self, position);

  if (pupil != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "class.pupil", "u", pupil->id);
}

static void
adi_class_board_class_init (AdiClassBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ADI_TYPE_PODIUM);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/class-board.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, summary);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, empty);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, grid);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, claim);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, question);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, podium);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, show_stuck);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_install_action (widget_class, "claim.allow", NULL, answer_claim);
  gtk_widget_class_install_action (widget_class, "claim.deny", NULL, answer_claim);
  gtk_widget_class_bind_template_callback (widget_class, adi_class_board_update_soon);
}

static void
adi_class_board_init (AdiClassBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cards = adi_long_list_attach (self->grid, create_card, fill_card, self);
}
