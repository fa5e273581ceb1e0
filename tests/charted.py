"""Worlds of several shapes, for the chart's tests."""

import json
import math
import random

FIRST = "Salt Gull Tar Crab Kings Mist Black Whale Far Cold Amber Rook Storm Pearl Wrack Eel Lantern Gale"
LAST = "marsh, Rock,haven, Quay,mouth, Bay,wick, Sound,holm,ness, Roads,port, Head,ey, Ferry,stow, Deep"
SHAPES = ("isles", "chain", "star", "wild", "tangle")


def names(count, ending=""):
    every = [first + last + ending for first in FIRST.split() for last in LAST.split(",")]
    return random.Random(count).sample(every, count)


def routes(shape, count, seed=0):
    """By the numbers of their ends."""
    chance = random.Random(seed)
    if shape == "chain":
        return {(n - 1, n): chance.randrange(100, 400, 10) for n in range(1, count)}
    if shape == "star":
        return {(0, n): chance.randrange(200, 500, 10) for n in range(1, count)}
    if shape == "wild":
        pairs = [(chance.randrange(n), n) for n in range(1, count) for _ in range(1 + n % 2)]
        return {pair: chance.choice([1, 8, 90, 700, 12000, 99000]) for pair in pairs}
    if shape == "tangle":
        return {
            (a, b): chance.randrange(50, 900)
            for b in range(count)
            for a in range(max(b - 16, 0), b)
        }
    side = 300 * math.sqrt(count)
    spots = [(chance.random() * side * 1.3, chance.random() * side) for _ in range(count)]
    found = {}
    for n, spot in enumerate(spots):
        others = sorted(range(count), key=lambda other: math.dist(spot, spots[other]))[1:]
        earlier = [each for each in others if each < n][:1]  # which joins them all
        for other in others[:2] + earlier:
            found[min(n, other), max(n, other)] = round(math.dist(spot, spots[other]), -1) + 10
    return found


def world_text(names, routes, extras=None, top=""):
    """`extras` has more for some ports to say, by their numbers."""
    quoted = [json.dumps(name, ensure_ascii=False) for name in names]
    sizes = ["average", "large", "small", "small", "average"]
    lines = [top, "ports:"]
    for number, name in enumerate(quoted):
        lines.append(f"  {name}: {{size: {sizes[number % 5]}, {(extras or {}).get(number, '')}}}")
    lines.append("routes:")
    for number, name in enumerate(quoted):
        legs = [f"{quoted[b]}: {miles:g} miles" for (a, b), miles in routes.items() if a == number]
        lines += [f"  {name}: {{{', '.join(legs)}}}"] if legs else []
    return "\n".join(lines) + "\n"


def world_of(shape, count, seed=0, ending=""):
    return world_text(names(count, ending), routes(shape, count, seed))
