for name, status in pairs({ w_kindle = "alight", w_freeze = "frozen", w_wing = "winged", w_doom = "doomed" }) do
  game.effect(name, function(e) return e.target:inflict(status, e.power) end)
end

game.effect("w_befriend", function(e) return e.target:join("hero") end)
game.effect("w_madden", function(e) return e.target:join("wild") end)
game.effect("w_recruit", function(e) return e.user:join("hero") end)
game.effect("w_charm", function(e) return e.chosen:set_mark("charmed", true) end)
game.effect("w_is_rich", function() return game.state().gold >= 100 end)

local function step(e)
  return game.can_step(e.target, e.x, e.y, e.dx, e.dy) and e.target:move_to(e.x + e.dx, e.y + e.dy)
end
game.effect("w_drift", function(e)
  return (e.target.dx >= 0 or game.state().turn % 2 == 1) and step(e)
end)
game.effect("w_skid", function(e)
  while game.terrain(e.x, e.y) == "ice" and step(e) do
    e.x, e.y = e.x + e.dx, e.y + e.dy
  end
  return true
end)

game.effect("w_mark", function(e)
  e.user:threaten(e.x, e.y)
  return e.user:threaten(e.x + 1, e.y)
end)

game.effect("w_entomb", function(e)
  for dy = -1, 1 do
    for dx = -1, 1 do
      if dx ~= 0 or dy ~= 0 then
        game.set_terrain(e.x + dx, e.y + dy, "ice_wall")
      end
    end
  end
  return true
end)
