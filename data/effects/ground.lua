-- Effects for terrain, and skills that mark the tiles which a monster will strike next.

--- slide: Carries the target on the way it was going, until it leaves this terrain, comes to an item or meets something. Power: unused.
game.effect("slide", function(e)
  local terrain = game.terrain(e.x, e.y)
  local x, y = e.x, e.y
  while game.terrain(x, y) == terrain and not game.item_at(x, y) and game.can_step(e.target, x, y, e.dx, e.dy) do
    x, y = x + e.dx, y + e.dy
  end
  if x == e.x and y == e.y then
    return false
  end
  game.say("slides", { target = e.target })
  return e.target:move_to(x, y)
end)

--- drift: Moves the target one step the effect's way, if that is free; every other turn if it faces upstream, so that it can wade out. Power: unused.
game.effect("drift", function(e)
  if e.target.dx * e.dx + e.target.dy * e.dy < 0 and game.state().turn % 2 == 0 then
    return false
  end
  return game.can_step(e.target, e.x, e.y, e.dx, e.dy) and e.target:move_to(e.x + e.dx, e.y + e.dy)
end)

--- mire: Roots the target, unless it `swims`. Power: the turns that it is rooted.
game.effect("mire", function(e)
  if e.target:has_trait("swims") then
    return false
  end
  return e.target:inflict("rooted", e.power)
end)

--- pass_gate: Moves the target to the twin of the tile that it is on. Tiles of one terrain pair off from the top of the map, and an odd one out leads to the first. Power: unused.
game.effect("pass_gate", function(e)
  local gates = game.tiles(game.terrain(e.x, e.y))
  for i, gate in ipairs(gates) do
    if gate.x == e.x and gate.y == e.y and #gates > 1 then
      local twin = gates[i % 2 == 0 and i - 1 or i + 1] or gates[1]
      game.say("passes_gate", { target = e.target })
      return e.target:move_to(twin.x, twin.y)
    end
  end
  return false
end)

--- crack_ice: Turns the tile where it lands into `cracked_ice`. Power: unused.
game.effect("crack_ice", function(e)
  game.say("ice_cracks", { target = e.target })
  return game.set_terrain(e.x, e.y, "cracked_ice")
end)

--- quench: Hurts the target only if it is weak to the effect's element. Power: the damage, before that doubles it.
game.effect("quench", function(e)
  if not e.element or not e.target:is_weak_to(e.element) then
    return false
  end
  game.say("hisses", { target = e.target })
  return e.target:damage(e.power)
end)

-- `covers` says whether a tile that far from the target is marked.
local function threat_round_target(name, covers)
  game.effect(name, function(e)
    game.say("threatens", { actor = e.user, target = e.target })
    for dy = -e.power, e.power do
      for dx = -e.power, e.power do
        if covers(dx, dy) and is_inside(e.x + dx, e.y + dy) then
          e.user:threaten(e.x + dx, e.y + dy)
        end
      end
    end
    return true
  end)
end

--- threaten_square: The user marks a square of tiles round the target. Power: how far it reaches from the middle.
threat_round_target("threaten_square", function() return true end)
--- threaten_cross: The user marks the target's tile, and its row and column. Power: the length of each arm.
threat_round_target("threaten_cross", function(dx, dy) return dx == 0 or dy == 0 end)
--- threaten_slants: The user marks the target's tile, and the diagonals through it. Power: the length of each arm.
threat_round_target("threaten_slants", function(dx, dy) return dx == dy or dx == -dy end)

--- threaten_around: The user marks the tiles round itself. Power: how far they reach.
game.effect("threaten_around", function(e)
  game.say("threatens", { actor = e.user, target = e.target })
  for _, tile in ipairs(tiles_around(e.user, e.power)) do
    e.user:threaten(tile.x, tile.y)
  end
  return true
end)

--- threaten_line: The user marks a line ahead of it, as far as a bolt would go. Power: its greatest length.
game.effect("threaten_line", function(e)
  game.say("threatens", { actor = e.user, target = e.target })
  for step = 1, e.power do
    local x, y = e.user.x + step * e.dx, e.user.y + step * e.dy
    if game.stops_bolts(x, y) then
      break
    end
    e.user:threaten(x, y)
  end
  return true
end)
