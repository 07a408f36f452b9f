-- Keeps a value of each type, and lets one of them steer the game.
game.on("floor_entered", function()
  store.floors = (store.floors or 0) + 1
  store["last words"] = "100% sure = 壺\n"
end)

game.on("turn_ended", function()
  store.countdown = (store.countdown or 0) - 1
  store.odd = store.countdown % 2 == 1
  if store.countdown % 7 == 0 then
    game.add_gold(1)
  end
end)
