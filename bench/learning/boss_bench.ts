import { benchStage } from "../stage.ts";

benchStage("boss");
