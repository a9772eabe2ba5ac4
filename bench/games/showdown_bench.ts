import { benchPlay } from "../play.ts";

benchPlay("showdown");
