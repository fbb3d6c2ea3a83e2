"""Reads a shipped adapter back into PEFT's form. It undoes adapter-file.ts."""

from pathlib import Path

import gguf
import torch

HEAD_ROWS = 64
MOST_LAYERS = 99


def weights_of(adapter: Path, like: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    stored = {tensor.name: tensor.data for tensor in gguf.GGUFReader(adapter).tensors}
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, MOST_LAYERS)
    weights = {}
    for name, wanted in like.items():
        layer, half, _ = name.removeprefix("base_model.model.").rsplit(".", 2)
        weight = torch.tensor(stored[f"{names.get_name(layer)}.weight.{half.lower()}"])
        if weight.shape != wanted.shape:
            raise SystemExit(f"{adapter} has another rank, or is for another model.")
        if half == "lora_B" and layer.endswith(("q_proj", "k_proj")):
            weight = weight.unflatten(0, (-1, HEAD_ROWS // 2, 2)).transpose(1, 2).flatten(0, 2)
        weights[name] = weight
    return weights
