#pragma once

#include "progress.h"

#include <adwaita.h>

/* Each preference is a stateful action of the application, such as "app.sound", that stores its
 * state in the settings file. Widgets bind to the action, and windows follow the application's
 * "action-state-changed" signal. */
#define ADI_PREFERENCE_SOUND "sound"         /* on or off */
#define ADI_PREFERENCE_VOICE "voice"         /* on or off */
#define ADI_PREFERENCE_REMINDERS "reminders" /* on or off */
#define ADI_PREFERENCE_LETTERS "letters"     /* capital or small */
#define ADI_PREFERENCE_PICTURES "pictures"   /* gallows or balloons */
#define ADI_PREFERENCE_COLOURS "colours"     /* system, light or dark */

/* What the windows share: the progress store, the preferences and the "player" who is playing.
 *
 * A window asks for another one through an action of the application, so that neither has to know
 * the other:
 *
 *   app.start                    the start page
 *   app.home (u: window id)      the same, in the place of that window
 *   app.game (s: game id)        that game's ways to play
 *   app.resume (x: saved id)     a round that the player left unfinished
 *   app.discard (x: saved id)    throws that round away
 *   app.task (x: task id)        the player's next item of a task
 *   app.try-task (x: task id)    the task as a pupil meets it, leaving no result
 *   app.play-list (s: list id)   a round with a list of the catalogue
 *   app.desk                     the teacher's desk
 *   app.import (s: URI)          the same, on a preview of that file
 *   app.paste-list               the same, on a preview of the clipboard */
#define ADI_TYPE_SERVICES (adi_services_get_type ())
G_DECLARE_FINAL_TYPE (AdiServices, adi_services, ADI, SERVICES, GObject)

/* Read-only outside services.c. */
struct _AdiServices {
  GObject parent_instance;
  GtkApplication *application;
  AdiProgress *progress;
  const char *seed; /* The text of --seed, or NULL. */
  gint64 player;
  gboolean is_rehearsal;
  guint sitting; /* The timeout that ends it. */
};

/* @application and @seed outlive the services. */
AdiServices *adi_services_new (GtkApplication *application, const char *seed);

/* For trying @task: the same application, with a pupil and a store that last as long as these. */
AdiServices *adi_services_new_rehearsal (AdiServices *real, gint64 task);

/* Constructors take the services as an argument. A child that a template builds has no constructor,
 * and asks the window that it is in, to which the application has handed them by the time that
 * g_object_new() returns it. */
AdiServices *adi_widget_get_services (GtkWidget *widget);

/* The player goes back to ADI_GUEST, with the signal "player-gone", on being deleted. */
void adi_services_set_player (AdiServices *self, gint64 player);

/* A sitting starts when that player shows her key. It ends, with the signal "sitting-ended", when
 * the player changes or @seconds pass with no new call to keep it. */
void adi_services_keep_sitting (AdiServices *self, guint seconds);
gboolean adi_services_is_sitting (AdiServices *self);

/* Whether that player is of the age that gets the balloons and the voice. */
gboolean adi_services_player_is_youngest (AdiServices *self);

gboolean adi_services_is_on (AdiServices *self, const char *preference);
gboolean adi_services_prefers (AdiServices *self, const char *preference, const char *choice);

/* Whether the voice may speak without being asked, which the preferences can forbid. */
gboolean adi_services_voice_is_on (AdiServices *self);

/* Whether everything is read aloud unasked, because the player may not read yet. */
gboolean adi_services_reads_all (AdiServices *self);

/* Reads @text if so. It stays with @page, unless that is NULL, as its data of this name. */
#define ADI_OFFERED_ALOUD "offered-aloud"
void adi_services_offer_aloud (AdiServices *self, gpointer page, const char *text);

/* Says what the active window's page offered, or else presses its first speaker. */
void adi_services_read_page (AdiServices *self);

typedef GtkWindow *(*AdiWindowNewFunc) (AdiServices *services);

/* Presents the window that @create made last if it is still open, and else a new one. */
GtkWindow *adi_services_present (AdiServices *self, AdiWindowNewFunc create);
