coin: gp
fields:
  money: coin
  distance: distance
tables:
  voyage_lines: [income]
  voyage_choices: [step]
calculators:
  voyage:
    sampled: yes
    inputs:
      [ship, miles, origin, destination, navigation, trading, bargaining, charisma, player_captain,
       player_lieutenants, player_mates, purse, wait, soliciting, berth]
    results: [profit, days, sales, freight, fares, goods, wages, food, fees, duty, charts, upkeep]
