#pragma once

#include <glib.h>

/* What the C tests need of the system: other programs, kills and bad disks. */

/* Skips the test and returns TRUE, if this is Windows. */
gboolean skip_on_windows (const char *reason);

/* Another program, with the same data folder, that calls @run and ends. It may not see what this
 * one has in memory. */
typedef struct _Child Child;
Child *start_child (void (*run) (const char *argument), const char *argument);
gboolean child_is_running (Child *child);
void kill_child (Child *child);

typedef enum {
  CHILD_FINISHED,
  CHILD_KILLED,
  CHILD_FAILED
} ChildEnd;

/* Frees @child. */
ChildEnd wait_for_child (Child *child);

/* Ends this program as a kill would. */
void die (void);

/* init_tests() calls it. In a child, it does not return. */
void run_if_child (void);

/* A number that a program shares with the children that it starts afterwards. */
guint *get_shared_count (void);

/* No file may be written past @bytes, as on a disk with that little room. */
#define NO_LIMIT G_MAXINT64
void limit_file_size (gint64 bytes);

/* Makes root obey permissions too. */
void obey_permissions (gboolean obey);

/* Nothing can be written to @path, or made beside it. */
void protect_from_writing (const char *path, gboolean protect);

/* Makes @folder a disk of 4 MB that only this program sees, or skips the test. */
gboolean mount_small_disk (const char *folder);
void unmount_small_disk (const char *folder);

/* How often this program has waited for a store's log to reach the disk, since the first call. */
int count_log_syncs (void);

/* What a Linux command prints, or NULL if it fails. Under Wine it runs outside, with the paths
 * among its arguments translated. */
char *run_tool (const char *const *argv);
