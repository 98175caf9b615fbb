"""One pass over some examples, which can be stopped at any time and taken up again."""

import hashlib
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from classifiers.tokens import Vocabulary
from classifiers.training.batches import Targets, collate
from classifiers.training.examples import Example
from classifiers.training.network import Network, risk_logits
from classifiers.training.progress import Progress
from classifiers.training.recipe import RecipeError

BATCH_SIZE = 32
_CHECKPOINT_SECONDS = 120


def fit(
    network: Network,
    examples: Sequence[Example],
    vocabulary: Vocabulary,
    learning_rate: float,
    checkpoint: Path,
    progress: Progress,
) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network.to(device).train()
    learning = {name: value for name, value in network.named_parameters() if value.requires_grad}
    # New parts start from nothing, and a word's row is touched only when the word occurs.
    speeds = {"judge": 1.0, "lexical": 40.0, "sound": 25.0}
    groups = [{"params": [value], "speed": speeds.get(name.split(".")[0], 5.0)} for name, value in learning.items()]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    steps, first = -(-len(examples) // BATCH_SIZE), 0
    inputs = hashlib.sha256(repr((learning_rate, examples)).encode(errors="replace")).hexdigest()
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=device)
        if state["inputs"] != inputs:
            raise RecipeError(f"{checkpoint} was made from other data or settings; to start again, remove its folder")
        network.load_state_dict(state["weights"], strict=False)
        if state["optimiser"] is None:
            network.cpu().eval()
            return
        optimiser.load_state_dict(state["optimiser"])
        first = state["step"]

    saved = time.monotonic()
    for step in range(first + 1, steps + 1):
        for group in optimiser.param_groups:
            group["lr"] = learning_rate * group["speed"] * min(step / (0.04 * steps), 1.03 - step / steps, 1)
        batch, targets = collate(examples[(step - 1) * BATCH_SIZE : step * BATCH_SIZE], vocabulary, device)
        optimiser.zero_grad()
        with torch.autocast(device, torch.bfloat16, enabled=_has_bfloat16(device)):
            category_logits, span_logits = network(batch)
        torch.autograd.backward(_loss(category_logits.float(), span_logits.float(), targets))
        torch.nn.utils.clip_grad_norm_(learning.values(), 2.0)
        optimiser.step()
        if step == steps or time.monotonic() - saved > _CHECKPOINT_SECONDS:
            state = {"weights": learning, "optimiser": optimiser.state_dict() if step < steps else None, "step": step}
            torch.save(state | {"inputs": inputs}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            saved = time.monotonic()
        progress(checkpoint.stem, step, steps)
    network.cpu().eval()


def _has_bfloat16(device: str) -> bool:
    """In hardware, where it saves about 40% of a step's time. Emulated, it is slower than full precision."""
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def _loss(category_logits: Tensor, span_logits: Tensor, targets: Targets) -> Tensor:
    posts = len(category_logits)
    return (
        known_loss(risk_logits(category_logits), targets.risk) / posts
        + 0.5 * known_loss(category_logits, targets.categories) / posts
        + 0.12 * known_loss(span_logits, targets.spans) / posts
    )


def known_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """Summed over the targets that are not NaN."""
    known = ~targets.isnan()
    return binary_cross_entropy_with_logits(logits[known], targets[known], reduction="sum")
