-- title: Test card
-- keys: tap

local BUTTONS = { { 0, 7 }, { 14, 7 }, { 7, 0 }, { 7, 7 }, { 27, 4 }, { 36, 4 } } -- where each is drawn
local A, B = 4, 5

function _init()
  -- Sound 0 is half a second at 440 Hz, and sound 1 a rising chord.
  for note = 0, 7 do poke(0x8000 + note * 2, 33, 0x30) end
  for note, pitch in ipairs({ 24, 28, 31, 36 }) do poke(0x803e + note * 2, pitch, 0x30) end
end

function _update()
  if btnp(A) then sfx(0) end
  if btnp(B) then sfx(1) end
end

local function draw_pad(player, left)
  for i, button in ipairs(BUTTONS) do
    local x, y, held = left + button[1], 104 + button[2], btn(i - 1, player)
    rectfill(x, y, x + 5, y + 5, held and 5 or 15)
  end
  print("PLAYER " .. player + 1, left, 120, 13)
end

function _draw()
  cls(0)
  rect(0, 0, 127, 127, 12)
  print("TEST CARD", 46, 4, 12)
  for c = 0, 15 do rectfill(8 + c * 7, 13, 14 + c * 7, 32, c) end

  -- Single pixels, and a circle that shows whether they are square.
  for y = 38, 69 do
    for x = 8 + y % 2, 39, 2 do pset(x, y, 12) end
  end
  for x = 88, 119, 2 do line(x, 38, x, 69, 12) end
  circfill(63, 53, 15, 9)
  circ(63, 53, 15, 11)

  print("The quick brown fox 0123", 16, 75, 4)
  local sweep = 8 + time() % 104
  rectfill(8, 86, 119, 95, 8)
  rectfill(sweep, 86, sweep + 8, 95, 3)
  draw_pad(0, 8)
  draw_pad(1, 78)

  local x, y, left = mouse()
  if x >= 0 then circ(x, y, left and 1 or 3, 2) end
end
