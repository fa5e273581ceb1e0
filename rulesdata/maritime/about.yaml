about:
  title: Maritime
  system: OSR, silver standard
  order: 2
  summary: Ships from raft to frigate, their crews and guns, and fast abstract sea fights.
  credit: |
    The facts and figures come from “My Maritime Fantasy” at
    [diceblade.blogspot.com/2019/10/my-maritime-fantasy.html](https://diceblade.blogspot.com/2019/10/my-maritime-fantasy.html), whose ships
    follow *Lamentations of the Flame Princess*. For sailing itself, its author uses Skerples's rules.

units:
  sp: money
  day: time
  round: combat
  SHP: 1
  slot: 1

values:
  percentile: {value: d100%, label: Percentile dice, ruling: chances}

types:
  ship: {type: ships, label: Ship, example: caravel}
  points: {type: whole SHP from 0 to 10000}
  days: {type: whole days to 3650, label: Time, example: 7}
  option: {type: yes/no, default: no}
  number_of: {type: count to 1000, default: 0}

terms:
  Ship Hit Dice: A ship's size. They set her hit points, her slots, her gunnery and the force of her ram.
  SHP: Ship Hit Points. Each is worth {{ maritime.points_per_shp }} of a character's hit points.
  speed die: The die that a ship adds to her maneuver roll. Damage and short crews step it down.
  slot: A share of the hold. Cargo, guns, shot and wood all draw on the same slots.
  maneuver roll: The roll that opens each round of a fight. Only its winner acts.
  adrift: Unable to steer, for want of speed or of crew.
  disadvantage: Roll the die twice and keep the lower.
