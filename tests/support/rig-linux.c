#include "rig.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <linux/sched.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

struct _Child {
  pid_t id;
};

static int n_log_syncs = -1;

gboolean
skip_on_windows (const char *reason)
{
  return FALSE;
}

Child *
start_child (void (*run) (const char *argument), const char *argument)
{
  Child child = { fork () };

  g_assert_cmpint (child.id, >=, 0);
  if (child.id == 0) {
    run (argument);
    _exit (0);
  }
  return g_memdup2 (&child, sizeof child);
}

gboolean
child_is_running (Child *child)
{
  siginfo_t ended = { 0 };

  return waitid (P_PID, child->id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0;
}

void
kill_child (Child *child)
{
  kill (child->id, SIGKILL);
}

ChildEnd
wait_for_child (Child *child)
{
  int status = -1;

  waitpid (child->id, &status, 0);
  g_free (child);
  if (status == 0)
    return CHILD_FINISHED;
  return WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL ? CHILD_KILLED : CHILD_FAILED;
}

void
die (void)
{
  (void) raise (SIGKILL);
}

void
run_if_child (void)
{
}

guint *
get_shared_count (void)
{
  static guint *count;

  if (count == NULL)
    count = mmap (NULL, sizeof *count, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  return count;
}

void
limit_file_size (gint64 bytes)
{
  struct rlimit limit;

  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = MIN (bytes == NO_LIMIT ? RLIM_INFINITY : (rlim_t) bytes, limit.rlim_max);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);
}

void
obey_permissions (gboolean obey)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3, 0 };
  struct __user_cap_data_struct capabilities[2] = { 0 };

  g_assert_cmpint (syscall (SYS_capget, &header, capabilities), ==, 0);
  capabilities[0].effective = obey ? 0 : capabilities[0].permitted;
  g_assert_cmpint (syscall (SYS_capset, &header, capabilities), ==, 0);
}

void
protect_from_writing (const char *path, gboolean protect)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_chmod (path, protect ? 0400 : 0600);
  g_chmod (folder, protect ? 0500 : 0700);
  obey_permissions (protect);
}

gboolean
mount_small_disk (const char *folder)
{
  if (syscall (SYS_unshare, CLONE_NEWNS) == 0 &&
      mount (NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0 &&
      mount ("tmpfs", folder, "tmpfs", 0, "size=4m") == 0)
    return TRUE;
  g_test_skip ("Mounting a file system is not allowed here");
  return FALSE;
}

void
unmount_small_disk (const char *folder)
{
  umount (folder);
}

/* It takes the place of the C library's. */
int
fsync (int fd)
{
  if (g_atomic_int_get (&n_log_syncs) >= 0) {
    g_autofree char *link = g_strdup_printf ("/proc/self/fd/%d", fd);
    g_autofree char *path = g_file_read_link (link, NULL);

    if (path != NULL && g_str_has_suffix (path, ".sqlite-wal"))
      g_atomic_int_inc (&n_log_syncs);
  }
  return (int) syscall (SYS_fsync, fd);
}

int
count_log_syncs (void)
{
  g_atomic_int_compare_and_exchange (&n_log_syncs, -1, 0);
  return g_atomic_int_get (&n_log_syncs);
}

char *
run_tool (const char *const *argv)
{
  g_autofree char *output = NULL;
  int status = -1;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                               NULL, &status, NULL));
  return status == 0 ? g_steal_pointer (&output) : NULL;
}
