-- machine: o16
function _draw() map() end

--[[ tty8:format 2 ]]

--[[ tty8:palette
  0: 000000
 17: 0a80ff
]]

--[[ tty8:sheet 128x128 wide
127: ..11..........1f
]]

--[[ tty8:map 128x64
]]

--[[ tty8:map 128x64
  1: ff..............
]]
