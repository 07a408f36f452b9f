-- The tricks of each zone's natives, and of the guardians. They are announced as in skills.lua.

local WASH_DISTANCE = 3
local VENOM_TURNS = 6

-- Its living friends of the same family within that many tiles of a place.
local function kin_near(monster, place, radius)
  local kin = {}
  for _, other in ipairs(game.monsters()) do
    if other.uid ~= monster.uid and other.id == monster.id and other.team == monster.team
        and distance(other, place) <= radius then
      table.insert(kin, other)
    end
  end
  return kin
end

--- spit_mud: The user turns the bare floor under the target into `bog`, and does as `mire` to it. Power: the turns that it is rooted.
skill("spit_mud", function(e)
  cover({ e }, "bog")
  game.run("mire", e)
end)

--- flare: The user does as `scorch` to everyone round it, and sets the bare floor under itself on fire. Power: the damage.
skill("flare", function(e)
  game.burst("scorch", "around", e.user.x, e.user.y, e.power)
  game.touch(e.user.x, e.user.y, "fire")
  cover({ e.user }, "wildfire")
end)

--- close_ranks: The user and those of its family within 3 tiles become guarded, unless it is already. Power: the turns of guard.
game.effect("close_ranks", function(e)
  if e.user:has("guard") then
    return false
  end
  announce("close_ranks", e)
  for _, soldier in ipairs({ e.user, table.unpack(kin_near(e.user, e.user, 3)) }) do
    soldier:inflict("guard", e.power)
  end
  return true
end)

--- gang_up: The user hurts the target, for each other of its family that stands beside that. Power: the damage for each.
game.effect("gang_up", function(e)
  local others = #kin_near(e.user, e.target, 1)
  if others > 0 then
    announce("gang_up", e)
    e.target:damage(others * e.power)
  end
  return others
end)

--- fence_in: The user does as `grow_brambles` round the target. Power: unused.
skill("fence_in", "grow_brambles")
--- bail: The user does as `flood` round the target. Power: how many tiles it reaches each way.
skill("bail", "flood")
--- chime: The user makes the target fast. Power: for how many turns.
skill("chime", "fast")
--- bark: The user frightens the target. Power: the turns of fear.
skill("bark", "fear")
--- splash: The user hurts the target, past any defence. Power: the damage.
skill("splash", "damage")

--- jolt: The user sends a bolt that hurts, the way it faces. Power: the damage.
skill("jolt", function(e)
  e.user:cast("damage", "bolt", e.power)
end)

local function roll(e, terrain)
  local trail = {}
  for step = 0, distance(e.user, e.target) - 2 do
    table.insert(trail, { x = e.user.x + step * e.dx, y = e.user.y + step * e.dy })
  end
  game.run("pounce", e)
  cover(trail, terrain)
end

--- roll_burning: The user does as `leap`, and sets the bare floor that it crosses on fire. Power: unused.
skill_from_afar("roll_burning", function(e)
  roll(e, "wildfire")
end)

--- roll_freezing: The user rolls up to the target, frosts the bare floor that it crosses, strikes, and drives the target back. Power: the most tiles that it flies.
skill("roll_freezing", function(e)
  if distance(e.user, e.target) > 1 then
    roll(e, "frost")
  end
  if e.user:can_strike(e.target) and e.user:strike(e.target) then
    e.target:push(e.dx, e.dy, e.power)
  end
end)

--- howl: The user makes those of its family within 8 tiles mighty and fast. Power: for how many turns.
skill("howl", function(e)
  for _, mate in ipairs(kin_near(e.user, e.user, 8)) do
    mate:inflict("might", e.power)
    mate:inflict("fast", e.power)
  end
end)

--- shed_plates: The user's ill statuses end. Power: unused.
skill("shed_plates", "cure")
--- crack_open: The user does as `spill_fire` round itself. Power: the damage.
skill("crack_open", "spill_fire")

--- take_wing: The user's ill statuses end, and it does as `flood` round itself. Power: how many tiles that reaches each way.
skill("take_wing", function(e)
  game.run("cure", e)
  game.run("flood", e)
end)

--- envenom: The user hurts the target, and poisons it for 6 turns. Power: the damage.
skill("envenom", function(e)
  e.target:damage(e.power)
  e.target:inflict("poison", VENOM_TURNS)
end)

--- wash_away: The user does as `douse` to the target, and drives it back up to 3 tiles. Power: the damage.
skill("wash_away", function(e)
  game.run("douse", e)
  e.target:push(e.dx, e.dy, WASH_DISTANCE)
end)
