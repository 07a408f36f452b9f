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

local function is_gear(item)
  return item.class == "weapon" or item.class == "shield" or item.class == "ring"
end

-- Says the message if there was a change, and gives whether there was.
local function tell(changed, message, item)
  if changed then
    game.say(message, { item = item })
  end
  return changed
end

game.effect("identify", function(e)
  return tell(e.chosen:identify(), "appraised", e.chosen)
end)

game.effect("enchant", function(e)
  return tell(e.chosen:add_plus(e.power), "enchanted", e.chosen)
end)

game.effect("uncurse", function(e)
  return tell(e.chosen:set_cursed(false), "uncursed", e.chosen)
end)

game.effect("lacquer", function(e)
  return tell(e.chosen:add_rune("lacquered"), "lacquered", e.chosen)
end)

game.effect("recharge", function(e)
  return tell(e.chosen.class == "staff" and e.chosen:add_amount(e.power), "recharged", e.chosen)
end)

game.effect("widen_pot", function(e)
  return tell(e.chosen.class == "pot" and e.chosen:add_amount(e.power), "widened", e.chosen)
end)

local function turn_into(item, id)
  local made = item:transform(id)
  return tell(made ~= nil, "turned_into", made)
end

game.effect("change_item", function(e)
  return turn_into(e.chosen, nil)
end)

game.effect("make_rice", function(e)
  return turn_into(e.chosen, "rice_ball")
end)

game.effect("make_gold", function(e)
  local worth = e.chosen.price * e.power // 100
  local gold = e.chosen:transform("gold")
  if gold then
    gold:add_amount(worth - gold.amount)
  end
  return tell(gold ~= nil, "turned_into", gold)
end)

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

for_whole_pack("identify_pack", "identify")
for_whole_pack("uncurse_pack", "uncurse")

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

game.effect("curse", function(e)
  local clean = carried(e.target, function(item) return is_gear(item) and not item.cursed end)
  local victims = pick(clean, e.power)
  for _, item in ipairs(victims) do
    tell(item:set_cursed(true), "now_cursed", item)
  end
  return #victims
end)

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

game.effect("chip", function(e)
  local weapon = e.user:equipped("weapon")
  return tell(weapon and weapon:add_plus(-e.power), "chips", weapon)
end)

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

game.effect("trip", function(e)
  for _, item in ipairs(pick(carried(e.target, is_loose), e.power)) do
    game.say("tumbles_out", { target = e.target, item = item })
    item:drop()
  end
  return e.target.is_hero or e.target:damage(e.power)
end)

-- The weapon slides along the effect's direction until a wall stops it.
game.effect("fling_weapon", function(e)
  local weapon = e.target:equipped("weapon")
  if not weapon or weapon.cursed then
    return false
  end
  local x, y = e.x, e.y
  for _ = 1, e.power do
    if game.terrain(x + e.dx, y + e.dy) ~= "wall" then
      x, y = x + e.dx, y + e.dy
    end
  end
  game.say("weapon_flies", { item = weapon, alarm = true })
  weapon:drop(x, y)
  return true
end)

game.effect("fumble", function(e)
  e.dx, e.dy = -e.dx, -e.dy
  return game.run("fling_weapon", e)
end)

game.effect("shake_gold", function(e)
  game.say("finds_gold", { n = game.add_gold(e.power) })
  return true
end)
