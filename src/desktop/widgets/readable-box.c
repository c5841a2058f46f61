#include "readable-box.h"

G_DEFINE_TYPE (AdiReadableBox, adi_readable_box, GTK_TYPE_BOX)

static void
adi_readable_box_class_init (AdiReadableBoxClass *klass)
{
  GtkWidgetClass *plain_widget = g_type_class_peek (GTK_TYPE_WIDGET);

  /* GtkBox offers the focus to its children only. */
  GTK_WIDGET_CLASS (klass)->focus = plain_widget->focus;
  /* On newer GTK a plain box has no name for a screen reader. */
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
adi_readable_box_init (AdiReadableBox *self)
{
}
