-- Pots that carry fire, water, ice or a monster, and the mending of broken ones.

local HURL_RATIO = 3
local MENDED_ROOM = 2

-- Where each element can be had, and what is left there afterwards.
local SOURCES = {
  fire = { wildfire = "ash", stone_lantern = "ash", coals = "ash", firing_vent = "vent" },
  water = { water = true, shallows = true, current_east = true, current_west = true, trough = true, bath = true },
  cold = { ice = "room", frost = "shallows", ice_block = "room", thin_ice = "water" },
}

--- scoop: Fills the item from the tile where it lands, or the user's, if that has its element. Fire and ice are used up. Power: unused.
game.effect("scoop", function(e)
  for _, tile in ipairs({ e, e.user }) do
    local left = (SOURCES[e.element] or {})[game.terrain(tile.x, tile.y)]
    if left then
      e.item:add_amount(e.item.full_amount + (e.item:has_mark("mended") and MENDED_ROOM or 0) - e.item.amount)
      game.say("pot_filled", { item = e.item })
      return left == true or game.set_terrain(tile.x, tile.y, left)
    end
  end
  return false
end)

-- Keepers and the like are beyond any pot or dumpling.
function is_too_great(monster)
  return monster:has_trait("guards_stairs") or monster.max_hp > 2 * game.hero().max_hp + 50
end

--- catch: Shuts the monster where it lands in the item, if it is an ally or weak enough. One that guards the stairs, or has 50 HP more than twice the hero's maximum, never fits. Power: the percentage of its HP that it may have left.
game.effect("catch", function(e)
  local monster = game.creature_at(e.x, e.y)
  if not monster or monster.is_hero then
    return false
  end
  local id, level = monster.id, monster.level
  if is_too_great(monster) then
    game.say("too_great", { target = monster })
  elseif monster.team ~= "hero" and monster.hp * 100 > monster.max_hp * e.power then
    game.say("too_lively", { target = monster })
  elseif monster:dismiss() then
    game.say("caught", { target = monster })
    e.item:set_captive(id, level)
    e.item:add_amount(1)
  end
  return true
end)

-- Gives the monster, whole again, or nil if there is none or it has nowhere to stand.
local function release(pot, x, y)
  local monster = pot.captive and game.spawn(pot.captive, x, y, pot.captive_level)
  if monster then
    pot:set_captive(nil)
  end
  return monster
end

--- let_out: The item's captive comes out ahead of the user as an ally, and the item breaks. Power: unused.
game.effect("let_out", function(e)
  local monster = release(e.item, e.user.x + e.user.dx, e.user.y + e.user.dy)
  if monster then
    monster:join("hero")
    e.item:shatter()
  elseif e.item.captive then
    e.item:add_amount(1)
  end
  return monster ~= nil
end)

local function break_loose(e)
  local monster = release(e.item, e.x, e.y)
  if monster then
    game.say("breaks_loose", { actor = monster, alarm = true })
    monster:join("wild")
  end
  return monster
end

--- break_loose: The item's captive, if any, comes out where it lands, wild. Power: unused.
game.effect("break_loose", function(e)
  return break_loose(e) ~= nil
end)

--- catch_or_hurl: An empty item does as `catch`, and lands unbroken. A full one does as `break_loose`, and the target takes three times the captive's attack. Power: as for `catch`.
game.effect("catch_or_hurl", function(e)
  if not e.item.captive then
    game.run("catch", e)
    e.item:drop(e.x, e.y)
    return true
  end
  local monster = break_loose(e)
  return monster and e.target:damage(HURL_RATIO * monster.attack)
end)

--- mend_pot: Makes the chosen remains the pot that they were, with the mark `mended` and room for 2 more. Power: unused.
game.effect("mend_pot", function(e)
  local pot = e.chosen.broken_from and e.chosen:transform(e.chosen.broken_from)
  if not pot then
    return false
  end
  pot:set_mark("mended", true)
  pot:identify()
  if pot.full_amount > 0 then
    pot:add_amount(pot.full_amount + MENDED_ROOM - pot.amount)
  end
  return tell(true, "pot_mended", pot)
end)

--- copy_item: Lays a new item of the chosen one's kind at the user's feet, unless that is unpaid for or the remains of a pot. Power: unused.
game.effect("copy_item", function(e)
  local twin = not e.chosen.for_sale and not e.chosen.broken_from and game.create_item(e.chosen.id, e.user.x, e.user.y)
  return tell(twin and true, "twinned", twin)
end)
