#pragma once

#include <gtk/gtk.h>

/* Rows of "columns" equal keys that grow taller as they grow wider. A hidden key leaves its place
 * empty, so the others stay where they are. Arrow keys move between them. */
#define ADI_TYPE_KEY_GRID (adi_key_grid_get_type ())
G_DECLARE_FINAL_TYPE (AdiKeyGrid, adi_key_grid, ADI, KEY_GRID, GtkBox)

/* Appends a key that a click does not focus, so that typing goes on where it was. */
GtkWidget *adi_key_grid_add (AdiKeyGrid *self, const char *label);

/* The same, for a key that stays pressed. */
GtkWidget *adi_key_grid_add_toggle (AdiKeyGrid *self, const char *label, const char *spoken);

/* On-screen keys that type into an entry, for a child with only a mouse. */

/* An entry keeps this much of a paste: enough to be refused as too long, and quick to lay out. */
#define ADI_MAX_TYPED_CHARS 200

/* Moves the focus to @entry, and types at the cursor, over any selection. '\b' deletes backwards.
 */
void adi_entry_type (GtkEntry *entry, gunichar typed);

/* In rows of seven: the accented vowels, a space, the alphabet and a key to delete. */
void adi_keys_add_letters (AdiKeyGrid *grid, GtkEditable *entry);

/* Two rows of five digits, which end in a key to delete one and a key to delete all. */
void adi_keys_add_digits (AdiKeyGrid *grid, GtkEditable *entry);
void adi_keys_show_pictures (AdiKeyGrid *grid, gboolean pictured);
GtkWidget *adi_keys_get_digit (AdiKeyGrid *grid, guint digit);
