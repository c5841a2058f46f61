#include "class-board.h"

#include "config.h"
#include "pupil-card.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

#define UPDATE_MS 300
/* A pupil becomes stuck by doing nothing, which nothing reports. */
#define STUCK_CHECK_MS 5000

typedef struct {
  guint id;
  guint rank;
} Place;

struct _AdiClassBoard {
  GtkBox parent_instance;
  const AdiClass *class;
  GArray *places;
  GtkStringList *cells; /* As many empty items as there are places. */
  GPtrArray *bound;     /* The GtkListItems that have a place. */
  guint timer;
  gboolean is_stale;

  GtkLabel *summary;
  GtkWidget *empty;
  GtkWidget *scroller;
  GtkGridView *grid;
};

static guint pupil_picked_signal;

G_DEFINE_FINAL_TYPE (AdiClassBoard, adi_class_board, GTK_TYPE_BOX)

static void
show_item (GtkListItem *item, AdiClassBoard *self)
{
  guint position = gtk_list_item_get_position (item);
  const AdiPupil *pupil = NULL;
  AdiStanding standing;

  if (self->class != NULL && position < self->places->len)
    pupil = adi_class_find_by_id (self->class, g_array_index (self->places, Place, position).id);
  if (pupil == NULL)
    return;
  standing = adi_pupil_get_standing (pupil, g_get_monotonic_time ());
  adi_pupil_card_show (ADI_PUPIL_CARD (gtk_list_item_get_child (item)), pupil, &standing);
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  const Place *a = first, *b = second;

  return (a->rank > b->rank) - (a->rank < b->rank);
}

/* Pupils keep the place they joined in, until a revealed challenge puts its winners first. */
static void
place_pupils (AdiClassBoard *self, guint counts[ADI_N_STANDINGS])
{
  const GPtrArray *pupils = adi_class_get_pupils (self->class);
  gint64 now = g_get_monotonic_time ();

  g_array_set_size (self->places, 0);
  for (guint i = 0; i < pupils->len; i++) {
    const AdiPupil *pupil = g_ptr_array_index (pupils, i);
    AdiStanding standing = adi_pupil_get_standing (pupil, now);
    Place place = { pupil->id, standing.kind == ADI_STANDING_WON ? standing.attempts : G_MAXUINT };

    counts[standing.kind]++;
    g_array_append_val (self->places, place);
  }
  if (adi_class_get_revealed_secret (self->class) != NULL)
    g_array_sort (self->places, compare_places);
}

static char *
summarise (guint total, const guint counts[ADI_N_STANDINGS])
{
  guint finished = counts[ADI_STANDING_FINISHED] + counts[ADI_STANDING_WON];
  guint stuck = counts[ADI_STANDING_STUCK];
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u in the class", "%u in the class", total), total);
  if (finished > 0) {
    g_string_append (text, " · ");
    g_string_append_printf (text, ngettext ("%u has finished", "%u have finished", finished),
                            finished);
  }
  if (stuck > 0) {
    g_string_append (text, " · ");
    g_string_append_printf (text, ngettext ("%u needs a hand", "%u need a hand", stuck), stuck);
  }
  return g_string_free (text, FALSE);
}

static void
resize_cells (AdiClassBoard *self, guint wanted)
{
  guint kept = MIN (wanted, g_list_model_get_n_items (G_LIST_MODEL (self->cells)));
  g_autofree const char **added = g_new0 (const char *, wanted - kept + 1);

  for (guint i = 0; i < wanted - kept; i++)
    added[i] = "";
  gtk_string_list_splice (self->cells, kept,
                          g_list_model_get_n_items (G_LIST_MODEL (self->cells)) - kept, added);
}

static gboolean
update (gpointer data)
{
  AdiClassBoard *self = data;
  guint counts[ADI_N_STANDINGS] = { 0 };
  guint total;

  place_pupils (self, counts);
  total = self->places->len;
  resize_cells (self, total);
  g_ptr_array_foreach (self->bound, (GFunc) show_item, self);
  adi_label_take_text (self->summary, total > 0 ? summarise (total, counts) : NULL);
  gtk_widget_set_visible (self->empty, total == 0);
  gtk_widget_set_visible (self->scroller, total > 0);

  self->is_stale = FALSE;
  self->timer = counts[ADI_STANDING_PLAYING] > 0 ? g_timeout_add (STUCK_CHECK_MS, update, self) : 0;
  return G_SOURCE_REMOVE;
}

void
adi_class_board_update_soon (gpointer board)
{
  AdiClassBoard *self = board;

  if (self->is_stale)
    return;
  self->is_stale = TRUE;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (UPDATE_MS, update, self);
}

void
adi_class_board_set_class (AdiClassBoard *self, const AdiClass *class)
{
  self->class = class;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (class != NULL)
    update (self);
}

static void
on_card_clicked (AdiPupilCard *card, AdiClassBoard *self)
{
  g_signal_emit (self, pupil_picked_signal, 0, adi_pupil_card_get_id (card));
}

static void
on_activate (AdiClassBoard *self, guint position)
{
  g_signal_emit (self, pupil_picked_signal, 0, g_array_index (self->places, Place, position).id);
}

static void
on_setup (AdiClassBoard *self, GtkListItem *item)
{
  GtkWidget *card = g_object_new (ADI_TYPE_PUPIL_CARD, NULL);

  g_signal_connect (card, "clicked", G_CALLBACK (on_card_clicked), self);
  gtk_list_item_set_child (item, card);
}

static void
on_bind (AdiClassBoard *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  show_item (item, self);
}

static void
on_unbind (AdiClassBoard *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
finalize (GObject *object)
{
  AdiClassBoard *self = ADI_CLASS_BOARD (object);

  g_array_unref (self->places);
  g_ptr_array_unref (self->bound);
  G_OBJECT_CLASS (adi_class_board_parent_class)->finalize (object);
}

static void
adi_class_board_class_init (AdiClassBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  pupil_picked_signal = g_signal_new ("pupil-picked", ADI_TYPE_CLASS_BOARD, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/class-board.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, summary);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, empty);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, scroller);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
adi_class_board_init (AdiClassBoard *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->places = g_array_new (FALSE, FALSE, sizeof (Place));
  self->bound = g_ptr_array_new ();
  self->cells = gtk_string_list_new (NULL);
  selection = gtk_no_selection_new (G_LIST_MODEL (self->cells));
  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  g_object_set (self->grid, "factory", factory, "model", selection, NULL);
}
