import { benchPlay } from "../play.ts";

benchPlay("gambit");
