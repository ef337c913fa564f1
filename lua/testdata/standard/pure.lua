-- Hot code evaluates calls of functions such as math.floor in place.

do -- a place in the code may go on to call something else
  local calls = 0
  local function counted(x) calls = calls + 1 return x end
  local function sum(f)
    local total = 0
    for i = 1, 2000 do total = total + 2 * f(-i / 4) end
    return math.floor(total)
  end
  is("-2004000 2001000 -2001000 2000", 2 * sum(math.floor), 2 * sum(math.abs), 2 * sum(counted), calls)
end

do -- a library's function may be replaced in the middle of a loop
  local abs, total = math.abs, 0
  for i = 1, 3000 do
    if i == 2001 then math.abs = function() return 0 end end
    total = total + math.abs(-1) + math.max(i % 2, 0)
  end
  math.abs = abs
  is("3500", total)
end

do -- an argument may turn out not to be a number, and the result may be compared with anything
  local function run(last)
    local total = 0
    for i = 1, 2000 do
      local x = i < 2000 and 1.5 or last
      if math.floor(x) ~= last then total = total + math.floor(x) end
    end
    return total
  end
  is("2006", run("7.5"))
  is("false", (pcall(run, {})))
end
