"""Spoken replies: clips whose timing is known, and a loopback endpoint that transcribes them."""

from contextlib import suppress
from email import message_from_bytes

from game.benchmarks.synthesis import phrase, recording, silence
from game.voice.clips import write_wav
from tests.support.endpoint import Handler, sends

SAID = "それは気になる！どうしてそうなったの？"


def clip(onset=1.0, seconds=2.0, tail=0.5):
    return write_wav(recording(silence(onset), phrase(seconds, 150, 250), silence(tail), snr=35))


def hears(text, **fields):
    return sends(200, {"text": text, **fields})


class TranscribingHandler(Handler):
    def do_POST(self):  # noqa: N802
        if self.path != "/v1/audio/transcriptions":
            return super().do_POST()
        body = self.rfile.read(int(self.headers["Content-Length"]))
        form = message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode() + body)
        self.server.recordings.append(
            {
                part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
                for part in form.get_payload()
            }
        )
        with suppress(ConnectionError):
            return self.server.on_recording(self)


def transcribing(endpoint):
    endpoint.RequestHandlerClass, endpoint.recordings = TranscribingHandler, []
    endpoint.on_recording = hears(SAID)
    return endpoint
