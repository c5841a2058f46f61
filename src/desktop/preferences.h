#pragma once

#include <gio/gio.h>

/* Each preference is a stateful action of the application, such as "app.sound", that stores its
 * state in the settings file. Widgets bind to the action, and windows follow the application's
 * "action-state-changed" signal. */

/* Switches. */
#define ADI_PREFERENCE_SOUND "sound"
#define ADI_PREFERENCE_VOICE "voice"
#define ADI_PREFERENCE_REMINDERS "reminders"
/* Choices. */
#define ADI_PREFERENCE_LETTERS "letters"   /* capital or small */
#define ADI_PREFERENCE_PICTURES "pictures" /* gallows or balloons */
#define ADI_PREFERENCE_COLOURS "colours"   /* system, light or dark */

void adi_preferences_add_actions (GActionMap *application);

gboolean adi_preference_is_on (const char *name);
gboolean adi_preference_is (const char *name, const char *choice);
