#include "puzzle-page.h"

#include "config.h"
#include "emoji.h"
#include "games/number-line.h"
#include "widgets/art.h"
#include "widgets/boxes.h"
#include "widgets/bubble.h"
#include "widgets/buttons.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define REPLY_SIGN 26
#define FACE_SIGN 30
#define FACE_PICTURE 40
#define BADGE_SIGN 26
#define TRAIL_FIGURE 32
#define TRAIL_STAR 13
#define SHORT_STREET 12

static const struct {
  const char *css_class;
  const char *badge; /* So that no state is told by its colour alone. */
} states[] = {
  [ADI_STATE_PLAIN] = { "plain" },
  [ADI_STATE_PICKED] = { "picked" },
  [ADI_STATE_CROSSED] = { "crossed" },
  [ADI_STATE_SPENT] = { "spent" },
  [ADI_STATE_RIGHT] = { "right", "controls/yes" },
  [ADI_STATE_WRONG] = { "wrong", "controls/no" },
};

static GtkWidget *
build_face (const AdiPiece *piece)
{
  gboolean signs_are_face = *piece->text == '\0' && piece->picture == NULL;
  const char *state_badge[] = { states[piece->state].badge, NULL };
  GtkBox *middle, *badges;
  GtkLabel *text;
  GtkWidget *face =
      adi_template_build ("piece-face", "middle", &middle, "text", &text, "badges", &badges, NULL);

  if (piece->picture != NULL)
    gtk_box_append (middle, adi_art_new (adi_emoji_get_art (piece->picture), FACE_PICTURE));
  else
    gtk_label_set_text (text, piece->text);
  if (signs_are_face)
    adi_art_append_all (middle, piece->signs, FACE_SIGN);
  adi_art_append_all (
      badges, signs_are_face || piece->signs[0] == NULL ? state_badge : piece->signs, BADGE_SIGN);
  gtk_widget_set_visible (GTK_WIDGET (badges),
                          gtk_widget_get_first_child (GTK_WIDGET (badges)) != NULL);
  return face;
}

static GtkWidget *
build_action (const AdiPiece *piece)
{
  GtkWidget *button = g_object_new (ADI_TYPE_TILE, "compact", TRUE, "picture", piece->signs[0],
                                    "title", piece->text, "hexpand", TRUE, NULL);

  adi_widget_set_css_class (button, "suggested-action", piece->look == ADI_LOOK_MAIN_ACTION);
  gtk_widget_set_sensitive (button, piece->move != NULL);
  return button;
}

static GtkWidget *
build_piece (const AdiPiece *piece)
{
  static const char *const looks[] = {
    [ADI_LOOK_TILE] = "block",
    [ADI_LOOK_DOOR] = "doorway",
    [ADI_LOOK_LETTER] = "bare",
    [ADI_LOOK_SLOT] = "gap",
  };
  GtkWidget *widget = piece->move != NULL ? gtk_button_new ()
                                          : g_object_new (ADW_TYPE_BIN, "accessible-role",
                                                          GTK_ACCESSIBLE_ROLE_IMG, NULL);

  g_object_set (widget, "child", build_face (piece), "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (widget, "piece");
  gtk_widget_add_css_class (widget, looks[piece->look]);
  gtk_widget_add_css_class (widget, states[piece->state].css_class);
  adi_widget_set_css_class (widget, "pointed", piece->pointed);
  adi_widget_set_spoken_name (widget, piece->name);
  return widget;
}

static gboolean
has_doors (const GPtrArray *pieces)
{
  return pieces->len > 0 && ((AdiPiece *) pieces->pdata[0])->look == ADI_LOOK_DOOR;
}

/* Those that can be tapped are buttons, which pass their move to the action "path.play". */
static void
fill_with_pieces (GtkBox *box, const GPtrArray *pieces)
{
  adi_widget_remove_children (GTK_WIDGET (box));
  gtk_widget_set_visible (GTK_WIDGET (box), pieces->len > 0);
  if (has_doors (pieces))
    adi_box_line_up (box);
  for (guint i = 0; i < pieces->len; i++) {
    const AdiPiece *piece = pieces->pdata[i];
    GtkWidget *widget = piece->look >= ADI_LOOK_ACTION ? build_action (piece) : build_piece (piece);

    if (piece->move != NULL) {
      gtk_widget_set_focus_on_click (widget, FALSE);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "s", piece->move);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), "path.play");
    }
    gtk_box_append (box, widget);
  }
}

struct _AdiPuzzlePage {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkBox *steps;
  GtkWidget *question;
  AdiArt *sign;
  GtkLabel *prompt;
  GtkWidget *picture;
  AdiArt *sticker;
  AdiArt *landmark;
  GtkWidget *scene;
  GtkWidget *act;
  AdiArt *back;
  GtkBox *figures;
  AdiArt *front;
  GtkWidget *halves;
  GtkBox *rows;
  AdiNumberLine *line;
  GtkBox *slots;
  GtkBox *choices;
  AdiBubble *bubble;
  GtkBox *actions;
};

G_DEFINE_FINAL_TYPE (AdiPuzzlePage, adi_puzzle_page, GTK_TYPE_BOX)

static void
show_trail (GtkBox *box, const AdiTrail *trail)
{
  g_autofree char *spoken = g_strdup_printf (_ ("Step %u of %u"), trail->step, trail->n_steps);

  adi_widget_remove_children (GTK_WIDGET (box));
  gtk_widget_set_visible (GTK_WIDGET (box), trail->n_steps > 0);
  adi_widget_set_spoken_name (GTK_WIDGET (box), spoken);
  adi_widget_set_css_class (GTK_WIDGET (box), "arrived", trail->step == trail->n_steps);
  for (guint i = 0; i <= trail->n_steps + 1; i++) {
    const char *figure = i == trail->step ? trail->face : i > trail->n_steps ? trail->goal : NULL;
    GtkWidget *art = figure != NULL
                         ? adi_art_new (figure, TRAIL_FIGURE)
                         : adi_art_new (i < trail->step ? "star" : "star-empty", TRAIL_STAR);

    adi_widget_set_css_class (art, "stride", figure == NULL);
    gtk_widget_set_hexpand (art, TRUE);
    gtk_box_append (box, art);
  }
}

static void
show_act (AdiPuzzlePage *self, const AdiAct *act)
{
  adi_art_set_picture (self->back, act->back);
  adi_art_append_all (self->figures, act->figures, 0);
  adi_art_set_picture (self->front, act->front);
  gtk_widget_add_css_class (self->act, act->id);
  gtk_widget_set_visible (self->scene, TRUE);
}

static void
add_row (AdiPuzzlePage *self, const AdiBoardRow *row, GtkSizeGroup *tails)
{
  const char *words = row->label != NULL ? row->label : row->reply;
  GtkLabel *clue, *reply;
  GtkBox *pieces, *signs;
  GtkWidget *picture, *tail;
  GtkWidget *widget =
      adi_template_build ("puzzle-row", "clue", &clue, "picture", &picture, "pieces", &pieces,
                          "tail", &tail, "signs", &signs, "reply", &reply, NULL);

  adi_label_take_text (clue, g_strdup (row->clue));
  adi_emoji_set (picture, row->picture);
  adi_label_take_text (reply, g_strdup (words));
  if (row->wraps)
    adi_box_wrap (pieces);
  fill_with_pieces (pieces, row->pieces);
  adi_art_append_all (signs, row->signs, REPLY_SIGN);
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
  /* A long street of doors takes the whole width. */
  if (has_doors (board->choices) && board->choices->len > SHORT_STREET)
    g_object_set (self->halves, "stacked", TRUE, NULL);
  fill_with_pieces (self->slots, board->slots);
  fill_with_pieces (self->choices, board->choices);
  fill_with_pieces (self->actions, board->actions);
}

void
adi_puzzle_page_show (AdiPuzzlePage *self, const AdiWalkBoard *board)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GVariant *focused = root != NULL ? get_move (gtk_root_get_focus (root)) : NULL;
  g_autoptr (GVariant) move = focused != NULL ? g_variant_ref (focused) : NULL;

  gtk_label_set_text (self->title, board->title);
  show_trail (self->steps, &board->trail);
  adi_art_show (self->sign, board->sign);
  gtk_label_set_text (self->prompt, board->prompt);
  adi_widget_set_spoken_name (self->question, board->prompt);
  adi_emoji_set (self->picture, board->picture);
  adi_art_show (self->sticker, board->sticker);
  adi_art_show (self->landmark, board->landmark);
  if (board->act.id != NULL && !gtk_widget_get_visible (self->scene))
    show_act (self, &board->act);
  gtk_widget_set_visible (GTK_WIDGET (self->line), board->line.max > 0);
  if (board->line.max > 0)
    adi_number_line_update (self->line, &board->line, NULL);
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
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/puzzle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, title);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, steps);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, question);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, sign);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, prompt);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, picture);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, sticker);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, landmark);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, scene);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, act);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, back);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, figures);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, front);
  gtk_widget_class_bind_template_child (widget_class, AdiPuzzlePage, halves);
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
