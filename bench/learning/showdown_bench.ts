import { benchStage } from "../stage.ts";

benchStage("showdown");
