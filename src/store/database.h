#pragma once

#include <glib.h>

/* One SQLite connection with its prepared statements. While it has no file, queries give no rows
 * and writes fail. The first failure is kept, so a run of statements needs one check at its end. */
typedef struct {
  struct sqlite3 *handle; /* NULL while there is no file. */
  guint patience; /* The milliseconds that a statement waits for another connection's lock. */
  int failure;    /* SQLite's extended code. */
  gboolean damaged;
  char *complaint; /* What SQLite said of the last statement that it refused as wrong. */
  /* Optional: called, in the middle of a statement, when one meets damage or is refused so. */
  void (*alarm) (gpointer data);
  gpointer alarm_data;
  guint n_open_rows;
  GHashTable *statements; /* By the address of their SQL. */
  gint64 waiting_since;
} AdiDatabase;

typedef struct _AdiRows AdiRows;
typedef struct _AdiStatement AdiStatement;

AdiDatabase *adi_database_new (void);
void adi_database_free (AdiDatabase *database);

/* Opens @name with SQLite's @flags and @vfs, which may be NULL, in place of any earlier file. */
gboolean adi_database_connect (AdiDatabase *database, const char *name, int flags, const char *vfs);
/* Opens an empty database in memory. */
void adi_database_connect_to_memory (AdiDatabase *database);
void adi_database_disconnect (AdiDatabase *database);
/* Disconnects without copying the log into the file. */
void adi_database_abandon (AdiDatabase *database);

/* Each takes one statement, a string literal, and binds the arguments to its parameters. @types
 * has a letter for each: "i" for an int, "x" for a gint64 and "s" for a string or NULL. */
AdiRows *adi_database_query (AdiDatabase *database, const char *sql, const char *types, ...);
/* The first column of the first row, or 0. */
gint64 adi_database_get_number (AdiDatabase *database, const char *sql, const char *types, ...);
/* Whether it worked and changed a row. */
gboolean adi_database_run (AdiDatabase *database, const char *sql, const char *types, ...);

/* A statement with a copy of its arguments, to be run later. */
AdiStatement *adi_statement_new (const char *sql, const char *types, va_list arguments);
void adi_statement_run (AdiDatabase *database, gpointer statement);
void adi_statement_free (gpointer statement);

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

/* Returns the first failure, or SQLITE_OK, and forgets it. */
int adi_database_take_failure (AdiDatabase *database);
/* Makes the transaction fail. */
void adi_database_fail (AdiDatabase *database, int code);

gboolean adi_rows_next (AdiRows *rows);
gint64 adi_rows_get_number (AdiRows *rows, int column);
/* Valid UTF-8 until the next row, or NULL. */
const char *adi_rows_get_text (AdiRows *rows, int column);
/* A copy, which is empty and not NULL where there is no text. */
char *adi_rows_dup_text (AdiRows *rows, int column);
void adi_rows_close (AdiRows *rows);
/* Closes @rows, and returns what @read made of each, where that is not NULL. */
GPtrArray *adi_rows_collect (AdiRows *rows, gpointer (*read) (AdiRows *row), GDestroyNotify free);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiDatabase, adi_database_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiRows, adi_rows_close)
