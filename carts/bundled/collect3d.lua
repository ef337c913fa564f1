-- title: Low Tide
-- about: Run and jump in 3D. Find every gem before the sea is back.
-- machine: o32
-- score: state == "won" and elapsed / 60
-- score-order: lowest
-- score-unit: seconds

-- The arrows run, and A jumps. The Map tab is the world
-- from above, and you can paint it while the game runs.
-- The ground, on layer 0. The number is its height:
-- @map-tile 1 solid sand 1
-- @map-tile 2 solid planks 1
-- @map-tile 3 solid grass 2
-- @map-tile 4 solid meadow 3
-- @map-tile 5 solid rock 4
-- @map-tile 6 solid tower 5
-- Under each on the sheet are its other top, the top of
-- its wall, and the rest of its wall.
HEIGHTS = { 1, 1, 2, 3, 4, 5 }

-- What stands on it, on layer 1:
-- @map-tile 8 collectible gem
-- @map-tile 9 spawn start
-- @map-tile 10 hazard crab
-- @map-tile 11 spring
-- @map-tile 12 palm
-- @map-tile 13 flowers
GEM, START, CRAB, SPRING, PALM, FLOWERS = 8, 9, 10, 11, 12, 13

-- A map cell is 1 unit, and speeds are in units a tick.
-- x is east, y is up and z is south.
RUN_SPEED = 0.07
GRIP = 0.25       -- starts and stops you: 0.03 is ice
GRAVITY = 0.007
JUMP_SPEED = 0.16
SPRING_SPEED = 0.25
GRACE = 10        -- ticks a jump may be early or late
REACH = 1.2       -- gems this near are yours
CAREFUL = true    -- stop at the water's edge, unless jumping
SECONDS_A_GEM = 8
LOW_TIDE = 0.6

JUMP_SOUND, GEM_SOUND, SPLASH_SOUND, SPRING_SOUND = 0, 1, 2, 3
PINCH_SOUND, TICK_SOUND, WIN_SOUND, LOSE_SOUND = 4, 5, 6, 7
NAVY, SHALLOWS, PALE, WHITE, GOLD, GINGER = 1, 4, 5, 6, 21, 22
PINK, RED, SKY, HAZE = 26, 29, 30, 31

-- @sprite-animations begin
sprite_animations = {
  ["crab"] = { 26, 2, 6 },
  ["flowers"] = { 29, 2, 2 },
}
-- @sprite-animations end

-- MODELS ----------------------------------------------

-- A shape gathers the points and faces for mesh().
function new_shape() return { points = {}, faces = {} } end

-- Adds a face. Its corners go anticlockwise, seen from outside.
function add_face(shape, face, corners)
  for corner in all(corners) do
    add(shape.points, corner)
    add(face, #shape.points)
  end
  add(shape.faces, face)
end

function finish(shape) return mesh(shape.points, shape.faces) end

-- Returns the corners of a level polygon that faces up.
function ring(x, y, z, radius, count)
  local corners = {}
  for i = 0.5, count do
    add(corners, { x + radius * cos(i / count), y, z + radius * sin(i / count) })
  end
  return corners
end

-- Joins two rings, with two colours by turns.
function add_tube(shape, low, high, odd, even)
  for i = 1, #low do
    local j = i % #low + 1
    add_face(shape, { color = i % 2 == 1 and odd or even }, { low[i], low[j], high[j], high[i] })
  end
end

function one_face(face, corners)
  local shape = new_shape()
  add_face(shape, face, corners)
  return finish(shape)
end

function make_gem()
  local shape, waist, crown = new_shape(), ring(0, 0.1, 0, 0.36, 6), ring(0, 0.3, 0, 0.2, 6)
  add_tube(shape, ring(0, -0.4, 0, 0, 6), waist, PINK, 27)
  add_tube(shape, waist, crown, 25, PINK)
  add_face(shape, { color = WHITE }, crown)
  return finish(shape)
end

function make_palm()
  local shape, low = new_shape(), ring(0, 0, 0, 0.18, 5)
  for i = 1, 5 do
    local high, bark = ring(i * i / 70, i * 0.44, 0, 0.16 - i / 80, 5), 12 + i % 2
    add_tube(shape, low, high, bark, bark)
    low = high
  end
  local stem = { 0.35, 2.2, 0 }
  for turn = 0, 0.99, 1 / 7 do
    local function leaf(out, aside, y) return { 0.35 + out * cos(turn + aside), y, out * sin(turn + aside) } end
    local ridge, tip = leaf(0.6, 0, 2.5), leaf(1.25, 0, 1.95)
    add_face(shape, { color = 17, unlit = true, two_sided = true }, { ridge, stem, leaf(0.7, -0.055, 2.3), tip })
    add_face(shape, { color = 19, unlit = true, two_sided = true }, { ridge, stem, leaf(0.7, 0.055, 2.3), tip })
  end
  return finish(shape)
end

function make_ear()
  local shape = new_shape()
  add_tube(shape, ring(0, 0, 0, 0.19, 4), ring(0, 0.28, 0, 0, 4), 23, GINGER)
  return finish(shape)
end

gem_model, palm_model, ear_model = make_gem(), make_palm(), make_ear()
shadow = one_face({ shadow = true }, ring(0, 0, 0, 1, 10))
whiskers = one_face({ sprite = 25, unlit = true }, { { -1, -1, 0 }, { 1, -1, 0 }, { 1, 1, 0 }, { -1, 1, 0 } })
pointer = one_face({ color = PINK, unlit = true }, { { 1.6, 0, 0 }, { 1, 0, -0.3 }, { 1, 0, 0.3 } })
sea = one_face({ sprite = 64, w = 4, h = 4, unlit = true, uv = { 0, 99, 99, 99, 99, 0, 0, 0 } },
  { { -198, 0, 198 }, { 198, 0, 198 }, { 198, 0, -198 }, { -198, 0, -198 } })

-- THE WORLD -------------------------------------------

-- Returns a row of the map, all layers, as a string.
function read_row(z)
  local row = ""
  for layer = 0, 2 do row = row .. chr(peek(0x10000 + layer * 0x2000 + z * 128, 128)) end
  return row
end

function cell(x, z) return flr(x) .. "," .. flr(z) end

-- Returns the height of the ground, which is 0 in the sea.
function ground(x, z)
  for layer = 2, 0, -1 do
    local height = HEIGHTS[mget(x, z, layer)]
    if height then return height end
  end
  return 0
end

-- Adds a cell's top, whatever shows of its walls, and the surf around it.
function add_column(land, surf, x, z, tile)
  local top = HEIGHTS[tile]
  local around = { { x, z + 1 }, { x + 1, z + 1 }, { x + 1, z }, { x, z } }
  local function corner(i, y) return { around[i][1], y, around[i][2] } end
  add_face(land, { sprite = tile + (x + z) % 2 * 16 }, { corner(1, top), corner(2, top), corner(3, top), corner(4, top) })
  local coast = false
  for i, beside in ipairs { ground(x, z + 1), ground(x + 1, z), ground(x, z - 1), ground(x - 1, z) } do
    local j = i % 4 + 1
    for y = beside + 1, top do
      add_face(land, { sprite = tile + (y == top and 32 or 48) }, { corner(i, y - 1), corner(j, y - 1), corner(j, y), corner(i, y) })
    end
    coast = coast or beside == 0
  end
  if coast then
    add_face(surf, { color = SHALLOWS, unlit = true }, ring(x + 0.5, 0.01, z + 0.5, 1.7, 8))
    add_face(surf, { color = HAZE, unlit = true }, ring(x + 0.5, 0.02, z + 0.5, 0.85, 8))
  end
end

-- Makes meshes and things from the cells of a row that are not empty.
function build_row(z)
  local row, land, surf = { source = read_row(z), things = {} }, new_shape(), new_shape()
  for at in row.source:gmatch("()[^\0]") do
    local x, layer = (at - 1) % 128, (at - 1) // 128
    local tile = mget(x, z, layer)
    if HEIGHTS[tile] == ground(x, z) then
      add_column(land, surf, x, z, tile)
    elseif not HEIGHTS[tile] then
      add(row.things, { tile = tile, x = x + 0.5, y = max(ground(x, z), 1), z = z + 0.5, cell = cell(x, z) })
    end
  end
  if #land.faces > 0 then row.land, row.surf = finish(land), finish(surf) end
  rows[z] = row
end

-- Gathers what the rows hold, and finds the middle of it.
function survey()
  things, gems, isles = {}, {}, {}
  start, middle = nil, { x = 0, z = 0 }
  for z = 0, 63 do
    if rows[z].land then add(isles, rows[z]) end
    for thing in all(rows[z].things) do
      if thing.tile == START then start = thing else add(things, thing) end
      if thing.tile == GEM then add(gems, thing) end
    end
  end
  for gem in all(gems) do
    middle.x, middle.z = middle.x + gem.x / #gems, middle.z + gem.z / #gems
  end
  start = start or first_ground()
end

function first_ground()
  for z = 0, 63 do
    for x = 0, 127 do
      if ground(x, z) > 0 then return { x = x + 0.5, z = z + 0.5 } end
    end
  end
  return { x = 0.5, z = 0.5 }
end

-- Looks at a few rows each tick, to see if they have been painted.
function watch_map()
  for z = time() % 16, 63, 16 do
    if read_row(z) ~= rows[z].source then
      for near = max(z - 1, 0), min(z + 1, 63) do rows[near].stale = true end
    end
  end
  if time() % 16 < 15 then return end
  local changed = false
  for z = 0, 63 do
    if rows[z].stale then
      build_row(z)
      changed = true
    end
  end
  if changed then survey() end
end

-- PLAYING ---------------------------------------------

function _init()
  cartdata("tty8_low_tide")
  rows = {}
  for z = 0, 63 do build_row(z) end
  survey()
  reset("title")
  music(0)
end

-- The state is "title", "play", "won" or "lost".
function enter(new_state) state, timer = new_state, 0 end

function reset(new_state)
  enter(new_state)
  found, sparks, elapsed, tide = {}, {}, 0, LOW_TIDE
  put_cat(start)
  focus = { x = cat.x, y = cat.y, z = cat.z }
end

function put_cat(at)
  cat = {
    x = at.x, y = ground(at.x, at.z), z = at.z, vx = 0, vy = 0, vz = 0,
    facing = 0, stride = 0, can_jump = 0, wants_jump = 0, dazed = 0, safe = at,
  }
end

-- Returns the highest ground under any of the cat's paws.
function floor_at(x, z)
  return max(ground(x - 0.3, z - 0.3), ground(x + 0.3, z - 0.3), ground(x - 0.3, z + 0.3), ground(x + 0.3, z + 0.3))
end

-- Moves the cat, unless a wall or the water's edge is in the way.
function step(dx, dz)
  local x, z = cat.x + dx, cat.z + dz
  local brink = CAREFUL and not cat.leaping and ground(x, z) == 0 and ground(cat.x, cat.z) > 0
  if floor_at(x, z) < cat.y + 0.2 and not brink then cat.x, cat.z = x, z end
end

function axis(less, more) return (btn(more) and 1 or 0) - (btn(less) and 1 or 0) end

function run()
  local dx, dz = axis(0, 1), axis(2, 3)
  local speed = RUN_SPEED / max(sqrt(dx * dx + dz * dz), 1)
  if cat.dazed == 0 then
    cat.vx = cat.vx + (dx * speed - cat.vx) * GRIP
    cat.vz = cat.vz + (dz * speed - cat.vz) * GRIP
  end
  cat.dazed = max(cat.dazed - 1, 0)
  step(cat.vx, 0)
  step(0, cat.vz)
  if dx == 0 and dz == 0 then
    cat.stride = 0
  else
    cat.stride = cat.stride + 0.07
    turn_to(atan2(dx, dz) + 0.25)
  end
end

-- Turns the cat the short way round. At 0 it faces south.
function turn_to(facing)
  cat.facing = cat.facing + ((facing - cat.facing + 0.5) % 1 - 0.5) * 0.25
end

function leap(speed, sound)
  cat.vy, cat.leaping, cat.can_jump, cat.wants_jump = speed, true, 0, 0
  cat.on_ground = false
  sfx(sound)
end

function jump()
  -- Both of these count down, and there is a jump when they overlap.
  cat.can_jump = cat.on_ground and GRACE or cat.can_jump - 1
  cat.wants_jump = btnp(4) and GRACE or cat.wants_jump - 1
  if cat.can_jump > 0 and cat.wants_jump > 0 then leap(JUMP_SPEED, JUMP_SOUND) end
end

function fall()
  local floor = floor_at(cat.x, cat.z)
  cat.vy = cat.vy - GRAVITY
  cat.y = max(cat.y + cat.vy, floor)
  cat.on_ground = cat.y == floor and cat.vy < 0
  if cat.on_ground then cat.vy, cat.leaping = 0, false end
  if cat.on_ground and ground(cat.x, cat.z) > 0 then
    cat.safe = { x = flr(cat.x) + 0.5, z = flr(cat.z) + 0.5 }
  elseif cat.y == 0 then
    splash()
  end
end

-- Puts the cat back where it last stood. If the map has no such place now, it wades.
function splash()
  local shore = ground(cat.safe.x, cat.safe.z) > 0 and cat.safe or start
  if ground(shore.x, shore.z) == 0 then return end
  burst(cat.x, tide, cat.z, HAZE)
  sfx(SPLASH_SOUND)
  put_cat(shore)
  cat.dazed = 30
end

function distance(x, y, z)
  x, y, z = x - cat.x, y - cat.y, z - cat.z
  return sqrt(x * x + y * y + z * z)
end

-- A crab scuttles either side of its cell.
function crab_x(crab) return crab.x + sin(time() / 200 + crab.z / 7) * 1.2 end

function touch(thing)
  if thing.tile == GEM and not found[thing.cell] and distance(thing.x, thing.y + 0.4, thing.z) < REACH then
    found[thing.cell] = true
    burst(thing.x, thing.y + 0.8, thing.z, 25)
    sfx(GEM_SOUND)
  elseif thing.tile == SPRING and cat.vy <= 0 and distance(thing.x, thing.y, thing.z) < 0.7 then
    thing.sprung = time()
    leap(SPRING_SPEED, SPRING_SOUND)
  elseif thing.tile == CRAB and cat.dazed == 0 and distance(crab_x(thing), thing.y, thing.z) < 0.55 then
    local away = atan2(cat.x - crab_x(thing), cat.z - thing.z)
    cat.vx, cat.vz, cat.dazed = cos(away) * 0.05, sin(away) * 0.05, 30
    leap(0.1, PINCH_SOUND)
  end
end

-- Counts the gems that are left, and finds the nearest.
function gems_left()
  local left, nearest, least = 0, nil, math.huge
  for gem in all(gems) do
    if not found[gem.cell] then
      local far = distance(gem.x, gem.y, gem.z)
      if far < least then nearest, least = gem, far end
      left = left + 1
    end
  end
  return left, nearest, least
end

function ticks_left() return max(#gems, 3) * SECONDS_A_GEM * 60 - elapsed end

-- A time stands only while the map has as many gems.
function best() return #gems > 0 and dget(1) == #gems and dget(0) end

function play()
  run()
  jump()
  fall()
  foreach(things, touch)
  elapsed = elapsed + 1
  if #gems > 0 and gems_left() == 0 then
    record = not best() or elapsed < best()
    if record then
      dset(0, elapsed)
      dset(1, #gems)
    end
    finish_game("won", WIN_SOUND)
  elseif ticks_left() <= 0 then
    finish_game("lost", LOSE_SOUND)
  elseif ticks_left() <= 600 and ticks_left() % 60 == 0 then
    sfx(TICK_SOUND)
  end
end

function finish_game(result, sound)
  enter(result)
  music(-1)
  sfx(sound)
  cat.stride = 0
end

function burst(x, y, z, color)
  for turn = 0, 0.99, 0.1 do
    add(sparks, { x = x, y = y, z = z, vx = cos(turn) / 25, vy = 0.05 + rnd(0.06), vz = sin(turn) / 25, life = 28, color = color })
  end
end

function move_spark(spark)
  spark.x, spark.y, spark.z = spark.x + spark.vx, spark.y + spark.vy, spark.z + spark.vz
  spark.vy, spark.life = spark.vy - 0.005, spark.life - 1
  if spark.life == 0 then del(sparks, spark) end
end

-- The camera looks a little ahead, and does not bob with a jump.
function follow()
  local level = cat.on_ground and cat.y or mid(cat.y - 2, focus.y, cat.y)
  focus.x = focus.x + (cat.x + cat.vx * 20 - focus.x) * 0.08
  focus.y = focus.y + (max(level, tide) - focus.y) * 0.08
  focus.z = focus.z + (cat.z + max(cat.vz * 30, cat.vz * 10) - focus.z) * 0.08
end

function _update()
  timer = timer + 1
  watch_map()
  if state == "play" then
    play()
  elseif btnp(4) and (state == "title" or timer > 60) then
    if state ~= "title" then music(0) end
    reset("play")
  elseif state == "won" then
    turn_to(0)
    fall()
    if cat.on_ground then cat.vy = 0.08 end
    if timer % 20 == 0 then burst(cat.x + rnd(4) - 2, cat.y + 1, cat.z - 1, rnd { GOLD, PINK, WHITE }) end
  elseif state == "lost" then
    turn_to(0)
    tide = min(tide + 0.02, 4.6)
    cat.y = max(cat.y - 0.1, floor_at(cat.x, cat.z), tide - 0.4 + sin(time() / 90) / 20)
  end
  foreach(sparks, move_spark)
  follow()
end

-- DRAWING ---------------------------------------------

-- Aims the camera, and returns the row of the horizon.
function aim()
  local at, turn, back, up, lift = focus, -0.25, 6, 4.9, 1.7
  if state == "title" then
    at, turn, back, up, lift = { x = middle.x, y = 1, z = middle.z }, sin(time() / 1500) / 10 - 0.25, 23, 13, 3
  elseif state ~= "play" then
    local near = min(timer / 50, 1)
    back, up, lift = back - near * 2, up - near * 2.9, lift - near * 0.5
  end
  local dx, dz = cos(turn) * back, sin(turn) * back
  camera3d(at.x + dx, at.y + up, at.z + dz, at.x, at.y + lift, at.z, 0.18)
  fog(HAZE, back * 2 + 4, back * 5 + 36)
  local _, horizon = project(at.x - dx * 30, 0, at.z - dz * 30)
  return horizon
end

function draw_sky(horizon)
  cls(SKY)
  rectfill(0, horizon - 14, 127, 127, PALE)
  fillp(0xda5a)
  rectfill(0, horizon - 19, 127, horizon, PALE)
  rectfill(0, horizon - 8, 127, horizon, HAZE)
  fillp()
  rectfill(0, horizon - 4, 127, 127, HAZE)
  for i = 0, 3 do
    spr(68 + i % 2 * 32, (i * 47 - focus.x - time() / 40) % 170 - 36, horizon - 15 - i % 3 * 5, 4, 2)
  end
end

function draw_world()
  for row in all(isles) do row.land() end
  sea(focus.x // 4 * 4 + time() / 300 % 4, tide, focus.z // 4 * 4)
  local x, z = cos(time() / 150) / 12, sin(time() / 150) / 12
  for row in all(isles) do row.surf(x, LOW_TIDE, z) end
end

-- Lays a shadow on the ground or the sea, and on a ledge that it overlaps.
function cast_shadow(x, z, radius)
  local under, ledge = max(ground(x, z), LOW_TIDE), floor_at(x, z)
  shadow(x, under, z, 0, 0, 0, radius)
  if ledge > under then shadow(x, ledge, z, 0, 0, 0, radius) end
end

function draw_thing(thing)
  local tile, x, y, z = thing.tile, thing.x, thing.y, thing.z
  if tile == GEM then
    if found[thing.cell] then return end
    cast_shadow(x, z, 0.22)
    gem_model(x, y + 0.8 + sin(time() / 100 + x / 5) / 10, z, time() / 180)
  elseif tile == PALM then
    cast_shadow(x, z, 0.4)
    palm_model(x, y, z, (x * 7 + z * 3) / 11, 0, sin(time() / 240 + x / 9) / 150)
  elseif tile == SPRING then
    local height = 0.2 + max(12 - time() + (thing.sprung or -12), 0) / 24
    box3d(x, y + height / 2, z, 0.4, height, 0.4, 7)
    box3d(x, y + height, z, 0.85, 0.14, 0.85, { color = RED, top = SPRING })
  elseif tile == CRAB then
    cast_shadow(crab_x(thing), z, 0.3)
    spr3d(sprite_animation_frame("crab"), crab_x(thing), y + 0.35, z, 1, 1, 0.8)
  else -- any other sprite stands up as scenery
    spr3d(tile == FLOWERS and sprite_animation_frame("flowers") or tile, x, y + 0.3, z, 1, 1, 0.7)
  end
end

-- The cat is boxes: body, bib, scarf and head, then paws and tail.
function draw_cat()
  local swing = cat.on_ground and sin(cat.stride) or 1
  cast_shadow(cat.x, cat.z, 0.42)
  if state == "play" and cat.dazed % 8 > 4 then return end
  push3d(cat.x, cat.y + abs(swing) / 16, cat.z, cat.facing, 0, 0, 1, 1 + abs(cat.vy) / 2, 1)
  box3d(0, 0.36, -0.04, 0.48, 0.36, 0.56, GINGER)
  box3d(0, 0.33, 0.24, 0.26, 0.24, 0.02, WHITE)
  box3d(0, 0.53, 0, 0.6, 0.12, 0.62, 2)
  box3d(0, 0.84, 0.06, 0.8, 0.52, 0.66, { sprite = 41 })
  whiskers(0, 0.84, 0.4, 0, 0, 0, 0.4, 0.26, 1)
  for side = -1, 1, 2 do
    ear_model(side * 0.26, 1.1, 0.15)
    box3d(side * 0.14, 0.1, side * swing * 0.16, 0.18, 0.2, 0.24, WHITE)
    box3d(side * 0.3, 0.38, side * swing * -0.16, 0.14, 0.16, 0.16, WHITE)
  end
  push3d(0, 0.26, -0.3, sin(time() / 60) / 12, 0.08)
  box3d(0, 0, -0.18, 0.12, 0.12, 0.36, 23)
  box3d(0, 0, -0.43, 0.14, 0.14, 0.14, WHITE)
  pop3d()
  pop3d()
end

-- Points to the nearest gem when it is far, and to the cat when a wall hides it.
function draw_hints()
  local _, gem, far = gems_left()
  if gem and far > 5 then pointer(cat.x, cat.y + 0.1, cat.z, atan2(gem.x - cat.x, gem.z - cat.z)) end
  for south = 1, 4 do
    if ground(cat.x, cat.z + south) > cat.y + south * 0.7 + 0.4 then
      local x, y = project(cat.x, cat.y + 0.6, cat.z)
      if x then spr(START, x - 4, y - 4) end
      return
    end
  end
end

function clock(ticks)
  local seconds = ceil(ticks / 60)
  return string.format("%d:%02d", seconds // 60, seconds % 60)
end

function stopwatch(ticks) return string.format("%.1f SECONDS", ticks / 60) end

-- Prints on a dark plate, around a middle x.
function label(text, x, y, color)
  local half = #text * 2
  rectfill(x - half - 2, y - 1, x + half, y + 5, NAVY)
  rectfill(x - half - 1, y - 2, x + half - 1, y + 6, NAVY)
  print(text, x - half, y, color)
end

function draw_text()
  if state == "title" then
    spr(128, 10, 8, 14, 3)
    label(best() and "BEST " .. stopwatch(best()) or "BEAT THE SEA TO EVERY GEM", 64, 107, WHITE)
    label("PRESS Z TO PLAY", 64, 118, GOLD)
  elseif state == "play" then
    spr(GEM, 2, 2)
    label(#gems - gems_left() .. "/" .. #gems, 23, 4, WHITE)
    label(clock(ticks_left()), 116, 4, ticks_left() <= 1200 and time() % 60 < 30 and GOLD or WHITE)
    if timer < 180 then label("ARROWS RUN, Z JUMPS", 64, 118, WHITE) end
  elseif state == "won" then
    label("EVERY GEM, AND DRY PAWS!", 64, 12, GOLD)
    label(stopwatch(elapsed), 64, 24, WHITE)
    label(record and "YOUR BEST YET" or "BEST " .. stopwatch(dget(0)), 64, 34, PALE)
  else
    label("THE TIDE IS IN", 64, 12, GOLD)
    label(#gems - gems_left() .. " OF " .. #gems .. " GEMS", 64, 24, WHITE)
  end
  if (state == "won" or state == "lost") and timer > 60 then label("PRESS Z TO GO AGAIN", 64, 118, WHITE) end
end

function _draw()
  draw_sky(aim())
  light(0, 4, 1, 0.75) -- whole shades, so that walls are not dithered
  draw_world()
  light(-1, 3, 3, 0.75)
  foreach(things, draw_thing)
  draw_cat()
  for spark in all(sparks) do
    local size = spark.life / 150
    box3d(spark.x, spark.y, spark.z, size, size, size, spark.color)
  end
  if state == "play" then draw_hints() end
  draw_text()
end

--[[ tty8:format 2 ]]

--[[ tty8:palette
  0: 1a1c2c
  1: 1b3f7a
  2: 1f62a8
  3: 2a8cd4
  4: 48b8e4
  5: 9ce0f4
  6: f8f8f0
  7: c0c4d0
  8: 888ca4
  9: 585c78
 10: 383a54
 11: fbe3a0
 12: e0bc7c
 13: b08c58
 14: 7c5c44
 15: 503c38
 16: b0e860
 17: 7ccc48
 18: 58a440
 19: 387840
 20: 204c38
 21: ffd840
 22: f8982c
 23: c06828
 24: 844428
 25: ffa8d0
 26: f8589c
 27: b83878
 28: 782858
 29: e84040
 30: 74c8f8
 31: d4f0f8
]]

--[[ tty8:sheet 128x128 wide
  0: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0707070707070707 0606060606060607 ................ ....1c1c1c1c.... 17............17 1d1d........1d1d 1d1d1d1d1d1d1d1d ..1313....1313..
  1: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0707070707070707 0606060606060607 ................ ..1c060619191c.. 1717........1717 1d..06....06..1d 1d1d060606061d1d 1312121313121213 ..06............
  2: ................ 0b0b0c0b0b0b0b0b 0c0e0c0d0c0e0c0d 1112111211111111 1011101110101010 0707070707070707 0606060606060607 ................ 1c061919191a1a1c 1716161616161617 1d..0a....0a..1d 1d06061d1d06061d 12..13121113..12 061506......15..
  3: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111121111111111 1010111010101010 0707070707070707 0606060606060607 ................ 1c1b1a1a1a1b1b1c 1616161616161616 ..1d1d1d1d1d1d.. 1d061d1d1d1d061d ....120d0e12.... ..06......151615
  4: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0707070707070707 0606060606060607 ................ ..1c1a1a1a1b1c.. 160a161616160a16 1d1d1d1d1d1d1d1d 1d061d1d1d1d061d ......0d0e...... ..13........15..
  5: ................ 0b0b0b0b0b0b0c0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0707070707070707 0606060606060607 ................ ....1c1a1b1c.... 160a161616160a16 ..1d1d06061d1d.. 1d06061d1d06061d ......0d0e...... ..13..13....13..
  6: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0708070707070707 0606060606060607 ................ ......1c1c...... 1606061919060616 18..18181818..18 1d1d060606061d1d ....0d0e........ 1313..13..1313..
  7: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0808080807070708 0707070707070707 ................ ................ ..060606060606.. ..18........18.. 1d1d1d1d1d1d1d1d ....0d0e........ ..131313..13....
  8: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0707070707070708 0606060606060607 ................ ................ 1616161717161616 1d1d........1d1d
  9: ................ 0b0b0b0b0b060b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0707070707070708 0606060606060607 ................ ................ 1616161616161616 1d..06....06..1d 1d1d06....061d1d ................ ..06............ ....06..........
 10: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0707070707070708 0606060506060607 ................ ................ 1616161616161616 1d..0a....0a..1d 1d1d0a....0a1d1d ................ 061506......15.. ..061506..15....
 11: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0707070707070707 0606050405060607 ................ ................ 16160a16160a1616 ..1d1d1d1d1d1d.. ..1d1d1d1d1d1d.. ................ ..06......151615 ....06..151615..
 12: ................ 0b0c0c0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0707071107070707 0606060506060607 ................ ................ 16160a16160a1616 1d1d1d1d1d1d1d1d 1d1d1d1d1d1d1d1d ................ ..13........15.. ..13......15....
 13: ................ 0b0b0b0b0b0b0b0b 0c0e0c0d0c0e0c0d 1111111110111011 1010101011101110 0707111111070707 0606060606060607 ................ ................ 1606061a1a060616 ..1d1d06061d1d.. 181d1d06061d1d18 ................ ..13..13....13.. ..13....13..13..
 14: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111101111 1010101010111010 0707070707070707 0606060606060607 ................ ................ 0606060606060606 18..18181818..18 ..181818181818.. ................ 1313..13..1313.. 1313..13..1313..
 15: ................ 0b0b0b0b0b0b0b0b 0c0c0c0d0c0c0c0d 1111111111111111 1010101010101010 0707070808080808 0707070707070707 ................ ................ 1606060606060616 ..18........18.. 18............18 ................ ..131313..13.... ..131313..13....
 16: ................ 0c0c0c0c0c0c0c0c 0d0d0d0e0d0d0d0e 1212121212121212 1111111111111111 0606060606060606 0707070707070707 ................ ................ 1616161717161616
 17: ................ 0c0c0c0c0c0c0c0c 0e0e0e0e0e0e0e0e 1213131212121313 1112121111111212 0808080908080808 0202020202020202 ................ ................ 1616161717161616
 18: ................ 0c0d0c0c0c0d0d0c 0f0f0f0e0e0f0f0f 130e0e1313130e0e 120e0e1212120e0e 0808080908080808 0215020202150202 ................ ................ 1616161616161616
 19: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0e0d0d0e0e0e0d0d 0e0d0d0e0e0e0d0d 0909090909090909 0202020202020202 ................ ................ 1616161616161616
 20: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d0d 0808080808080809 0707070707070707 ................ ................ 1616161616161616
 21: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0d0d0c0d0d0d0e0d 0d0d0c0d0d0d0e0d 0808080808080809 0707070807070707 ................ ................ 1616161616161616
 22: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d0d 0808080808080809 0707070807070707 ................ ................ 1616161616161616
 23: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0e0d0d0d0d0c0c0d 0e0d0d0d0d0c0c0d 0909090909090909 0808080808080808 ................ ................ 1616161616161616
 24: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d0d 0808080908080808 0707070807070707
 25: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0d0e0e0d0d0d0c0d 0d0e0e0d0d0d0c0d 0808080908080808 0707070807070707
 26: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0d0d0d0d0d0d0d0d 0d0d0d0d0d0d0d0d 0808080908080808 0707070807070707
 27: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0d0d0d0d0e0e0d0d 0d0d0d0d0e0e0d0d 0909090909090909 0808080808080808
 28: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0e0d0d0d0d0d0d0e 0e0d0d0d0d0d0d0e 0808080808080809 0707070707070708
 29: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0e0e0e0d0d0d0e0e 0e0e0e0d0d0d0e0e 0808080808080809 0707070707070708
 30: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0e0e0e0e0e0e0e0e 0e0e0e0e0e0e0e0e 0808080808080809 0707070707070708
 31: ................ 0d0d0d0d0d0d0d0d 0f0f0f0e0e0f0f0f 0d0e0e0d0e0e0d0d 0d0e0e0d0e0e0d0d 0909090909090909 0808080808080808
 32: 0303030303030303 0303030303030303 0303030303030303 0303030303030303
 33: 0303030303030303 0303030303030303 0303030303030303 0303030303030303
 34: 0303030303030303 0303030303030303 0303030303030303 0303030303030303
 35: 0303030404040303 0303030303030303 0303030303030303 0303030303030303 ................ ............0606 06..............
 36: 0303040303030403 0303030303030303 0303030303030303 0303030303030303 ................ ........06060606 060606..........
 37: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ................ ....060606060606 0606060606......
 38: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ................ ..06060606060606 060606060606....
 39: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ................ ..06060606060606 060606060606....
 40: 0303030303030303 0303030303030303 0303030304040404 0303030303030303 ............0606 0606060606060606 060606060606..06 0606............
 41: 0303030303030303 0303030303030303 0303030403030303 0403030303030303 ........06060606 0606060606060606 0606060606060606 06060606........
 42: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ......0606060606 0606060606060606 0606060606060606 0606060606......
 43: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ......0606060606 0606060606060606 0606060606060606 0606060606......
 44: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ....060606060606 0606060606060606 0606060606060606 060606060606....
 45: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ......1f1f1f1f1f 1f1f1f1f1f1f1f1f 1f1f1f1f1f1f1f1f 1f1f1f1f1f......
 46: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ......1f1f1f1f1f 1f1f1f1f1f1f1f1f 1f1f1f..1f1f1f1f 1f1f1f1f1f......
 47: 0303030303030303 0303030303030303 0303030303030303 0303030303030303
 48: 0303030303030303 0303040403030303 0303030303030303 0303030303030303
 49: 0303030303030303 0304030304030303 0303030303030303 0303030303030303
 50: 0303030303030303 0303030303030303 0303030303030303 0303030303030303
 51: 0303030303030303 0303030303030303 0303030303030303 0303030303030303
 52: 0303030303030303 0303030303030303 0303030303030303 0303030303030303
 53: 0303030303030303 0303030303030303 0303030303030303 0303030303030303
 54: 0303030303030303 0303030303030303 0303030303030303 0304040303030303
 55: 0303030303030303 0303030303030303 0303030303030303 0403030403030303 ................ ............0606 06..............
 56: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ................ ........06060606 060606..........
 57: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ................ ......0606060606 06060606........
 58: 0303030303040404 0403030303030303 0303030303030303 0303030303030303 ..............06 0606060606060606 06060606..06....
 59: 0303030304030303 0304030303030303 0303030303030303 0303030303030303 ............0606 0606060606060606 0606060606060606
 60: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ............0606 0606060606060606 0606060606060606 06..............
 61: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ..........1f1f1f 1f1f1f1f1f1f1f1f 1f1f1f1f1f1f1f1f 1f..............
 62: 0303030303030303 0303030303030303 0303030303030303 0303030303030303 ............1f1f 1f1f1f1f1f1f1f1f 1f1f1f1f1f1f1f1f 1f..............
 63: 0303030303030303 0303030303030303 0303030303030303 0303030303030303
 65: ................ ................ ................ 0101010101010101 ....010101010101 ........01010101 0101............
 66: ................ ....010101010101 ................ 0106060606060601 ....010606060601 ........01060606 0601........0101 0101010101010101 01010101........ ................ ............0101 0101010101010101 0101............
 67: ................ ....010606060601 ............0101 0115151515151501 0101011515151501 ........01151515 1501........0106 0606060606060606 0606060101010101 0101010101010101 01010101....0106 0606060606060606 0601............
 68: ................ ....011515151501 ............0115 1515151515151515 1501011515151501 ........01151515 1501........0115 1515151515151515 1515150101060606 0601010606060606 06060601....0115 1515151515151515 1501............
 69: ................ ....011515151501 ............0115 1515151515151515 1501011515151501 0101010101151515 1501........0115 1515151515151515 1515150101151515 1501011515151515 1515150101010115 1515151515151515 1501............
 70: ................ ....011515151501 ............0115 1515150101151515 1501011515151501 0115150101151515 1501........0115 1515151515151515 1515150101151515 1501011515151515 1515151515010115 1515151515151515 1501............
 71: ................ ....011515151501 ............0115 1515150101151515 1501011515151501 0115150101151515 1501........0101 0101011515151501 0101010101151515 1501011515151515 1515151515010115 1515150101010101 0101............
 72: ................ ....011515151501 ............0115 1515150101151515 1501011515151501 0115150101151515 1501........0101 0101011515151501 0101010101151515 1501011515151501 0115151515010115 1515150101010101 0101............
 73: ................ ....011515151501 ............0115 1515150101151515 1501011515151501 0115150101151515 1501........0101 0101011515151501 0101010101151515 1501011515151501 0115151515010115 1515151515151501 0101............
 74: ................ ....011515060601 ............0115 1515150101151515 1501010606061515 1515151515151515 1501............ ....011515151501 ........01151515 1501010606061501 0115151515010115 1515151515150601
 75: ................ ....010606040401 ............0115 1515150101151506 0601010404040606 0615151515151515 1501............ ....010606151501 ........01151506 0601010404040601 0115151515010115 1515150101010101
 76: ................ ....010404040401 0101010101010115 1515151506060604 0401010404040404 0406060615151515 0601............ ....010404060601 ........01060604 0401010404040401 0106060615010115 0606060101010101 0101............
 77: ................ ....010404040404 0404040404010106 0606060604040404 0401010404040404 0404040406060606 0401............ ....010404040401 ........01040404 0401010404040401 0104040406010106 0404040404040404 0401............
 78: ................ ....010404040404 0404040404010101 0104040404040401 0101010101040404 0401010404040401 0101............ ....010404040401 ........01040404 0401010404040404 0404040404010104 0404040404040404 0401............
 79: ................ ....010404040404 0404040404010101 0104040404040401 0101010101040404 0401010404040401 0101............ ....010404040401 ........01040404 0401010404040404 0404040404010104 0404040404040404 0401............
 80: ................ ....010404040404 0404040404010101 0101010101010101 0101010101010101 0101010101010101 0101............ ....010404040401 ........01040404 0401010404040404 0404040101010104 0404040404040404 0401............
 81: ................ ....010101010101 010101010101.... 0101010101010101 ........01010101 0101010101010101 ................ ....010101010101 ........01040404 0401010404040404 0404040101010101 0101010101010101 0101............
 82: ................ ....010101010101 010101010101.... 0101010101010101 ........01010101 0101010101010101 ................ ....010101010101 ........01010101 0101010101010101 0101010101010101 0101010101010101 0101............
 83: ................ ....010101010101 010101010101.... ................ ................ ................ ................ ....010101010101 ........01010101 0101010101010101 01010101....0101 0101010101010101 0101............
 84: ................ ................ ................ ................ ................ ................ ................ ................ ........01010101 0101010101010101 01010101........
]]

--[[ tty8:map 128x64
  1: ................ ........06060606 06..............
  2: ................ ......0506060606 0605............
  3: ......05050505.. ......0506060606 0605..........04 040404..........
  4: ....040505050504 ....040505050505 050504......0404 04040404........
  5: ....040505050504 ....040505050505 050504....030404 0404040403......
  6: ....030303030303 ..04040404040404 04040404..030304 0404040303......
  7: ..01030303030303 ..04040404040404 04040404..030303 0303030303......
  8: ..01030303030303 ..03030404040404 04040303..030303 0303030303......
  9: ..01010303030301 ..03030303030303 03030303....0103 03030301........
 10: ....010101010101 ..03030303030303 03030303....0101 01010101........
 11: ......01010101.. ....030303030303 03030301......01 010101..........
 12: ........0202.... ....010103030303 03010101........
 13: ........0202.... ..01010101010101 0101010101....01 0101............
 14: ......01010101.. ..01010101010101 0101010101..0101 010101..........
 15: ....010101010102 0202010101010101 0101010101..0101 010101..........
 16: ....010101010102 0202010101010101 01010101....0101 010101..........
 17: ......010101.... ......0101010101 0101..........01 0101............
 18: ................ ........01010101 01..............
]]

--[[ tty8:map 128x64
  2: ................ ............08..
  4: ........08..08.. ......08........ ..08..........0d 08....0c........
  5: ....0c..........
  6: ................ ........0d..08.. ................ ..0d............
  7: ....0d....0b.... ....0d.......... 0d....0c....08.. ........0c......
  8: ..0c..08....0d.. ..0c............ ..............0d ......08........
  9: ................ ........0d...... ....0d.......... ....0d..........
 10: ..........0a.... ......08......0d ..08............
 11: ........08...... ..........0d.... ................ 08..............
 12: ................ ................ 0c..............
 13: ................ ......0c....08.. ......0c........
 14: ................ ........0a...... ................ 0a..0c..........
 15: ....0c..08...... 08.............. ....08....08.... 08..............
 17: ................ ............09..
]]

--[[ tty8:sounds
  0: speed=2 square v3 f4 a4/slide f5/slide a5/fadeout
  1: speed=3 square v4 c6 f6 a6 c7 -/fadeout
  2: speed=5 noise v5 c4 c6/slide g5 c5/fadeout
  3: speed=4 triangle v7 c3 c4/slide c5/slide g5/vibrato -/fadeout
  4: speed=3 saw v4 b4 f4 b3/drop
  5: speed=3 square v3 c6/fadeout
  6: speed=7 square v4 c5 f5 a5 c6/fadeout . a5 a#5 c6/fadeout | . d6 e6 f6 -/vibrato -/vibrato -/fadeout
  7: speed=14 triangle v6 c5 a4 f4 e4 c#4/vibrato c4/vibrato -/fadeout
  8: speed=10 triangle v5 a5 -/fadeout . c6 -/fadeout a5/fadeout f5/fadeout . | d6 -/fadeout . a#5 -/fadeout f5/fadeout g5/fadeout . | e5/fadeout g5/fadeout . c6 -/fadeout a#5/fadeout g5/fadeout . | a5 -/fadeout g5/fadeout f5 -/fadeout . . .
  9: speed=10 triangle v5 a5 -/fadeout . c6 -/fadeout a5/fadeout f6/fadeout . | d6 -/fadeout . f6 -/fadeout d6/fadeout a#5/fadeout . | c6/fadeout e6/fadeout . g5 -/fadeout a5/fadeout a#5/fadeout e5/fadeout | f5 - -/fadeout . . c5/fadeout d5/fadeout e5/fadeout
 10: speed=10 triangle v5 f5/fadeout a5/fadeout d6 -/fadeout . d6/fadeout c6/fadeout a5/fadeout | a#5 -/fadeout . g5 -/fadeout . d5/fadeout . | f5/fadeout a#5/fadeout d6 -/fadeout . d6/fadeout e6/fadeout f6/fadeout | e6 -/fadeout . c6 -/fadeout . g5/fadeout .
 11: speed=10 triangle v6 f2 -/fadeout . a2/fadeout c3 -/fadeout a2/fadeout . | a#2 -/fadeout . d3/fadeout f3 -/fadeout d3/fadeout . | c3 -/fadeout . e3/fadeout g2 -/fadeout e3/fadeout . | f2 -/fadeout . a2/fadeout c3 -/fadeout a2/fadeout .
 12: speed=10 triangle v6 d3 -/fadeout . f3/fadeout a2 -/fadeout f3/fadeout . | g2 -/fadeout . a#2/fadeout d3 -/fadeout a#2/fadeout . | a#2 -/fadeout . d3/fadeout f3 -/fadeout d3/fadeout . | c3 -/fadeout . e3/fadeout g2 -/fadeout e3/fadeout .
 13: speed=10 . square v1 a4/fadeout c5/fadeout . . a4/fadeout c5/fadeout . | . a#4/fadeout d5/fadeout . . a#4/fadeout d5/fadeout . | . g4/fadeout c5/fadeout . . g4/fadeout c5/fadeout . | . a4/fadeout c5/fadeout . . a4/fadeout c5/fadeout .
 14: speed=10 . square v1 a4/fadeout d5/fadeout . . a4/fadeout d5/fadeout . | . g4/fadeout a#4/fadeout . . g4/fadeout a#4/fadeout . | . a#4/fadeout d5/fadeout . . a#4/fadeout d5/fadeout . | . g4/fadeout c5/fadeout . . g4/fadeout c5/fadeout .
]]

--[[ tty8:music
  0:  8 11 13  . begin
  1:  9 11 13  .
  2: 10 12 14  .
  3:  9 11 13  .
  4:  . 11 13  .
  5:  . 12 14  . repeat
]]
