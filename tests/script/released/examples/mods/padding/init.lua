game.on("before_damage", function(e)
  local used = store.used or 0
  if e.target.is_hero and e.cause == "trap" and used < 3 then
    store.used = used + 1
    e.amount = e.amount // 2
  end
end)
