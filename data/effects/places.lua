-- Effects that move creatures, or change the floor.

local COLLISION_DAMAGE = 5
-- Summoners may summon summoners.
local CROWD = 40

-- Whether the tile is within the map's outer wall.
function is_inside(x, y)
  local state = game.state()
  return x > 0 and y > 0 and x < state.width - 1 and y < state.height - 1
end

-- In steps, diagonals included.
function distance(a, b)
  return math.max(math.abs(a.x - b.x), math.abs(a.y - b.y))
end

-- Takes up to `count` entries out of a list, at random.
function pick(list, count)
  local picked = {}
  while #list > 0 and #picked < count do
    table.insert(picked, table.remove(list, math.random(#list)))
  end
  return picked
end

-- Without the centre.
function tiles_around(centre, radius)
  local tiles = {}
  for y = centre.y - radius, centre.y + radius do
    for x = centre.x - radius, centre.x + radius do
      if is_inside(x, y) and (x ~= centre.x or y ~= centre.y) then
        table.insert(tiles, { x = x, y = y })
      end
    end
  end
  return tiles
end

--- swap: The user and the target trade places. Power: unused.
game.effect("swap", function(e)
  return e.user:swap(e.target)
end)

--- pounce: Moves the user to the tile just short of where the effect lands. Power: unused.
game.effect("pounce", function(e)
  return e.user:move_to(e.x - e.dx, e.y - e.dy)
end)

--- teleport: Sends the target to another room, or anywhere if there is none. Power: unused.
game.effect("teleport", function(e)
  game.say("whisked_away", { target = e.target })
  return e.target:teleport()
end)

-- As a reflex, it is the owner that goes.
--- flinch: Sends the user to another room, or anywhere if there is none. Power: unused.
game.effect("flinch", function(e)
  e.target = e.user
  return game.run("teleport", e)
end)

--- to_stairs: Moves the target to the stairs, if the floor has any. Power: unused.
game.effect("to_stairs", function(e)
  local x, y = game.stairs()
  return x and e.target:move_to(x, y)
end)

--- knock_back: Drives the target the way the effect was going. If it is stopped, it takes 5 damage, as does a creature that stops it. Power: the most tiles that it flies.
game.effect("knock_back", function(e)
  game.say("sent_flying", { target = e.target })
  local _, blocked, obstacle = e.target:push(e.dx, e.dy, e.power)
  if blocked then
    e.target:damage(COLLISION_DAMAGE)
  end
  if obstacle then
    obstacle:damage(COLLISION_DAMAGE)
  end
  return true
end)

--- fall: Drops a target that is the hero to a lower floor, but not past the last; a monster is removed as by `engulf`. Power: the floors fallen.
game.effect("fall", function(e)
  if not e.target.is_hero then
    return game.run("engulf", e)
  end
  local falls = game.fall(e.power)
  if falls then
    game.say("falls")
  end
  return falls
end)

--- explode: Hurts everyone on the tile where it lands and the eight around it. Power: the damage.
game.effect("explode", function(e)
  game.say("explosion")
  game.burst("damage", "blast", e.x, e.y, e.power)
  return true
end)

--- smoke: Blinds everyone on the tile where it lands and the eight around it. Power: the turns of blindness.
game.effect("smoke", function(e)
  game.say("smoke")
  game.burst("blindness", "blast", e.x, e.y, e.power)
  return true
end)

--- summon: Brings monsters from the floor's table round where it lands, while the floor has under 40. Its message names the target. Power: how many.
game.effect("summon", function(e)
  game.say("summoned", { target = e.target })
  for _ = 1, math.min(e.power, CROWD - #game.monsters()) do
    game.spawn(nil, e.x, e.y)
  end
  return true
end)

--- alarm: Wakes the monsters near where it lands and sends them after the hero, except deep sleepers and those posing as items. Power: how many tiles the noise carries.
game.effect("alarm", function(e)
  game.say("din", { alarm = true })
  for _, monster in ipairs(game.monsters()) do
    if distance(monster, e) <= e.power and monster.heeds_noise then
      monster:alert()
    end
  end
  return true
end)

--- tunnel: Hurts the target, if any; otherwise digs onward from where it lands, which needs the delivery `bolt_any`. Power: the damage, or the length in tiles.
game.effect("tunnel", function(e)
  if e.target then
    return e.target:damage(e.power)
  end
  local dug = false
  for step = 0, e.power - 1 do
    local x, y = e.x + step * e.dx, e.y + step * e.dy
    if not is_inside(x, y) then
      break
    end
    dug = game.dig(x, y) or dug
    -- A slanting tunnel needs steps, as corners cannot be cut.
    game.dig(x - e.dx, y)
  end
  if dug then
    game.say("crumbles")
  end
  return dug
end)

--- quarry: Digs out the rock in a square round where it lands. Power: how many tiles it reaches each way.
game.effect("quarry", function(e)
  local dug = false
  for _, tile in ipairs(tiles_around(e, e.power)) do
    dug = game.dig(tile.x, tile.y) or dug
  end
  if dug then
    game.say("crumbles")
  end
  return dug
end)

local function revelation(name, what)
  game.effect(name, function(e)
    local news = e.target.is_hero and game.reveal(what)
    if news then
      game.say(name)
    end
    return news
  end)
end

--- reveal_map, reveal_items, reveal_traps: Shows the floor's map, items or traps, if the target is the hero. Power: unused.
revelation("reveal_map", "map")
revelation("reveal_items", "items")
revelation("reveal_traps", "traps")

--- see_traps: Ends the target's blindness and, if it is the hero, shows the floor's traps. Power: unused.
game.effect("see_traps", function(e)
  local cured = e.target:cure("blindness")
  return game.run("reveal_traps", e) or cured
end)

--- sweep_traps: Removes every trap on the floor. Power: unused.
game.effect("sweep_traps", function()
  local traps = game.traps()
  for _, trap in ipairs(traps) do
    game.remove_trap(trap.x, trap.y)
  end
  if #traps > 0 then
    game.say("traps_swept", { n = #traps })
  end
  return #traps
end)

--- scatter_traps: Hides traps from the floor's table within two tiles of where it lands. Its message names the target. Power: the tiles tried; only bare ground takes one.
game.effect("scatter_traps", function(e)
  game.say("traps_scattered", { target = e.target })
  for _, tile in ipairs(pick(tiles_around(e, 2), e.power)) do
    game.lay_trap(nil, tile.x, tile.y)
  end
  return true
end)

--- entrap: Lays a trap from the floor's table under the target, if the ground is bare, and sets off whatever trap is there. Power: unused.
game.effect("entrap", function(e)
  game.lay_trap(nil, e.x, e.y)
  return e.target:spring_trap()
end)
