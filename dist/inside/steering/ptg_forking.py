"""What a forked child shares with its parent, and how it is ended."""

import os
import select
import signal
import stat
import threading
import time


def descriptors():
    """Each open descriptor with its status."""
    for number in map(int, os.listdir("/dev/fd") if os.path.isdir("/dev/fd") else ()):
        try:
            yield number, os.fstat(number)
        except OSError:
            # It was that of the listing.
            pass


INHERITED = {(status.st_dev, status.st_ino) for _, status in descriptors()}


def opened_here():
    import fcntl  # Windows has none.

    for number, status in descriptors():
        if (status.st_dev, status.st_ino) not in INHERITED:
            yield number, status, fcntl.fcntl(number, fcntl.F_GETFL) & os.O_ACCMODE


def obstacle_to_fork():
    if not hasattr(os, "fork"):
        return "this platform cannot fork"
    if threading.active_count() > 1:
        return "a thread was started before the tests began"
    for _, status, access in opened_here():
        # A database is a named file that is open for update. The files of output capture have no name.
        is_database = stat.S_ISREG(status.st_mode) and status.st_nlink > 0 and access == os.O_RDWR
        if is_database or stat.S_ISSOCK(status.st_mode):
            return "a connection was opened before the tests began"


def reading_positions():
    """A child that reads on in an open file moves its parent's position too."""
    readers = [n for n, status, access in opened_here() if stat.S_ISREG(status.st_mode) and access == os.O_RDONLY]
    return [(number, os.lseek(number, 0, os.SEEK_CUR)) for number in readers]


class Child:
    """A forked process in a group of its own. `pid` is 0 in the child."""

    def __init__(self):
        self.reader, self.writer = os.pipe()
        self.pid = os.fork()
        os.close(self.writer if self.pid else self.reader)
        try:
            # Both do it, so that neither has to wait for the other.
            os.setpgid(self.pid, 0)
        except OSError:
            pass

    def exit(self, status):
        """Skips the exit handlers, which would remove what the parent still needs."""
        os.write(self.writer, bytes([status]))
        os._exit(status)

    def kill(self):
        try:
            os.killpg(self.pid, signal.SIGKILL)
        except OSError:
            pass

    def wait(self, seconds, channel):
        """Ends the group once the child is done, the time is over or the channel hangs up."""
        deadline = time.monotonic() + (seconds or float("inf"))
        ready, ended = [], (0, 0)
        # A process that the child forked may keep the pipe open after the child has crashed.
        while not ready and not ended[0] and time.monotonic() < deadline:
            ready = select.select([self.reader, channel], [], [], max(0, min(0.2, deadline - time.monotonic())))[0]
            ended = (0, 0) if ready else os.waitpid(self.pid, os.WNOHANG)
        if ended[0]:
            ready = select.select([self.reader], [], [], 0)[0]
        said = os.read(self.reader, 1) if self.reader in ready else b""
        os.close(self.reader)
        self.kill()
        if not ended[0]:
            os.waitpid(self.pid, 0)
        if said:
            return dict(kind="ran", status=said[0])
        if ready or ended[0]:
            return dict(kind="fresh", reason="the forked process ended before its tests did")
        return dict(kind="timed-out")
