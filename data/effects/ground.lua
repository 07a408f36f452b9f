-- Effects for terrain, and skills that mark the tiles which a monster will strike next.

--- slide: Carries the target on the way it was going, until it leaves this terrain or meets something. Power: unused.
game.effect("slide", function(e)
  local terrain = game.terrain(e.x, e.y)
  local x, y = e.x, e.y
  while game.terrain(x, y) == terrain and game.can_step(e.target, x, y, e.dx, e.dy) do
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
