coin: gp
fields:
  money: coin
  distance: distance
  loads: cargo
  weeks: whole weeks to 520
tables:
  ports: []
  goods: []
  ships: []
calculators:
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
  charter: {inputs: [ship, miles], results: [fee]}
  inspection: {inputs: [busy], results: [hours]}
  freight: {inputs: [loads, miles], results: [fee]}
