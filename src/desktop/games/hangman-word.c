#include "hangman-word.h"

#include "widgets/widget.h"

#include <glib/gi18n.h>

/* Sizes of a letter's cell, in hundredths of the size that the style sheet gives it. */
#define LARGEST 100
#define SMALLEST 32
#define STEP 2
/* Below this width, the letters give way to the keys. */
#define ROOMY_WIDTH 360
#define LARGEST_WHEN_NARROW 64

typedef struct {
  guint length;
  gboolean is_space[ADI_MAX_WORD_CHARS];
  int cell_width; /* At full size. */
  int cell_height;
  int scale;
  guint n_lines;
  guint starts[ADI_MAX_WORD_CHARS + 1]; /* Of each line, and then the length. */
} Layout;

/* Returns FALSE if it had to break inside a word. */
static gboolean
break_lines (guint columns, Layout *layout)
{
  gboolean whole = TRUE;
  guint start = 0;

  for (layout->n_lines = 0; start < layout->length; layout->n_lines++) {
    guint end = MIN (start + columns, layout->length);
    guint space = end;

    layout->starts[layout->n_lines] = start;
    while (end < layout->length && space > start && !layout->is_space[space])
      space--;
    whole &= space > start;
    start = space > start ? MIN (space + 1, layout->length) : end;
  }
  layout->starts[layout->n_lines] = layout->length;
  return whole;
}

static Layout
lay_out (GtkWidget *box, int width)
{
  int largest = width < ROOMY_WIDTH ? LARGEST_WHEN_NARROW : LARGEST;
  Layout layout = { .cell_width = 1 };

  ADI_FOR_EACH_CHILD (cell, box) {
    GtkRequisition size;

    layout.is_space[layout.length++] = gtk_widget_has_css_class (cell, "space");
    gtk_widget_get_preferred_size (cell, NULL, &size);
    layout.cell_width = MAX (layout.cell_width, size.width);
    layout.cell_height = MAX (layout.cell_height, size.height);
  }
  for (layout.scale = largest;; layout.scale -= STEP) {
    guint columns = MAX (1, width * 100 / (layout.cell_width * layout.scale));
    gboolean whole = break_lines (columns, &layout);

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
  Layout layout = lay_out (widget, for_size >= 0 ? for_size : G_MAXINT16);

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
  Layout layout = lay_out (widget, width);
  float scale = (float) layout.scale / 100;
  float step_x = (float) layout.cell_width * scale;
  float step_y = (float) layout.cell_height * scale;
  float top = ((float) height - step_y * (float) layout.n_lines) / 2;
  GtkWidget *cell = gtk_widget_get_first_child (widget);

  for (guint line = 0; line < layout.n_lines; line++) {
    guint count = layout.starts[line + 1] - layout.starts[line];
    guint shown = count - layout.is_space[layout.starts[line + 1] - 1];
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
set_length (GtkWidget *box, guint length)
{
  adi_widget_remove_children (box);
  for (guint i = 0; i < length; i++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "accessible-role",
                                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_set_layout_manager (box,
                                 gtk_custom_layout_new (adi_height_for_width, measure, allocate));
}

static void
set_letter (GtkWidget *cell, gunichar c, gboolean capital)
{
  char text[7] = "";

  g_unichar_to_utf8 (capital ? g_unichar_toupper (c) : c, text);
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (cell)), text))
    gtk_label_set_text (GTK_LABEL (cell), text);
  adi_widget_set_css_class (cell, "letter", c == 0 || adi_letter_index (c) >= 0);
  adi_widget_set_css_class (cell, "space", c == ' ');
}

void
adi_hangman_word_show (GtkWidget *box, const AdiBoard *board, const AdiHangmanView *view,
                       gboolean capitals)
{
  guint index = 0;

  if (adi_widget_count_children (box) != board->word->len)
    set_length (box, board->word->len);
  ADI_FOR_EACH_CHILD (cell, box) {
    const AdiPiece *piece = board->word->pdata[index++];
    gunichar c = g_utf8_get_char (piece->text);
    int letter = adi_letter_index (c);

    set_letter (cell, c, capitals && !board->written);
    adi_widget_set_css_class (cell, "fresh", piece->state == ADI_STATE_RIGHT);
    adi_widget_set_css_class (cell, "given", letter >= 0 && (view->given >> letter & 1));
    adi_widget_set_css_class (cell, "missed", c != 0 && piece->state == ADI_STATE_WRONG);
  }
  adi_widget_set_spoken_name (box, board->word_name);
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
adi_hangman_word_show_mistakes (GtkWidget *box, const char *written, const AdiSpelling *spelling)
{
  g_autofree gunichar *letters = g_utf8_to_ucs4_fast (written, -1, NULL);
  g_autofree char *spoken = g_strdup_printf (_ ("You wrote: %s"), written);
  gunichar slots[ADI_MAX_WORD_CHARS] = { 0 };
  gboolean wrong[ADI_MAX_WORD_CHARS] = { 0 };
  guint length = 0;

  for (guint place = 0; length < ADI_MAX_WORD_CHARS; place++) {
    if (has_mistake (spelling, place, TRUE)) {
      wrong[length] = TRUE;
      slots[length++] = 0;
    }
    if (letters[place] == 0 || length == ADI_MAX_WORD_CHARS)
      break;
    wrong[length] = has_mistake (spelling, place, FALSE);
    slots[length++] = letters[place];
  }
  set_length (box, length);
  ADI_FOR_EACH_CHILD (cell, box) {
    guint index = adi_widget_get_position (cell);

    set_letter (cell, slots[index], FALSE);
    adi_widget_set_css_class (cell, "mistake", wrong[index]);
  }
  adi_widget_set_spoken_name (box, spoken);
}
