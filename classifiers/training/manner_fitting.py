"""The rule matcher's small network, which reads each token with its neighbours. It trains on few-shot episodes."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, softplus

from classifiers.encoder import Vector

_WIDTH, _MANNERS = 256, 16
_MOST_STEPS, _RULES_PER_STEP, _EVERYDAY_PER_STEP = 700, 4, 24
_EXAMPLES = 3
_MANNER_WEIGHT = 0.3
_TOKENS_DROPPED = 0.2

# The token states of a rule's breaches, and of its near misses.
Sides = tuple[list[Vector], list[Vector]]


class MannerNetwork(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.tokens, self.triples = nn.Linear(width, _WIDTH), nn.Linear(3 * _WIDTH, _WIDTH)
        self.top = nn.Linear(2 * _WIDTH, 2 + _MANNERS)

    def forward(self, posts: Sequence[Vector]) -> Tensor:
        """For each post, the `outputs` of its RuleFeatures."""
        found = self.tokens(torch.cat([torch.from_numpy(states) for states in posts])).relu()
        if self.training:
            found = found * (torch.rand(len(found), 1) > _TOKENS_DROPPED)
        # Rolling joins one post's end mark to the next one's start mark, as it does a single post's own.
        found = found + self.triples(torch.cat([found.roll(1, 0), found, found.roll(-1, 0)], 1)).relu()
        index = torch.repeat_interleave(torch.tensor([len(states) for states in posts]))[:, None].expand_as(found)
        empty = found.new_zeros(len(posts), _WIDTH)
        pooled = [empty.scatter_reduce(0, index, found, how, include_self=False) for how in ("amax", "mean")]
        read: Tensor = self.top(dropout(torch.cat(pooled, -1), 0.2, self.training))
        return read


def fit_manner(rules: Sequence[Sides], everyday: Sequence[Vector]) -> MannerNetwork:
    torch.manual_seed(0)
    rng, network = random.Random(0), MannerNetwork(everyday[0].shape[1])
    optimiser = torch.optim.AdamW(network.parameters(), 1.5e-3, weight_decay=0.1)
    steps = min(_MOST_STEPS, _RULES_PER_STEP * len(rules))
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, steps)
    for _ in range(steps):
        sides = [rng.sample(side, len(side)) for rule in rng.choices(rules, k=_RULES_PER_STEP) for side in rule]
        groups = [rng.choices(everyday, k=_EVERYDAY_PER_STEP), *sides]
        chat, *read = network([post for group in groups for post in group]).split([len(group) for group in groups])
        loss = softplus(chat[:, 0]).mean() + torch.stack(list(map(_loss, read[::2], read[1::2]))).mean()
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
    network.eval().requires_grad_(False)
    return network


def _loss(breaches: Tensor, misses: Tensor) -> Tensor:
    """The first few posts of each side stand as the rule's examples, and the others are sorted by them."""
    posts = torch.cat([breaches[_EXAMPLES:], misses[_EXAMPLES:]])
    side = torch.where(torch.arange(len(posts)) < len(breaches) - _EXAMPLES, -1, 1)
    near, far = ((posts[:, 2:] - own[:_EXAMPLES, 2:].mean(0)).square().sum(1) for own in (breaches, misses))
    with_manner = posts[:, 1] + _MANNER_WEIGHT * (far - near) / 2
    return softplus(-breaches[:, 0]).mean() + softplus(side * posts[:, 1]).mean() + softplus(side * with_manner).mean()
