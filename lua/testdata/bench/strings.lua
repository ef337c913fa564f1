-- Strings: dialogue is filled in, wrapped and measured, and a level is parsed from text.
local SPEECH = "Welcome back, $name. The ferry to $place leaves at dusk, and the fare is $fare coins. " ..
  "Bring a lamp, keep your hands inside the boat, and do not feed the eels."
local LEVEL = ("wall:12,4 gem:7,9 bat:30,2 door:41,8 "):rep(6)
local tick = 0

local function wrap(text, width)
  local lines, line = {}, ""
  for word in text:gmatch("%S+") do
    if #line + #word > width then lines[#lines + 1], line = line, "" end
    line = line .. word .. " "
  end
  lines[#lines + 1] = line
  return lines
end

function _update()
  tick = tick + 1
  local text = SPEECH:gsub("%$(%a+)", { name = "Wren", place = "Saltmarsh", fare = tick % 90 })
  pixels = 0
  for _, line in ipairs(wrap(text:upper(), 28)) do
    for i = 1, #line do pixels = pixels + (line:byte(i) == 32 and 2 or 4) end
  end
  for kind, x, y in LEVEL:gmatch("(%a+):(%d+),(%d+)") do
    label = string.format("%s at %03d, %03d", kind:sub(1, 3), tonumber(x) * 8, tonumber(y) * 8)
  end
end
