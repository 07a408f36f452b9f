-- Monsters set off traps only when they are moved.
game.effect("prop_shove", function(e)
  e.target:face(e.dx, e.dy)
  return e.target:move_to(e.x + e.dx, e.y + e.dy)
end)

game.effect("prop_miasma", function(e)
  e.target:inflict("poison", 9)
  return game.monsters()[1]:inflict("poison", 9)
end)
