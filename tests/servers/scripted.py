"""An HTTP server that answers as a test tells it to: a webhook receiver, a site, or an LLM with a fault."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def scripted(answer=lambda request: (200, {}), port=0, tls=None):
    """`answer` turns a request into a status and a body, and can be replaced while the server runs."""
    server = SimpleNamespace(answer=answer, requests=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.do_POST()

        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"] or 0))
            request = SimpleNamespace(
                path=self.path,
                headers={name.lower(): value for name, value in self.headers.items()},
                body=body,
                json=json.loads(body or "null"),
            )
            server.requests.append(request)
            status, reply = server.answer(request)
            reply = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
            with suppress(OSError):  # the client may have given up
                self.send_response(status)
                self.send_header("content-type", "application/json")
                self.send_header("content-length", str(len(reply)))
                self.end_headers()
                self.wfile.write(reply)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as http:
        http.socket = tls.wrap_socket(http.socket, server_side=True) if tls else http.socket
        server.url = f"http{'s' if tls else ''}://127.0.0.1:{http.server_port}"
        threading.Thread(target=http.serve_forever, daemon=True).start()
        yield server
        http.shutdown()


def completion(content, finish_reason="stop", logprobs=None, **message):
    text = content if isinstance(content, str) else json.dumps(content)
    message |= {"role": "assistant", "content": text}
    choice = {"message": message, "finish_reason": finish_reason, "logprobs": logprobs}
    return 200, {"choices": [choice], "usage": {"total_tokens": 100}}


def evidence_of(request):
    return json.loads(request.json["messages"][1]["content"])


def verdict(request, breaks, **changes):
    """A well-formed answer to either of the two questions."""
    if "rules" in evidence_of(request):
        return completion("Yes." if breaks else "No.")
    principles = evidence_of(request)["principles"]
    sides = {
        side: [{"principle": one["id"], "why": "It bears on this."} for one in principles if one["stance"] == stance][
            :1
        ]
        for side, stance in (("for_restricting", "restrict"), ("for_keeping", "protect"))
    }
    reason = "On balance it breaks the rule." if breaks else "On balance it does not break the rule."
    return completion(sides | {"harm": "Some.", "reason": reason, "breaks_rules": breaks} | changes)
