-- What runes, missiles and the rarer staves do.

local MOST_WON_OVER = 2

local function is_under(creature, percent)
  return creature.hp * 100 < creature.max_hp * percent
end

--- pierce: The user aims a blow at any enemy that stands behind the target. Power: the blow's strength, in percent.
game.effect("pierce", function(e)
  local behind = game.creature_at(e.x + e.dx, e.y + e.dy)
  return behind and e.user:is_hostile(behind) and e.user:strike(behind, e.power)
end)

--- finish: Takes all the HP of a target that has little left. Power: the percentage of its maximum that it must be under.
game.effect("finish", function(e)
  if not is_under(e.target, e.power) then
    return false
  end
  game.say("finished_off", { actor = e.user, target = e.target })
  return e.target:damage(e.target.hp)
end)

--- spend: Hurts the target, at the cost of as much gold, if the purse has it. Power: the damage.
game.effect("spend", function(e)
  return game.state().gold >= e.power and game.add_gold(-e.power) and e.target:damage(e.power)
end)

--- sprout: Raises the plus of the user's equipped weapon, if that is under the number of the floor. Power: the plus added.
game.effect("sprout", function(e)
  e.chosen = e.user:equipped("weapon")
  return e.chosen and e.chosen.plus < game.state().floor and game.run("enchant", e)
end)

--- riposte: The user aims a blow at the target, if it can act and reach. Power: the blow's strength, in percent.
game.effect("riposte", function(e)
  if not e.user.awake or not e.user:can_strike(e.target) then
    return false
  end
  game.say("ripostes", { actor = e.user })
  e.user:strike(e.target, e.power)
  return true
end)

--- feast: Fills the belly. Power: the amount.
game.effect("feast", function(e)
  local state = game.state()
  -- Short of full, or each blow would say so.
  game.feed(math.max(0, math.min(e.power, state.max_belly - state.belly - 1)))
  return true
end)

--- hide: The user turns invisible. Power: for how many turns.
game.effect("hide", function(e)
  return e.user:inflict("invisible", e.power)
end)

--- tame: Makes the target an ally, unless it is too great to `catch`. Power: unused.
game.effect("tame", function(e)
  return not is_too_great(e.target) and e.target:join("hero")
end)

--- win_over: Does as `tame` to a target that has little HP left, while the hero has fewer than two allies. Power: the percentage of its maximum that it must be under.
game.effect("win_over", function(e)
  return is_under(e.target, e.power) and count_allies() < MOST_WON_OVER and game.run("tame", e)
end)

--- reel_in: Drags the target up to the user. Power: unused.
game.effect("reel_in", function(e)
  return distance(e.user, e.target) > 1 and e.target:move_to(e.user.x + e.dx, e.user.y + e.dy)
end)

--- angle: Brings the nearest item between the user and where it lands to the user's feet. With none, does as `reel_in` to the target, if any. Power: unused.
game.effect("angle", function(e)
  for step = 1, distance(e.user, e) do
    local item = game.item_at(e.user.x + step * e.dx, e.user.y + step * e.dy)
    if item and not item.for_sale then
      item:drop(e.user.x, e.user.y)
      return tell(true, "reeled_in", item)
    end
  end
  return e.target and game.run("reel_in", e)
end)

--- make_wish: Removes the target as `engulf` does, and leaves an item from the floor's table in its place. Power: unused.
game.effect("make_wish", function(e)
  if not e.target:dismiss() then
    return false
  end
  local item = game.create_item(nil, e.x, e.y)
  game.say(item and "wished" or "engulfed", { target = e.target, item = item })
  return true
end)

--- sow_discord: Makes every second foe that the user can see wild. Power: unused.
game.effect("sow_discord", function(e)
  local seen = 0
  for _, monster in ipairs(game.monsters()) do
    if monster.team == "foe" and game.in_sight(e.user, monster.x, monster.y) then
      seen = seen + 1
      if seen % 2 == 1 then
        monster:join("wild")
      end
    end
  end
  return seen
end)

--- muster: Brings monsters from the floor's table round where it lands, as allies. Power: how many.
game.effect("muster", function(e)
  for _ = 1, e.power do
    local monster = game.spawn(nil, e.x, e.y)
    if monster then
      monster:join("hero")
    end
  end
  return true
end)

--- swap_with_farthest: The target trades places with the foe that is farthest from it, a guardian aside. Power: unused.
game.effect("swap_with_farthest", function(e)
  local farthest
  for _, monster in ipairs(game.monsters()) do
    if monster.team == "foe" and not monster:has_trait("guards_stairs")
        and distance(monster, e) > (farthest and distance(farthest, e) or 0) then
      farthest = monster
    end
  end
  return farthest and e.target:swap(farthest)
end)
