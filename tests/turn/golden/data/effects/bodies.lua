-- Effects on a creature's health, statuses and nature. Like every effect, each gives whether
-- anything came of it that the hero could notice, which is how unknown items become known.

local ill_statuses = {
  "sleep", "confusion", "paralysis", "blindness", "sealed", "slow", "poison", "fear", "rooted",
}
local good_statuses = { "fast", "might", "guard", "floating", "invisible" }

-- Each status is an effect of the same name, whose power is its length in turns.
for _, statuses in ipairs({ ill_statuses, good_statuses }) do
  for _, status in ipairs(statuses) do
    game.effect(status, function(e)
      return e.target:inflict(status, e.power)
    end)
  end
end

game.effect("cure", function(e)
  local cured = false
  for _, status in ipairs(ill_statuses) do
    cured = e.target:cure(status) or cured
  end
  return cured
end)

game.effect("cleanse", function(e)
  local cured = game.run("cure", e)
  return e.target:heal(e.power) > 0 or cured
end)

game.effect("damage", function(e)
  return e.target:damage(e.power)
end)

game.effect("heal", function(e)
  return e.target:heal(e.power)
end)

game.effect("drain", function(e)
  local taken = e.target:damage(e.power)
  if e.user then
    e.user:heal(taken)
  end
  return taken
end)

-- The power of these two is a percentage.
game.effect("cut_down", function(e)
  return e.target:damage(e.target.hp * e.power // 100)
end)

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

bane("spear_swimmer", "swims")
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

stat_change("toughen", "max_hp", 1)
stat_change("strengthen", "attack", 1)
stat_change("harden", "defense", 1)
stat_change("weaken", "attack", -1)
stat_change("soften", "defense", -1)

game.effect("raise_level", function(e)
  return e.target:change_level(e.power)
end)

game.effect("lower_level", function(e)
  return e.target:change_level(-e.power)
end)

game.effect("transform", function(e)
  local changed = e.target:transform()
  if changed then
    game.say("transformed", { target = e.target })
  end
  return changed
end)

game.effect("engulf", function(e)
  if e.target.is_hero or e.target:has_trait("guards_stairs") then
    return false
  end
  game.say("engulfed", { target = e.target })
  return e.target:dismiss()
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

for_hero("famish", function(power) game.feed(-power) end)
for_hero("stretch_belly", function(power) game.feed(0, power) end)
for_hero("enlighten", game.add_exp)
