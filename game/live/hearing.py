"""Takes an uploaded clip to a stored reply. The audio is in memory for this long, and then nowhere."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from asgiref.sync import async_to_sync

from convdash.clock import Clock
from convdash.llm.calls import LlmUnavailableError
from convdash.llm.gateway import site_transcriber
from convdash.llm.transcription import Recording
from game.live.conductor import Conductor
from game.live.events import broadcast_change
from game.replies import clean_reply
from game.services.speaking import TRANSCRIPTION_SECONDS, claim_turn, refuse_clip
from game.services.stage import Stage, load_stage
from game.services.turns import Reply, Spoken
from game.voice.clips import Fault, Signal, UnusableClipError, read_wav, write_wav
from game.voice.delivery import Delivery, measure_delivery
from game.voice.sound import analyse_sound
from game.voice.words import read_words

STYLE = "えーと、あのー、そうなんだ！うーん、それでどうなったの？"


@dataclass(frozen=True, slots=True)
class Upload:
    wav: bytes
    arrived_at: datetime
    transcript: str | None
    """The browser's own, which is used only where the endpoint gives none."""


def hear_reply(run_id: UUID, number: int, upload: Upload, clock: Clock) -> Delivery | None:
    """Score a spoken reply, or return None if the turn is not waiting for one, or raise its fault.

    It blocks, and is for a request's own thread: never the event loop, nor the thread that sockets share.
    """
    claimed = claim_turn(run_id, number, now=upload.arrived_at)
    if claimed is None:
        return None
    async_to_sync(broadcast_change)(claimed)
    stage = load_stage(run_id)
    try:
        samples = read_wav(upload.wav)
        sound = analyse_sound(samples)
        transcript = _transcribe(stage, samples, sound.seconds, upload.transcript)
        words = read_words(clean_reply(transcript, at_deadline=True))
        delivery = measure_delivery(sound, words)
    except UnusableClipError as error:
        if refused := refuse_clip(run_id, number, error.fault, now=clock.now()):
            async_to_sync(broadcast_change)(refused)
        raise
    spoken = Spoken(delivery, clip_seconds=sound.seconds, uploaded_at=upload.arrived_at)
    reply = Reply(text=words.text, arrived_at=clock.now(), spoken=spoken)
    taken = async_to_sync(Conductor(stage, clock, broadcast_change).take_reply)(number, reply)
    return delivery if taken else None


def _transcribe(stage: Stage, samples: Signal, seconds: float, by_browser: str | None) -> str:
    fault = Fault.NO_TRANSCRIBER
    if gateway := site_transcriber():
        # Written anew, so that the endpoint gets the samples that were measured and nothing else.
        wav = write_wav(samples)
        recording = Recording(role="game.transcriber", wav=wav, seconds=seconds, language="ja", style=STYLE)
        try:
            return async_to_sync(gateway.transcribe)(
                recording, deadline=TRANSCRIPTION_SECONDS, ledger=stage.panel.ledger
            )
        except LlmUnavailableError:
            fault = Fault.TRANSCRIBER_FAILED
    if by_browser is None:
        raise UnusableClipError(fault)
    return by_browser
