is("-4 3 -1 255 16 5 -6 1 0", -7 // 2, 7 // 2, -1 | 0, -1 & 255, 1 << 4, 6 ~ 3, ~5, -1 >> 63, 1 << 64)
is("-4 512 7 12 true", -2 ^ 2, 2 ^ 3 ^ 2, 1 | 2 + 4, 1 .. 2, not 1 == 2 == false)
is("11 30 1 16", "10" + 1, "5" * "6", "7" % "2", "0x10" + 0)
is("-1 1", - - -1, 1 - -0)

do -- an operator gives one value, whatever its operands give
  local function two() return 7, 8 end
  is("1", 15 % two())
  is("a7", "a" .. two())
  is("-8", ~two())
  local t = {}
  t[1] = two()
  t[2] = 1, two()
  is("7 1", table.unpack(t))
end

do -- every operator reaches its metamethod, with its operands in order
  local meta = {}
  for name in ("add sub mul div mod pow idiv band bor bxor shl shr concat unm bnot"):gmatch("%a+") do
    meta["__" .. name] = function(a, b) return name .. type(a):sub(1, 1) .. type(b):sub(1, 1) end
  end
  local o = setmetatable({}, meta)
  is("addtn subnt modtn modnt idivtn bandnt bortn bxortn shltn shrtn", o + 1, 1 - o, o % 2, 2 % o, o // 1, 1 & o, o | 1, o ~ 1, o << 1, o >> 1)
  is("unmtt bnottt aconcatst concatts", -o, ~o, "a" .. "b" .. o, o .. 1 .. 2)
end

do -- assignment evaluates first and stores after
  local t, i = { 10, 20 }, 1
  t[1], t[2] = t[2], t[1]
  is("20 10", t[1], t[2])
  i, t[i] = i + 1, 99
  is("2 99 10", i, t[1], t[2])
  t[i], t.x, i = 1
  is("1 nil nil", t[2], t.x, i)
end

do -- constructors
  local function none() end
  local function two() return "x", "y" end
  local k = 4
  local t = { "a", [k] = "d", name = "n", "b", [1] = "lost", two() }
  is("a b x y n", t[1], t[2], t[3], t[4], t.name)
  t = { [k] = two(), none() }
  is("x 0 nil", t[4], #t, t[1])
  t = { [1] = 1, [3] = 3 }
  is("1", #t)
  fails("index is nil", function() return { [none()] = 1 } end)
end

do -- each turn of a loop has its own variables
  local fs = {}
  for i = 1, 3 do
    if i == 2 then goto continue end
    local square = i * i
    fs[#fs + 1] = function() return i, square end
    ::continue::
  end
  is("1 3 9", fs[1](), fs[2]())
  local n = 0
  repeat local done = n > 2 n = n + 1 until done
  is("4", n)
end

do -- our generated names are no one else's
  local cat, mod, nan, store, cat_, table0 = 1, 2, 3, {}, 5, 6
  store[cat], store[mod] = cat .. mod, cat_ % nan + table0
  is("12 8", store[1], store[2])
end

do -- _ENV
  local function sandboxed(_ENV) x = 1 return y end
  local env = { y = 2 }
  is("2 1 nil", sandboxed(env), env.x, x)
  is("7", load("return z", "chunk", "t", { z = 7 })())
  local pieces = { "return ", "4", "2" }
  is("42", load(function() return table.remove(pieces, 1) end)())
end

do -- inheritance
  local base = { greet = function(self) return "hi " .. self.name end }
  local derived = setmetatable({}, { __index = base })
  local o = setmetatable({ name = "o" }, { __index = derived, __call = function(self, a) return a, self.name end })
  is("hi o 5 o", o:greet(), o(5))
  local squares = setmetatable({}, { __index = function(t, k) t[k] = k * k return t[k] end })
  is("81 81", squares[9], rawget(squares, 9))
  is("locked", getmetatable(setmetatable({}, { __metatable = "locked" })))
end

do -- coroutines
  local log = {}
  local co
  co = coroutine.create(function(a, b)
    log[1] = coroutine.status(co)
    log[2] = coroutine.wrap(function() return coroutine.status(co) end)()
    table.sort({ 2, 1 }, function(x, y) return x < y end)
    local ok, c = pcall(coroutine.yield, a + b)
    for v in coroutine.wrap(function() coroutine.yield(c) end) do coroutine.yield(v * 2) end
    error("end", 0)
  end)
  is("true 3", coroutine.resume(co, 1, 2))
  is("true 10", coroutine.resume(co, 5))
  is("false end", coroutine.resume(co))
  is("false cannot resume dead coroutine", coroutine.resume(co))
  is("running normal dead thread", log[1], log[2], coroutine.status(co), type(co))
  is("false true", coroutine.isyieldable(), select(2, coroutine.running()))
  fails("outside a coroutine", coroutine.yield)
  is("3", coroutine.wrap(function(...) return select("#", ...) end)(nil, nil, nil))
  is("AB", coroutine.wrap(function() return ("ab"):upper() end)())
end

do -- overflow can be caught, and again
  local function deep() return 1 + deep() end
  fails("stack overflow", deep)
  fails("stack overflow", deep)
  local function nest(n) if n == 0 then return 0 end return select(2, pcall(nest, n - 1)) + 1 end
  is("150", nest(150))
end

-- A coroutine that has ended leaves nothing behind for the next one.
do
  local getters = {}
  for i = 1, 80 do
    local co = coroutine.create(function(n)
      local own = n + 0.5
      getters[n] = function() return own end
      coroutine.yield(own)
      if n % 2 == 0 then error("even") end
    end)
    is("true " .. i .. ".5", coroutine.resume(co, i))
    is(tostring(i % 2 == 1), (coroutine.resume(co)))
    is("false cannot resume dead coroutine", coroutine.resume(co))
  end
  for i, get in ipairs(getters) do assert(get() == i + 0.5) end
end

fails("reader function must return a string", assert, load(function() return {} end))
fails("no more", assert, load(function() error("no more") end))
is("A", "\u{000000041}")
