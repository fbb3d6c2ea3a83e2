"""Trains a LoRA adapter on the generator's training.jsonl, and scores it on validation.jsonl."""

import argparse
import json
import random
import time
from collections import defaultdict
from pathlib import Path

import torch
from batches import Batch, Layout, Sample, endless, layout_for, once, positions_of, read_samples
from peft import LoraConfig, PeftModel, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors.torch import save_file
from shipped import weights_of
from torch.nn.functional import cross_entropy, scaled_dot_product_attention
from transformers import AttentionInterface, AutoModelForCausalLM, AutoTokenizer

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
WARM_UP = 0.03
CHECKS = (0.35, 0.7)
"""The shares of the run at which it is scored and saved, beside its end."""


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a name on the hub, or a folder")
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rank", type=int, required=True)
    parser.add_argument("--start", type=Path, help="go on from this shipped adapter, which has the same rank")
    parser.add_argument("--passes", type=float, default=2)
    parser.add_argument("--seconds", type=float, default=float("inf"), help="end by then, with fewer passes")
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--tokens", type=int, default=16_384, help="in a batch")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def register_attention(layout: Layout) -> str:
    def attend(
        _module: torch.nn.Module,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        *_mask: object,
        **_settings: object,
    ) -> tuple[torch.Tensor, None]:
        sizes = [rows * width for rows, width in layout]
        flat = [tensor[0].transpose(0, 1).split(sizes) for tensor in (query, key, value)]
        outputs = []
        for at, shape in enumerate(layout):
            q, k, v = (parts[at].unflatten(0, shape).transpose(1, 2) for parts in flat)
            mixed = scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True)
            outputs.append(mixed.transpose(1, 2).flatten(0, 1))
        return torch.cat(outputs)[None], None

    AttentionInterface.register("rows", attend)
    return "rows"


class Learner:
    def __init__(self, name: str, rank: int, layout: Layout) -> None:
        attention = register_attention(layout)
        self.base = AutoModelForCausalLM.from_pretrained(name, dtype=torch.bfloat16, attn_implementation=attention)
        config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear")
        self.model: PeftModel = get_peft_model(self.base.to(DEVICE), config)
        for module in self.model.modules():
            # Autocast makes PEFT's own cast to 32 bits a waste of memory.
            if hasattr(module, "cast_input_dtype_enabled"):
                module.cast_input_dtype_enabled = False
        self.layout = layout
        self.positions = positions_of(layout).to(DEVICE)
        self.layers = list(self.base.model.layers)

    def speed_up(self, batch: Batch) -> None:
        plain = self.layers
        self.layers = [torch.compile(layer, dynamic=False) for layer in plain]
        try:
            cross_entropy(*self.predict(batch)).backward()
        except Exception as error:  # Whatever the compiler lacks, plain layers work.
            print(f"Not compiled: {error!r:.600}", flush=True)
            self.layers = plain
        self.model.zero_grad()

    def predict(self, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
        """The logits at each token of the replies, and those tokens."""
        tokens, places = (part.to(DEVICE, non_blocking=True) for part in (batch.tokens, batch.places))
        stack = self.base.model
        with torch.autocast(DEVICE, torch.bfloat16):
            # With a gradient, the first layer's input is like the others', and shares their code.
            hidden = stack.embed_tokens(tokens[None]).requires_grad_()
            angles = stack.rotary_emb(hidden, self.positions)
            for layer in self.layers:
                hidden = layer(hidden, position_embeddings=angles)
            logits = self.base.lm_head(stack.norm(hidden[0, places]))
        return logits.float(), tokens[places + 1]

    def score(self, samples: list[Sample]) -> dict[str, float]:
        """By kind, the percentage of replies that greedy decoding would spell with no grammar."""
        verdicts: defaultdict[str, list[bool]] = defaultdict(list)
        for batch in once(samples, self.layout):
            logits, wanted = self.predict(batch)
            wrong = set(batch.owners[(logits.argmax(-1) != wanted).cpu()].tolist())
            del logits
            for at, sample in enumerate(batch.samples):
                verdicts[sample.kind].append(at not in wrong)
        return {kind: round(100 * sum(some) / len(some), 1) for kind, some in sorted(verdicts.items())}

    def save(self, out: Path, record: dict[str, object]) -> None:
        weights = {name: it.half().cpu() for name, it in get_peft_model_state_dict(self.model).items()}
        out.mkdir(parents=True, exist_ok=True)
        save_file(weights, out / "adapter_model.safetensors")
        (out / "training.json").write_text(json.dumps(record, indent=1))


def main() -> None:
    began = time.monotonic()
    given = options()
    torch.manual_seed(given.seed)
    torch.backends.cuda.enable_cudnn_sdp(False)
    tokenizer = AutoTokenizer.from_pretrained(given.model)
    training, validation = (
        read_samples(given.data / f"{split}.jsonl", tokenizer) for split in ("training", "validation")
    )
    layout = layout_for(training, given.tokens)
    learner = Learner(given.model, given.rank, layout)
    if given.start:
        start_from = weights_of(given.start, get_peft_model_state_dict(learner.model))
        set_peft_model_state_dict(learner.model, start_from)
    batches = endless(training, layout, random.Random(given.seed))
    if DEVICE == "cuda":
        learner.speed_up(next(batches))
    weights = [weight for weight in learner.model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, given.rate, betas=(0.9, 0.98), weight_decay=0.01, fused=True)

    start = time.monotonic()
    checks = [*CHECKS, 1.0]
    scores: list[dict[str, float]] = []
    seen = 0
    for step, batch in enumerate(batches, 1):
        seen += len(batch.samples)
        seconds = time.monotonic() - start
        done = max(seen / len(training) / given.passes, seconds / max(began + given.seconds - start, 1))
        optimiser.param_groups[0]["lr"] = given.rate * max(min(done / WARM_UP, 1 - done), 0)
        loss = cross_entropy(*learner.predict(batch), reduction="sum") / len(batch.samples)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1)
        optimiser.step()
        optimiser.zero_grad()
        if step % 200 == 1:
            print(f"step {step}, {done:.0%}, {seconds:.0f} s, loss {loss.item():.3f}", flush=True)
        if done < checks[0]:
            continue
        record = {
            **{"rank": given.rank, "alpha": 2 * given.rank, "seed": given.seed, "steps": step},
            **{"samples": len(training), "passes": round(seen / len(training), 2), "seconds": round(seconds)},
            **{"start": given.start and given.start.name, "validation": scores},
        }
        learner.save(given.out, record)
        scores.append(learner.score(validation))
        learner.save(given.out, record)
        print(json.dumps(scores[-1]), flush=True)
        if checks.pop(0) == 1:
            return


if __name__ == "__main__":
    main()
