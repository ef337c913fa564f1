local t = { "b" }
table.insert(t, "d") table.insert(t, 1, "a") table.insert(t, 3, "c") table.insert(t, 5, "e")
is("abcde", table.concat(t))
is("a e c b,d", table.remove(t, 1), table.remove(t), table.remove(t, 2), table.concat(t, ","))
is("nil nil", table.remove({}), table.remove(t, 3))
fails("position out of bounds", table.insert, t, 9, "x")
fails("invalid value (table) at index 1", table.concat, { {} })
is("2 3 nil", table.unpack({ 1, 2, 3 }, 2, 4))
is("3 b", table.pack(nil, nil, nil).n, select(-1, "a", "b"))
is("1 1 2 3", table.unpack(table.move({ 1, 2, 3 }, 1, 3, 2)))
is("2 3 3", table.unpack(table.move({ 1, 2, 3 }, 2, 3, 1)))

t = { 5, 2, 8, 1 }
table.sort(t)
is("1 2 5 8", table.unpack(t))
table.sort(t, function(a, b) return a > b end)
is("8 5 2 1", table.unpack(t))
fails("attempt to compare", table.sort, { 1, "x" })

do -- the library goes through metamethods
  local store = { 3, 1 }
  local proxy = setmetatable({}, { __index = store, __newindex = store, __len = function() return #store end })
  table.insert(proxy, 2)
  table.sort(proxy)
  is("1 2 3", table.unpack(proxy))
  local sum = 0
  for _, v in ipairs(proxy) do sum = sum + v end
  is("6 nil", sum, next(proxy))
  for k in pairs(setmetatable({}, { __pairs = function() return next, { only = 1 } end })) do is("only", k) end
end

do -- filled backwards, and from zero
  local back, zero = {}, {}
  for i = 100, 1, -1 do back[i] = i end
  for i = 0, 99 do zero[i] = i end
  is("100 99", #back, #zero)
end

do -- a traversal may clear keys, and may have others inside it
  local mixed = { 1, 2, 3, x = 1, y = 2, [0] = 1, [50] = 1, [0.5] = 1, [true] = 1, [{}] = 1, [print] = 1 }
  local outer, inner = 0, 0
  for k in pairs(mixed) do
    mixed[k], outer = nil, outer + 1
    for _ in pairs(mixed) do inner = inner + 1 end
  end
  is("11 55 nil", outer, inner, next(mixed))
end

do -- a table as a set of pending work
  local pending, done = { [1000] = true }, 0
  while next(pending) do
    local n = next(pending)
    pending[n], done = nil, done + 1
    if n < 500000 then pending[n * 2], pending[n * 2 + 1] = true, true end
  end
  is("1023", done)
end

is("3 -4 -3 4 1 -1 3 2", math.floor(3.7), math.floor(-3.2), math.ceil(-3.2), math.max(1, 4, 2), math.min(3, 1), math.fmod(-7, 3), math.log(1000, 10), math.sqrt(4))
is("3 0.25", math.modf(3.25))
is("3 nil integer float nil", math.tointeger(3), math.tointeger(3.5), math.type(1), math.type(1.5), math.type("1"))
for _ = 1, 100 do
  local fraction, die = math.random(), math.random(-1, 1)
  assert(0 <= fraction and fraction < 1 and -1 <= die and die <= 1 and math.random(1) == 1)
end
fails("interval is empty", math.random, 0)
