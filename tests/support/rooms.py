"""Works a room through its routes, on Flask's test client or on a real server."""

import json
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

CHOICE = {"kind": "choice", "prompt": "Which way?", "choices": ["Up", "Down", "Level"], "right": 1}


def scene_of(x, y, **fields):
    columns = [{"kind": "number", "name": name, "values": values} for name, values in (("x", x), ("y", y))]
    return {"version": 1, "columns": columns, "view": {"x": [0, 20], "y": [0, 20]}} | fields


def participant(number):
    return f"phone-{number:020}"


class HttpClient:
    """As much of Flask's test client as a room needs."""

    def __init__(self, url):
        self.address = urlsplit(url)

    def open(self, path, method, headers=None, **options):
        connection = HTTPConnection(self.address.netloc, timeout=30)
        body = json.dumps(options["json"]) if options.get("json") is not None else None
        connection.request(method, self.address.path.rstrip("/") + path, body, headers or {})
        response = connection.getresponse()
        reply = SimpleNamespace(
            status_code=response.status, json=json.loads(response.read() or "null"), headers=response.headers
        )
        connection.close()
        return reply


class Audience:
    def __init__(self, client, code):
        self.client, self.code = client, code

    def send(self, method, path="", body=None, headers=None):
        return self.client.open(f"/rooms/{self.code}{path}", method=method, json=body, headers=headers)

    def view(self):
        return self.send("GET").json

    def answer(self, phone, question, answer):
        return self.send("PUT", f"/answers/{participant(phone)}", {"question": question, "answer": answer})


class HostedRoom(Audience):
    def __init__(self, client):
        opened = client.open("/rooms", method="POST").json
        super().__init__(client, opened["code"])
        self.key = opened["host_key"]

    def host(self, method, path="", body=None):
        return self.send(method, path, body, {"Authorization": f"Bearer {self.key}"})

    def ask(self, question):
        return self.host("PUT", "/question", question).json["id"]

    def change(self, question_id, state, **more):
        return self.host("PATCH", "/question", {"id": question_id, "state": state} | more)

    def results(self):
        return self.host("GET", "/answers").json
