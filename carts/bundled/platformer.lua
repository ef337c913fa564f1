-- title: My platformer
-- about: Run and jump to the flag. Made to be changed.

-- Left and right run, and A jumps. Paint the level in
-- the Map tab with these tiles. Others are scenery.
-- @map-tile 1 solid wall
-- @map-tile 2 goal flag
-- @map-tile 3 hazard spikes
-- @map-tile 4 spawn player start
WALL, GOAL, HAZARD, START = 1, 2, 3, 4
JUMP_SOUND, HURT_SOUND, WIN_SOUND = 0, 1, 2

-- Change a number and run again. Speeds are in pixels
-- a tick, and a tick is 1/60 second.
RUN_SPEED = 1.2
GRIP = 0.25     -- starts and stops you: 0.03 is ice
GRAVITY = 0.17
JUMP_SPEED = 3.4
HOP_SPEED = 1.8 -- what letting go of A leaves
FALL_SPEED = 3
GRACE = 8       -- ticks a jump may be early or late

-- @sprite-animations begin
sprite_animations = {
  ["idle"] = { 16, 2, 2 },
  ["run"] = { 18, 4, 10 },
  ["jump"] = { 22, 1, 1 },
  ["hurt"] = { 23, 1, 1 },
}
-- @sprite-animations end

-- Measures the level, and puts the player on the
-- start tile or the first floor.
function _init()
  width, height = 128, 128 -- in pixels, and at least a screenful
  local start
  for column = 0, 127 do
    for row = 0, 63 do
      local tile, x, y = mget(column, row), column * 8, row * 8
      if tile ~= 0 then width, height = max(width, x + 8), max(height, y + 8) end
      local floor = not start and tile ~= WALL and mget(column, row + 1) == WALL
      if tile == START or floor and tile ~= HAZARD then start = { x = x, y = y } end
    end
  end
  player = start or { x = 0, y = 0 }
  player.vx, player.vy, player.can_jump, player.wants_jump = 0, 0, 0, 0
  state, timer = "play", 0 -- or "hurt" or "won", and the ticks since it began
end

-- Would the player touch this kind of tile at x, y? A margin forgives near misses.
function touches(tile, x, y, margin)
  for row = (y + margin) // 8, (y + 7 - margin) // 8 do
    for column = (x + 1 + margin) // 8, (x + 6 - margin) // 8 do
      if mget(column, row) == tile then return true end
    end
  end
  return false
end

-- Moves the player a pixel at a time. Returns true if a wall is in the way.
function move(dx, dy)
  local steps = ceil(abs(dx) + abs(dy))
  for _ = 1, steps do
    local x, y = player.x + dx / steps, player.y + dy / steps
    if touches(WALL, x, y, 0) then return true end
    player.x, player.y = mid(0, x, width - 8), y
  end
  return false
end

function run()
  local speed = 0
  if btn(0) then speed, player.faces_left = -RUN_SPEED, true end
  if btn(1) then speed, player.faces_left = RUN_SPEED, false end
  player.vx = player.vx + (speed - player.vx) * GRIP
  if move(player.vx, 0) then player.vx = 0 end
end

function jump_and_fall()
  -- Both of these count down, and there is a jump when they overlap.
  player.can_jump = player.on_ground and GRACE or player.can_jump - 1
  player.wants_jump = btnp(4) and GRACE or player.wants_jump - 1
  if player.can_jump > 0 and player.wants_jump > 0 then
    player.vy, player.can_jump, player.wants_jump = -JUMP_SPEED, 0, 0
    sfx(JUMP_SOUND)
  end
  if not btn(4) then player.vy = max(player.vy, -HOP_SPEED) end
  player.vy = min(player.vy + GRAVITY, FALL_SPEED)
  if move(0, player.vy) then player.vy = 0 end
  player.on_ground = player.vy >= 0 and touches(WALL, player.x, player.y + 1, 0)
end

function _update()
  timer = timer + 1
  if state == "play" then
    run()
    jump_and_fall()
    if touches(GOAL, player.x, player.y, 0) then
      state, timer = "won", 0
      sfx(WIN_SOUND)
    elseif touches(HAZARD, player.x, player.y, 2) or player.y > height then
      state, timer = "hurt", 0
      sfx(HURT_SOUND)
    end
  elseif timer > 45 and (state == "hurt" or btnp(4)) then
    _init()
  end
end

-- Picks one of the sprite_animations.
function animation()
  if state == "hurt" then return "hurt" end
  if state == "won" or not player.on_ground then return "jump" end
  return abs(player.vx) > 0.2 and "run" or "idle"
end

-- Far things scroll more slowly than near ones.
function draw_backdrop(scroll)
  cls(10)
  circfill(102, 24, 9, 4)
  for i = 0, 3 do spr(9, (i * 53 - scroll / 8 - time() / 30) % 152 - 24, 14 + i * 13, 3, 1) end
  for i = 0, 3 do circfill((i * 60 - scroll / 4) % 240 - 56, 122 + i % 2 * 12, 46, 9) end
  for i = 0, 4 do circfill((i * 42 - scroll / 2) % 210 - 40, 126 + i % 3 * 5, 30, 7) end
end

function _draw()
  local left = flr(mid(0, player.x - 52, width - 128))
  local top = flr(mid(0, player.y - 64, height - 128))
  draw_backdrop(left)
  camera(left, top)
  map(0, 0, 0, 0, 128, 64)
  spr(sprite_animation_frame(animation(), timer), player.x, player.y, 1, 1, player.faces_left)
  camera()
  if state == "won" then
    rectfill(28, 20, 99, 44, 8)
    print("you made it!", 41, 25, 4)
    print("jump to replay", 37, 35, 12)
  end
end

--[[ tty8:format 1 ]]

--[[ tty8:sheet 128x64
  0: ........ 33333332 .4...... ........ ..dddd.. ........ ........ ........ ........ ........ cccc....
  1: ........ 32222221 .c4444.. ........ .deeeed. ........ ........ ...55... 4444f444 .......c ccccc... ccc.....
  2: ........ 32223221 .c443444 .c...c.. de8888ed ........ ..c..... ..5565.. 44444f44 ...ccc.c cccccc.c cccc....
  3: ........ 32222221 .c43344. .c...c.. d888888d ........ .c4c.... .556665. 4ffffff4 ..cccccc cccccccc cccccc..
  4: ........ 32222221 .c4444.. cce.cce. d888888d ........ ..c...4. 55662665 44444f44 .ccccccc cccccccc ccccccc.
  5: ........ 32122221 .c...... cde.cde. d888888d ..5...5. ..6...6. 56666666 3333f333 cccccccc cccccccc cccccccc
  6: ........ 32222221 .d...... cdefcdef d888888d 5.6.5.6. 5.65.56. 66266626 5..21.5. bcccccbb cccccccc bbcccccb
  7: ........ 21111111 eee..... ffffffff d888888d 66566656 66566656 66666666 66521656 .bbbbbbb bbbbbbbb bbbbbbb.
  8: .3....3. ........ .3....3. ........ .3....3. ........ .3....3.
  9: .33..33. .3....3. .33..33. .3....3. .33..33. .3....3. .33..33. 33....33
 10: .333333. .33..33. .333333. .33..33. .333333. .33..33. .33f33f. .333333.
 11: .33f33f. .333333. .33f33f. .333333. .33f33f. .333333. .333333. .ff33ff.
 12: c3cccccc .33f33f. .3cccccc c33f33f. .3cccccc .33f33f. .3cccccc .333333.
 13: 3.3333.. c3cccccc c33333.. 33cccccc c33333.. c3cccccc ..3333f. .cc22cc.
 14: 3333cc.. 3333cc.. .333cc.. .333cc.. .f33ccf. 3333cc.. 3333cc.. f.3333.f
 15: ..f..f.. ..f..f.. .f....f. ...ff... ........ ..f.f... c.f..... .f.cc.f.
]]

--[[ tty8:map 128x64
  7: ................ ................ ............0507 05....050605.... ................ ................ ....0505050505..
  8: ................ ................ ............0101 01....010101.... ................ ............0505 ....0101010101.. ................ ....050705020605
  9: ................ ................ ..050505........ ................ ................ ............0101 ................ ................ ....010101010101
 10: ................ ................ ..010101........ ................ ................ ................ ................ ............0506 0505010101010101
 11: ................ ................ ................ ................ ................ 0505060505...... ................ ............0101 0101010101010101
 12: ................ ....050507050605 ................ ................ ................ 0101010101...... ................ ....050505050101 0101010101010101
 13: 0607040505080506 0505010101010101 0505050505060503 050505050605.... 0505070605050505 0101010101070505 0506050503030505 0605010101010101 0101010101010101
 14: 0101010101010101 0101010101010101 0101010101010101 010101010101.... 0101010101010101 0101010101010101 0101010101010101 0101010101010101 0101010101010101
 15: 0101010101010101 0101010101010101 0101010101010101 010101010101.... 0101010101010101 0101010101010101 0101010101010101 0101010101010101 0101010101010101
]]

--[[ tty8:sounds
  0: speed=2 square v4 e4 a4/slide e5/slide a5/fadeout
  1: speed=5 noise v5 c5 saw a3 f3 d3 a2/drop
  2: speed=6 square v4 g4 c5 e5 g5/fadeout . e5 g5 a5 | c6/vibrato -/vibrato -/vibrato -/fadeout
]]
