import sys

from loadtests import lookups, queue, serving

BENCHMARKS = {
    "serving": serving.start_and_throughput,
    "perspective": serving.longest_comment,
    "claims": queue.claims,
    "drain": queue.drain,
    "slang": lookups.slang,
    "retrieval": lookups.in_process,
    "retrieval-neo4j": lookups.on_neo4j,
}

if not sys.argv[1:] or set(sys.argv[1:]) - BENCHMARKS.keys():
    sys.exit(f"name one or more of: {', '.join(BENCHMARKS)}")
for name in sys.argv[1:]:
    BENCHMARKS[name]()
