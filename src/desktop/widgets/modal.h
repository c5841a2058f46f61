#pragma once

#include <adwaita.h>

/* Shows @content in a small modal window over @parent's. Escape closes it, and so does the action
 * "window.close". */
void adi_modal_present (GtkWidget *parent, const char *title, GtkWidget *content);

/* The window that lies under the modal one that holds @widget. */
GtkWidget *adi_modal_get_parent (GtkWidget *widget);

/* Closes the window that holds @widget, which may be freed by then. */
void adi_modal_close (GtkWidget *widget);

/* Asks before something that cannot be undone. @confirmed is called with @parent. */
void adi_modal_confirm (GtkWidget *parent, const char *question, const char *consequence,
                        const char *verb, void (*confirmed) (GtkWidget *parent));

/* Shows and speaks @text in @label, as a problem or as good news, and frees it. */
void adi_label_tell (GtkLabel *label, char *text, gboolean is_problem);
