#include "modal.h"

#include "widgets/announce.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

#define WIDTH 460
#define MAX_CONTENT_HEIGHT 530

/* GTK keeps a pointer to the parent for as long as an event holds the closed window, and the parent
 * may go in that same event. */
static void
forget_parent (GtkWindow *window)
{
  gtk_window_set_transient_for (window, NULL);
}

/* @child is @content, or holds it. */
static void
present (GtkWidget *parent, const char *title, GtkWidget *child, GtkWidget *content)
{
  GtkWindow *below = GTK_WINDOW (gtk_widget_get_root (parent));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWidget *window =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "content", box, "transient-for", below,
                    "modal", TRUE, "destroy-with-parent", TRUE, "resizable", FALSE, "application",
                    gtk_window_get_application (below), "default-width",
                    MIN (WIDTH, gtk_widget_get_width (GTK_WIDGET (below))), NULL);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), child);
  gtk_widget_add_css_class (content, "page");
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, keys);
  g_signal_connect (window, "unrealize", G_CALLBACK (forget_parent), NULL);
  gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
  gtk_window_present (GTK_WINDOW (window));
}

void
adi_modal_present (GtkWidget *parent, const char *title, GtkWidget *content)
{
  present (parent, title,
           g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", content, "vexpand", TRUE,
                         "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                         "max-content-height", MAX_CONTENT_HEIGHT, NULL),
           content);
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
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);
  GtkWidget *cancel = gtk_button_new_with_label (_ ("Cancel"));
  GtkWidget *accept = gtk_button_new_with_label (verb);

  gtk_box_append (GTK_BOX (box), adi_label_new (question, "headline"));
  gtk_box_append (GTK_BOX (box), adi_label_new (consequence, NULL));
  ADI_FOR_EACH_CHILD (label, box)
    gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_box_append (GTK_BOX (buttons), cancel);
  gtk_box_append (GTK_BOX (buttons), accept);
  gtk_box_append (GTK_BOX (box), buttons);
  gtk_widget_add_css_class (accept, "destructive-action");
  gtk_accessible_update_property (GTK_ACCESSIBLE (cancel), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  consequence, -1);
  g_signal_connect (cancel, "clicked", G_CALLBACK (adi_modal_close), NULL);
  g_signal_connect (accept, "clicked", G_CALLBACK (adi_modal_close), NULL);
  g_signal_connect_object (accept, "clicked", G_CALLBACK (confirmed), parent, G_CONNECT_SWAPPED);
  present (parent, verb, box, box);
}

void
adi_label_tell (GtkLabel *label, char *text, gboolean is_problem)
{
  adi_widget_set_css_class (GTK_WIDGET (label), "problem", is_problem);
  adi_announce (GTK_WIDGET (label), text);
  adi_label_take_text (label, text);
}
