"""The encoder with the reader's heads, and the loop that fine-tunes it."""

import random
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import BertForSequenceClassification

from rasa_clarque.language.reader.network import Half, tokeniser
from rasa_clarque.language.reader.outputs import OUTPUTS, PAIR_OUTPUTS, TOKEN_OUTPUTS
from rasa_clarque.language.reader.tokens import MOST_IN_MESSAGE, Pair
from training.examples import Example, Label
from training.variations import epoch

BASES = {
    Half.MESSAGES: ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"),
    Half.CANDIDATES: ("cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a"),
}
CHECKPOINTS = Path(__file__).with_name("checkpoints")
RATE, HEADS_RATE, WARM_UP, DECAY, DROPOUT = 2e-4, 2e-3, 0.04, 0.02, 0.05
TOKENS_IN_A_BATCH, PADDED_TO, BATCHES_IN_A_STEP = 640, 4, 2
WEIGHTS = {"act": 1.5, "mood": 1.5, "use": 2.5, "opens": 3.0, "detail": 0.4}  # of each output's loss; otherwise 1
BASE_SCALE = 0.25  # The base model's score of relevance runs from -11 to 11.


class Network(nn.Module):
    def __init__(self, half: Half) -> None:
        super().__init__()
        # On a processor, the fused attention trains a third slower than the plain one.
        options = {"attn_implementation": "eager", "attention_probs_dropout_prob": 0.0, "hidden_dropout_prob": DROPOUT}
        name, revision = BASES[half]
        base = BertForSequenceClassification.from_pretrained(name, revision=revision, num_labels=1, **options)
        width = base.config.hidden_size
        self.encoder, self.relevance = base.bert, base.classifier
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        self.pair_head = nn.Linear(2 * width, sum(map(len, PAIR_OUTPUTS.values())))
        self.token_head = nn.Linear(width, sum(map(len, TOKEN_OUTPUTS.values())))

    def forward(self, ids: Tensor, segments: Tensor, mask: Tensor | None = None) -> tuple[Tensor, Tensor]:
        encoded = self.encoder(input_ids=ids, token_type_ids=segments, attention_mask=mask)
        states, second = encoded.last_hidden_state, segments.unsqueeze(-1).float()
        pair = self.pair_head(torch.cat([states[:, 0], (states * second).sum(1) / second.sum(1)], dim=-1))
        # The last column, "it answers", starts from what the base model knows.
        answers = pair[:, -1:] + BASE_SCALE * self.relevance(encoded.pooler_output)
        return torch.cat([pair[:, :-1], answers], dim=-1), self.token_head(states)


@dataclass(frozen=True)
class Encoded:
    pair: Pair
    labels: dict[str, Label]
    token_labels: dict[str, list[Label | None]]  # for each token of the message


def encoded(example: Example) -> Encoded:
    tokens = tokeniser().tokens(example.message).cut(0, MOST_IN_MESSAGE)
    outputs = {it.output for it in example.stretches}
    by_token = {output: [example.label_at(output, start) for start in tokens.starts] for output in outputs}
    return Encoded(tokeniser().pair(example.kind, example.first, tokens), example.labels, by_token)


def train(half: Half, examples: list[Example], epochs: int, seed: int, *, resume: bool = False) -> Network:
    """To `resume` is to go on from the last network that was trained here."""
    torch.manual_seed(seed)
    chance, network = random.Random(seed), Network(half).train()
    checkpoint = CHECKPOINTS / f"{half.value}.pt"
    if resume:
        network.load_state_dict(torch.load(checkpoint))
    body = [it for it in (*network.encoder.parameters(), *network.relevance.parameters()) if it.requires_grad]
    heads = [*network.pair_head.parameters(), *network.token_head.parameters()]
    groups = [{"params": body, "lr": RATE}, {"params": heads, "lr": HEADS_RATE}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=DECAY, fused=True)
    batches = [
        batch
        for _ in range(epochs)
        for batch in _batches([encoded(it) for it in epoch(examples, chance) if Half.reading(it.kind) is half], chance)
    ]
    steps = len(batches) // BATCHES_IN_A_STEP
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min((at + 1) / steps / WARM_UP, 1 - at / steps))
    started, losses = time.monotonic(), []
    for step in range(steps):
        # A batch has texts of one length, and so mostly of one kind. A step mixes several.
        for batch in batches[step * BATCHES_IN_A_STEP : (step + 1) * BATCHES_IN_A_STEP]:
            loss = _loss(network, batch) / TOKENS_IN_A_BATCH
            loss.backward()
            losses.append(loss.item() * TOKENS_IN_A_BATCH / len(batch))
        nn.utils.clip_grad_norm_([*body, *heads], 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % 100 == 0:
            print(f"step {step} of {steps}: loss {sum(losses) / len(losses):.3f}, {time.monotonic() - started:.0f} s")
            losses.clear()
    CHECKPOINTS.mkdir(exist_ok=True)
    torch.save(network.state_dict(), checkpoint)
    return network.eval()


def _padded_length(example: Encoded) -> int:
    return -(-len(example.pair.ids) // PADDED_TO) * PADDED_TO


def _batches(examples: list[Encoded], chance: random.Random) -> list[list[Encoded]]:
    chance.shuffle(examples)
    batches: list[list[Encoded]] = [[]]
    for example in sorted(examples, key=_padded_length):
        if (len(batches[-1]) + 1) * _padded_length(example) > TOKENS_IN_A_BATCH:
            batches.append([])
        batches[-1].append(example)
    chance.shuffle(batches)
    return batches


def _loss(network: Network, batch: list[Encoded]) -> Tensor:
    """For each known output, minus the log of the chance given to the classes that its label allows."""
    length = max(map(_padded_length, batch))

    def padded(rows: Iterator[list[int]]) -> Tensor:
        return torch.tensor([row + [0] * (length - len(row)) for row in rows])

    ids = padded(it.pair.ids for it in batch)
    with torch.autocast("cpu", torch.bfloat16):
        pair, tokens = network(ids, padded(it.pair.segments for it in batch), ids != 0)
    total = torch.zeros(())
    for output, logits in _by_output(pair, PAIR_OUTPUTS):
        known = [(row, it.labels[output]) for row, it in enumerate(batch) if output in it.labels]
        if known:
            rows, labels = zip(*known, strict=True)
            total += _surprise(logits[list(rows)], labels, output).sum()
    for output, logits in _by_output(tokens, TOKEN_OUTPUTS):
        known = [
            (row, it.pair.second + at, label, 1 / len(it.token_labels[output]))
            for row, it in enumerate(batch)
            for at, label in enumerate(it.token_labels.get(output, ()))
            if label
        ]
        if known:
            rows, columns, labels, shares = zip(*known, strict=True)
            surprise = _surprise(logits[list(rows), list(columns)], labels, output)
            total += WEIGHTS.get(output, 1.0) * (surprise * torch.tensor(shares)).sum()
    return total


def _by_output(logits: Tensor, outputs: dict[str, tuple[str, ...]]) -> Iterator[tuple[str, Tensor]]:
    return zip(outputs, logits.float().split([len(it) for it in outputs.values()], dim=-1), strict=True)


def _surprise(logits: Tensor, labels: tuple[Label, ...], output: str) -> Tensor:
    allowed = torch.tensor([[name in label for name in OUTPUTS[output]] for label in labels])
    return logits.logsumexp(-1) - logits.masked_fill(~allowed, -1e4).logsumexp(-1)
