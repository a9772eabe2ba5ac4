import { testEveryGame } from "../support/inherited.ts";

testEveryGame("long");
