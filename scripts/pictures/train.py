"""Trains the picture reader's two networks on the samples that samples.ts has drawn.

Usage: train.py [corner] [line]. It needs PyTorch, and writes src/core/picture/networks/NAME.json.
"""

import base64
import json
import sys
import time

import numpy as np
import torch
from torch import nn
from torch.nn import functional

MOST_INK = 1.5
# Each layer: channels, kernel, padding and pooling, the last three as (down, across).
CORNER_LAYERS = [
    (8, (3, 3), (1, 1), (2, 2)),
    (16, (3, 3), (1, 1), (2, 2)),
    (32, (3, 3), (1, 1), (2, 2)),
    (64, (4, 4), (0, 0), (1, 1)),
]
LINE_LAYERS = [
    (16, (3, 3), (1, 1), (2, 2)),
    (32, (3, 3), (1, 1), (2, 2)),
    (48, (3, 3), (1, 1), (2, 1)),
    (96, (3, 3), (0, 1), (1, 1)),
    (80, (1, 5), (0, 2), (1, 1)),
]


def network_of(layers, outputs):
    modules, before = [], 1
    for channels, kernel, padding, pooling in layers:
        # Pooling comes first, which leaves a quarter of the work to what follows.
        modules += [
            nn.Conv2d(before, channels, kernel, padding=padding, bias=False),
            nn.MaxPool2d(pooling) if pooling != (1, 1) else nn.Identity(),
            nn.BatchNorm2d(channels),
            nn.ReLU(),
        ]
        before = channels
    return nn.Sequential(*modules, nn.Conv2d(before, outputs, 1)).to(memory_format=torch.channels_last)


def corner_loss(output, labels):
    """The outputs are the log-odds of a clue, ten times its left and top, and its log height."""
    output = output.flatten(1)
    has_clue = labels[:, 0].float()
    left, top, height = ((labels[:, 1:].float() - 64) / 400).unbind(1)
    box = torch.stack([10 * left, 10 * top, 3 * torch.log(height.clamp(min=0.01) / 0.17)], 1)
    misplaced = functional.smooth_l1_loss(output[:, 1:], box, reduction="none", beta=0.1)
    presence = functional.binary_cross_entropy_with_logits(output[:, 0], has_clue)
    return 2 * presence + (misplaced.sum(1) * has_clue).mean()


def line_loss(output, labels):
    frames = output.squeeze(2).permute(2, 0, 1).log_softmax(2)
    lengths = torch.full((len(labels),), len(frames))
    total = functional.ctc_loss(frames, labels.long(), lengths, (labels > 0).sum(1), reduction="sum", zero_infinity=True)
    return total / len(labels)


def varied(pixels):
    """The same samples with other contrast and stroke weight."""
    count = len(pixels)
    ink = pixels.float() * (MOST_INK / 255)
    power = torch.empty(count, 1, 1, 1).uniform_(0.75, 1.4)
    return (ink**power * torch.empty(count, 1, 1, 1).uniform_(0.8, 1.15)).clamp(max=MOST_INK)


def train(name, layers, outputs, loss_of, label_bytes, shape, steps):
    torch.manual_seed(0)
    rows = np.fromfile(f"out/pictures/{name}s.bin", np.uint8).reshape(-1, label_bytes + shape[0] * shape[1])
    rows = torch.from_numpy(rows)
    network = network_of(layers, outputs)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps, pct_start=0.15)
    losses = []
    for step in range(1, steps + 1):
        batch = rows[torch.randint(len(rows), (64,))]
        ink = varied(batch[:, label_bytes:].reshape(-1, 1, *shape))
        with torch.autocast("cpu", torch.bfloat16):
            output = network(ink.contiguous(memory_format=torch.channels_last))
        loss = loss_of(output.float(), batch[:, :label_bytes])
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        schedule.step()
        # A scale that stays positive can be folded through the pooling before it.
        for module in network:
            if isinstance(module, nn.BatchNorm2d):
                module.weight.data.clamp_(min=0.01)
        losses.append(loss.item())
        if step % 250 == 0:
            print(f"{name} {step}/{steps}: loss {np.mean(losses[-250:]):.4f}, {time.process_time():.0f} s", flush=True)
    save(name, network.eval(), layers)


def save(name, network, layers):
    """Folds each normalisation into its convolution, and rounds the weights to a byte each."""
    convolutions = [module for module in network if isinstance(module, nn.Conv2d)]
    normalisations = [module for module in network if isinstance(module, nn.BatchNorm2d)]
    folded = [*map(nn.utils.fuse_conv_bn_eval, convolutions, normalisations), convolutions[-1]]
    saved = []
    for convolution, pooling in zip(folded, [layer[3] for layer in layers] + [(1, 1)]):
        weights = convolution.weight.detach().permute(0, 2, 3, 1).flatten(1)
        scales = weights.abs().amax(1) / 127
        rounded = (weights / scales[:, None]).round().to(torch.int8)
        saved.append(
            {
                "kernel": convolution.kernel_size,
                "padding": convolution.padding,
                "pooling": pooling,
                "scales": [float(f"{scale:.5g}") for scale in scales.tolist()],
                "biases": [round(bias, 4) for bias in convolution.bias.tolist()],
                "weights": base64.b64encode(rounded.numpy().tobytes()).decode(),
            }
        )
    with open(f"src/core/picture/networks/{name}.json", "w") as file:
        print(json.dumps(saved), file=file)


torch.set_num_threads(1)
names = sys.argv[1:] or ["corner", "line"]
if "corner" in names:
    train("corner", CORNER_LAYERS, 4, corner_loss, 4, (32, 32), 9000)
if "line" in names:
    train("line", LINE_LAYERS, 15, line_loss, 8, (24, 72), 18000)
