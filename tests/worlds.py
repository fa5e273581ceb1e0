"""Worlds for tests, and distances worked out without the code under test."""

from itertools import product

from hypothesis import strategies as st

ISLES = """\
ports:
  Saltmarsh: {size: average}
  Port Royal: {size: large, duty: 12%}
  Freehaven: {size: small, duty: 0%}
  Skull Cove: {size: small, secret: yes}
routes:
  Saltmarsh: {Port Royal: 420 miles, Skull Cove: 90 miles}
  Port Royal: {Freehaven: 700 miles}
  Freehaven: {Skull Cove: 110 miles}
"""
SIZES = ("small", "average", "large")


@st.composite
def route_sets(draw, most=8):
    """Miles by pairs of port numbers, which join them all. Few lengths, so that many ways tie."""
    count = draw(st.integers(2, most))
    miles = st.sampled_from([50, 100, 150, 420, 1001])
    routes = {(draw(st.integers(0, end - 1)), end): draw(miles) for end in range(1, count)}
    pairs = [(start, end) for end in range(count) for start in range(end)]
    return routes | draw(st.dictionaries(st.sampled_from(pairs), miles, max_size=count))


def port_count(routes):
    return 1 + max(end for _, end in routes)


def world_text(routes):
    count = port_count(routes)
    lines = ["ports:", *(f"  Isle {n}: {{size: {SIZES[n % 3]}}}" for n in range(count)), "routes:"]
    for end in range(1, count):
        legs = [
            f"Isle {start}: {miles} miles" for (start, to), miles in routes.items() if to == end
        ]
        lines.append(f"  Isle {end}: {{{', '.join(legs)}}}")
    return "\n".join(lines) + "\n"


def shortest(routes):
    """Floyd and Warshall's way, which is not Waggoner's."""
    ports = range(port_count(routes))
    miles = {
        (a, b): 0 if a == b else routes.get((min(a, b), max(a, b)), float("inf"))
        for a, b in product(ports, repeat=2)
    }
    for by, a, b in product(ports, repeat=3):
        miles[a, b] = min(miles[a, b], miles[a, by] + miles[by, b])
    return miles
