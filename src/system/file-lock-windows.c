#include "file-lock.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <windows.h>

static gboolean
lock_byte (int file, gint64 place, DWORD flags)
{
  OVERLAPPED start = { .Offset = (DWORD) place, .OffsetHigh = (DWORD) (place >> 32) };

  return file >= 0 && LockFileEx ((HANDLE) _get_osfhandle (file), flags, 0, 1, 0, &start);
}

/* Windows locks only files. */
int
adi_file_lock_folder (const char *path)
{
  g_autofree char *name = g_build_filename (path, "folder.lock", NULL);
  int file = g_open (name, O_RDWR | O_CREAT | O_NOINHERIT, 0600);

  lock_byte (file, 0, LOCKFILE_EXCLUSIVE_LOCK);
  return file;
}

/* The lock is a shared one, so that it takes an exclusive one to look for it. */
int
adi_file_lock_number (const char *path, gint64 number)
{
  int file = g_open (path, O_RDWR | O_CREAT | O_NOINHERIT, 0600);

  /* This waits at most for another program's look. */
  lock_byte (file, number, 0);
  return file;
}

gboolean
adi_file_number_is_locked (const char *path, gint64 number)
{
  int file = g_open (path, O_RDONLY | O_NOINHERIT, 0);
  gboolean held = file >= 0 &&
                  !lock_byte (file, number, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY) &&
                  GetLastError () == ERROR_LOCK_VIOLATION;

  adi_file_unlock (file);
  return held;
}

void
adi_file_unlock (int lock)
{
  if (lock >= 0)
    g_close (lock, NULL);
}
