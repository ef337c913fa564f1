-- Coroutines: each guard's patrol is a script that yields once a tick, and is restarted when it ends.
local function wait(ticks)
  for _ = 1, ticks do coroutine.yield() end
end

local function walk(guard, step, ticks)
  for _ = 1, ticks do
    guard.x = guard.x + step
    coroutine.yield()
  end
end

local function patrol(guard)
  walk(guard, 1, guard.range)
  wait(15)
  walk(guard, -1, guard.range)
end

local guards = {}
for i = 1, 100 do guards[i] = { x = i, range = 20 + i % 25, script = coroutine.create(patrol) } end

function _update()
  for _, guard in ipairs(guards) do
    assert(coroutine.resume(guard.script, guard))
    if coroutine.status(guard.script) == "dead" then guard.script = coroutine.create(patrol) end
  end
end
