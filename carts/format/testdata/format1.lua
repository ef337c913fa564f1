-- title: Format one
-- machine: o8
-- Carts like this one exist, so this file must never change.
x = 1

--[[ tty8:format 1 ]]

--[[ tty8:sheet 128x64
  0: .1a..... .......f
 63: 7.......
]]

--[[ tty8:flags
  2: 0 7
]]

--[[ tty8:map 128x64
  5: ..01ff..........
]]

--[[ tty8:sounds
  1: speed=9 loop=1-3 triangle v5 a4 -/fadeout . noise v7 c2/drop saw d#7/slide square c4/vibrato d4/fadein e4/arp | f4/slowarp
]]

--[[ tty8:music
  3:  1  .  0 63 begin repeat
  4:  .  1  .  . stop
]]
