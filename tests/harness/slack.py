"""Slack on loopback: it signs what it sends, and refuses a message that breaks the limits of Block Kit."""

import hashlib
import hmac
import json
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from queue import Queue
from threading import Thread
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

SECRET = "a-signing-secret"
BOT = "UBOT"


class Slack:
    def __init__(self):
        self.posted = defaultdict(Queue)  # by channel
        self._stamps = count(1)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Api)
        self._server.posted = self.posted
        self.api = f"http://127.0.0.1:{self._server.server_port}/"
        Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def event(self, user, channel, text):
        """`text` is as Slack would send it, with its escapes and markup."""
        direct = {"type": "message", "channel_type": "im", "text": text}
        mention = {"type": "app_mention", "text": f"<@{BOT}> {text}"}
        event = {"user": user, "channel": channel, "ts": self._stamp(), **(direct if channel[0] == "D" else mention)}
        return {"type": "event_callback", "authorizations": [{"user_id": BOT}], "event": event}

    def click(self, user, channel, value):
        place = {"user": {"id": user}, "channel": {"id": channel}, "message": {"ts": self._stamp()}}
        return {"type": "block_actions", "actions": [{"type": "button", "value": value}], **place}

    def deliver(self, bot, payload, *, secret=SECRET, age=0, retry=None):
        """Returns the HTTP status."""
        form = payload["type"] == "block_actions"
        body = urlencode({"payload": json.dumps(payload)}) if form else json.dumps(payload)
        moment = str(int(time.time()) - age)
        signature = hmac.new(secret.encode(), f"v0:{moment}:{body}".encode(), hashlib.sha256).hexdigest()
        headers = {
            "Content-Type": "application/x-www-form-urlencoded" if form else "application/json",
            "X-Slack-Request-Timestamp": moment,
            "X-Slack-Signature": f"v0={signature}",
            **({"X-Slack-Retry-Num": "1", "X-Slack-Retry-Reason": retry} if retry else {}),
        }
        request = Request(f"{bot.url}/webhooks/slack/webhook", body.encode(), headers)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
                return response.status
        except HTTPError as error:
            return error.code

    def _stamp(self):
        return f"1700000000.{next(self._stamps):06}"


class _Api(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        accepted = self.path == "/chat.postMessage" and all(map(_is_valid, message.get("blocks", [])))
        if accepted:
            self.server.posted[message["channel"]].put(message)
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"ok": True} if accepted else {"ok": False, "error": "invalid_blocks"}).encode())

    def log_message(self, *_):
        pass


def _is_valid(block):
    if block["type"] == "section":
        return 0 < len(block["text"]["text"]) <= 3000
    return all(0 < len(it["text"]["text"]) <= 75 and len(it["value"]) <= 2000 for it in block["elements"])
