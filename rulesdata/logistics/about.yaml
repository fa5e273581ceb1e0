about:
  title: Logistics
  system: 5th edition
  order: 3
  usage_die: steps_down_on
  summary: One usage die stands for all of a ship's food, water, rope and powder.
  credit: |
    The facts and figures come from “Naval Logistics”, whose address we do not know. It cites
    *Limithron's Guide to Naval Combat*.

units:
  gp: money

terms:
  usage die: A die that stands for a stock. A low roll shrinks it to the next size down.
  Supplies check: A roll of the ship's usage die.
  cargo slot: A share of the hold, which is empty or holds either trade cargo or supplies.
  depleted: >-
    With no supplies left, the crew starve, weapon attacks and repair checks have disadvantage, and the ship
    is stressed.
  leg: One stage of a voyage, as the GM divides it.

rulings:
  check:
    title: The Supplies check
    problem: The whole system turns on a check that the source never defines.
    answer: >-
      Roll the usage die. On {{ logistics.steps_down_on }} or less it steps down one size, which frees a slot.
      The smallest die steps down to empty.
  when:
    title: When to check
    problem: As printed, supplies are checked once a voyage, but the crew's die once a leg, and neither is measured.
    answer: >-
      The GM says how many legs a voyage has, and may add a check for each battle and each day of repairs. A
      ship whose check empties the die still sails.
  buying:
    title: Buying supplies
    problem: The price names no quantity, the table stops short, and no ships are described.
    answer: >-
      The price is for one slot, and a port may raise it. At most {{ logistics.most_slots }} slots hold supplies.
      The GM enters how many slots the ship has.
  pulling:
    title: Pulling an item
    problem: The source does not cover several items at once, or an empty hold.
    answer: >-
      Each item must be worth strictly under {{ logistics.item_limit }}, and each costs one check. Nothing can be
      pulled from a depleted ship.
  depleted:
    title: Running out
    sets_aside: yes
    problem: A depleted ship is said to be unable to fight or repair, and then to do both at disadvantage.
    answer: >-
      A depleted ship fights and repairs at disadvantage. The crew's usage die is optional, of a size that the GM picks, and is checked
      each leg only while the ship is depleted.
  undefined:
    title: Named but not defined
    problem: Improved Pantry, Light Load, the stressed condition and bastions belong to other books.
    answer: We name Improved Pantry, Light Load, stressed and bastions, and invent nothing.
