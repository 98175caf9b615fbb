import re
import tempfile
import time
from pathlib import Path

from loadtests.measuring import Timings, written
from tests.servers.fencun import Fencun, ok


def start_and_throughput():
    with tempfile.TemporaryDirectory() as folder:
        service = Fencun(Path(folder), fresh=True, faked=False)
        with service.start():
            pass
        started = time.perf_counter()
        with service.start():
            print(f"A warm start, until ready: {time.perf_counter() - started:.1f} s")
            posts = [{"text": text} for text in written("test/*-short.txt")]
            started = time.perf_counter()
            for at in range(0, len(posts), 256):
                ok(service.platform.post("/moderate/batch", json={"posts": posts[at : at + 256]}))
            print(f"Hard posts, in batches: {len(posts) / (time.perf_counter() - started):.0f} a second")
            peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{service.process.pid}/status").read_text())[1]
            print(f"Peak memory of the worker: {int(peak) / 1024:.0f} MB")


def longest_comment():
    """Made of hard posts, so that the screen can settle no window."""
    with tempfile.TemporaryDirectory() as folder, Fencun(Path(folder), faked=False) as service:
        for language, stop in (("en", ". "), ("zh", "。")):
            texts = written(f"test/{language}-people.txt")
            for spans in (False, True):
                timings = Timings()
                for start in range(0, 100, 10):
                    text = stop.join(texts[start:]).encode()[:20_480].decode(errors="ignore")
                    body = {
                        "comment": {"text": text},
                        "requestedAttributes": {"TOXICITY": {}},
                        "spanAnnotations": spans,
                    }
                    with timings.of_one():
                        ok(service.platform.post("/v1alpha1/comments:analyze", json=body))
                print(f"20,480 bytes of {language}, {'with' if spans else 'without'} spans: {timings}")
