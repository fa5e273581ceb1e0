rulings:
  chances:
    title: Chances and odd coins
    problem: The source gives a percentage chance without naming a die.
    answer: Roll {{ maritime.percentile }}, and succeed at or under the chance. Money is rounded down to the silver.
  hit_points:
    title: Hit points and sinking
    problem: Ships have Hit Dice, but the size of the die is never given.
    answer: >-
      Roll {{ maritime.hit_die }} for each Hit Die, once. Divide ordinary damage by {{ maritime.points_per_shp }} and
      round down, attack by attack. The time to sink is rolled once.
  prices:
    title: Prices and daily travel
    problem: Prices do not rise with size, and the source leaves a day's travel to other rules.
    answer: Prices stay as printed. Where a rule needs the length of a journey, it asks for days.
  slots:
    title: Slots
    problem: >-
      Cargo, guns and shot each speak of slots, perhaps of different kinds. The guns are numbered but never
      given sizes, and “500 kg or 500 coins” are very different loads.
    answer: >-
      Cargo, guns, shot and wood share one pool. A gun's number in the list is its size. A “shot” is a stock
      of one kind, not a single round. The two loads stay as printed.
  short_crew:
    title: Short crews
    problem: A crew of exactly three-quarters, a half or a quarter is in no band, and the damage has no period.
    answer: A short crew's damage is for each day under way.
  speed:
    title: Speed
    problem: A speed die is reduced “by one”, down to zero, and a drifting ship has no rules for combat.
    answer: >-
      Speed drops by sizes of die. Below the smallest the ship is adrift: she maneuvers on a plain
      {{ maritime.maneuver_die }} and may only fire, double loaded or not, or douse a fire.
  wages:
    title: Wages
    problem: The source does not say which ships are oared, or whether officers count toward the crew.
    answer: >-
      The ship table marks the oared ships, which hire oarsmen unless told otherwise. Captain and navigator
      come on top of the crew. Wages build up for each day of travel, and are paid to the survivors in port.
  rate_of_fire:
    title: Rate of fire
    sets_aside: yes
    problem: Read literally, the printed rate lets a bigger gun fire more often.
    answer: By default the printed rate is read as a time to reload. Guns start a fight loaded.
  to_hit:
    title: The number to hit
    problem: Attacks are made against “Chain”, with no number.
    answer: Chain is ascending armor class {{ maritime.armor_class }}. A total that equals it hits.
  deaths:
    title: Deaths
    problem: Deaths are counted by “points of damage”, which could be on either scale.
    answer: Count deaths hit by hit, from the damage to the hull.
  grape:
    title: Grape shot
    sets_aside: yes
    problem: At the printed rate of deaths, the shot meant for sweeping decks kills fewer than ball does.
    answer: >-
      Each part of grape's damage is rounded down, and the hull's kills nobody. By default the crew's part kills
      {{ maritime.grape_sweep }} of the whole roll, rounded down.
  chain_shot:
    title: Chain shot
    problem: The source does not say whether chain shot also does damage.
    answer: By default chain shot does damage as well as slowing.
  fire:
    title: Fire
    problem: A fire bomb may start a fire, but fire has no effect and no remedy.
    answer: >-
      The bomb's damage is rounded down. A fire does {{ maritime.fire_damage }} at the end of each round until
      the ship, even adrift, spends a round that she has won on dousing it.
  double_loading:
    title: Double loading
    sets_aside: yes
    problem: It is paid for from an “ammunition dice”, which appears nowhere else.
    answer: >-
      After double loading, roll at once for the loss of that stock of shot. The damage roll is doubled before the kind of
      shot applies.
  round:
    title: A round
    problem: Ties, several targets, several guns and the reach of “the previous round” are not covered.
    answer: >-
      Only the winner acts, and those who tie for first roll again. Fire means every loaded gun, with one roll
      each. A lost roll cancels a Close or a Withdraw. An action names its target, and Close holds for that
      target alone. Any hook blocks Escape.
  ramming:
    title: Ramming
    problem: No attack roll is mentioned, and the damage has no scale.
    answer: A ram always hits. Its damage is in SHP, and it kills no crew.
  creatures:
    title: Creatures
    problem: Sea creatures take part in fights, but have no statistics.
    answer: >-
      The GM enters a speed die, hit points and an attack, and a bulk in Ship Hit Dice for when a ship rams
      it. The forms start from a middling monster.
  repair:
    title: Repairs
    problem: The caps do not say which moment counts or how to round. Wood has no price, and port work no time.
    answer: >-
      A crew under {{ maritime.repair_crew }} of the minimum mends nothing. Caps go by the lowest hit points
      since port, round down, and are never under one. Wood costs {{ maritime.wood_price }} a slot and obeys
      the caps. A yard mends {{ maritime.port_repair_pace }} a day.
