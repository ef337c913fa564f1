-- title: Gulp
-- author: tty8
-- about: Wait until the fireflies line up, and eat them all with one lick. Mind the wasps.
-- keys: tap
-- score: score

-- Left and Right hop, and A or Up licks. A lick is worth the square of its
-- fireflies, times the combo. Start by changing a number below.

REACH = 8          -- pixels to each side of the tongue
MAX_COMBO = 9
FLY_FOOD = 0.08    -- a full belly is 1
MISS_COST = 0.05
STING_COST = 0.25
HUNGER = 0.055     -- each second, in the first hour of the night
MORE_HUNGER = 0.012 -- and how much more in each later hour

-- Times are in ticks, and there are 60 in a second.
HOUR_TICKS = 900
LICK_TICKS = 14
STING_TICKS = 40
RETRY_TICKS = 30   -- so that a late lick does not skip the result

LEFT, RIGHT, UP, A = 0, 1, 2, 4
PADS = { 16, 40, 64, 88, 112 }
MOUTH_Y = 103
-- From the nearest to the farthest.
LANES = {
  { y = 79, speed = 0.34 },
  { y = 63, speed = -0.46 },
  { y = 47, speed = 0.54 },
  { y = 31, speed = -0.38 },
}
-- The sky's top and bottom, the hills and the water, by the hour.
SKIES = { { 8, 1, 0, 9 }, { 0, 8, 15, 9 }, { 0, 15, 8, 7 }, { 0, 1, 15, 8 } }

SOUND = { hop = 0, miss = 1, sting = 2, over = 3, hour = 4, hungry = 5, record = 6, gulp = 7 }

function _init()
  cartdata("gulp")
  best = dget(0)
  reset()
  state = "title"
end

function reset()
  score, shown_score, combo, belly, ticks = 0, 0, 1, 1, 0
  frog = { pad = 3, x = PADS[3], busy = 0 }
  bugs, sparks, lick, popup, shake = {}, {}, nil, nil, 0
  for lane in all(LANES) do lane.gap = rnd(40) end
  for _ = 1, 400 do move_bugs() end
end

function hour() return ticks // HOUR_TICKS end

-- Rules

function _update()
  local pressed = btnp(A) or btnp(UP)
  if state == "play" then
    play(pressed)
  elseif pressed and (state == "title" or time() - ended >= RETRY_TICKS) then
    reset()
    state = "play"
    music(0)
  end
  move_bugs()
  animate()
end

function play(pressed)
  ticks += 1
  if ticks % HOUR_TICKS == 0 then sfx(SOUND.hour, 3) end

  -- A tap that comes during a lick is kept until the lick ends.
  frog.busy = max(frog.busy - 1, 0)
  frog.eager = (frog.eager or pressed) and frog.busy < LICK_TICKS / 2
  if btnp(LEFT) then hop(-1) end
  if btnp(RIGHT) then hop(1) end
  if frog.eager and frog.busy == 0 then start_lick() end

  belly -= (HUNGER + MORE_HUNGER * hour()) / 60
  if belly <= 0 then
    finish()
  elseif belly < 0.25 and ticks % 30 == 0 and frog.busy == 0 then
    sfx(SOUND.hungry, 3)
  end
end

function hop(step)
  if PADS[frog.pad + step] then
    frog.pad += step
    burst(frog.x, 116, 3, 11)
    sfx(SOUND.hop, 2)
  end
end

-- The fireflies above the frog, up to the first wasp; and that wasp.
function in_line()
  local flies = {}
  for lane in all(LANES) do
    for bug in all(bugs) do
      if bug.lane == lane and abs(bug.x - PADS[frog.pad]) <= REACH then
        if bug.wasp then return flies, bug end
        add(flies, bug)
      end
    end
  end
  return flies
end

-- A lick is decided at the tap, so what was lit up is what gets eaten.
function start_lick()
  local flies, wasp = in_line()
  local last = wasp or flies[#flies]
  frog.x, frog.busy, frog.eager = PADS[frog.pad], LICK_TICKS, false
  lick = { age = 0, top = last and last.lane.y or 26, caught = {} }
  if wasp then
    sting(wasp)
  elseif #flies == 0 then
    combo, belly = 1, belly - MISS_COST
    sfx(SOUND.miss, 3)
  else
    eat(flies)
  end
end

function sting(wasp)
  combo, belly, shake = 1, belly - STING_COST, 14
  frog.busy = STING_TICKS
  del(bugs, wasp)
  burst(frog.x, wasp.lane.y, 14, 2)
  sfx(SOUND.sting, 3)
end

function eat(flies)
  local n = #flies
  local points = n * n * combo
  score += points
  belly = min(belly + n * FLY_FOOD, 1)
  combo = mid(1, combo + (n > 1 and 1 or -1), MAX_COMBO)
  lick.caught, shake = flies, 4 * (n - 2)
  for fly in all(flies) do
    del(bugs, fly)
    burst(frog.x, fly.lane.y, 2 * n, n > 2 and 11 or 4)
  end
  popup = { text = "+" .. points, x = frog.x + (frog.pad > 3 and -42 or 40), age = 0, big = n > 2 }
  sfx(SOUND.gulp + n - 1, 3)
end

function finish()
  state, ended, belly, record = "over", time(), 0, score > best
  best = max(best, score)
  dset(0, best)
  burst(frog.x, 110, 16, 11)
  music(-1, 300)
  sfx(record and SOUND.record or SOUND.over, 3)
end

function move_bugs()
  local pace = 1 + 0.09 * hour()
  for lane in all(LANES) do
    lane.gap -= abs(lane.speed) * pace
    if lane.gap <= 0 then
      lane.gap = 30 + rnd(36)
      local wasps = ticks < 300 and 0 or min(0.1 + 0.025 * hour(), 0.3)
      add(bugs, { lane = lane, x = lane.speed > 0 and -10 or 138, wasp = rnd() < wasps, phase = rnd() })
    end
  end
  for bug in all(bugs) do
    bug.x += bug.lane.speed * pace
    if abs(bug.x - 64) > 76 then del(bugs, bug) end
  end
end

-- Effects

function burst(x, y, n, color)
  for _ = 1, n do
    local angle, speed = rnd(), 1 + rnd(1.5)
    add(sparks, { x = x, y = y, dx = cos(angle) * speed, dy = sin(angle) * speed - 1, life = 12 + rnd(12), color = color })
  end
end

function animate()
  frog.x += (PADS[frog.pad] - frog.x) * 0.4
  shown_score += ceil((score - shown_score) / 6)
  shake = max(shake - 1, 0)
  if lick then
    lick.age += 1
    if lick.age >= LICK_TICKS then lick = nil end
  end
  if popup then
    popup.age += 1
    if popup.age > 36 then popup = nil end
  end
  for spark in all(sparks) do
    spark.x += spark.dx
    spark.y += spark.dy
    spark.dy += 0.15
    spark.life -= 1
    if spark.life <= 0 then del(sparks, spark) end
  end
end

-- Drawing. In an 80x24 terminal three pixels become one, so nothing that
-- matters is thinner than that.

function _draw()
  camera(shake > 0 and (shake % 4 < 2 and 3 or -3) or 0, 0)
  draw_pond()
  draw_bugs()
  if lick then draw_tongue() end
  draw_frog()
  for spark in all(sparks) do circfill(spark.x, spark.y, spark.life > 8 and 2 or 1, spark.color) end
  camera()
  if state == "title" then
    draw_title()
  elseif state == "play" then
    draw_status()
  else
    draw_result()
  end
end

function draw_pond()
  local top, bottom, hills, water = table.unpack(SKIES[hour() % #SKIES + 1])
  cls(top)
  circfill(84, 12, 8, 13)
  circfill(80, 10, 7, top)
  for i = 1, 9 do pset(i * 47 % 128, i * 29 % 54, (time() // 20 + i) % 5 == 0 and 12 or 14) end
  rectfill(-3, 74, 130, 105, bottom)
  rectfill(-3, 65, 130, 70, bottom)
  rectfill(-3, 57, 130, 59, bottom)
  ovalfill(-30, 90, 50, 125, hills)
  ovalfill(35, 96, 95, 120, hills)
  ovalfill(80, 87, 160, 128, hills)
  rectfill(-3, 106, 130, 127, water)
  for x in all(PADS) do ovalfill(x - 10, 113, x + 10, 120, 6) end
end

function draw_bugs()
  if state == "play" then
    local flies, wasp = in_line()
    for fly in all(flies) do circfill(fly.x, fly.lane.y, 8, wasp and 14 or 3) end
    if wasp then circfill(wasp.x, wasp.lane.y, 9, 12) end
  end
  for bug in all(bugs) do
    local draw = bug.wasp and draw_wasp or draw_fly
    draw(bug.x, bug.lane.y, sgn(bug.lane.speed), sin(time() / 16 + bug.phase) > 0 and 3 or 0)
  end
end

function draw_fly(x, y, facing, flap)
  circfill(x - facing * 3, y - 3 - flap, 3, 11)
  circfill(x, y, 5, 4)
  circfill(x - facing, y + 1, 2, 12)
  rectfill(x + facing * 2, y - 2, x + facing * 4, y, 0)
end

function draw_wasp(x, y, facing, flap)
  trifill(x, y, x - facing * 6, y - 6 - flap, x + facing, y - 6 - flap, 13)
  trifill(x - facing * 11, y, x - facing * 4, y - 4, x - facing * 4, y + 4, 2)
  ovalfill(x - 7, y - 5, x + 7, y + 5, 2)
  rectfill(x - facing * 3, y - 4, x - facing, y + 4, 0)
  rectfill(x + facing * 3, y - 2, x + facing * 5, y, 12)
end

function draw_tongue()
  local out = min((lick.age + 1) / 3, 1, (LICK_TICKS - lick.age) / 8)
  local tip = MOUTH_Y + (lick.top - MOUTH_Y) * out
  rectfill(frog.x - 2, tip, frog.x + 2, MOUTH_Y, 2)
  circfill(frog.x, tip, 4, 2)
  for fly in all(lick.caught) do circfill(frog.x, max(fly.lane.y, tip), 5, lick.age < 4 and 12 or 4) end
end

function draw_frog()
  local x = frog.x
  local y = MOUTH_Y + 5 - abs(PADS[frog.pad] - x) / 2
  local stung = frog.busy > 0 and not lick
  local skin = state == "over" and 13 or stung and 3 or 5
  local girth = 8 + 4 * belly
  if state == "over" then y += 3 end
  ovalfill(x - 14, y + 3, x + 14, y + 9, skin == 5 and 6 or 14)
  ovalfill(x - girth, y - 8, x + girth, y + 9, skin)
  ovalfill(x - girth + 5, y + 2, x + girth - 5, y + 9, belly > 0.25 and 4 or 12)
  for side = -1, 1, 2 do
    local eye = x + side * 6
    circfill(eye, y - 9, 5, skin)
    if stung or state == "over" or time() % 200 < 6 then
      rectfill(eye - 3, y - 10, eye + 3, y - 8, 0)
    else
      circfill(eye, y - 9, 3, 12)
      rectfill(eye - 1, y - 12, eye + 1, y - 9, 0)
    end
  end
  if lick then circfill(x, y - 3, 4, 2) else rectfill(x - 4, y - 2, x + 4, y - 1, 7) end
end

function draw_status()
  write(shown_score, 3, 2, 4, 12)
  if combo > 1 then write("x" .. combo, 97, 2, 4, combo == MAX_COMBO and 11 or 4) end
  if popup then -- beside the frog, where it hides no bug
    write_centred(popup.text, popup.x, 98 - min(popup.age, 10), 3, popup.big and 11 or 12)
  end
  local low = belly < 0.25
  rectfill(0, 122, 127, 127, 0)
  rectfill(0, 122, 127 * belly, 127, not low and 4 or ticks % 30 < 15 and 2 or 12)
end

function draw_title()
  for i = 1, 4 do
    write(sub("GULP", i, i), i * 26 - 10, 12 + 3 * sin(time() / 90 + i / 5), 6, 5)
  end
  rectfill(0, 56, 127, 84, 0)
  say("LINE THEM UP, THEN LICK", 60, 4)
  say("ARROWS HOP   Z LICKS", 68, 12)
  say(best > 0 and "BEST " .. best or "PRESS Z", 76, 13)
end

function draw_result()
  local half = min((time() - ended) * 4, 34)
  rectfill(0, 50 - half, 127, 56 + half, record and 4 or 7)
  rectfill(0, 53 - half, 127, 53 + half, 0)
  if half < 34 then return end
  write_centred(score, 64, 26, 6, record and time() % 20 < 10 and 4 or 12)
  say(record and "A NEW BEST!" or best > 0 and "BEST " .. best or "EAT, OR GO HUNGRY", 65, 4)
  say("Z FOR ONE MORE GO", 76, 12)
end

function say(text, y, color) print(text, 64 - #text * 2, y, color) end

-- Large letters, 3 by 5. Each digit is a row, as three bits.
GLYPHS = {
  ["0"] = "75557", ["1"] = "26227", ["2"] = "71747", ["3"] = "71317", ["4"] = "55711",
  ["5"] = "74717", ["6"] = "74757", ["7"] = "71122", ["8"] = "75757", ["9"] = "75717",
  ["+"] = "02720", x = "00525", G = "74557", U = "55557", L = "44447", P = "75744",
}

function write(text, x, y, size, color)
  draw_glyphs(tostr(text), x + 2, y + 2, size, 0)
  draw_glyphs(tostr(text), x, y, size, color)
end

function write_centred(text, x, y, size, color)
  write(text, x - (#tostr(text) * 4 - 1) * size / 2, y, size, color)
end

function draw_glyphs(text, x, y, size, color)
  for i = 1, #text do
    local rows = GLYPHS[sub(text, i, i)]
    for row = 0, 4 do
      local bits = tonum(sub(rows, row + 1, row + 1))
      for column = 0, 2 do
        if bits & (4 >> column) ~= 0 then
          local left, top = x + ((i - 1) * 4 + column) * size, y + row * size
          rectfill(left, top, left + size - 1, top + size - 1, color)
        end
      end
    end
  end
end

--[[ tty8:format 1 ]]

--[[ tty8:sounds
0: speed=2 triangle v5 c4 g4/slide -/fadeout -- hop
1: speed=4 triangle v6 g4 c4/slide g3/drop -- miss
2: speed=4 saw v6 f#3 c3 f#3 c3 noise c5 g4/drop c3/fadeout -- sting
3: speed=10 square v4 e4 d4 c4 a3/vibrato -/vibrato -/drop -- over
4: speed=6 triangle v6 a5 e6 a6 -/fadeout -- another hour
5: speed=4 square v3 a2 -/fadeout -- hungry
6: speed=6 square v4 c5 e5 g5 c6 . g5 c6 e6/vibrato -/vibrato -/fadeout -- a new best
7: speed=3 square v4 c4 c5/slide -/fadeout -- one firefly, and so on
8: speed=3 square v4 c4 c5/slide e5 g5 -/fadeout
9: speed=3 square v4 c4 c5/slide e5 g5 c6 e6 -/fadeout
10: speed=3 square v5 c4 c5/slide e5 g5 c6 g5 c6 e6 g6 c7/vibrato -/vibrato -/fadeout
16: speed=8 triangle v6 a2 . e3 . a2 . e3 g3 | f2 . c3 . f2 . c3 e3 | c3 . g3 . c3 . g3 e3 | g2 . d3 . g2 . b2 d3
17: speed=8 square v2 e5 -/fadeout . a4 c5 . d5 e5 | c5 -/fadeout . a4 -/fadeout . . . | g5 -/fadeout . e5 g5 . a5 g5 | d5 -/vibrato -/fadeout . . . . .
18: speed=8 square v2 e5 -/fadeout . a4 c5 . d5 e5 | a5 -/fadeout . g5 a5 . c6 a5 | g5 . e5 . c5 . d5 e5 | d5 . b4 . a4 -/vibrato -/fadeout .
19: speed=8 loop=0-8 noise v3 c3/drop . v1 c6/fadeout . v2 g4/fadeout . v1 c6/fadeout c6/fadeout
]]

--[[ tty8:music
0: 16 . 19 . begin
1: 16 17 19 .
2: 16 18 19 . repeat
]]
