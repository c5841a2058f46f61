#pragma once

#include "services.h"

/* The teacher's one window: the group at the top, a sidebar, and one page at a time.
 *
 * A page is a widget that is made from the services when it is chosen, and again when the group
 * changes. It follows the store with adi_refresh_with_progress(), says how a change went with
 * notice.h, and asks with adi_modal_confirm(). The desk pads and scrolls it, unless its own
 * "vexpand" is set. Any widget in the desk can use these actions:
 *
 *   teacher.back                   closes the page that was pushed last, as Escape does
 *   teacher.go (i: AdiDeskPage)    another page of the sidebar
 *   teacher.pupil (x: id)          that pupil's page
 *   teacher.assign (s: list id)    the form of a new task, with that list chosen
 *   teacher.new-group              the roster of a new group */

typedef enum {
  ADI_DESK_WEEK,
  ADI_DESK_PUPILS,
  ADI_DESK_WORDS,
  ADI_DESK_TASKS,
  ADI_DESK_CLASS,
  ADI_DESK_SETTINGS,
  ADI_N_DESK_PAGES,
} AdiDeskPage;

/* The desk is handed its pages, since they call it. */
typedef struct {
  GtkWidget *(*sidebar[ADI_N_DESK_PAGES]) (AdiServices *services); /* NULL if not built in. */
  GtkWidget *(*pupil) (AdiProgress *progress, gint64 pupil);
  GtkWidget *(*task) (AdiServices *services, const char *list_id);
  void (*roster) (GtkWidget *from, gint64 group);
  void (*edit_group) (GtkWidget *from);
  void (*import) (gpointer words_page, GFile *file);
} AdiDeskPages;

/* Opens the desk, behind its PIN, or raises it. */
void adi_desk_present (AdiServices *services, const AdiDeskPages *pages);

/* The same, on a preview of the words in @file, or for NULL in the clipboard. */
void adi_desk_import (AdiServices *services, const AdiDeskPages *pages, GFile *file);

/* Whether that is a group in use, which can be given a task. */
gboolean adi_desk_can_assign (GtkWidget *from);

/* Covers the page that holds @from with @page, under a @title and a way back. With a NULL @title,
 * the page has a heading of its own. */
void adi_desk_push (GtkWidget *from, const char *title, GtkWidget *page);

/* Has the desk ask before it closes a pushed @page for which @is_changed is true. */
void adi_desk_guard (GtkWidget *page, gboolean (*is_changed) (GtkWidget *page));

/* While a job runs, the desk shows a spinner, takes no clicks and stays on its page. */
void adi_desk_set_busy (GtkWidget *from, gboolean busy);
gboolean adi_desk_is_busy (GtkWidget *from);

/* Shows @content, scaled to the wall, in the projector's window, in the place of what was there.
 * It must hold no mark. */
void adi_desk_project (GtkWidget *from, const char *title, GtkWidget *content);
