"""What else may be going on while players are measured: a slow LLM, or a novel under review."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from convdash.benchmarking.browser import Browser

_VERDICT = {
    "naturalness": 80,
    "empathy": 80,
    "topic_expansion": 80,
    "emotion": 80,
    "advice": "続けよう",
    "comment": "いいね",
}
_LINE = "それで、週末は海まで歩いたんだ。"


@contextmanager
def slow_llm(seconds: float) -> Iterator[str]:
    """The address of an endpoint on loopback that takes this long over every call."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"  # It keeps its connections, as a real endpoint does.
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            is_streamed = json.loads(self.rfile.read(int(self.headers["Content-Length"]))).get("stream")
            time.sleep(seconds)
            said = (
                {"delta": {"content": _LINE}}
                if is_streamed
                else {"message": {"content": json.dumps(_VERDICT)}}
            )
            answer = json.dumps({"choices": [{**said, "finish_reason": "stop"}]})
            body = (f"data: {answer}\n\ndata: [DONE]\n\n" if is_streamed else answer).encode()
            with suppress(ConnectionError):
                self.send_response(200)
                self.send_header("Content-Type", "text/event-stream" if is_streamed else "application/json")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 1024

        def handle_error(self, *args: object) -> None:
            """The site is killed with its connections open."""

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


@contextmanager
def novel_under_review(site_url: str, text: str) -> Iterator[list[str]]:
    """Has a text reviewed again and again. The list grows by how each review ended."""
    writer, ended, stopping = Browser(site_url).sign_up("writer"), list[str](), threading.Event()
    bearer = writer.bearer()
    reviews = f"/me/works/{writer.call('/me/works/', bearer, {'title': '計測'})['id']}/reviews/"
    review = writer.call(reviews, bearer, {"text": text})

    def keep_reviewing(review: dict[str, str]) -> None:
        while not stopping.wait(0.5):
            review = writer.call(f"/me/reviews/{review['id']}/", bearer)
            if review["finished_at"]:
                ended.append(review["status"])
                review = writer.call(reviews, bearer, {"episode": 1})

    (thread := threading.Thread(target=keep_reviewing, args=[review])).start()
    try:
        yield ended
    finally:
        stopping.set()
        thread.join()
