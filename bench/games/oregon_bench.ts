import { benchPlay } from "../play.ts";

benchPlay("oregon");
