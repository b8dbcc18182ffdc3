"""A scripted model server on loopback, which speaks OpenAI's chat completions."""

import json
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "openai/scripted-model"


@dataclass
class Answer:
    """``text`` is the reply, or the error's message where ``status`` is not 200."""

    text: str | None = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    reasoning: str | None = None
    finish_reason: str = "stop"
    usage: tuple[int, int] | None = (100, 20)
    hold: threading.Event | None = None
    """The answer is not sent until this is set."""

    def body(self):
        if self.status != 200:
            return {"error": {"message": self.text, "type": "scripted"}}
        message = {"role": "assistant", "content": self.text, "reasoning_content": self.reasoning}
        choice = {"index": 0, "message": message, "finish_reason": self.finish_reason}
        body = {"id": "1", "object": "chat.completion", "model": "scripted", "choices": [choice]}
        if self.usage:
            names = ("prompt_tokens", "completion_tokens", "total_tokens")
            body["usage"] = dict(zip(names, (*self.usage, sum(self.usage)), strict=True))
        return body


@dataclass
class Request:
    body: bytes
    authorization: str | None

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.json["messages"])


class ModelServer(ThreadingHTTPServer):
    """Gives the scripted answers in order, and then the last one again and again."""

    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self._lock = threading.Lock()
        self.script(Answer("Nothing was scripted.", status=500))

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def script(self, *answers):
        """Each is an Answer, a reply's text, an action, or a function from a Request to one."""
        self._answers = deque(answers)

    def answer(self, request):
        with self._lock:
            self.requests.append(request)
            answer = self._answers.popleft() if len(self._answers) > 1 else self._answers[0]
        answer = answer(request) if callable(answer) else answer
        answer = json.dumps(answer) if isinstance(answer, dict) else answer
        return answer if isinstance(answer, Answer) else Answer(answer)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = self.rfile.read(int(self.headers["Content-Length"]))
        answer = self.server.answer(Request(sent, self.headers["Authorization"]))
        if answer.hold:
            answer.hold.wait(60)
        body = json.dumps(answer.body()).encode()
        headers = {"Content-Type": "application/json", "Content-Length": len(body)}
        try:
            self.send_response(answer.status)
            for name, value in {**headers, **answer.headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)
        except ConnectionError:
            self.close_connection = True

    def log_message(self, *arguments):
        pass
