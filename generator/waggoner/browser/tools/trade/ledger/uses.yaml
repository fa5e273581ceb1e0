coin: gp
each_week: yes
units: [day, week]
fields:
  money: coin
  distance: distance
  loads: cargo
  purse: {type: money, default: 1000000}
  amount: coin from -1000000000 to 1000000000
  worth: coin to 1000000000
  weeks: whole weeks to 520
  dockers: count to 10000
  damage: count from 1 to 1000
  points: {type: count from 1 to 1000, label: Hull points}
  days_lost: {type: whole days from 1 to 365, label: Time lost}
  food_left: {type: whole days to 3650, label: Food left}
  base_price: {type: coin to 1000000, label: Base price of a load}
  navigation: score
  trading: {type: score, label: Trade}
  bargaining: score
  charisma: {type: modifier from -10 to 10, label: Charisma modifier, default: 0}
values: [lots_per_agent, lots_per_buyer, offers_per_lot, sale_needs_haul, charter_needs_empty_ship, standard_hand]
tables:
  ports: []
  goods: []
  ships: []
rows:
  checks: [untried]
  tasks: [load, unload]
  places: [dock, anchorage]
calculators:
  # A port
  merchants: {inputs: [port, charisma], results: [count]}
  arrivals: {inputs: [merchants, place], results: [week]}
  offer: {inputs: [port], results: [grade, price, loads, precious]}
  berth: {results: [found]}
  pilot: {results: [fee]}
  inspector: {results: [valuation, rate]}
  charts: {inputs: [port, miles], results: [needed, found, cost]}
  passengers: {inputs: [ship, origin, destination], results: [seeking]}
  freight_offer: {inputs: [soliciting], results: [loads]}
  charter_offer: {results: [offered, range]}
  fare: {inputs: [passengers, miles], results: [fare]}
  inspection: {results: [hours]}
  # The ship and her crew
  ship_facts: {inputs: [ship], results: [price, crew, hold, berths]}
  used_ship: {inputs: [ship], results: [price, refit]}
  hull_points: {inputs: [ship], results: [hull]}
  payroll:
    inputs: [skill, player_captain, player_lieutenants, player_mates]
    results: [monthly, heads, rate, lieutenants, mates]
  ledger_company: {results: [all_hands, berthed, sharing]}
  ledger_berths: {inputs: [standard, berths, hands, passengers], results: [free, over]}
  ledger_stopped: {inputs: [hull], results: [stopped]}
  wages: {inputs: [rate, days], results: [total]}
  upkeep: {inputs: [hull, miles], results: [cost, days, speed_lost, hull_lost]}
  dry_dock: {inputs: [ship, port, afloat], results: [days, fee]}
  overhaul_due: {inputs: [miles, days], results: [due]}
  overhaul: {inputs: [ship, port, work, beached], results: [cost, days]}
  repair: {inputs: [hull, damage], results: [at_sea, cost]}
  # Dealing
  purchase: {inputs: [price, loads], results: [cost]}
  ledger_purchase: {inputs: [cost, consigned], results: [paid]}
  agent: {results: [bargaining, commission]}
  agent_fee: {inputs: [amount, commission], results: [fee]}
  skill_check: {inputs: [score], results: [outcome]}
  sale:
    inputs: [base, loads, miles, port, trade_check, bargaining, precious, agent]
    results: [proceeds, rate, total]
  ledger_sale: {inputs: [proceeds, cost, consigned], results: [paid, consignor, gain]}
  freight: {inputs: [loads, miles], results: [fee, advance, balance]}
  charter: {inputs: [ship, miles, round_trip], results: [fee]}
  shares: {inputs: [profit, crew], results: [captain, each_lieutenant, each_mate, each_hand, owners]}
  guild_shares: {inputs: [fees, consignment, speculation], results: [company]}
  split: {inputs: [amount, crew], results: [captain, each_lieutenant, each_mate, each_hand]}
  # A stay
  port_fees: {inputs: [port, hull, days, berth, tow], results: [entry, moorage, towage]}
  duty: {inputs: [value, valuation, rate], results: [duty]}
  handling: {inputs: [loads, hands, task, place], results: [hours, days]}
  dockers: {inputs: [dockers, hours], results: [cost]}
  stay: {inputs: [waited, work], results: [days]}
  food: {inputs: [heads, days], results: [cost]}
  # A passage
  ledger_mouths: {inputs: [company, passengers], results: [at_sea, in_port]}
  ledger_rations: {inputs: [heads, aboard, days], results: [short, left, lasts]}
  ledger_fresh_food: {inputs: [before, days, caught, landed], results: [without]}
  provisions: {inputs: [ship, heads, weeks, owned, aboard], results: [rations, extra_loads, barrels]}
  passage: {inputs: [ship, miles, worn], results: [days, checks]}
  progress: {inputs: [miles, days], results: [sailed, covered]}
  ledger_weeks: {inputs: [before, days, period], results: [rolls]}
  navigation: {inputs: [score, charted, overcast], results: [on_course, delay, facings]}
  fishing: {inputs: [offshore], results: [caught]}
  eaten_cargo: {inputs: [value, weeks], results: [left]}
  scurvy: {inputs: [heads, weeks], results: [sick, points, recovery]}
