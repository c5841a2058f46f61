#include "toast.h"

#include "announce.h"
#include "children.h"

AdwToast *
adi_toast_show (GtkWidget *widget, const char *text)
{
  GtkWidget *overlay = ADW_IS_APPLICATION_WINDOW (widget)
                           ? adw_application_window_get_content (ADW_APPLICATION_WINDOW (widget))
                           : gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  /* A toast's own title is markup, and is cut short in a narrow window. */
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", adi_label_new (text, NULL), NULL);

  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  adi_announce (widget, text);
  return toast;
}
