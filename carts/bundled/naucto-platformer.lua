-- title: My Naucto platformer
-- about: Cross the meadow to the trophy. Made to be changed.
-- machine: naucto

-- The arrows or A and D run, and Space jumps.
-- The map is the level: a tile does what its sprite's flags say.
-- @map-tile 32 solid grass
-- @map-tile 33 hazard spikes
-- @map-tile 34 goal trophy
-- @map-tile 35 solid earth
-- @map-tile 36 solid bricks
FLAG_SOLID, FLAG_DEADLY, FLAG_END = 0, 1, 2

-- The player's sprites. Those facing left are one row down.
IDLE, WALK, JUMP, FACING_LEFT = 0, 1, 3, 16
CLOUD, BANNER = 64, 128
JUMP_SOUND, HURT_SOUND, WIN_TUNE = 0, 1, 2

-- Change a number and run again. Speeds are in pixels a frame.
RUN_SPEED = 1.5
GRAVITY = 0.22
JUMP_SPEED = 4.2
FALL_SPEED = 5 -- keep it below a tile, or you fall through floors
START_X, START_Y = 32, 152

TILE, MAP_W, MAP_H = 8, 128, 32
SCREEN_W, SCREEN_H = 320, 180

function _init()
  frames, won = 0, false
  respawn()
  play_music(0)
end

function respawn()
  player = { x = START_X, y = START_Y, vx = 0, vy = 0, steps = 0 }
end

-- mget stops the game outside the map, so ask only about cells on it.
function has_flag(column, row, flag)
  local on_map = column >= 0 and column < MAP_W and row >= 0 and row < MAP_H
  return on_map and fget(mget(column, row), flag)
end

-- Is the player over a tile with this flag? A margin forgives near misses.
function touching(flag, margin)
  local far = TILE - margin - 0.01
  for row = (player.y + margin) // TILE, (player.y + far) // TILE do
    for column = (player.x + margin) // TILE, (player.x + far) // TILE do
      if has_flag(column, row, flag) then return true end
    end
  end
  return false
end

function read_keys()
  player.vx = 0
  if key_pressed("ArrowLeft") or key_pressed("a") then player.vx = -RUN_SPEED end
  if key_pressed("ArrowRight") or key_pressed("d") then player.vx = RUN_SPEED end
  local jump = key_pressed(" ") or key_pressed("ArrowUp") or key_pressed("w")
  if jump and player.on_ground then
    player.vy = -JUMP_SPEED
    play_sound(JUMP_SOUND)
  end
end

-- Moves along "x" or "y". After a move on one axis, the way out
-- of a wall is straight back. Returns true if there was a wall.
function move(axis, speed)
  player[axis] = player[axis] + speed
  if not touching(FLAG_SOLID, 0) then return false end
  local back = speed > 0 and math.floor or math.ceil
  player[axis] = back(player[axis] / TILE) * TILE
  return true
end

function run_and_fall()
  move("x", player.vx)
  player.x = clamp(player.x, 0, (MAP_W - 1) * TILE)
  player.vy = math.min(player.vy + GRAVITY, FALL_SPEED)
  local hit = move("y", player.vy)
  player.on_ground = hit and player.vy > 0
  if hit then player.vy = 0 end
end

function animate()
  if player.vx ~= 0 then player.faces_left = player.vx < 0 end
  player.steps = player.vx ~= 0 and player.steps + 1 or 0
end

function _update()
  frames = frames + 1
  if won then return end
  read_keys()
  run_and_fall()
  animate()
  if touching(FLAG_DEADLY, 2) or player.y > MAP_H * TILE then
    play_sound(HURT_SOUND)
    respawn()
  elseif touching(FLAG_END, 0) then
    won = true
    print("You Won")
    play_music(WIN_TUNE)
  end
end

function player_sprite()
  local pose = IDLE
  if not player.on_ground then
    pose = JUMP
  elseif player.steps > 0 then
    pose = WALK + player.steps // 8 % 2
  end
  return player.faces_left and pose + FACING_LEFT or pose
end

-- A range of hills, as columns under two waves.
function draw_hills(color, scroll, level, height)
  for x = -(scroll % 2), SCREEN_W, 2 do
    local along = x + scroll
    local wave = math.sin(along / 37) + math.sin(along / 17 + level) / 3
    fill_rect(color, x, level - wave * height, 2, SCREEN_H)
  end
end

-- Far things scroll more slowly than near ones.
function draw_backdrop(left)
  clear(12)
  for i = 0, 4 do
    local x = (i * 83 - left / 8 - frames / 30) % (SCREEN_W + 32) - 32
    sprite(CLOUD, x, 12 + i * 37 % 56, 4, 2)
  end
  draw_hills(6, left // 5, 104, 16)
  draw_hills(13, left // 3 + 90, 130, 10)
end

function _draw()
  local left = math.floor(clamp(player.x - SCREEN_W / 2, 0, MAP_W * TILE - SCREEN_W))
  draw_backdrop(left)
  camera(left, 0)
  map(0, 0)
  sprite(player_sprite(), player.x, player.y)
  camera(0, 0)
  if won then
    fill_rect(1, 106, 44, 108, 32)
    rect(7, 108, 46, 104, 28)
    sprite(BANNER, 117, 53, 11, 2)
  end
end

--[[ tty8:format 1 ]]

--[[ tty8:sheet 128x128
  0: ..8888.. ..8888.. ........ ..8888..
  1: .888888. .888888. ..8888.. .8888888
  2: .8888888 .8888888 .888888. .2f1f1f.
  3: .2f1f1f. .2f1f1f. .8888888 f.ffff.f
  4: ..ffff.. ..ffff.. .2f1f1f. .1aaaa1.
  5: .1aaaa1. f1aaaa1f ..ffff.. ..1111..
  6: .f1111f. ..1111.. .faaaa1. .11..11.
  7: ..1..1.. .11..11. ...11...
  8: ..8888.. ..8888.. ........ ..8888..
  9: .888888. .888888. ..8888.. 8888888.
 10: 8888888. 8888888. .888888. .f1f1f2.
 11: .f1f1f2. .f1f1f2. 8888888. f.ffff.f
 12: ..ffff.. ..ffff.. .f1f1f2. .1aaaa1.
 13: .1aaaa1. f1aaaa1f ..ffff.. ..1111..
 14: .f1111f. ..1111.. .1aaaaf. .11..11.
 15: ..1..1.. .11..11. ...11...
 16: bbbbbbbb ........ aaaaaaaa 44444444 99999999
 17: bbbbbbbb .7...7.. a7aaaa9a 44444244 44444442
 18: 3bb3bbb3 .7...7.. a7aaaa9a 44444444 44444442 ........ ...bb... .999999.
 19: 43343334 776.776. .7aaaa9. 44444444 22222222 ..e..... ..bbbb3. .444444.
 20: 44444444 766.766. ..aaa9.. 44424444 44424444 .eae..7. .bbb3b33 .422224.
 21: 44244444 7661766. ...a9... 44444444 44424444 ..e..7a7 bb3bbb33 .444444.
 22: 44444444 66516651 ..9999.. 24444444 44424444 ..3...7. b3b33333 ...42...
 23: 44444244 11111111 .444444. 44444444 22222222 .b3.b.3. 33333333 ...42...
 33: ........ ....7777 7....... ........ ........ ..bbb33.
 34: ........ ..777777 777..... ........ ........ b3bbbbb3 3.......
 35: ........ .7777777 7777.... ........ .......b bbbbbbbb 33......
 36: ........ .7777777 77777777 7....... ......bb bbbbbbbb 333.....
 37: ........ 77777777 77777777 77...... ......bb bbbbbb3b b33.....
 38: ........ 77777777 77777777 777..... .....bbb bb3bbbbb b333....
 39: .....777 77777777 77777777 7777.... .....b3b bbbbbbbb b333....
 40: ....7777 77777777 77777777 7777.... .....bbb bbbbbbbb bb33....
 41: ...77777 77777777 77777777 77777... ....bbbb bbbbbbb3 bbb33...
 42: ...77777 77777777 77777777 777777.. ..bbbbbb bbb3bbbb bbbb33..
 43: ...77777 77777777 77777777 7777777. ..bbbbb3 bbbbbbbb bbbb333.
 44: ...77777 77777777 77777777 7777777. .bb3bbbb bbbbbbbb bbbb333.
 45: ...76767 67676767 6..76767 6767676. .bbbbbbb b3bbbbbb 3bbbb33.
 46: ....6666 666..... ....6666 666666.. .bbbbbbb b33b3bbb bbbb3333
 47: ........ ........ ........ ........ .3bbbbb3 3333bbbb bbb3333.
 48: ........ ........ ........ ........ .3333333 3333333b 3333333.
 49: ........ ........ ........ ........ ..333333 33323333 3333333.
 50: ........ ........ ........ ........ ..333333 33322333 333333..
 51: ........ ........ ........ ........ ....3333 3.222233 33333...
 52: ........ ........ ........ ........ ........ ..2222.. .3......
 53: ........ ........ ........ ........ ........ ..4442..
 54: ........ ........ ........ ........ ........ ..4442..
 55: ........ ........ ........ ........ ........ ..4442..
 56: ........ ........ ........ ........ ........ ..4442..
 57: ........ ........ ........ ........ ........ ..4442..
 58: ........ ........ ........ ........ ........ ..4442..
 59: ........ ........ ........ ........ ........ ..4442..
 60: ........ ........ ........ ........ ........ ..4442..
 61: ........ ........ ........ ........ ........ ..4442..
 62: ........ ........ ........ ........ ........ ..4442..
 63: ........ ........ ........ ........ ........ .444422.
 65: ..aa.... ..aa.... aaaaaa.. ..aa.... ..aa.... ........ ..aa.... ..aa.... aaaaaa.. ..aa.... ..aa....
 66: ..aa.... ..aa.... aaaaaa.. ..aa.... ..aa.... ........ ..aa.... ..aa.... aaaaaa.. ..aa.... ..aa....
 67: ..aa.... ..aa..aa ......aa ..aa.... ..aa.... ........ ..aa.... ..aa..aa ......aa ..aaaa.. ..aa....
 68: ..aa.... ..aa..aa ......aa ..aa.... ..aa.... ........ ..aa.... ..aa..aa ......aa ..aaaa.. ..aa....
 69: ....aaaa aa....aa ......aa ..aa.... ..aa.... ........ ..aa..aa ..aa..aa ......aa ..aa..aa ..aa....
 70: ....aaaa aa....aa ......aa ..aa.... ..aa.... ........ ..aa..aa ..aa..aa ......aa ..aa..aa ..aa....
 71: ......aa ......aa ......aa ..aa.... ..aa.... ........ ..aa..aa ..aa..aa ......aa ..aa..aa ..aa....
 72: ......aa ......aa ......aa ..aa.... ..aa.... ........ ..aa..aa ..aa..aa ......aa ..aa..aa ..aa....
 73: ......aa ......aa ......aa ..aa.... ..aa.... ........ ..aa..aa ..aa..aa ......aa ..aa.... aaaa....
 74: ......aa ......aa ......aa ..aa.... ..aa.... ........ ..aa..aa ..aa..aa ......aa ..aa.... aaaa....
 75: ......aa ........ aaaaaa.. ....aaaa aa...... ........ ....aa.. aa...... aaaaaa.. ..aa.... ..aa....
 76: ......aa ........ aaaaaa.. ....aaaa aa...... ........ ....aa.. aa...... aaaaaa.. ..aa.... ..aa....
]]

--[[ tty8:flags
 32: 0
 33: 1
 34: 2
 35: 0
 36: 0
]]

--[[ tty8:map 128x32
 12: ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ........444546..
 13: ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ........545556..
 14: ................ ..............24 242424.......... ....444546...... ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ................ ..22....646566..
 15: ................ ................ ................ ....545556...... ................ ................ ................ ................ ..........444546 ................ ................ ................ ................ ................ ......26..25..25 ..24..25747576..
 16: 444546.......... ................ ................ ....646566...... ................ ................ 444546.......... ................ ..........545556 ................ ..25....25...... ....444546...... ................ ................ ....202020202020 2020202020202020
 17: 545556.......... ..24242424...... ................ 25..747576..25.. ................ ..2424242424.... 545556.......... ..........242424 2424......646566 ................ 202020202020.... ....545556....24 2424......242424 ............25.. 25..232323232323 2323232323232323
 18: 646566.......... ................ ................ 2020202020202020 ................ ................ 646566........24 242424.......... ..........747576 25..2121....26.. 232323232323.... ....646566...... ................ ..........202020 2020232323232323 2323232323232323
 19: 747576....25..27 ......26..25.... 2121......2526.. 2323232323232323 ........26..25.. ....212121..25.. 747576..27...... ................ ........20202020 2020202020202020 232323232323.... ....74757625.... 21212121212121.. ....26....232323 2323232323232323 2323232323232323
 20: 2020202020202020 2020202020202020 2020202020202020 2323232323232323 ......2020202020 2020202020202020 2020202020...... ................ ........23232323 2323232323232323 232323232323.... ..20202020202020 2020202020202020 2020202020232323 2323232323232323 2323232323232323
 21: 2323232323232323 2323232323232323 2323232323232323 2323232323232323 ......2323232323 2323232323232323 2323232323...... ................ ........23232323 2323232323232323 232323232323.... ..23232323232323 2323232323232323 2323232323232323 2323232323232323 2323232323232323
 22: 2323232323232323 2323232323232323 2323232323232323 2323232323232323 ......2323232323 2323232323232323 2323232323...... ................ ........23232323 2323232323232323 232323232323.... ..23232323232323 2323232323232323 2323232323232323 2323232323232323 2323232323232323
]]

--[[ tty8:sounds
  0: speed=2 square v3 g4 c5/slide g5/slide c6/fadeout
  1: speed=4 noise v5 g4 saw e3 c3 g2/drop
  8: speed=10 triangle v5 d5 . f#5 a5 b5 a5 f#5 . | g5 . b5 g5 e5 -/fadeout . . | f#5 . a5 f#5 d5 e5 f#5 . | e5 - c#5 e5 a4 -/fadeout . .
  9: speed=10 triangle v5 d5 . f#5 a5 d6 c#6 b5 . | g5 a5 b5 g5 e5 -/fadeout . . | a5 . f#5 d5 e5 . c#5 e5 | d5 -/vibrato -/vibrato -/fadeout . . . .
 10: speed=20 square v1 d3 a3 d3 a3 e3 b3 e3 b3 | d3 a3 b2 f#3 a2 e3 a2 c#3
 11: speed=20 square v1 d3 a3 b2 f#3 g2 d3 e3 b3 | d3 a3 a2 e3 d3 a2 d3 -/fadeout
 12: speed=7 square v3 a4 d5 f#5 a5/fadeout . f#5 a5 b5 | d6/vibrato -/vibrato -/vibrato -/fadeout
 13: speed=28 triangle v6 d3 g3 d3/fadeout
]]

--[[ tty8:music
  0:  8 10  .  . begin
  1:  9 11  .  . repeat
  2: 12 13  .  . stop
]]
