# What world.yaml says of a port, and which inputs a port's name fills in.
needs: world.yaml

places:
  singular: port
  plural: ports
  has:
    size: {type: ports, label: Size}
    duty: {type: chance, label: Duty}
  distance: miles above 0 to 100000
  roles: {origin: From, destination: To, port: Port}
  chart:
    ranked_by: merchants
    links:
      Port call: {page: trade/port-call.md, takes: port}
      Which run pays from here?: {page: trade/runs.md, takes: origin}
      Will it pay?: {page: trade/forecast.md, takes: [origin, destination]}
    calculators: {route: loads, passage: ship}

from_places:
  blocks: {miles: origin to destination}
  freight: {miles: origin to destination}
  fare: {miles: origin to destination}
  charter: {miles: origin to destination}
  passage: {miles: origin to destination}
  charts: {miles: port to destination}
  sale: {miles: origin to port}
  duty: {rate: port.duty}
  inspector: {duty_is_set: port has duty, set_duty: port.duty}
  customs: {duty_is_set: port has duty, set_duty: port.duty}
  voyage: {miles: origin to destination, duty_is_set: destination has duty, set_duty: destination.duty}
