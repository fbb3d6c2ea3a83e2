"""Batches of one fixed shape, so that the layers compile once, and attention needs no mask.

A batch is a flat run of tokens: some rows of each width in WIDTHS, as many as the data calls for.
Every batch therefore mixes short and long decisions.
"""

import bisect
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from transformers import PreTrainedTokenizerBase

WIDTHS = (48, 80, 112, 144, 192, 256, 352, 480, 704)

Layout = list[tuple[int, int]]
"""The number of rows, and their width."""


@dataclass
class Sample:
    kind: str
    tokens: list[int]
    reply_start: int


@dataclass
class Batch:
    samples: list[Sample]
    tokens: torch.Tensor
    places: torch.Tensor
    """The positions whose next token belongs to a reply."""
    owners: torch.Tensor
    """For each of those, its sample."""


def read_samples(path: Path, tokenizer: PreTrainedTokenizerBase) -> list[Sample]:
    lines = [json.loads(line) for line in path.read_text().split("\n") if line]
    prompts = tokenizer.apply_chat_template(
        [line["messages"] for line in lines], add_generation_prompt=True, tokenize=False
    )
    heads = tokenizer(prompts).input_ids
    tails = tokenizer([line["reply"] + tokenizer.eos_token for line in lines]).input_ids
    samples = (
        Sample(f"{line['source']}/{line['decision']}", head + tail, len(head))
        for line, head, tail in zip(lines, heads, tails, strict=True)
    )
    return [sample for sample in samples if len(sample.tokens) <= WIDTHS[-1]]


def by_width(samples: list[Sample]) -> list[list[Sample]]:
    buckets: list[list[Sample]] = [[] for _ in WIDTHS]
    for sample in samples:
        buckets[bisect.bisect_left(WIDTHS, len(sample.tokens))].append(sample)
    return buckets


def layout_for(samples: list[Sample], tokens: int) -> Layout:
    counts = [len(bucket) for bucket in by_width(samples)]
    share = tokens / sum(count * width for count, width in zip(counts, WIDTHS, strict=True))
    return [(max(round(count * share), 1), width) for count, width in zip(counts, WIDTHS, strict=True)]


def positions_of(layout: Layout) -> torch.Tensor:
    return torch.cat([torch.arange(width).repeat(rows) for rows, width in layout])[None]


def batch_of(rows: list[list[Sample]], layout: Layout) -> Batch:
    tokens = np.zeros(sum(count * width for count, width in layout), dtype=np.int64)
    places: list[int] = []
    owners: list[int] = []
    samples: list[Sample] = []
    offset = 0
    for some, (count, width) in zip(rows, layout, strict=True):
        for row, sample in enumerate(some):
            start, length = offset + row * width, len(sample.tokens)
            tokens[start : start + length] = sample.tokens
            places += range(start + sample.reply_start - 1, start + length - 1)
            owners += [len(samples)] * (length - sample.reply_start)
            samples.append(sample)
        offset += count * width
    return Batch(samples, torch.from_numpy(tokens), torch.tensor(places), torch.tensor(owners))


def endless(samples: list[Sample], layout: Layout, chance: random.Random) -> Iterator[Batch]:
    def cycle(bucket: list[Sample]) -> Iterator[Sample]:
        while bucket:
            yield from chance.sample(bucket, len(bucket))

    streams = [cycle(bucket) for bucket in by_width(samples)]
    while True:
        rows = [
            [sample for _, sample in zip(range(count), stream, strict=False)]
            for stream, (count, _) in zip(streams, layout, strict=True)
        ]
        yield batch_of(rows, layout)


def once(samples: list[Sample], layout: Layout) -> Iterator[Batch]:
    buckets = by_width(samples)
    while any(buckets):
        yield batch_of([bucket[:count] for bucket, (count, _) in zip(buckets, layout, strict=True)], layout)
        buckets = [bucket[count:] for bucket, (count, _) in zip(buckets, layout, strict=True)]
