#include "hangman-scene.h"

#include "config.h"
#include "game-text.h"
#include "preferences.h"
#include "services.h"
#include "widgets/art.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define GAP 8
#define SMALLEST_PICTURE 80
#define NOTES_WIDTH 196
#define NOTES_ROW_WIDTH 420
/* Beside the word's picture, the doll and the chances keep to a column this wide. */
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
  int left = width - ASIDE_WIDTH;
  int notes = measure_notes (self, ASIDE_WIDTH);
  int doll = CLAMP (height - notes, 0, ASIDE_WIDTH);
  int top = (height - notes - doll) / 2;

  gtk_widget_get_preferred_size (self->word_picture, NULL, NULL);
  gtk_widget_get_preferred_size (self->picture, NULL, NULL);
  gtk_widget_size_allocate (self->word_picture, &(GtkAllocation){ 0, 0, left - GAP, height }, -1);
  gtk_widget_size_allocate (self->picture, &(GtkAllocation){ left, top, ASIDE_WIDTH, doll }, -1);
  gtk_widget_size_allocate (self->notes, &(GtkAllocation){ left, top + doll, ASIDE_WIDTH, notes },
                            -1);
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
  gtk_widget_get_preferred_size (self->picture, NULL, NULL);
  gtk_widget_size_allocate (self->picture, &picture, -1);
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
update_picture (AdiHangmanScene *self, const AdiHangmanView *view)
{
  gboolean gentle = adi_preference_is (ADI_PREFERENCE_PICTURES, "balloons") ||
                    adi_services_player_is_youngest (adi_services_get_default ());
  const char *set = gentle ? "balloons" : "gallows";
  gboolean won = view->base.status == ADI_STATUS_WON;
  g_autofree char *picture =
      won ? g_strdup_printf ("%s/won", set) : g_strdup_printf ("%s/%u", set, view->misses);
  g_autofree char *spoken = g_strdup_printf (gentle ? _ ("Picture: %u of 6 balloons have popped")
                                                    : _ ("Picture: %u of the doll’s 6 parts"),
                                             view->misses);

  adi_art_set_picture (ADI_ART (self->picture), picture);
  adi_widget_set_spoken_name (self->picture,
                              won ? _ ("Picture: a party, because the word was found") : spoken);
}

static char *
describe_tried (const AdiHangmanView *view, gboolean right)
{
  g_autofree char *tried = adi_text_tried (view, right);
  g_autofree char *cased = NULL;

  if (tried != NULL)
    cased = adi_preference_is (ADI_PREFERENCE_LETTERS, "capital") ? g_utf8_strup (tried, -1)
                                                                  : g_utf8_strdown (tried, -1);
  return adi_text_tried_line (right, cased);
}

gboolean
adi_hangman_scene_update (AdiHangmanScene *self, const AdiHangmanView *view)
{
  gboolean shows_word =
      view->base.level == ADI_LEVEL_EASY && view->picture != NULL && !view->written;

  adi_emoji_set (ADI_EMOJI (self->word_picture), shows_word ? view->picture : NULL);
  gtk_widget_set_visible (self->tried, !shows_word);
  update_picture (self, view);
  adi_label_take_text (self->chances,
                       view->base.status == ADI_STATUS_GAVE_UP ? NULL : adi_text_chances (view));
  adi_label_take_text (self->hidden, adi_view_is_over (&view->base) || shows_word
                                         ? NULL
                                         : adi_text_hidden_letters (view));
  adi_label_take_text (self->right, describe_tried (view, TRUE));
  adi_label_take_text (self->wrong, describe_tried (view, FALSE));
  return shows_word;
}

static void
adi_hangman_scene_class_init (AdiHangmanSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ADI_TYPE_EMOJI);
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
