import sys

from loadtests import agreement, chaos, communities, lookups, peer, queue, serving, soak, speed

# Each with its arguments.
BENCHMARKS = {
    "speed EVAL_FOLDER [POSTS]": speed.speed,
    "seasoned EVAL_FOLDER [POSTS]": communities.seasoned,
    "communities EVAL_FOLDER [COUNT]": communities.many,
    "stored EVAL_FOLDER": speed.stored,
    "soak EVAL_FOLDER [RATE [MINUTES]]": soak.soak,
    "overload EVAL_FOLDER [SECONDS]": soak.overload,
    "peer ROWS FILE...": peer.compare,
    "agreement FILE": agreement.with_perspective,
    "chaos [OUTAGE_SECONDS [POSTERS]]": chaos.run,
    "serving": serving.start_and_throughput,
    "perspective": serving.longest_comment,
    "claims": queue.claims,
    "drain": queue.drain,
    "slang": lookups.slang,
    "retrieval": lookups.in_process,
    "retrieval-neo4j": lookups.on_neo4j,
}

if __name__ == "__main__":
    by_name = {usage.split()[0]: benchmark for usage, benchmark in BENCHMARKS.items()}
    if not sys.argv[1:] or sys.argv[1] not in by_name:
        sys.exit("\n  python -m loadtests ".join(["usage:", *BENCHMARKS]))
    by_name[sys.argv[1]](*sys.argv[2:])
