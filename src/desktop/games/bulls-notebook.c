#include "bulls-notebook.h"

#include "config.h"
#include "widgets/widget.h"
#include "window-flow.h"

#include <glib/gi18n.h>

#define N_DIGITS 10

struct _AdiBullsNotebook {
  GtkBox parent_instance;
  guint places;
  GtkWidget *cells[1 + ADI_BULLS_MAX_DIGITS][N_DIGITS];

  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (AdiBullsNotebook, adi_bulls_notebook, GTK_TYPE_BOX)

void
adi_bulls_tint (GtkWidget *widget, const AdiBullsView *view, guint digit, int place)
{
  AdiDigitMark here = adi_bulls_get_mark (view, digit, place);
  AdiDigitMark whole = adi_bulls_get_mark (view, digit, ADI_ANY_PLACE);

  adi_widget_set_css_class (widget, "crossed", here == ADI_MARK_CROSSED);
  adi_widget_set_css_class (widget, "circled", here == ADI_MARK_CIRCLED);
  adi_widget_set_css_class (widget, "in-code", whole == ADI_MARK_CIRCLED);
}

static char *
describe_cell (const AdiBullsView *view, guint digit, int place)
{
  AdiDigitMark mark = adi_bulls_get_mark (view, digit, place);
  g_autofree char *cell = place == ADI_ANY_PLACE
                              ? g_strdup_printf ("%u", digit)
                              /* Translators: A digit, and its place in the code. */
                              : g_strdup_printf (_ ("%u in place %d"), digit, place + 1);

  if (mark == ADI_MARK_CROSSED)
    return g_strdup_printf (_ ("Notebook: %s, crossed out"), cell);
  if (mark == ADI_MARK_CIRCLED)
    return g_strdup_printf (_ ("Notebook: %s, circled"), cell);
  return g_strdup_printf (_ ("Notebook: %s"), cell);
}

static void
on_cell_clicked (GtkWidget *cell, AdiBullsNotebook *self)
{
  const AdiBullsView *view = adi_bulls_view (adi_flow_get_view (adi_widget_get_flow (self)));
  g_autofree char *move = NULL;
  int column, row;

  gtk_grid_query_child (self->grid, cell, &column, &row, NULL, NULL);
  move = adi_bulls_get_next_mark_move (view, column - 1, row - 1);
  adi_widget_play (self, move, NULL);
}

static void
add_row (AdiBullsNotebook *self, int row)
{
  /* Translators: The first, second… place of a code, as short as can be. */
  g_autofree char *place = g_strdup_printf (_ ("#%d"), row);

  if (row > 0)
    gtk_grid_attach (self->grid, gtk_label_new (place), 0, row, 1, 1);
  for (int digit = 0; digit < N_DIGITS; digit++) {
    char label[] = { (char) ('0' + digit), '\0' };
    GtkWidget *cell = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);

    adi_widget_set_css_class (cell, "whole", row == 0);
    g_signal_connect (cell, "clicked", G_CALLBACK (on_cell_clicked), self);
    gtk_grid_attach (self->grid, cell, digit + 1, row, 1, 1);
    self->cells[row][digit] = cell;
  }
}

void
adi_bulls_notebook_update (AdiBullsNotebook *self, const AdiBullsView *view)
{
  if (self->places == 0)
    add_row (self, 0);
  while (self->places < view->digits)
    add_row (self, (int) ++self->places);
  while (self->places > view->digits)
    gtk_grid_remove_row (self->grid, (int) self->places--);
  for (int place = ADI_ANY_PLACE; place < (int) view->digits; place++) {
    for (guint digit = 0; digit < N_DIGITS; digit++) {
      g_autofree char *name = describe_cell (view, digit, place);

      adi_bulls_tint (self->cells[place + 1][digit], view, digit, place);
      adi_widget_set_spoken_name (self->cells[place + 1][digit], name);
    }
  }
}

/* Tab stops once in the grid, and not at each of its cells. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (adi_bulls_notebook_parent_class)->focus (widget, direction);
  return gtk_widget_get_focus_child (widget) == NULL &&
         gtk_widget_grab_focus (ADI_BULLS_NOTEBOOK (widget)->cells[0][0]);
}

static void
adi_bulls_notebook_class_init (AdiBullsNotebookClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PREFIX "/ui/bulls-notebook.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiBullsNotebook, grid);
}

static void
adi_bulls_notebook_init (AdiBullsNotebook *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
