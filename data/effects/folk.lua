-- Effects on whose side a creature is, and those for talks. In a talk the speaker is the user, and
-- the hero the target.

local function turning(name, whom, team)
  game.effect(name, function(e)
    return e[whom]:join(team)
  end)
end

--- befriend: Makes the target an ally. Power: unused.
turning("befriend", "target", "hero")
--- pacify: Makes the target neutral. Power: unused.
turning("pacify", "target", "neutral")
--- madden: Makes the target wild, so that it fights foes too. Power: unused.
turning("madden", "target", "wild")
--- recruit: The user becomes an ally. Power: unused.
turning("recruit", "user", "hero")
--- take_offence: The user becomes a foe. Power: unused.
turning("take_offence", "user", "foe")

--- depart: The user leaves the floor. Power: unused.
game.effect("depart", function(e)
  local gone = e.user:dismiss()
  if gone then
    game.say("departs", { actor = e.user })
  end
  return gone
end)

--- is_hurt: A condition: the target has lost HP. Power: unused.
game.effect("is_hurt", function(e)
  return e.target.hp < e.target.max_hp
end)

--- is_stranger: A condition: the user is not an ally. Power: unused.
game.effect("is_stranger", function(e)
  return e.user.team ~= "hero"
end)
