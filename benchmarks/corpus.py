"""Made-up projects to measure on."""

import random
from pathlib import Path

_SYLLABLES = (
    "ba",
    "cor",
    "den",
    "fal",
    "gar",
    "hol",
    "kee",
    "lan",
    "mor",
    "nes",
    "pil",
    "ro",
    "sal",
    "ti",
    "wen",
)


def page_name(number: int) -> str:
    return f"part{number // 20}/page{number}"


def page(number: int, count: int, seed: int) -> str:
    """About 600 words, with dice, emphasis, a link, a plain table and a roll table."""
    chance = random.Random(f"{seed} {number}")

    def words(length: int) -> str:
        return " ".join(
            "".join(chance.choices(_SYLLABLES, k=chance.randint(1, 3))) for _ in range(length)
        )

    def section() -> str:
        return f"## {words(3)}\n\n{words(40)} **{words(2)}** {words(20)}.\n\n{words(30)} 2d6 + 1 *{words(2)}* {words(35)}.\n\n"

    link = f"See [{words(2)}](../{page_name(chance.randrange(count))}.md).\n\n"
    prices = "".join(f"| {words(1)} | {chance.randint(1, 99)} | {words(3)} |\n" for _ in range(6))
    rolls = "".join(f"| {face} | {words(5)} |\n" for face in range(1, 7))
    return (
        f"---\ntitle: Page {number}\n---\n# Page {number}\n\n{link}{section()}{section()}"
        f"| Name | Price | Notes |\n|---|--:|---|\n{prices}\n{section()}{section()}| d6 | Result |\n|---|---|\n{rolls}"
    )


def write(folder: Path, files: dict[str, str]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def pages(under: str, count: int, seed: int) -> dict[str, str]:
    return {f"{under}/{page_name(number)}.md": page(number, count, seed) for number in range(count)}


def ships(count: int) -> str:
    cells = "{{hit_dice: {0}, minimum_crew: {1}, speed_die: d8, price: {1}00 sp}}"
    return "add:\n" + "".join(
        f"  maritime.ships.hulk_{n}: {cells.format(n % 15 + 1, n + 1)}\n" for n in range(count)
    )


def world(count: int, chance: random.Random) -> str:
    lines = ["ports:"]
    for number in range(count):
        duty = chance.choice(["", f", duty: {chance.randint(0, 20)}%"])
        lines.append(f"  P{number}: {{size: {chance.choice(['small', 'average', 'large'])}{duty}}}")
    lines.append("routes:")
    for number in range(1, count):
        lines.append(
            f"  P{number}: {{P{chance.randrange(number)}: {chance.randint(60, 600)} miles}}"
        )
    return "\n".join(lines)
