-- Reads and plays the cases in data/tests/, whose README has the format. cases_test.c supplies
-- `host`, and `exported`: the data's sections, such as "items.rice_ball".

local MAX_SEEDS = 500
local LISTS = { "monster", "item", "pack", "inside", "carried", "trap", "threat" }
local DATA = { "items", "monsters", "traps", "runes", "statuses", "terrains", "talks", "marks" }
-- A monster's keys whose commas do not part its levels.
local SETS = { traits = true, immune = true, resists = true, weak_to = true, proof_against = true }

local function fail(line, problem)
  error(("%s: %s"):format(line.origin, problem), 0)
end

-- A misspelt name must not pass as nil.
local function strict(fields, fallback)
  return setmetatable(fields, {
    __index = function(_, key)
      return fallback and fallback(key) or error(("there is no '%s'"):format(key), 0)
    end,
  })
end

local function split(text, separator)
  local parts = {}
  for part in text:gmatch("[^" .. separator .. "]+") do
    table.insert(parts, part:match("^%s*(.-)%s*$"))
  end
  return parts
end

local function typed(text)
  return text:match("^-?%d+$") and tonumber(text) or text
end

-- The data.

local function record(group, id, level)
  local own, defaults = exported[group .. "." .. id], exported[group .. ".*"] or {}
  return strict({}, function(key)
    local value = own and own[key] or (own or id == "none") and defaults[key]
    if value and level and not SETS[key] then
      local values = split(value, ",")
      value = values[math.min(level, #values)]
    end
    return value and typed(value)
  end)
end

local function records(group)
  return strict({}, function(id) return record(group, id, group == "monsters" and 1 or nil) end)
end

local rules = strict({})
for name, section in pairs(exported) do
  for key, value in pairs(name:match("%.rules$") and section or {}) do
    rules[key] = typed(value)
  end
end

-- The {n} of each line of the log that is this message.
local function tellings(log, name)
  local id, key = name:match("^([^.]+)%.?(.*)$")
  local pattern = record("messages", id)[key == "" and "text" or key]:gsub("[%p]", "%%%0")
  pattern = pattern:gsub("%%{n%%}", "(%%d+)"):gsub("%%{.-%%}", ".+")
  local found = {}
  for line in log:gmatch("[^\n]+") do
    local n = line:match("^" .. pattern .. "$")
    found[#found + 1] = n and (tonumber(n) or 0)
  end
  return found
end

-- The game.

local function unshown(key)
  return (exported["statuses." .. key] or key == "equipped") and 0
end

local function look()
  local state = { shown = host.play("show"), knowledge = host.knowledge(), terrain = host.ground() }
  for _, kind in ipairs(LISTS) do
    state[kind] = {}
  end
  for kind, rest in state.shown:gmatch("\n(%a+) ([^\n]*)") do
    local fields = {}
    for key, value in rest:gmatch("(%S+)=(%S+)") do
      fields[key] = typed(value)
    end
    local list = state[kind] or {}
    table.insert(list, fields)
    for _, key in ipairs({ fields.id, fields.slot }) do
      list[key] = list[key] or fields
    end
    state[kind] = list
    strict(fields, unshown)
  end
  state.hero = state.hero[1]
  return state
end

local function evaluate(scene, expression)
  local source = expression:gsub("%f[%w_]was(%b())", "was(function() return %1 end)")
    :gsub("%f[%w_]change(%b())", "(%1 - was(function() return %1 end))")
  return assert(load("return " .. source, "=expression", "t", scene.names))()
end

local function filled(scene, text)
  return (text:gsub("{(.-)}", function(part) return evaluate(scene, part) end))
end

local function add_ground_names(names, scene)
  function names.ground(x, y)
    return scene.now.terrain[x .. " " .. y] or error("that is off the map", 0)
  end
  function names.tiles(terrain)
    assert(exported["terrains." .. terrain], "there is no such terrain")
    local count = 0
    for _, id in pairs(scene.now.terrain) do
      count = count + (id == terrain and 1 or 0)
    end
    return count
  end
  function names.marked(x, y)
    for _, threat in ipairs(scene.now.threat) do
      if threat.x == x and threat.y == y then
        return true
      end
    end
    return false
  end
end

local function add_talk_names(names)
  function names.spoke(talk)
    return names.log:find(names.talks[talk].text, 1, true) ~= nil
  end
  function names.answer(talk)
    local last_menu = names.log:match(".*(  1%. .*)") or ""
    return last_menu:match("(%d+)%. " .. names.talks[talk].answer:gsub("%p", "%%%0"))
  end
end

local function new_scene(case, level)
  local scene = { lets = {}, now = {} }
  local names = { math = math, blow = host.blow, id = case.id, level = level, rules = rules }
  names.it = case.group and record(case.group, case.id, case.kind == "monster" and level or nil)
  for _, group in ipairs(DATA) do
    names[group] = records(group)
  end
  add_ground_names(names, scene)
  add_talk_names(names)

  function names.doubled(damage)
    return damage * rules.weakness_ratio // 100
  end
  function names.halved(damage)
    return math.max(1, damage * rules.resist_ratio // 100)
  end
  function names.was(value)
    local now = scene.now
    scene.now = scene.before
    local result = value()
    scene.now = now
    return result
  end
  function names.times(message)
    return #tellings(names.log, message)
  end
  function names.said(message)
    return names.times(message) > 0
  end
  function names.total(message)
    local sum = 0
    for _, n in ipairs(tellings(names.log, message)) do
      sum = sum + n
    end
    return sum
  end
  function names.has_status(creature)
    for key in pairs(creature) do
      if exported["statuses." .. key] then
        return true
      end
    end
    return false
  end
  function names.known(x, y)
    local there = scene.now.knowledge[x .. " " .. y] or ""
    local has = {}
    for _, what in ipairs({ "monster", "item", "trap", "stairs", "wall" }) do
      has[what] = there:find(what) ~= nil
    end
    return strict(has)
  end

  scene.names = strict(names, function(name)
    return scene.lets[name] and evaluate(scene, scene.lets[name]) or scene.now[name]
  end)
  return scene
end

local function play(scene, seed, text, refused)
  if not scene.before then
    host.stage(seed, table.concat(scene, "\n"))
    scene.now = look()
  end
  local count, commands = text:match("^(%d+) %* (.*)")
  local log = host.play((commands or text):gsub(",", "\n"):rep(count or 1, "\n"))
  scene.before, scene.now, scene.names.log = scene.now, look(), log
  if (log:find("refused: ") ~= nil) ~= refused then
    error(refused and "it was allowed" or "it was refused", 0)
  end
  scene.names.log = log:gsub("refused: ", "")
end

-- Gives whether to go on with this seed.
local function follow(scene, seed, line)
  local word, rest = line.word, line.rest
  if word == ">" or word == "refused" then
    play(scene, seed, filled(scene, rest), word == "refused")
  elseif word == "let" then
    local name, expression = rest:match("^(%S+) = (.+)")
    scene.lets[name] = expression
  elseif word == "keep" then
    local name, expression = rest:match("^(%S+) = (.+)")
    scene.names[name] = evaluate(scene, expression)
  elseif word == "given" then
    return evaluate(scene, rest)
  elseif word == "expect" then
    if not evaluate(scene, rest) then
      error("this does not hold", 0)
    end
  else
    table.insert(scene, filled(scene, line.text))
  end
  return true
end

local function run_scenario(case, level, lines)
  local unmet
  for seed = 1, MAX_SEEDS do
    local scene = new_scene(case, level)
    unmet = nil
    for _, line in ipairs(lines) do
      local ran, result = pcall(follow, scene, seed, line)
      if not ran then
        fail(line, ("%s\n%s (level %d, seed %d)\n%s%s"):format(
          line.text, result, level, seed, rawget(scene.names, "log") or "", scene.now.shown or ""))
      elseif not result then
        unmet = line
        break
      end
    end
    if not unmet then
      return
    end
  end
  fail(unmet, ("%s\nthis holds on no seed (level %d)"):format(unmet.text, level))
end

-- The files.

local cases, defines = {}, {}

local function is_scenario(text)
  return text:match("^%[") or text:match("^[%w_]+ =")
end

local KEYWORDS = { [">"] = true, refused = true, let = true, keep = true, given = true, expect = true }

local function arguments_for(define, line, rest)
  local wanted, arguments = 0, {}
  for _, inner in ipairs(define) do
    for n in inner.text:gmatch("%$(%d)") do
      wanted = math.max(wanted, tonumber(n))
    end
  end
  for n = 1, wanted do
    arguments[tostring(n)], rest = rest:match(n < wanted and "^(%S+) (.+)" or "^(.+)(.*)")
    if not rest then
      break
    end
  end
  if rest ~= "" then
    fail(line, ("'%s' needs %d arguments"):format(line.text, wanted))
  end
  return arguments
end

local function expand(lines, arguments, caller, out)
  for _, written in ipairs(lines) do
    local line = { text = written.text:gsub("%$(%d)", arguments), origin = caller or written.origin }
    line.word, line.rest = line.text:match("^(%S+)%s*(.*)")
    if is_scenario(line.text) or KEYWORDS[line.word] then
      table.insert(out, line)
    else
      local define = defines[line.word] or fail(line, ("nothing defines '%s'"):format(line.word))
      expand(define, arguments_for(define, line, line.rest), line.origin, out)
    end
  end
  return out
end

local function scenarios_of(case)
  local scenarios, played = {}, true
  for _, line in ipairs(expand(case, {}, nil, {})) do
    if #scenarios == 0 or (played and is_scenario(line.text)) then
      table.insert(scenarios, {})
      played = false
    end
    table.insert(scenarios[#scenarios], line)
    played = played or line.word == ">" or line.word == "refused"
    scenarios[#scenarios].checks = played and line.word == "expect" or scenarios[#scenarios].checks
  end
  for _, scenario in ipairs(#scenarios > 0 and scenarios or { {} }) do
    if not scenario.checks then
      fail(scenario[1] or case, "a scenario must play something, and then expect something")
    end
  end
  return scenarios
end

local GROUPS = { item = "items", monster = "monsters", trap = "traps", rune = "runes" }

local function read_heading(text, origin)
  local kind, id, level = text:match("^(%S+) (%S+)%s*(.*)")
  local block = { name = text, origin = origin, kind = kind, id = id, group = GROUPS[kind] }
  block.first_level = kind == "monster" and tonumber(level) or 1
  if kind == "define" and not defines[id] then
    defines[id] = block
  elseif block.group or kind == "story" then
    table.insert(cases, block)
  else
    fail(block, "this is no heading, or it is defined twice")
  end
  return block
end

-- What cases_test.c calls.

function read_cases(path)
  local block
  local number = 0
  for text in io.lines(path) do
    number = number + 1
    local origin = path .. ":" .. number
    if text:match("^[^%s#]") then
      block = read_heading(text, origin)
    elseif text:match("^%s+[^%s#]") then
      for _, part in ipairs(split(text, ";")) do
        table.insert(block, { text = part, origin = origin })
      end
    end
  end
  return #cases
end

function case_name(index)
  return cases[tonumber(index)].name
end

function run_case(index)
  local case = cases[tonumber(index)]
  local section = case.group and exported[case.group .. "." .. case.id]
  if case.group and not section then
    fail(case, ("there is no %s"):format(case.name))
  end
  local levels = case.kind == "monster" and host.levels(case.id) or 1
  if case.first_level > levels then
    fail(case, "it has no such level")
  end
  for _, scenario in ipairs(scenarios_of(case)) do
    for level = case.first_level, levels do
      run_scenario(case, level, scenario)
    end
  end
end

-- Only what differs from the defaults is exported.
local function has_trick(monster)
  return monster.skill or monster.on_hit or monster.on_hurt or monster.on_death or monster.traits
    or monster.speed
end

function lacks_case(name)
  local kind, id = name:match("(%S+) (%S+)")
  for _, case in ipairs(cases) do
    if case.kind == kind and case.id == id then
      return 0
    end
  end
  return (kind ~= "monster" or has_trick(exported["monsters." .. id])) and 1 or 0
end
