-- Monsters' skills and reflexes. Each announces itself with the message of its own name, so that
-- the log explains whatever follows.

local HURL_DISTANCE = 5
local TORRENT_DISTANCE = 2
local ARROWS_BY_LEVEL = { "wooden_arrow", "iron_arrow", "poison_arrow" }

local function announce(name, e, item)
  game.say(name, { actor = e.user, target = e.target, item = item })
end

-- `action` is a function, or the name of the effect to run.
local function skill(name, action)
  game.effect(name, function(e)
    announce(name, e)
    if type(action) == "string" then
      game.run(action, e)
    else
      action(e)
    end
    return true
  end)
end

-- A skill that needs something to work on.
local function skill_on_item(name, test, action)
  game.effect(name, function(e)
    local item = pick(carried(e.target, test), 1)[1]
    if item then
      announce(name, e, item)
      action(e, item)
    else
      announce("finds_nothing", e)
    end
    return true
  end)
end

-- A skill that closes a gap. Up close it is a plain blow.
local function skill_from_afar(name, action)
  game.effect(name, function(e)
    if distance(e.user, e.target) > 1 then
      announce(name, e)
      action(e)
    end
    return e.user:can_strike(e.target) and e.user:strike(e.target)
  end)
end

local function casting(effect, delivery)
  return function(e)
    e.user:cast(effect, delivery, e.power)
  end
end

skill("moth_dust", "confusion")
skill("slime", "rooted")
skill("slash", "poison")
skill("spores", "poison")
skill("foxfire", "confusion")
skill("paste_seal", "sealed")
skill("devour", "famish")
skill("eat_dream", "lower_level")
skill("suck_blood", "drain")
skill("prick", "damage")
skill("lob", "damage")
skill("corrode", "rust")
skill("mildew", "spoil")
skill("hex", "curse")
skill("disarm", "fling_weapon")
skill("gust", "knock_back")
skill("trade_places", "swap")
skill("tend", "heal")
skill("drum", "might")
skill("ring", "alarm")
skill("blow_conch", "summon")
skill("squirt_ink", casting("blindness", "bolt"))
skill("chill", casting("slow", "bolt"))
skill("breathe_fire", casting("damage", "beam"))

skill("vanish", function(e)
  e.user:teleport()
end)

skill("clam_up", function(e)
  e.user:inflict("guard", e.power)
end)

skill("gore", function(e)
  e.target:push(e.dx, e.dy, e.power)
end)

skill("crane_neck", function(e)
  e.user:strike(e.target)
end)

skill("lash", function(e)
  if e.user:strike(e.target) then
    e.target:inflict("rooted", e.power)
  end
end)

skill("hurl", function(e)
  e.target:damage(e.power)
  e.target:push(e.dx, e.dy, HURL_DISTANCE)
end)

skill("torrent", function(e)
  e.user:cast("damage", "beam", e.power)
  e.target:push(e.dx, e.dy, TORRENT_DISTANCE)
end)

skill("spin_trap", function(e)
  game.lay_trap(nil, e.x, e.y)
end)

skill("mend", function(e)
  e.user:set_hp(e.user.max_hp * e.power // 100)
end)

skill("split", function(e)
  local twin = game.spawn(e.user.id, e.user.x, e.user.y, e.user.level)
  if twin then
    twin:set_hp(e.user.hp)
  end
end)

skill("swallow", function(e)
  if e.target:dismiss() then
    e.user:change_level(1)
    e.user:heal(e.user.max_hp)
    e.user:inflict("sleep", e.power)
  end
end)

skill_from_afar("leap", function(e)
  game.run("pounce", e)
end)

skill_from_afar("haul", function(e)
  e.target:move_to(e.user.x + e.dx, e.user.y + e.dy)
end)

-- The throw announces itself.
game.effect("shoot", function(e)
  e.user:throw(ARROWS_BY_LEVEL[math.min(e.user.level, #ARROWS_BY_LEVEL)], e.dx, e.dy)
  return true
end)

game.effect("detonate", function(e)
  if e.user.hp * 2 > e.user.max_hp then
    return false
  end
  announce("detonate", e)
  e.user:dismiss()
  game.burst("damage", "blast", e.user.x, e.user.y, e.power)
  return true
end)

local function is_foiled(e)
  local foiled = e.target:has_trait("theft_proof")
  if foiled then
    announce("theft_foiled", e)
  end
  return foiled
end

game.effect("steal_gold", function(e)
  local amount = math.min(game.state().gold, e.power)
  if amount == 0 then
    announce("finds_nothing", e)
    return true
  end
  local purse = not is_foiled(e) and game.create_item("gold", e.x, e.y)
  if purse and e.user:give(purse) then
    purse:add_amount(amount - purse.amount)
    game.add_gold(-amount)
    announce("steal_gold", e, purse)
  end
  return true
end)

skill_on_item("steal_item", is_loose, function(e, item)
  if not is_foiled(e) and e.user:give(item) then
    game.run("vanish", e)
  end
end)

skill_on_item("peck_pot", function(item) return item.class == "pot" end, function(_, pot)
  pot:destroy()
end)

skill_on_item("knead", function(item)
  return is_loose(item) and item.class ~= "pot" and item.id ~= "clay_pellet"
end, function(_, item)
  item:transform("clay_pellet")
end)

skill_on_item("sap_staff", function(item)
  return item.class == "staff" and item.amount > 0
end, function(e, staff)
  staff:add_amount(-e.power)
end)
