import re
from pathlib import Path


def peak_megabytes(process_id: int) -> int | None:
    """The peak resident memory of a process and of its children, added up. None without Linux's /proc."""
    folder = Path("/proc", str(process_id))
    try:
        peak = re.search(r"VmHWM:\s+(\d+)", (folder / "status").read_text())
        children = [int(it) for task in folder.glob("task/*/children") for it in task.read_text().split()]
    except OSError:
        return None
    return (
        round(int(peak[1]) / 1024) + sum(peak_megabytes(child) or 0 for child in children) if peak else None
    )
