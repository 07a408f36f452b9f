-- The beam finds the targets, so the effect only says what happens to one of them.
game.effect("draw_in", function(e)
  game.say("tide_draws", { target = e.target })
  e.target:push(-e.dx, -e.dy, e.power)
  return true
end)
