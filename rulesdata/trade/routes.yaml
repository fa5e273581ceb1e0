needs: world.yaml

from_places:
  route: {distance: origin to destination}

calculators:
  route:
    title: Between two ports
    for_tools: yes
    inputs:
      distance: distance
      loads: {type: whole loads from 1 to 10000, label: Cargo, default: 10}
    steps:
      miles: {is: distance, label: Miles to sail, type: miles}
      freight: {is: "freight(loads, miles).fee", type: gp}
      fare: {is: "fare(1, miles).fare", label: Fare for each passenger, type: gp}
    results: [miles, freight, fare]
    example: Over {miles}, {loads} of freight pay {freight}, and each passenger pays {fare}.

handouts:
  routes:
    title: Route book
    summary: Miles, days, freight and fares between every two ports.
    blocks:
      - text: "{{ trade.places.chart }}"
      - text: >-
          Each passage takes the shortest chain of routes, in a ship fresh from upkeep, with no failed
          Navigation check. Freight is for the cargo in its heading, and a shipper pays at least
          {{ trade.minimum_fee }}.
      - between:
          - {grid: passage, columns: {ship: all}, results: days}
          - {grid: freight, columns: {loads: 10}, results: fee, headings: "Freight, {}"}
          - {grid: fare, columns: {passengers: 1}, results: fare, headings: "Fare for {}"}
