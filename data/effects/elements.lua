-- Fire, water, cold and lightning, and effects that lay terrain. The element comes from whatever
-- names the effect.

local ALIGHT_TURNS = 3
local SOAKED_TURNS = 20
local CHILLED_TURNS = 4
local FROZEN_TURNS = 8

local BARE = { room = true, corridor = true, ash = true }

-- Lays a terrain on those of the tiles that are bare, or that are among `over`. Gives whether any.
function cover(tiles, terrain, over)
  local laid = false
  for _, tile in ipairs(tiles) do
    if (over or BARE)[game.terrain(tile.x, tile.y)] then
      laid = game.set_terrain(tile.x, tile.y, terrain) or laid
    end
  end
  return laid
end

local function square(centre, radius)
  local tiles = tiles_around(centre, radius)
  table.insert(tiles, { x = centre.x, y = centre.y })
  return tiles
end

local function vacant(tiles)
  local free = {}
  for _, tile in ipairs(tiles) do
    if not game.creature_at(tile.x, tile.y) then
      table.insert(free, tile)
    end
  end
  return free
end

local function told(changed, message)
  if changed then
    game.say(message)
  end
  return changed
end

--- scorch: Hurts the target, and sets it alight for 3 turns. Power: the damage.
game.effect("scorch", function(e)
  if e.target:damage(e.power) > 0 then
    e.target:inflict("alight", ALIGHT_TURNS)
  end
  return true
end)

--- kindle: Does as `scorch`, and touches the ground under the target with the element. Power: the damage.
game.effect("kindle", function(e)
  return game.burst("scorch", "self", e.x, e.y, e.power)
end)

--- surge: Hurts the target, and all to whom the ground under it conducts the element. Power: the damage.
game.effect("surge", function(e)
  return game.burst("damage", "self", e.x, e.y, e.power)
end)

--- douse: Hurts the target, and soaks it for 20 turns. Power: the damage.
game.effect("douse", function(e)
  e.target:damage(e.power)
  e.target:inflict("soaked", SOAKED_TURNS)
  return true
end)

--- freeze: Hurts the target, and slows it for 4 turns. A soaked monster is paralysed for 8 instead, if it can be. Power: the damage.
game.effect("freeze", function(e)
  e.target:damage(e.power)
  if not e.target.is_hero and e.target:cure("soaked") and e.target:inflict("paralysis", FROZEN_TURNS) then
    game.say("frozen_solid", { target = e.target })
  else
    e.target:inflict("slow", CHILLED_TURNS)
  end
  return true
end)

--- flood: Turns the bare floor round where it lands into `shallows`, touches the rest with the element, and soaks everyone there. Power: how many tiles it reaches each way.
game.effect("flood", function(e)
  game.say("water_spills")
  local tiles = square(e, e.power)
  for _, tile in ipairs(tiles) do
    game.touch(tile.x, tile.y, "water")
    local wader = game.creature_at(tile.x, tile.y)
    if wader then
      wader:inflict("soaked", SOAKED_TURNS)
    end
  end
  cover(tiles, "shallows")
  return true
end)

--- spill_fire: Does as `scorch` to everyone on the tile where it lands and the eight around it, and sets the bare floor there on fire. An empty pot does nothing. Power: the damage.
game.effect("spill_fire", function(e)
  if e.item and e.item.amount == 0 then
    return false
  end
  game.say("fire_spills")
  game.burst("scorch", "blast", e.x, e.y, e.power)
  cover(square(e, 1), "wildfire")
  return true
end)

--- spill_water: Does as `flood`. An empty pot does nothing. Power: how many tiles it reaches each way.
game.effect("spill_water", function(e)
  return not (e.item and e.item.amount == 0) and game.run("flood", e)
end)

--- spill_ice: Turns the bare floor round where it lands into `frost`. An empty pot does nothing. Power: how many tiles it reaches each way.
game.effect("spill_ice", function(e)
  return not (e.item and e.item.amount == 0) and told(cover(square(e, e.power), "frost"), "ice_spreads")
end)

--- grow_brambles: Rings where it lands with `brambles`, on bare floor where nobody stands. Power: unused.
game.effect("grow_brambles", function(e)
  local over = { room = true, corridor = true, ash = true, dry_roots = true, reeds = true }
  return told(cover(vacant(tiles_around(e, 1)), "brambles", over), "brambles_grow")
end)

--- grow_reeds: Turns the bare floor round where it lands into `reeds`. Power: how many tiles it reaches each way.
game.effect("grow_reeds", function(e)
  return told(cover(square(e, e.power), "reeds"), "reeds_grow")
end)

--- salt_ground: Rings where it lands with `salt`, on bare floor. Power: how many tiles it reaches each way.
game.effect("salt_ground", function(e)
  return told(cover(tiles_around(e, e.power), "salt"), "ground_salted")
end)

--- lay_planks: Turns the water round where it lands into `jetty`, and chasms into `planks`. Power: how many tiles it reaches each way.
game.effect("lay_planks", function(e)
  local tiles = square(e, e.power)
  local over_water = cover(tiles, "jetty", { water = true })
  return told(cover(tiles, "planks", { chasm = true }) or over_water, "planks_laid")
end)

--- raise_wall: Turns the tile just short of where it lands into `brickwork`, if it is bare and nobody stands there. Power: unused.
game.effect("raise_wall", function(e)
  return told(cover(vacant({ { x = e.x - e.dx, y = e.y - e.dy } }), "brickwork"), "wall_raised")
end)
