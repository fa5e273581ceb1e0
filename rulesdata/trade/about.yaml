about:
  title: Trade
  system: AD&D 1st edition
  order: 1
  summary: Buy a merchantman, hire her crew, and carry goods from port to port for profit.
  credit: |
    The facts and figures come from an article on shipping and trade at
    [dnd.sinister.net](https://dnd.sinister.net/). We follow that text; its author has since
    published a revision at
    [dnd.sinister.net/1st-edition-naval-adventuring](https://dnd.sinister.net/1st-edition-naval-adventuring/). The article draws on:

    - *Dungeon Masters Guide*, TSR 2011, 1979, pp. 29–34 and 53–55
    - *Wilderness Survival Guide*, TSR 2020, 1986, p. 33
    - *Gaz 9: The Minrothad Guilds*, TSR 9236, 1988, pp. 12–14 and 23–41
    - *Rules Cyclopedia*, TSR 1071, 1991, pp. 70–74
    - *Pirates of the Fallen Stars*, TSR 9346, 1992

units:
  gp: money
  sp: 1/20 gp
  cp: 1/200 gp
  mile: distance
  load: cargo
  ton: 2 loads
  day: time
  week: 7 days
  month: 30 days
  year: 12 months
  facing: 1
  barrel: 1
  hour: labour  # kept apart from days, because a working day is not a whole one

values:
  percentile: {value: d100%, label: Percentile dice, ruling: chances}
  check_die: {value: d20, type: dice, supplied: checks}
  usual_skill: {value: 12, type: count, supplied: voyage}

types:
  ship: {type: ships, label: Ship}
  port: {type: ports, label: Port, example: average}
  cargo: {type: whole loads from 1 to 10000, label: Cargo, example: 10}
  distance: {type: miles above 0 to 100000, label: Distance, example: 800}
  money: {type: gp to 1000000000, example: 1000}
  hull: {type: count from 1 to 1000, label: Maximum hull, example: 21}
  people: {type: count to 10000}
  duration: {type: whole days to 3650, label: Time, example: 7}
  score: {type: count from 1 to 30, default: usual_skill}
  option: {type: yes/no, default: no}

tables:
  ports:
    title: Port sizes
    heading: Port
    columns:
      merchants: modifier
      loads: modifier
      sale: {type: modifier, label: Sale roll}
      passengers: modifier
      entry: {type: gp, label: Entry fee}
      yard_price: {type: signed % from -100, label: Dry dock price}
      dock_saving: {type: chance, label: Dry dock time saved}
      chart_chance: {type: signed %}
      chart_price: {type: signed % from -100}
    rows:
      small: [-2, -2, -1, -2, 10 gp, -50%, 20%, -10%, -50%]
      average: [0, 0, 0, 0, 15 gp, 0%, 50%, 0%, 0%]
      large: [+2, +2, +1, +2, 20 gp, +50%, 80%, +10%, +50%]
    supplied:
      average.entry: port_size
      average.dock_saving: port_size
      chart_chance: port_size
      chart_price: port_size

  checks:
    title: Proficiency checks
    heading: Check
    columns:
      demand: {type: modifier, label: Trade check}
      bargain: {type: modifier, label: Bargaining check}
    rows:
      failed: [-1, -2]
      untried: [0, 0]
      passed: [+1, +2]
    note: A check that nobody tries changes nothing.{{ trade.rulings.checks }}

calculators:
  skill_check:
    title: Proficiency check
    inputs:
      score: score
      modifier: {type: modifier from -20 to 20, default: 0}
    steps:
      face: {is: roll(check_die), label: Roll}
      margin: {is: "max(face - (score + modifier), 0)", label: Failed by, ruling: checks}
      outcome: {is: passed if margin == 0 else failed, type: checks}
    results: [outcome, margin]
    example: Against a score of {score}, a roll of {face} counts as {outcome}.
