/** What the build hands to the modules. publish/web/scripts.py writes it. */
declare var Waggoner: {
  /** limits.py, by the same names. */
  limits: Record<string, number>;
  /** The exports of each module whose script has loaded, by its path in this folder. */
  modules: Record<string, any>;
  /** Each rule set whose script has loaded. */
  rules: Record<string, { data: string; constants: string; compile: Function; samplers: Function }>;
  /** How every tool's state is built, whichever rule set it belongs to: by format, then by tool. */
  shapes: Record<number, Record<string, any>>;
  /** The roll tables that have loaded, by page and anchor. */
  tables: Record<string, import("./rolls/roller.js").RollTable>;
  /** The tables of world.yaml's each_week, and all that they lead to. */
  eachWeek?: {
    pieces: import("./rolls/roller.js").Piece[];
    tables: Record<string, import("./rolls/roller.js").RollTable>;
  };
  searchIndex: import("./search/places.js").SentIndex;
};
