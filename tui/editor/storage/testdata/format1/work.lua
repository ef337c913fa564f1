-- title: Beacon
-- about: A lamp on a wall.

function _init() music(0) end
function _draw() cls(8) map() end

--[[ tty8:format 1 ]]

--[[ tty8:sheet 128x64
0: ........ 66666666 ...44...
1: ........ 77767776 ..4cc4..
2: ........ 77767776 ...44...
]]

--[[ tty8:flags
1: 0
2: 1 7
]]

--[[ tty8:map 128x64
14: ....02
15: 0101010101
]]

--[[ tty8:sounds
0: speed=12 triangle v5 c4 e4 g4 - | a4 g4 -/fadeout .
]]

--[[ tty8:music
0: 0 . . . begin repeat
]]
