-- Effects on whose side a creature is, and those for talks. In a talk the speaker is the user, and
-- the hero the target.

local function turning(name, whom, team)
  game.effect(name, function(e)
    return e[whom]:join(team)
  end)
end

--- befriend: Makes the target an ally. Power: unused.
turning("befriend", "target", "hero")
--- pacify: Makes the target neutral. Power: unused.
turning("pacify", "target", "neutral")
--- madden: Makes the target wild, so that it fights foes too. Power: unused.
turning("madden", "target", "wild")
--- recruit: The user becomes an ally. Power: unused.
turning("recruit", "user", "hero")
--- take_offence: The user becomes a foe. Power: unused.
turning("take_offence", "user", "foe")

--- depart: The user leaves the floor. Power: unused.
game.effect("depart", function(e)
  local gone = e.user:dismiss()
  if gone then
    game.say("departs", { actor = e.user })
  end
  return gone
end)

--- is_hurt: A condition: the target has lost HP. Power: unused.
game.effect("is_hurt", function(e)
  return e.target.hp < e.target.max_hp
end)

--- is_stranger: A condition: the user is not an ally. Power: unused.
game.effect("is_stranger", function(e)
  return e.user.team ~= "hero"
end)

function count_allies()
  local count = 0
  for _, monster in ipairs(game.monsters()) do
    count = count + (monster.team == "hero" and 1 or 0)
  end
  return count
end

--- has_company: A condition: the hero has an ally on this floor. Power: unused.
game.effect("has_company", count_allies)

local function recollection(name, flag)
  game.effect(name, function()
    return game.flag(flag)
  end)
end

--- is_thief, slew_centipede, slew_warden: A condition: in this run the hero has robbed a shop, or slain that guardian. Power: unused.
recollection("is_thief", "robbed_a_shop")
recollection("slew_centipede", "slew_bare_centipede")
recollection("slew_warden", "slew_molten_warden")

--- has_shards: A condition: the target carries the remains of a pot. Power: unused.
game.effect("has_shards", function(e)
  return #carried(e.target, function(item) return item.broken_from end)
end)

--- melt_in: Merges the chosen weapon, shield or ring into the one that the target has equipped, leaving out any curse, if it has anything to give. Power: unused.
game.effect("melt_in", function(e)
  local worn = is_gear(e.chosen) and e.target:equipped(e.chosen.class)
  if not worn or worn.uid == e.chosen.uid or e.chosen.for_sale then
    return false
  end
  if e.chosen.plus <= 0 and e.chosen.rune_count == 0 and not e.chosen:has_mark("blessed") then
    e.chosen:identify()
    game.say("nothing_to_melt", { item = e.chosen })
    return false
  end
  e.chosen:set_cursed(false)
  return worn:absorb(e.chosen)
end)

--- etch_blazing, etch_freezing, etch_crackling: Gives the target's equipped weapon that rune, if it can take it. Power: unused.
--- etch_fire_ward, etch_frost_ward, etch_storm_ward: Gives the target's equipped shield that rune, if it can take it. Power: unused.
for slot, runes in pairs({
  weapon = { "blazing", "freezing", "crackling" },
  shield = { "fire_ward", "frost_ward", "storm_ward" },
}) do
  for _, rune in ipairs(runes) do
    game.effect("etch_" .. rune, function(e)
      local item = e.target:equipped(slot)
      return item and tell(item:add_rune(rune), "etched", item)
    end)
  end
end

--- serve_hearty, serve_steady, serve_watchful: Fills the belly, and gives the target that status, unless it has it and is nearly full. Power: its length in turns.
for _, meal in ipairs({ "hearty", "steady", "watchful" }) do
  game.effect("serve_" .. meal, function(e)
    local state = game.state()
    if e.target:has(meal) and state.belly * 10 > state.max_belly * 9 then
      return false
    end
    game.feed(state.max_belly)
    e.target:cure(meal)
    return e.target:inflict(meal, e.power)
  end)
end

local function give_treasure(e)
  local treasure = game.create_treasure(e.x, e.y)
  if treasure then
    treasure:identify()
    game.say("receives", { item = treasure })
    e.target:give(treasure)
  end
  return true
end

--- buy_with_blood: Lowers the target's maximum HP, if it has over twice that, and gives it a thing from the `treasure` table. Power: the points lost.
game.effect("buy_with_blood", function(e)
  return e.target.max_hp > 2 * e.power and e.target:boost("max_hp", -e.power) and give_treasure(e)
end)

--- buy_with_years: Lowers the target's level, if it can, and gives it a thing from the `treasure` table. Power: the levels lost.
game.effect("buy_with_years", function(e)
  return e.target.level > e.power and e.target:change_level(-e.power) and give_treasure(e)
end)

--- wager_plus: At even odds, raises the plus of the chosen weapon or shield, or lowers it by one less. The user then has no more to say. Power: the plus won.
game.effect("wager_plus", function(e)
  if e.chosen.class ~= "weapon" and e.chosen.class ~= "shield" then
    return false
  end
  e.user:set_talk(nil)
  return game.chance(50) and game.run("enchant", e) or tell(e.chosen:add_plus(1 - e.power), "wager_lost", e.chosen)
end)
