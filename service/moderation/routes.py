"""Moderating posts, and reading decisions."""

from fastapi import Request
from pydantic import BaseModel

from agent.decision import Decision
from agent.post import Post
from graph_schema.fields import Name
from service.access.callers import Caller, Role
from service.http.routing import CurrentCaller, RuntimeDep, enforce_rate_limit, router_for, unless_abandoned
from service.moderation import explaining
from service.posts import BatchRequest, PostRequest
from service.runtime import Runtime
from service.storage.decision_rows import DecisionRecord, full_record, load

platform, anyone = router_for(Role.PLATFORM, "Moderation"), router_for(None, "Moderation")
routers = [platform, anyone]


class BatchAnswer(BaseModel):
    decisions: list[Decision]


@platform.post("/moderate")
async def moderate(post: PostRequest, request: Request, runtime: RuntimeDep, caller: CurrentCaller) -> Decision:
    """Decide one post. The decision is on record before it is answered."""
    return (await moderate_for([post], request, runtime, caller))[0]


@platform.post("/moderate/batch")
async def moderate_batch(
    batch: BatchRequest, request: Request, runtime: RuntimeDep, caller: CurrentCaller
) -> BatchAnswer:
    """Decide up to 256 posts, in order. A batch with an invalid post is refused whole."""
    return BatchAnswer(decisions=await moderate_for(batch.posts, request, runtime, caller))


@platform.post("/explain")
async def explain(post: Post, runtime: RuntimeDep, caller: CurrentCaller) -> explaining.Explanation:
    """The post's slang with its senses, and the post in plain words. Nothing is stored."""
    caller.check_community(post.community)
    await enforce_rate_limit(runtime, caller, 1)
    return await explaining.explain(runtime, post)


@anyone.get("/decisions/{decision_id}")
async def get_decision(decision_id: Name, runtime: RuntimeDep, caller: CurrentCaller) -> DecisionRecord:
    """The decision as it stands now, with its history and all that it rested on."""
    return await runtime.database.read(
        lambda connection: full_record(connection, load(connection, decision_id, caller))
    )


async def moderate_for(posts: list[PostRequest], request: Request, runtime: Runtime, caller: Caller) -> list[Decision]:
    for post in posts:
        caller.check_community(post.community)
    await enforce_rate_limit(runtime, caller, len(posts))
    work = runtime.intake.moderate(posts)
    return await (unless_abandoned(request, work) if len(posts) > 1 or (posts and posts[0].is_long) else work)
