#include "disk.h"

#include "file-name.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <windows.h>

/* A virus scanner, or another window that reads the file, holds it for a moment. */
#define MOVE_TRIES 25
#define MOVE_PAUSE_MILLISECONDS 10
/* ERROR_DISK_QUOTA_EXCEEDED, which MinGW 10 lacks. */
#define QUOTA_EXCEEDED 1295
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

const char adi_disk_unlocked_vfs[] = "win32-none";

static wchar_t *
widen (const char *path)
{
  return g_utf8_to_utf16 (path, -1, NULL, NULL, NULL) ?: g_new0 (wchar_t, 1);
}

static gboolean
means_no_room (DWORD cause)
{
  return cause == ERROR_DISK_FULL || cause == ERROR_HANDLE_DISK_FULL || cause == QUOTA_EXCEEDED ||
         cause == ERROR_NOT_ENOUGH_QUOTA || cause == ERROR_FILE_TOO_LARGE;
}

/* Sets errno from @cause, and returns FALSE. */
static gboolean
fail (DWORD cause)
{
  if (means_no_room (cause))
    errno = ENOSPC;
  else if (cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND)
    errno = ENOENT;
  else if (cause == ERROR_SHARING_VIOLATION)
    errno = ETXTBSY;
  else if (cause == ERROR_WRITE_PROTECT)
    errno = EROFS;
  else
    errno = cause == ERROR_ACCESS_DENIED ? EACCES : EIO;
  return FALSE;
}

gboolean
adi_disk_allows_name (const char *name)
{
  g_autofree char *mended = adi_file_name_mend (name);

  return g_str_equal (name, mended);
}

/* Moving onto a file that is open is only said to be denied. */
static gboolean
is_in_use (const wchar_t *path)
{
  HANDLE file = CreateFileW (path, DELETE, 0, NULL, OPEN_EXISTING, 0, NULL);

  if (file == INVALID_HANDLE_VALUE)
    return GetLastError () == ERROR_SHARING_VIOLATION;
  CloseHandle (file);
  return FALSE;
}

gboolean
adi_disk_move (const char *from, const char *to)
{
  g_autofree wchar_t *source = widen (from);
  g_autofree wchar_t *target = widen (to);

  for (guint tries = 1;
       !MoveFileExW (source, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); tries++) {
    DWORD cause = GetLastError ();

    if (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED)
      return fail (cause);
    if (tries == MOVE_TRIES)
      return fail (is_in_use (target) ? ERROR_SHARING_VIOLATION : cause);
    Sleep (MOVE_PAUSE_MILLISECONDS);
  }
  return TRUE;
}

static gboolean
write_and_close (int descriptor, const void *bytes, gsize size)
{
  HANDLE file = (HANDLE) _get_osfhandle (descriptor);
  DWORD written = 0, cause = ERROR_SUCCESS;

  if (!WriteFile (file, bytes, (DWORD) size, &written, NULL) || !FlushFileBuffers (file))
    cause = GetLastError ();
  else if (written != size)
    cause = ERROR_DISK_FULL;
  g_close (descriptor, NULL);
  return cause == ERROR_SUCCESS || fail (cause);
}

/* Here g_file_set_contents_full() never waits for the disk, and when it cannot move its draft it
 * deletes the old file before it tries again. A file takes its permissions from its folder. */
gboolean
adi_disk_replace (const char *path, const void *bytes, gsize size, int mode, GError **error)
{
  g_autofree char *draft = g_strconcat (path, ".XXXXXX", NULL);
  int descriptor = g_mkstemp_full (draft, O_RDWR | O_BINARY | O_NOINHERIT, 0600);
  int code;

  if (descriptor >= 0 && write_and_close (descriptor, bytes, size) && adi_disk_move (draft, path))
    return TRUE;
  code = g_file_test (path, G_FILE_TEST_IS_DIR) ? EISDIR : errno;
  if (descriptor >= 0)
    g_unlink (draft);
  g_set_error_literal (error, G_FILE_ERROR,
                       code == ETXTBSY ? G_FILE_ERROR_TXTBSY : g_file_error_from_errno (code),
                       g_strerror (code));
  return FALSE;
}

gboolean
adi_disk_sync (const char *path)
{
  g_autofree wchar_t *name = widen (path);
  HANDLE file = CreateFileW (name, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
  DWORD cause;

  if (file == INVALID_HANDLE_VALUE)
    return TRUE;
  cause = FlushFileBuffers (file) ? ERROR_SUCCESS : GetLastError ();
  CloseHandle (file);
  return cause != ERROR_IO_DEVICE && cause != ERROR_CRC && cause != ERROR_WRITE_FAULT;
}

int
adi_disk_get_cause (void)
{
  return (int) GetLastError ();
}

gboolean
adi_disk_is_full (const char *path, int cause)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree wchar_t *name = widen (folder);
  ULARGE_INTEGER room;

  return means_no_room (cause) ||
         (cause != ERROR_WRITE_PROTECT && GetDiskFreeSpaceExW (name, &room, NULL, NULL) &&
          room.QuadPart == 0);
}

gboolean
adi_disk_is_remote (const char *folder)
{
  g_autofree wchar_t *name = widen (folder);
  wchar_t volume[MAX_PATH + 1];

  return GetVolumePathNameW (name, volume, G_N_ELEMENTS (volume)) &&
         GetDriveTypeW (volume) == DRIVE_REMOTE;
}

/* A Windows server has a computer drop its cache before it lets another write. */
void
adi_disk_refresh (const char *path)
{
}
