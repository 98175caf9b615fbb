"""The discovery document. It has no `auth`, which would make a client look for Google's credentials."""

from typing import Any

_QUERY = ("key", "alt", "fields", "prettyPrint", "quotaUser", "callback", "access_token", "oauth_token", "$.xgafv")
_TEXT, _FLAG, _OBJECT = {"type": "string"}, {"type": "boolean"}, {"type": "object"}
_TEXTS = {"type": "array", "items": _TEXT}
_ABOUT = {
    "comment": _OBJECT,
    "context": _OBJECT,
    "languages": _TEXTS,
    "clientToken": _TEXT,
    "communityId": _TEXT,
    "sessionId": _TEXT,
}
_SCHEMAS: dict[str, dict[str, Any]] = {
    "AnalyzeCommentRequest": _ABOUT
    | {
        "requestedAttributes": _OBJECT,
        "spanAnnotations": _FLAG,
        "doNotStore": _FLAG,
        "dropUnsupportedAttributes": _FLAG,
    },
    "AnalyzeCommentResponse": {
        "attributeScores": _OBJECT,
        "languages": _TEXTS,
        "detectedLanguages": _TEXTS,
        "clientToken": _TEXT,
    },
    "SuggestCommentScoreRequest": _ABOUT | {"attributeScores": _OBJECT},
    "SuggestCommentScoreResponse": {"requestedLanguages": _TEXTS, "detectedLanguages": _TEXTS, "clientToken": _TEXT},
}


def discovery_document(root: str) -> dict[str, Any]:
    methods = {
        name: {
            "id": f"commentanalyzer.comments.{name}",
            "path": f"v1alpha1/comments:{name}",
            "httpMethod": "POST",
            "parameters": {},
            "parameterOrder": [],
            "request": {"$ref": f"{schema}Request"},
            "response": {"$ref": f"{schema}Response"},
        }
        for name, schema in (("analyze", "AnalyzeComment"), ("suggestscore", "SuggestCommentScore"))
    }
    return {
        "kind": "discovery#restDescription",
        "discoveryVersion": "v1",
        "id": "commentanalyzer:v1alpha1",
        "name": "commentanalyzer",
        "version": "v1alpha1",
        "title": "Fencun, in Perspective's format",
        "protocol": "rest",
        "rootUrl": f"{root}/",
        "baseUrl": f"{root}/",
        "servicePath": "",
        "parameters": {name: {"type": "string", "location": "query"} for name in _QUERY},
        "resources": {"comments": {"methods": methods}},
        "schemas": {name: {"id": name, "type": "object", "properties": fields} for name, fields in _SCHEMAS.items()},
    }
