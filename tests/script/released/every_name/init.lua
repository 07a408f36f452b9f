-- Reading the survey on floors/study.ini calls the whole API. A wrong answer is a Lua error.

local function same(got, wanted)
  if got ~= wanted then
    error(tostring(got) .. " is not " .. tostring(wanted), 2)
  end
end

local function line(...)
  local words = {}
  for i = 1, select("#", ...) do
    words[i] = tostring((select(i, ...)))
  end
  return table.concat(words, " ")
end

same(game.effect("sting", function(e) return e.target:damage(e.power) end), nil)

local function read_world(e, hero, post)
  same(line(e.user.id, e.target.id, e.item.id, e.chosen, e.power), "hero hero survey nil 7")
  same(line(e.x, e.y, e.dx, e.dy, e.cause, e.source), "1 2 1 0 item survey")
  local s = game.state()
  same(line(s.dungeon, s.floor, s.floors, s.turn, s.floor_turn), "annex 1 5 0 0")
  same(line(s.width, s.height, s.gold, s.exp, s.belly, s.max_belly), "16 5 30 0 40 100")
  same(line(#game.monsters(), #game.items(), game.traps()[1].x, game.traps()[1].y), "3 1 1 3")
  same(line(game.creature_at(2, 2).id, game.item_at(1, 1).id, game.trap_at(1, 3)), "post pebble tack")
  same(line(game.creature_at(3, 3), game.item_at(3, 3), game.trap_at(3, 3)), "nil nil nil")
  same(line(game.terrain(0, 0), game.terrain(1, 1), game.terrain(9, 2), game.terrain(7, 3)),
    "wall room corridor water")
  same(line(game.in_sight(hero, 7, 1), game.in_sight(hero, 13, 1), game.stairs()), "true false 6 1")
  same(line(game.chance(100), game.chance(0), math.random(3, 3)), "true false 3")
  same(line(hero.id, hero.exists, hero.is_hero, hero.peaceful, hero.awake), "hero true true false true")
  same(line(post.x, post.y, post.dx, post.dy, post.level, post.hp, post.max_hp), "2 2 -1 0 1 90 100")
  same(line(hero.attack, post.attack, post.defense, type(post.uid)), "11 3 2 number")
  same(line(game.monsters()[2].heeds_noise, game.monsters()[3].heeds_noise), "true false")
end

local function change_world()
  same(line(game.dig(8, 1), game.terrain(8, 1), game.dig(0, 1)), "true corridor false")
  same(line(game.lay_trap("tack", 3, 3), game.remove_trap(3, 3), game.remove_trap(3, 3)), "true true false")
  same(line(game.lay_trap(nil, 3, 3), game.trap_at(3, 3), game.remove_trap(3, 3)), "true tack true")
  same(line(game.reveal("map"), type(game.reveal("items")), type(game.reveal("traps"))), "true boolean boolean")
  same(line(game.feed(10, 5)), "")
  same(line(game.add_exp(3)), "")
  same(game.add_gold(-50), -30)
  same(line(game.state().belly, game.state().max_belly, game.state().exp), "50 105 3")
  local spawned = game.spawn(nil, 5, 3)
  same(line(spawned.id, spawned.x, spawned.y, spawned:dismiss(), spawned.exists), "post 5 3 true false")
  same(game.spawn("post", 5, 3, 2):damage(999), 200)
end

local function hurt_and_heal(e, hero, post)
  same(line(post:damage(10), post:heal(50), post:set_hp(70)), "10 20")
  same(game.run("sting", { user = hero, target = post, x = 2, y = 2, power = 1 }, 5) and post.hp, 65)
  same(game.run("sting", e) and hero.hp > 0, true)
  same(game.burst("sting", "blast", 3, 2, 4) and post.hp, 61)
  same(hero:cast("sting", "bolt", 6) and post.hp, 55)
  same(line(hero:can_strike(post), hero:can_strike(game.monsters()[2])), "true false")
  same(line(hero:strike(post, 100), post.hp < 55), "true true")
  same(line(post:inflict("slow", 5), post:inflict("slow", 9), post:has("slow")), "true false true")
  same(line(post:cure("slow"), post:has("slow"), post:has_trait("still")), "true false true")
  same(line(post:slumber("asleep"), post.awake, post:slumber("napping"), post:alert()), "true false true")
  same(line(post.awake, post:slumber("awake")), "true false")
  same(line(post:boost("max_hp", 5), post:boost("attack", 2), post:boost("defense", -1)), "5 2 -1")
  same(line(post:change_level(1), post.level, post:transform("aims_line", 1), post.id), "true 2 true aims_line")
  same(line(hero:transform("post", 1), hero:dismiss(), post:transform("post", 1)), "false false true")
end

local function move_about(hero, post)
  same(line(post:face(0, 1)), "")
  same(line(post.dx, post.dy, post:move_to(4, 2), post.x), "0 1 true 4")
  local flown, stopped, by = post:push(-1, 0, 9)
  same(line(flown, stopped, by.id), "2 true hero")
  same(line(hero:swap(post), hero.x, post.x, hero:swap(post)), "true 2 1 true")
  same(line(hero:spring_trap(), hero:move_to(1, 3), hero:spring_trap()), "false true true")
  same(line(hero:move_to(1, 2), post:teleport(), post.x > 12), "true true true")
end

local function handle_items(hero)
  local cudgel = hero:equipped("weapon")
  same(line(hero:equipped("shield"), hero:equipped("ring"), hero:equipped("ammo")), "nil nil nil")
  same(line(cudgel.id, type(cudgel.uid), cudgel.exists, cudgel.class), "cudgel number true weapon")
  same(line(cudgel.plus, cudgel.price, cudgel.cursed, cudgel.equipped), "2 120 true true")
  same(line(cudgel.for_sale, cudgel.x, cudgel.y), "false 1 2")
  same(line(cudgel:add_plus(1), cudgel.plus, cudgel:set_cursed(false), cudgel.cursed), "true 3 true false")
  same(line(cudgel:add_rune("etched"), hero:has_trait("quiet")), "true true")
  local crock = hero:pack()[#hero:pack()]
  same(line(crock:identify(), crock.amount, crock:add_amount(1), crock.amount), "true 3 true 4")
  same(line(crock:contents()[1].id, crock:contents()[1].amount), "pebble 4")
  same(line(crock:drop(5, 2)), "")
  same(line(crock.x, crock:destroy()), "5")
  same(line(crock.exists, #game.items()), "false 2")
  local made = game.create_item("crock", 3, 1):transform("cudgel")
  same(line(made.id, made.x, game.create_item(nil, 4, 1).id), "cudgel 3 pebble")
  same(line(hero:give(made), hero:give("crock"), hero:pack()[#hero:pack()].id), "true true crock")
  game.say("hailed", { actor = hero, target = hero, item = made, alarm = true })
  same(line(hero:throw(made, 1, 1)), "")
  same(line(made.x, made.y, hero:throw("crock")), "2 3")
end

game.effect("survey", function(e)
  local hero, post = game.hero(), game.monsters()[1]
  read_world(e, hero, post)
  change_world()
  hurt_and_heal(e, hero, post)
  move_about(hero, post)
  handle_items(hero)
  assert(ipairs and next and pairs and pcall and tonumber and string.format)
  game.say("survey_note", { text = "Surveyed", n = e.power })
  return true
end)

-- Each event tells of its fields the first time that it comes.
for _, event in ipairs({ "floor_entered", "turn_ended", "moved", "before_damage", "after_damage", "died",
  "item_picked_up", "item_used", "trap_sprung" }) do
  game.on(event, function(e)
    if not store[event] then
      store[event] = true
      local who = line(e.user and e.user.id, e.target and e.target.id, e.item and e.item.id)
      local what = event == "moved" and line(e.x, e.y, e.dx, e.dy) or line(e.cause, e.source)
      game.say("survey_note", { text = line(event, who, what), n = e.amount })
    end
  end, 1)
end

game.on("item_picked_up", function() game.fall(1) end)
