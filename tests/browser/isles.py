"""A small world for the tools' tests. Its shortest ways were worked out by hand."""

# From Saltmarsh: Gannet Rock 180, Highwater 420, Farrow 960 by Highwater, Skull Cove 1,100 by both.
WORLD = """\
ports:
  Saltmarsh: {size: average}
  Highwater: {size: large, duty: 12%}
  Gannet Rock: {size: small}
  Farrow: {size: large, duty: 0%}
  Skull Cove: {size: small, secret: yes}
routes:
  Saltmarsh: {Highwater: 420 miles, Gannet Rock: 180 miles}
  Farrow: {Highwater: 540 miles, Skull Cove: 140 miles}
"""
RENAMED = WORLD.replace("Highwater", "Żółć").replace("420", "450").replace("Saltmarsh", "Saltings")
SEA = """\
# The sea

## Encounters

| d6 | Met |
|-|-|
| 1-4 | Nothing |
| 5 | 2d4 whales |
| 6 | A wreck, with [flotsam](finds.md#flotsam) |
"""
FINDS = "# Finds\n\n## Flotsam\n\n| d4 | Find |\n|-|-|\n| 1-3 | 1d6 casks |\n| 4 | A bell |\n"


def with_world(folder, world=WORLD):
    return folder.only("trade").write("world.yaml", world)


def with_weekly_tables(folder):
    with_world(folder, f"{WORLD}each_week: [sea.md#encounters]\n")
    return folder.write("content/sea.md", SEA).write("content/finds.md", FINDS)
