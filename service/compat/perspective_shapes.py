"""What Perspective's clients send. They are loose: either spelling of a name, "true" for true, null for unset."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from graph_schema.fields import Name, storable
from service.errors import Problem

MAX_BYTES = 400_000


class GoogleProblem(Problem):
    def __init__(self, error_type: str, detail: str) -> None:
        super().__init__(400, detail)
        self.error_type = error_type


class _Shape(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {name: storable(value) for name, value in given.items() if value not in (None, "")}
        return {} if given is None else given


class TextEntry(_Shape):
    text: str = ""
    type: str = "PLAIN_TEXT"


class ArticleAndParent(_Shape):
    article: TextEntry = TextEntry()
    parent_comment: TextEntry = TextEntry()


class Context(_Shape):
    entries: list[TextEntry] = []
    article_and_parent_comment: ArticleAndParent | None = None


class _AboutComment(_Shape):
    comment: TextEntry = TextEntry()
    context: Context = Context()
    languages: Annotated[list[Name], Field(max_length=20)] | Name = []
    client_token: str | None = None
    community_id: Name | None = None

    @property
    def hinted(self) -> list[str]:
        return [self.languages] if isinstance(self.languages, str) else self.languages

    @property
    def parent(self) -> str:
        both = self.context.article_and_parent_comment
        text = both.parent_comment.text if both else self.context.entries[-1].text if self.context.entries else ""
        return "" if text.lstrip().startswith('{"') else text[:2000]  # Coral sends ids as JSON here

    def check(self) -> None:
        size = len(self.comment.text.encode())
        if not size:
            raise GoogleProblem("COMMENT_EMPTY", "Comment must be non-empty.")
        if size > MAX_BYTES:
            raise GoogleProblem(
                "COMMENT_TOO_LONG", f"Comment text was too many bytes. Value ({size}) exceeded limit ({MAX_BYTES})."
            )
        if self.comment.type not in ("PLAIN_TEXT", "TEXT_TYPE_UNSPECIFIED"):
            raise GoogleProblem("INVALID_REQUEST", "Only PLAIN_TEXT comments are supported.")
        if self.context.entries and self.context.article_and_parent_comment:
            raise GoogleProblem("INVALID_REQUEST", "Context can have entries or articleAndParentComment, but not both.")


class AttributeParameters(_Shape):
    score_type: str = "PROBABILITY"
    score_threshold: float = 0


class AnalyzeRequest(_AboutComment):
    requested_attributes: Annotated[dict[Name, AttributeParameters], Field(max_length=50)] = {}
    span_annotations: bool = False
    drop_unsupported_attributes: bool = False
    do_not_store: bool = False


class Score(_Shape):
    value: float = Field(0, ge=0, le=1)


class SpanScore(_Shape):
    begin: int = Field(ge=0)
    end: int = Field(ge=0)
    score: Score


class AttributeScores(_Shape):
    summary_score: Score | None = None
    span_scores: Annotated[list[SpanScore], Field(max_length=1000)] = []


class SuggestRequest(_AboutComment):
    attribute_scores: Annotated[dict[Name, AttributeScores], Field(max_length=50)] = {}
