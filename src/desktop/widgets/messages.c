#include "messages.h"

#include "progress-text.h"
#include "screen-reader.h"
#include "widget.h"

AdwToast *
adi_toast_show (GtkWidget *widget, const char *text)
{
  GtkWidget *overlay = ADW_IS_APPLICATION_WINDOW (widget)
                           ? adw_application_window_get_content (ADW_APPLICATION_WINDOW (widget))
                           : gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  /* A toast's own title is markup, and is cut short in a narrow window. */
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", adi_label_new (text, NULL), NULL);

  g_object_set (adw_toast_get_custom_title (toast), "max-width-chars",
                MAX (gtk_widget_get_width (overlay) / 14, 25), NULL);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  adi_announce (widget, text);
  return toast;
}

static GtkWidget *
build_message (AdiProgress *progress, const char *trouble)
{
  GtkLabel *text;
  GtkWidget *dismiss;
  GtkWidget *message = adi_template_build ("trouble", "text", &text, "dismiss", &dismiss, NULL);

  gtk_label_set_text (text, trouble);
  /* A notice of something past can be put away, unlike the warning that nothing is being saved. */
  gtk_widget_set_visible (dismiss, adi_progress_get_trouble (progress) == ADI_TROUBLE_NONE);
  g_signal_connect_object (dismiss, "clicked", G_CALLBACK (adi_progress_dismiss_notice), progress,
                           G_CONNECT_SWAPPED);
  return message;
}

static void
update (AdiProgress *progress, AdwBin *banner)
{
  g_autofree char *trouble = adi_progress_text_trouble (progress);

  adw_bin_set_child (banner, trouble != NULL ? build_message (progress, trouble) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (banner), trouble != NULL);
  if (trouble != NULL)
    adi_announce (GTK_WIDGET (banner), trouble);
}

void
adi_trouble_banner_follow (AdwBin *banner, AdiProgress *progress)
{
  g_signal_connect_object (progress, "trouble-changed", G_CALLBACK (update), banner, 0);
  update (progress, banner);
}
