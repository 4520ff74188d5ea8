"""An OpenAI-compatible server on loopback, which answers as each test tells it to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

VERDICT = {
    "naturalness": 91,
    "empathy": 82,
    "topic_expansion": 73,
    "emotion": 64,
    "advice": "自分の話も足そう",
    "comment": "いい質問だね✨ 気持ちも聞かせて！",
}
LINE = "それで、週末は海まで歩いたんだ。"
USAGE = {"prompt_tokens": 120, "completion_tokens": 30, "total_tokens": 150}


def says(content, *, finish="stop", usage=USAGE, **message):
    text = json.dumps(content, ensure_ascii=False) if isinstance(content, dict) else content
    choice = {
        "index": 0,
        "finish_reason": finish,
        "message": {"role": "assistant", "content": text, **message},
    }
    return sends(200, {"id": "1", "object": "chat.completion", "choices": [choice], "usage": usage})


def sends(status, body, content_type="application/json"):
    def respond(handler):
        handler.begin(status, content_type)
        handler.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    return respond


def refuses(parameter):
    return sends(400, {"error": {"message": f"Unsupported parameter: '{parameter}'.", "param": parameter}})


def streams(*steps, finish="stop"):
    """Each step is text to send, an event to send as it is, or a ``threading.Event`` to wait for."""

    def respond(handler):
        handler.begin(200, "text/event-stream")
        for step in steps:
            if isinstance(step, threading.Event):
                step.wait(20)
            else:
                handler.event(step if isinstance(step, dict) else {"choices": [{"delta": {"content": step}}]})
        if finish:
            handler.event({"choices": [{"delta": {}, "finish_reason": finish}]})
            handler.event({"choices": [], "usage": USAGE})
            handler.wfile.write(b"data: [DONE]\n\n")

    return respond


def hangs(handler):
    handler.server.closing.wait(20)


def drips(handler):
    """Never idle for long enough to trip a timeout on one network operation."""
    handler.begin(200, "application/json")
    for _ in range(1000):
        if handler.server.closing.wait(0.02):
            return
        handler.wfile.write(b" ")


def hangs_up(handler):
    pass


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(self.body)
        with suppress(ConnectionError):
            (self.server.on_stream if self.body.get("stream") else self.server.on_ask)(self)

    def begin(self, status, content_type):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.end_headers()

    def event(self, data):
        self.wfile.write(f"data: {json.dumps(data)}\n\n".encode())

    def log_message(self, *args):
        pass


class FakeEndpoint(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.closing = threading.Event()
        self.on_ask = says(VERDICT)
        self.on_stream = streams(LINE[:5], LINE[5:])
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def data_sent(self, *, streamed=False):
        request = next(body for body in reversed(self.requests) if bool(body.get("stream")) == streamed)
        return json.loads(request["messages"][-1]["content"])
