#include "modal.h"

#include "parts.h"
#include "widgets/announce.h"
#include "widgets/children.h"

#define WIDTH 460

/* GTK keeps a pointer to the parent for as long as an event holds the closed window, and the parent
 * may go in that same event. */
static void
forget_parent (GtkWindow *window)
{
  gtk_window_set_transient_for (window, NULL);
}

void
adi_modal_present (GtkWidget *parent, const char *title, GtkWidget *content)
{
  g_autoptr (GtkBuilder) parts = adi_parts_build ("modal");
  GtkWindow *below = GTK_WINDOW (gtk_widget_get_root (parent));
  GtkWindow *window = adi_parts_get (parts, "window");
  int room = gtk_widget_get_width (GTK_WIDGET (below));

  g_object_set (window, "title", title, "transient-for", below, "application",
                gtk_window_get_application (below), "default-width",
                room > 0 ? MIN (WIDTH, room) : WIDTH, NULL);
  gtk_viewport_set_child (adi_parts_get (parts, "view"), content);
  gtk_widget_add_css_class (content, "page");
  g_signal_connect (window, "unrealize", G_CALLBACK (forget_parent), NULL);
  gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
  gtk_window_present (window);
}

GtkWidget *
adi_modal_get_parent (GtkWidget *widget)
{
  return GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (gtk_widget_get_root (widget))));
}

void
adi_modal_close (GtkWidget *widget)
{
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (widget)));
}

void
adi_modal_confirm (GtkWidget *parent, const char *question, const char *consequence,
                   const char *verb, void (*confirmed) (GtkWidget *parent))
{
  g_autoptr (GtkBuilder) parts = adi_parts_build ("question");
  GtkButton *accept = adi_parts_get (parts, "accept");

  adi_parts_set_text (parts, "headline", question);
  adi_parts_set_text (parts, "consequence", consequence);
  gtk_button_set_label (accept, verb);
  gtk_accessible_update_property (adi_parts_get (parts, "cancel"),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, consequence, -1);
  g_signal_connect (accept, "clicked", G_CALLBACK (adi_modal_close), NULL);
  g_signal_connect_object (accept, "clicked", G_CALLBACK (confirmed), parent, G_CONNECT_SWAPPED);
  adi_modal_present (parent, verb, adi_parts_get (parts, "question"));
}

void
adi_label_tell (GtkLabel *label, char *text, gboolean is_problem)
{
  adi_widget_set_css_class (GTK_WIDGET (label), "problem", is_problem);
  adi_announce (GTK_WIDGET (label), text);
  adi_label_take_text (label, text);
}
