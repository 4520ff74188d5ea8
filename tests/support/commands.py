import subprocess
import sys

from convdash.hosting.scratch import scratch_environment


def convdash(*arguments, data_dir, stdin=b"", **environment):
    """Run the real program, and return its exit code, output and errors."""
    done = subprocess.run(
        [sys.executable, "-m", "convdash", *map(str, arguments)],
        input=stdin,
        env=scratch_environment(data_dir, environment),
        capture_output=True,
        timeout=120,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()
