-- Calls random parts of the API with random arguments, from listeners of every event.
-- The test puts CREATURE_METHODS, ITEM_METHODS and WORDS in front, taken from the game itself.
local kept, calls, depth = {}, 0, 0
local functions = {}
for name in pairs(game) do
  -- These two would end each run within a few turns.
  if name ~= "win" and name ~= "lose" then
    functions[#functions + 1] = name
  end
end

local function pick(list)
  return #list > 0 and list[math.random(#list)] or nil
end

local function creature(e)
  return pick({ game.hero(), e.target or game.hero(), pick(game.monsters()) })
end

local function item(e)
  return game.chance(40) and e.item or pick(game.chance(60) and game.hero():pack() or game.items())
end

local makers = {
  creature,
  item,
  function() return pick(kept) end,
  function() return pick(pick(WORDS)) end,
  function() return math.random(-2, 40) end,
  function() return math.random(-1, 1) end,
  function() return pick({ 9999999, -9999999, 1 << 62, 0.5, 0 / 0, true, false, "", {}, pick }) end,
  function() return nil end,
  function(e) return e end,
}

local function attempt(e, call, ...)
  local arguments = table.pack(...)
  for _ = 1, math.random(0, 4) do
    local near_hero = game.chance(15)
    arguments[arguments.n + 1] = near_hero and game.hero().x + math.random(-2, 2) or pick(makers)(e)
    arguments[arguments.n + 2] = near_hero and game.hero().y + math.random(-2, 2) or nil
    arguments.n = arguments.n + (near_hero and 2 or 1)
  end
  return pcall(call, table.unpack(arguments, 1, arguments.n))
end

local function meddle(e)
  local self, methods = creature(e), CREATURE_METHODS
  if game.chance(35) then
    self, methods = item(e), ITEM_METHODS
  end
  kept[math.random(math.min(#kept + 1, 20))] = self or game.hero()
  local name = pick(self and game.chance(70) and methods or functions)
  -- Most random arguments are refused, so each function is tried until it accepts some.
  for _ = 1, 30 do
    local ok
    if game[name] then
      ok = attempt(e, game[name])
    else
      ok = attempt(e, self[name], self)
    end
    if ok then
      calls = calls + 1
      store.calls = calls
      return
    end
  end
end

for event in ("floor_entered turn_ended moved before_damage after_damage died item_picked_up "
    .. "item_used trap_sprung terrain_changed"):gmatch("%S+") do
  game.on(event, function(e)
    if depth < 3 and game.chance(event == "moved" and 10 or 70) then
      depth = depth + 1
      pcall(meddle, e)
      depth = depth - 1
    end
  end)
end
game.on("turn_ended", function() depth = 0 end, 1)

-- Runs would otherwise end within a few turns.
game.on("before_damage", function(e)
  e.cancelled = e.target.is_hero and e.amount > 5 and game.chance(98)
end, -1)
