needs_world: yes
coin: gp
units: [month]
fields:
  money: coin
calculators:
  voyage:
    sampled: yes
    inputs:
      [ship, miles, origin, destination, navigation, trading, bargaining, charisma, player_captain,
       player_lieutenants, player_mates, purse, wait, soliciting, berth, duty_is_set, set_duty]
    results: [profit, days, sales, freight, fares, goods, wages, food, fees, duty, charts, upkeep]
