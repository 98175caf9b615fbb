"""The cheap first look, which every post gets before the graph, and which settles most."""

from agent.state import Request, Screening
from classifiers.cascade import Classifier


def screen(request: Request, classifier: Classifier) -> Screening:
    post, policy, model = request.post, request.policy, request.community.model
    text = post.utterance
    screened = classifier.screen(text, post.parent)
    # Lists read quotations and links too, which the classifier sets apart.
    listed = [hit for hit in policy.lists.find(text, screened.language) if hit.end > len(post.lead_in)]
    terms = [term for term in policy.lexicon.find(text, screened.parsed.said) if term.start >= len(post.lead_in)]
    if coded := [term.start for term in terms if term.may_be_harmful]:  # the screen may never have seen them
        screened = screened.unsettled_at(coded)
    copies = request.community.copies.find(post.with_title) if post.with_title.strip() and not request.blind else []
    # The community's model has learned from posts of one window.
    applies = model is not None and len(screened.windows) == 1
    telling = bool(
        applies and model and (screened.unsettled or model.stands_out(screened.parsed.said.text, classifier.features))
    )
    return Screening(screened, listed, terms, copies, telling)


def needs_encoder(request: Request, screening: Screening) -> bool:
    if (
        screening.screened.unsettled
        or screening.for_community_model
        or any(term.has_choice for term in screening.terms)
    ):
        return True
    return bool(screening.screened.windows and request.policy.rules.with_examples)
