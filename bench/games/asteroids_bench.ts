import { benchPlay } from "../play.ts";

benchPlay("asteroids");
