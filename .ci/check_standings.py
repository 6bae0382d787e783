"""Holds the bot's standings to gacrux, an independent checker of tie-breaks.

Each seeded event is run in `damhaji play`, with byes, forfeits, late entries and withdrawals, and
is exported in mid-event and at its end. gacrux reads the TRF, and has to agree with the CSV. For a
Swiss, so has `damhaji standings`, and `damhaji pair` has to give the round that the bot then plays.

Usage: check_standings.py PATH_TO_DAMHAJI [EVENTS]
"""

import csv
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

SWISS = ["PTS", "BH/C1", "BH", "SB", "WIN"]
LEAGUE = ["PTS", "WIN", "DE", "SB"]
RESULTS = ["win", "loss"] * 6 + ["draw"] * 4 + ["walkover", "absent", "both-absent"]

Values = dict[str, list[float]]


def output(command: list[str], text: str = "", data: Path | None = None) -> str:
    env = {"DAMHAJI_DATA": str(data)} if data else None
    ran = subprocess.run(command, input=text, capture_output=True, text=True, env=env, check=False)
    if ran.returncode != 0:
        sys.exit(f"{command} failed: {ran.stderr}")
    return ran.stdout


def play_round(names: list[str], number: int, is_swiss: bool, rng: random.Random) -> list[str]:
    """A second result for the same game is refused, since it gives no reason."""
    orders = []
    # The first four are always there, so that every round has games.
    for name in names[4:]:
        if rng.random() < 0.04:
            orders.append(f"remove player:{name}")
        elif rng.random() < 0.08:
            orders.append(f"bye player:{name}")
    if is_swiss and rng.random() < 0.3:
        names.append(f"Late {number}")
        orders.append(f"add guest:{names[-1]}")
    for name in names:
        orders.append(f"result result:{rng.choice(RESULTS)} player:{name} round:{number}")
    return orders


def values(rows: Iterable[dict[str, str]], tie_breaks: list[str]) -> Values:
    # gacrux gives the mutual result as a place among those who are level, so only the rank shows it.
    columns = ["Rank", *(name for name in tie_breaks if name != "DE")]
    return {row["StartNo"]: [float(row[name]) for name in columns] for row in rows}


def tabbed(text: str, tie_breaks: list[str]) -> Values:
    return values(csv.DictReader(text.strip().splitlines(), delimiter="\t"), tie_breaks)


def sheet(data: Path) -> list[dict[str, str]]:
    return list(csv.DictReader((data / "tournament-1.csv").read_text("utf-8-sig").splitlines()))


def compare(program: str, data: Path, is_swiss: bool) -> None:
    trf, tie_breaks = data / "tournament-1.trf", SWISS if is_swiss else LEAGUE
    checker = [sys.executable, "-m", "gacrux.tiebreakchecker", "-b", "utf-8", "-r", "-dT"]
    # Otherwise it counts the rounds that are still to come as unplayed.
    played = str(sum(name[0] == "R" and name[1:].isdigit() for name in sheet(data)[0]))
    checker += ["-n", played, "-N", played]
    # It exits with 0 whatever it finds, so only its output counts.
    checked = output([*checker, "-s" if is_swiss else "-p", "-i", str(trf), "-t", *tie_breaks])
    theirs, ours = tabbed(checked, tie_breaks), [values(sheet(data), tie_breaks)]
    if is_swiss:
        ours.append(tabbed(output([program, "standings", str(trf)]), SWISS))
    if not theirs or any(own != theirs for own in ours):
        sys.exit(f"{trf.read_text()}ours   {ours}\ngacrux {theirs}")


def check(program: str, seed: int, data: Path) -> None:
    def order(*orders: str) -> None:
        output([program, "play"], "".join(f"/tournament {it}\n" for it in orders), data)

    rng, is_swiss = random.Random(seed), seed % 4 != 3
    size = rng.randint(9, 40) if is_swiss else rng.randint(4, 9)
    rounds = rng.randint(2, min(9, size // 3)) if is_swiss else size - 1 + size % 2
    names = [f"Player {number:02}" for number in range(size)]
    kind = f"format:swiss rounds:{rounds}" if is_swiss else "format:league"
    orders = [f"create name:Check venue:board hold:yes {kind}", f"import names:{','.join(names)}"]
    halfway = rng.randint(1, rounds - 1)
    for number in range(1, rounds + 1):
        orders += ["start" if number == 1 else "next", *play_round(names, number, is_swiss, rng)]
        if is_swiss and number == halfway:
            order(*orders, "export")
            compare(program, data, is_swiss)
            paired = output([program, "pair", str(data / "tournament-1.trf")]).splitlines()[1:]
            order("next", "export format:csv")
            cells = {row["StartNo"]: row[f"R{number + 1}"].split()[0] for row in sheet(data)}
            if any(int(cells[cream]) != int(red) for cream, red in map(str.split, paired)):
                sys.exit(f"`damhaji pair` gave {paired}, and the bot {cells}")
            orders = []
    order(*orders, "export")
    if f"\n142 {rounds}\n" not in (data / "tournament-1.trf").read_text():
        sys.exit("the event did not reach its end")
    compare(program, data, is_swiss)


def main(program: str, events: str = "60") -> None:
    for seed in range(int(events)):
        print(f"event {seed}", end="\r", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            check(program, seed, Path(folder))
    print(f"gacrux agrees on every value of {events} events")


if __name__ == "__main__":
    main(*sys.argv[1:])
