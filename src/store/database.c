#include "database.h"

#include <sqlite3.h>
#include <string.h>

#define BUSY_PAUSE_MICROSECONDS 200
#define MAX_PARAMETERS 16

struct _AdiStatement {
  const char *sql;
  const char *types;
  gint64 numbers[MAX_PARAMETERS];
  char *texts[MAX_PARAMETERS];
};

struct _AdiRows {
  AdiDatabase *database;
  sqlite3_stmt *statement;
};

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

AdiDatabase *
adi_database_new (void)
{
  AdiDatabase *database = g_new0 (AdiDatabase, 1);

  database->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  return database;
}

void
adi_database_free (AdiDatabase *database)
{
  adi_database_disconnect (database);
  g_hash_table_unref (database->statements);
  g_free (database);
}

static gboolean
check (AdiDatabase *database, int code)
{
  int kind = code & 0xff;

  if (kind == SQLITE_OK || kind == SQLITE_ROW || kind == SQLITE_DONE)
    return TRUE;
  if (database->failure == SQLITE_OK)
    database->failure = code;
  if (kind == SQLITE_CORRUPT || kind == SQLITE_NOTADB) {
    database->damaged = TRUE;
  } else if (kind == SQLITE_ERROR) {
    g_free (database->complaint);
    database->complaint = g_strdup (sqlite3_errmsg (database->handle));
  }
  if (database->alarm != NULL && (database->damaged || kind == SQLITE_ERROR))
    database->alarm (database->alarm_data);
  return FALSE;
}

/* SQLite's own handler sleeps for milliseconds, and another program's move takes far less. */
static int
wait_for_lock (void *data, int tries)
{
  AdiDatabase *database = data;

  if (tries == 0)
    database->waiting_since = g_get_monotonic_time ();
  if (g_get_monotonic_time () - database->waiting_since >=
      database->patience * G_TIME_SPAN_MILLISECOND)
    return FALSE;
  g_usleep (BUSY_PAUSE_MICROSECONDS);
  return TRUE;
}

gboolean
adi_database_connect (AdiDatabase *database, const char *name, int flags, const char *vfs)
{
  adi_database_disconnect (database);
  database->failure = sqlite3_open_v2 (name, &database->handle, flags | SQLITE_OPEN_NOMUTEX, vfs);
  if (database->failure != SQLITE_OK) {
    adi_database_disconnect (database);
    return FALSE;
  }
  sqlite3_extended_result_codes (database->handle, TRUE);
  sqlite3_busy_handler (database->handle, wait_for_lock, database);
  return TRUE;
}

void
adi_database_connect_to_memory (AdiDatabase *database)
{
  adi_database_connect (database, ":memory:", SQLITE_OPEN_READWRITE, NULL);
}

void
adi_database_disconnect (AdiDatabase *database)
{
  g_assert (database->n_open_rows == 0);
  g_hash_table_remove_all (database->statements);
  sqlite3_close (g_steal_pointer (&database->handle));
  database->damaged = FALSE;
  g_clear_pointer (&database->complaint, g_free);
}

void
adi_database_abandon (AdiDatabase *database)
{
  if (database->handle != NULL)
    sqlite3_db_config (database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  adi_database_disconnect (database);
}

static sqlite3_stmt *
compile (AdiDatabase *database, const char *sql)
{
  sqlite3_stmt *statement = NULL;
  int code = SQLITE_CANTOPEN;

  if (database->handle != NULL)
    code =
        sqlite3_prepare_v3 (database->handle, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL);
  check (database, code);
  return statement;
}

/* It borrows the texts. */
static AdiStatement
read_arguments (const char *sql, const char *types, va_list arguments)
{
  AdiStatement statement = { .sql = sql, .types = types };

  g_assert (strlen (types) <= MAX_PARAMETERS);
  for (int i = 0; types[i] != '\0'; i++)
    if (types[i] == 's')
      statement.texts[i] = va_arg (arguments, char *);
    else
      statement.numbers[i] = types[i] == 'x' ? va_arg (arguments, gint64) : va_arg (arguments, int);
  return statement;
}

static AdiRows *
open_rows (AdiDatabase *database, AdiStatement statement)
{
  AdiRows rows = { database, g_hash_table_lookup (database->statements, statement.sql) };

  if (rows.statement == NULL && (rows.statement = compile (database, statement.sql)) != NULL)
    g_hash_table_insert (database->statements, (gpointer) statement.sql, rows.statement);
  database->n_open_rows++;
  for (int i = 0; rows.statement != NULL && statement.types[i] != '\0'; i++)
    if (statement.types[i] == 's')
      sqlite3_bind_text (rows.statement, i + 1, statement.texts[i], -1, SQLITE_TRANSIENT);
    else
      sqlite3_bind_int64 (rows.statement, i + 1, statement.numbers[i]);
  return g_memdup2 (&rows, sizeof rows);
}

AdiRows *
adi_database_query (AdiDatabase *database, const char *sql, const char *types, ...)
{
  va_list arguments;
  AdiRows *rows;

  va_start (arguments, types);
  rows = open_rows (database, read_arguments (sql, types, arguments));
  va_end (arguments);
  return rows;
}

gint64
adi_database_get_number (AdiDatabase *database, const char *sql, const char *types, ...)
{
  g_autoptr (AdiRows) rows = NULL;
  va_list arguments;

  va_start (arguments, types);
  rows = open_rows (database, read_arguments (sql, types, arguments));
  va_end (arguments);
  return adi_rows_next (rows) ? adi_rows_get_number (rows, 0) : 0;
}

void
adi_statement_run (AdiDatabase *database, gpointer statement)
{
  g_autoptr (AdiRows) rows = NULL;

  /* A failure may have ended the transaction, and the rest must not be written on their own. */
  if (database->failure != SQLITE_OK)
    return;
  rows = open_rows (database, *(AdiStatement *) statement);
  adi_rows_next (rows);
}

gboolean
adi_database_run (AdiDatabase *database, const char *sql, const char *types, ...)
{
  AdiStatement statement;
  va_list arguments;

  va_start (arguments, types);
  statement = read_arguments (sql, types, arguments);
  va_end (arguments);
  adi_statement_run (database, &statement);
  return database->failure == SQLITE_OK && sqlite3_changes (database->handle) > 0;
}

AdiStatement *
adi_statement_new (const char *sql, const char *types, va_list arguments)
{
  AdiStatement statement = read_arguments (sql, types, arguments);

  for (int i = 0; i < MAX_PARAMETERS; i++)
    statement.texts[i] = g_strdup (statement.texts[i]);
  return g_memdup2 (&statement, sizeof statement);
}

void
adi_statement_free (gpointer statement)
{
  for (int i = 0; i < MAX_PARAMETERS; i++)
    g_free (((AdiStatement *) statement)->texts[i]);
  g_free (statement);
}

void
adi_database_copy_rows (AdiDatabase *to, const char *insert, AdiDatabase *from, const char *select,
                        gboolean lenient)
{
  sqlite3_stmt *target = compile (to, insert);
  AdiRows rows = { from, compile (from, select) };

  while (to->failure == SQLITE_OK && adi_rows_next (&rows)) {
    int code;

    for (int i = 0; i < sqlite3_bind_parameter_count (target); i++)
      sqlite3_bind_value (target, i + 1, sqlite3_column_value (rows.statement, i));
    code = sqlite3_step (target);
    if (!lenient || ((code & 0xff) != SQLITE_CONSTRAINT && code != SQLITE_MISMATCH))
      check (to, code);
    sqlite3_reset (target);
  }
  sqlite3_finalize (rows.statement);
  sqlite3_finalize (target);
}

gboolean
adi_database_copy (AdiDatabase *to, AdiDatabase *from)
{
  sqlite3_backup *copy = NULL;
  int code = SQLITE_CANTOPEN;

  if (to->handle != NULL && from->handle != NULL)
    copy = sqlite3_backup_init (to->handle, "main", from->handle, "main");
  if (copy != NULL)
    code = sqlite3_backup_step (copy, -1);
  sqlite3_backup_finish (copy);
  return check (to, code);
}

gboolean
adi_database_is_sound (AdiDatabase *database)
{
  return adi_database_get_number (database,
                                  "SELECT integrity_check = 'ok' FROM pragma_integrity_check", "");
}

gboolean
adi_database_run_script (AdiDatabase *database, const char *sql)
{
  if (database->handle == NULL)
    check (database, SQLITE_CANTOPEN);
  return database->failure == SQLITE_OK &&
         check (database, sqlite3_exec (database->handle, sql, NULL, NULL, NULL));
}

gboolean
adi_database_begin (AdiDatabase *database)
{
  database->failure = SQLITE_OK;
  adi_database_run (database, "BEGIN IMMEDIATE", "");
  return database->failure == SQLITE_OK;
}

gboolean
adi_database_end (AdiDatabase *database)
{
  adi_database_run (database, "COMMIT", "");
  if (database->handle != NULL && !sqlite3_get_autocommit (database->handle))
    sqlite3_exec (database->handle, "ROLLBACK", NULL, NULL, NULL);
  return database->failure == SQLITE_OK;
}

int
adi_database_take_failure (AdiDatabase *database)
{
  int failure = database->failure;

  database->failure = SQLITE_OK;
  return failure;
}

void
adi_database_fail (AdiDatabase *database, int code)
{
  check (database, code);
}

gboolean
adi_rows_next (AdiRows *rows)
{
  int code;

  if (rows->statement == NULL)
    return FALSE;
  code = sqlite3_step (rows->statement);
  check (rows->database, code);
  return code == SQLITE_ROW;
}

gint64
adi_rows_get_number (AdiRows *rows, int column)
{
  return sqlite3_column_int64 (rows->statement, column);
}

const char *
adi_rows_get_text (AdiRows *rows, int column)
{
  const char *text = (const char *) sqlite3_column_text (rows->statement, column);

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

char *
adi_rows_dup_text (AdiRows *rows, int column)
{
  return g_strdup (adi_rows_get_text (rows, column) ?: "");
}

void
adi_rows_close (AdiRows *rows)
{
  sqlite3_reset (rows->statement);
  rows->database->n_open_rows--;
  g_free (rows);
}

GPtrArray *
adi_rows_collect (AdiRows *rows, gpointer (*read) (AdiRows *row), GDestroyNotify free)
{
  GPtrArray *all = g_ptr_array_new_with_free_func (free);

  for (gpointer each; adi_rows_next (rows);)
    if ((each = read (rows)) != NULL)
      g_ptr_array_add (all, each);
  adi_rows_close (rows);
  return all;
}
