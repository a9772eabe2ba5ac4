import { type Color, palette, PAPER, type Sprite } from "gambit-arcade/kit";

/** A sprite, and the same in quarter cells, for a large screen that is not held to ASCII. */
export interface Art extends Sprite {
  readonly pixels: readonly string[];
  readonly ink: Color;
  readonly glow?: Color;
}

/** Every ship is the same above and below, so only its top half is given. */
const mirrored = (top: readonly string[]): string[] => [...top, ...top.toReversed()];

export const SCOUT: Art = {
  ink: palette.VIOLET,
  small: ["  ▄▀", "◀██═", "  ▀▄"],
  large: ["     /##", "   /##/ ", "/#####==", "\\#####==", "   \\##\\ ", "     \\##"],
  pixels: mirrored([
    "           #####",
    "         #####  ",
    "       #####    ",
    "     ######     ",
    "  ###########   ",
    "####  ##########",
  ]),
};

export const WEAVER: Art = {
  ink: palette.GREEN,
  small: ["╭──╮", "(≈≈)", "╰──╯"],
  large: ["  .--.  ", " /    \\ ", "( ~~~~ )", "( ~~~~ )", " \\    / ", "  '--'  "],
  pixels: mirrored([
    "     ######     ",
    "  ####    ####  ",
    " ###        ### ",
    "###   ####   ###",
    "##  ########  ##",
    "##  ###  ###  ##",
  ]),
};

export const DIVER: Art = {
  ink: palette.YELLOW,
  small: ["  ╱╱", "◀◀◀ ", "  ╲╲"],
  large: ["     ///", "   ///  ", "<<<<<   ", "<<<<<   ", "   \\\\\\  ", "     \\\\\\"],
  pixels: mirrored([
    "        ##    ##",
    "      ###   ### ",
    "     ###   ###  ",
    "   ####  ####   ",
    "  ####  ####    ",
    "#####  ####     ",
  ]),
};

export const SNIPER: Art = {
  ink: palette.BLUE,
  small: ["  ╔═", "━━╣ ", "  ╚═"],
  large: ["    +===", "    ||  ", "____|## ", '""""|## ', "    ||  ", "    +==="],
  pixels: mirrored([
    "        ########",
    "        ###     ",
    "        ###     ",
    "        ######  ",
    "##     ###  ### ",
    "##########  ### ",
  ]),
};

/** The flagship's armour, with a gap for its core. */
export const HULL: Art = {
  ink: palette.GREY,
  small: [
    "   ▄▄████▀",
    "◀███████═ ",
    "      ▐██ ",
    "      ▐███",
    "      ▐██ ",
    "◀███████═ ",
    "   ▀▀████▄",
  ],
  large: mirrored([
    "          ##########",
    "      ############  ",
    "  ##############=== ",
    "<###############=== ",
    "             #####  ",
    "             ###### ",
    "             #######",
  ]),
  pixels: mirrored([
    "                          ##############",
    "                    #################   ",
    "               ###################      ",
    "          ######################        ",
    "      #######  ##  ##  ##  ##########   ",
    "   #############################        ",
    "#####################################   ",
    "  ##############################        ",
    "                        #########       ",
    "                          ########      ",
    "                           ##########   ",
    "                           ###  ########",
    "                           ###  #####   ",
    "                           ###  ########",
  ]),
};

export const CORE: Art = {
  ink: palette.PINK,
  small: ["╱▒▒╲", "▒██▒", "╲▒▒╱"],
  large: ["  /%%\\  ", " /%%%%\\ ", "|%%##%%|", "|%%##%%|", " \\%%%%/ ", "  \\%%/  "],
  pixels: mirrored([
    "      ####      ",
    "    ########    ",
    "  ####    ####  ",
    " ###   ##   ### ",
    "###  ######  ###",
    "##  ########  ##",
  ]),
};

export const PROJECTILE: Art = {
  ink: palette.ORANGE,
  glow: palette.blend(palette.ORANGE, PAPER, 0.65),
  small: ["*"],
  large: ["<>"],
  pixels: [" ## ", "####", " ## "],
};
