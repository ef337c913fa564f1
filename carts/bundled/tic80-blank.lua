-- title: My TIC-80 game
-- desc: A dot to move, and room for an idea.
-- script: lua

x, y = 120, 68

-- Runs 60 times a second: move things, then draw them.
function TIC()
  if btn(0) then y = y - 1 end -- up
  if btn(1) then y = y + 1 end -- down
  if btn(2) then x = x - 1 end -- left
  if btn(3) then x = x + 1 end -- right

  cls(8)
  map(0, 0, 30, 17, 0, 0, 0)
  print("Hello! Try the arrows", 64, 24, 12)
  circ(x, y, 4, 4)
end

-- <WAVES>
-- 000:0000000000000000ffffffffffffffff
-- 001:0123456789abcdeffedcba9876543210
-- 002:0123456789abcdef0123456789abcdef
-- </WAVES>

-- <PALETTE>
-- 000:1a1c2c5d275db13e53ef7d57ffcd75a7f07038b76425717929366f3b5dc941a6f673eff7f4f4f494b0c2566c86333c57
-- </PALETTE>

