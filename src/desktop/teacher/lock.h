#pragma once

#include <adwaita.h>

/* The PIN's guard on the teacher's windows. */

/* Shows what it guards only to someone who has typed the PIN, and locks again when it is hidden.
 * If there are groups and no PIN, it asks for a new one. */
#define ADI_TYPE_LOCK (adi_lock_get_type ())
G_DECLARE_FINAL_TYPE (AdiLock, adi_lock, ADI, LOCK, AdwBin)

GtkWidget *adi_lock_new (GtkWidget *guarded);

/* Whether an action of the application that opens a teacher's window may go ahead: there is no
 * PIN, or an open lock is on show. If not, this asks for the PIN over @parent, and activates the
 * action again once it is right. @app_action has no "app." in front. */
gboolean adi_lock_admits (GtkWindow *parent, const char *app_action, GVariant *parameter);
