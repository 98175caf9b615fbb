"""Moderating posts, and reading decisions."""

from pydantic import BaseModel

from agent.decision import Decision
from agent.post import Post
from graph_schema.fields import Name
from service.access.callers import Caller, Role
from service.http.routing import Parts, Who, router_for, spend
from service.moderation import explaining
from service.moderation.requests import BatchRequest, PostRequest
from service.moderation.stored import DecisionRecord, full_record, load
from service.runtime import Runtime

platform, anyone = router_for(Role.PLATFORM, "Moderation"), router_for(None, "Moderation")
routers = [platform, anyone]


class BatchAnswer(BaseModel):
    decisions: list[Decision]


@platform.post("/moderate")
async def moderate(post: PostRequest, parts: Parts, who: Who) -> Decision:
    """Decide one post. The decision is on record before it is answered."""
    return (await _moderate([post], parts, who))[0]


@platform.post("/moderate/batch")
async def moderate_batch(batch: BatchRequest, parts: Parts, who: Who) -> BatchAnswer:
    """Decide up to 256 posts, in order. A batch with an invalid post is refused whole."""
    return BatchAnswer(decisions=await _moderate(batch.posts, parts, who))


@platform.post("/explain")
async def explain(post: Post, parts: Parts, who: Who) -> explaining.Explanation:
    """The post's slang with its senses, and the post in plain words. Nothing is stored."""
    who.check_community(post.community)
    await spend(parts, who, 1)
    return await explaining.explain(parts, post)


@anyone.get("/decisions/{decision_id}")
async def get_decision(decision_id: Name, parts: Parts, who: Who) -> DecisionRecord:
    """The decision as it stands now, with its history and all that it rested on."""
    return await parts.database.read(lambda connection: full_record(connection, load(connection, decision_id, who)))


async def _moderate(posts: list[PostRequest], runtime: Runtime, caller: Caller) -> list[Decision]:
    for post in posts:
        caller.check_community(post.community)
    await spend(runtime, caller, len(posts))
    return await runtime.intake.moderate(posts)
