"""Slang in plain words."""

from pydantic import BaseModel

from agent.assessment import SlangUse
from agent.policy.slang import paraphrase
from agent.post import Post
from service.policy.communities import standing
from service.runtime import Runtime


class Explanation(BaseModel):
    slang: list[SlangUse]
    paraphrase: str


async def explain(runtime: Runtime, post: Post) -> Explanation:
    await runtime.policy_sync.catch_up_with(post.community)
    settings = (await runtime.database.read(standing, post.community)).settings
    with runtime.intake.shedder.admit([post]):
        uses = await runtime.assessor.explain(post.under(settings))
    return Explanation(slang=uses, paraphrase=paraphrase(post.text, uses))
