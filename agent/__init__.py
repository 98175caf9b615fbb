"""The agent, from post to decision. These four names are all of Fencun's public Python surface.

async with Moderator() as moderator:
    decision = await moderator.moderate("你可真是个大聪明")
"""

from agent.decision import Action, Decision
from agent.moderator import Moderator
from agent.post import Post

__all__ = ["Action", "Decision", "Moderator", "Post"]
