#include "class-board.h"

#include "class-results.h"
#include "config.h"
#include "pupil-card.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define UPDATE_MS 300
/* A pupil becomes stuck by doing nothing, which nothing reports. */
#define STUCK_CHECK_MS 5000

struct _AdiClassBoard {
  GtkBox parent_instance;
  AdiClass *class;
  guint claimed;        /* The pupil whom the question is about, or 0. */
  GtkStringList *cells; /* As many empty items as there are pupils. */
  GPtrArray *bound;     /* The GtkListItems that show one. */
  guint timer;
  gboolean is_stale;

  GtkWidget *claim;
  GtkLabel *question;
  AdiPodium *podium;
  GtkCheckButton *show_stuck;
  GtkLabel *summary;
  GtkWidget *empty;
  GtkWidget *scroller;
  GtkGridView *grid;
};

static guint pupil_picked_signal;

G_DEFINE_FINAL_TYPE (AdiClassBoard, adi_class_board, GTK_TYPE_BOX)

static AdiPupil *
get_pupil (AdiClassBoard *self, guint position)
{
  const GPtrArray *pupils = self->class != NULL ? self->class->pupils : NULL;

  return pupils != NULL && position < pupils->len ? pupils->pdata[position] : NULL;
}

static void
show_item (GtkListItem *item, AdiClassBoard *self)
{
  AdiPupil *pupil = get_pupil (self, gtk_list_item_get_position (item));
  AdiStanding standing;

  if (pupil == NULL)
    return;
  standing = adi_class_get_standing (self->class, pupil, g_get_monotonic_time ());
  /* The window is often on the wall, where no child is to be pointed at. */
  standing.is_stuck &= gtk_check_button_get_active (self->show_stuck);
  adi_pupil_card_show (ADI_PUPIL_CARD (gtk_list_item_get_child (item)), pupil, &standing);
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
answer_claim (AdiClassBoard *self, gboolean allow)
{
  AdiPupil *pupil = adi_class_find_by_id (self->class, self->claimed);

  if (pupil != NULL)
    adi_class_answer_claim (self->class, pupil, allow);
}

static void
on_allow (AdiClassBoard *self)
{
  answer_claim (self, TRUE);
}

static void
on_deny (AdiClassBoard *self)
{
  answer_claim (self, FALSE);
}

static char *
summarise (const char *group, guint total, guint finished, guint stuck)
{
  GString *text = g_string_new (group);

  if (group != NULL)
    g_string_append (text, " · ");
  g_string_append_printf (text, ngettext ("%u in the class", "%u in the class", total), total);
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
  guint total = self->class->pupils->len, finished = 0, stuck = 0;
  const char *group = self->class->group_name;
  gint64 now = g_get_monotonic_time ();

  for (guint i = 0; i < total; i++) {
    AdiStanding standing = adi_class_get_standing (self->class, get_pupil (self, i), now);

    finished += standing.kind == ADI_STANDING_FINISHED || standing.kind == ADI_STANDING_WON;
    stuck += standing.is_stuck;
  }
  show_claim (self);
  gtk_widget_set_visible (GTK_WIDGET (self->podium),
                          self->class->revealed &&
                              adi_podium_show_class (self->podium, self->class));
  gtk_widget_set_visible (GTK_WIDGET (self->show_stuck),
                          stuck > 0 || gtk_check_button_get_active (self->show_stuck));
  resize_cells (self, total);
  g_ptr_array_foreach (self->bound, (GFunc) show_item, self);
  adi_label_take_text (self->summary,
                       total > 0 ? summarise (group, total, finished, stuck) : g_strdup (group));
  gtk_widget_set_visible (self->empty, total == 0);
  gtk_widget_set_visible (self->scroller, total > 0);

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

static void
on_card_clicked (AdiPupilCard *card, AdiClassBoard *self)
{
  g_signal_emit (self, pupil_picked_signal, 0, adi_pupil_card_get_id (card));
}

static void
on_activate (AdiClassBoard *self, guint position)
{
  const AdiPupil *pupil = get_pupil (self, position);

  if (pupil != NULL)
    g_signal_emit (self, pupil_picked_signal, 0, pupil->id);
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
  g_type_ensure (ADI_TYPE_PODIUM);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/class-board.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, summary);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, empty);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, scroller);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, grid);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, claim);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, question);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, podium);
  gtk_widget_class_bind_template_child (widget_class, AdiClassBoard, show_stuck);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_allow);
  gtk_widget_class_bind_template_callback (widget_class, on_deny);
  gtk_widget_class_bind_template_callback (widget_class, adi_class_board_update_soon);
}

static void
adi_class_board_init (AdiClassBoard *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->bound = g_ptr_array_new ();
  self->cells = gtk_string_list_new (NULL);
  selection = gtk_no_selection_new (G_LIST_MODEL (self->cells));
  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  g_object_set (self->grid, "factory", factory, "model", selection, NULL);
}
