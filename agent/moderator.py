"""The agent as a library: no server, and nothing stored."""

import asyncio
from os import PathLike, fspath
from typing import Self

from agent.answering import decision_for
from agent.assessor import Assessor
from agent.community import CommunitySettings
from agent.decision import Decision
from agent.planner import History, plan
from agent.policy.knowledge import Knowledge
from agent.post import Post
from classifiers.cascade import Classifier
from classifiers.folder import locate
from graph_schema.policy import COMMON, Policy


class Moderator:
    """Use it with `async with`. `model` is a model folder or a Hugging Face name; unset, the bundled model.

    Calls may run at once, and are faster so.
    """

    def __init__(self, model: str | PathLike[str] | None = None) -> None:
        self._model = fspath(model) if model else None
        self._assessor: Assessor | None = None

    async def __aenter__(self) -> Self:
        classifier = await asyncio.to_thread(lambda: Classifier(locate(self._model)))
        knowledge = Knowledge(classifier)
        await knowledge.set_policy(COMMON, Policy(), 0)
        self._assessor = Assessor(classifier, knowledge)
        return self

    async def __aexit__(self, *_: object) -> None:
        assessor, self._assessor = self._assessor, None
        if assessor:
            await assessor.close()

    async def moderate(self, post: Post | str) -> Decision:
        if not self._assessor:
            raise RuntimeError("use `async with Moderator() as moderator:`")
        post, settings = Post(text=post) if isinstance(post, str) else post, CommunitySettings()
        assessment, cached = await self._assessor.assess(post)
        planned = plan(assessment, settings, History(trusted=post.author_trusted))
        return decision_for(assessment, planned, settings, cached=cached)
