-- Effects on a creature's health, statuses and nature. Like every effect, each gives whether
-- anything came of it that the hero could notice, which is how unknown items become known.

--- sleep, confusion, paralysis, blindness, sealed, slow, poison, fear, rooted: Gives the target that ill status, unless it has it or is immune; `slow` on the fast only ends `fast`. Power: its length in turns.
--- fast, might, guard, floating, invisible: Gives the target that good status, unless it has it or is immune; `fast` on the slow only ends `slow`. Power: its length in turns.
--- alight, soaked, oiled, drunk, hearty, steady, watchful: Gives the target that status, unless it has it or is immune. Power: its length in turns.
for _, status in ipairs(game.statuses()) do
  game.effect(status, function(e)
    return e.target:inflict(status, e.power)
  end)
end

--- cure: Ends all the target's ill statuses. Power: unused.
game.effect("cure", function(e)
  return e.target:cure_ailments()
end)

--- cleanse: Ends all the target's ill statuses, and heals it. Power: the HP restored.
game.effect("cleanse", function(e)
  local cured = game.run("cure", e)
  return e.target:heal(e.power) > 0 or cured
end)

--- damage: Hurts the target, past any defence. Power: the damage.
game.effect("damage", function(e)
  return e.target:damage(e.power)
end)

--- heal: Heals the target. Power: the HP restored.
game.effect("heal", function(e)
  return e.target:heal(e.power)
end)

--- drain: Hurts the target, and heals the user, if any, by the HP lost. Power: the damage.
game.effect("drain", function(e)
  local taken = e.target:damage(e.power)
  if e.user then
    e.user:heal(taken)
  end
  return taken
end)

--- cut_down: Takes a share of the target's present HP, rounded down. Power: the percentage taken.
game.effect("cut_down", function(e)
  return e.target:damage(e.target.hp * e.power // 100)
end)

--- revive: Sets the target's HP, which saves it if it is dying, and ends its ill statuses. Power: the percentage of its maximum HP.
game.effect("revive", function(e)
  e.target:set_hp(e.target.max_hp * e.power // 100)
  game.run("cure", e)
  return true
end)

local function bane(name, trait)
  game.effect(name, function(e)
    return e.target:has_trait(trait) and e.target:damage(e.power)
  end)
end

--- spear_swimmer: Hurts the target if it `swims`. Power: the damage.
bane("spear_swimmer", "swims")
--- down_flyer: Hurts the target if it `flies`. Power: the damage.
bane("down_flyer", "flies")

-- A lasting change to a stat, told by the message of the same name.
local function stat_change(name, stat, sign)
  game.effect(name, function(e)
    local change = e.target:boost(stat, sign * e.power)
    if change ~= 0 then
      game.say(name, { target = e.target, n = math.abs(change) })
    end
    return change
  end)
end

--- toughen: Raises the target's maximum HP for good, without healing it. Power: the points gained.
stat_change("toughen", "max_hp", 1)
--- strengthen, harden: Raises the target's attack, or defence, for good. Power: the points gained.
stat_change("strengthen", "attack", 1)
stat_change("harden", "defense", 1)
--- weaken, soften: Lowers the target's own attack, or defence, for good, but not below 0. Power: the points lost.
stat_change("weaken", "attack", -1)
stat_change("soften", "defense", -1)

--- raise_level: Raises the target's level. Power: the levels gained.
game.effect("raise_level", function(e)
  return e.target:change_level(e.power)
end)

--- lower_level: Lowers the target's level. Power: the levels lost.
game.effect("lower_level", function(e)
  return e.target:change_level(-e.power)
end)

--- transform: Turns the target into a monster from the floor's table, at the same level. The hero and a guardian resist. Power: unused.
game.effect("transform", function(e)
  local changed = e.target:transform()
  if changed then
    game.say("transformed", { target = e.target })
  end
  return changed
end)

--- engulf: Removes the target without a death, so that it earns nothing. The hero and a guardian resist. Power: unused.
game.effect("engulf", function(e)
  local gone = e.target:dismiss()
  if gone then
    game.say("engulfed", { target = e.target })
  end
  return gone
end)

-- Only the hero has a belly and experience. Each of these is told by the message of its name.
local function for_hero(name, change)
  game.effect(name, function(e)
    if e.target.is_hero then
      game.say(name, { n = e.power })
      change(e.power)
    end
    return e.target.is_hero
  end)
end

--- famish: Takes from the belly, if the target is the hero. Power: the amount lost.
for_hero("famish", function(power) game.feed(-power) end)
--- stretch_belly: Makes the belly hold more, if the target is the hero. Power: the size added.
for_hero("stretch_belly", function(power) game.feed(0, power) end)
--- enlighten: Gives experience, if the target is the hero. Power: the experience.
for_hero("enlighten", game.add_exp)
