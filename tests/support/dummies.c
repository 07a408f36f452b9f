#include "support/dummies.h"

void use_dummies(const char *script)
{
    use_data(FOLDER_WITH(
        "monsters.ini",
        "[dummy]\nname = Dummy, Big dummy, Huge dummy\nglyph = d\nhp = 100, 200, 300\n"
        "[snail]\nname = Snail\nhp = 100\nspeed = half\n"
        "[hare]\nname = Hare\nhp = 100\nspeed = double\n"
        "[fury]\nname = Fury\nhp = 100\nspeed = double_attack\n"
        "[bat]\nname = Bat\nhp = 100\ntraits = flies\n"
        "[mole]\nname = Mole\nhp = 100\ntraits = wall_walker\n"
        "[post]\nname = Post\nhp = 100\ntraits = still\n"
        "[ghost]\nname = Ghost\nhp = 100\ntraits = still, unseen\n"
        "[spitter]\nname = Spitter\nhp = 100\nskill = dummy_spit\nskill_aim = line\n",
        "traps.ini", "[dud]\nname = Dud\n", "rules.ini",
        "[hero]\nattack = 5\ndefense = 0\nregeneration_turns = 100000\nbelly_turns = 10\nhungry_at "
        "= 20\n"
        "[combat]\nhero_hit = 100\nmonster_hit = 100\nspread = 0\ncritical_chance = 0\n"
        "[monsters]\nwake_chance = 100\n",
        "dungeons.ini",
        "[range]\nname = Range\nfloors = 99\nodd_rooms = 100\nmonsters = 6-14\nitems = 0\n"
        "traps = 0\nwind_turns = 0\n",
        "spawns.ini",
        "[range.monsters]\ndummy = rate 6\nsnail = rate 1\nhare = rate 1\nfury = rate 1\n"
        "bat = rate 1\nmole = rate 1\n"
        "[range.layouts]\nrooms = rate 6\nmaze = rate 1\nhall = rate 1\nlakes = rate 1\n",
        "mods/dummies/init.lua",
        format("game.effect('dummy_spit', function(e) return e.target:damage(1) end) %s", script)));
}
