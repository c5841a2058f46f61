#include "hangman-scene.h"

#include "config.h"
#include "game-screen.h"
#include "game-text.h"
#include "widgets/art.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define GAP 8
#define SMALLEST_PICTURE 80
#define NOTES_WIDTH 196
#define NOTES_ROW_WIDTH 420
/* Beside the word's picture, the doll and the chances keep to a column at least this wide. */
#define ASIDE_WIDTH 124

struct _AdiHangmanScene {
  GtkBox parent_instance;

  GtkWidget *word_picture;
  GtkWidget *picture;
  GtkWidget *notes;
  GtkLabel *chances;
  GtkLabel *hidden;
  GtkWidget *tried;
  GtkLabel *right;
  GtkLabel *wrong;
};

G_DEFINE_FINAL_TYPE (AdiHangmanScene, adi_hangman_scene, GTK_TYPE_BOX)

static int
measure_notes (AdiHangmanScene *self, int width)
{
  int height;

  gtk_widget_measure (self->notes, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = SMALLEST_PICTURE + GAP + NOTES_WIDTH;
  else
    *minimum = *natural =
        MAX (SMALLEST_PICTURE, measure_notes (ADI_HANGMAN_SCENE (widget), NOTES_WIDTH));
}

static void
allocate_word_picture (AdiHangmanScene *self, int width, int height)
{
  int aside = MAX (ASIDE_WIDTH, MIN (width * 9 / 20, height / 2));
  int left = width - aside;
  int notes = measure_notes (self, aside);
  int doll = CLAMP (height - notes, 0, aside);
  int top = (height - notes - doll) / 2;

  adi_widget_place (self->word_picture, 0, 0, left - GAP, height);
  adi_widget_place (self->picture, left, top, aside, doll);
  adi_widget_place (self->notes, left, top + doll, aside, notes);
}

static void
allocate_doll (AdiHangmanScene *self, int width, int height)
{
  int beside = MIN (height, width - GAP - NOTES_WIDTH);
  int row = MIN (width, NOTES_ROW_WIDTH);
  int below = MIN (width, height - GAP - measure_notes (self, row));
  GtkAllocation picture = { 0, 0, width, below };
  GtkAllocation notes = { (width - row) / 2, below + GAP, row, height - below - GAP };

  if (beside >= below) {
    picture = (GtkAllocation){ (width - beside - GAP - NOTES_WIDTH) / 2, 0, beside, height };
    notes = (GtkAllocation){ picture.x + beside + GAP, 0, NOTES_WIDTH, height };
  }
  adi_widget_place (self->picture, picture.x, picture.y, picture.width, picture.height);
  gtk_widget_size_allocate (self->notes, &notes, -1);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AdiHangmanScene *self = ADI_HANGMAN_SCENE (widget);

  (gtk_widget_get_visible (self->word_picture) ? allocate_word_picture
                                               : allocate_doll) (self, width, height);
}

static void
update_picture (AdiHangmanScene *self, const AdiBoard *board)
{
  AdiServices *services = adi_widget_get_services (GTK_WIDGET (self));
  gboolean gentle = adi_services_prefers (services, ADI_PREFERENCE_PICTURES, "balloons") ||
                    adi_services_player_is_youngest (services);
  const char *set = gentle ? "balloons" : "gallows";
  g_autofree char *picture =
      board->won ? g_strdup_printf ("%s/won", set) : g_strdup_printf ("%s/%u", set, board->misses);
  g_autofree char *spoken = g_strdup_printf (gentle ? _ ("Picture: %u of 6 balloons have popped")
                                                    : _ ("Picture: %u of the doll’s 6 parts"),
                                             board->misses);

  adi_art_set_picture (ADI_ART (self->picture), picture);
  adi_widget_set_spoken_name (
      self->picture, board->won ? _ ("Picture: a party, because the word was found") : spoken);
}

static char *
describe_tried (const char *tried, gboolean right, gboolean capitals)
{
  g_autofree char *cased = NULL;

  if (tried != NULL)
    cased = capitals ? g_utf8_strup (tried, -1) : g_utf8_strdown (tried, -1);
  return adi_text_tried_line (right, cased);
}

void
adi_hangman_scene_update (AdiHangmanScene *self, const AdiBoard *board, gboolean capitals)
{
  gboolean gave_up = adi_widget_get_view (self)->status == ADI_STATUS_GAVE_UP;

  adi_emoji_set (self->word_picture, board->picture_leads ? board->picture : NULL);
  gtk_widget_set_visible (self->tried, !board->picture_leads);
  update_picture (self, board);
  adi_label_take_text (self->chances, gave_up ? NULL : g_strdup (board->chances_left));
  adi_label_take_text (self->hidden,
                       board->over || board->picture_leads ? NULL : g_strdup (board->hidden_left));
  adi_label_take_text (self->right, describe_tried (board->right, TRUE, capitals));
  adi_label_take_text (self->wrong, describe_tried (board->wrong, FALSE, capitals));
}

static void
adi_hangman_scene_class_init (AdiHangmanSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/hangman-scene.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanScene, picture);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanScene, word_picture);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanScene, tried);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanScene, notes);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanScene, chances);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanScene, hidden);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanScene, right);
  gtk_widget_class_bind_template_child (widget_class, AdiHangmanScene, wrong);
}

static void
adi_hangman_scene_init (AdiHangmanScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}
