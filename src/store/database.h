#pragma once

#include <glib.h>

/* One SQLite connection with its prepared statements. While it has no file, queries give no rows
 * and writes fail. The first failure is kept, so a run of statements needs one check at its end. */
typedef struct _AdiDatabase AdiDatabase;
typedef struct _AdiRows AdiRows;
typedef struct sqlite3 sqlite3;

AdiDatabase *adi_database_new (void);
void adi_database_free (AdiDatabase *database);

/* Opens @name with SQLite's @flags and @vfs, which may be NULL, in place of any earlier file. */
gboolean adi_database_connect (AdiDatabase *database, const char *name, int flags, const char *vfs);
/* Opens an empty database in memory. */
void adi_database_connect_to_memory (AdiDatabase *database);
void adi_database_disconnect (AdiDatabase *database);
/* Disconnects without copying the log into the file. */
void adi_database_abandon (AdiDatabase *database);

/* NULL while there is no file. */
sqlite3 *adi_database_get_handle (AdiDatabase *database);

/* How long a statement waits for another connection's lock. */
void adi_database_set_patience (AdiDatabase *database, guint milliseconds);

/* @alarm is called, in the middle of a statement, when one meets damage or is refused as wrong. */
void adi_database_set_alarm (AdiDatabase *database, void (*alarm) (gpointer), gpointer data);

/* Each takes one statement, a string literal, and binds the arguments to its parameters. @types
 * has a letter for each: "i" for an int, "x" for a gint64 and "s" for a string or NULL. */
AdiRows *adi_database_query (AdiDatabase *database, const char *sql, const char *types, ...);
/* The first column of the first row, or 0. */
gint64 adi_database_get_number (AdiDatabase *database, const char *sql, const char *types, ...);
/* Whether it worked and changed a row. */
gboolean adi_database_run (AdiDatabase *database, const char *sql, const char *types, ...);

/* Runs @insert in @to with each row that @select gives in @from. Both may be built at run time.
 * It stops at a row that cannot be read, which is @from's failure, or written, which is @to's;
 * but with @lenient, a row that breaks a constraint is passed over. */
void adi_database_copy_rows (AdiDatabase *to, const char *insert, AdiDatabase *from,
                             const char *select, gboolean lenient);

/* Makes @to the same as @from, page by page. A failure counts as @to's. */
gboolean adi_database_copy (AdiDatabase *to, AdiDatabase *from);

/* Whether it passes SQLite's integrity check, which reads every page. */
gboolean adi_database_is_sound (AdiDatabase *database);

/* Runs statements that have no parameters, unless something has failed. */
gboolean adi_database_run_script (AdiDatabase *database, const char *sql);

gboolean adi_database_begin (AdiDatabase *database);
/* Commits, or rolls back if anything failed since the beginning. */
gboolean adi_database_end (AdiDatabase *database);

/* Returns SQLite's extended code for the first failure, or SQLITE_OK, and forgets it. */
int adi_database_take_failure (AdiDatabase *database);
/* Makes the transaction fail. */
void adi_database_fail (AdiDatabase *database, int code);
/* Returns what SQLite said of the last statement that it refused as wrong, and forgets it. */
char *adi_database_take_complaint (AdiDatabase *database);
void adi_database_mark_damaged (AdiDatabase *database);
gboolean adi_database_is_damaged (AdiDatabase *database);
gboolean adi_database_is_reading (AdiDatabase *database);

gboolean adi_rows_next (AdiRows *rows);
gint64 adi_rows_get_number (AdiRows *rows, int column);
/* Valid UTF-8 until the next row, or NULL. */
const char *adi_rows_get_text (AdiRows *rows, int column);
/* A copy, which is empty and not NULL where there is no text. */
char *adi_rows_dup_text (AdiRows *rows, int column);
void adi_rows_close (AdiRows *rows);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiDatabase, adi_database_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiRows, adi_rows_close)
