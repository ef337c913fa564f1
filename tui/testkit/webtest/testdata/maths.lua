-- Logs every digit of many results, and the bits of NaN. The tests run it as an O8 and as a TIC-80 cart.
local names = {"sin", "cos", "tan", "asin", "acos", "atan", "exp", "log", "log10", "sqrt", "sinh", "cosh", "tanh"}
local say, zero = trace or printh, 0.0

local function show(x)
  say(string.format("%.17g %s", x, table.concat({string.pack("fd", x, x):byte(1, -1)}, " ")))
end

function TIC()
  local x, y = (math.random() - 0.5) * 2 ^ math.random(-3, 9), math.random() * 9
  for _, name in ipairs(names) do show(math[name](x)) end
  for _, n in ipairs {x * y + x, y ^ x, x ^ 7, x % y, x % 0.75, x // y, math.atan(x, y), math.sin(x * 1e15), zero / zero} do show(n) end
  if atan2 then show(sin(x) + cos(y) + atan2(x, y)) end
  for _, huge in ipairs {2 ^ 31, 2 ^ 32, 2 ^ 63, -2 ^ 63, 1e300, 1 / zero, zero / zero} do
    local keys = {[math.maxinteger] = true}
    say(tostring(math.tointeger(huge)) .. tostring(keys[huge]) .. huge % 7 .. tostring((pcall(function() return huge | 0 end))))
    circ(huge, 9, 5, 3)
    line(0, 0, huge, y, 4)
  end
  if x > 200 then math.randomseed(zero / zero) end
end

_update = TIC
