"""Slang in plain words."""

from pydantic import BaseModel

from agent.assessment import SlangUse
from agent.post import Post
from agent.slang import paraphrase
from service.policy.communities import standing
from service.runtime import Runtime


class Explanation(BaseModel):
    slang: list[SlangUse]
    paraphrase: str


async def explain(runtime: Runtime, post: Post) -> Explanation:
    await runtime.librarian.catch_up_with(post.community)
    scene = (await runtime.database.read(standing, post.community)).settings.scene
    with runtime.intake.admission.of([post]):
        uses = await runtime.assessor.explain(post.by_default_in(scene))
    return Explanation(slang=uses, paraphrase=paraphrase(post.text, uses))
