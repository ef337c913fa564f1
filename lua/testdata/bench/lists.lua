-- Lists and text: loot goes into a bag, and a scrolling log reports it.
local LOOT = { "coin", "arrow", "herb", "rope", "torch", "ruby", "bone" }
local bag, messages, turn = {}, {}, 0

local function say(text)
  table.insert(messages, 1, text)
  if #messages > 12 then table.remove(messages) end
end

function _update()
  for _ = 1, 30 do
    turn = turn + 1
    local item = LOOT[turn * turn % 11 % #LOOT + 1]
    table.insert(bag, item)
    say("turn " .. turn .. ": you find a " .. item)
    if #bag > 40 then say("you drop a " .. table.remove(bag, 1)) end
  end
  local counts, lines = {}, {}
  for _, item in ipairs(bag) do counts[item] = (counts[item] or 0) + 1 end
  for item, count in pairs(counts) do lines[#lines + 1] = item .. " x" .. count end
  panel = table.concat(lines, ", ") .. "\n" .. table.concat(messages, "\n")
end
