"""What the agent counts. Every label takes one of a few values that are fixed here."""

from prometheus_client import CollectorRegistry, Counter, Histogram

REGISTRY = CollectorRegistry()
SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

_stages = Histogram(
    "fencun_stage_seconds", "A stage's time, with its wait for a thread", ["stage"], buckets=SECONDS, registry=REGISTRY
)
_lookups = Counter("fencun_cache_lookups", "Look-ups in a cache", ["cache", "result"], registry=REGISTRY)
_degraded = Counter("fencun_degraded", "Times that a part failed or was passed over", ["part"], registry=REGISTRY)

STAGE = {name: _stages.labels(name) for name in ("lookup", "screen", "encode", "retrieve", "reflect", "record")}
LOOKUPS = {hit: _lookups.labels("assessment", "hit" if hit else "miss") for hit in (True, False)}
DEGRADED = {part: _degraded.labels(part) for part in ("llm", "graph", "redis", "overload")}
LLM_TOKENS = Counter("fencun_llm_tokens", "Tokens sent to the LLM and received from it", registry=REGISTRY)
LLM_FAILURES = Counter("fencun_llm_failures", "Posts for which the LLM was tried and failed", registry=REGISTRY)
