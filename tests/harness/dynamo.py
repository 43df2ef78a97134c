"""A stand-in for DynamoDB on loopback. Items stay in its wire format, so boto3 and Rasa do all the converting."""

import json
import os
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from unittest.mock import patch

import boto3


class _Table(BaseHTTPRequestHandler):
    def do_POST(self):
        asked, items = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.server.items
        answer, status = {}, 200
        match self.headers["X-Amz-Target"].partition(".")[2]:
            case _ if asked["TableName"] != "states":
                answer, status = {"__type": "ResourceNotFoundException"}, 400
            case "PutItem":
                items[asked["Item"]["sender_id"]["S"]] = asked["Item"]
            case "Query":
                (sender,) = asked["ExpressionAttributeValues"].values()
                answer = {"Items": [items[sender["S"]]] if sender["S"] in items else []}
            case "GetItem":
                answer = {"Item": items[asked["Key"]["sender_id"]["S"]]}
            case "Scan":
                answer = {"Items": [{"sender_id": item["sender_id"]} for item in items.values()]}
            case "DeleteItem" if old := items.pop(asked["Key"]["sender_id"]["S"], None):
                answer = {"Attributes": old}
        body = json.dumps(answer, sort_keys=True).encode()  # A map does not keep its order.
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def dynamo():
    """Yields the items by sender. Meanwhile boto3 knows no other endpoint, and looks for no credentials."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Table) as server:
        server.items, url = {}, f"http://127.0.0.1:{server.server_port}"
        others = {name: it for name, it in os.environ.items() if not name.startswith("AWS_")}
        settings = {
            "AWS_ENDPOINT_URL": url,
            "AWS_ACCESS_KEY_ID": "dummy",
            "AWS_SECRET_ACCESS_KEY": "dummy",
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
            "no_proxy": "127.0.0.1",
            "NO_PROXY": "127.0.0.1",
        }
        with patch.dict(os.environ, others | settings, clear=True), patch.object(boto3, "DEFAULT_SESSION", None):
            assert boto3.client("dynamodb", region_name="us-east-1").meta.endpoint_url == url
            Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            try:
                yield server.items
            finally:
                server.shutdown()
