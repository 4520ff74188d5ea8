"""What one socket knows of its run, and how it puts that to its own client."""

from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.utils import translation

from game.cards import render_card
from game.feedback import combo_message, news_message
from game.judges.verdict import Exchange, Language
from game.labels import FAULTS
from game.live.events import Event
from game.models import Turn


@dataclass
class Watch:
    run_id: UUID
    language: Language
    seq: int = -1
    turns: dict[int, Event] = field(default_factory=dict)

    def absorb(self, event: Event) -> None:
        self.seq = event["seq"]
        self.turns |= {turn["number"]: turn for turn in event["turns"]}

    def status_of(self, number: int) -> str | None:
        return self.turns[number]["status"] if number in self.turns else None

    def exchange(self, number: int, draft: str) -> Exchange:
        history = tuple(self.turns[n][part] for n in range(1, number) for part in ("line", "reply"))
        return Exchange(self.turns[number]["line"], draft, history, self.language)

    def frame(self, kind: str, event: Event, now: datetime) -> Event:
        with translation.override(self.language):
            turns = [self._present(turn, now) for turn in event["turns"]]
            news = [item | {"message": news_message(item)} for item in event["news"]]
        return {"type": kind, **event, "turns": turns, "news": news}

    def _present(self, turn: Event, now: datetime) -> Event:
        """Swap the server's timestamps for a countdown, since the client's clock may be anything."""
        shown = {name: value for name, value in turn.items() if name not in ("due_at", "opened_at")}
        if turn["status"] == Turn.Status.OPEN:
            elapsed = now.timestamp() - turn["opened_at"]
            shown["remaining"] = round(max(0, turn["limit"] - max(0, elapsed)), 3)
            shown["elapsed"] = round(elapsed, 3)
        if turn.get("fault"):
            shown["fault_message"] = str(FAULTS[turn["fault"]])
        if turn["status"] == Turn.Status.SCORED:
            shown["result"] = turn["result"] | {"combo_message": combo_message(turn["result"]["combo"])}
            shown["html"] = render_card("feedback", shown, self.run_id)
        return shown
