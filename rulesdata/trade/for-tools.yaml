# What the ledger and the forecast need of the rules, beyond the calculators on the pages.
# This file names no unit and nothing of the other files, so that any edit of those leaves it sound.
# Money here is a number of the coin that the ledger keeps, and time a number of days.

values:
  lots_per_agent: {value: 1, type: count, label: Lots that an agent handles in each port}
  lots_per_buyer: {value: 1, type: count from 1, label: Lots that each buyer takes}
  offers_per_lot: {value: 1, type: count from 1, label: Rolls to sell a lot in each port}
  sale_needs_haul: {value: yes, type: yes/no, label: Goods must be hauled before they are sold}
  charter_needs_empty_ship: {value: yes, type: yes/no, label: Only an empty ship can be chartered}

tables:
  voyage_lines:
    title: The lines of a voyage's accounts
    heading: Line
    for_tools: yes
    note: Each row is a result of the calculator for a whole voyage. One with no row is a cost.
    columns: {income: yes/no}
    rows:
      sales: [yes]
      freight: [yes]
      fares: [yes]
      goods: [no]
      wages: [no]
      food: [no]
      fees: [no]
      duty: [no]
      charts: [no]
      upkeep: [no]

calculators:
  ledger_mouths:
    title: Mouths that the ship feeds
    for_tools: yes
    inputs:
      company: {type: count from 1, label: Crew and officers, example: 12}
      passengers: {type: count, default: 0, example: 2}
    steps:
      at_sea: {is: company + passengers, type: count}
      in_port: {is: company, type: count}
    results: [at_sea, in_port]
    example: With {passengers} passengers, a company of {company} feeds {at_sea} at sea and {in_port} in port.

  ledger_rations:
    title: Rations aboard
    for_tools: yes
    inputs:
      heads: {type: count from 1, label: Mouths to feed, example: 12}
      aboard: {type: count, label: Rations aboard, example: 100}
      days: {type: count, label: Days to feed them, default: 0, example: 14}
    steps:
      daily: {is: heads, label: Rations eaten each day}
      needed: round_up(daily * days)
      short: {is: "max(needed - aboard, 0)", label: Rations lacking, type: count}
      left: {is: "max(aboard - needed, 0)", label: Rations left, type: count}
      lasts: {is: aboard / daily, label: Days that they last, type: number from 0}
    results: [short, left, lasts]
    example: "{heads} people eat {needed} rations in {days} days. With {aboard} aboard, they lack {short}."

  ledger_fresh_food:
    title: Days without fresh food
    for_tools: yes
    inputs:
      before: {type: count, label: Days without it so far, example: 21}
      days: {type: count, label: Days since, default: 0, example: 7}
      caught: {type: yes/no, label: The nets fed the crew, default: no}
      landed: {type: yes/no, label: She has made port, default: no}
    steps:
      without: {is: 0 if caught or landed else before + days, label: Days without it, type: count}
    example: After {before} days and {days} more, the count stands at {without}.

  ledger_weeks:
    title: Weeks for the GM's tables
    for_tools: yes
    inputs:
      before: {type: count, label: Days under way so far, example: 14}
      days: {type: count, label: Days since, example: 2}
      period: {type: count from 1, label: Days in a week, example: 7}
    steps:
      rolls:
        label: Rolls on each table
        is: round_up((before + days) / period) - round_up(before / period)
        type: count to 100
        ruling: weekly_tables
    example: After {before} days under way, the rolls for {days} more come to {rolls}.

  ledger_purchase:
    title: Paying for a lot
    for_tools: yes
    inputs:
      cost: {type: number from 0, label: Price of the lot, example: 500}
      consigned: {type: yes/no, label: On consignment, default: no}
    steps:
      paid: {is: 0 if consigned else cost, label: Paid on loading, type: number}
    example: For a lot priced at {cost}, the ship pays {paid} on loading.

  ledger_sale:
    title: Settling for a lot
    for_tools: yes
    inputs:
      proceeds: {type: number from 0, example: 700}
      cost: {type: number from 0, label: Price of the lot, example: 500}
      consigned: {type: yes/no, label: On consignment, default: no, example: yes}
    steps:
      paid: {is: "ledger_purchase(cost, consigned).paid", label: Paid on loading, type: number}
      consignor: {is: cost - paid if consigned else 0, label: Owed to the consignor, type: number}
      gain: {is: proceeds - paid - consignor, type: number}
    results: [paid, consignor, gain]
    example: A lot priced at {cost} fetches {proceeds}. The consignor takes {consignor}, and the gain is {gain}.

rulings:
  weekly_tables:
    title: Tables for each week at sea
    problem: A passage seldom lasts a whole number of weeks.
    answer: >-
      The GM's tables are rolled once for each week of a passage that she begins under way. Days that she
      loses bring no more rolls.
