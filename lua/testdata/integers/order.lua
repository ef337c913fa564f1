-- A seed gives the numbers of Lua 5.3 on Linux, and a sort leaves ties where Lua 5.3 does.
math.randomseed(42)
exactly("0.32996420748532 70 464529019395", math.random(), math.random(100), math.random(5, 1 << 40))
math.randomseed(42.9)
exactly("0.32996420748532", math.random())

local cards = {}
for i = 1, 12 do cards[i] = i end
table.sort(cards, function(a, b) return a % 3 < b % 3 end)
exactly("12 9 3 6 1 4 7 10 2 8 11 5", table.unpack(cards))
fails("invalid order function", table.sort, cards, function() return true end)

-- A list that is filled in around a hole has the length that Lua 5.3 finds.
local stations = {}
for i = 1, 13 do
  if i ~= 3 then stations[i] = i end
end
local count = 0
for key, v in pairs(stations) do count = count + 1 assert(key == v) end
exactly("13 12", #stations, count)
