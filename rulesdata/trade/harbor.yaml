values:
  berth_chance: {value: 80%, type: chance, label: Chance of a berth}
  berth_fee: {value: 1 gp / day, label: Berth for each hull point}
  anchorage_fee: 5 gp / day
  pilot_fee: {value: d6 × 10 gp, supplied: port_fees}
  towage_fee: {value: 1 gp, label: Towage for each hull point}
  inspection_wait: d6 hours
  busy_inspection_wait: d20 hours
  inspector_skill: {value: 10 + d8, type: dice}
  appraisal_error: {value: 5%, type: percent, label: Error for each point}
  duty_rate: 2d10%
  lowest_duty: {value: 1%, type: chance}
  highest_duty: {value: 100%, type: percent}
  gang_size: {value: 5, type: count from 1}
  handling_pace: {value: 1 load / hour, type: loads / hour above 0, label: A gang's pace}
  working_day: {value: 12 hours / day, type: hours / day above 0, supplied: handling}
  docker_wage: {value: 2 sp / hour, ruling: handling}

tables:
  tasks:
    title: The task
    heading: Task
    columns:
      extra: {type: signed % from -100, label: Extra time}
    rows: {load: [+50%], unload: [0%]}
  places:
    title: Where the ship lies
    heading: Place
    columns:
      extra: {type: signed % from -100, label: Extra time}
      by_boat: {type: yes/no, default: yes}
    rows: {dock: [0%, no], anchorage: [+75%, yes], beach: [+150%, yes]}
  conditions:
    title: Conditions
    heading: Conditions
    columns:
      factor: {type: number from 0, label: Time multiplied by}
    rows: {fair: [1], bad: [2], dreadful: [3]}

calculators:
  berth:
    title: Is there a berth?
    steps:
      found: {is: roll(percentile) <= berth_chance, label: A berth is vacant}
    example: >-
      Roll for a berth as the ship comes in. Without one, she lies at anchor.

  pilot:
    title: The pilot's fee
    steps:
      fee: {is: roll(pilot_fee), type: gp}
    example: The pilot asks {fee} to see the ship in and out again.

  port_fees:
    title: Port fees
    inputs:
      port: port
      hull: hull
      days: {type: duration, label: Stay}
      berth: {type: option, label: At a berth}
      tow: {type: option, label: Towed}
    steps:
      entry: {is: round_down(port.entry), type: gp, ruling: port_size}
      moorage: {is: round_down(days * (hull * berth_fee if berth else anchorage_fee)), type: gp, ruling: port_fees}
      towage: {is: round_down(hull * towage_fee) if tow else 0 gp, type: gp}
      total: entry + moorage + towage
    results: [total, entry, moorage, towage]
    example: >-
      A ship pays {entry} once, to enter. Lying at anchor for {days} adds {moorage}, so the stay
      costs {total}.

  inspection:
    title: Waiting for customs
    inputs:
      busy: {type: option, label: Busy harbor}
    steps:
      hours: {is: roll(busy_inspection_wait if busy else inspection_wait), label: Wait, type: hours}
    example: The inspector comes aboard after {hours}.

  inspector:
    title: The inspector's verdict
    inputs:
      duty_is_set: {type: yes/no, label: The port sets its duty, default: no, quiet: yes}
      set_duty: {type: chance, label: The port's duty, default: 0%, quiet: yes}
    steps:
      skill: {is: roll(inspector_skill), label: Inspector's Appraisal}
      face: {is: roll(check_die), label: Appraisal roll}
      error: {is: "max(face - skill, 0) * appraisal_error", type: percent}
      left_over: {is: face - 2 * round_down(face / 2), label: Remainder on halving the roll}
      odd: {is: left_over > 0, label: The roll is odd, ruling: customs}
      valuation: {is: "max(100% - error if odd else 100% + error, 0%)", type: percent}
      rate: {is: "set_duty if duty_is_set else clamp(roll(duty_rate), lowest_duty, highest_duty)", type: percent}
    results: [valuation, rate]
    example: This inspector values goods at {valuation} of their base price, and taxes that at {rate}.
    example_dice: 2 16 4 5

  duty:
    title: Duty at a known rate
    inputs:
      value: {type: money, label: Base price of the whole cargo}
      valuation: {type: percent to 10000, default: 100%}
      rate: {type: percent to 10000, example: 11}
    steps:
      assessed: {is: round_down(value * valuation), type: gp, ruling: customs}
      duty: {is: round_down(assessed * rate), type: gp}
    results: [duty, assessed]
    example: >-
      Where the port's rate is known to be {rate}, a cargo assessed at {assessed} pays {duty}.

  customs:
    title: Customs duty
    inputs:
      value: {type: money, label: Base price of the whole cargo}
      duty_is_set: {type: yes/no, label: The port sets its duty, default: no, quiet: yes}
      set_duty: {type: chance, label: The port's duty, default: 0%, quiet: yes}
    steps:
      verdict: inspector(duty_is_set = duty_is_set, set_duty = set_duty)
      rate: {is: verdict.rate, type: percent}
      bill: duty(value, verdict.valuation, rate)
      assessed: {is: bill.assessed, type: gp}
      duty: {is: bill.duty, type: gp}
    results: [duty, assessed, rate]
    example: >-
      Goods are worth {value}, and after the Appraisal check the inspector puts them at {assessed}.
      The duty of {rate} is charged on that figure, right or wrong, so the ship pays {duty}.
    example_dice: 2 15 5 5

  stay:
    title: Length of a stay
    inputs:
      waited: {type: whole weeks to 520, label: Waiting for merchants, example: 2}
      work: {type: duration, label: Cargo work and repairs, example: 2}
    steps:
      days: {is: "round_up(work + waited, 1 day)", label: Stay, type: whole days}
    example: "{waited} of waiting and {work} of work make a stay of {days}."

  handling:
    title: Loading and unloading
    inputs:
      loads: cargo
      hands: {type: count to 30000, example: 10}
      task: tasks
      place: places
      weather: {type: conditions, label: Conditions, default: fair}
    require:
      - {that: hands >= gang_size, input: hands, else: "It takes at least {gang_size} hands, which is one whole gang."}
    steps:
      gangs: {is: round_down(hands / gang_size), ruling: handling}
      hours:
        label: Work
        is: loads / (handling_pace * gangs) * (100% + task.extra) * (100% + place.extra) * weather.factor
        type: hours
      days: {is: "round_up(hours / working_day, 1 day)", label: Working days, type: whole days}
      boats: {is: gangs if place.by_boat else 0, label: Boats needed, type: count}
    results: [hours, days, boats]
    example: >-
      {hands} hands make {gangs} gangs, which work side by side. Stowing {loads} from a dock in fair
      weather takes them {hours}, which counts as {days} in port.

  dockers:
    title: Hiring dockers
    inputs:
      dockers: {type: count from 1 to 10000, example: 5}
      hours: {type: hours above 0 to 100000, label: Work, example: 8}
    steps:
      cost: {is: round_down(dockers * hours * docker_wage), type: gp}
    example: "{dockers} dockers for {hours} cost {cost}."
