// Moves for random play of the forecast.

const SHIPS = ["small_merchant", "large_merchant", "cog"];
const PORTS = ["small", "large", "saltmarsh", "highwater", "farrow", "Żółć"];

export function moves(_state, _log, random) {
  const field = random.pick(["miles", "wait", "purse", "player_mates", "charisma"]);
  return [
    ["assume", { ship: random.pick(SHIPS), miles: `${random.int(1, 5000)}` }],
    ["assume", { [random.pick(["origin", "destination"])]: random.pick(PORTS) }],
    ["assume", { [field]: random.junk() }],
  ];
}
