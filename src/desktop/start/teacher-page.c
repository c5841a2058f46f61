#include "teacher-page.h"

#include "config.h"
#include "lists/lists-window.h"
#include "progress/report-window.h"
#include "teacher/lock.h"
#include "widgets/children.h"
#include "widgets/tile.h"

#if HAVE_CLASSROOM
#include "class/class-window.h"
#endif

#include <glib/gi18n.h>

#define PAGE_WIDTH 480

typedef struct {
  const char *picture;
  const char *title;
  const char *detail;
  AdiWindowNewFunc open;
} Tool;

static Tool tools[] = {
  { "lists", N_ ("My lists"), N_ ("Write, import and edit your words"), adi_lists_window_new },
#if HAVE_CLASSROOM
  { "class", N_ ("Open class"), N_ ("Everyone plays from a phone or tablet"),
    adi_class_window_new },
#endif
  { "progress", N_ ("Class report"), N_ ("Players, results and backups"), adi_report_window_new },
};

static void
on_tool_clicked (GtkButton *tile, Tool *tool)
{
  adi_services_present (adi_services_get_default (), tool->open);
}

GtkWidget *
adi_teacher_page_new (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 10, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *paste =
      adi_tile_new ("star", _ ("Paste and play"), _ ("With the words that you copied"));
  GtkWidget *teams = adi_label_new (
      _ ("No devices? Open any game and choose “In teams” to play at the projector."), "detail");

  gtk_box_append (GTK_BOX (box), adi_label_new (_ ("For teachers"), "display"));
  gtk_widget_add_css_class (paste, "roomy");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (paste), "start.paste");
  gtk_box_append (GTK_BOX (box), paste);
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++) {
    GtkWidget *tile = adi_tile_new (tools[i].picture, _ (tools[i].title), _ (tools[i].detail));

    gtk_widget_add_css_class (tile, "roomy");
    g_signal_connect (tile, "clicked", G_CALLBACK (on_tool_clicked), &tools[i]);
    gtk_box_append (GTK_BOX (box), tile);
  }
  gtk_label_set_justify (GTK_LABEL (teams), GTK_JUSTIFY_CENTER);
  gtk_box_append (GTK_BOX (box), teams);
  return adi_lock_new (g_object_new (ADW_TYPE_CLAMP, "child", box, "maximum-size", PAGE_WIDTH,
                                     "vexpand", TRUE, NULL));
}
