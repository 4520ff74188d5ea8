from contextlib import suppress

MOST_FILES = 10_240


def allow_many_sockets() -> None:
    """Most systems start a program with room for 1,024 open files or fewer, and let it ask for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
