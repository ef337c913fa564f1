is("3 1125899906842624 0 nan", tostring(6 / 2), tostring(2 ^ 50), tostring(0 * -1), tostring(0 / 0))
is("nil nil nil nil nil nil", io, os, debug, dofile, loadfile, require)
is("nil only text can be loaded", load("\27Lua"))
is("nil 0 true", package, (2 ^ 40 * 2 ^ 40) & 0xff, (2 ^ 64 + 2 ^ 20) | 0 == 2 ^ 20)
is("integer 9007199254740992", math.type(1.0), (1 << 53) + 1)

do
  local a, s = 6, "x"
  a += 1 & 3  a -= 1 - 2  a *= 1 + 1  a //= 3  a %= 3  a ^= 3  a |= 3  a &= 9  a <<= 2  a >>= 1  a /= 4
  s ..= 1 .. 2
  is("4.5 x12 true false", a, s, a != 1, a ~= a)
  local calls, t = 0, { k = 1 }
  local function count(v) calls += 1 return v end
  count(t)[count("k")] += 10
  is("11 2", t.k, calls)
  fails("arithmetic on a nil value (field 'hp')", function() t.hp -= 1 end)
  fails("index a nil value (global 'foe')", function() foe.hp -= 1 end)
end

do
  local function sign(n)
    if (n == 0) return
    if (n < 0) return "minus" else n = "plus"
    return n
  end
  is("", sign(0))
  is("minus plus", sign(-1), sign(1))
  local a, b, c = 0, 0, 0
  if (false) a = 1 b = 1 -- the rest of the line
  c = 1
  if (true) if (false) a = 2 else b = 2
  if (a == 0) or (b == 0)
  then c += 1 end
  if (true) c += math.max(1,
    10)
  is("0 2 12", a, b, c)
end

do -- the order of keys is fixed
  local first, second, keys = {}, {}, {}
  local t = { "one", b = 1, a = 1, [9] = 1, [-1] = 1, [true] = 1, [second] = 1, [first] = 1, [false] = 1 }
  for k in pairs(t) do keys[#keys + 1] = k == first and "first" or k == second and "second" or k end
  is("1 9 -1 a b false true second first", table.unpack(keys))
  is("table: 0x00000001", second)
end

do -- a traversal that adds keys still ends
  local t, turns = { a = 1, b = 1 }, 0
  for k in pairs(t) do t[k .. "x"], turns = 1, turns + 1 end
  is("2", turns)
end

do -- code that is too big says so
  local function refusal(source) return (select(2, load(source))) end
  assert(refusal("return " .. ("("):rep(1000) .. 1 .. (")"):rep(1000)):find("nested too deeply"))
  assert(refusal("return a" .. ("+a"):rep(20000)):find("too long"))
  assert(refusal("f(a" .. (",a"):rep(300) .. ")"):find("too many values"))
  assert(refusal(("f(" .. ("a,"):rep(100)):rep(5) .. "a)))))"):find("too complex"))
  assert(refusal("while x do " .. ("if x then break end "):rep(600) .. "end"):find("too many jumps"))
end
