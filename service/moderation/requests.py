"""What a platform sends."""

import hashlib
from datetime import datetime
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StrictBool

from agent.post import Post
from graph_schema.fields import Name, Record

MAX_POSTS = 256


class PostRequest(Post):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {"text": "你就是个废物，滚出这个群"},
                {
                    "text": "gg, you absolutely destroyed me",
                    "id": "post-81",
                    "author_id": "u7",
                    "community": "lol-fans",
                    "scene": "gaming",
                    "context": [{"text": "rematch?", "author_id": "u9"}],
                    "thread_id": "t3",
                },
            ]
        }
    )

    id: Name | None = None
    """Unique within the community. Sent again with the same text it has no second effect; other text is an edit."""
    author_id: Name | None = None
    author_created_at: datetime | None = None
    thread_id: Name | None = None
    """If no `context` is sent, the thread's earlier posts serve."""
    store: StrictBool = True
    """With `false`, no text, hash or embedding is kept, and no case or strike follows."""
    baseline: Literal["allow", "remove"] | None = None
    """What the system being replaced said."""


def content_id(kind: str, post: Post) -> str:
    """For a post that came with no id, so that it is stored only once."""
    content = f"{post.parent}\n{post.text}"
    return f"{kind}-{hashlib.sha256(content.encode()).hexdigest()[:24]}"


class BatchRequest(Record):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"posts": [{"text": "今天天气真好"}, {"text": "Nobody wants you here, idiot."}]}]
        }
    )

    posts: Annotated[list[PostRequest], Field(max_length=MAX_POSTS)]
