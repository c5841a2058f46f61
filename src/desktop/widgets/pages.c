#include "pages.h"

#include "children.h"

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

void
adi_pages_name_visible (GtkStack *pages)
{
  GtkWidget *page = gtk_stack_get_visible_child (pages);
  const char *heading = find_heading (page);

  /* With no name, or an empty one, a screen reader says "GtkStackPage". */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_stack_get_page (pages, page)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  heading != NULL && *heading != '\0' ? heading : " ", -1);
}

void
adi_pages_push (GtkStack *pages, GtkWidget *page)
{
  gtk_stack_add_child (pages, page);
  show (pages, page);
  adi_pages_name_visible (pages);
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
