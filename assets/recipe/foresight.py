"""Trains foresight, which corrects the embedded network, from the moves that people played."""

import argparse
import hashlib
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from corpus import Corpus
from student import Muon
from torch import Tensor, nn
from train import TEST_BANDS

ROOT = Path(__file__).resolve().parents[2]
FIND_SIGNS = ["go", "run", "./engine/human/internal/signs"]
# These follow engine/human.
MOVES, SIGNS, SIGN_UNIT, GATED, COMPARING = 8, 80, 64, 128, 32
EXAMPLE = np.dtype([("odds", "<f4", MOVES + 2), ("played", "u1"), ("rating", "<u2"), ("signs", "i1", (MOVES, SIGNS))])

BATCH, ADAM_RATE, MUON_RATE, DECAY = 2048, 4e-3, 0.02, 0.05
FORGET_HISTORY = 0.04
BULLET_SHARE = 0.2  # of such games are kept; few students bring them
SQUARES = [file + rank for rank in "12345678" for file in "abcdefgh"]


def game_lines(corpus: Corpus, chosen: np.ndarray, forget: np.ndarray) -> Iterator[str]:
    """Yields the games of the chosen positions, as the program that finds their signs reads them."""
    stars = np.zeros(len(corpus.ply), np.uint8)
    stars[chosen] = 1 + forget
    moves = corpus.positions.view("<u2")[:, -1]
    edges = np.append(np.flatnonzero(corpus.ply == 0), len(stars))
    for start, end in zip(edges, edges[1:], strict=False):
        if stars[start:end].any():
            words = [str(corpus.rating[start]), str(corpus.rating[start + 1]), str(corpus.seconds[start])]
            for ply, (move, count) in enumerate(zip(moves[start:end].tolist(), stars[start:end].tolist(), strict=True)):
                flip = 56 * (ply % 2)
                squares = SQUARES[move & 63 ^ flip] + SQUARES[move >> 6 & 63 ^ flip]
                words.append(squares + " nbrq"[move >> 12].strip() + "*" * count)
            yield " ".join(words) + "\n"


def examples(corpus: Corpus, chosen: np.ndarray, forget: np.ndarray, path: Path) -> np.ndarray:
    """Returns the examples of the chosen positions, from a file that is made if it is not there."""
    if not path.exists():
        partial, games = path.with_suffix(".partial"), "".join(game_lines(corpus, chosen, forget)).encode()
        with partial.open("wb") as out:
            subprocess.run(FIND_SIGNS, cwd=ROOT, input=games, stdout=out, check=True)
        partial.replace(path)
    return np.fromfile(path, EXAMPLE)


class Foresight(nn.Module):
    """Shifts the log odds of the likeliest moves by their signs. The sample sets the signs' scales."""

    def __init__(self, sample: np.ndarray) -> None:
        super().__init__()
        signs = torch.from_numpy(sample["signs"][sample["odds"][:, :MOVES] > 0]).float()
        self.mean, self.scale = signs.mean(0).round().bfloat16(), (1 / (signs.std(0) + 4)).bfloat16()
        self.describe = nn.Linear(SIGNS, 2 * GATED)
        self.own, self.rivals = nn.Linear(GATED, COMPARING), nn.Linear(GATED, COMPARING, bias=False)
        self.out, self.direct = nn.Parameter(torch.zeros(COMPARING)), nn.Parameter(torch.zeros(GATED))

    def forward(self, batch: np.ndarray) -> Tensor:
        """Returns the corrected log probabilities."""
        odds, signs = (torch.from_numpy(batch[field].copy()) for field in ("odds", "signs"))
        with torch.autocast("cpu", torch.bfloat16):
            gate, value = self.describe((signs.bfloat16() - self.mean) * self.scale).chunk(2, 2)
            described = gate.relu() * value
            compared = self.own(described) + self.rivals(odds[:, None, :MOVES] @ described)
            shift = compared.relu() @ self.out + described @ self.direct
        return (odds.clamp(min=1e-30).log() + nn.functional.pad(shift.float(), (0, 2))).log_softmax(1)

    @torch.no_grad()
    def packed(self) -> bytes:
        """The file that engine/human reads."""
        weight = self.describe.weight * self.scale.float()
        tensors = [weight * SIGN_UNIT, self.describe.bias - weight @ self.mean.float()]
        tensors += [self.own.weight, self.rivals.weight, self.own.bias, self.out, self.direct]
        network = hashlib.sha256((ROOT / "assets/kibitz.pb.gz").read_bytes()).hexdigest()[:12]
        return network.encode() + b"".join(t.detach().numpy().astype("<f4").tobytes() for t in tensors)


def losses(log_odds: Tensor, batch: np.ndarray) -> Tensor:
    """The log loss of each move played."""
    return -log_odds.gather(1, torch.from_numpy(batch["played"].astype(np.int64))[:, None])[:, 0]


def trained(fitting: np.ndarray, passes: int, random: np.random.Generator) -> Foresight:
    """Minimises the log loss, at a rate that falls to nothing."""
    net = Foresight(fitting[random.choice(len(fitting), 8 * BATCH)])
    muons = [Muon([net.describe.weight]), Muon([net.own.weight, net.rivals.weight])]
    adam = torch.optim.AdamW([p for p in net.parameters() if p.dim() == 1], betas=(0.9, 0.99), weight_decay=DECAY)
    order = np.concatenate([random.permutation(len(fitting)) for _ in range(passes)])
    steps = len(order) // BATCH
    for step in range(steps):
        batch, rate = fitting.take(order[step * BATCH : (step + 1) * BATCH]), min((step + 1) / 50, 1 - step / steps)
        net.zero_grad()
        losses(net(batch), batch).mean().backward()
        adam.param_groups[0]["lr"] = ADAM_RATE * rate
        adam.step()
        for muon in muons:
            muon.step(MUON_RATE * rate, DECAY)
    return net


@torch.no_grad()
def report(net: Foresight, test: np.ndarray) -> None:
    """Prints move matching and log loss on the held-out players, without foresight and with it."""
    scores = []
    for log_odds in (torch.from_numpy(test["odds"].copy()).log(), net(test)):
        scores += [100.0 * (log_odds[:, :MOVES].argmax(1).numpy() == test["played"]), losses(log_odds, test).numpy()]
    for low, high in [*zip(TEST_BANDS, TEST_BANDS[1:], strict=False), (500, 3000)]:
        rows = np.stack(scores)[:, (test["rating"] >= low) & (test["rating"] < high)]
        line = "without {:.2f}% {:.4f}  with {:.2f}% {:.4f}".format(*rows.mean(1))
        print(f"  {low:4}-{high:<4} {rows.shape[1]:7} moves  {line}")


def main() -> None:
    """Finds the signs of a sample of moves, trains on them, and tests the result."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="what pack.py wrote")
    parser.add_argument("cache", type=Path, help="a folder for the signs, 700 bytes a move; empty it after any change")
    parser.add_argument("out", type=Path)
    parser.add_argument("--moves", type=int, default=5_000_000)
    parser.add_argument("--passes", type=int, default=4)
    args = parser.parse_args()
    torch.manual_seed(0)
    corpus, random = Corpus(args.games, "cpu"), np.random.default_rng(0)

    # Scarce ratings get more than their share.
    band = corpus.rating[corpus.labelled].clip(700, 2500) // 100
    weight = np.where(corpus.seconds[corpus.labelled] < 180, BULLET_SHARE, 1) / np.sqrt(np.bincount(band)[band])
    chosen = corpus.labelled[np.argsort(random.exponential(1 / weight))[: args.moves]]
    args.cache.mkdir(exist_ok=True)
    test = examples(corpus, corpus.test, np.zeros(len(corpus.test), bool), args.cache / "test")
    fitting = examples(corpus, chosen, random.random(len(chosen)) < FORGET_HISTORY, args.cache / "fitting")

    net = trained(fitting, args.passes, random)
    args.out.write_bytes(net.packed())
    report(net, test)


if __name__ == "__main__":
    main()
