"""Holds `damhaji standings` to gacrux, an independent checker of tie-breaks.

Each seeded event is paired by `damhaji pair`, with byes, forfeits, late entries and withdrawals.
Usage: check_standings.py PATH_TO_DAMHAJI [EVENTS]
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

TIE_BREAKS = ["PTS", "BH/C1", "BH", "SB", "WIN"]
POINTS = {"1": 2, "+": 2, "U": 2, "F": 2, "=": 1, "H": 1}
RESULTS = ["10"] * 6 + ["01"] * 6 + ["=="] * 4 + ["+-", "-+", "--"]

Event = dict[int, list[str]]


def trf(event: Event, rounds: int) -> str:
    lines = ["012 Check", f"142 {rounds}", "152 W", "162  W 2.0    D 1.0"]
    for number, cells in event.items():
        points = sum(POINTS.get(cell[-1], 0) for cell in cells)
        entrant = f"001 {number:>4}      {f'Player {number}':<33} {2400 - number:>4}"
        games = "".join(f"{cell:>10}" for cell in cells)
        lines.append(f"{entrant:<80}{points:>4.1f} {number:>4}{games}")
    return "\n".join(lines) + "\n"


def play(program: str, rng: random.Random) -> str:
    size = rng.randint(6, 40)
    rounds = rng.randint(2, min(9, size // 3))
    event: Event = {number: [] for number in range(1, size + 1)}
    # The first four are always there, so that every round has games.
    others = range(5, size + 1)
    enters = {number: rng.randint(1, 2) for number in others if rng.random() < 0.1}
    leaves = {number: rng.randint(1, rounds) for number in others if rng.random() < 0.2}
    for played in range(rounds):
        for number in others:
            if not enters.get(number, 0) <= played < leaves.get(number, rounds):
                event[number].append("0000 - Z")
            elif rng.random() < 0.08:
                event[number].append(f"0000 - {rng.choice('HHZF')}")
        for line in output([program, "pair", "-"], trf(event, rounds)).splitlines()[1:]:
            cream, red = map(int, line.split())
            if red == 0:
                event[cream].append("0000 - U")
            else:
                result = rng.choice(RESULTS)
                event[cream].append(f"{red} w {result[0]}")
                event[red].append(f"{cream} b {result[1]}")
    return trf(event, rounds)


def output(command: list[str], text: str = "") -> str:
    ran = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
    return ran.stdout


def values(table: str) -> dict[str, list[float]]:
    header, *rows = (line.split("\t") for line in table.strip().splitlines())
    columns = [header.index(name) for name in ["Rank", *TIE_BREAKS]]
    return {row[header.index("StartNo")]: [float(row[at]) for at in columns] for row in rows}


def main(program: str, events: str = "60") -> None:
    checker = [sys.executable, "-m", "gacrux.tiebreakchecker", "-b", "utf-8", "-s", "-r", "-dT"]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "event.trf")
        for seed in range(int(events)):
            file.write_text(play(program, random.Random(seed)))
            ours = values(output([program, "standings", str(file)]))
            # It exits with 0 whatever it finds, so only its output counts.
            theirs = values(output([*checker, "-i", str(file), "-t", *TIE_BREAKS]))
            if not ours or ours != theirs:
                sys.exit(f"seed {seed}:\n{file.read_text()}ours   {ours}\ngacrux {theirs}")
    print(f"gacrux agrees on every value of {events} events")


if __name__ == "__main__":
    main(*sys.argv[1:])
