is("3 -4 -4 3 3 1 -1", 7 // 2, -7 // 2, 7 // -2, -7 // -2, 7.5 // 2, -7 % 2, 7 % -2)
is("255 -256 4294967295 1 0 0 4", -1 & 0xff, ~0xff, -1 >> 32, -1 >> 63, 1 << 64, 1 >> 1, 1 >> -2)
is("-1 -4096 4886718345 5", 0xffffffffffffffff, 0xfffffffffffff000, 0x123456789 | 0, 5 & 0x7fffffffffffffff)
is("305419896 1099511627776 3 2", 0x1234567800 >> 8, 1 << 40, "1" | 2, 2.0 | 0)
fails("has no integer representation", function() return 1.5 | 0 end)
fails("has no integer representation", function() return math.huge | 0 end)
is("integer float nil 3 nil", math.type(1), math.type(1.5), math.type("1"), math.tointeger(3.0), math.tointeger(3.5))
is("-05 ffffffffffffffff 1099511627776", ("%03d %x %d"):format(-5, -1, 2 ^ 40))
fails("no integer representation", string.format, "%d", 0.5)

is("true 8 3 0.5 4", math.atan2(1, -1) == math.pi * 0.75, math.pow(2, 3), math.log10(1000), math.frexp(8))
is("12 0 1 0", math.ldexp(0.75, 4), math.sinh(0), math.cosh(0), math.tanh(0))

local function packed(...) return (string.pack(...):gsub(".", function(c) return ("%02x"):format(c:byte()) end)) end
is("3412 1234 ff feffff", packed("<I2", 0x1234), packed(">H", 0x1234), packed("b", -1), packed("i3", -2))
is("0000803f 3ff0000000000000", packed("f", 1), packed(">d", 1))
is("61620000 026162 616200", packed("c4", "ab"), packed("s1", "ab"), packed("z", "ab"))
is("0100000002000000 01000000 0100", packed("!b i4", 1, 2), packed("!bXi4", 1), packed("bx", 1))
is("ffffffffffffffffff ffffffffffffffff00", packed("i9", -1), packed("I9", -1))
is("-2 65534 0.5 ab cd e 16", string.unpack("hHfs1zc1", string.pack("hHfs1zc1", -2, 65534, 0.5, "ab", "cd", "e")))
is("-3 17", string.unpack(">i16", string.pack(">i16", -3)))
is("99 4", string.unpack("B", "abc", -1))
is("16 9 0", string.packsize("!bd"), string.packsize("bd"), string.packsize("<"))
fails("integer overflow", string.pack, "b", 128)
fails("unsigned overflow", string.pack, "B", -1)
fails("string longer than given size", string.pack, "c1", "ab")
fails("does not fit in given size", string.pack, "s1", ("a"):rep(256))
fails("contains zeros", string.pack, "z", "\0")
fails("out of limits", string.pack, "i17", 0)
fails("invalid format option 'y'", string.pack, "y")
fails("invalid next option", string.pack, "X")
fails("not power of 2", string.pack, "!i3", 0)
fails("variable-length", string.packsize, "z")
fails("too short", string.unpack, "i4", "abc")
fails("too short", string.unpack, "s1", "\5a")
fails("out of string", string.unpack, "b", "a", 3)
fails("does not fit into", string.unpack, "I9", ("\255"):rep(9))

local word = utf8.char(97, 0xe9, 0x20ac, 0x1f600)
is("aé€😀 4 nil 2", word, utf8.len(word), utf8.len("a\xffb"))
is("97 233 8364 128512", utf8.codepoint(word, 1, -1))
is("4 7 2 11 nil nil", utf8.offset(word, 3), utf8.offset(word, -1), utf8.offset(word, 0, 3), utf8.offset(word, 5), utf8.offset(word, 6), utf8.offset(word, -5))
local seen = ""
for at, code in utf8.codes(word) do seen = seen .. at .. ":" .. code .. " " end
is("1:97 2:233 4:8364 7:128512 ", seen)
is("€", word:match(utf8.charpattern, 4))
fails("invalid UTF-8", utf8.codepoint, "\xff")
fails("invalid UTF-8", function() for _ in utf8.codes("a\x80") do end end)

do -- xorshift needs all 64 bits from one operator to the next
  local x = 88172645
  for _ = 1, 50 do
    x = x ~ (x << 13)
    x = x ~ (x >> 7)
    x = x ~ (x << 17)
  end
  assert(x & 0xffffffff == 2399159235 and x >> 32 == 2272050997)
end
