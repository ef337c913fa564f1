-- title: Mothlight
-- author: tty8
-- about: A puzzle. Glow, and moths fly at you and straight on past. Lead each one to a flower.
-- keys: tap
-- score: points()

-- Each garden is 8x7 cells of the map, side by side with a cell between.
-- Paint another after the last, with a mushroom in it, and it joins the game.
-- @map-tile 1 solid bush
-- @map-tile 2 goal flower
-- @map-tile 3 pond
-- @map-tile 4 hazard web
-- @map-tile 5 pumpkin
-- @map-tile 6 collectible moth
-- @map-tile 7 spawn mushroom
GRASS, BUSH, FLOWER, POND, WEB, PUMPKIN, MOTH, HERO = 0, 1, 2, 3, 4, 5, 6, 7
BLOOM = 8 -- a flower with a moth asleep in it
WIDTH, HEIGHT, GARDENS_A_ROW, MOST_GARDENS = 8, 7, 14, 56
FLY_TICKS = 5 -- for each cell

-- A garden's name, the fewest glows that it takes, and a hint.
NOTES = {
  { "first light", 1, "press Z to glow" },
  { "round the bend", 2, "stand where a moth can see you" },
  { "the long hedge", 4, "moths fly until they bump" },
  { "lily pond", 6, "moths cross water. you cannot" },
  { "two's company", 5, "moths stop each other, too" },
  { "light sleepers", 7, "a sleeping moth is in the way" },
  { "mind the webs", 7, "the spiders are awake" },
  { "pumpkin patch", 2, "pumpkins can be pushed" },
  { "silk and water", 9 },
  { "harvest moon", 8 },
  { "three sisters", 12 },
  { "before dawn", 15 },
}

WAYS = { [0] = { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } } -- by button
A, B = 4, 5
STEP_SOUND, GLOW_SOUND, BUMP_SOUND, BLOOM_SOUND, WEB_SOUND, PUSH_SOUND, UNDO_SOUND, WIN_SOUND = 0, 1, 2, 3, 4, 5, 6, 7

-- The rules ------------------------------------------------------------------

-- Reads a garden from the map. All that undo restores is in this one table.
function planted(n)
  local g = { tiles = {}, moths = {}, glows = 0 }
  local left, top = (n - 1) % GARDENS_A_ROW * (WIDTH + 1), (n - 1) // GARDENS_A_ROW * (HEIGHT + 1)
  for y = 0, HEIGHT - 1 do
    for x = 0, WIDTH - 1 do
      local tile = mget(left + x, top + y)
      if tile == MOTH then add(g.moths, { x = x, y = y }) end
      if tile == HERO then g.hero = { x = x, y = y } end
      g.tiles[y * WIDTH + x] = tile < MOTH and tile or GRASS
    end
  end
  return g
end

function copy(value)
  if type(value) ~= "table" then return value end
  local twin = {}
  for key, part in pairs(value) do twin[key] = copy(part) end
  return twin
end

function tile_at(x, y)
  if x < 0 or x >= WIDTH or y < 0 or y >= HEIGHT then return BUSH end
  return garden.tiles[y * WIDTH + x]
end

function set_tile(x, y, tile) garden.tiles[y * WIDTH + x] = tile end

-- Whether light and moths stop short of a cell.
function is_solid(x, y)
  local tile = tile_at(x, y)
  return tile == BUSH or tile == PUMPKIN or tile == BLOOM
end

function resting_at(x, y)
  for moth in all(garden.moths) do
    if moth.x == x and moth.y == y and not moth.way then return moth end
  end
end

-- Follows the light one way. Returns how far it gets, and the moth there, if any.
function ray(way)
  local x, y, far = garden.hero.x, garden.hero.y, 0
  while not is_solid(x + way[1], y + way[2]) do
    x, y, far = x + way[1], y + way[2], far + 1
    local moth = resting_at(x, y)
    if moth then return far, moth end
  end
  return far
end

function walk(way)
  local hero = garden.hero
  local x, y = hero.x + way[1], hero.y + way[2]
  local beyond_x, beyond_y = x + way[1], y + way[2]
  stride = { x = -way[1] * 16, y = -way[2] * 16 }
  if tile_at(x, y) == PUMPKIN and tile_at(beyond_x, beyond_y) == GRASS and not resting_at(beyond_x, beyond_y) then
    add(history, copy(garden))
    set_tile(x, y, GRASS)
    set_tile(beyond_x, beyond_y, PUMPKIN)
    stride.pushed = beyond_y * WIDTH + beyond_x
    sfx(PUSH_SOUND)
  elseif tile_at(x, y) == GRASS then
    sfx(STEP_SOUND)
  else
    stride = { x = way[1] * 4, y = way[2] * 4 }
    return sfx(BUMP_SOUND)
  end
  hero.x, hero.y = x, y
end

-- Sends the nearest moth on each side towards the light.
function glow()
  local before = copy(garden)
  flash = { at = time(), x = garden.hero.x, y = garden.hero.y }
  for button = 0, 3 do
    local far, moth = ray(WAYS[button])
    flash[button] = far
    if moth then
      moth.way = WAYS[button ~ 1]
      add(flying, moth)
    end
  end
  sfx(GLOW_SOUND)
  if #flying == 0 then return end -- a glow that nobody saw is free
  add(history, before)
  garden.glows += 1
  flight = 0
end

-- Takes each flying moth on by a cell, or lands it.
function fly()
  for moth in all(flying) do
    local x, y = moth.x + moth.way[1], moth.y + moth.way[2]
    if is_solid(x, y) or resting_at(x, y) then
      moth.way = nil
      sfx(BUMP_SOUND)
    else
      moth.x, moth.y = x, y
      if tile_at(x, y) == FLOWER then
        moth.way = nil
        set_tile(x, y, BLOOM)
        del(garden.moths, moth)
        burst(x, y)
        sfx(BLOOM_SOUND)
      elseif tile_at(x, y) == WEB then
        moth.way, moth.stuck, garden.lost = nil, true, true
        sfx(WEB_SOUND)
      end
    end
    if not moth.way then del(flying, moth) end
  end
end

-- The scenes -----------------------------------------------------------------

-- Slot n of the save holds the fewest glows that garden n has been done in.
function best(n) return dget(n) end
function notes(n) return NOTES[n] or { "garden " .. n, 0 } end
function is_perfect(n) return best(n) > 0 and best(n) <= notes(n)[2] end

-- One garden may be left undone, so that nobody is stuck for good.
function last_open()
  local undone = 0
  for n = 1, gardens do
    if best(n) == 0 then undone += 1 end
    if undone == 2 then return n end
  end
  return gardens
end

function first_undone()
  for n = 1, gardens do
    if best(n) == 0 then return n end
  end
end

function show(next_scene) scene, since, taps = next_scene, time(), {} end

function enter(n)
  level, garden, history, flying = n, planted(n), {}, {}
  stride, flash, undid_glow, sparks, last_row = { x = 0, y = 0 }, nil, false, {}, 0
  show(play)
end

-- Goes back to before the last glow or push; from the start, to the title.
function undo()
  sfx(UNDO_SOUND)
  if #history == 0 then return show(title) end
  local glows = garden.glows
  garden, flash = deli(history), nil
  undid_glow = garden.glows < glows
end

function act(button)
  -- Nobody wants the glow that they have just undone, so there A starts over.
  local restart = undid_glow and button == A
  undid_glow = false
  if restart then
    sfx(UNDO_SOUND)
    enter(level)
  elseif button == B then
    undo()
  elseif garden.lost then
    sfx(BUMP_SOUND)
  elseif button == A then
    glow()
  else
    walk(WAYS[button])
  end
end

-- What each garden has earned since the cart started: 100, less 10 for each glow too many.
earned = {}

function points()
  local sum = 0
  for _, each in pairs(earned) do sum += each end
  return sum
end

function win()
  earned[level] = max(earned[level] or 10, 100 - 10 * max(garden.glows - notes(level)[2], 0))
  if best(level) == 0 or garden.glows < best(level) then dset(level, max(garden.glows, 1)) end
  sfx(WIN_SOUND)
  show(won)
end

title, play, won, ending = {}, {}, {}, {}

function title.update()
  local step = (btnp(1) and 1 or 0) - (btnp(0) and 1 or 0)
  if step ~= 0 then
    level = mid(1, level + step, last_open())
    sfx(STEP_SOUND)
  end
  if btnp(A) and gardens > 0 then enter(level) end
end

function play.update()
  -- Taps wait their turn while moths fly, so that quick fingers lose none.
  for button = 0, B do
    if btnp(button) then add(taps, button) end
  end
  if #flying > 0 then
    flight += 1
    if flight % FLY_TICKS == 0 then fly() end
  elseif #garden.moths == 0 then
    win()
  elseif #taps > 0 then
    act(deli(taps, 1))
  end
end

function won.update()
  if btnp(B) then return enter(level) end
  if not btnp(A) then return end
  local following = level < last_open() and level + 1 or first_undone()
  if following then enter(following) else show(ending) end
end

function ending.update()
  if btnp(A) then show(title) end
end

function _init()
  cartdata("tty8_mothlight")
  gardens = 0
  while gardens < MOST_GARDENS and planted(gardens + 1).hero do gardens += 1 end
  level = first_undone() or 1
  show(title)
  music(0)
end

function _update() scene.update() end
function _draw() scene.draw() end

-- The pictures ---------------------------------------------------------------

-- The map shows small tiles, and the game these 16x16 sprites.
PICTURES = { [BUSH] = 16, [FLOWER] = 18, [WEB] = 22, [PUMPKIN] = 24, [BLOOM] = 20 }
HERO_SPRITE, BLINK_SPRITE, GLOW_SPRITE, MOTH_SPRITE = 26, 28, 30, 48
STAR_SPRITE, TUFT_SPRITE, BANK_SPRITE, SNORE_SPRITE = 9, 10, 11, 12
TOP = 8 -- of the garden, in pixels
HAZE, THIN_HAZE = 0xda5a, 0x8a0a

function say(text, x, y, c) print(text:upper(), x, y, c) end
function centred(text, y, c) say(text, 64 - #text * 2, y, c) end

function halo(x, y, r, c, pattern)
  fillp(pattern)
  circfill(x, y, r, c)
  fillp()
end

function burst(x, y)
  last_row = y
  for i = 1, 12 do add(sparks, { x = x * 16 + 8, y = TOP + y * 16 + 8, turn = i / 12, at = time() }) end
end

function draw_moth(x, y, beat)
  spr(MOTH_SPRITE + time() // beat % 2 * 2, x, y, 2, 2)
end

function draw_pond(x, y, px, py)
  rectfill(px, py, px + 15, py + 15, 9)
  if tile_at(x, y - 1) ~= POND then rectfill(px, py, px + 15, py + 2, 0) end
  for dx = -1, 1, 2 do
    for dy = -1, 1, 2 do
      if tile_at(x + dx, y) ~= POND and tile_at(x, y + dy) ~= POND then
        spr(BANK_SPRITE, px + 4 + dx * 4, py + 4 + dy * 4, 1, 1, dx > 0, dy > 0)
      end
    end
  end
  for i = 0, 1 do
    local wave = px + 3 + i * 5 + sin(time() / 150 + x / 3 + y / 5 + i / 2) * 2
    line(wave, py + 6 + i * 6, wave + 3, py + 6 + i * 6, 10)
  end
end

function draw_ground()
  for cell = 0, WIDTH * HEIGHT - 1 do
    local x, y = cell % WIDTH, cell // WIDTH
    local px, py = x * 16, TOP + y * 16
    if garden.tiles[cell] == POND then
      draw_pond(x, y, px, py)
    else
      rectfill(px, py, px + 15, py + 15, (x + y) % 2 == 0 and 8 or 15)
      if (cell * cell + level) % 7 < 2 then spr(TUFT_SPRITE, px + cell % 5 * 2, py + cell % 3 * 4) end
    end
  end
end

-- Dots lead to each moth that would see a glow. A glow itself is four beams.
function draw_light()
  local age = flash and time() - flash.at or 99
  for button = 0, 3 do
    local way = WAYS[button]
    if age < 16 then
      local x, y, half = flash.x * 16 + 8, TOP + flash.y * 16 + 8, 4 - age // 4
      local reach = flash[button] * 16 + 7
      fillp(age > 4 and HAZE or 0)
      local side_x, side_y = way[2] * half, way[1] * half
      rectfill(x - side_x, y - side_y, x + way[1] * reach + side_x, y + way[2] * reach + side_y, 4)
      fillp()
    elseif #flying == 0 and not garden.lost then
      local far, moth = ray(way)
      for d = 12 - time() // 6 % 6, moth and far * 16 or 0, 6 do
        local x, y = garden.hero.x * 16 + 7 + way[1] * d, TOP + garden.hero.y * 16 + 7 + way[2] * d
        rectfill(x, y, x + 1, y + 1, 4)
      end
    end
  end
  return age < 24
end

function draw_garden()
  cls()
  clip(0, TOP, 128, HEIGHT * 16)
  draw_ground()
  stride.x, stride.y = stride.x * 0.6, stride.y * 0.6
  local slide_x, slide_y = flr(stride.x + 0.5), flr(stride.y + 0.5)
  local x, y = garden.hero.x * 16 + slide_x, TOP + garden.hero.y * 16 + slide_y
  halo(x + 8, y + 8, 13 + sin(time() / 120), 14, HAZE)
  local glowing = draw_light()
  for cell = 0, WIDTH * HEIGHT - 1 do
    local tile, px, py = garden.tiles[cell], cell % WIDTH * 16, TOP + cell // WIDTH * 16
    if tile == PUMPKIN and cell == stride.pushed then px, py = px + slide_x, py + slide_y end
    if PICTURES[tile] then spr(PICTURES[tile], px, py, 2, 2, tile == BUSH and cell % 3 == 0) end
    if tile == BLOOM then spr(SNORE_SPRITE, px + 12, py - (time() // 20 + cell) % 4) end
  end
  spr(glowing and GLOW_SPRITE or time() % 200 < 8 and BLINK_SPRITE or HERO_SPRITE, x, y, 2, 2)

  for i, moth in ipairs(garden.moths) do
    local px, py, way = moth.x * 16, TOP + moth.y * 16, moth.way
    if way and not is_solid(moth.x + way[1], moth.y + way[2]) and not resting_at(moth.x + way[1], moth.y + way[2]) then
      local ahead = flight % FLY_TICKS / FLY_TICKS * 16
      px, py = px + way[1] * ahead, py + way[2] * ahead
    elseif moth.x == garden.hero.x and moth.y == garden.hero.y then
      py -= 7 -- perched on the cap
    end
    draw_moth(px, py + sin(time() / (moth.stuck and 8 or 70) + i / 3) + 0.5, (way or moth.stuck) and 3 or 14)
  end
  for spark in all(sparks) do
    local age = time() - spark.at
    circfill(spark.x + cos(spark.turn) * sqrt(age) * 4, spark.y + sin(spark.turn) * sqrt(age) * 4, 1 - age // 15, 4)
    if age > 28 then del(sparks, spark) end
  end
  clip()

  local name, par = notes(level)[1], notes(level)[2]
  say(level .. " " .. name, 1, 1, 12)
  local tally = "glows " .. garden.glows .. (par > 0 and "/" .. par or "")
  say(tally, 128 - #tally * 4, 1, garden.glows <= par and 4 or 13)
end

function play.draw()
  draw_garden()
  local hint = notes(level)[3]
  if garden.lost then
    centred("stuck in a web! X undoes", 122, 3)
  elseif undid_glow then
    centred(#history > 0 and "X undo more  Z start over" or "X gardens  Z start over", 122, 11)
  elseif hint and garden.glows == 0 then
    centred(hint, 122, 5)
  else
    centred(#history > 0 and "Z glow  X undo" or "Z glow  X gardens", 122, 13)
  end
end

function won.draw()
  draw_garden()
  centred("Z go on  X try again", 122, 13)
  if time() - since < 30 then return end
  camera(0, last_row < 4 and -36 or 30) -- away from the last flower
  rectfill(18, 50, 109, 76, 0)
  rect(19, 51, 108, 75, 4)
  centred("all tucked in", 56, 12)
  local perfect = garden.glows <= notes(level)[2]
  centred(perfect and "not a glow wasted!" or "in " .. garden.glows .. " glows", 66, perfect and 4 or 13)
  if perfect then spr(STAR_SPRITE, 60, 45) end
  camera()
end

-- The mushroom under the moon, with moths in a ring around it.
function draw_night(moths)
  cls()
  fillp(THIN_HAZE) rectfill(0, 36, 127, 49, 8)
  fillp(HAZE) rectfill(0, 50, 127, 63, 8)
  fillp() rectfill(0, 64, 127, 99, 8)
  for i = 1, 30 do pset(i * 79 % 128, i * i * 13 % 71, 13 + (time() + i * 23) // 50 % 3) end
  halo(64, 74, 35 + sin(time() / 150) * 2, 2, THIN_HAZE)
  halo(64, 74, 27 + sin(time() / 150) * 2, 2, HAZE)
  halo(64, 74, 20 + sin(time() / 150), 3, HAZE)
  for x = -6, 127, 13 do spr(PICTURES[BUSH], x, 80 + x * x % 5 - abs(x - 58) // 7, 2, 2) end
  ovalfill(-40, 86, 167, 140, 7)
  ovalfill(-40, 89, 167, 150, 0)
  spr(PICTURES[FLOWER], 18, 78, 2, 2)
  spr(PICTURES[BLOOM], 94, 78, 2, 2)
  local hero = time() % 200 < 8 and BLINK_SPRITE or HERO_SPRITE
  sspr(hero % 16 * 8, hero // 16 * 8, 16, 16, 48, 58, 32, 32)
  for i = 1, moths do
    local turn = time() / 420 + i / moths
    draw_moth(56 + cos(turn) * 42, 45 + sin(turn) * 9 + sin(turn * 5) * 3, 5 + i % 3)
  end
end

function title.draw()
  draw_night(3)
  pal(4, 2)
  sspr(32, 24, 56, 10, 8, 12, 112, 20)
  pal()
  sspr(32, 24, 56, 10, 8, 10, 112, 20)
  if gardens == 0 then return centred("paint a garden in the map", 108, 12) end
  local open, first = last_open(), mid(1, level - 6, max(1, gardens - 13))
  local last = min(gardens, first + 13)
  for n = first, last do
    local x = 64 + (n - (first + last) / 2) * 9
    if is_perfect(n) then
      spr(STAR_SPRITE, x - 3, 97)
    else
      circfill(x, 100, n <= open and 2 or 1, best(n) > 0 and 6 or n <= open and 13 or 15)
    end
    if n == level then line(x - 2, 106, x + 2, 106, 12) end
  end
  centred("< " .. level .. " " .. notes(level)[1] .. " >", 110, 12)
  centred("press Z to play", 120, time() % 60 < 40 and 4 or 3)
end

function ending.draw()
  draw_night(7)
  local stars = 0
  for n = 1, gardens do stars += is_perfect(n) and 1 or 0 end
  centred("every moth is home", 12, 4)
  centred("good night!", 21, 12)
  centred(stars .. " of " .. gardens .. " stars", 104, 4)
  centred("press Z", 116, 13)
end

--[[ tty8:format 1 ]]

--[[ tty8:sheet 128x64
0: ........ .777777. ...22... 99999999 d..d..d. ....6... ..4..4.. ..2222.. ........ ...4.... ........ 8888.... bbbb....
1: ........ 76656677 2.2332.2 9aaa9999 .deded.. .22622.. bb.cc.bb .23c332. ........ ...4.... ........ 88...... ..b.....
2: ........ 76666767 23344332 99999999 .e222e.. 2343323. bcbccbcb 2c3333c2 ........ 444c444. ..7..... 8....... .b......
3: ........ 77677667 .233332. 99999999 dd2c2dd. 2332333. bcc44ccb 22222222 ........ .4ccc4.. 7.7.7... 8....... bbbb....
4: ........ 76667777 ..2222.. 9999aaa9 .e222e.. 2332333. .bb44bb. .c1cc1c. ........ ..444... .777....
5: ........ 77667677 6..66..6 99999999 .deded.. 2332332. .bc44cb. .cccccc. ........ .44.44..
6: ........ .777777. .666666. 99999999 d..d..d. .22222.. .bb..bb. .dccccd. ........ .4...4..
7: ........ ..ffff.. ...66... 99999999 ........ ........ ........ ..d..d..
8: .....777 777..... ........ ........ ......44 44...... d......d ......d.
9: ...77666 67777... .......2 2....... ..44.4cc cc4.44.. .d....ed e....d.. ........ 66...... .....222 222..... .....222 222..... .....333 333.....
10: ..776655 666777.. ......23 32...... .4cc44cc cc44cc4. ..deee.d .eeed... .......6 6.55.... ...223cc 33322... ...223cc 33322... ...334cc 44433...
11: .7766556 6677677. ..22..23 32..22.. .4cd44c4 4c44dc4. ..ed...d ...de... ...22226 7222.... ..2343cc 33cc32.. ..2343cc 33cc32.. ..3444cc 44cc43..
12: .7666666 6776667. ..232233 332232.. ..4cdccc cccdc4.. ..e.deed eed.e... ..233323 323332.. .2343333 33cc332. .2343333 33cc332. .3444444 44cc443.
13: 77667666 77665677 ..233234 432332.. 444ccccc ccccc444 ..e.1d11 1d1.e... .2344323 3423332. .23cc333 3333c32. .23cc333 3333c32. .34cc444 4444c43.
14: 76777767 77666677 ..233344 443332.. 4cccdccc cccdccc4 .e..e121 21e..e.. 23433233 43323332 233cc33c c3333332 233cc33c c3333332 344cc44c c4444443
15: 77766677 77766777 ...23344 44332... 4ccc11cc cc11ccc4 dddd11c2 c11dddd. 23432334 33332332 22333333 33333322 22333333 33333322 33444444 44444433
16: 77665667 76777777 ...22333 33322... .44cc2cc cc2cc44. .e..e122 21e..e.. 23332333 33332332 .2222222 2222222. .2222222 2222222. .3333333 3333333.
17: 77666667 66677777 ....2222 2222.... .4c44ccc ccc44c4. ..e.1d11 1d1.e... 23332333 33332332 ...1dddd dddd1... ...1dddd dddd1... ...1dddd dddd1...
18: 77766777 66677677 .......6 6....... .4cc4444 4444cc4. ..e.deed eed.e... 23332333 33332322 ...cc1cc cc1cc... ...ccccc ccccc... ...cc1cc cc1cc...
19: 77777777 76777777 ..66...6 6...66.. ..44.4cc cc4.44.. ..ed...d ...de... 22333233 33323322 ...cc1cc cc1cc... ...c11cc cc11c... ...c1c1c c1c1c...
20: .7777777 77777f7. ..6566.6 6.6656.. ...66.44 44.66... ..deee.d .eeed... .2233233 3332322. ...c3cc2 2cc3c... ...c3cc2 2cc3c... ...c3cc2 2cc3c...
21: .f77f777 7f777ff. ...66666 66666... ..6566.6 6.6656.. .d....ed e....d.. .1222223 3222221. ...dcccc ccccd... ...dcccc ccccd... ...dcccc ccccd...
22: ..ff77ff f77fff.. .......6 6....... ...66666 66666... d......d ......d. ..111122 221111.. ....dccc cccd.... ....dccc cccd.... ....dccc cccd....
23: ....ffff ffff.... ........ ........ .......6 6....... ........ ........ ........ ........ ....dd.. ..dd.... ....dd.. ..dd.... ....dd.. ..dd....
24: ........ ........ ........ ........ ........ ........ .......4 4....44. .cc..... ..44....
25: ....4... ...4.... ....4... ...4.... ........ ........ ..44...4 4....44. .cc..... ..44.... 44......
26: .....4.. ..4..... .....4.. ..4..... ........ ........ ..44...4 4....44. ........ ..44.... 44......
27: .bb...4. .4...bb. ......4. .4...... ...44444 44...444 ..4444.4 444..44. .44..444 4.4444.. 4444....
28: bccbb.cc cc.bbccb ......cc cc...... ...44.44 .44.44.4 4.44...4 4.44.44. .44.44.4 4.44.44. 44......
29: bcccbc1c c1cbcccb ...bbc1c c1cbb... ...44.44 .44.44.4 4.44...4 4.44.44. .44.44.4 4.44.44. 44......
30: bc9ccbcc ccbcc9cb .bbccbcc ccbccbb. ...44.44 .44.44.4 4.44...4 4.44.44. .44..444 4.44.44. 44......
31: bcccccd4 4dcccccb bcccccd4 4dcccccb ...44.44 .44..444 ...444.4 4.44..44 .44....4 4.44.44. .444....
32: .bcccbd4 4dbcccb. bc9ccbd4 4dbcc9cb ........ ........ ........ ........ ....44.4 4.......
33: ..bbbbd4 4dbbbb.. .bbbbbd4 4dbbbbb. ........ ........ ........ ........ .....444
34: ..bccbd4 4dbccb.. ...bcbd4 4dbcb...
35: ..bcbb.4 4.bbcb.. ...bcb.4 4.bcb...
36: ..bbb... ...bbb.. ...bb... ...bb...
37: ..b..... .....b.. ...b.... ....b...
]]

--[[ tty8:map 128x64
0: 0101010101010101..0101010101010101..01................01..0101............07....0101........010103..01..........0101..........01......010101....010101....01..04..0101......03............01..02..03..02..01....0303
1: 0101........0101..01..........0101........010101..........0101............01010101..06........0203......01....................01..................07......06..........06....03........0601........03..........02..04
2: 01............01..0106......01..01....0201010101..........01........01....0101......0101..........01....01....04..06......07....0705....06....................02....02....0106..........06..02....04........07....06
3: 0106..07....0201..01............01....0101..........................01..........02................01070203....020404............0101......02......06..04....0303..0101..0101..........01....0303............01..0406
4: 01............01..01..07........01....0101....06..01..07....02....0303..........06..02..................03..........0101......0101..........................0303........07..................01........01..01..0302
5: 0101........0101..0101....02....01..01..07........01......06....030303........................06..06..0303........0101......................01........02....0301..01....03....05....0101....010106....010603..05010103
6: 0101010101010101..0101010101010101..01..0101............0101....030303......0101010101............01010303..01....010101......0101........0101............010101......010302030101..0301......040207......03010101
]]

--[[ tty8:sounds
0: speed=2 triangle v3 g3/fadeout
1: speed=3 triangle v5 d5 a5 d6 f#6/fadeout
2: speed=4 triangle v5 d3/drop
3: speed=4 square v3 a5 b5 d6 f#6 -/fadeout
4: speed=7 saw v3 f4/vibrato e4/vibrato d#4/vibrato d4/drop
5: speed=3 noise v3 c3 d3 c3/fadeout
6: speed=2 triangle v4 a5 f#5 d5 a4/fadeout
7: speed=7 square v3 d5 f#5 a5 d6 . b5 d6 - -/fadeout
8: speed=18 triangle v4 f#5 - a5 b5 - a5 f#5 - e5 d5 -/fadeout . b4 - d5 g5 - f#5 e5 - -/vibrato -/fadeout . .
9: speed=18 triangle v4 f#5 - a5 d6 - c#6 b5 - a5 f#5 -/fadeout . g5 - f#5 e5 - a4 d5 - -/vibrato -/fadeout . .
10: speed=18 square v1 d4/fadeout f#4/fadeout a4/fadeout d5/fadeout a4/fadeout f#4/fadeout b3/fadeout d4/fadeout f#4/fadeout b4/fadeout f#4/fadeout d4/fadeout g3/fadeout b3/fadeout d4/fadeout g4/fadeout d4/fadeout b3/fadeout a3/fadeout c#4/fadeout e4/fadeout a4/fadeout e4/fadeout c#4/fadeout
11: speed=18 square v1 d4/fadeout f#4/fadeout a4/fadeout d5/fadeout a4/fadeout f#4/fadeout b3/fadeout d4/fadeout f#4/fadeout b4/fadeout f#4/fadeout d4/fadeout g3/fadeout b3/fadeout e4/fadeout a4/fadeout e4/fadeout b3/fadeout d4/fadeout f#4/fadeout a4/fadeout d5/fadeout a4/fadeout f#4/fadeout
12: speed=54 triangle v4 d3 -/fadeout b2 -/fadeout g2 -/fadeout a2 -/fadeout
13: speed=54 triangle v4 d3 -/fadeout b2 -/fadeout g2 a2 d3 -/fadeout
14: speed=18 triangle v4 b5 - - d6 - b5 a5 - - f#5 -/fadeout . g5 - a5 b5 - g5 e5 - f#5 g5 -/fadeout .
15: speed=18 square v1 g3/fadeout b3/fadeout d4/fadeout g4/fadeout d4/fadeout b3/fadeout f#3/fadeout a3/fadeout d4/fadeout f#4/fadeout d4/fadeout a3/fadeout e3/fadeout g3/fadeout b3/fadeout e4/fadeout b3/fadeout g3/fadeout a3/fadeout c#4/fadeout e4/fadeout g4/fadeout e4/fadeout c#4/fadeout
16: speed=54 triangle v4 g2 -/fadeout f#2 -/fadeout e2 -/fadeout a2 -/fadeout
]]

--[[ tty8:music
0: 8 10 12 . begin
1: 9 11 13 .
2: 14 15 16 .
3: 9 11 13 .
4: . 10 12 .
5: . 15 16 . repeat
]]
