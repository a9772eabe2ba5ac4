import { addScore, Timer, win } from "gambit-arcade/kit";
import { LAST_DAY } from "./calendar.ts";
import { daysOf, REST, TRAVEL } from "./rules.ts";
import { type Scene, today } from "./scene.ts";

export function isBusy({ world, player, Activity }: Scene): boolean {
  return world.Timer.ticksLeft[player] + Activity.lostDays[player] > 0;
}

export function beginCommand({ world, rules, player, Activity }: Scene, action: number): void {
  const [least, most] = daysOf(rules, action);
  Activity.action[player] = action;
  world.add(player, Timer, { ticksLeft: world.random.int(least, most) });
}

/** A command's effect comes after its last day. */
export function finishCommand(scene: Scene): void {
  const { world, rules, player, Supplies, Activity } = scene;
  const action = Activity.action[player];
  world.remove(player, Timer);
  if (action === TRAVEL) travel(scene);
  else if (action === REST) {
    const gained = Math.min(rules.restHealth, rules.health - world.Health.points[player]);
    world.Health.points[player] += gained;
    world.emit("rest", player, gained);
  } else {
    Supplies.food[player] += rules.huntPounds;
    world.emit("hunt", player, rules.huntPounds);
  }
}

function travel(scene: Scene): void {
  const { world, rules, player, Journey } = scene;
  const [least, most] = rules.travelMiles;
  const miles = Math.min(world.random.int(least, most), rules.miles - Journey.miles[player]);
  Journey.miles[player] += miles;
  addScore(world, miles);
  world.emit("travel", player, miles);
  if (Journey.miles[player] < rules.miles) return;
  addScore(world, (LAST_DAY - today(scene)) * rules.spareDayPoints);
  win(world);
}
