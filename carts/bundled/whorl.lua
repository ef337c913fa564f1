-- title: Whorl
-- author: tty8
-- about: Palette effects: a picture painted once, moved by colour alone. The arrows change it.
-- keys: tap

-- Fifteen colours that lead round in a ring, from dark to light and back.
RINGS = {
  { 0, 1, 1, 2, 2, 3, 3, 4, 12, 11, 10, 9, 9, 8, 8 }, -- ember
  { 0, 8, 8, 7, 7, 6, 6, 5, 12, 11, 10, 10, 9, 9, 8 }, -- lagoon
  { 0, 0, 8, 8, 1, 1, 2, 2, 3, 4, 12, 4, 3, 2, 1 }, -- orchid
  { 0, 0, 8, 8, 9, 9, 10, 11, 12, 13, 13, 14, 14, 15, 15 }, -- moonlight
}

-- A shape says how far round the ring a pixel is, from its angle and distance.
function sunflower(a, r)
  local out = math.log(r + 2) * 1.5
  return (abs(sin(a * 4 + out / 2)) + abs(sin(a * 4 - out / 2))) * 0.45 + out * 0.5
end
function spiral(a, r) return a * 4 + sqrt(r) * 0.5 + sin(a * 12 + r / 24) * r / 900 end
function star(a, r) return sqrt(r / (1.6 - abs(cos(a * 4)) * 0.6)) * 0.55 end
SHAPES = { sunflower, spiral, star }

shape, ring, row = 1, 1, 0

-- Paints the next row, and its twin above the middle. Nothing ever clears them.
function paint()
  for x = 0, 127 do
    local dx, dy = x - 63.5, row + 0.5
    local turn = SHAPES[shape](atan2(dx, dy), sqrt(dx * dx + dy * dy))
    local c = flr(turn * 15 + (x + row) % 2 * 0.3) % 15
    pset(x, 64 + row, c)
    pset(127 - x, 63 - row, c)
  end
  row += 1
end

function _update()
  if btnp(0) then shape, row = (shape - 2) % #SHAPES + 1, 0 end
  if btnp(1) then shape, row = shape % #SHAPES + 1, 0 end
  if btnp(2) then ring = (ring - 2) % #RINGS + 1 end
  if btnp(3) then ring = ring % #RINGS + 1 end
end

function _draw()
  if row < 64 then paint() end

  -- All of the motion. With a third argument of 1, pal changes how a colour
  -- is shown, even where it has already been drawn.
  for c = 0, 14 do pal(c, RINGS[ring][(c - time() // 4) % 15 + 1], 1) end
end
