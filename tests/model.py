"""A local stand-in for Anthropic's Messages API, in its documented shapes."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

ERRORS = {400: "invalid_request_error", 401: "authentication_error", 429: "rate_limit_error", 529: "overloaded_error"}


def message(text, stop_reason="end_turn"):
    body = {"id": "msg_01", "type": "message", "role": "assistant", "model": "mock", "stop_sequence": None}
    content = [{"type": "text", "text": text}] if text else []
    usage = {"input_tokens": 700, "output_tokens": 50}
    return 200, {}, body | {"content": content, "stop_reason": stop_reason, "usage": usage}


def error(status, **headers):
    body = {"type": "error", "error": {"type": ERRORS[status], "message": "No."}, "request_id": "req_01"}
    return status, {name.replace("_", "-"): value for name, value in headers.items()}, body


class MockModel(ThreadingHTTPServer):
    """`answers` has a function for each list that a schema may ask for. It returns the list, or a whole response."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.requests, self.answers = f"http://127.0.0.1:{self.server_port}", [], {}
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def asked(self, wanted):
        return [data for name, data in self.requests if name == wanted]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        assert (self.path, self.headers["Authorization"]) == ("/v1/messages", "Bearer for-the-mock")
        [wanted] = request["output_config"]["format"]["schema"]["properties"]
        data = json.loads(request["messages"][0]["content"])
        self.server.requests.append((wanted, data))
        answer = self.server.answers.get(wanted, lambda data: [])(data)
        status, headers, body = message(json.dumps({wanted: answer})) if isinstance(answer, list) else answer
        with suppress(OSError):  # the client has timed out
            self.send_response(status)
            for name, value in ({"Content-Type": "application/json"} | headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass
