"""A house rule for trade.voyage whose profit can be worked out by hand."""

_OTHER_INPUTS = """\
      navigation: score
      bargaining: score
      charisma: score
      player_captain: option
      player_lieutenants: hands
      player_mates: hands
      purse: money
"""
_OTHER_RESULTS = """\
      sales: profit
      freight: 0 gp
      fares: 0 gp
      goods: 0 gp
      wages: 0 gp
      food: 0 gp
      fees: 0 gp
      duty: 0 gp
      charts: 0 gp
      upkeep: 0 gp
    results: [profit, days, sales, freight, fares, goods, wages, food, fees, duty, charts, upkeep]
    example: It.
"""


def simple_voyage(inputs, working):
    """With all that the tools need of it besides. `working` ends in its steps."""
    opening = "change:\n  trade.voyage:\n    inputs:\n"
    return opening + inputs + _OTHER_INPUTS + working + _OTHER_RESULTS
