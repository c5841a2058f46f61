#include "pending.h"
#define WEAK __attribute__ ((weak))
#define W                                                                                          \
  {                                                                                                \
    return GTK_WINDOW (gtk_application_window_new (GTK_APPLICATION (a)));                          \
  }
WEAK GtkWindow *
adi_lists_window_new (AdiApplication *a) W WEAK
    void adi_lists_window_import_file (GtkWindow *w, GFile *f)
{
}
WEAK GtkWidget *
adi_player_picker_new (AdiApplication *a)
{
  return gtk_label_new ("");
}
WEAK GtkWindow *
adi_progress_window_new (AdiApplication *a) W WEAK GtkWindow *adi_report_window_new (
    AdiApplication *a) W WEAK GtkWindow *adi_class_window_new (AdiApplication *a) W WEAK GtkWidget
    *adi_review_panel_new (const AdiMatch *match, guint player, const AdiStrategy *context)
{
  return gtk_label_new ("");
}
WEAK GtkWindow *
adi_guesser_window_new (AdiApplication *a, const AdiGame *g, AdiLevel l) W WEAK GType
    adi_guesser_window_get_type (void)
{
  return 0;
}
