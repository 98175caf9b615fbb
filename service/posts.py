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
    author_created_at: datetime | None = None
    thread_id: Name | None = None
    """For noticing a raid, and for showing reviewers the thread. The thread's other posts do not sway the decision."""
    reply_to: Name | None = None
    """The `id` of the stored post that this one answers, if no `context` is sent. An unknown id is no error."""
    store: StrictBool = True
    """With `false`, no text, hash or embedding is kept, and no case or strike follows."""
    shadow: StrictBool = False
    """Decide this post in shadow mode, whatever its community's setting."""
    baseline: Literal["allow", "remove"] | None = None
    """What the system being replaced said."""

    def as_edit_of(self, earlier: "PostRequest") -> "PostRequest":
        """Fill in what an edit left out from the earlier wording: its title, author, thread and parent."""
        kept = ["title", "author_id", "author_name", "author_trusted", "thread_id"]
        if not self.context and not self.reply_to:
            kept += ["reply_to"] if earlier.reply_to else ["context"]
        said = self.model_fields_set - {"author_id", "thread_id", "context", "reply_to"}
        return self.model_copy(
            update={name: getattr(self, name) or getattr(earlier, name) for name in kept if name not in said}
        )


def content_id(kind: str, post: Post) -> str:
    """For a post that came with no id, so that it is stored only once."""
    content = f"{post.previous}\n{post.with_title}" + (f"\n{post.author_id}" if post.author_id else "")
    return f"{kind}-{hashlib.sha256(content.encode()).hexdigest()[:24]}"


class BatchRequest(Record):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"posts": [{"text": "今天天气真好"}, {"text": "Nobody wants you here, idiot."}]}]
        }
    )

    posts: Annotated[list[PostRequest], Field(max_length=MAX_POSTS)]
