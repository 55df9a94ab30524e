"""A small HTTP client for loopback, light enough to share two cores with the server that it measures."""

import asyncio
import json
import time

_BOUNDARY = "benchmark-boundary"


def post(path: str, body: object) -> bytes:
    return _request(path, json.dumps(body, separators=(",", ":")).encode(), "application/json")


def upload(data: bytes) -> bytes:
    head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="data"\r\n\r\n'
    body = head.encode() + data + f"\r\n--{_BOUNDARY}--\r\n".encode()
    return _request("/api/import", body, f"multipart/form-data; boundary={_BOUNDARY}")


def _request(path: str, body: bytes, kind: str) -> bytes:
    head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\nContent-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


async def repeat(
    port: int, request: bytes, seconds: float, gap: float = 0.0, most: int = 100_000
) -> list[float]:
    """Each reply's time. As the page does, it waits for one before it asks again. Any status but 200 is an error."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    times: list[float] = []
    end = time.perf_counter() + seconds
    while (began := time.perf_counter()) < end and len(times) < most:
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        body = await reader.readexactly(int(head.split(b"content-length:")[1].split(b"\r")[0]))
        if not head.startswith(b"http/1.1 200"):
            raise RuntimeError(head[:40] + body[:300])
        times.append(time.perf_counter() - began)
        if times[-1] < gap:
            await asyncio.sleep(gap - times[-1])
    writer.close()
    return times
