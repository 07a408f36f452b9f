-- Monsters' skills and reflexes. Each announces itself with the message of its own name, so that
-- the log explains whatever follows.

local HURL_DISTANCE = 5
local TORRENT_DISTANCE = 2
local ARROWS_BY_LEVEL = { "wooden_arrow", "iron_arrow", "poison_arrow" }

-- These skills' messages speak to the hero.
local SAID_TO_HERO = { paste_seal = true, eat_dream = true, corrode = true }

function announce(name, e, item)
  local message = SAID_TO_HERO[name] and not e.target.is_hero and "uses_trick" or name
  game.say(message, { actor = e.user, target = e.target, item = item })
end

-- A skill that wants a belly, a purse or a pack is a plain blow against a monster, which has none.
local function only_on_hero(name)
  local trick
  trick = game.effect(name, function(e)
    if e.target.is_hero then
      return trick(e)
    end
    return e.user:can_strike(e.target) and e.user:strike(e.target)
  end)
end

-- `action` is a function, or the name of the effect to run.
function skill(name, action)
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
function skill_from_afar(name, action)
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

--- moth_dust, foxfire: The user confuses the target. Power: the turns of confusion.
skill("moth_dust", "confusion")
--- slime: The user roots the target. Power: the turns that it is rooted.
skill("slime", "rooted")
--- slash, spores: The user poisons the target. Power: the turns of poison.
skill("slash", "poison")
skill("spores", "poison")
skill("foxfire", "confusion")
--- paste_seal: The user seals the target. Power: the turns that it is sealed.
skill("paste_seal", "sealed")
--- devour: The user eats from the belly, if the target is the hero. Power: the amount lost.
skill("devour", "famish")
--- eat_dream: The user lowers the target's level. Power: the levels lost.
skill("eat_dream", "lower_level")
--- suck_blood: The user hurts the target, and regains the HP lost. Power: the damage.
skill("suck_blood", "drain")
--- prick, lob: The user hurts the target, past any defence. Power: the damage.
skill("prick", "damage")
skill("lob", "damage")
--- corrode: The user does as `rust` to the target. Power: the plus or defence lost.
skill("corrode", "rust")
--- mildew: The user does as `spoil` to the target. Power: the most items spoiled.
skill("mildew", "spoil")
--- hex: The user does as `curse` to the target. Power: the most items cursed.
skill("hex", "curse")
--- disarm: The user does as `fling_weapon` to the target. Power: the most tiles that the weapon slides.
skill("disarm", "fling_weapon")
--- gust: The user does as `knock_back` to the target. Power: the most tiles that it flies.
skill("gust", "knock_back")
--- trade_places: The user and the target trade places. Power: unused.
skill("trade_places", "swap")
--- tend: The user heals the target. Power: the HP restored.
skill("tend", "heal")
--- drum: The user makes the target mighty. Power: the turns of might.
skill("drum", "might")
--- ring: The user raises an `alarm` where the effect lands. Power: how many tiles the noise carries.
skill("ring", "alarm")
--- blow_conch: The user does as `summon` round the target. Power: how many monsters.
skill("blow_conch", "summon")
--- squirt_ink: The user sends a bolt that blinds, the way it faces. Power: the turns of blindness.
skill("squirt_ink", casting("blindness", "bolt"))
--- chill: The user sends a bolt that slows, the way it faces. Power: the turns of slowness.
skill("chill", casting("slow", "bolt"))
--- breathe_fire: The user hurts every creature in the line that it faces. Power: the damage.
skill("breathe_fire", casting("damage", "beam"))

--- vanish: The user goes to another room, or anywhere if there is none. Power: unused.
skill("vanish", function(e)
  e.user:teleport()
end)

--- clam_up: The user becomes guarded. Power: the turns of guard.
skill("clam_up", function(e)
  e.user:inflict("guard", e.power)
end)

--- gore: The user drives the target back, with no harm if it is stopped. Power: the most tiles that it flies.
skill("gore", function(e)
  e.target:push(e.dx, e.dy, e.power)
end)

--- crane_neck: The user aims a blow at the target from any distance. Power: unused.
skill("crane_neck", function(e)
  e.user:strike(e.target)
end)

--- lash: The user aims a blow at the target from any distance, and roots it if that lands. Power: the turns that it is rooted.
skill("lash", function(e)
  if e.user:strike(e.target) then
    e.target:inflict("rooted", e.power)
  end
end)

--- hurl: The user hurts the target and drives it back up to 5 tiles. Power: the damage.
skill("hurl", function(e)
  e.target:damage(e.power)
  e.target:push(e.dx, e.dy, HURL_DISTANCE)
end)

--- torrent: The user hurts every creature in the line that it faces, and drives the target back up to 2 tiles. Power: the damage.
skill("torrent", function(e)
  e.user:cast("damage", "beam", e.power)
  e.target:push(e.dx, e.dy, TORRENT_DISTANCE)
end)

--- spin_trap: The user hides a trap from the floor's table where the effect lands, if the ground is bare. Power: unused.
skill("spin_trap", function(e)
  game.lay_trap(nil, e.x, e.y)
end)

--- mend: The user sets its own HP, which saves it if it is dying. Power: the percentage of its maximum HP.
skill("mend", function(e)
  e.user:set_hp(e.user.max_hp * e.power // 100)
end)

--- split: The user, which must be a monster, gains a twin of the same level and HP. Power: unused.
skill("split", function(e)
  local twin = game.spawn(e.user.id, e.user.x, e.user.y, e.user.level)
  if twin then
    twin:set_hp(e.user.hp)
  end
end)

--- swallow: The user removes the target, gains a level, heals fully and falls asleep. The hero and a guardian resist. Power: the turns of sleep.
skill("swallow", function(e)
  if e.target:dismiss() then
    e.user:change_level(1)
    e.user:heal(e.user.max_hp)
    e.user:inflict("sleep", e.power)
  end
end)

--- leap: The user jumps up to the target, and strikes it if a blow can reach. Power: unused.
skill_from_afar("leap", function(e)
  game.run("pounce", e)
end)

--- haul: The user drags the target up to itself, and strikes it if a blow can reach. Power: unused.
skill_from_afar("haul", function(e)
  e.target:move_to(e.user.x + e.dx, e.user.y + e.dy)
end)

-- The throw announces itself.
--- shoot: The user fires a `wooden_arrow`, an `iron_arrow` at level 2, or a `poison_arrow` above that, the way the effect was going. Power: unused.
game.effect("shoot", function(e)
  e.user:throw(ARROWS_BY_LEVEL[math.min(e.user.level, #ARROWS_BY_LEVEL)], e.dx, e.dy)
  return true
end)

--- detonate: At half its HP or less, the user vanishes and hurts everyone around it. The hero or a guardian stays, and is hurt too. Power: the damage.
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

--- steal_gold: The user takes gold from the hero's purse, unless the target is `theft_proof`. Power: the most gold taken.
game.effect("steal_gold", function(e)
  local amount = e.target.is_hero and math.min(game.state().gold, e.power) or 0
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

--- steal_item: The user takes an item that is not equipped from the target's pack and does as `vanish`, unless the target is `theft_proof`. Power: unused.
skill_on_item("steal_item", is_loose, function(e, item)
  if not is_foiled(e) and e.user:give(item) then
    game.run("vanish", e)
  end
end)

--- peck_pot: The user breaks a pot in the target's pack, which spills. Power: unused.
skill_on_item("peck_pot", function(item) return item.class == "pot" end, function(e, pot)
  game.run("break_loose", { item = pot, x = e.x, y = e.y })
  pot:shatter()
end)

--- knead: The user turns an item in the target's pack, neither equipped nor a pot, into `clay_pellet`. Power: unused.
skill_on_item("knead", function(item)
  return is_loose(item) and item.class ~= "pot" and item.id ~= "clay_pellet"
end, function(_, item)
  item:transform("clay_pellet")
end)

--- sap_staff: The user drains a staff in the target's pack. Power: the charges lost.
skill_on_item("sap_staff", function(item)
  return item.class == "staff" and item.amount > 0
end, function(e, staff)
  staff:add_amount(-e.power)
end)

for _, name in ipairs({
  "devour", "mildew", "hex", "disarm", "steal_gold", "steal_item", "peck_pot", "knead", "sap_staff",
}) do
  only_on_hero(name)
end
