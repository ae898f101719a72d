"""A network's weights as small whole numbers, in the form that `pinochle.ai.learned` reads."""

import torch
from torch import nn

from pinochle.ai.learned.network import HEADER, MIDDLE, ONE, STEP_UNIT, layers_in, pack_biases

FINENESS = 10  # steps to a layer's typical weight: more are truer, and fewer are a smaller download
FINENESS_OF_ANSWERS = 30


def _layer(name: str, layer: nn.Linear) -> bytes:
    weights = layer.weight.detach()
    fineness = FINENESS_OF_ANSWERS if "out" in name else FINENESS
    step = max(weights.square().mean().sqrt() / fineness, weights.abs().max() / (MIDDLE - 1))
    step = round(float(step) * STEP_UNIT)
    rows = ((weights.T * STEP_UNIT / step).round() + MIDDLE).to(torch.uint8)
    biases = torch.zeros(layer.out_features) if layer.bias is None else layer.bias.detach()
    header = HEADER.pack(name.encode(), layer.in_features, layer.out_features, step)
    return (
        header + pack_biases((biases * ONE).round().int().tolist()) + bytes(rows.flatten().tolist())
    )


def exported(network: nn.Module) -> bytes:
    layers = ((name, each) for name, each in network.named_modules() if isinstance(each, nn.Linear))
    return b"".join(_layer(name, layer) for name, layer in layers)


@torch.no_grad()
def fill(network: nn.Module, data: bytes) -> None:
    """With the weights that were exported."""
    for name, weights, biases, step in layers_in(data):
        layer = network.get_submodule(name)
        assert isinstance(layer, nn.Linear)
        rows = torch.tensor(list(weights)).view(layer.in_features, -1)
        layer.weight.copy_((rows.T - MIDDLE) * step / STEP_UNIT)
        if layer.bias is not None:
            layer.bias.copy_(torch.tensor(biases) / ONE)
