-- title: Chimes
-- author: tty8
-- about: Music: lanterns that are the notes of a tune. The arrows move them, and rewrite it.
-- keys: tap

-- The tune is sound 0, and the Sound pane has the band that plays along.
-- Any notes of this scale go well together. 33 is a4, and 1 is a semitone.
SCALE = { [0] = 0, 33, 36, 38, 40, 43, 45, 48, 50, 52 } -- the lowest place is a rest
GLOW = { [0] = 14, 2, 2, 3, 3, 4, 5, 11, 11, 12 }
tune = { [0] = 6, 0, 7, 9, 8, 7, 6, 4, 5, 0, 4, 2, 3, 4, 5, 7 }
chosen, struck = 0, {}

-- A note is two bytes: wave and pitch, then volume and effect. The music reads
-- them as it plays. Each lantern has a note, and then its fading tail.
function write(step)
  local pitch, volume = 1 << 6 | SCALE[tune[step]], tune[step] > 0 and 6 or 0
  poke(0x8000 + step * 4, pitch, volume << 3, pitch, volume // 2 << 3 | 5)
end

function _init()
  for step = 0, 15 do write(step) end
  poke(0x9000, 9) -- its speed, in ticks a note
  music(0)
end

function place(step) return 8 + step * 7.5, 88 - tune[step] * 7 + sin(time() / 180 + step / 9) * 1.5 end

function _update()
  if btnp(0) then chosen = (chosen - 1) % 16 end
  if btnp(1) then chosen = (chosen + 1) % 16 end
  if btnp(2) or btnp(3) then
    tune[chosen] = mid(0, tune[chosen] + (btnp(2) and 1 or -1), #SCALE)
    write(chosen)
    sfx(0, 3, chosen * 2, 2) -- only these two notes, on the spare channel
  end

  -- playing() gives the pattern, then the note that each channel has reached.
  local _, note = playing()
  if note >= 0 and note // 2 ~= now then
    now = note // 2
    if tune[now] > 0 then struck[now] = time() end
  end
end

function _draw()
  cls(0)
  fillp(0x8a0a) rectfill(0, 36, 127, 51, 8)
  fillp(0xda5a) rectfill(0, 52, 127, 67, 8)
  fillp() rectfill(0, 68, 127, 127, 8)
  for i = 1, 30 do pset(i * 79 % 128, i * i * 13 % 71, 13 + (time() + i * 23) // 50 % 3) end
  circfill(84, 18, 11, 12)
  circfill(89, 14, 10, 0)
  for i = 0, 25 do
    local tall = 7 + i * i * 7 % 11
    trifill(i * 5 - 4, 93, i * 5, 93 - tall, i * 5 + 4, 93, 0)
    fillp(0x8f0f) trifill(i * 5 - 4, 94, i * 5, 94 + tall, i * 5 + 4, 94, 0) fillp()
  end

  for step = 0, 15 do
    local x, y = place(step)
    local age, c = time() - (struck[step] or -999), GLOW[tune[step]]
    line(x, 0, x, y, step == chosen and 13 or 15)
    if age < 60 then
      fillp(age < 30 and 0xda5a or 0x8a0a)
      circfill(x, y, 11 - age / 10, c)
      fillp()
      local far = sqrt(age) * 3.5
      for a = 0.06, 1, 0.125 do pset(x + cos(a) * far, y + sin(a) * far + age * age / 300, c) end
    end
    -- Its light lies on the water, and spreads when it sounds.
    for i = 1, tune[step] > 0 and 4 or 0 do
      local wx, wy = x + sin(time() / 90 + i / 3 + step / 7) * 1.5, 96 + tune[step] * 2 + i * 2
      local half = (5 - i) / 2 + max(0, 40 - age) / 10
      line(wx - half, wy, wx + half, wy, i < 4 and c or 9)
    end
    pal({ [2] = age < 14 and 12 or c, [3] = tune[step] > 0 and 12 or 15 })
    spr(1, x - 3, y - 4)
    pal()
    if step == chosen then spr(2, x - 3, y + 6 + time() // 20 % 2) end
  end

end

--[[ tty8:format 1 ]]

--[[ tty8:sheet 128x64
0: ........ ..eee... ...c....
1: ........ .22222.. ..ccc...
2: ........ 2223222. .ccccc..
3: ........ 2233322.
4: ........ 2233322.
5: ........ 2223222.
6: ........ .22222..
7: ........ ..eee...
]]

--[[ tty8:sounds
1: speed=36 triangle v5 a2 -/fadeout e3 a2/fadeout f2 -/fadeout c3 f2/fadeout
2: speed=36 triangle v5 c3 -/fadeout g2 c3/fadeout g2 -/fadeout d3 g2/fadeout
3: speed=18 square v1 a3/fadeout e4/fadeout c4/fadeout e4/fadeout a3/fadeout e4/fadeout c4/fadeout e4/fadeout f3/fadeout c4/fadeout a3/fadeout c4/fadeout f3/fadeout c4/fadeout a3/fadeout c4/fadeout
4: speed=18 square v1 g3/fadeout e4/fadeout c4/fadeout e4/fadeout g3/fadeout e4/fadeout c4/fadeout e4/fadeout g3/fadeout d4/fadeout b3/fadeout d4/fadeout g3/fadeout d4/fadeout b3/fadeout d4/fadeout
]]

--[[ tty8:music
0: 0 1 3 . begin
1: 0 2 4 . repeat
]]
