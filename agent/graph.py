"""The steps that a post goes through when the screen cannot settle it.

Nodes give signals. `fuse` makes the risk from them, and the planner, outside the graph, makes the action.
"""

from typing import Literal

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from agent.fusion import risk_of
from agent.nodes.classify import classify
from agent.nodes.fuse import fuse
from agent.nodes.reflect import correct, reflect, verify
from agent.nodes.retrieve import retrieve
from agent.planner import is_at_risk
from agent.state import ModerationState, Tools

# Outside this range of risk, similar cases would not change the outcome.
_WORTH_RETRIEVING = (0.03, 0.97)
_WORTH_AN_LLM = (0.2, 0.85)
_GRAVE_LEVEL = 4


def build_graph() -> CompiledStateGraph[ModerationState, Tools, ModerationState, ModerationState]:
    graph = StateGraph(ModerationState, Tools)
    for node in (classify, retrieve, reflect, verify, correct, fuse):
        graph.add_node(node)
    graph.add_edge(START, "classify")
    graph.add_conditional_edges("classify", after_classify, {"sure": "fuse", "unsure": "retrieve"})
    graph.add_conditional_edges("retrieve", after_retrieve, {"no LLM": "fuse", "LLM": "reflect"})
    graph.add_edge("reflect", "verify")
    graph.add_conditional_edges("verify", after_verify, {"sound, or failed twice": "fuse", "faulty": "correct"})
    graph.add_edge("correct", "verify")
    graph.add_edge("fuse", END)
    return graph.compile()


async def after_classify(state: ModerationState) -> Literal["sure", "unsure"]:
    return "unsure" if needs_retrieval(state) else "sure"


async def after_retrieve(state: ModerationState) -> Literal["no LLM", "LLM"]:
    llm = state.request.llm
    return "LLM" if llm and llm.may_be_asked(state.request.post) and is_for_llm(state) else "no LLM"


async def after_verify(state: ModerationState) -> Literal["sound, or failed twice", "faulty"]:
    assert state.consultation
    return "faulty" if state.consultation.faults and not state.consultation.corrected else "sound, or failed twice"


def needs_retrieval(state: ModerationState) -> bool:
    """True for a doubtful post and, however sure the classifier is, for a near-copy or a post beyond its scope."""
    if state.screening.copies or _is_beyond_the_classifier(state):
        return True
    low, high = _WORTH_RETRIEVING
    settled = state.classified.first.stage == "screen"  # embedding it would cost more than the screen has saved
    return not settled and not state.request.shed and low <= risk_of(state).harm <= high


def is_for_llm(state: ModerationState) -> bool:
    """No model reverses a human's precedent, or withholds help from someone at risk."""
    if state.request.shed or (state.retrieval and state.retrieval.near_copy) or is_at_risk(state.classified.first):
        return False
    low, high = _WORTH_AN_LLM
    return _is_beyond_the_classifier(state) or low <= risk_of(state).harm <= high


def _is_beyond_the_classifier(state: ModerationState) -> bool:
    """A grave post, one in a language that was not measured, or one that an own rule may cover."""
    first, request = state.classified.first, state.request
    unread_rules = bool(
        request.llm
        and request.llm.reads_rules
        and not request.shed
        and request.policy.rules.for_llm
        and state.screening.screened.windows
    )
    grave = first.level(first.risk) >= _GRAVE_LEVEL
    return grave or unread_rules or bool(state.classified.rules) or not first.language_supported
