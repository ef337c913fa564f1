-- title: bro
-- author: tty8
-- about: Bro the broccoli has three pals to get out of a pickle. Run, jump and stomp.
-- score: score

-- Left and right run; A jumps. The pictures, levels and tunes are in the
-- sprite, map and sound editors. Start by changing a number below.

-- Speeds are in pixels a tick, and there are 60 ticks in a second.
RUN_SPEED = 1.25
RUN_ACCEL = 0.11
FRICTION = 0.75
GRAVITY = 0.19
FALL_SPEED = 3.2
JUMP_SPEED = 3.8
JUMP_CUT = 1.4   -- letting go of A slows a jump to this
SPRING_SPEED = 5.3
COYOTE_TICKS = 7 -- a jump still works this long after leaving the ground
BUFFER_TICKS = 8 -- and when pressed this long before landing
START_LIVES = 5
LEVEL_SECONDS = 99
COINS_PER_LIFE = 50

-- @sprite-animations begin
sprite_animations = {
  ["coin"] = { 12, 4, 6 },
  ["cube"] = { 77, 2, 3 },
  ["headband"] = { 54, 2, 6 },
  ["idle"] = { 48, 1, 8 },
  ["jump"] = { 53, 1, 8 },
  ["moth"] = { 75, 2, 7 },
  ["run"] = { 49, 4, 12 },
  ["soup"] = { 57, 4, 5 },
  ["tomato"] = { 73, 2, 5 },
}
-- @sprite-animations end

-- @map-tile 2 solid grass
-- @map-tile 18 solid stone
-- @map-tile 34 solid snow
-- @map-tile 28 solid coin block
-- @map-tile 16 collectible coin
-- @map-tile 31 hazard fork
-- @map-tile 43 hazard fork handle
-- @map-tile 56 hazard soup
-- @map-tile 44 hazard tomato
-- @map-tile 45 hazard moth
-- @map-tile 46 hazard ice cube
-- @map-tile 32 spawn player start
-- @map-tile 47 spawn checkpoint
-- @map-tile 63 goal pal in a jar

-- Sprite flags say how a tile behaves. A ledge is solid only from above.
SOLID, LEDGE, HAZARD = 0, 1, 2

-- Sprites that the code needs by number.
COIN, BLOCK, SPENT_BLOCK, SPRING, SOUP = 16, 28, 29, 30, 56
START, CHECKPOINT, GOAL = 32, 47, 63
LOGO, HEAD, JAR, LID, FLAG = 64, 105, 79, 62, 110

SFX_JUMP, SFX_COIN, SFX_STOMP, SFX_HURT = 0, 1, 2, 3
SFX_SPRING, SFX_BUMP, SFX_FLAG, SFX_HURRY = 4, 5, 6, 7
TUNE_TITLE, TUNE_CLEAR, TUNE_OVER = 0, 16, 17

-- Backdrops ------------------------------------------------------------------

-- Repeats a shape across the screen. A layer with a small depth scrolls
-- slowly, which makes it look far away.
function layer(shape, depth, spacing, shift, y, size, color)
  local first = flr(shift - cam * depth) % spacing - spacing
  for x = first, 127 + spacing, spacing do shape(x, y, size, color) end
end

function cloud(x, y, size, color)
  circfill(x, y - 1, size, color)
  circfill(x + size + 2, y + 1, size - 2, color)
  circfill(x - size - 1, y + 2, size - 3, color)
  rectfill(x - size - 1, y + 2, x + size + 2, y + size - 1, color)
end

function arch(x, y, size, color)
  circfill(x, y, size, color)
  rectfill(x - size, y, x + size, 127, color)
end

function pine(x, y, size, color)
  for top = y, y + size * 3, size do
    trifill(x, top, x - size, top + size * 2, x + size, top + size * 2, color)
  end
end

function peak(x, y, size, color)
  trifill(x, y, x - size, y + size, x + size, y + size, color)
  trifill(x, y, x - 12, y + 12, x + 4, y + 16, 14)
  trifill(x, y, x + 10, y + 10, x - 6, y + 19, 14)
end

function garden()
  cls(10)
  layer(cloud, 0.06, 168, 14, 26, 7, 12)
  layer(cloud, 0.1, 152, 112, 50, 6, 12)
  layer(circfill, 0.2, 88, 10, 94, 22, 12)
  layer(circfill, 0.2, 88, 40, 98, 16, 12)
  layer(circfill, 0.2, 88, 66, 100, 22, 12)
  layer(circfill, 0.4, 136, 24, 150, 66, 11)
  layer(circfill, 0.4, 136, 96, 138, 48, 11)
end

function cellar()
  cls(1)
  layer(arch, 0.4, 72, 32, 58, 27, 0)
  layer(arch, 0.4, 144, 32, 60, 7, 8)
end

function peaks()
  cls(0)
  circfill(104, 27, 9, 13)
  circfill(100, 24, 8, 0)
  layer(pset, 0.04, 47, 9, 18, 12)
  layer(pset, 0.04, 61, 26, 40, 13)
  layer(peak, 0.15, 144, 48, 36, 92, 8)
  layer(peak, 0.15, 144, 116, 56, 72, 8)
  layer(pine, 0.4, 76, 8, 72, 12, 0)
  layer(pine, 0.4, 76, 30, 84, 9, 0)
end

function sunset()
  cls(2)
  rectfill(0, 56, 127, 127, 3)
  circfill(64, 88, 28, 4)
  layer(circfill, 0, 128, 0, 124, 44, 1)
end

-- Each level is 16 rows of the map. The last 16 rows are the title's stage.
levels = {
  { name = "SUNNY PATCH", row = 0, backdrop = garden, tune = 4, friend = 107, who = "CARROT" },
  { name = "SOUP CELLAR", row = 16, backdrop = cellar, tune = 8, friend = 108, who = "RADISH" },
  { name = "FROZEN PEAKS", row = 32, backdrop = peaks, tune = 12, friend = 109, who = "THE PEAS" },
}
STAGE_ROW = 48

-- Tiles and bodies -----------------------------------------------------------

-- The tile at a pixel of this level. Its top and bottom rows go on for ever.
function tile_at(x, y)
  return mget(x // 8, area.row + mid(0, y // 8, 15))
end

function set_tile(x, y, tile)
  mset(x // 8, area.row + mid(0, y // 8, 15), tile)
end

function solid(x, y)
  return fget(tile_at(x, y), SOLID)
end

-- Can feet that were at old_y land on the tile at x, y?
function floor_at(x, y, old_y)
  local tile = tile_at(x, y)
  return fget(tile, SOLID) or fget(tile, LEDGE) and old_y <= y // 8 * 8
end

-- A body is a box 8 wide and 14 high, with x, y between its feet. It moves
-- along one axis at a time, so it always knows which way to push back out.
function move_x(body)
  body.x = mid(4, body.x + body.vx, 1020)
  local side = body.vx > 0 and 4 or -4
  local x, y = body.x + side, body.y
  if solid(x, y - 1) or solid(x, y - 7) or solid(x, y - 13) then
    body.x = x // 8 * 8 + (side > 0 and -4 or 12)
    return true
  end
end

-- Tests a little inside the box's sides, so that it slides past walls.
-- Like move_x, it returns true on a bump: here, of the head.
function move_y(body)
  local x, old_y = body.x, body.y
  body.vy = min(body.vy + GRAVITY, FALL_SPEED)
  local y = old_y + body.vy
  body.y, body.grounded = y, false
  if body.vy >= 0 then
    if floor_at(x - 3, y, old_y) or floor_at(x + 3, y, old_y) then
      body.y, body.vy, body.grounded = y // 8 * 8, 0, true
    end
  elseif solid(x - 3, y - 14) or solid(x + 3, y - 14) then
    body.y, body.vy = (y - 14) // 8 * 8 + 22, 0
    return true
  end
end

-- Particles and score --------------------------------------------------------

function burst(x, y, color, amount, speed)
  for _ = 1, amount do
    local vx, vy = (rnd(2) - 1) * speed, -rnd(speed) - 0.4
    add(particles, { x = x, y = y, vx = vx, vy = vy, life = 12 + rnd(14), color = color })
  end
end

-- A particle that is a sprite: the coin out of a block.
function toss(sprite, x, y)
  add(particles, { x = x - 4, y = y - 8, vx = 0, vy = -2.2, life = 24, sprite = sprite })
end

function update_particles()
  -- Backwards, so that removing one does not skip the next.
  for i = #particles, 1, -1 do
    local p = particles[i]
    p.x, p.y, p.vy, p.life = p.x + p.vx, p.y + p.vy, p.vy + 0.12, p.life - 1
    if p.life <= 0 then deli(particles, i) end
  end
end

-- A new best is saved at once, so quitting cannot lose it.
function add_score(points)
  score = score + points
  if score > best then
    best, new_best = score, true
    dset(0, best)
  end
end

function add_coin(x, y)
  coins = coins + 1
  add_score(10)
  burst(x, y, 4, 4, 1)
  if coins == COINS_PER_LIFE then
    coins, lives = 0, lives + 1
    announce("EXTRA LIFE!")
    sfx(SFX_FLAG)
  else
    sfx(SFX_COIN)
  end
end

function announce(text)
  notice, notice_ticks = text, 100
end

-- Bro ------------------------------------------------------------------------

function spawn()
  hero = { x = home.x, y = home.y, vx = 0, vy = 0, coyote = 0, buffer = 0, squash = 0, shield = 0 }
  cam = mid(0, hero.x - 48, 896)
  clock = LEVEL_SECONDS * 60
  music(area.tune)
  go("play")
end

function hurt()
  lives = lives - 1
  hero.vy = -3
  burst(hero.x, hero.y - 12, 6, 14, 2)
  music(-1)
  sfx(SFX_HURT)
  go("hurt")
end

function bounce(speed)
  hero.vy, hero.jumping, hero.grounded, hero.coyote = -speed, false, false, 0
end

function steer()
  if btn(1) then
    hero.vx, hero.left = min(hero.vx + RUN_ACCEL, RUN_SPEED), false
  elseif btn(0) then
    hero.vx, hero.left = max(hero.vx - RUN_ACCEL, -RUN_SPEED), true
  else
    hero.vx = abs(hero.vx) < 0.1 and 0 or hero.vx * FRICTION
  end

  hero.coyote = hero.grounded and COYOTE_TICKS or hero.coyote - 1
  hero.buffer = btnp(4) and BUFFER_TICKS or hero.buffer - 1
  if hero.coyote > 0 and hero.buffer > 0 then
    bounce(JUMP_SPEED)
    hero.jumping, hero.buffer = true, 0
    sfx(SFX_JUMP)
  end
  if hero.jumping and not btn(4) then hero.vy = max(hero.vy, -JUMP_CUT) end
end

-- Bro's head has hit the tile at x, y.
function bump(x, y)
  if tile_at(x, y) ~= BLOCK then return end
  set_tile(x, y, SPENT_BLOCK)
  toss(COIN, x // 8 * 8 + 4, y - 4)
  add_coin(x, y - 8)
end

function take_coin(x, y)
  if tile_at(x, y) ~= COIN then return end
  set_tile(x, y, 0)
  add_coin(x, y)
end

function update_hero()
  steer()
  if move_x(hero) then hero.vx = 0 end
  local fall = hero.vy
  if move_y(hero) then
    sfx(SFX_BUMP)
    bump(hero.x - 3, hero.y - 15)
    bump(hero.x + 3, hero.y - 15)
  end
  hero.squash, hero.shield = hero.squash - 1, hero.shield - 1
  if hero.grounded and fall > 2 then
    hero.squash = 6
    burst(hero.x, hero.y, 12, 4, 0.7)
  end

  local x, y = hero.x, hero.y
  for up = 2, 18, 8 do
    take_coin(x - 4, y - up)
    take_coin(x + 4, y - up)
  end
  -- Only Bro's middle counts here, so a near miss is a miss.
  local tile = tile_at(x, y - 3)
  if tile == SPRING and hero.vy >= 0 then
    bounce(SPRING_SPEED)
    burst(x, y, 3, 6, 1.4)
    sfx(SFX_SPRING)
  elseif fget(tile, HAZARD) or y > 144 then
    hurt()
  end
end

-- Enemies --------------------------------------------------------------------

-- Paces about its home, and turns at walls, drops and hazards.
function walk(foe)
  local ahead = foe.x + sgn(foe.vx) * 6
  local drop = foe.grounded and not floor_at(ahead, foe.y, foe.y)
  if drop or abs(ahead - foe.home_x) > 28 or fget(tile_at(ahead, foe.y - 1), HAZARD)
    or move_x(foe) then
    foe.vx = -foe.vx
  end
  move_y(foe)
end

function fly(foe)
  foe.y = foe.home_y + math.sin(foe.age / 24) * 14
end

function hop(foe)
  if foe.grounded and foe.age % 80 == 0 then foe.vy = -3 end
  walk(foe)
end

-- By the tile that places one in the map.
foe_kinds = {
  [44] = { animation = "tomato", move = walk, color = 2, points = 100 },
  [45] = { animation = "moth", move = fly, color = 3, points = 150 },
  [46] = { animation = "cube", move = hop, color = 11, points = 200 },
}

function update_foes()
  local falling = hero.vy > 0
  for i = #foes, 1, -1 do
    local foe = foes[i]
    -- Those off the screen wait.
    if foe.x > cam - 16 and foe.x < cam + 144 then
      foe.age = foe.age + 1
      foe.kind.move(foe)
      -- The box that Bro can stomp is wider than the one that hurts him.
      local apart, above = abs(hero.x - foe.x), foe.y - hero.y
      if falling and apart < 12 and above > 5 and above < 15 then
        deli(foes, i)
        bounce(3)
        burst(foe.x, foe.y - 6, foe.kind.color, 12, 1.8)
        add_score(foe.kind.points)
        sfx(SFX_STOMP)
      elseif apart < 8 and abs(above) < 10 and hero.shield <= 0 then
        return hurt()
      end
    end
  end
end

-- Levels ---------------------------------------------------------------------

-- Turns a marker tile into the thing that it stands for.
function place(x, y)
  local tile = tile_at(x, y - 1)
  if tile == START then
    home = { x = x, y = y }
  elseif tile == GOAL then
    goal = { x = x, y = y }
  elseif tile == CHECKPOINT then
    add(checkpoints, { x = x, y = y })
  elseif foe_kinds[tile] then
    local kind = foe_kinds[tile]
    add(foes, { kind = kind, x = x, y = y, home_x = x, home_y = y, vx = -0.35, vy = 0, age = 0 })
  else
    return
  end
  set_tile(x, y - 1, 0)
end

function start_level(number)
  level, area = number, levels[number]
  foes, checkpoints, particles = {}, {}, {}
  home, goal = { x = 28, y = 48 }, { x = 1000, y = 104 } -- if the map has none
  for x = 4, 1020, 8 do
    for y = 8, 128, 8 do place(x, y) end
  end
  spawn()
  announce(number .. ": " .. area.name)
end

function new_game()
  memcpy(0x2000, 0xa000, 0x2000) -- the map as _init found it
  lives, coins, score, new_best = START_LIVES, 0, 0, false
  start_level(1)
end

-- Passing a flag or the jar is enough, at any height.
function update_progress()
  for _, flag in ipairs(checkpoints) do
    if not flag.raised and hero.x >= flag.x then
      flag.raised, home = true, flag
      burst(flag.x, flag.y - 12, 4, 10, 1.6)
      sfx(SFX_FLAG)
    end
  end
  clock = clock - 1
  if hero.x >= goal.x - 12 then
    bonus = ceil(clock / 60) * 10
    add_score(bonus)
    burst(goal.x, goal.y - 8, 11, 20, 2.4)
    hero.vx = 0
    music(TUNE_CLEAR)
    go("clear")
  elseif clock == 0 then
    announce("OUT OF TIME")
    hurt()
  elseif clock <= 600 and clock % 60 == 0 then
    sfx(SFX_HURRY)
  end
end

-- Drawing --------------------------------------------------------------------

function frame(animation)
  return sprite_animation_frame(animation, time())
end

-- Copies a frame over a tile's picture, which animates it all over the map.
function animate_tile(tile, animation)
  local source = frame(animation)
  local from, to = source // 16 * 1024 + source % 16 * 8, tile // 16 * 1024 + tile % 16 * 8
  for line = 0, 7 * 128, 128 do memcpy(to + line, from + line, 8) end
end

-- The sheet holds only the left half of anything symmetrical.
function draw_mirrored(half, x, y, height)
  spr(half, x - 8, y - height * 8, 1, height)
  spr(half, x, y - height * 8, 1, height, true)
end

-- Legs, headband and head are separate, so each can move by itself.
function draw_bro(x, y, pose, left, sink)
  local legs = frame(pose)
  if pose == "run" then sink = sink - legs % 2 end
  spr(legs, x - 4, y - 8, 1, 1, left)
  spr(frame("headband"), left and x + 4 or x - 12, y - 13 + sink, 1, 1, left)
  spr(HEAD, x - 8, y - 18 + sink, 2, 2, left)
end

function draw_hero()
  if state == "hurt" then
    spr(HEAD, hero.x - 8, hero.y - 18, 2, 2, hero.left, true)
  elseif hero.shield <= 0 or hero.shield % 8 < 5 then
    local pose = not hero.grounded and "jump" or hero.vx ~= 0 and "run" or "idle"
    draw_bro(hero.x, hero.y, pose, hero.left, hero.squash > 0 and 2 or 0)
  end
end

-- The height of a happy little hop.
function cheer(delay)
  return abs(math.sin((ticks + delay) / 9)) * 9
end

function draw_level()
  area.backdrop()
  animate_tile(COIN, "coin")
  animate_tile(SOUP, "soup")
  camera(cam, 0)
  map(0, area.row, 0, 0, 128, 16)
  for _, flag in ipairs(checkpoints) do
    spr(flag.raised and FLAG + 1 or FLAG, flag.x - 4, flag.y - 16, 1, 2)
  end
  if state == "clear" then
    spr(area.friend, goal.x - 4, goal.y - 16 - cheer(0), 1, 2)
  else
    draw_mirrored(JAR, goal.x, goal.y, 2)
    spr(area.friend, goal.x - 4, goal.y - 17, 1, 2)
    draw_mirrored(LID, goal.x, goal.y - 16, 1)
  end
  for _, foe in ipairs(foes) do
    draw_mirrored(frame(foe.kind.animation), foe.x, foe.y, 2)
  end
  draw_hero()
  for _, p in ipairs(particles) do
    if p.sprite then
      spr(p.sprite, p.x, p.y)
    else
      circfill(p.x, p.y, p.life > 8 and 1 or 0, p.color)
    end
  end
  camera()
  draw_hud()
end

function draw_hud()
  rectfill(0, 0, 127, 8, 0)
  print("LIVES " .. lives, 2, 2, 5)
  print("COINS " .. coins, 37, 2, 4)
  print("TIME " .. ceil(clock / 60), 74, 2, clock <= 600 and 3 or 11)
  print(string.format("%05d", score), 107, 2, 12)
  if notice_ticks > 0 then banner(9, notice) end
end

function centre(text, y, color)
  print(text, 64 - #text * 2, y, color)
end

-- Text goes on a flat band, where even a small window can show it.
function banner(y, heading, detail)
  rectfill(0, y, 127, y + (detail and 22 or 12), 0)
  centre(heading, y + 4, 4)
  if detail then centre(detail, y + 14, 12) end
end

function draw_stage()
  for x = -(cam % 128), 127, 128 do map(0, STAGE_ROW, x, 0, 16, 16) end
end

function score_line()
  return new_best and "NEW BEST " .. score or "SCORE " .. score .. "  BEST " .. best
end

-- States ---------------------------------------------------------------------

-- The game is always in one state, which has a function in each of these.
update, draw = {}, {}

function go(name)
  state, ticks = name, 0
end

function update.title()
  cam = cam + 1
  if btnp(4) then new_game() end
end

function draw.title()
  garden()
  draw_stage()
  spr(LOGO, 28, 16, 9, 4)
  draw_bro(80, 96, "run", false, 0)
  draw_mirrored(frame("tomato"), 44, 96, 2)
  draw_mirrored(frame("moth"), 22, 88 - cheer(0), 2)
  banner(105, "PRESS Z TO START", best > 0 and "BEST " .. best or "FREE YOUR THREE PALS")
end

function update.play()
  update_hero()
  if state == "play" then update_foes() end
  if state == "play" then update_progress() end
  -- The camera rests until Bro leaves a strip left of the middle.
  local x = flr(hero.x)
  cam = mid(0, mid(x - 52, cam, x - 40), 896)
end

draw.play = draw_level

function update.hurt()
  hero.vy = hero.vy + GRAVITY
  hero.y = hero.y + hero.vy
  if ticks < 70 then return end
  if lives > 0 then
    spawn()
    hero.shield = 90 -- ticks in which no enemy can hurt him
  else
    music(TUNE_OVER)
    go("over")
  end
end

draw.hurt = draw_level

function update.clear()
  move_y(hero)
  if hero.grounded and ticks % 40 == 0 then bounce(2.2) end
  if ticks < 190 then return end
  if level < #levels then
    start_level(level + 1)
  else
    cam = 0
    music(TUNE_TITLE)
    go("ending")
  end
end

function draw.clear()
  draw_level()
  banner(32, "YOU FREED " .. area.who .. "!", "TIME BONUS " .. bonus)
end

-- Waits a moment, so that a last frantic jump does not skip the screen.
function update.over()
  if ticks > 60 and btnp(4) then new_game() end
end

function draw.over()
  cls(0)
  ovalfill(24, 72, 103, 93, 13)
  ovalfill(24, 70, 103, 90, 12)
  oval(36, 74, 91, 86, 13)
  sspr(HEAD % 16 * 8, HEAD // 16 * 8, 16, 16, 48, 53, 32, 32)
  banner(20, "GAME OVER", "BRO IS A SIDE DISH")
  banner(101, score_line(), ticks > 60 and "PRESS Z TO TRY AGAIN" or "")
end

update.ending = update.over

function draw.ending()
  sunset()
  draw_stage()
  draw_bro(44, 96 - cheer(0), "jump", false, 0)
  for i, each in ipairs(levels) do
    spr(each.friend, 46 + i * 13, 80 - cheer(i * 7), 1, 2)
  end
  banner(14, "OUT OF THE PICKLE!", "THANKS FOR PLAYING")
  banner(105, score_line(), ticks > 60 and "PRESS Z TO PLAY AGAIN" or "")
end

-- The console calls these three ----------------------------------------------

function _init()
  cartdata("tty8_bro")
  best = dget(0)
  memcpy(0xa000, 0x2000, 0x2000) -- play changes the map, so keep a copy in free memory
  cam, particles, notice_ticks = 0, {}, 0
  music(TUNE_TITLE)
  go("title")
end

function _update()
  ticks, notice_ticks = ticks + 1, notice_ticks - 1
  update_particles()
  update[state]()
end

function _draw()
  draw[state]()
end

--[[ tty8:format 1 ]]

--[[ tty8:sheet 128x64
0: ........ .7555555 55555555 5555557. 12222222 22222222 22222221 22222222 f444444f ........ ........ ...cd... ..2222.. ..2222.. ...22... ..2222..
1: ........ 75555655 55655555 55655557 12222222 22222222 22222221 22332222 33333333 ........ ...33... ..cccd.. .244442. .244cc2. ..2442.. .244442.
2: ........ 76566666 66666566 66666567 12222222 22222222 22222221 23331222 32333323 ........ ..3cc3.. ..cccd.. 24cc4432 244cc432 .24c432. 244444c2
3: ........ 76666666 66666666 66666667 13222222 22222222 22222211 22111222 11111111 ........ ..3cc3.. ddcccddd 24c44432 24cc4432 .2c4432. 24444cc2
4: ........ 76677666 76677666 76677667 13222222 22222222 22222211 22222222 .12..21. .5....5. ...33... eecccdee 24444432 2cc44432 .244432. 2444cc32
5: ........ .7711777 17711777 1771177. 12222222 22222222 22222221 22222322 ..1..1.. .6.5.56. .6.7.6.. ..cccd.. 24444332 2c444332 .244332. 244cc332
6: ........ 11122111 21122111 21122111 12222222 22222222 22222221 22222122 ........ .66.566. ..676... ddcccddd .233332. .233332. ..2332.. .233332.
7: ........ 12222222 22222222 22222221 12222222 22222222 22222221 22222222 ........ ..6766.. ...7.... eecccdee ..2222.. ..2222.. ...22... ..2222..
8: ..2222.. .ddddddd dddddddd ddddddd. feeefeee ffffffff eeefeeef ffffffff .444444. ........ ...ff... ...e.... 11111111 11111111 ffffffff c..c..c.
9: .244442. dcdddddd dddddddd ddddddde feeefeee ffffffff eeefeeef feeeeeff 33333333 ........ ..feef.. ...f.... 1c444431 1eeeeef1 3cc33333 cd.cd.cd
10: 24cc4432 deeeeeef deeeeeef deeeeeee ffffffff ffffffff ffffffff feeeeeff 32333323 ........ .feeeef. ...e.... 14422431 1effffe1 22222222 cd.cd.cd
11: 24c44432 deeeeeef eeeeeeef eeeeeeee feefffff ffffffff fffffeef ffffffff 11111111 ..999... .f3443f. ...f.... 142cc231 1efeefe1 22222222 cd.cd.cd
12: 24444432 eeeeeeef eeeeeeef eeeeeeee feefffff ffffffff fffffeef ffffffff .12..21. .9a9998. .f4cc4f. ...e.... 142c4231 1efeefe1 fffeefff cd.cd.cd
13: 24444332 ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff eeeffeee ..1..1.. .88888.. .f3443f. ...f.... 14422431 1effffe1 .fcccdf. cccccccd
14: .233332. efffffff ffffffff fffffffe feeeefff ffffffff fffeeeef eeeffeee ........ ...e..99 .feeeef. ...e.... 13333331 1feeeef1 ..feef.. .cccddd.
15: ..2222.. efffffff ffffffff fffffffe ffffffff ffffffff ffffffff ffffffff ........ ...e..e. ..ffff.. ...f.... 11111111 11111111 .fcccdf. ..cdde..
16: .666666. .ccccccc cccccccc ccccccc. a9999999 99999999 9999999a 99999999 cccccccc ........ ...cc... ...cd... ..6766.. 33.ff.33 .bbbbbb. .c5555..
17: 65665666 cccccccc cccccccc cccccccc a9999999 99999999 9999999a 99999a99 bccbbccb ........ ..cccd.. ..2332.. .236622. 34311343 bccbbbba .c55555.
18: 66666667 cccccccc cccccccc cccccccc a9999999 99999999 9999999a 9999a999 abbaabba ........ ..7777.. ..2322.. 23322222 3331c333 bcbbbbba .c56655.
19: .722227. ccbccccc bccbcccc bccbcccb a9999999 99999999 9999999a 999a99a9 9aa99aa9 ........ .ccc7cd. ..2322.. 2fc22cf2 .331133. bffbbffa .c6666..
20: ..5f5f.. .babccba abbabccb abbabcb. a9999999 99999999 9999999a 99a99a99 .a9..a.. ........ .777777. ..2322.. 2cf22fc2 ..3113.. bbfbbfba .c......
21: ..5555.. aaaabbaa aaaaabba aaaaabaa a9999999 99999999 9999999a 9999a999 .a...... ...cc... cc7ccc7d ..2322.. 22222221 .331133. bbbbbbba .c......
22: ..5..5.. aa9aaaa9 9aa9aaaa 9aa9aaaa a9999999 99999999 9999999a 99999999 ........ .ccccc.. 77777777 ..2322.. .22ff21. .33..33. bbbffbba .c......
23: .22..22. a9999999 99999999 9999999a a9999999 99999999 9999999a 99999999 ........ ccccccb. ...ff... ..2222.. .ff..ff. ........ .aaaaaa. ddde....
24: ........ ........ ........ ........ ........ ........ ........ ........ ........ ........ ........ ........ ........ 33333333 ........ .222222.
25: ........ ........ ........ ........ ........ ........ .22..... ........ .444.... .444.... 44.....4 .....444 ...444.. 33333333 ........ .dccccd.
26: ........ ........ ........ ........ ........ ........ 2332.... ....22.. 44444... 44444... 444...44 4...4444 ..44444. 33333333 ........ c..66..c
27: ........ ........ ........ ........ ........ ........ ..223222 22.23322 43334444 43334444 33444443 44444333 44433344 33333333 ..ffffff c.3333.c
28: .f5555f. .f5555f. .f5555f. .f6556f. .f5555f. .f5555f. ....2222 .3322222 33333444 33333444 33344433 34443333 44333334 33333333 .f3c3333 c.f33f.c
29: .f5ff5f. c26ff5f. .f655f.. c25ff6f. .f556f.. .f5f522c ..2322.. ....22.. 33333333 33333333 33333333 33333333 33333333 33333333 .f222222 c..33..c
30: .222f222 c22..522 .22f5f.. c22..622 .22f6f.. 225f.22c .222.... .2232... 33333333 33333333 33333333 33333333 33333333 33333333 .f212121 c..33..c
31: .ccc.ccc .....ccc .cc222c. .....ccc .cc222c. c2f..... ........ ..22.... 33333333 33333333 33333333 33333333 33333333 33333333 ..ffffff .cccccc.
32: ........ ..888... ........ ........ .888.... ........ ........ .888.... ........ ........ ........ ........ ........ ........ ........ ..8bbbbb
33: ........ .86668.. ........ ........ 86668... ........ ........ 86668... ........ .......f ........ ........ .....d.. ........ ........ .8b99999
34: ....888. 8555668. 888..... ...888.8 555668.8 88...... .......8 555668.. ........ ....ff.6 .......f .fff.d.. ......d. ........ ..888888 8b999999
35: ...86668 65556678 6668.... ..866686 55566786 668..... ...88886 55566788 88...... ...f66f6 ....ff.6 f333f.d. .....fff ........ .8cccccc 8bc99999
36: ..855566 66666675 55668... .8555666 66666755 5668.... ..866686 66666786 668..... ..fff666 ...f66f6 f3cc3fff ....fccc ..888888 .8ccbbbb 8bc99999
37: .8655566 76556765 556678.. 86555667 65567655 56678... .8555666 65566755 5668.... .f333376 ..fff666 f3cc3fcc .fffffc4 .8cccccc .8cbbbbb 8b999999
38: .8666666 75556666 666678.. 86666667 55566666 66678... 86555667 55566655 56678... f34c3333 .f333376 f3333ffc f3333fc4 8cccbbbb .8b88bbb 8bc99999
39: .8666666 76666766 666778.. 86666667 66667666 66778... 86666667 66667666 66678... f33ff333 f34c3333 .f333fc4 f3cc32f4 8cbbbbbb .8bc88bb 8b999999
40: .8866667 c66667c6 667788.. 8866667c 66667c66 67788... 86666667 66667666 66678... f32ccff2 f33ff333 ..f222f4 f3cc33f2 8bb888bb .8bcc8bb 8b999999
41: .88c777c cc777ccc 777c88.. 88c777cc c777ccc7 77cc8... 8866667c c777cc66 66788... f22ccf22 f32ccff2 ..f333f2 f3333ff4 8bbcc88b .8bcc8bb 8b999999
42: ..8ccccc ccddddcc ccccc8.. .8cccccc cdddddcc cccc8... 8cc777cc ccccccc7 77cc8... f222cc22 f22ccf22 .f3433f4 f333f3f2 8bbcc8bb .8bbbbbb 8b999999
43: ..8ccccc cc8888dc ccccc8.. .8cccccc c88888dc ccccc8.. 8ccccccc cdddcccc cccc8... f22222ff f222cc22 .f3333f2 .fff33f4 8bbbbbbb .8bbbb88 8b999999
44: ..8ccccc cc88888c ccccc8.. .8cccccc c888888c ccccc8.8 cccccccc d888dccc ccccc8.. .f222fc2 f22222ff ..f33ff4 ...f33ff 8abbb888 .8abbb82 8b999999
45: ..8ccccc cc88888c ccccd8.. .8cccccc c888888c ccccc8.8 cccccccd 88888dcc ccccc8.. ..f12222 .f222fc2 ...ff..f ....ff.. 8aabbbbb .8aabbbb 8ba99999
46: ..8ccccc cc8888cc cccc88.. .8cccccc c8....8c ccccc8.8 ccccccc8 888888cc ccccc8.. .f44ffff ..ff1222 ........ ........ .8aaaaaa .8aaaaaa .8bbbbbb
47: ..8ccccc cccccccc cccc88.. .8cccccc c88888cc ccccd8.8 ccccccc8 8...88cc ccccc8.. .ffff... ..f44fff ........ ........ ..888888 ..888888 ..888888
48: ..8ccccc cccccccc cccc8... .8cccccc cccccccc cccc88.8 ccccccc8 .....8cc ccccc8.. ......ff ff...... ........ ........ ........ .c...... .c......
49: ..8ccccc cccccccc ccccc8.. .8cccccc cccccccc cccd88.8 ccccccc8 .....8cc ccccc8.. ..ff.f55 56f.ff.. .6.5.6.. ........ ....5... fcf..... fcffff..
50: ..8ccccc ccdddddc cccccc8. .8cccccc cccccccc ccd88..8 ccccccc8 .....8cc ccccc8.. .f55f556 666f56f. .66566.. .66.55.. ...66... .cf..... .c5555f.
51: ..8ccccc cc888886 cccccc8. .8cccccc cccccccc cc888..8 ccccccc8 .....8cc ccccc8.. f5566766 6675666f ..676... ..6565.. .ffffff. .cf..... .c55555f
52: ..855555 55888888 55555558 .8555555 56655555 5588...8 55555558 .....855 555558.. f5666677 7756667f .ffffff. ...76... f555556f .cf..... .c56655f
53: ..855555 55888888 55555558 .8555555 58855555 558....8 55555555 8...8555 555558.. f6666755 6676667f f344333f .ffffff. f5f55f6f .cf..... .c6666f.
54: ..855555 558....8 55555558 .8555555 58865555 5558...8 65555555 58885555 555568.. .f767566 666777f. f3f33f3f f233222f f5f55f6f .cf..... .cffff..
55: ..855555 55888885 55555568 .8555555 58885555 5558...8 85555555 55555555 555588.. ..f77766 67777f.. f3f33f3f f2f22f2f f355553f .cf..... .cf.....
56: ..855555 55555555 55555588 .8555555 58886555 55558..8 86555555 55555555 555688.. ...f2377 7732f... f333333f f2f22f2f f55ff56f .cffff.. .cf.....
57: ..855555 55555555 55555688 .8555555 58.88555 55558... 88655555 55555555 55688... ...f2222 2222f... f33ff32f f322223f .f6666f. .cddddf. .cf.....
58: ..855555 55555555 5555688. .8555555 58.88655 555558.. 88865555 55555555 56888... ...f555f 55f5f... .f3332f. f22ff22f f555556f .cdddddf .cf.....
59: ..865555 55555555 5566888. .8655555 68..8855 555558.. .8886655 55555556 6888.... ...f555f 55f5f... .f2333f. fc2222cf f5f55f6f .ceeeef. .cf.....
60: ..886666 66666666 668888.. .8866666 88..8866 6666668. ..888866 66666668 888..... ...f6535 5555f... .f3332f. .fccccf. f555556f .cffff.. .cf.....
61: ..888888 88888888 88888... .8888888 88...888 8888888. ...88888 88888888 88...... ...f6555 2255f... ..f33f.. ..fccf.. f55ff56f .cf..... .cf.....
62: ...88888 88888888 8888.... ..888888 8....888 8888888. ....8888 88888888 8....... ....f655 555f.... ..f32f.. ...cd... f666666f fdff.... fdff....
63: ....8888 88888888 88...... ...88888 ......88 888888.. ......88 8888888. ........ ........ ........ ...ff... ...d.... .ffffff. ddde.... ddde....
]]

--[[ tty8:flags
1: 0
2: 0
3: 0
4: 0
5: 0
6: 0
7: 0
8: 1
17: 0
18: 0
19: 0
20: 0
21: 0
22: 0
23: 0
24: 1
28: 0
29: 0
31: 2
33: 0
34: 0
35: 0
36: 0
37: 0
38: 0
39: 0
40: 1
43: 2
56: 2
61: 2
]]

--[[ tty8:map 128x64
4: ..............................................................................10
5: ..................................................................................1010101010..........................................................................10101010
6: ..........................101010..............................................0808080808080808............................................................................................................101010
7: ....................................................................................................................................................1010101010......080808080808
8: ........................................................101010..............10........................................................................0a09..0a
9: ..........................1c1c1c......................10......10................................101010................1c1c1c............10101010..01020202020203..........................101010..........1c1c1c............101010
10: ....................................................0a....09....0a............................10......10..................................0a..09..04070505050506..............2d........10......10........................10......10
11: ..................................................010202020202020203..................................................................01020202020205050505050506
12: 0b0b..20..0a0910101010..0a........0b0b0b..2c..09..040507050505050706..091e1e....0a....2c..09............0b0b..2f..0a..........2c..09..04050705050505070505050506..101010..09........0a..............0a..09............09..............0a..0b0b0b09..3f..0a0b0b0b
13: 020202020202020202020202020202020202020202020202020505050507050505050202020202020202020202020203......010202020202020202020202020202020505050507050505050505050502020202020202020202020203......0102020202020202020202020203......010202020202020202020202020202
14: 0705050505050705050505070505050507050505050705050505050705050505070505050507050505050705050505061e1e1e040507050505050705050505070505050505070505050507050505050705050505070505050505070506......0405050507050505050705050506......040505070505050507050505050705
15: 050505070505050507050505050505050505050705050505070505050507050505050505050505050705050505070505020202050505050505050505050705050505070505050507050505050505050505050705050505070505050506......0405050505050507050505050706......040505050505050505050507050505
16: 1715151515151715151515171515151517151515151715151515151715151515171515151517151515151715151515151715151515171515151517151515151715151515151715151515171515151517151515151715151515151715151515171515151517151515151715151515151715151515171515151517151515151715
17: 1515151717171717171717171717171717171717151515151715151517171717171717171717171717171717171717171717171717171717151515151517151515151717171717171717171717171717171717171717171717171717171717171717171717171717171717171715151515171515151717171717171717151515
18: 17151516............1b............1b....1717171717171717......................1b........................1b......1415171515151517151516..........1b................................................1b......1b............171717171717171717......1b........141715
19: 17171717............1b............1a..........................................1b........................1b......1717171717171717171717..........1b................................................1a......1b....................................1b........171717
20: ....................1a........................................................1b........................1a......................................1a..............101010101010..............................1b....................................1a
21: ..........................................................1010101010..........1a..............................................................................1818181818181818............................1a
22: ........................................................................................................................................................................................2d
23: ..........................................................1818181818
24: ............................................................................................2d......101010............101010....1c1c......101010................................101010
25: ..............1c1c..............101010................................10101010....................10......10........10......10..........10......10..............2f....19....................101010............1c1c1c............101010
26: ..............................10......10..............19..2c..................................................................................................111212121213....1818181818......................................10......10
27: ....................................................111212121213....181818181818......................1f......................19....2c........................141515171516................1818181818
28: ......20..19............2c..19............19101010..141715151516......................2f..19..........2b......19............11121212121213..........19....1e1e141515151516................................19......2c....2c................19........3f......19
29: 12121212121212121212121212121213......11121212121212151515171516....................1112121212121212121212121212121213......14151515171516......11121212121212151515171516............................11121212121212121212121213......11121212121212121212121212
30: 1715151515151715151515171515151638383814151715151515151715151516383838383838383838381415151515151715151515171515151516383838141715151515163838381415171515151517151515151638383838383838383838383838381417151515151715151515151638383814171515151517151515151715
31: 151515171515151517151515151515163d3d3d141515151517151515151715163d3d3d3d3d3d3d3d3d3d14151517151515151715151515151515163d3d3d141515151715163d3d3d141515151515151515151715163d3d3d3d3d3d3d3d3d3d3d3d3d3d141515151715151515171515163d3d3d14151515151515151517151515
36: ..............................................................................................................................................................................1010................101010
37: ....................................................................................................................1010101010..................................................................10......10
38: ............................................................................................................................................................................10......2f....2a..2a
39: ........................................................101010................2d..................................................................................................2122222222222223........101010....2d
40: ............................101010....................10......10..101010..................101010......................................1c1c..................101010........10......2427252525252726..........29..............1010101010
41: ..............1c1c1c......10......10............................2a....29................10......10........................2c..............................10......10..............2425252725252526......2122222223
42: ..............................................................212222222223............................2f....29....28282828282828..................................................2427252525252726......2425252526..............................29....3f....2a
43: ......................................2a......2e..29..........242525252526..................1f......2122222223........................2a..........2e..29..........................2425252725252526......2425252726..........................1f212222222222222222
44: ..2a..20..29..........2a..........2122222222222222222223......242725252526........2a........2b..29..2425252726......................212222222222222222222223........29..1e1e......2427252525252726......2425252526........2a....2e..........2b242527252525252725
45: 2222222222222222222222222223......2425272525252527252526......242525252526......212222222222222222222725252526......................242525252527252525252526......2122222223......2425252725252526......2425252726......2122222222222222222222252525252527252525
46: 2725252525252725252525272526......2425252527252525252526......242725252526......242527252525252527252525252726......................242525272525252527252526......2425252726......2427252525252726......2425252526......2425252725252525272525252527252525252725
47: 2525252725252525272525252526......2425272525252527252526......242525252526......242525252527252525252725252526......................242525252527252525252526......2427252526......2425252725252526......2425252726......2425252525272525252525252525252527252525
59: 0b0b..0a..09......09....0a..0b0b
60: 02020202020202020202020202020202
61: 05050507050505050705050505050505
62: 07050505050507050505050705050505
63: 05050507050505050705050505050505
]]

--[[ tty8:sounds
0: speed=2 square v3 d4 a4/slide d5/slide f5/fadeout
1: speed=2 square v3 g5 d6 g6 -/fadeout
2: speed=3 noise v5 e4 square v4 g4/drop c4 c5/slide -/fadeout
3: speed=5 noise v5 c5 saw v5 a4 f4 g4 d#4 f4 c#4 c4 -/drop
4: speed=3 triangle v7 c3 c4/slide g3/slide g4/slide d4/slide d5/slide -/vibrato -/fadeout
5: speed=3 triangle v7 g3 d3/drop
6: speed=4 square v4 d5 g5 a5 d6 . a5 d6 -/fadeout
7: speed=3 square v3 a5 . a5/fadeout
8: speed=13 square v3 e5 -/fadeout g5 e5 c5 -/fadeout d5 e5 | a4 -/fadeout c5 e5 a5 -/fadeout g5 e5 | f5 -/fadeout a5 f5 c5 -/fadeout d5 f5 | g5 -/vibrato -/fadeout d5 b4 -/fadeout . .
9: speed=13 square v3 e5 -/fadeout g5 e5 c5 -/fadeout d5 e5 | a4 -/fadeout c5 e5 a5 -/fadeout b5 c6 | a5 -/fadeout f5 d5 g5 -/fadeout d5 b4 | c5 -/vibrato -/vibrato -/fadeout . . . .
10: speed=13 square v3 a5 -/vibrato -/fadeout g5 f5 -/fadeout a5 -/fadeout | b5 -/vibrato -/fadeout a5 g5 -/fadeout d5 -/fadeout | g5 -/fadeout e5 g5 b5 -/fadeout a5 g5 | a5 -/vibrato -/fadeout e5 c5 -/fadeout . .
11: speed=13 square v3 a4 c5 f5 -/fadeout a5 -/fadeout g5 f5 | e5 -/fadeout g5 -/fadeout c5 -/fadeout . e5 | d5 -/fadeout f5 -/fadeout a5 -/fadeout g5 f5 | d5 -/vibrato -/vibrato -/fadeout g4 a4 b4 d5/fadeout
12: speed=13 triangle v6 c3 -/fadeout . g3/fadeout c3 -/fadeout g3/fadeout c4/fadeout | a2 -/fadeout . e3/fadeout a2 -/fadeout e3/fadeout a3/fadeout | f2 -/fadeout . c3/fadeout f2 -/fadeout c3/fadeout f3/fadeout | g2 -/fadeout . d3/fadeout g2 -/fadeout d3/fadeout g3/fadeout
13: speed=13 triangle v6 c3 -/fadeout . g3/fadeout c3 -/fadeout g3/fadeout c4/fadeout | a2 -/fadeout . e3/fadeout a2 -/fadeout e3/fadeout a3/fadeout | d3 -/fadeout . a3/fadeout g2 -/fadeout d3/fadeout g3/fadeout | c3 -/fadeout . g3/fadeout c3 -/fadeout g3/fadeout c4/fadeout
14: speed=13 triangle v6 f2 -/fadeout . c3/fadeout f2 -/fadeout c3/fadeout f3/fadeout | g2 -/fadeout . d3/fadeout g2 -/fadeout d3/fadeout g3/fadeout | e3 -/fadeout . b3/fadeout e3 -/fadeout b3/fadeout e4/fadeout | a2 -/fadeout . e3/fadeout a2 -/fadeout e3/fadeout a3/fadeout
15: speed=13 triangle v6 f2 -/fadeout . c3/fadeout f2 -/fadeout c3/fadeout f3/fadeout | c3 -/fadeout . g3/fadeout c3 -/fadeout g3/fadeout c4/fadeout | d3 -/fadeout . a3/fadeout d3 -/fadeout a3/fadeout d4/fadeout | g2 -/fadeout . d3/fadeout g2 -/fadeout d3/fadeout g3/fadeout
16: speed=13 loop=0-16 triangle v6 a2/drop . noise v1 c7/fadeout c7/fadeout noise v3 g5/fadeout . noise v1 c7/fadeout . | triangle v6 a2/drop . noise v1 c7/fadeout triangle v6 a2/drop noise v3 g5/fadeout . noise v1 c7/fadeout c7/fadeout
17: speed=11 square v3 g4 b4 d5/fadeout . d5 e5 d5 b4 | c5/fadeout . e5/fadeout . g5 -/fadeout e5/fadeout . | d5/fadeout . b4 d5/fadeout . g5 f#5 e5 | d5 -/fadeout a4 -/fadeout . . . .
18: speed=11 square v3 g4 b4 d5/fadeout . d5 e5 d5 b4 | c5/fadeout . e5/fadeout . a5 -/fadeout g5/fadeout . | f#5/fadeout . d5 f#5/fadeout . a5 g5 f#5 | g5 -/vibrato -/fadeout . g4/fadeout . . .
19: speed=11 square v3 e5 -/fadeout . e5 g5 e5 b4/fadeout . | d5 -/fadeout . d5 f#5 d5 b4/fadeout . | c5 d5 e5 g5/fadeout . e5 g5 a5 | b5 -/fadeout g5 -/fadeout d5 -/fadeout . .
20: speed=11 square v3 c5 -/fadeout . c5 e5 a5 g5 e5 | g5 -/fadeout . e5 b4 -/fadeout . . | c5 e5 g5 c6/fadeout . b5 a5 g5 | a5/fadeout . f#5/fadeout . d5 c5 b4 a4/fadeout
21: speed=11 triangle v6 g2/fadeout . d3/fadeout g3/fadeout g2/fadeout . d3/fadeout b2/fadeout | c3/fadeout . g3/fadeout c4/fadeout c3/fadeout . g3/fadeout e3/fadeout | g2/fadeout . d3/fadeout g3/fadeout g2/fadeout . d3/fadeout b2/fadeout | d3/fadeout . a3/fadeout d4/fadeout d3/fadeout . a3/fadeout f#3/fadeout
22: speed=11 triangle v6 g2/fadeout . d3/fadeout g3/fadeout g2/fadeout . d3/fadeout b2/fadeout | c3/fadeout . g3/fadeout c4/fadeout c3/fadeout . g3/fadeout e3/fadeout | d3/fadeout . a3/fadeout d4/fadeout d3/fadeout . a3/fadeout f#3/fadeout | g2/fadeout . d3/fadeout g3/fadeout g2/fadeout . d3/fadeout b2/fadeout
23: speed=11 triangle v6 e3/fadeout . b3/fadeout e4/fadeout e3/fadeout . b3/fadeout g3/fadeout | b2/fadeout . f#3/fadeout b3/fadeout b2/fadeout . f#3/fadeout d3/fadeout | c3/fadeout . g3/fadeout c4/fadeout c3/fadeout . g3/fadeout e3/fadeout | g2/fadeout . d3/fadeout g3/fadeout g2/fadeout . d3/fadeout b2/fadeout
24: speed=11 triangle v6 a2/fadeout . e3/fadeout a3/fadeout a2/fadeout . e3/fadeout c3/fadeout | e3/fadeout . b3/fadeout e4/fadeout e3/fadeout . b3/fadeout g3/fadeout | c3/fadeout . g3/fadeout c4/fadeout c3/fadeout . g3/fadeout e3/fadeout | d3/fadeout . a3/fadeout d4/fadeout d3/fadeout . a3/fadeout f#3/fadeout
25: speed=11 loop=0-16 triangle v6 a2/drop noise v1 c7/fadeout noise v3 g5/fadeout noise v1 c7/fadeout triangle v6 a2/drop noise v1 c7/fadeout noise v3 g5/fadeout noise v1 c7/fadeout | triangle v6 a2/drop noise v1 c7/fadeout noise v3 g5/fadeout noise v1 c7/fadeout triangle v6 a2/drop a2/drop noise v3 g5/fadeout g5/fadeout
26: speed=14 saw v4 d4/fadeout . f4/fadeout . a4/fadeout g#4/fadeout a4/fadeout . | . d5/fadeout . a4/fadeout f4/fadeout . d4/fadeout . | g4/fadeout . bb4/fadeout . d5/fadeout c#5/fadeout d5/fadeout . | e5/fadeout . c#5/fadeout . a4 -/fadeout . .
27: speed=14 saw v4 d4/fadeout . f4/fadeout . a4/fadeout g#4/fadeout a4/fadeout . | . f5/fadeout . d5/fadeout bb4/fadeout . d5/fadeout . | c#5/fadeout . e5/fadeout . g4/fadeout . a4/fadeout . | f4/fadeout e4/fadeout d4 -/fadeout . . . .
28: speed=14 saw v4 bb4 -/vibrato -/fadeout d5/fadeout g5 -/fadeout f5/fadeout e5/fadeout | f5 -/vibrato -/fadeout d5/fadeout a4 -/fadeout . . | bb4 -/fadeout d5 -/fadeout f5 -/fadeout e5/fadeout d5/fadeout | c#5 -/fadeout e5 -/fadeout a5 -/fadeout . .
29: speed=14 saw v4 g5/fadeout . d5/fadeout . bb4/fadeout a4/fadeout g4/fadeout . | f5/fadeout . d5/fadeout . a4/fadeout g4/fadeout f4/fadeout . | e4/fadeout g#4/fadeout b4/fadeout d5/fadeout . b4/fadeout g#4/fadeout . | a4/fadeout . a4/fadeout . bb4/fadeout a4/fadeout g4/fadeout e4/fadeout
30: speed=14 triangle v6 d3/fadeout . a3/fadeout . d4/fadeout . a3/fadeout f3/fadeout | d3/fadeout . a3/fadeout . d4/fadeout . a3/fadeout f3/fadeout | g2/fadeout . d3/fadeout . g3/fadeout . d3/fadeout a#2/fadeout | a2/fadeout . e3/fadeout . a3/fadeout . e3/fadeout c#3/fadeout
31: speed=14 triangle v6 d3/fadeout . a3/fadeout . d4/fadeout . a3/fadeout f3/fadeout | a#2/fadeout . f3/fadeout . a#3/fadeout . f3/fadeout d3/fadeout | a2/fadeout . e3/fadeout . a3/fadeout . e3/fadeout c#3/fadeout | d3/fadeout . a3/fadeout . d4/fadeout . a3/fadeout f3/fadeout
32: speed=14 triangle v6 g2/fadeout . d3/fadeout . g3/fadeout . d3/fadeout a#2/fadeout | d3/fadeout . a3/fadeout . d4/fadeout . a3/fadeout f3/fadeout | a#2/fadeout . f3/fadeout . a#3/fadeout . f3/fadeout d3/fadeout | a2/fadeout . e3/fadeout . a3/fadeout . e3/fadeout c#3/fadeout
33: speed=14 triangle v6 g2/fadeout . d3/fadeout . g3/fadeout . d3/fadeout a#2/fadeout | d3/fadeout . a3/fadeout . d4/fadeout . a3/fadeout f3/fadeout | e3/fadeout . b3/fadeout . e4/fadeout . b3/fadeout g#3/fadeout | a2/fadeout . e3/fadeout . a3/fadeout . e3/fadeout c#3/fadeout
34: speed=14 loop=0-16 triangle v6 a2/drop . noise v1 c7/fadeout . noise v3 g5/fadeout . noise v1 c7/fadeout triangle v6 a2/drop | a2/drop . noise v1 c7/fadeout . noise v3 g5/fadeout . noise v1 c7/fadeout c7/fadeout
35: speed=10 triangle v5 b5 -/vibrato -/fadeout e5 g5 -/fadeout b5 -/fadeout | c6 -/vibrato -/fadeout b5 g5 -/fadeout e5 -/fadeout | d5 -/fadeout g5 -/fadeout b5 -/fadeout d6 -/fadeout | a5 -/vibrato -/vibrato -/fadeout f#5 -/fadeout . .
36: speed=10 triangle v5 b5 -/vibrato -/fadeout e5 g5 -/fadeout b5 -/fadeout | e6 -/vibrato -/fadeout d6 c6 -/fadeout g5 -/fadeout | a5 -/fadeout c6 -/fadeout e5 -/fadeout a5 g5 | f#5 -/vibrato -/vibrato -/fadeout d#5 -/fadeout . .
37: speed=10 triangle v5 e5 g5 c6 g5 e5 g5 c6 -/fadeout | f#5 a5 d6 a5 f#5 a5 d6 -/fadeout | d6 -/fadeout b5 -/fadeout f#5 -/fadeout a5 -/fadeout | g5 -/fadeout f#5 g5 e5 -/fadeout . .
38: speed=10 triangle v5 a5 -/vibrato -/fadeout c6 b5 -/fadeout a5 -/fadeout | g5 -/vibrato -/fadeout b5 e5 -/fadeout . . | e5 -/fadeout g5 -/fadeout c6 -/fadeout b5 a5 | b5 -/vibrato -/vibrato -/fadeout f#5 -/fadeout d#5 -/fadeout
39: speed=10 saw v3 e3/fadeout e3/fadeout e4/fadeout e3/fadeout e3/fadeout e4/fadeout b3/fadeout e4/fadeout | c3/fadeout c3/fadeout c4/fadeout c3/fadeout c3/fadeout c4/fadeout g3/fadeout c4/fadeout | g2/fadeout g2/fadeout g3/fadeout g2/fadeout g2/fadeout g3/fadeout d3/fadeout g3/fadeout | d3/fadeout d3/fadeout d4/fadeout d3/fadeout d3/fadeout d4/fadeout a3/fadeout d4/fadeout
40: speed=10 saw v3 e3/fadeout e3/fadeout e4/fadeout e3/fadeout e3/fadeout e4/fadeout b3/fadeout e4/fadeout | c3/fadeout c3/fadeout c4/fadeout c3/fadeout c3/fadeout c4/fadeout g3/fadeout c4/fadeout | a2/fadeout a2/fadeout a3/fadeout a2/fadeout a2/fadeout a3/fadeout e3/fadeout a3/fadeout | b2/fadeout b2/fadeout b3/fadeout b2/fadeout b2/fadeout b3/fadeout f#3/fadeout b3/fadeout
41: speed=10 saw v3 c3/fadeout c3/fadeout c4/fadeout c3/fadeout c3/fadeout c4/fadeout g3/fadeout c4/fadeout | d3/fadeout d3/fadeout d4/fadeout d3/fadeout d3/fadeout d4/fadeout a3/fadeout d4/fadeout | b2/fadeout b2/fadeout b3/fadeout b2/fadeout b2/fadeout b3/fadeout f#3/fadeout b3/fadeout | e3/fadeout e3/fadeout e4/fadeout e3/fadeout e3/fadeout e4/fadeout b3/fadeout e4/fadeout
42: speed=10 saw v3 a2/fadeout a2/fadeout a3/fadeout a2/fadeout a2/fadeout a3/fadeout e3/fadeout a3/fadeout | e3/fadeout e3/fadeout e4/fadeout e3/fadeout e3/fadeout e4/fadeout b3/fadeout e4/fadeout | c3/fadeout c3/fadeout c4/fadeout c3/fadeout c3/fadeout c4/fadeout g3/fadeout c4/fadeout | b2/fadeout b2/fadeout b3/fadeout b2/fadeout b2/fadeout b3/fadeout f#3/fadeout b3/fadeout
43: speed=10 loop=0-16 triangle v6 a2/drop noise v1 c7/fadeout noise v3 g5/fadeout noise v1 c7/fadeout triangle v6 a2/drop a2/drop noise v3 g5/fadeout noise v1 c7/fadeout | triangle v6 a2/drop noise v1 c7/fadeout noise v3 g5/fadeout noise v1 c7/fadeout triangle v6 a2/drop noise v1 c7/fadeout noise v3 g5/fadeout g5/fadeout
44: speed=7 square v4 g4 c5 e5 g5/fadeout | . e5 a5 -/fadeout | f5 a5 b5 d6 | c6 -/vibrato -/vibrato -/fadeout
45: speed=14 triangle v6 c3 e3 f3 -/fadeout | g3 g2 c3 -/fadeout
46: speed=16 square v3 e5 c5 a4 -/fadeout | d5 b4 g#4 -/fadeout | a4 -/vibrato -/vibrato -/fadeout
47: speed=32 triangle v6 a2 f3 | d3 e3 | a2 -/fadeout
]]

--[[ tty8:music
0: 8 12 16 . begin
1: 9 13 16 .
2: 10 14 16 .
3: 11 15 16 . repeat
4: 17 21 25 . begin
5: 18 22 25 .
6: 19 23 25 .
7: 20 24 25 . repeat
8: 26 30 34 . begin
9: 27 31 34 .
10: 28 32 34 .
11: 29 33 34 . repeat
12: 35 39 43 . begin
13: 36 40 43 .
14: 37 41 43 .
15: 38 42 43 . repeat
16: 44 45 . . stop
17: 46 47 . . stop
]]
