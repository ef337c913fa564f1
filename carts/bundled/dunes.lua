-- title: Dunes
-- author: tty8
-- about: Fill patterns: a desert sunset in dithered light. The arrows travel and move the sun.

-- A pattern is a 4x4 grid, a hex digit a row. Its 1 bits draw the colour c,
-- and its 0 bits c + 1. These go from nearly all c to nearly all c + 1.
BLEND = { 0x7fff, 0x7fdf, 0x5f5f, 0x5b5e, 0x5a5a, 0x1a4a, 0x0a0a, 0x0802 }
VEIL = 0x8000 -- add this, and the 0 bits are not drawn at all

x, sun = 0, 56

function _update()
  x += 0.25
  if btn(0) then x -= 1.5 end
  if btn(1) then x += 1.25 end
  if btn(2) then sun = max(sun - 0.5, 20) end
  if btn(3) then sun = min(sun + 0.5, 110) end
end

-- Colours 0 to 4 are neighbours in the palette, so a pattern mixes each with
-- the next: five colours make thirty-two shades.
function shade(level)
  level = mid(0, level, 3.99)
  fillp(BLEND[flr(level % 1 * 8) + 1])
  return flr(level)
end

function ridge(far, column)
  local u = (column + x / far) * far / 330 + far * 0.37
  return 120 - 42 * (1 - 1 / far) - (abs(u % 1 - 0.5) * 26 + sin(u * 1.7) * 4) / sqrt(far)
end

-- The pattern is fixed to the screen, so these strips join without a seam.
function dune(far, level)
  local c, left = shade(level), ridge(far, 0)
  for column = 0, 127, 4 do
    local right = ridge(far, column + 4)
    local foot = max(left, right)
    trifill(column, left, column + 4, right, left < right and column or column + 4, foot, c)
    rectfill(column, foot, column + 3, 127, c)
    left = right
  end
end

function _draw()
  local dusk = (sun - 56) / 40
  for y = 0, 94, 2 do rectfill(0, y, 127, y + 1, shade(0.5 + y / 27 - dusk)) end
  for i = 1, 40 do
    local sx, sy = i * 79 % 128, i * i * 13 % 71
    if pget(sx, sy) < 2 and sy < 16 + dusk * 40 then pset(sx, sy, 12 + (time() + i * 17) // 40 % 2) end
  end

  -- The halo: each veil lets less of the sky through.
  for i = 1, 3 do
    fillp(VEIL | BLEND[9 - i] & BLEND[8 - i])
    circfill(80, sun, 36 - i * 5 + sin(time() / 240 + i / 4), 4)
  end
  fillp()
  circfill(80, sun, 17, 4)
  circfill(80, sun, 14, 12)
  for i = 1, 4 do
    local cx, cy = (i * 67 - x * i / 9) % 200 - 60, 14 + i * 12
    local c = shade(0.2 + cy / 30 - dusk)
    ovalfill(cx, cy, cx + 54, cy + 3, c)
    ovalfill(cx + 12, cy - 2, cx + 34, cy + 2, c)
  end

  dune(4, 2.7 - dusk)
  dune(2.4, 1.9 - dusk * 0.7)
  dune(1.6, 1.1 - dusk * 0.5)
  -- Sprites ignore the pattern. Colour 0 is see-through, so draw 1 as 0.
  pal(1, 0)
  for i = 0, 2 do
    local cx = 14 + i * 19
    spr((time() // 16 + i) % 2 * 2, cx, ridge(1.6, cx + 7) - 14, 2, 2)
  end
  pal()
  dune(1.1, 0.3 - dusk * 0.3)
end

--[[ tty8:format 1 ]]

--[[ tty8:sheet 128x64
0: ......11 ........ ......11 ........
1: ......11 ........ ......11 ........
2: .....111 .....11. .....111 ........
3: .....111 1....111 .....111 1....11.
4: ....1111 .1...111 ....1111 .1...111
5: ...11111 1...11.. ...11111 1...1111
6: ..111111 11..11.. ..111111 11..11..
7: .1111111 111111.. .1111111 111111..
8: .1111111 11111... .1111111 11111...
9: 1.111111 111..... .1111111 111.....
10: ..11.... 11...... ..11.... 11......
11: ..1.1... 1.1..... ..11.... 11......
12: .1..1... 1..1.... ..11.... 1.1.....
13: .1...1.1 ...1.... ..11.... 11......
14: .1...1.1 ...1.... ..1..... 1.......
15: .1...1.1 ...1.... ..1..... 1.......
]]
