game.effect("frost", function(e)
  e.target:damage(e.power)
  e.target:inflict("rooted", 5)
  return true
end)
