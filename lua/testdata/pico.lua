#include nothing.lua
// numbers
is("-32768 0.3333 -0 2.5 5.5 32768 3 -4 1", 32767 + 1, 1 / 3, -0.0001, 0x2.8, 0b101.1, 1 / 0, 7 \ 2, -7 \ 2, -7 % 4)
is("-4 512 0.25 6 6 -0 1 0.5", -2 ^ 2, 2 ^ 3 ^ 2, 2 ^ -2, 5 ^^ 3, 5 ~ 3, ~0, 0x8000 >>> 15, 1 >>< 1)
is("true 7 1.5x a2b", 0.1 * 3 == 0x.4ccb, "0b101" + 2, 1.5 .. "x", "a"..2.."b")
is("11 12 14 23", @10, %10, $10, @10 + %10 % 100)
is("20", 1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1)
is("2", 1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-(1-2))))))))))))))))))))

-- minified code
x=2y=3if x<y then z=7end a=6a+=1&3a\=2a<<>=1a^^=1e=1e2=2
is("7 7 1 2", z, a, e, e2)

-- short forms
n = 0
while (n < 5) n += 2 if (n == 4) break
if (n == 4) (function() n = 10 end)()
if n == 1 do n = 2 elseif n == 10 do n += 1 end
if (n == 11) do n += 1 end
if (false);
do local n += 1 is("13", n) end
is("12 a b", n, ?"a", "b")
if (true) r = ?n
is("12", r)

-- text
s = "a♥\^\*"
is("4 true true nil", #s, s[2] == "\135", s[-1] == "\1", s[9])
local ♥ = { ♥ = function(self, v) return self.n, v end, n = 1 }
a♥ = 5
goto ♥ ::♥::
is("1 5 true", (♥:♥()), a♥, ♥["♥"] == ♥.♥)
is("1 2", ♥:♥(2))

-- pinned names outlive _ENV
do
  local _ENV = { x = 9, is = false }
  is("9 nil", x, print)
end

-- a metamethod runs before a later call, as it would with one operator at a time
order = ""
local function note(c) order ..= c return 1 end
local o = setmetatable({}, { __mul = function() return note"m" end, __idiv = function(a) return a end, __peek = function() return 3 end })
is("2 mc 8 4", o * 2 + note"c", order, 8 \ o, @o + 1)

local t = {}
is("false test.lua:48: attempt to perform arithmetic on a nil value (field 'hp')", pcall(function() return x * 2 + t.hp - 1 end))
is("false test.lua:49: attempt to perform arithmetic on a nil value (local '♥')", pcall(function(♥) return -♥ end))
