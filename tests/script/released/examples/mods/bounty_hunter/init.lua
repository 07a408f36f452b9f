-- Each floor pays for a few kills, with gold and a charm against one wound. All that must outlast
-- a save is kept in `store`.

local KILLS_WANTED = 2
local GOLD_PER_FLOOR = 50

game.on("floor_entered", function()
  store.kills = 0
  game.say("bounty_posted", { n = KILLS_WANTED })
end)

game.on("died", function(e)
  if not (e.user and e.user.is_hero) then
    return
  end
  store.kills = (store.kills or 0) + 1
  if store.kills == KILLS_WANTED then
    store.charmed = true
    game.say("bounty_paid", { n = game.add_gold(GOLD_PER_FLOOR * game.state().floor) })
  end
end)

-- The low priority lets other mods cancel the damage first, which saves the charm.
game.on("before_damage", function(e)
  if e.target.is_hero and store.charmed then
    store.charmed = nil
    e.cancelled = true
    game.say("charm_spent")
  end
end, -10)
