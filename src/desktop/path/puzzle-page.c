#include "puzzle-page.h"

#include "config.h"
#include "games/number-line.h"
#include "piece.h"
#include "widgets/art.h"
#include "widgets/boxes.h"
#include "widgets/bubble.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define REPLY_SIGN 26

struct _AdiPuzzlePage {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkBox *steps;
  GtkWidget *question;
  AdiArt *sign;
  GtkLabel *prompt;
  GtkLabel *picture;
  AdiArt *sticker;
  GtkBox *rows;
  AdiNumberLine *line;
  GtkBox *slots;
  GtkBox *choices;
  AdiBubble *bubble;
  GtkBox *actions;
};

G_DEFINE_FINAL_TYPE (AdiPuzzlePage, adi_puzzle_page, GTK_TYPE_BOX)

static void
show_steps (AdiPuzzlePage *self, const AdiWalkBoard *board)
{
  g_autofree char *spoken = g_strdup_printf (_ ("Step %u of %u"), board->step, board->n_steps);

  adi_widget_remove_children (GTK_WIDGET (self->steps));
  gtk_widget_set_visible (GTK_WIDGET (self->steps), board->n_steps > 0);
  adi_widget_set_spoken_name (GTK_WIDGET (self->steps), spoken);
  for (guint i = 0; i < board->n_steps; i++)
    gtk_box_append (self->steps, adi_art_new (i < board->step ? "star" : "star-empty", 20));
}

static void
show_art (AdiArt *art, const char *picture)
{
  gtk_widget_set_visible (GTK_WIDGET (art), picture != NULL);
  if (picture != NULL)
    adi_art_set_picture (art, picture);
}

static void
add_row (AdiPuzzlePage *self, const AdiBoardRow *row, GtkSizeGroup *tails)
{
  const char *words = row->label != NULL ? row->label : row->reply;
  GtkLabel *clue, *picture, *reply;
  GtkBox *pieces, *signs;
  GtkWidget *tail;
  GtkWidget *widget =
      adi_template_build ("puzzle-row", "clue", &clue, "picture", &picture, "pieces", &pieces,
                          "tail", &tail, "signs", &signs, "reply", &reply, NULL);

  adi_label_take_text (clue, g_strdup (row->clue));
  adi_label_take_text (picture, g_strdup (row->picture));
  adi_label_take_text (reply, g_strdup (words));
  adi_box_wrap (pieces);
  adi_pieces_show (pieces, row->pieces);
  adi_signs_show (signs, row->signs, REPLY_SIGN);
  /* Rows of one length then line up, whatever their replies. */
  gtk_size_group_add_widget (tails, tail);
  adi_widget_set_css_class (widget, "secret", row->secret);
  adi_widget_set_css_class (widget, "pointed", row->pointed);
  adi_widget_set_spoken_name (widget, row->name);
  gtk_box_append (self->rows, widget);
}

static GVariant *
get_move (GtkWidget *widget)
{
  return widget != NULL && GTK_IS_ACTIONABLE (widget)
             ? gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget))
             : NULL;
}

static gboolean
focus_move (GtkWidget *widget, GVariant *move)
{
  if (get_move (widget) != NULL && g_variant_equal (get_move (widget), move))
    return gtk_widget_grab_focus (widget);
  ADI_FOR_EACH_CHILD (child, widget)
    if (focus_move (child, move))
      return TRUE;
  return FALSE;
}

static void
show_pieces (AdiPuzzlePage *self, const AdiWalkBoard *board)
{
  g_autoptr (GtkSizeGroup) tails = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  adi_widget_remove_children (GTK_WIDGET (self->rows));
  for (guint i = 0; i < board->rows->len; i++)
    add_row (self, board->rows->pdata[i], tails);
  adi_pieces_show (self->slots, board->slots);
  adi_pieces_show (self->choices, board->choices);
  adi_pieces_show (self->actions, board->actions);
}

void
adi_puzzle_page_show (AdiPuzzlePage *self, const AdiWalkBoard *board)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GVariant *focused = root != NULL ? get_move (gtk_root_get_focus (root)) : NULL;
  g_autoptr (GVariant) move = focused != NULL ? g_variant_ref (focused) : NULL;
  const AdiBoardLine *line = &board->line;

  gtk_label_set_text (self->title, board->title);
  show_steps (self, board);
  show_art (self->sign, board->sign);
  gtk_label_set_text (self->prompt, board->prompt);
  adi_widget_set_spoken_name (self->question, board->prompt);
  adi_label_take_text (self->picture, g_strdup (board->picture));
  show_art (self->sticker, board->sticker);
  gtk_widget_set_visible (GTK_WIDGET (self->line), line->max > 0);
  if (line->max > 0)
    adi_number_line_show_range (self->line, line->max, line->low, line->high);
  adi_bubble_say (self->bubble, *board->bubble != '\0' ? board->bubble : _ ("Take your time."),
                  board->mood);

  if (move != NULL)
    gtk_widget_grab_focus (self->question);
  show_pieces (self, board);
  if (move != NULL)
    focus_move (GTK_WIDGET (self), move);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ADI_PUZZLE_PAGE (widget)->question);
}

static void
adi_puzzle_page_class_init (AdiPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  g_type_ensure (ADI_TYPE_NUMBER_LINE);
  g_type_ensure (ADI_TYPE_READABLE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/puzzle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, title);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, steps);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, question);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, sign);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, prompt);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, picture);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, sticker);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, rows);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, line);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, slots);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, choices);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, bubble);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, actions);
}

static void
adi_puzzle_page_init (AdiPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_box_wrap (self->slots);
  adi_box_wrap (self->choices);
}
