local heal
heal = game.effect("heal", function(e)
  e.target:cure("poison")
  return heal(e)
end)
