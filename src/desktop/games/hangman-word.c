#include "hangman-word.h"

#include "game-text.h"
#include "preferences.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* Sizes of a letter's cell, in hundredths of the size that the style sheet gives it. */
#define LARGEST 100
#define SMALLEST 32
#define STEP 2
/* Below this width, the letters give way to the keys. */
#define ROOMY_WIDTH 360
#define LARGEST_WHEN_NARROW 64

struct _AdiHangmanWord {
  AdiReadableBox parent_instance;
  guint length;
  gunichar slots[ADI_MAX_WORD_CHARS];
};

G_DEFINE_FINAL_TYPE (AdiHangmanWord, adi_hangman_word, ADI_TYPE_READABLE_BOX)

typedef struct {
  int cell_width; /* At full size. */
  int cell_height;
  int scale;
  guint n_lines;
  guint starts[ADI_MAX_WORD_CHARS + 1]; /* Of each line, and then the length. */
} Layout;

/* Returns FALSE if it had to break inside a word. */
static gboolean
break_lines (AdiHangmanWord *self, guint columns, Layout *layout)
{
  gboolean whole = TRUE;
  guint start = 0;

  for (layout->n_lines = 0; start < self->length; layout->n_lines++) {
    guint end = MIN (start + columns, self->length);
    guint space = end;

    layout->starts[layout->n_lines] = start;
    while (end < self->length && space > start && self->slots[space] != ' ')
      space--;
    whole &= space > start;
    start = space > start ? MIN (space + 1, self->length) : end;
  }
  layout->starts[layout->n_lines] = self->length;
  return whole;
}

static Layout
lay_out (AdiHangmanWord *self, int width)
{
  int largest = width < ROOMY_WIDTH ? LARGEST_WHEN_NARROW : LARGEST;
  Layout layout = { .cell_width = 1 };

  ADI_FOR_EACH_CHILD (cell, self) {
    GtkRequisition size;

    gtk_widget_get_preferred_size (cell, NULL, &size);
    layout.cell_width = MAX (layout.cell_width, size.width);
    layout.cell_height = MAX (layout.cell_height, size.height);
  }
  for (layout.scale = largest;; layout.scale -= STEP) {
    guint columns = MAX (1, width * 100 / (layout.cell_width * layout.scale));
    gboolean whole = break_lines (self, columns, &layout);

    /* Several lines may take one and a half times the height of a single one. */
    if (layout.scale <= SMALLEST ||
        (whole && layout.scale * (int) layout.n_lines <= largest * 3 / 2))
      return layout;
  }
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  Layout layout = lay_out (ADI_HANGMAN_WORD (widget), for_size >= 0 ? for_size : G_MAXINT16);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = 4 * layout.cell_width;
  else if (for_size < 0)
    *minimum = *natural = layout.cell_height * SMALLEST / 100;
  else
    *minimum = *natural = (int) layout.n_lines * layout.cell_height * layout.scale / 100 + 1;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AdiHangmanWord *self = ADI_HANGMAN_WORD (widget);
  Layout layout = lay_out (self, width);
  float scale = (float) layout.scale / 100;
  float step_x = (float) layout.cell_width * scale;
  float step_y = (float) layout.cell_height * scale;
  float top = ((float) height - step_y * (float) layout.n_lines) / 2;
  GtkWidget *cell = gtk_widget_get_first_child (widget);

  for (guint line = 0; line < layout.n_lines; line++) {
    guint count = layout.starts[line + 1] - layout.starts[line];
    guint shown = count - (self->slots[layout.starts[line + 1] - 1] == ' ');
    float left = ((float) width - step_x * (float) shown) / 2;

    for (guint i = 0; i < count; i++, cell = gtk_widget_get_next_sibling (cell)) {
      graphene_point_t corner = { left + step_x * (float) i, top + step_y * (float) line };

      gtk_widget_allocate (
          cell, layout.cell_width, layout.cell_height, -1,
          gsk_transform_scale (gsk_transform_translate (NULL, &corner), scale, scale));
    }
  }
}

static void
set_length (AdiHangmanWord *self, guint length)
{
  adi_widget_remove_children (GTK_WIDGET (self));
  for (guint i = 0; i < length; i++)
    gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_LABEL, "accessible-role",
                                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  self->length = length;
}

static void
set_letter (GtkWidget *cell, gunichar c, gboolean capital)
{
  char text[7] = "";

  g_unichar_to_utf8 (capital ? g_unichar_toupper (c) : c, text);
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (cell)), text))
    gtk_label_set_text (GTK_LABEL (cell), text);
  adi_widget_set_css_class (cell, "letter", c == 0 || adi_letter_index (c) >= 0);
}

void
adi_hangman_word_update (AdiHangmanWord *self, const AdiHangmanView *view)
{
  guint turns = adi_view_count_turns (&view->base);
  AdiReply fresh = turns > 0 ? adi_view_get_turn (&view->base, turns - 1)->reply : 0;
  gboolean capital = !view->written && adi_preference_is (ADI_PREFERENCE_LETTERS, "capital");
  g_autofree char *spoken = adi_text_spelled (view);
  guint index = 0;

  if (self->length != view->length)
    set_length (self, view->length);
  ADI_FOR_EACH_CHILD (cell, self) {
    gunichar c = self->slots[index] = view->slots[index];
    int letter = adi_letter_index (c);

    set_letter (cell, c, capital);
    adi_widget_set_css_class (cell, "fresh", (fresh >> index & 1) != 0);
    adi_widget_set_css_class (cell, "given", letter >= 0 && (view->given >> letter & 1));
    adi_widget_set_css_class (cell, "missed", c != 0 && (view->unfound >> index & 1));
    index++;
  }
  adi_widget_set_spoken_name (GTK_WIDGET (self), spoken);
}

/* Whether a mistake covers the letter at @place or, with @gap, leaves one out before it. */
static gboolean
has_mistake (const AdiSpelling *spelling, guint place, gboolean gap)
{
  for (guint i = 0; spelling != NULL && i < spelling->n_mistakes; i++) {
    guint start = spelling->mistakes[i].written_start;
    guint length = spelling->mistakes[i].written_length;

    if (gap ? length == 0 && place == start : place >= start && place < start + length)
      return TRUE;
  }
  return FALSE;
}

void
adi_hangman_word_show_mistakes (AdiHangmanWord *self, const char *written,
                                const AdiSpelling *spelling)
{
  g_autofree gunichar *letters = g_utf8_to_ucs4_fast (written, -1, NULL);
  g_autofree char *spoken = g_strdup_printf (_ ("You wrote: %s"), written);
  gboolean wrong[ADI_MAX_WORD_CHARS] = { 0 };
  guint length = 0;

  for (guint place = 0; length < ADI_MAX_WORD_CHARS; place++) {
    if (has_mistake (spelling, place, TRUE)) {
      wrong[length] = TRUE;
      self->slots[length++] = 0;
    }
    if (letters[place] == 0 || length == ADI_MAX_WORD_CHARS)
      break;
    wrong[length] = has_mistake (spelling, place, FALSE);
    self->slots[length++] = letters[place];
  }
  set_length (self, length);
  ADI_FOR_EACH_CHILD (cell, self) {
    guint index = adi_widget_get_position (cell);

    set_letter (cell, self->slots[index], FALSE);
    adi_widget_set_css_class (cell, "mistake", wrong[index]);
  }
  adi_widget_set_spoken_name (GTK_WIDGET (self), spoken);
}

static void
adi_hangman_word_class_init (AdiHangmanWordClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "word");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
adi_hangman_word_init (AdiHangmanWord *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (adi_height_for_width, measure, allocate));
}
