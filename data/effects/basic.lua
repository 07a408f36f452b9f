game.effect("damage", function(e)
  return e.target:damage(e.power)
end)

game.effect("heal", function(e)
  return e.target:heal(e.power)
end)

game.effect("swap", function(e)
  return e.user:swap(e.target)
end)

game.effect("pounce", function(e)
  return e.user:move_to(e.x - e.dx, e.y - e.dy)
end)
