-- Effects on items: the one that is chosen for a scroll or put in a pot, or those in a pack.

-- The items in a creature's pack that pass a test. What is inside a pot is out of reach.
function carried(creature, test)
  local items = {}
  for _, item in ipairs(creature:pack()) do
    if test(item) then
      table.insert(items, item)
    end
  end
  return items
end

function is_loose(item)
  return not item.equipped
end

function is_gear(item)
  return item.class == "weapon" or item.class == "shield" or item.class == "ring"
end

-- Says the message if there was a change, and gives whether there was.
function tell(changed, message, item)
  if changed then
    game.say(message, { item = item })
  end
  return changed
end

--- identify: Tells the hero all about the chosen item. Power: unused.
game.effect("identify", function(e)
  return tell(e.chosen:identify(), "appraised", e.chosen)
end)

--- enchant: Raises the plus of the chosen item, if it is a weapon or shield. Power: the plus added.
game.effect("enchant", function(e)
  return tell(e.chosen:add_plus(e.power), "enchanted", e.chosen)
end)

--- uncurse: Lifts the curse from the chosen item. Power: unused.
game.effect("uncurse", function(e)
  return tell(e.chosen:set_cursed(false), "uncursed", e.chosen)
end)

--- lacquer: Gives the chosen item the rune `lacquered`, if it is a weapon, shield or ring with a free slot. Power: unused.
game.effect("lacquer", function(e)
  return tell(e.chosen:add_rune("lacquered"), "lacquered", e.chosen)
end)

--- recharge: Adds charges to the chosen item, if it is a staff. Power: the charges added.
game.effect("recharge", function(e)
  return tell(e.chosen.class == "staff" and e.chosen:add_amount(e.power), "recharged", e.chosen)
end)

--- widen_pot: Makes the chosen item hold more, if it is a pot and not one for catching. Power: the capacity added.
game.effect("widen_pot", function(e)
  local has_room = e.chosen.class == "pot" and e.chosen.full_amount > 0
  return tell(has_room and e.chosen:add_amount(e.power), "widened", e.chosen)
end)

local function turn_into(item, id)
  local made = item:transform(id)
  return tell(made ~= nil, "turned_into", made)
end

--- change_item: Turns the chosen item into one from the floor's table. Power: unused.
game.effect("change_item", function(e)
  return turn_into(e.chosen, nil)
end)

--- make_rice: Turns the chosen item into a `rice_ball`. Power: unused.
game.effect("make_rice", function(e)
  return turn_into(e.chosen, "rice_ball")
end)

--- make_gold: Turns the chosen item into `gold`. Power: the percentage of its price.
game.effect("make_gold", function(e)
  local worth = e.chosen.price * e.power // 100
  local gold = e.chosen:transform("gold")
  if gold then
    gold:add_amount(worth - gold.amount)
  end
  return tell(gold ~= nil, "turned_into", gold)
end)

--- swallow_item: Destroys the chosen item. Power: unused.
game.effect("swallow_item", function(e)
  game.say("swallowed", { item = e.chosen })
  e.chosen:destroy()
  return true
end)

-- Runs an effect on each item in the pack and in its pots.
local function for_whole_pack(name, effect)
  game.effect(name, function(e)
    local changed = false
    for _, outer in ipairs(e.target:pack()) do
      for _, item in ipairs({ outer, table.unpack(outer:contents()) }) do
        changed = game.run(effect, { chosen = item }) or changed
      end
    end
    return changed
  end)
end

--- identify_pack: Identifies everything in the target's pack and its pots. Power: unused.
for_whole_pack("identify_pack", "identify")
--- uncurse_pack: Lifts every curse in the target's pack and its pots. Power: unused.
for_whole_pack("uncurse_pack", "uncurse")

--- hone_weapon, hone_shield: Lifts the curse from the target's equipped weapon, or shield, and raises its plus. Power: the plus added.
for _, slot in ipairs({ "weapon", "shield" }) do
  game.effect("hone_" .. slot, function(e)
    e.chosen = e.target:equipped(slot)
    if not e.chosen then
      return false
    end
    local uncursed = game.run("uncurse", e)
    return game.run("enchant", e) or uncursed
  end)
end

--- curse: Curses weapons, shields and rings in the target's pack, at random. Power: the most items cursed.
game.effect("curse", function(e)
  local clean = carried(e.target, function(item) return is_gear(item) and not item.cursed end)
  local victims = pick(clean, e.power)
  for _, item in ipairs(victims) do
    tell(item:set_cursed(true), "now_cursed", item)
  end
  return #victims
end)

--- rust: Rusts the equipped weapon or shield of a target that is the hero, unless `rust_proof`; a monster loses defence. Power: the plus or defence lost.
game.effect("rust", function(e)
  if not e.target.is_hero then
    return game.run("soften", e)
  end
  local metal = carried(e.target, function(item)
    return item.equipped and (item.class == "weapon" or item.class == "shield")
  end)
  local item = pick(metal, 1)[1]
  if not item or e.target:has_trait("rust_proof") then
    game.say("no_rust")
    return false
  end
  return tell(item:add_plus(-e.power), "rusts", item)
end)

--- chip: Lowers the plus of the user's equipped weapon. Power: the plus lost.
game.effect("chip", function(e)
  local weapon = e.user:equipped("weapon")
  return tell(weapon and weapon:add_plus(-e.power), "chips", weapon)
end)

--- spoil: Turns food in the target's pack into `spoiled_rice`, at random. Power: the most items spoiled.
game.effect("spoil", function(e)
  local fresh = carried(e.target, function(item)
    return item.class == "food" and item.id ~= "spoiled_rice"
  end)
  local victims = pick(fresh, e.power)
  for _, item in ipairs(victims) do
    game.say("spoils", { item = item })
    item:transform("spoiled_rice")
  end
  return #victims
end)

--- trip: The target drops items that are not equipped, at random; a monster is hurt too. Power: the most items dropped, and the damage to a monster.
game.effect("trip", function(e)
  for _, item in ipairs(pick(carried(e.target, is_loose), e.power)) do
    game.say("tumbles_out", { target = e.target, item = item })
    item:drop()
  end
  return e.target.is_hero or e.target:damage(e.power)
end)

--- fling_weapon: Sends the target's equipped weapon sliding the way the effect was going, unless it is cursed. Power: the most tiles that it slides.
game.effect("fling_weapon", function(e)
  local weapon = e.target:equipped("weapon")
  if not weapon or weapon.cursed then
    return false
  end
  local x, y = e.x, e.y
  for _ = 1, e.power do
    if not game.stops_bolts(x + e.dx, y + e.dy) then
      x, y = x + e.dx, y + e.dy
    end
  end
  game.say("weapon_flies", { item = weapon, alarm = true })
  weapon:drop(x, y)
  game.say("recall_hint")
  return true
end)

--- fumble: Sends the target's equipped weapon sliding back the way the effect came, unless it is cursed. Power: the most tiles that it slides.
game.effect("fumble", function(e)
  e.dx, e.dy = -e.dx, -e.dy
  return game.run("fling_weapon", e)
end)

--- shake_gold: Adds gold to the hero's purse. Power: the gold added.
game.effect("shake_gold", function(e)
  game.say("finds_gold", { n = game.add_gold(e.power) })
  return true
end)

--- bless: Blesses the chosen item, and lifts any curse from it. Power: unused.
game.effect("bless", function(e)
  local uncursed = game.run("uncurse", e)
  return tell(e.chosen:set_mark("blessed", true), "now_blessed", e.chosen) or uncursed
end)
