import * as kit from "gambit-arcade/kit";
import { isFlagshipDue } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { FAIR_COLUMNS, SHIP_HEIGHT, SHIP_WIDTH } from "./ships.ts";

const ROLES = ["scout", "weaver", "diver", "sniper"] as const;

type Role = (typeof ROLES)[number];

interface Formation {
  readonly role: Role;
  /** For each ship: its rank, counted from the front, and its row, counted from the middle. */
  readonly ranks: readonly number[];
  readonly rows: readonly number[];
}

const FORMATIONS: readonly Formation[] = [
  { role: "diver", ranks: [0, 0], rows: [-5, 5] },
  { role: "diver", ranks: [0, 1, 1, 2, 2], rows: [0, -2, 2, -4, 4] },
  { role: "weaver", ranks: [0, 1, 2, 3, 4], rows: [0, 0, 0, 0, 0] },
  { role: "sniper", ranks: [0, 1, 2], rows: [-3, 3, 0] },
  { role: "scout", ranks: [0, 0, 0, 1], rows: [-3, 0, 3, 0] },
  { role: "scout", ranks: [0, 1, 2, 3], rows: [-3, -1, 1, 3] },
  { role: "scout", ranks: [0, 1, 2, 3], rows: [3, 1, -1, -3] },
];
/** The first formation is the flagship's escort, and is never drawn by lot. */
const ESCORT = 0;

const RANK_COLUMNS = 6;
/** Columns a second, however great the pressure. */
const TOP_SPEED = 60;
/** Divers peel off one by one: the first after its warning and this, and the rest this far apart. */
const PEEL_TICKS = kit.toTicks(0.45);

export function launchShips(scene: Scene): void {
  if (scene.ships.size === 0) shortenLull(scene);
  if (scene.Timer.ticksLeft[scene.hangar] === 0) openHangar(scene);
}

function shortenLull({ rules, hangar, Timer: { ticksLeft } }: Scene): void {
  ticksLeft[hangar] = Math.min(ticksLeft[hangar], kit.toTicks(rules.lullSeconds));
}

function openHangar(scene: Scene): void {
  const { world, rules, hangar, ships, Timer: { ticksLeft } } = scene;
  while (ticksLeft[hangar] === 0 && ships.size < kit.inRound(world, rules.mostShips)) {
    if (scene.Wave.shipsLeft[hangar] > 0) launchInFormation(scene);
    else if (isFlagshipDue(scene)) return;
    else if (totalOdds(scene) === 0) launchAlone(scene);
    else if (lacksShips(scene)) startWave(scene, drawFormation(scene));
    else return;
  }
}

/** Count the points of ships in the air too, or a player could leave them alive to be sent more. */
function lacksShips({ rules, player, ships, Tally }: Scene): boolean {
  return Tally.points[player] + ships.size * rules.shipPoints < rules.roundPoints;
}

export function callEscort(scene: Scene): void {
  startWave(scene, ESCORT);
}

/** This round's odds, in the order of ROLES. */
function oddsOf({ world, rules }: Scene): number[] {
  return [rules.scoutOdds, rules.weaverOdds, rules.diverOdds, rules.sniperOdds]
    .map((list) => kit.inRound(world, list));
}

function totalOdds(scene: Scene): number {
  return oddsOf(scene).reduce((sum, odds) => sum + odds);
}

/** A role by its odds, and then any of that role's formations. */
function drawFormation(scene: Scene): number {
  const { random } = scene.world;
  let lot = random.int(1, totalOdds(scene));
  const role = ROLES[oddsOf(scene).findIndex((odds) => (lot -= odds) <= 0)];
  const choices = FORMATIONS.flatMap((one, i) => i !== ESCORT && one.role === role ? [i] : []);
  return choices[random.int(0, choices.length - 1)];
}

function startWave({ world, rules, hangar, Wave, Timer }: Scene, formation: number): void {
  const { role, rows } = FORMATIONS[formation];
  const margin = 1 + (role === "weaver" ? Math.ceil(rules.weaveRows) : Math.max(...rows));
  Wave.formation[hangar] = formation;
  Wave.shipsLeft[hangar] = rows.length;
  Wave.row[hangar] = world.random.int(margin, rules.height - 1 - margin) + 0.5;
  Timer.ticksLeft[hangar] = 0;
}

function launchInFormation(scene: Scene): void {
  const { world, rules, hangar, player, Wave, Timer } = scene;
  const { role, ranks, rows } = FORMATIONS[Wave.formation[hangar]];
  const place = rows.length - Wave.shipsLeft[hangar]--;
  const entry = { x: rules.width - SHIP_WIDTH / 2, y: Wave.row[hangar] + rows[place] };
  const isFair = kit.distanceTo(world, player, entry) >= FAIR_COLUMNS;
  launch(scene, isFair ? entry : anyFairEntry(scene), role, place);
  Timer.ticksLeft[hangar] = Wave.shipsLeft[hangar] === 0
    ? ticksFor(scene, rows.length)
    : Math.round((ranks[place + 1] - ranks[place]) * RANK_COLUMNS / shipSpeed(scene));
}

function launchAlone(scene: Scene): void {
  scene.Timer.ticksLeft[scene.hangar] = ticksFor(scene, 1);
  launch(scene, anyFairEntry(scene), "scout", 0);
}

function launch(scene: Scene, entry: kit.Point, role: Role, place: number): void {
  const { world, rules, spawn } = scene;
  const diveTicks = kit.toTicks(rules.diveWarningSeconds) + (place + 1) * PEEL_TICKS;
  spawn("ships", {
    Position: entry,
    Velocity: { x: -shipSpeed(scene) },
    Hitbox: kit.box(SHIP_WIDTH, SHIP_HEIGHT),
    Timer: { ticksLeft: kit.toTicks(kit.inRound(world, rules.shipReloadSeconds) / 2) },
    Weaver: role === "weaver",
    Sniper: role === "sniper",
    Jink: role === "sniper" && {},
    Diver: role === "diver" && { ticksLeft: diveTicks },
  });
}

function anyFairEntry({ world, rules, player }: Scene): kit.Point {
  return kit.clearOf(world, player, FAIR_COLUMNS, () => ({
    x: rules.width - SHIP_WIDTH / 2,
    y: world.random.int(1, rules.height - 2) + 0.5,
  }));
}

function shipSpeed(scene: Scene): number {
  const speed = kit.inRound(scene.world, scene.rules.shipColumnsPerSecond);
  return kit.perTick(Math.min(TOP_SPEED, speed * kit.pressure(scene)));
}

/** The wait that follows this many ships. */
function ticksFor(scene: Scene, ships: number): number {
  const seconds = ships * kit.inRound(scene.world, scene.rules.shipSeconds);
  return Math.max(1, kit.toTicks(seconds / kit.pressure(scene)));
}
