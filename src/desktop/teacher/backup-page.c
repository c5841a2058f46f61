#include "group-pages.h"

#include "config.h"
#include "desk.h"
#include "groups.h"
#include "last-choices.h"
#include "lock.h"
#include "notice.h"
#include "progress-text.h"
#include "report-text.h"
#include "widgets/file-chooser.h"
#include "widgets/modal.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define ADI_TYPE_BACKUP_PAGE (adi_backup_page_get_type ())

G_DECLARE_FINAL_TYPE (AdiBackupPage, adi_backup_page, ADI, BACKUP_PAGE, GtkBox)

struct _AdiBackupPage {
  GtkBox parent_instance;
  AdiProgress *progress;
  AdiBackup *backup; /* The one that was opened last. */
  gint64 group;      /* The one to be saved, or ADI_NO_GROUP for everything. */

  GtkWidget *steps;
  GtkWidget *choices;
  GtkWidget *namesakes;
  GtkWidget *lend;
  GtkWidget *offer;
  GtkLabel *contents;
  GtkLabel *changes;
  GtkLabel *outcome;
};

G_DEFINE_FINAL_TYPE (AdiBackupPage, adi_backup_page, GTK_TYPE_BOX)

static void
show_step (AdiBackupPage *self, GtkWidget *step)
{
  adi_label_take_text (self->outcome, NULL);
  ADI_FOR_EACH_CHILD (child, self->steps)
    gtk_widget_set_visible (child, child == step);
  if (gtk_widget_get_root (step) != NULL)
    gtk_widget_child_focus (step, GTK_DIR_TAB_FORWARD);
}

static void
on_cancel (AdiBackupPage *self)
{
  g_clear_pointer (&self->backup, adi_backup_free);
  show_step (self, self->choices);
}

/* The desk stays on this page until the job ends, since it has to say how that went. Returns a
 * reference for the job's callback. */
static AdiBackupPage *
begin_job (AdiBackupPage *self)
{
  adi_desk_set_busy (GTK_WIDGET (self), TRUE);
  return g_object_ref (self);
}

/* Returns whether the page is still in a window that is open. */
static gboolean
end_job (AdiBackupPage *self)
{
  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return FALSE;
  adi_desk_set_busy (GTK_WIDGET (self), FALSE);
  return TRUE;
}

static void
finish (AdiBackupPage *self, char *news, gboolean is_problem)
{
  on_cancel (self);
  adi_label_tell (self->outcome, news, is_problem);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdiBackupPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiSaved) saved = adi_backup_save_finish (result, &error);

  if (!end_job (self))
    return;
  if (saved != NULL) {
    g_autofree char *news = adi_text_saved_file (saved->path, NULL);
    g_autofree char *warning = adi_backup_text_warning (saved);

    finish (self, g_strjoin ("\n", news, warning, NULL), warning != NULL);
  } else {
    finish (self, adi_backup_text_not_saved (error), TRUE);
  }
}

static void
save_to (gpointer page, GFile *file)
{
  AdiBackupPage *self = page;

  adi_backup_save_async (self->progress, self->group, adi_export_get_path (file), on_saved,
                         begin_job (self));
}

static void
ask_where (AdiBackupPage *self, gint64 group, const char *stem)
{
  self->group = group;
  adi_file_chooser_export (GTK_WIDGET (self), _ ("Save a backup"), stem, NULL, ADI_BACKUP_SUFFIX,
                           save_to);
}

static void
on_save (AdiBackupPage *self)
{
  ask_where (self, ADI_NO_GROUP, C_ ("file name", "backup"));
}

static void
on_lend (AdiBackupPage *self)
{
  g_autoptr (AdiGroup) group = adi_shown_group_read (self->progress);

  if (group != NULL)
    ask_where (self, group->id, group->name);
}

static void
on_restored (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdiBackupPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiRestored) restored = adi_backup_restore_finish (result, &error);

  if (!end_job (self))
    return;
  if (restored == NULL) {
    finish (self, adi_progress_text_error (error), TRUE);
  } else if (restored->copy_path != NULL) {
    g_autofree char *path = g_filename_display_name (restored->copy_path);

    finish (self,
            g_strdup_printf (_ ("The progress was replaced. What was here is kept in “%s”."), path),
            FALSE);
  } else {
    finish (self, g_strdup (_ ("The backup was merged.")), FALSE);
  }
}

static void
on_previewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdiBackupPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (AdiRestored) preview = adi_backup_restore_finish (result, &error);

  if (!end_job (self))
    return;
  show_step (self, self->offer);
  /* One that cannot be merged may still replace what is here. */
  adi_label_tell (self->changes,
                  preview != NULL ? adi_backup_text_changes (preview)
                                  : adi_progress_text_error (error),
                  preview == NULL);
}

static void
restore (AdiBackupPage *self, AdiRestoreKind kind)
{
  adi_backup_restore_async (self->backup, self->progress, kind,
                            kind == ADI_RESTORE_PREVIEW ? on_previewed : on_restored,
                            begin_job (self));
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdiBackupPage) self = data;
  g_autoptr (GError) error = NULL;

  self->backup = adi_backup_load_finish (result, &error);
  if (!end_job (self))
    return;
  if (self->backup == NULL) {
    finish (self, adi_progress_text_error (error), TRUE);
    return;
  }
  adi_label_take_text (self->contents, adi_backup_text_contents (self->backup));
  restore (self, ADI_RESTORE_PREVIEW);
}

static void
load_from (gpointer page, GFile *file)
{
  adi_backup_load_async (adi_export_get_path (file), on_loaded, begin_job (page));
}

static void
on_open (AdiBackupPage *self)
{
  adi_file_chooser_open (GTK_WIDGET (self), _ ("Restore a backup"), _ ("Backups of Adivina"),
                         (const char *[]){ ADI_BACKUP_SUFFIX, NULL }, load_from);
}

static void
merge (GtkWidget *page)
{
  restore (ADI_BACKUP_PAGE (page), ADI_RESTORE_MERGE);
}

static void
replace (GtkWidget *page)
{
  restore (ADI_BACKUP_PAGE (page), ADI_RESTORE_REPLACE);
}

static void
confirm_replacing (GtkWidget *page)
{
  adi_modal_confirm (page, _ ("Replace all the progress?"),
                     _ ("Only the backup’s groups, players and results will be here. What is here "
                        "now is saved in a backup first. Your lists are kept."),
                     _ ("Replace"), replace);
}

static void
guard_groups (AdiBackupPage *self, AdiPinSetFunc then)
{
  if (adi_backup_count_groups (self->backup) > 0)
    adi_pin_form_require (GTK_WIDGET (self), then);
  else
    then (GTK_WIDGET (self));
}

static void
on_merge (AdiBackupPage *self)
{
  guard_groups (self, merge);
}

static void
on_replace (AdiBackupPage *self)
{
  guard_groups (self, confirm_replacing);
}

static void
on_same (GtkWidget *card)
{
  const AdiNamesakes *pair = g_object_get_data (G_OBJECT (card), "pair");
  g_autoptr (GError) error = NULL;

  if (!adi_groups_merge_pupils (adi_widget_get_services (card)->progress, pair->numbered->id,
                                pair->holder->id, &error))
    adi_notice_show_error (card, error);
}

static void
on_apart (GtkWidget *card)
{
  const AdiNamesakes *pair = g_object_get_data (G_OBJECT (card), "pair");
  g_autoptr (GError) error = NULL;

  if (!adi_groups_keep_apart (adi_widget_get_services (card)->progress, pair->numbered->id, &error))
    adi_notice_show_error (card, error);
}

static GtkWidget *
build_namesakes_card (AdiProgress *progress, AdiNamesakes *pair)
{
  g_autoptr (AdiGroup) group = adi_groups_get (progress, pair->holder->group);
  g_autofree char *first = adi_report_text_namesake (progress, pair->holder);
  g_autofree char *second = adi_report_text_namesake (progress, pair->numbered);
  GtkWidget *same, *apart;
  GtkLabel *question, *facts;
  GtkWidget *card = adi_template_build ("namesakes-card", "question", &question, "facts", &facts,
                                        "same", &same, "apart", &apart, NULL);

  adi_label_take_text (question, g_strdup_printf (_ ("Are “%s” and “%s” the same child?"),
                                                  pair->holder->name, pair->numbered->name));
  adi_label_take_text (
      facts, g_strjoin ("\n", group != NULL ? group->name : _ ("No group"), first, second, NULL));
  adi_widget_set_spoken_description (same, gtk_label_get_text (question));
  adi_widget_set_spoken_description (apart, gtk_label_get_text (question));
  g_object_set_data (G_OBJECT (card), "pair", pair);
  g_signal_connect_swapped (same, "clicked", G_CALLBACK (on_same), card);
  g_signal_connect_swapped (apart, "clicked", G_CALLBACK (on_apart), card);
  return card;
}

/* Asks, of each two namesakes that a merge kept apart, whether they are one child. */
static void
refresh (GtkWidget *page)
{
  AdiBackupPage *self = ADI_BACKUP_PAGE (page);
  GPtrArray *pairs = adi_groups_list_namesakes (self->progress);
  g_autoptr (AdiGroup) group = adi_shown_group_read (self->progress);

  adi_widget_remove_children (self->namesakes);
  g_object_set_data_full (G_OBJECT (page), "pairs", pairs, (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < pairs->len; i++)
    gtk_box_append (GTK_BOX (self->namesakes),
                    build_namesakes_card (self->progress, pairs->pdata[i]));
  gtk_widget_set_visible (self->namesakes, pairs->len > 0);
  gtk_widget_set_visible (self->lend, group != NULL && !group->archived);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&ADI_BACKUP_PAGE (object)->backup, adi_backup_free);
  G_OBJECT_CLASS (adi_backup_page_parent_class)->finalize (object);
}

static void
adi_backup_page_class_init (AdiBackupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/backup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiBackupPage, steps);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupPage, choices);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupPage, namesakes);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupPage, lend);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupPage, offer);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupPage, contents);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupPage, changes);
  gtk_widget_class_bind_template_child (widget_class, AdiBackupPage, outcome);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_lend);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_merge);
  gtk_widget_class_bind_template_callback (widget_class, on_replace);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
adi_backup_page_init (AdiBackupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_backup_page_new (AdiProgress *progress)
{
  AdiBackupPage *self = g_object_new (ADI_TYPE_BACKUP_PAGE, NULL);

  self->progress = progress;
  adi_refresh_with_progress (GTK_WIDGET (self), progress, refresh, FALSE);
  show_step (self, self->choices);
  return GTK_WIDGET (self);
}
