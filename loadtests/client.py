"""A bare HTTP client. It shares the cores with the service, so it must cost next to nothing."""

import asyncio
import json
import random
import re
import time
from collections import Counter
from dataclasses import dataclass, field

import httpx

from loadtests.measuring import Timings


@dataclass
class Sent:
    seconds: float = 0
    timings: Timings = field(default_factory=Timings)
    answers: list[bytes] = field(default_factory=list)

    def decisions(self):
        parsed = map(json.loads, self.answers)
        return [decision for answer in parsed for decision in answer.get("decisions", [answer])]

    def rate(self):
        """Posts a second. None of them may have been helped by the cache, or by shedding."""
        decisions = self.decisions()
        helped = Counter(bool(one["cached"] or one["degraded"]) for one in decisions)[True]
        assert not helped, f"{helped} decisions were cached or degraded"
        return len(decisions) / self.seconds


def send(service, route, bodies, connections, rate=None):
    """As fast as they are answered; or, at a `rate`, as random arrivals, each timed from when it was due."""
    head = f"POST {route} HTTP/1.1\r\nHost: x\r\nAuthorization: {service.platform.headers['authorization']}\r\n"
    encoded = [json.dumps(body).encode() for body in bodies]
    requests = [f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body for body in encoded]
    return asyncio.run(_send(httpx.URL(service.url), requests, connections, rate))


async def _send(url, requests, connections, rate):
    sent, idle, rng = Sent(), asyncio.Queue(), random.Random(0)
    for _ in range(connections):
        idle.put_nowait(await asyncio.open_connection(url.host, url.port))
        await asyncio.sleep(0.005)  # so that no one worker accepts them all

    async def exchange(connection, request, due):
        reader, writer = connection
        try:
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        finally:
            idle.put_nowait(connection)
        assert head.startswith(b"HTTP/1.1 200"), body
        sent.timings.append(1000 * (time.perf_counter() - due))
        sent.answers.append(body)

    started = due = time.perf_counter()
    async with asyncio.TaskGroup() as tasks:
        for request in requests:
            if rate:
                due += rng.expovariate(rate)
                await asyncio.sleep(due - time.perf_counter())
            tasks.create_task(exchange(await idle.get(), request, due if rate else time.perf_counter()))
    sent.seconds = time.perf_counter() - started
    while not idle.empty():
        idle.get_nowait()[1].close()
    return sent
