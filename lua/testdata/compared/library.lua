-- Prints what the library gives for many inputs, to be compared with C Lua's output.
for _, flags in ipairs { "", "-", "+", " ", "#", "0", "+0", "-0", "#0", "+ " } do
  for _, size in ipairs { "", "9", ".0", ".3", "12.5" } do
    for verb in ("diuoxX"):gmatch(".") do
      local format = ("[%" .. flags .. size .. verb .. "]"):rep(5)
      print(format, format:format(0, 7, -255, math.mininteger, 4096.0))
    end
    for verb in ("eEfgG"):gmatch(".") do
      local format = ("[%" .. flags .. size .. verb .. "]"):rep(8)
      print(format, format:format(0, -0.0, 2.5, -1234.5678, 100000, 1e20, 1e-7, -math.huge))
    end
  end
end
print(("%a %A %.2a %12a|%-5s|%5.1s|%3c"):format(1, 0.3, -1.75, 0.5, "ab", "ab", 65))

for _, seed in ipairs { 0, 1, -1, 12345, 1 << 31, (1 << 32) + 5, -7.9, 1e30, 1.7e9 } do
  math.randomseed(seed)
  print(math.random(), math.random(6), math.random(-1000, 1000), math.random(0, math.maxinteger))
end

math.randomseed(1)
for size = 0, 200, 3 do
  local items, keys = {}, {}
  for i = 1, size do items[i], keys[i] = i, math.random(size // 4 + 1) end
  table.sort(items, function(a, b) return keys[a] < keys[b] end)
  print(table.concat(items, " "))
end

local numbers = { 0, -0.0, 1, -7, 3.0, -2.5, math.maxinteger, math.mininteger, 1e100, math.huge, "8", "0x10", "1.5" }
local function try(name, f, ...)
  local results = table.pack(pcall(f, ...))
  for i = 2, results.n do
    if not results[1] or results[i] ~= results[i] then results[i] = "error or nan" end
  end
  print(name, table.unpack(results, 1, results.n))
end
for _, a in ipairs(numbers) do
  for name in ("floor ceil abs sqrt modf tointeger type frexp deg rad"):gmatch("%S+") do try(name .. " " .. a, math[name], a) end
  for _, b in ipairs(numbers) do
    for name in ("fmod min max ult ldexp"):gmatch("%S+") do
      if name ~= "ldexp" or math.abs(b + 0.0) < 100 then try(name .. " " .. a .. " " .. b, math[name], a, b) end
    end
    for name in ("sub byte"):gmatch("%S+") do try(name .. " " .. a .. " " .. b, string[name], "lantern", a, b) end
  end
end
