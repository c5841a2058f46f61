/* Windows cannot limit one program's files, so here a bad disk is a stand-in for the calls that
 * write, in SQLite and in the program, which fails with the codes that Windows gives. */

#include "rig.h"

#include <glib/gstdio.h>
#include <sqlite3.h>
#include <windows.h>

#define ROLE "ADIVINA_TEST_CHILD"
#define KILLED 137

struct _Child {
  HANDLE process;
};

/* The linker's table of what the program imports. */
extern void *__imp_WriteFile, *__imp_FlushFileBuffers; /* NOLINT */

static gint64 size_limit = NO_LIMIT;
static gboolean is_protected;
static int n_log_syncs;
static typeof (WriteFile) *real_write;
static typeof (FlushFileBuffers) *real_flush;

gboolean
skip_on_windows (const char *reason)
{
  g_test_skip (reason);
  return TRUE;
}

/* One name for a program and its children, which have the same data folder. */
static char *
name_object (const char *kind)
{
  return g_strdup_printf ("adivina-%s-%u", kind, g_str_hash (g_getenv ("XDG_DATA_HOME")));
}

static HANDLE
open_start_event (void)
{
  g_autofree char *name = name_object ("start");

  return CreateEventA (NULL, FALSE, FALSE, name);
}

static HANDLE
start_process (const wchar_t *program, wchar_t *command)
{
  STARTUPINFOW start = { .cb = sizeof start };
  PROCESS_INFORMATION started;

  g_assert_true (
      CreateProcessW (program, command, NULL, NULL, FALSE, 0, NULL, NULL, &start, &started));
  return started.hProcess;
}

/* The child is this same program, so a function is as far from start_child() there as here. It
 * returns once the child is about to call it, as after a fork. */
Child *
start_child (void (*run) (const char *argument), const char *argument)
{
  g_autofree char *role = g_strdup_printf ("%" G_GINTPTR_FORMAT " %s",
                                           (gintptr) run - (gintptr) start_child, argument ?: "");
  HANDLE events[] = { open_start_event (), NULL };
  wchar_t program[MAX_PATH];

  GetModuleFileNameW (NULL, program, MAX_PATH);
  g_setenv (ROLE, role, TRUE);
  events[1] = start_process (program, NULL);
  g_unsetenv (ROLE);
  WaitForMultipleObjects (G_N_ELEMENTS (events), events, FALSE, INFINITE);
  CloseHandle (events[0]);
  return g_memdup2 (&(Child){ events[1] }, sizeof (Child));
}

void
run_if_child (void)
{
  char *argument;
  gintptr distance;

  if (g_getenv (ROLE) == NULL)
    return;
  distance = g_ascii_strtoll (g_getenv (ROLE), &argument, 10);
  SetEvent (open_start_event ());
  ((void (*) (const char *)) ((char *) start_child + distance)) (argument + 1);
  TerminateProcess (GetCurrentProcess (), 0);
}

gboolean
child_is_running (Child *child)
{
  return WaitForSingleObject (child->process, 0) == WAIT_TIMEOUT;
}

void
kill_child (Child *child)
{
  TerminateProcess (child->process, KILLED);
}

ChildEnd
wait_for_child (Child *child)
{
  DWORD status = 1;

  WaitForSingleObject (child->process, INFINITE);
  GetExitCodeProcess (child->process, &status);
  CloseHandle (child->process);
  g_free (child);
  if (status == 0)
    return CHILD_FINISHED;
  return status == KILLED ? CHILD_KILLED : CHILD_FAILED;
}

void
die (void)
{
  TerminateProcess (GetCurrentProcess (), KILLED);
}

guint *
get_shared_count (void)
{
  static guint *count;
  g_autofree char *name = name_object ("count");

  if (count == NULL)
    count = MapViewOfFile (
        CreateFileMappingA (INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE, 0, sizeof *count, name),
        FILE_MAP_WRITE, 0, 0, 0);
  return count;
}

static gint64
get_position (HANDLE file)
{
  LARGE_INTEGER position = { 0 };

  SetFilePointerEx (file, position, &position, FILE_CURRENT);
  return position.QuadPart;
}

static gboolean
allows_writing_up_to (gint64 end)
{
  if (!is_protected && end <= size_limit)
    return TRUE;
  SetLastError (is_protected ? ERROR_WRITE_PROTECT : ERROR_DISK_FULL);
  return FALSE;
}

static BOOL WINAPI
write_file (HANDLE file, LPCVOID bytes, DWORD size, LPDWORD written, LPOVERLAPPED place)
{
  return allows_writing_up_to ((place != NULL ? place->Offset : get_position (file)) + size) &&
         real_write (file, bytes, size, written, place);
}

static BOOL WINAPI
set_end (HANDLE file)
{
  return (get_position (file) <= GetFileSize (file, NULL) ||
          allows_writing_up_to (get_position (file))) &&
         SetEndOfFile (file);
}

static HANDLE WINAPI
create_file (LPCWSTR name, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES security,
             DWORD creation, DWORD flags, HANDLE template)
{
  if (((access & GENERIC_WRITE) || GetFileAttributesW (name) == INVALID_FILE_ATTRIBUTES) &&
      !allows_writing_up_to (0))
    return INVALID_HANDLE_VALUE;
  return CreateFileW (name, access, sharing, security, creation, flags, template);
}

static BOOL WINAPI
flush_file (HANDLE file)
{
  char path[MAX_PATH] = "";

  GetFinalPathNameByHandleA (file, path, sizeof path, 0);
  if (g_str_has_suffix (path, ".sqlite-wal"))
    g_atomic_int_inc (&n_log_syncs);
  return real_flush (file);
}

/* Returns the real one. */
static void *
replace_import (void **import, void *stand_in)
{
  void *real = *import;
  DWORD protection;

  g_assert_true (VirtualProtect (import, sizeof *import, PAGE_READWRITE, &protection));
  *import = stand_in;
  return real;
}

static void
put_stand_ins (void)
{
  sqlite3_vfs *vfs = sqlite3_vfs_find (NULL);

  if (real_write != NULL)
    return;
  real_write = replace_import (&__imp_WriteFile, write_file);
  real_flush = replace_import (&__imp_FlushFileBuffers, flush_file);
  vfs->xSetSystemCall (vfs, "WriteFile", (sqlite3_syscall_ptr) write_file);
  vfs->xSetSystemCall (vfs, "SetEndOfFile", (sqlite3_syscall_ptr) set_end);
  vfs->xSetSystemCall (vfs, "CreateFileW", (sqlite3_syscall_ptr) create_file);
}

void
limit_file_size (gint64 bytes)
{
  put_stand_ins ();
  size_limit = bytes;
}

/* Windows has no user who is above them. */
void
obey_permissions (gboolean obey)
{
}

void
protect_from_writing (const char *path, gboolean protect)
{
  put_stand_ins ();
  is_protected = protect;
}

gboolean
mount_small_disk (const char *folder)
{
  return !skip_on_windows ("A program cannot mount a disk of its own");
}

void
unmount_small_disk (const char *folder)
{
}

int
count_log_syncs (void)
{
  put_stand_ins ();
  return g_atomic_int_get (&n_log_syncs);
}

static char *
quote_for_linux (const char *argument)
{
  char *(*translate) (const wchar_t *) =
      (void *) GetProcAddress (GetModuleHandleW (L"kernel32"), "wine_get_unix_file_name");
  g_autofree wchar_t *wide = g_utf8_to_utf16 (argument, -1, NULL, NULL, NULL);
  gboolean is_path = g_ascii_isalpha (argument[0]) && argument[1] == ':';

  g_assert_nonnull (translate);
  return g_shell_quote (is_path ? translate (wide) : argument);
}

/* Wine starts a Linux program, but cannot wait for it. So the script leaves its result in files. */
char *
run_tool (const char *const *argv)
{
  g_autofree char *folder = g_dir_make_tmp ("adivina-tool-XXXXXX", NULL);
  g_autofree char *outside = quote_for_linux (folder);
  g_autofree char *script_path = g_build_filename (folder, "script", NULL);
  g_autofree char *done = g_build_filename (folder, "done", NULL);
  g_autofree char *printed = g_build_filename (folder, "printed", NULL);
  g_autofree char *command = g_strdup_printf ("sh \"%s/script\"", g_shell_unquote (outside, NULL));
  g_autofree wchar_t *wide = g_utf8_to_utf16 (command, -1, NULL, NULL, NULL);
  g_autoptr (GString) script = g_string_new (NULL);
  char *output = NULL;

  g_string_printf (script, "cd %s; PATH=/usr/bin:/bin\n", outside);
  for (; *argv != NULL; argv++) {
    g_autofree char *quoted = quote_for_linux (*argv);

    g_string_append_printf (script, "%s ", quoted);
  }
  g_string_append (script, ">printed || rm printed; touch done\n");
  g_assert_true (g_file_set_contents (script_path, script->str, -1, NULL));
  start_process (L"Z:\\bin\\sh", wide);
  while (!g_file_test (done, G_FILE_TEST_EXISTS))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  g_file_get_contents (printed, &output, NULL, NULL);
  return output;
}
