local function where(level) return debug.getinfo(level + 1, "l").currentline end
exactly("2", where(1))

-- Calls that the runtime adds around a metamethod are not levels.
local seen
local function note() seen = where(2) end
local proxy = setmetatable({}, { __index = note, __call = note, __add = note, __concat = note, __newindex = note })
for _ = 1, 10 do
  local _ = proxy.field exactly("9", seen)
  proxy() exactly("10", seen)
  _ = proxy + 1 exactly("11", seen)
  _ = proxy .. "x" exactly("12", seen)
  proxy[1] = 1 exactly("13", seen)
end

local function spread(a, b, c, ...)
  local info = debug.getinfo(1)
  exactly("Lua 16 21 3 true local spread", info.what, info.linedefined, info.lastlinedefined, info.nparams, info.isvararg, info.namewhat, info.name)
  exactly("b 2", debug.getlocal(1, 2))
  exactly("(*vararg) 4", debug.getlocal(1, -1))
end
spread(1, 2, 3, 4)
exactly("C main nil c", debug.getinfo(print).what, debug.getinfo(1, "S").what, debug.getinfo(100), debug.getlocal(spread, 3))
fails("level out of range", debug.getlocal, 100, 1)

-- A number that was read from a local does not change with it.
local function collect()
  local x, values = 0.5, {}
  for i = 1, 3 do
    x = x + i
    values[i] = select(2, debug.getlocal(1, 1))
  end
  debug.setlocal(1, 1, 9)
  return x, table.concat(values, " ")
end
for _ = 1, 10 do exactly("9 1.5 3.5 6.5", collect()) end

local one, two = 1, 2
local function first() return one end
local function second() return two end
exactly("one 1", debug.getupvalue(first, 1))
exactly("one 5", debug.setupvalue(first, 1, 5), one)
assert(debug.getupvalue(first, 2) == nil and debug.upvalueid(first, 1) ~= debug.upvalueid(second, 1))
debug.upvaluejoin(first, 1, second, 1)
assert(first() == 2 and debug.upvalueid(first, 1) == debug.upvalueid(second, 1))

-- An xpcall's handler runs before the stack unwinds.
local function broken(t) return t.x.y end
for _ = 1, 10 do
  exactly("false 48", xpcall(broken, function() return (where(2)) end, {}))
  assert(select(2, xpcall(broken, debug.traceback, {})):find("traceback:.*:48:"))
end

local co = coroutine.create(function(n) coroutine.yield() end)
assert(debug.getinfo(co, 1) == nil and debug.traceback(co) == "stack traceback:")
coroutine.resume(co, 7)
exactly("54 n 7", debug.getinfo(co, 1, "l").currentline, debug.getlocal(co, 1, 1))

local failed = coroutine.create(broken)
coroutine.resume(failed, {})
assert(debug.traceback(failed):find(":48:"))

local locked = { __metatable = false }
assert(debug.getmetatable(debug.setmetatable({}, locked)) == locked)
debug.sethook(note, "", 1000000)
assert(debug.gethook() == note)
debug.sethook()
assert(debug.gethook() == nil)
