#include "history.h"

#include "config.h"
#include "digit-pad.h"
#include "game-screen.h"
#include "game-text.h"
#include "widgets/art.h"
#include "widgets/widget.h"

#define SIGN_SIZE 26

struct _AdiHistory {
  GtkBox parent_instance;
  guint n_rows;
  GtkWidget *row_to_show;
  guint scroll_due;

  GtkWidget *cover;
  AdiArt *emblem;
  GtkLabel *title;
  GtkLabel *authors;
  GtkWidget *attempts;
  GtkScrolledWindow *scroller;
  GtkBox *rows;
};

G_DEFINE_FINAL_TYPE (AdiHistory, adi_history, GTK_TYPE_BOX)

static void
draw_counted_turn (GtkBox *row, GtkBox *guess, const AdiBoardRow *turn)
{
  GtkWidget *signs = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_insert_child_after (row, signs, GTK_WIDGET (guess));
  for (guint i = 0; i < turn->pieces->len; i++) {
    const AdiPiece *digit = turn->pieces->pdata[i];

    gtk_box_append (guess, adi_label_new (digit->text, "digit"));
    adi_art_draw_in_text (gtk_widget_get_last_child (GTK_WIDGET (guess)), digit->text,
                          digit->picture != NULL, SIGN_SIZE);
  }
  if (turn->signs[0] == NULL)
    gtk_box_append (GTK_BOX (signs), adi_art_new ("controls/none", SIGN_SIZE));
  adi_art_append_all (GTK_BOX (signs), turn->signs, SIGN_SIZE);
}

GtkWidget *
adi_history_row_new (const AdiBoard *board, const AdiView *view, guint index, const char *name)
{
  const AdiTurn *turn = adi_view_get_turn (view, index);
  const AdiBoardRow *drawn = board->turns->pdata[index];
  gboolean wins = board->won && index + 1 == board->turns->len;
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *attempt = adi_text_attempt (index + 1);
  g_autofree char *reply = adi_text_reply (view, turn->guess, turn->reply);
  g_autofree char *code = adi_text_code (turn->guess, view->pictured);
  g_autofree char *spoken = g_strdup_printf ("%s%s%s: %s, %s", attempt, name != NULL ? ", " : "",
                                             name != NULL ? name : "", code, reply);
  GtkLabel *badge, *words;
  GtkWidget *who;
  GtkBox *guess;
  GtkWidget *row = adi_template_build ("turn-row", "number", &badge, "who", &who, "guess", &guess,
                                       "reply", &words, NULL);

  gtk_label_set_text (badge, number);
  g_object_set (who, "text", name, "visible", name != NULL, NULL);
  gtk_label_set_text (words, wins ? reply : drawn->reply);
  if (board->history == ADI_HISTORY_NUMBERED) {
    draw_counted_turn (GTK_BOX (row), guess, drawn);
  } else {
    gtk_box_append (guess, gtk_label_new (turn->guess));
    adi_art_append_all (GTK_BOX (row), drawn->signs, SIGN_SIZE);
  }
  g_object_set_data (G_OBJECT (row), "guess", guess);
  adi_widget_set_spoken_name (row, spoken);
  return row;
}

static gboolean
scroll_to_row (gpointer history)
{
  AdiHistory *self = history;
  graphene_rect_t row;

  self->scroll_due = 0;
  if (self->row_to_show != NULL &&
      gtk_widget_compute_bounds (self->row_to_show, GTK_WIDGET (self->rows), &row))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), row.origin.y,
                               row.origin.y + row.size.height);
  return G_SOURCE_REMOVE;
}

/* A row has its place only after the layout, which is also when the adjustment changes. */
static void
queue_scroll (AdiHistory *self)
{
  if (self->scroll_due == 0)
    self->scroll_due = g_idle_add (scroll_to_row, self);
}

static void
mark_row (AdiHistory *self, GtkWidget *row, const AdiBoard *board, const AdiBoardRow *turn)
{
  guint place = 0;

  if (turn->pointed && !gtk_widget_has_css_class (row, "cited")) {
    self->row_to_show = row;
    queue_scroll (self);
  }
  adi_widget_set_css_class (row, "cited", turn->pointed);
  ADI_FOR_EACH_CHILD (digit, g_object_get_data (G_OBJECT (row), "guess"))
    adi_digit_tint (digit, board, turn->pieces->pdata[place++]);
}

void
adi_history_update (AdiHistory *self, const AdiBoard *board, gboolean afresh)
{
  const AdiFlow *flow = adi_widget_get_flow (self);
  const AdiMatch *match = adi_flow_get_match (flow);
  const AdiView *view = adi_flow_get_view (flow);
  gboolean named = adi_match_shares_round (match);
  guint index = 0;

  if (afresh || self->n_rows > board->turns->len) {
    self->n_rows = 0;
    self->row_to_show = NULL;
    adi_widget_remove_children (GTK_WIDGET (self->rows));
    adi_art_set_picture (self->emblem, adi_game_get_emblem (view->game));
    gtk_label_set_text (self->title, adi_text_game_name (view->game));
    gtk_label_set_text (self->authors, adi_text_authors ());
  }
  for (; self->n_rows < board->turns->len; self->n_rows++) {
    g_autofree char *name =
        named ? adi_text_player_name (match, adi_match_get_turn_player (match, self->n_rows))
              : NULL;
    GtkWidget *row = adi_history_row_new (board, view, self->n_rows, name);

    adi_widget_set_css_class (row, "fresh", !afresh);
    gtk_box_append (self->rows, row);
    self->row_to_show = row;
    queue_scroll (self);
  }
  ADI_FOR_EACH_CHILD (row, self->rows)
    mark_row (self, row, board, board->turns->pdata[index++]);
  gtk_widget_set_visible (self->cover, self->n_rows == 0);
  gtk_widget_set_visible (self->attempts, self->n_rows > 0);
}

static void
dispose (GObject *object)
{
  G_OBJECT_CLASS (adi_history_parent_class)->dispose (object);
  g_clear_handle_id (&ADI_HISTORY (object)->scroll_due, g_source_remove);
}

static void
adi_history_class_init (AdiHistoryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/history.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiHistory, cover);
  gtk_widget_class_bind_template_child (widget_class, AdiHistory, emblem);
  gtk_widget_class_bind_template_child (widget_class, AdiHistory, title);
  gtk_widget_class_bind_template_child (widget_class, AdiHistory, authors);
  gtk_widget_class_bind_template_child (widget_class, AdiHistory, attempts);
  gtk_widget_class_bind_template_child (widget_class, AdiHistory, scroller);
  gtk_widget_class_bind_template_child (widget_class, AdiHistory, rows);
}

static void
adi_history_init (AdiHistory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (queue_scroll), self, G_CONNECT_SWAPPED);
}
