values:
  usual_wait: {value: 2 weeks, type: whole weeks from 1, label: Longest wait, supplied: voyage}
  open_purse: {value: 1000000 gp, supplied: voyage}

calculators:
  voyage:
    title: One whole voyage
    inputs:
      ship: ship
      miles: {type: miles above 0 to 20000, label: Distance, example: 800}
      origin: {type: port, label: Port of departure, default: average}
      destination: {type: port, label: Port of arrival, default: average}
      navigation: score
      trading: {type: score, label: Trade}
      bargaining: score
      charisma: {type: modifier from -10 to 10, label: Charisma modifier, default: 0}
      player_captain: {type: option, label: A player is captain}
      player_lieutenants: {type: hands, label: Players as lieutenants}
      player_mates: {type: hands, label: Players as mates}
      purse: {type: money, label: Purse for goods, default: open_purse, example: open_purse}
      wait: {type: whole weeks from 1 to 52, label: Longest wait in each port, default: usual_wait}
      soliciting: {type: yes/no, label: Ask around for freight, default: yes}
      berth: {type: option, label: Take a berth if there is one}
      extra: {for: hand in crew, type: hands, name: "extra_{rows}", label: "Extra {rows}"}
      duty_is_set: {type: yes/no, label: The port sets its duty, default: no, quiet: yes}
      set_duty: {type: chance, label: The port's duty, default: 0%, quiet: yes}
    require:
      - that: room >= 0 loads
        input: miles
        else: The provisions for {miles} would more than fill the hold.
    steps:
      facts: {is: ship_facts(ship), label: The ship}
      pay:
        label: The crew
        is: >-
          payroll(hand = extra + (facts.crew if hand == standard_hand else 0), player_captain = player_captain,
          player_lieutenants = player_lieutenants, player_mates = player_mates)
      route: passage(ship, miles)
      travellers: >-
        min(passengers(ship, origin, destination).aboard, ledger_berths(facts.crew, facts.berths,
        ledger_company(hand = extra + (facts.crew if hand == standard_hand else 0)).berthed).free)
      mouths: {is: "ledger_mouths(pay.heads, travellers)", label: Mouths to feed}
      stores: provisions(ship, mouths.at_sea, round_up(route.days, 1 week))
      room: {is: facts.hold - stores.extra_loads, label: Room in the hold}
      shipment: {is: freight_offer(soliciting).loads, label: Freight offered}
      carried: {is: shipment if shipment <= room else 0 loads, label: Freight carried, ruling: voyage}
      sellers: merchants(origin, charisma).count
      lots:
        label: Seller
        for: place in up_to(sellers)
        carry: {space: room - carried, coin: purse, waited: 0}
        steps:
          number: {is: place, label: Place in the queue}
          week: arrivals(sellers, place).week
          lot: offer(origin)
          price: lot.price
          precious: lot.precious
          in_time: {is: week * 1 week <= wait, label: Comes in time}
          affordable: round_down(coin / price) * 1 load if price > 0 gp else space
          bought: min(lot.loads, space, affordable) if in_time else 0 loads
          cost: purchase(price, bought).cost
          taken: {is: bought > 0 loads, label: Lots bought}
          longer: {is: week - waited if taken else 0, label: Further weeks waited}
          waited: waited + longer
          space: space - bought
          coin: coin - cost
      chart_set: {is: "charts(origin, miles)", label: Charts}
      weeks:
        label: Check
        for: check in up_to(route.checks)
        steps:
          delay: navigation(navigation, chart_set.complete).delay
      at_sea: {is: route.days + sum(weeks.delay), label: Time at sea}
      buyers: merchants(destination, charisma).count
      queue:
        label: Buyer
        for: place in up_to(buyers)
        steps:
          in_time: {is: "arrivals(buyers, place).week * 1 week <= wait", label: Comes in time}
      wanted: {is: sum(queue.in_time) * lots_per_buyer, label: Lots that buyers will take}
      market:
        label: Lot
        for: lot in lots
        steps:
          others:
            label: Beside lot
            for: other in lots
            steps:
              dearer:
                label: Lots sold before it
                is: >-
                  lot.taken and other.taken
                  and (other.cost > lot.cost or other.cost == lot.cost and other.number < lot.number)
          ahead: {is: sum(others.dearer), label: Dearer lots, ruling: voyage}
          sold: lot.taken and ahead < wanted + lots_per_agent
          by_agent: {is: sold and ahead >= wanted, label: Through an agent}
          agents:
            label: Agent
            for: each in up_to(1 if by_agent else 0)
            steps:
              hired: {is: agent(), label: The agent}
              skill: {is: hired.bargaining, label: Agent's Bargaining}
              commission: hired.commission
          proceeds: >-
            sale(lot.price, lot.bought, miles, destination, skill_check(trading).outcome,
            skill_check(sum(agents.skill) if by_agent else bargaining).outcome, lot.precious,
            by_agent).proceeds if sold else 0 gp
          settled: {is: "ledger_sale(proceeds / 1 gp, lot.cost / 1 gp if sold else 0)", label: Settling}
          cost: round_down(settled.paid * 1 gp) + round_down(settled.consignor * 1 gp) if sold else 0 gp
          fee:
            label: Agent's fee
            is: agent_fee(settled.gain * 1 gp, sum(agents.commission)).fee if by_agent else 0 gp
          landed: {is: lot.bought if sold else 0 loads, label: Cargo landed}
      sales: {is: sum(market.proceeds), label: Goods sold, type: gp, ruling: voyage}
      goods: {is: sum(market.cost), label: Cost of goods sold, type: gp, ruling: voyage}
      met: {is: "round_up(min(sum(lots.taken), wanted) / lots_per_buyer)", label: Buyers met}
      selling: {is: "arrivals(buyers, met).week * 1 week if met > 0 else 0 weeks", label: Wait for buyers}
      docked_out: {is: berth and berth().found, label: Berthed at the start}
      docked_in: {is: berth and berth().found, label: Berthed at the end}
      all_hands: facts.crew + sum(extra)
      helpers: {is: "max(gang_size - all_hands, 0)", label: Dockers to make up a gang}
      loading: handling(sum(lots.bought) + carried, all_hands + helpers, load, dock if docked_out else anchorage)
      unloading: handling(sum(market.landed) + carried, all_hands + helpers, unload, dock if docked_in else anchorage)
      wear: upkeep(facts.hull, miles)
      first_stay: stay(sum(lots.longer) * 1 week, loading.days).days
      second_stay: stay(selling, unloading.days + wear.days).days
      days: {is: first_stay + at_sea + second_stay, label: Time taken, type: whole days}
      freight: {is: "freight(carried, miles).fee if carried > 0 loads else 0 gp", type: gp}
      fares: {is: "fare(travellers, miles).fare", type: gp}
      wages_in_first_port: wages(pay.rate, first_stay).total
      wages_at_sea: wages(pay.rate, at_sea).total
      wages_in_second_port: wages(pay.rate, second_stay).total
      wages: {is: wages_in_first_port + wages_at_sea + wages_in_second_port, type: gp}
      food_in_first_port: food(mouths.in_port, first_stay).cost
      food_in_second_port: food(ledger_mouths(pay.heads).in_port, second_stay).cost
      food: {is: stores.rations + stores.barrels + food_in_first_port + food_in_second_port, type: gp}
      fees_in_first_port: port_fees(origin, facts.hull, first_stay, docked_out).moorage
      fees_in_second_port: port_fees(destination, facts.hull, second_stay, docked_in).total
      dockers_pay:
        label: Dockers' pay
        is: dockers(helpers, loading.hours).cost + dockers(helpers, unloading.hours).cost if helpers > 0 else 0 gp
      fees:
        label: Port and agent's fees
        is: fees_in_first_port + fees_in_second_port + sum(market.fee) + dockers_pay
        type: gp
      duty:
        is: >-
          customs(sum(lots.cost), duty_is_set = duty_is_set, set_duty = set_duty).duty
          if sum(lots.taken) > 0 else 0 gp
        type: gp
      charts: {is: chart_set.cost, type: gp}
      upkeep: {is: wear.cost, type: gp}
      profit: sales + freight + fares - goods - wages - food - fees - duty - charts - upkeep
    results: [profit, days, sales, freight, fares, goods, wages, food, fees, duty, charts, upkeep]
    example: One run of {miles} in a {ship} took {days}. Goods bought for {goods} sold for {sales}, and the profit was {profit}.
