#include "pages.h"

#include "widget.h"

#define SAME_SPOT 8

typedef struct {
  gconstpointer page;
  guint32 time;
  double x;
  double y;
} Press;

GtkWidget *
adi_pages_get_top (GtkStack *pages)
{
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (pages));

  return last != gtk_widget_get_first_child (GTK_WIDGET (pages)) ? last : NULL;
}

static void
show (GtkStack *pages, GtkWidget *page)
{
  /* Otherwise the stack hands the focus to whatever comes first in the page. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (pages)), NULL);
  gtk_stack_set_visible_child (pages, page);
}

static const char *
find_heading (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && (gtk_widget_has_css_class (widget, "display") ||
                                gtk_widget_has_css_class (widget, "headline")))
    return gtk_label_get_text (GTK_LABEL (widget));
  ADI_FOR_EACH_CHILD (child, widget) {
    const char *heading = find_heading (child);

    if (heading != NULL)
      return heading;
  }
  return NULL;
}

static void
name_visible_page (GtkStack *pages)
{
  GtkWidget *page = gtk_stack_get_visible_child (pages);
  const char *heading = find_heading (page);

  /* With no name, or an empty one, a screen reader says "GtkStackPage". */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_stack_get_page (pages, page)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  heading != NULL && *heading != '\0' ? heading : " ", -1);
}

/* A page may be a pile of pages itself. */
static GtkWidget *
get_innermost_page (GtkWidget *pages)
{
  GtkWidget *page = gtk_stack_get_visible_child (GTK_STACK (pages));
  GtkWidget *child = gtk_widget_get_first_child (page);

  return GTK_IS_STACK (child) ? get_innermost_page (child) : page;
}

static gboolean
drop_second_click (GtkEventController *controller, GdkEvent *event)
{
  /* It is shared, since the first click may have opened another window in the same place. */
  static Press last;
  Press press = { .page = get_innermost_page (gtk_event_controller_get_widget (controller)) };
  gboolean is_second;

  if (gdk_event_get_event_type (event) != GDK_BUTTON_PRESS)
    return GDK_EVENT_PROPAGATE;
  press.time = gdk_event_get_time (event);
  gdk_event_get_position (event, &press.x, &press.y);
  is_second = press.page != last.page && press.time - last.time < ADI_DOUBLE_CLICK_MS &&
              ABS (press.x - last.x) + ABS (press.y - last.y) < SAME_SPOT;
  last = press;
  return is_second;
}

void
adi_pages_set_up (GtkStack *pages)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (drop_second_click), NULL);
  gtk_widget_add_controller (GTK_WIDGET (pages), controller);
  name_visible_page (pages);
}

void
adi_pages_push (GtkStack *pages, GtkWidget *page)
{
  gtk_stack_add_child (pages, page);
  show (pages, page);
  name_visible_page (pages);
}

void
adi_pages_pop (GtkStack *pages)
{
  GtkWidget *top = adi_pages_get_top (pages);

  if (top == NULL)
    return;
  show (pages, gtk_widget_get_prev_sibling (top));
  gtk_stack_remove (pages, top);
}

void
adi_pages_pop_all (GtkStack *pages)
{
  while (adi_pages_get_top (pages) != NULL)
    adi_pages_pop (pages);
}

void
adi_pages_focus (GtkStack *pages)
{
  GtkWidget *page = gtk_stack_get_visible_child (pages);

  if (!gtk_widget_grab_focus (page) && gtk_widget_get_focus_child (page) == NULL)
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}
