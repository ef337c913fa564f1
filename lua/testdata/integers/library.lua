-- Which results of the library are integers and which are floats, and what it does near 2^63.
local most, least = math.maxinteger, math.mininteger
exactly("9223372036854775807 -9223372036854775808 true", most, least, most + 1 == least)
exactly("3 -4 1e+100 4", math.floor(3.5), math.floor(-3.5), math.floor(1e100), math.ceil("3.2"))
exactly("5 5.0 5.0", math.abs(-5), math.abs(-5.0), math.abs("-5"))
exactly("-1 1.0 0", math.fmod(-7, 2), math.fmod(7, 2.0), math.fmod(least, -1))
fails("zero", math.fmod, 1, 0)
exactly("-3 -0.25", math.modf(-3.25))
exactly("9223372036854775807 0.0", math.modf(most))
exactly("inf 0.0", math.modf(math.huge))
exactly("2.0 2 pear", math.max(1, 2.0), math.min(2, 2.0), math.max("apple", "pear"))
fails("attempt to compare", math.max, 1, "2")
fails("interval too large", math.random, least, most)
assert(math.random(most - 1, most) >= most - 1)
fails("attempt to divide by zero", function(n) return 1 // n end, 0)
fails("attempt to perform 'n%0'", function(n) return 1 % n end, 0)

for e = -1080, 1030, 5 do assert(2 ^ e == math.ldexp(1, e)) end

exactly("-1 255 nil nil", tonumber(("f"):rep(16), 16), tonumber(" +Ff ", 16), tonumber("1_0", 16), tonumber("-", 10))
exactly("9223372036854775807 9.2233720368548e+18", tonumber("9223372036854775807"), tonumber("9223372036854775808"))
exactly("9223372036854775807 2.0 17", string.unpack("<jd", string.pack("<jd", most, 2)))
fails("too large", string.packsize, ("c1000000000"):rep(3))
fails("too large", string.rep, "ab", 1 << 31)
exactly("0", select(3, utf8.codes("a")))
exactly("float true", math.type(collectgarbage("count")), collectgarbage("isrunning"))

local far = { [most - 1] = "y", [most] = "z", [least] = "a" }
exactly("y z", table.unpack(far, most - 1, most))
exactly("y-z", table.concat(far, "-", most - 1, most))
exactly("y z", table.unpack(table.move(far, most - 1, most, 1, {})))
fails("too many results", table.unpack, far, least, most)
fails("too many elements", table.move, far, least, most, 1)
fails("wrap around", table.move, far, 1, 2, most)

fails(": assertion failed!", function() assert(false) end)

local named = setmetatable({}, { __name = "Sprite" })
fails("arithmetic on a Sprite value", function() return named + 1 end)
fails("got Sprite", math.sin, named)
