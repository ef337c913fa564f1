-- What go-lua gets wrong by itself.

do -- a metamethod after .. must leave locals alone
  local o = setmetatable({}, { __add = function() return 7 end })
  local n = "a"
  is("ab 1 2 7", n .. "b", 1, 2, o + o)
end

do -- % floors
  local a, b = -1, 8
  is("7 -2.5 -7 0 0.5", a % b, 5.5 % -b, -a % -b, -8 % b, -7.5 % b)
  is("5 inf", 5 % math.huge, -5 % math.huge)
end

do -- closures over equal values stay apart
  local function make()
    local n = 0
    return function() return function() n = n + 1 return n end end
  end
  local a, b = make()(), make()()
  is("1 2 1", a(), a(), b())
  local function body(n)
    local f = function() return n end
    coroutine.yield()
    return f()
  end
  local c, d = coroutine.wrap(body), coroutine.wrap(body)
  c("c") d("d")
  is("c d", c(), d())
end

do -- tail calls
  local function first(a) return a end
  local function relay(...) return first(...) end
  is("1", relay(1, 2, 3, 4, 5, 6, 7, 8))
  local function count(n) if n == 0 then return "done" end return count(n - 1) end
  is("done", count(500000))
end

do -- missing arguments of a vararg function, at every height of the stack
  local o = setmetatable({}, { __newindex = function() end })
  local function wide(a, b, c, d, e, f, g, h, i, j, k, l, ...) o.x = 1 return select("#", ...), a, l, ... end
  local function three(a, b, c, ...) o.x = 1 return c end
  local function two(a, b, ...) o.x = 1 return b end
  local function dive(n) if n > 0 then wide() three() two() dive(n - 1) end end
  coroutine.wrap(dive)(2000)
  is("0 nil nil", wide())
  is("2 1 12 13 nil", wide(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, nil))
end

do -- a missed field must not switch other metamethods off
  local stored
  local meta = {}
  local a, b = setmetatable({}, meta), setmetatable({}, meta)
  meta.__eq = function() return true end
  meta.__len = function() return 9 end
  meta.__newindex = function(_, k) stored = k end
  local _ = a.missing
  a.x = 1
  is("true false 9 x nil", a == b, a ~= b, #a, stored, meta.__index)
  local keys = 0
  for _ in pairs(meta) do keys = keys + 1 end
  is("3", keys)
  is("true true", a == {}, {} == a)
end

do -- clearing a key is not a new index
  local t = setmetatable({ x = 1, [5] = 1 }, { __newindex = function() error("called") end })
  t.x, t[5] = nil, nil
  is("nil", next(t))
  fails("called", function() t.x = nil end)
end

do -- errors keep their values
  local thrown = {}
  local ok, caught = pcall(error, thrown)
  is("false true", ok, caught == thrown)
  is("false nil", pcall(error))
  is("false Hx", xpcall(error, function(m) return "H" .. m end, "x", 0))
  is("true 3 4", xpcall(function(a, b) return a, b end, error, 3, 4))
end

do -- long chains
  is("5", load("local a return a" .. (" or a"):rep(5000) .. " or 5")())
  is("false", load("local a = 1 return a" .. (" and a"):rep(5000) .. " and false and 1")())
  is("2", load("local a return " .. ("(a" .. (" or a"):rep(40) .. ") or "):rep(100) .. "2")())
  local branches = {}
  for i = 1, 3000 do branches[i] = ("if n == %d then return %d "):format(i, -i) end
  local pick = load("local n = ... " .. table.concat(branches, "else") .. "else return 'none' end")
  is("-1 -50 -51 -3000 none", pick(1), pick(50), pick(51), pick(3000), pick(0))
  for i = 1, 120 do branches[i] = ("if n <= %d then hits = hits + 1 "):format(i) end
  is("1", load("local n, hits = 3, 0 " .. table.concat(branches, "else") .. "end return hits")())
  is("100", #load("return 1" .. (" .. 1"):rep(99))())
end

do -- literals
  is("3", #load("return [[a\r\nb]]")())
  is("200 0 13 34 92", ("\200\0\r\"\\"):byte(1, -1))
  is("inf 255 -1 0.5 10 1e-07", 1e999, 0xFF, 0xffffffffffffffff, 0x.8, 0x5p1, 1e-7)
  is("true true", "\u{e9}\x41\z
                   B" == "\195\169AB", rawequal(nil, nil))
end
