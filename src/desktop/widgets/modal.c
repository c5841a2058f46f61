#include "modal.h"

#include "screen-reader.h"
#include "widget.h"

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
  GtkScrolledWindow *scroller;
  GtkViewport *view;
  GtkWidget *window = adi_template_build ("modal", "scroller", &scroller, "view", &view, NULL);
  GtkWindow *below = GTK_WINDOW (gtk_widget_get_root (parent));
  int room = gtk_widget_get_width (GTK_WIDGET (below));
  int width = room > 0 ? MIN (WIDTH, room) : WIDTH;
  int narrowest, height;

  g_object_set (window, "title", title, "default-width", width, "transient-for", below,
                "application", gtk_window_get_application (below), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (forget_parent), NULL);
  gtk_viewport_set_child (view, content);
  gtk_widget_add_css_class (content, "page");
  /* A scrolled window asks for the height that its text has before it wraps. */
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, MAX (width, narrowest), NULL, &height,
                      NULL, NULL);
  gtk_scrolled_window_set_min_content_height (
      scroller, MIN (height, gtk_scrolled_window_get_max_content_height (scroller)));
  gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
  gtk_window_present (GTK_WINDOW (window));
  /* GTK holds a window until it is closed. */
  g_object_unref (g_object_ref_sink (window));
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
  GtkWidget *cancel;
  GtkButton *accept;
  GtkLabel *headline, *consequence_label;
  GtkWidget *question_box =
      adi_template_build ("question", "accept", &accept, "headline", &headline, "consequence",
                          &consequence_label, "cancel", &cancel, NULL);

  gtk_label_set_text (headline, question);
  gtk_label_set_text (consequence_label, consequence);
  gtk_button_set_label (accept, verb);
  adi_widget_set_spoken_description (cancel, consequence);
  g_signal_connect (accept, "clicked", G_CALLBACK (adi_modal_close), NULL);
  g_signal_connect_object (accept, "clicked", G_CALLBACK (confirmed), parent, G_CONNECT_SWAPPED);
  adi_modal_present (parent, verb, question_box);
}

void
adi_label_tell (GtkLabel *label, char *text, gboolean is_problem)
{
  adi_widget_set_css_class (GTK_WIDGET (label), "problem", is_problem);
  adi_announce (GTK_WIDGET (label), text);
  adi_label_take_text (label, text);
}
