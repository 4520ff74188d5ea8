"""The judge that needs no key and no network. docs/judge.md tells how it scores.

The engine is imported on first use, since numpy, the dictionary and the weights take a moment to load.
"""

from game.judges.verdict import Exchange, Verdict


def judge(exchange: Exchange) -> Verdict:
    """Score a reply and say why. Deterministic, and safe to call from any thread."""
    from game.judges.embedded import engine

    return engine.judge(exchange)


def hint(exchange: Exchange) -> str:
    """Say what ``exchange.reply``, an unfinished draft, needs next."""
    from game.judges.embedded import engine

    return engine.hint(exchange)


def version() -> str:
    """A name that changes whenever the rules or the weights do."""
    from game.judges.embedded import engine

    return engine.version()


def warm_up() -> None:
    """Load everything now, so that the first player does not wait."""
    judge(Exchange(line="こんにちは", reply="こんにちは"))
