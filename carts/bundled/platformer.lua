-- title: My platformer
-- about: Run and jump to the flag. Made to be changed.

-- Left and right run, and A jumps. Paint the level in the Map tab with these:
-- @map-tile 1 solid wall
-- @map-tile 2 goal flag
-- @map-tile 3 hazard spikes
-- @map-tile 4 spawn player start
WALL, GOAL, HAZARD, START = 1, 2, 3, 4
-- Any other tile is scenery.

-- Change a number and run again. Speeds are in pixels a tick (1/60 second).
RUN_SPEED = 1.2
GRIP = 0.25 -- how quickly you start and stop: 0.03 is ice
GRAVITY = 0.18
JUMP_SPEED = 3.4
HOP_SPEED = 1.6 -- letting go of A slows a jump to this
FALL_SPEED = 3
GRACE = 8 -- a jump may be pressed this many ticks early or late

JUMP_SOUND, HURT_SOUND, WIN_SOUND = 0, 1, 2

-- @sprite-animations begin
sprite_animations = {
  ["idle"] = { 16, 2, 2 },
  ["run"] = { 18, 4, 10 },
  ["jump"] = { 22, 1, 1 },
  ["hurt"] = { 23, 1, 1 },
}
-- @sprite-animations end

-- Measures the level, and puts the player on its start tile.
function _init()
  width, height = 128, 128 -- in pixels, and at least a screenful
  player = { x = 8, y = 0, vx = 0, vy = 0, coyote = 0, wants_jump = 0 }
  for row = 0, 63 do
    for column = 0, 127 do
      local tile = mget(column, row)
      if tile ~= 0 then
        width, height = max(width, column * 8 + 8), max(height, row * 8 + 8)
      end
      if tile == START then player.x, player.y = column * 8, row * 8 end
    end
  end
  set_state("play")
end

-- The state is "play", "hurt" or "won", and the timer counts its ticks.
function set_state(name)
  state, timer = name, 0
end

-- Is the player on a tile of this kind? A margin ignores their outer pixels.
function touching(tile, margin)
  local x, y = flr(player.x), flr(player.y)
  for row = (y + margin) // 8, (y + 7 - margin) // 8 do
    for column = (x + 1 + margin) // 8, (x + 6 - margin) // 8 do
      if mget(column, row) == tile then return true end
    end
  end
  return false
end

-- Moves along "x" or "y" a pixel at a time. Returns true if a wall stops it.
function move(axis, distance)
  local steps = ceil(abs(distance))
  for _ = 1, steps do
    local before = player[axis]
    player[axis] = before + distance / steps
    if touching(WALL, 0) then
      player[axis] = before
      return true
    end
  end
  return false
end

function run()
  local target = 0
  if btn(0) then target, player.faces_left = -RUN_SPEED, true end
  if btn(1) then target, player.faces_left = RUN_SPEED, false end
  player.vx = player.vx + (target - player.vx) * GRIP
  if move("x", player.vx) then player.vx = 0 end
  player.x = mid(0, player.x, width - 8)
end

function jump_and_fall()
  player.wants_jump = btnp(4) and GRACE or player.wants_jump - 1
  if player.wants_jump > 0 and player.coyote > 0 then
    player.vy, player.wants_jump, player.coyote = -JUMP_SPEED, 0, 0
    sfx(JUMP_SOUND)
  end
  if not btn(4) then player.vy = max(player.vy, -HOP_SPEED) end
  player.vy = min(player.vy + GRAVITY, FALL_SPEED)
  player.coyote = player.coyote - 1 -- ticks left in which to jump
  if move("y", player.vy) then
    if player.vy > 0 then -- landed: stand right on the floor
      player.y, player.coyote = ceil((player.y - 1) / 8) * 8 + 0.99, GRACE
    end
    player.vy = 0
  end
end

function _update()
  timer = timer + 1
  if state == "play" then
    run()
    jump_and_fall()
    if touching(GOAL, 0) then
      set_state("won")
      sfx(WIN_SOUND)
    elseif touching(HAZARD, 2) or player.y > height then
      set_state("hurt")
      sfx(HURT_SOUND)
    end
  elseif timer > 40 and (state == "hurt" or btnp(4)) then
    _init()
  end
end

function animation()
  if state == "hurt" then return "hurt" end
  if state == "won" or player.coyote < GRACE then return "jump" end
  return abs(player.vx) > 0.2 and "run" or "idle"
end

function _draw()
  cls(10)
  camera(flr(mid(0, player.x - 60, width - 128)), flr(mid(0, player.y - 72, height - 128)))
  map(0, 0, 0, 0, 128, 64)
  spr(sprite_animation_frame(animation(), timer), player.x, player.y, 1, 1, player.faces_left)
  camera()
end

--[[ tty8:format 1 ]]

--[[ tty8:sheet 128x64
0: ........ 66666666 44444444 22222222 cccccccc
1: ........ 66666666 44444444 22222222 cccccccc
2: ........ 66666666 44444444 22222222 cccccccc
3: ........ 66666666 44444444 22222222 cccccccc
4: ........ 66666666 44444444 22222222 cccccccc
5: ........ 66666666 44444444 22222222 cccccccc
6: ........ 66666666 44444444 22222222 cccccccc
7: ........ 66666666 44444444 22222222 cccccccc
8: 33333333 33333333 33333333 33333333 33333333 33333333 33333333 33333333 
9: 33333333 33333333 33333333 33333333 33333333 33333333 33333333 33333333 
10: 33333333 33333333 33333333 33333333 33333333 33333333 33333333 33333333 
11: 33333333 33333333 33333333 33333333 33333333 33333333 33333333 33333333 
12: 33333333 33333333 33333333 33333333 33333333 33333333 33333333 33333333 
13: 33333333 33333333 33333333 33333333 33333333 33333333 33333333 33333333 
14: 33333333 33333333 33333333 33333333 33333333 33333333 33333333 33333333 
15: 33333333 33333333 33333333 33333333 33333333 33333333 33333333 33333333 
]]

--[[ tty8:map 128x64
14: ..04........03..........02
15: 0101010101010101010101010101010101010101010101010101010101010101
]]
