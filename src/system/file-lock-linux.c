#define _GNU_SOURCE
#include "file-lock.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

int
adi_file_lock_folder (const char *path)
{
  int folder = g_open (path, O_RDONLY | O_CLOEXEC, 0);

  if (folder >= 0)
    flock (folder, LOCK_EX);
  return folder;
}

int
adi_file_lock_number (const char *path, gint64 number)
{
  int file = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  fcntl (file, F_OFD_SETLK, &(struct flock){ .l_type = F_WRLCK, .l_start = number, .l_len = 1 });
  return file;
}

gboolean
adi_file_number_is_locked (const char *path, gint64 number)
{
  int file = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  struct flock lock = { .l_type = F_RDLCK, .l_start = number, .l_len = 1 };
  gboolean held = fcntl (file, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;

  adi_file_unlock (file);
  return held;
}

void
adi_file_unlock (int lock)
{
  if (lock >= 0)
    g_close (lock, NULL);
}
