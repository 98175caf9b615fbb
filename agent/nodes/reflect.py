"""Ask the LLM, check its answer, and give it one chance to correct it."""

from dataclasses import replace

from agent.llm.answers import Consultation, faults, verdict_of
from agent.llm.evidence import ReflectionInput
from agent.runtime.metrics import STAGE
from agent.state import ModerationState


async def reflect(state: ModerationState) -> dict[str, Consultation]:
    assert state.request.llm
    with STAGE["reflect"].time():
        return {"consultation": await state.request.llm.ask(_input(state), patient=state.request.patient)}


async def verify(state: ModerationState) -> dict[str, Consultation]:
    consultation = state.consultation
    assert consultation
    if consultation.verdict or consultation.error:  # a guard model's label or a failed call has nothing to check
        return {"consultation": replace(consultation, faults=[])}
    found = faults(consultation, _input(state))
    verdict = None if found else verdict_of(consultation, _input(state))
    return {"consultation": replace(consultation, faults=found, verdict=verdict)}


async def correct(state: ModerationState) -> dict[str, Consultation]:
    assert state.request.llm
    assert state.consultation
    with STAGE["reflect"].time():
        return {"consultation": await state.request.llm.correct(state.consultation, _input(state))}


def _input(state: ModerationState) -> ReflectionInput:
    assert state.retrieval
    request, found = state.request, state.retrieval.found
    unread = [request.policy.principles[name] for name in request.policy.rules.for_llm]
    principles = [*found.principles, *(rule for rule in unread if rule not in found.principles)]
    return ReflectionInput(
        request.post, request.recent, state.classified.first, state.classified.slang, principles, found
    )
