# The ledger's own rulings. This file names no unit and nothing of the other files, so that any edit of
# those leaves it sound.

rulings:
  work_on_offer:
    title: Work on offer
    problem: The source gives chances for each port, and does not say whether a change of plan earns a new roll.
    answer: >-
      One roll for freight and one for a charter last the whole visit. Passengers are rolled once for each
      destination. A ship keeps any chart that she has bought.
  unsold_goods:
    title: Unsold goods
    problem: The source does not say what goods are worth while nobody has bought them.
    answer: >-
      They stay aboard at what they cost, and are no part of a voyage's profit. Goods that are lost or put
      ashore are written off at that cost.
  prizes:
    title: Prizes
    problem: The crew is promised a part of any prize, but the guild's terms name none.
    answer: >-
      A prize or treasure is divided by the listed shares, on guild terms too. It is divided by itself, so a
      loss on the trading does not come out of it.
  room_aboard:
    title: Room aboard
    problem: The source gives the room beyond a standard crew, but not who has it, nor what happens when the hull is gone.
    answer: >-
      Hands beyond the standard crew sleep in the passengers' berths. When those are full the ledger warns the
      GM, who decides. A ship with no hull points stops, even at sea.
  charter_port:
    title: Where a charter is bound
    problem: The source sends a charter to the most remote port in range. It does not say how that is measured, nor what happens if there is none.
    answer: >-
      Where the campaign has a chart, it is the farthest port in range by the shortest way, and of two as far,
      the one that is listed first. If no port is in range, the GM names a place and its distance.

calculators:
  ledger_berths:
    title: Berths aboard
    for_tools: yes
    inputs:
      standard: {type: count, label: Standard crew, example: 10}
      berths: {type: count, label: Passenger berths, example: 2}
      hands: {type: count, label: Hands aboard, example: 11}
      passengers: {type: count, default: 0}
    steps:
      taken: {is: "max(hands - standard, 0) + passengers", label: Berths wanted, ruling: room_aboard}
      free: {is: "max(berths - taken, 0)", label: Free berths, type: count}
      over: {is: "max(taken - berths, 0)", label: People with no berth, type: count}
    results: [free, over]
    example: With {hands} hands on a ship for {standard}, {free} of her {berths} berths is free.

  ledger_stopped:
    title: Is the ship stopped?
    for_tools: yes
    inputs:
      hull: {type: count, label: Hull points left, example: 0}
    steps:
      stopped: {is: hull == 0, label: She is stopped, ruling: room_aboard}
    example: "Stopped, with {hull} hull points left: {stopped}."
