-- Objects and closures: tweens keep their state in upvalues, and start the next when they finish.
local function smooth(t) return t * t * (3 - 2 * t) end

local function tween(from, to, ticks, set, done)
  local elapsed = 0
  return function()
    elapsed = elapsed + 1
    set(from + (to - from) * smooth(elapsed / ticks))
    if elapsed == ticks then done() end
  end
end

local function platform(left, right, ticks)
  local self = { x = left }
  local function travel(from, to)
    self.update = tween(from, to, ticks, function(x) self.x = x end, function() travel(to, from) end)
  end
  travel(left, right)
  return self
end

local platforms = {}
for i = 1, 250 do platforms[i] = platform(i, i + 48, 10 + i % 30) end

function _update()
  for _, p in ipairs(platforms) do p.update() end
end
