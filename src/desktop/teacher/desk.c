#include "desk.h"

#include "config.h"
#include "groups.h"
#include "last-choices.h"
#include "lock.h"
#include "notice.h"
#include "players/group-picker.h"
#include "widgets/messages.h"
#include "widgets/modal.h"
#include "widgets/pages.h"
#include "widgets/refresh.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

/* Where she may be going, besides a page of the sidebar. */
#define TO_PAGE_BELOW (-1)
#define TO_CLOSE (-2)

#define ADI_TYPE_DESK_WINDOW (adi_desk_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiDeskWindow, adi_desk_window, ADI, DESK_WINDOW, AdwApplicationWindow)

struct _AdiDeskWindow {
  AdwApplicationWindow parent_instance;
  AdiServices *services;
  const AdiDeskPages *makers;
  GActionMap *actions;
  AdiDeskPage page;
  gint64 group;     /* That the page was made for. */
  int destination;  /* While the PIN or a question is in the way, */
  gboolean imports; /* and whether she then previews this file, or the clipboard. */
  GFile *file;
  GtkWidget *opener; /* Weak: what had the focus before a page was pushed. */
  AdwBin *wall;      /* Weak: what the projector's window shows. */

  GtkWidget *group_bar;
  AdiGroupPicker *picker;
  GtkWidget *edit;
  GtkWidget *back;
  GtkLabel *heading;
  GtkWidget *spinner;
  AdwBin *trouble;
  AdwBin *lock;
  GtkWidget *room;
  GtkWidget *sidebar;
  GtkStack *pages;
  AdwBin *content;
  AdwBin *live; /* A class goes on while she looks at other pages. */
};

G_DEFINE_FINAL_TYPE (AdiDeskWindow, adi_desk_window, ADW_TYPE_APPLICATION_WINDOW)

static AdiDeskWindow *
find_desk (GtkWidget *widget)
{
  return ADI_DESK_WINDOW (gtk_widget_get_root (widget));
}

gboolean
adi_desk_can_assign (GtkWidget *from)
{
  return g_action_get_enabled (g_action_map_lookup_action (find_desk (from)->actions, "assign"));
}

static GtkWidget *
put_on_sheet (GtkWidget *page)
{
  AdwClamp *content;
  GtkWidget *sheet;

  if (gtk_widget_get_vexpand (page))
    return page;
  sheet = adi_template_build ("teacher-sheet", "content", &content, NULL);
  adw_clamp_set_child (content, page);
  return sheet;
}

/* The group cannot be changed under a form that is about it. */
static void
update_header (AdiDeskWindow *self)
{
  GtkWidget *top = adi_pages_get_top (self->pages);
  const char *title = top != NULL ? g_object_get_data (G_OBJECT (top), "title") : NULL;
  g_autoptr (AdiGroup) group = adi_shown_group_read (self->services->progress);

  gtk_label_set_text (self->heading, title
                                         ?: top != NULL && group != NULL ? group->name
                                                                         : _ ("Teachers"));
  gtk_widget_set_visible (self->back, top != NULL);
  gtk_widget_set_visible (self->group_bar, top == NULL);
}

static void
show_page (AdiDeskWindow *self, AdiDeskPage page)
{
  AdwBin *place = page == ADI_DESK_CLASS ? self->live : self->content;
  GtkWidget *widget = NULL;

  adi_pages_pop_all (self->pages);
  self->page = page;
  self->group = adi_shown_group_get (self->services->progress, TRUE);
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, "go")),
                             g_variant_new_int32 (page));
  adw_bin_set_child (self->content, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->live), place == self->live);
  if (adw_bin_get_child (place) == NULL)
    adw_bin_set_child (place, put_on_sheet (widget = self->makers->sidebar[page](self->services)));
  update_header (self);
  if (gtk_widget_get_focus_child (self->group_bar) == NULL)
    gtk_widget_grab_focus (adi_widget_get_child (self->sidebar, page));
  if (self->imports)
    self->makers->import (widget, self->file);
  self->imports = FALSE;
}

static void
refresh (GtkWidget *window)
{
  AdiDeskWindow *self = ADI_DESK_WINDOW (window);
  gint64 id = adi_shown_group_get (self->services->progress, TRUE);
  g_autoptr (AdiGroup) group = adi_groups_get (self->services->progress, id);
  /* These two have news of their own to keep on show, such as a restored backup's. */
  gboolean stays = self->page == ADI_DESK_WORDS || self->page == ADI_DESK_SETTINGS;

  if (id != self->group && gtk_widget_get_focus_child (GTK_WIDGET (self->picker)) != NULL)
    adi_notice_dismiss (window);
  gtk_widget_set_visible (self->edit, group != NULL);
  g_object_set (g_action_map_lookup_action (self->actions, "assign"), "enabled",
                group != NULL && !group->archived, NULL);
  if (id != self->group && !stays && gtk_widget_get_visible (self->room) &&
      adi_pages_get_top (self->pages) == NULL)
    show_page (self, self->page);
}

static void
arrive (GtkWidget *window)
{
  AdiDeskWindow *self = ADI_DESK_WINDOW (window);

  gtk_widget_set_visible (self->room, TRUE);
  if (self->destination >= 0) {
    show_page (self, self->destination);
    return;
  }
  adi_pages_pop (self->pages);
  update_header (self);
  if (self->opener == NULL || !gtk_widget_get_mapped (self->opener) ||
      !gtk_widget_grab_focus (self->opener))
    adi_pages_focus (self->pages);
  refresh (window);
  if (self->destination == TO_CLOSE)
    gtk_window_close (GTK_WINDOW (self));
}

/* Returns whether she may leave now. If she is asked first, and agrees, she arrives then. */
static gboolean
set_off (AdiDeskWindow *self, int destination)
{
  GtkWidget *top = adi_pages_get_top (self->pages);
  gpointer page = top != NULL ? g_object_get_data (G_OBJECT (top), "page") : NULL;
  gboolean (*is_changed) (GtkWidget * page) =
      page != NULL ? g_object_get_data (page, "is-changed") : NULL;

  if (adi_desk_is_busy (self->room))
    return FALSE;
  self->destination = destination;
  if (is_changed == NULL || !is_changed (page))
    return TRUE;
  adi_modal_confirm (GTK_WIDGET (self), _ ("There are changes that you have not saved."),
                     _ ("If you leave this page, they will be lost."), _ ("Discard"), arrive);
  return FALSE;
}

static void
on_go (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AdiDeskWindow *self = window;
  int page = g_variant_get_int32 (parameter);

  if (!gtk_widget_get_visible (self->room) || self->makers->sidebar[page] == NULL)
    return;
  self->imports = FALSE;
  adi_notice_dismiss (window);
  if (set_off (self, page))
    arrive (window);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AdiDeskWindow *self = window;

  if (adi_pages_get_top (self->pages) != NULL && set_off (self, TO_PAGE_BELOW))
    arrive (window);
}

static gboolean
on_close_request (AdiDeskWindow *self)
{
  return gtk_widget_get_visible (self->room) && !set_off (self, TO_CLOSE);
}

static void
on_pupil (GSimpleAction *action, GVariant *pupil, gpointer window)
{
  AdiProgress *progress = ADI_DESK_WINDOW (window)->services->progress;

  adi_notice_dismiss (window);
  adi_desk_push (window, NULL,
                 ADI_DESK_WINDOW (window)->makers->pupil (progress, g_variant_get_int64 (pupil)));
}

static void
on_assign (GSimpleAction *action, GVariant *list, gpointer window)
{
  AdiServices *services = ADI_DESK_WINDOW (window)->services;

  adi_desk_push (window, NULL,
                 ADI_DESK_WINDOW (window)->makers->task (
                     services, list != NULL ? g_variant_get_string (list, NULL) : ""));
}

static void
on_new_group (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ADI_DESK_WINDOW (window)->makers->roster (window, ADI_NO_GROUP);
}

void
adi_desk_push (GtkWidget *from, const char *title, GtkWidget *page)
{
  AdiDeskWindow *self = find_desk (from);
  GObject *sheet = G_OBJECT (put_on_sheet (page));

  g_object_set_data_full (sheet, "title", g_strdup (title), g_free);
  g_object_set_data (sheet, "page", page);
  if (adi_pages_get_top (self->pages) == NULL)
    g_set_weak_pointer (&self->opener, gtk_window_get_focus (GTK_WINDOW (self)));
  adi_pages_push (self->pages, GTK_WIDGET (sheet));
  update_header (self);
  gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

void
adi_desk_guard (GtkWidget *page, gboolean (*is_changed) (GtkWidget *page))
{
  g_object_set_data (G_OBJECT (page), "is-changed", (gpointer) is_changed);
}

void
adi_desk_set_busy (GtkWidget *from, gboolean busy)
{
  gtk_widget_set_visible (find_desk (from)->spinner, busy);
}

gboolean
adi_desk_is_busy (GtkWidget *from)
{
  return gtk_widget_get_visible (find_desk (from)->spinner);
}

void
adi_desk_project (GtkWidget *from, const char *title, GtkWidget *content)
{
  AdiDeskWindow *self = find_desk (from);
  GtkWindow *projector;

  if (self->wall == NULL) {
    AdwBin *wall;

    projector = GTK_WINDOW (adi_template_build ("projector", "wall", &wall, NULL));
    adi_window_claim_role (projector);
    gtk_window_set_application (projector, self->services->application);
    g_set_weak_pointer (&self->wall, wall);
    /* GTK holds a window until it is closed. */
    g_object_unref (g_object_ref_sink (projector));
  }
  projector = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->wall)));
  gtk_window_set_title (projector, title);
  adw_bin_set_child (self->wall, content);
  gtk_window_present (projector);
}

static void
on_window_removed (AdiDeskWindow *self, GtkWindow *window)
{
  GtkRoot *projector = self->wall != NULL ? gtk_widget_get_root (GTK_WIDGET (self->wall)) : NULL;

  if (window == (GtkWindow *) projector)
    g_clear_weak_pointer (&self->wall);
  else if (window == GTK_WINDOW (self) && projector != NULL)
    gtk_window_destroy (GTK_WINDOW (projector));
}

static void
finalize (GObject *object)
{
  AdiDeskWindow *self = ADI_DESK_WINDOW (object);

  g_clear_weak_pointer (&self->opener);
  g_clear_weak_pointer (&self->wall);
  g_clear_object (&self->file);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (adi_desk_window_parent_class)->finalize (object);
}

static void
adi_desk_window_class_init (AdiDeskWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_type_ensure (ADI_TYPE_GROUP_PICKER);
  g_type_ensure (ADI_TYPE_NOTICE);
  adi_sheet_load ("progress");
  adi_sheet_load ("teacher");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "teacher.back", NULL);
  for (int page = 0; page < ADI_N_DESK_PAGES; page++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + page, GDK_CONTROL_MASK,
                                         "teacher.go", "i", page);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/desk.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, group_bar);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, picker);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, edit);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, back);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, trouble);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, lock);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, room);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, content);
  gtk_widget_class_bind_template_child (widget_class, AdiDeskWindow, live);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
}

static void
adi_desk_window_init (AdiDeskWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "go", .activate = on_go, .parameter_type = "i", .state = "0" },
    { .name = "back", .activate = on_back },
    { .name = "pupil", .activate = on_pupil, .parameter_type = "x" },
    { .name = "assign", .activate = on_assign, .parameter_type = "s" },
    { .name = "new-task", .activate = on_assign },
    { .name = "new-group", .activate = on_new_group },
  };

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "teacher", G_ACTION_GROUP (self->actions));
  adi_window_claim_role (GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  adi_pages_set_up (self->pages);
  gtk_widget_set_visible (adi_widget_get_child (self->sidebar, ADI_DESK_CLASS), HAVE_CLASSROOM);
}

static GtkWindow *
new_desk (AdiServices *services)
{
  AdiDeskWindow *self =
      g_object_new (ADI_TYPE_DESK_WINDOW, "application", services->application, NULL);
  GtkWidget *window = GTK_WIDGET (self);

  self->services = services;
  adi_trouble_banner_follow (self->trouble, services->progress);
  adi_group_picker_follow (self->picker, services->progress, TRUE);
  adi_progress_follow (services->progress, self);
  adi_refresh_with_progress (window, services->progress, refresh, FALSE);
  g_signal_connect_object (services->application, "window-removed", G_CALLBACK (on_window_removed),
                           self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}

static AdiDeskWindow *
present (AdiServices *services, const AdiDeskPages *pages)
{
  AdiDeskWindow *self = ADI_DESK_WINDOW (adi_services_present (services, new_desk));

  if (self->makers == NULL) {
    self->makers = pages;
    g_signal_connect (self->edit, "clicked", G_CALLBACK (pages->edit_group), NULL);
    adi_lock_ask (self->lock, GTK_WIDGET (self), arrive);
  }
  return self;
}

void
adi_desk_present (AdiServices *services, const AdiDeskPages *pages)
{
  present (services, pages);
}

void
adi_desk_import (AdiServices *services, const AdiDeskPages *pages, GFile *file)
{
  AdiDeskWindow *self = present (services, pages);

  self->imports = TRUE;
  g_set_object (&self->file, file);
  if (set_off (self, ADI_DESK_WORDS) && gtk_widget_get_visible (self->room))
    arrive (GTK_WIDGET (self));
}
