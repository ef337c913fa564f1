-- title: Floe
-- author: tty8
-- about: Penguin sumo for up to four, on ice that is melting. Bots take the empty seats.
-- keys: tap
-- score: streak
-- score-unit: in a row

-- Every move is one tap: a direction hops, A slides and B stomps. The floes
-- are in the map editor, side by side. Start by changing a number below.

WINS = 3        -- rounds, to take the match
SLIDE_TILES = 4
SHOVE_TILES = 2 -- how far a slide sends whoever it hits
FISH_TILES = 5  -- and how far after a fish
STOMP_TILES = 2

-- Times are in ticks, and there are 60 in a second.
HOP_TICKS = 7
GLIDE_TICKS = 5    -- for each tile of a slide or a skid
CROUCH_TICKS = 16  -- the warning before a slide
RECOVER_TICKS = 80 -- between one slide or stomp and the next
CRACK_TICKS = 80
FREEZE_TICKS = 240 -- until a stomped hole closes
THAW_TICKS = 420   -- until the floe starts to melt
MELT_TICKS = 40    -- for each tile
FISH_TICKS = 300
BOT_TICKS = 28     -- a bot thinks for one to two times this
TRUCE_TICKS = 150  -- before a bot attacks
AWAY_TICKS = 1800  -- without a tap, before a bot takes the seat back

-- @map-tile 46 solid ice

SIZE, FLOES = 7, 4 -- tiles across a floe; floes on the map
TILE_W, TILE_H, LEFT, TOP = 14, 12, 15, 34
CENTRE = SIZE // 2

A, B = 4, 5
streak = 0
-- By button: left, right, up, down.
WAYS = { [0] = { x = -1, y = 0 }, { x = 1, y = 0 }, { x = 0, y = -1 }, { x = 0, y = 1 } }

-- Sprites that the code needs by number. All are 2x2.
FRONT, BACK, SIDE, SLIDE_DOWN, SLIDE_UP, SLIDE_SIDE, FLAIL, CHEER = 0, 2, 4, 6, 8, 10, 12, 14
ICE, CRACKED, BREAKING, FISH, CROWN, HAT = 32, 36, 38, 40, 42, 44

SFX_HOP, SFX_SLIDE, SFX_HIT, SFX_STOMP, SFX_SPLASH = 0, 1, 2, 3, 4
SFX_FISH, SFX_JOIN, SFX_COUNT, SFX_GO = 5, 6, 7, 8
TUNE_TITLE, TUNE_ROUND, TUNE_WON, TUNE_CHAMPION = 0, 4, 8, 9

-- A penguin for each pad. It is drawn in greens, which its own colours replace.
penguins = {
  { name = "RED", light = 3, color = 2, dark = 1, rim = 1, beak = 4, ink = 12, home = { 1, 1 } },
  { name = "BLUE", light = 10, color = 9, dark = 8, rim = 8, beak = 4, ink = 12, home = { 5, 5 } },
  { name = "GREEN", light = 5, color = 6, dark = 7, rim = 15, beak = 4, ink = 0, home = { 5, 1 } },
  { name = "GOLD", light = 4, color = 4, dark = 3, rim = 2, beak = 3, ink = 0, home = { 1, 5 } },
}
seats = 4 -- how many of them play

-- The bots' match behind the title is silent.
function play(sound)
  if scene ~= title then sfx(sound, 3) end
end

function distance(a, x, y)
  return abs(a.x - x) + abs(a.y - y)
end

-- Returns the middle of a tile on the screen.
function place(x, y)
  return LEFT + (x + 0.5) * TILE_W, TOP + (y + 0.5) * TILE_H
end

-- Spray ----------------------------------------------------------------------

function spray(tile_x, tile_y, drops, colors, force)
  local x, y = place(tile_x, tile_y)
  for _ = 1, drops do
    add(specks, { x = x, y = y, dx = rnd(2) - 1, dy = -rnd(force), life = 14 + rnd(14), color = rnd(colors) })
  end
end

function update_spray()
  for speck in all(specks) do
    speck.x += speck.dx
    speck.y += speck.dy
    speck.dy += 0.13
    speck.life -= 1
    if speck.life < 0 then del(specks, speck) end
  end
end

-- Ice ------------------------------------------------------------------------

function lay_floe(n)
  tiles, melting = {}, {}
  for y = 0, SIZE - 1 do
    for x = 0, SIZE - 1 do
      if mget(n * (SIZE + 1) + x, y) ~= 0 then
        local tile = { x = x, y = y, edge = sqrt((x - CENTRE) ^ 2 + (y - CENTRE) ^ 2) + rnd(0.9) }
        tiles[y * SIZE + x] = add(melting, tile)
      end
    end
  end
  floe = { table.unpack(melting) }
  table.sort(melting, function(a, b) return a.edge < b.edge end)
end

-- Returns the tile at x, y, or nil for open water.
function ice_at(x, y)
  local tile = x >= 0 and x < SIZE and tiles[y * SIZE + x]
  return tile and not tile.sunk and tile or nil
end

function crack(tile)
  tile.cracked = tile.cracked or CRACK_TICKS
end

function update_ice()
  if clock > THAW_TICKS and clock % MELT_TICKS == 0 and #melting > 1 and not decided then
    local tile = deli(melting)
    tile.melted = true
    if not tile.sunk then crack(tile) end
  end
  for _, tile in ipairs(floe) do
    if tile.sunk then
      tile.sunk += 1
      if tile.sunk > FREEZE_TICKS and not tile.melted then tile.sunk = nil end
    elseif tile.cracked and not decided then
      tile.cracked -= 1
      if tile.cracked == 0 then
        tile.cracked, tile.sunk = nil, 0
        spray(tile.x, tile.y, 5, { 11, 12 }, 1.4)
      end
    end
  end
end

function update_fish()
  if fish and not ice_at(fish.x, fish.y) then fish = nil end
  if not fish and clock % FISH_TICKS == FISH_TICKS // 2 then
    local tile = rnd(melting)
    fish = { x = tile.x, y = tile.y, lands = clock + 30 }
  end
  local eater = fish and clock >= fish.lands and penguin_at(fish.x, fish.y)
  if eater then
    spray(fish.x, fish.y, 10, { 3, 4 }, 2)
    play(SFX_FISH)
    eater.fed, fish = true, nil
  end
end

-- Penguins -------------------------------------------------------------------

function penguin_at(x, y)
  for _, p in ipairs(standing) do
    if p.x == x and p.y == y and p.move ~= "sink" then return p end
  end
end

-- Starts a move. One that goes a way takes up the next tile at once.
function begin(p, move, ticks, way)
  p.move, p.ticks, p.left, p.way = move, ticks, ticks, way
  if way then p.x, p.y = p.x + way.x, p.y + way.y end
end

function hop(p, way)
  p.facing = way
  local x, y = p.x + way.x, p.y + way.y
  local other = penguin_at(x, y)
  if other then
    begin(p, "stand", 24)
    shove(other, way, 1)
  elseif ice_at(x, y) then -- nobody hops into the sea by mistake
    begin(p, "hop", HOP_TICKS, way)
    if p.human then play(SFX_HOP) end
  end
end

function shove(p, way, reach)
  spray(p.x, p.y, 4 * reach, { 4, 12, p.color }, 2)
  play(SFX_HIT)
  p.reach, p.taps, shake = reach, {}, 2 * reach
  glide(p, "skid", way)
end

-- Goes on by a tile, or passes the push on to whoever is there.
-- A slide stops at the water's edge, but a skid does not.
function glide(p, move, way)
  local x, y = p.x + way.x, p.y + way.y
  local other = penguin_at(x, y)
  if other and move == "slide" then
    begin(p, "stand", 10)
    shove(other, way, p.fed and FISH_TILES or SHOVE_TILES)
    p.fed = false
  elseif other then
    begin(p, "stand", 4)
    shove(other, way, p.reach)
  elseif move == "skid" or ice_at(x, y) then
    spray(p.x, p.y, 2, { 10, 12 }, 1)
    p.reach -= 1
    begin(p, move, GLIDE_TICKS, way)
  else
    begin(p, "stand", 10)
  end
end

function stomp(p)
  play(SFX_STOMP)
  shake = 4
  for i = 1, STOMP_TILES do
    local tile = ice_at(p.x + p.facing.x * i, p.y + p.facing.y * i)
    if tile then crack(tile) end
  end
end

-- The first dip costs a penguin its hat, and the second the round.
function sink(p)
  if not p.hat then del(standing, p) end
  begin(p, "sink", 50)
  spray(p.x, p.y, 22, { 10, 11, 12 }, 2.8)
  play(SFX_SPLASH)
end

function climb_out(p)
  p.hat, p.taps = false, {}
  for _, tile in ipairs(melting) do -- from the middle outwards
    if not (tile.sunk or tile.cracked or penguin_at(tile.x, tile.y)) then
      p.x, p.y, p.tagged = tile.x, tile.y, time()
      return begin(p, "drop", 30)
    end
  end
  del(standing, p)
end

function obey(p, button)
  if WAYS[button] then
    hop(p, WAYS[button])
  elseif clock >= p.rested then
    p.rested = clock + RECOVER_TICKS
    begin(p, button == A and "crouch" or "stomp", CROUCH_TICKS)
  end
end

function update_penguin(p)
  p.left = max(p.left - 1, 0)
  if p.left > 0 then return end
  if p.move == "sink" then
    if p.hat then climb_out(p) end
  elseif not ice_at(p.x, p.y) then
    sink(p)
  elseif p.move == "crouch" then
    play(SFX_SLIDE)
    p.reach = SLIDE_TILES
    glide(p, "slide", p.facing)
  elseif (p.move == "slide" or p.move == "skid") and p.reach > 0 then
    glide(p, p.move, p.way)
  else
    if p.move == "stomp" then stomp(p) end
    begin(p, "stand", 0)
    if not p.human and clock >= p.thinks then
      p.thinks, p.taps = clock + BOT_TICKS * (1 + rnd()), { bot_button(p) }
    end
    if #p.taps > 0 and not decided then obey(p, deli(p.taps, 1)) end
  end
end

-- Any tap takes a seat from its bot. Taps wait their turn, as a slow link
-- may deliver two at once.
function read_pads()
  for seat, p in ipairs(penguins) do
    for button = 0, B do
      if btnp(button, seat - 1) then
        if not p.human then
          sfx(SFX_JOIN, 3)
          p.human, p.taps, p.tagged, seats = true, {}, time(), max(seats, seat)
        end
        p.idle = 0
        if #p.taps < 2 then add(p.taps, button) end
      end
    end
  end
end

function anyone_tapped(button)
  for pad = 0, 3 do
    if btnp(button, pad) then return true end
  end
end

-- Bots -----------------------------------------------------------------------

-- Returns how far away the first rival is that a slide from x, y would hit.
function aim(p, x, y, way)
  for i = 1, SLIDE_TILES do
    x, y = x + way.x, y + way.y
    if not ice_at(x, y) then return end
    if (penguin_at(x, y) or p) ~= p then return i end
  end
end

-- Says how much a bot would like to be on a tile, facing a way.
function appeal(p, tile, way)
  local score = rnd(2) - tile.edge * 0.6
  if tile.cracked then score -= 9 end
  if aim(p, tile.x, tile.y, way) then score += 1.2 end
  if fish then score -= distance(fish, tile.x, tile.y) * 0.8 end
  for button = 0, 3 do
    if not ice_at(tile.x + WAYS[button].x, tile.y + WAYS[button].y) then score -= 0.5 end
  end
  return score
end

-- Returns the button that a bot taps, or nil.
function bot_button(p)
  local here, range = ice_at(p.x, p.y), aim(p, p.x, p.y, p.facing)
  if not here then return end
  if range and not here.cracked and clock >= max(p.rested, TRUCE_TICKS) and rnd() < 0.6 then
    return range <= STOMP_TILES and not p.fed and rnd() < 0.4 and B or A
  end
  local best, choice = appeal(p, here, p.facing) - 1, nil
  for button = 0, 3 do
    local way = WAYS[button]
    local tile = ice_at(p.x + way.x, p.y + way.y)
    local score = tile and appeal(p, tile, way)
    if score and score > best then best, choice = score, button end
  end
  return choice
end

-- Rounds ---------------------------------------------------------------------

function new_round()
  lay_floe(round % FLOES)
  round += 1
  clock, shake, specks, standing, fish, decided = 0, 0, {}, {}, nil, nil
  for seat, p in ipairs(penguins) do
    p.x, p.y = table.unpack(p.home)
    p.facing, p.taps, p.hat, p.fed = WAYS[3], {}, seat <= seats, false
    p.rested, p.thinks = 0, BOT_TICKS * (1 + rnd(2))
    begin(p, seat <= seats and "stand" or "sink", 0)
    if seat <= seats then add(standing, p) end
  end
end

function update_round()
  clock += 1
  shake = max(shake - 1, 0)
  update_ice()
  update_fish()
  update_spray()
  -- A different penguin goes first each tick, so that no seat wins every tie.
  for i = 1, 4 do update_penguin(penguins[(clock + i) % 4 + 1]) end
  local last = standing[1]
  if not decided and (not last or #standing == 1 and last.move == "stand") then decided = clock end
end

-- Drawing the world ----------------------------------------------------------

function draw_sky()
  rectfill(0, 0, 127, 27, 0)
  for i = 1, 16 do pset(i * 47 % 128, i * 29 % 19, (i + time() // 40) % 4 == 0 and 12 or 14) end
  local drift = time() // 8 / 90
  for x = 0, 124, 4 do -- the aurora, which keeps clear of the logo
    local y = 18 + 3 * sin(x / 90 + drift) + 1.5 * sin(x / 37 - drift)
    rectfill(x, y - 6, x + 3, y + 2, 8)
    if scene ~= title or abs(x - 62) > 44 then
      rectfill(x, y - 3, x + 3, y + 1, 7)
      rectfill(x, y - 1, x + 3, y, 6)
    end
  end
  for i = 0, 6 do
    local x, size = i * 21 + i * i % 7, 4 + i * 5 % 4
    trifill(x, 27 - size, x - size - 3, 27, x + size + 3, 27, 14)
    trifill(x, 27 - size, x - size - 3, 27, x - 1, 27, 13)
  end
end

function draw_sea()
  rectfill(0, 28, 127, 127, 8)
  line(0, 28, 127, 28, 9)
  for i = 0, 27 do
    local x, y = (i * 53 + time() // 12) % 140 - 8, 31 + i * 7 // 2
    line(x, y, x + 3 + i % 3, y, 9)
  end
end

function draw_floe()
  local swell = time() // 30 % 2
  for _, tile in ipairs(floe) do
    local x, y = LEFT + tile.x * TILE_W, TOP + tile.y * TILE_H
    if not tile.sunk then rectfill(x - 2 - swell, y + 2, x + TILE_W + 1 + swell, y + TILE_H + 5 + swell, 9) end
  end
  for _, tile in ipairs(floe) do
    local x, y = LEFT + tile.x * TILE_W, TOP + tile.y * TILE_H
    if tile.sunk then
      local size = tile.melted and 0 or (tile.sunk - FREEZE_TICKS + 40) / 8 -- new ice grows
      size = max(size, 5 - tile.sunk / 3)                                   -- and old ice goes under
      if size > 0 then rectfill(x + 6 - size, y + 8 - size, x + 7 + size, y + 7 + size, 10) end
    elseif not tile.cracked then
      spr(ICE + (tile.x + tile.y) % 2 * 2, x, y, 2, 2)
    elseif tile.cracked > CRACK_TICKS / 2 then
      spr(CRACKED, x, y + 1, 2, 2)
    else
      spr(BREAKING, x + tile.cracked // 4 % 2, y + 2, 2, 2)
    end
  end
end

-- Draws sprite n in a penguin's colours, with the middle of its foot at x, y.
function draw_as(p, n, x, y, scale, flip)
  local outline = scale > 1 and 0 or p.rim
  if p.fed and scene == bout and time() // 6 % 2 == 0 then outline = 4 end
  pal({ [3] = p.beak - 1, [4] = p.beak, [5] = p.light, [6] = p.color, [7] = p.dark, [15] = outline })
  sspr(n % 16 * 8, n // 16 * 8, 16, 16, x - 8 * scale, y - 16 * scale, 16 * scale, 16 * scale, flip)
  pal()
end

-- Returns a penguin's sprite, and how far off the ice it is.
function pose_of(p)
  local pose = p.facing.y > 0 and FRONT or p.facing.y < 0 and BACK or SIDE
  local arc = p.left > 0 and -sin(p.left / p.ticks / 2) or 0
  if p.move == "slide" then return pose + SLIDE_DOWN, 0 end
  if p.move == "crouch" then return pose + SLIDE_DOWN, p.left // 2 % 2 end
  if p.move == "skid" then return FLAIL, 2 end
  if p.move == "drop" then return FLAIL, 40 - (30 - p.left) ^ 2 * 40 / 900 end
  if p.move == "hop" then return pose, 4 * arc end
  if p.move == "stomp" then return pose, 10 * arc end
  if decided then return CHEER, abs(5 * sin(clock / 40)) end
  return pose, 0
end

-- Shows which way a slide would go, once one is ready.
function draw_aim(p, x, y)
  local dx, dy = p.facing.x, p.facing.y
  x, y = x + 10 * dx, y + (dy < 0 and (p.hat and -19 or -14) or 7 * dy)
  trifill(x + 3 * dx, y + 3 * dy, x + 3 * dy, y + 3 * dx, x - 3 * dy, y - 3 * dx, p.dark)
end

function draw_penguin(p)
  local x, y = place(p.x, p.y)
  if p.way then
    local behind = p.left / p.ticks
    x, y = place(p.x - p.way.x * behind, p.y - p.way.y * behind)
  end
  if p.move == "sink" then
    local ripple = 12 - p.left / 7
    oval(x - ripple, y + 2 - ripple / 2, x + ripple, y + 2 + ripple / 2, 11)
    clip(0, 0, 128, y + 4)
    draw_as(p, FLAIL, x, y + 21 - p.left / 3, 1, p.left // 5 % 2 == 0)
    clip()
    if p.hat then draw_as(p, HAT, x, y - 10 + abs(p.left - 25) / 2, 1) end
    return
  end
  local pose, height = pose_of(p)
  if p.human and scene == bout and clock >= p.rested then draw_aim(p, x, y) end
  ovalfill(x - 6, y, x + 5, y + 5, p.fed and 4 or 13)
  draw_as(p, pose, x, y + 4 - height, 1, p.facing.x < 0)
  if pose == SLIDE_SIDE or pose == SLIDE_DOWN then x, y = x + 3 * p.facing.x, y + 4 end
  if p.hat then draw_as(p, HAT, x, y - 1 - height, 1) end
end

function draw_world()
  draw_sky()
  draw_sea()
  camera(shake > 0 and shake % 2 * 2 - 1 or 0, 0)
  draw_floe()
  if fish then
    local x, y = place(fish.x, fish.y)
    spr(FISH, x - 8, y - 9 - max(fish.lands - clock, 0) ^ 2 / 8, 2, 2, clock // 15 % 2 == 0)
  end
  for row = -1, SIZE do -- from the back to the front
    for _, p in ipairs(penguins) do
      if p.y == row and (p.move ~= "sink" or p.left > 0) then draw_penguin(p) end
    end
  end
  for _, speck in ipairs(specks) do rectfill(speck.x, speck.y, speck.x + 1, speck.y + 1, speck.color) end
  camera()
end

-- Drawing the words ----------------------------------------------------------

function centred(text, x, y, color)
  print(text, x - #text * 2 + 1, y, color)
end

function plate(x0, y0, x1, y1, color)
  rectfill(x0 + 1, y0, x1 - 1, y1, color)
  rectfill(x0, y0 + 1, x1, y1 - 1, color)
end

function banner(text, y, color, ink)
  plate(58 - #text * 2, y - 3, 69 + #text * 2, y + 9, 0)
  plate(59 - #text * 2, y - 2, 68 + #text * 2, y + 7, color)
  centred(text, 64, y, ink)
end

function label(seat)
  return penguins[seat].human and "P" .. seat or "BOT"
end

function draw_scores()
  for seat = 1, seats do
    local p, x = penguins[seat], 64 - seats * 16 + (seat - 1) * 32
    plate(x + 1, 0, x + 30, 9, p.color)
    print(label(seat), x + 3, 2, p.ink)
    print(p.wins .. "/" .. WINS, x + 18, 2, p.ink)
  end
end

-- Points out each person's penguin, before a round and when it drops in.
function draw_tags()
  for seat, p in ipairs(penguins) do
    if p.human and p.move ~= "sink" and (clock < 30 or time() < p.tagged + 90) then
      local x, y = place(p.x, p.y)
      y -= p.hat and 4 or 0
      plate(x - 7, y - 23, x + 6, y - 15, p.color)
      trifill(x - 3, y - 15, x + 2, y - 15, x, y - 12, p.color)
      centred(label(seat), x - 0.5, y - 21, p.ink)
    end
  end
end

-- Scenes ---------------------------------------------------------------------

title, gather, countdown, bout, result, champion = {}, {}, {}, {}, {}, {}

function go(next_scene, tune)
  scene, age = next_scene, 0
  if tune then music(tune) end
end

function title.update()
  update_round()
  if decided and clock > decided + 90 then new_round() end
  for _, p in ipairs(penguins) do
    if p.human then go(gather) end
  end
end

function title.draw()
  draw_world()
  sspr(0, 32, 88, 32, 20, 1 + sin(time() / 150))
  rectfill(0, 117, 127, 127, 0)
  centred("PRESS Z TO PLAY", 64, 120, time() // 30 % 2 == 0 and 4 or 12)
end

function gather.update()
  if anyone_tapped(1) then seats = min(seats + 1, 4) end
  if anyone_tapped(0) and seats > 2 and not penguins[seats].human then seats -= 1 end
  for _, p in ipairs(penguins) do
    if p.human and p.tagged < time() and p.taps[1] == A then -- not the tap that took the seat
      for _, q in ipairs(penguins) do q.wins = 0 end
      round = 0
      new_round()
      return go(countdown, -1)
    end
    p.taps = {}
  end
end

function gather.draw()
  draw_sky()
  draw_sea()
  banner("PRESS ANY BUTTON TO JOIN", 3, 8, 12)
  for x = 1, 113, TILE_W do spr(ICE + x // TILE_W % 2 * 2, x, 48, 2, 2) end
  for seat = 1, seats do
    local p, x = penguins[seat], 64 - seats * 16 + seat * 32 - 16
    local y = p.human and 57 - abs(3 * sin(time() / 50)) or 57
    draw_as(p, p.human and CHEER or FRONT, x, y, 2)
    draw_as(p, HAT, x, y - 10, 2)
    plate(x - 10, 66, x + 9, 75, p.color)
    centred(label(seat), x - 0.5, 68, p.ink)
  end
  rectfill(0, 81, 127, 127, 0)
  for i, help in ipairs({ { "ARROWS", "HOP AND NUDGE" }, { "Z", "SLIDE AND SHOVE" }, { "X", "CRACK THE ICE" } }) do
    print(help[1], 40 - #help[1] * 4, 80 + i * 6, 11)
    print(help[2], 48, 80 + i * 6, 13)
  end
  centred("< " .. seats .. " PENGUINS >", 64, 109, 12)
  centred("Z STARTS", 64, 120, time() // 30 % 2 == 0 and 4 or 3)
end

function countdown.update()
  if age % 40 == 1 then play(age > 120 and SFX_GO or SFX_COUNT) end
  if age > 120 then go(bout, TUNE_ROUND) end
  for _, p in ipairs(penguins) do p.taps = {} end
end

function countdown.draw()
  draw_world()
  draw_scores()
  draw_tags()
  if round == 1 then banner("TWO DIPS AND YOU ARE OUT", 117, 8, 12) end
  sspr(88 + min(age // 40, 2) * 13, 32, 13, 20, 51, 55 - max(6 - age % 40, 0), 26, 40)
end

function bout.update()
  local watching = true
  for _, p in ipairs(standing) do
    if p.human then
      p.idle += 1
      p.human, watching = p.idle < AWAY_TICKS, false
    end
  end
  update_round()
  if watching then update_round() end -- bots settle it at double speed
  if decided then
    winner = standing[1]
    if winner then winner.wins += 1 end
    streak = winner and winner.human and (winner == holder and streak + 1 or 1) or 0
    holder = winner -- of the streak: the rounds that one person has won in a row
    go(result, TUNE_WON)
  end
end

function bout.draw()
  draw_world()
  draw_scores()
  draw_tags()
end

function result.update()
  update_round()
  if age < 140 then return end
  if winner and winner.wins == WINS then return go(champion, TUNE_CHAMPION) end
  new_round()
  go(countdown)
end

function result.draw()
  bout.draw()
  if winner then
    banner(winner.name .. " STAYS DRY!", 18, winner.color, winner.ink)
  else
    banner("EVERYONE IS WET!", 18, 14, 12)
  end
end

function champion.update()
  if age > 90 and anyone_tapped(A) then go(gather, TUNE_TITLE) end
  for _, p in ipairs(penguins) do p.taps = {} end
end

function champion.draw()
  draw_sky()
  draw_sea()
  for seat = 1, seats do -- the others watch from the water
    local p, x = penguins[seat], ({ 13, 115, 31, 97 })[seat]
    local y = seat > 2 and 112 or 80
    if p ~= winner then
      ovalfill(x - 11, y - 4, x + 10, y + 3, 9)
      clip(0, 0, 128, y)
      draw_as(p, FRONT, x, y + 5 + sin(age / 90 + seat / 4), 1)
      clip()
    end
  end
  rectfill(33, 86, 94, 102, 9)
  for i = 0, 3 do spr(ICE + i % 2 * 2, 36 + i * TILE_W, 84, 2, 2) end
  local y = 93 - abs(7 * sin(age / 60))
  draw_as(winner, CHEER, 64, y, 3)
  sspr(CROWN % 16 * 8, 16, 16, 16, 48, y - 73, 32, 32)
  for i = 1, 28 do -- confetti
    local x, fall = i * 37 % 128 + 3 * sin(age / 70 + i / 5), (i * 59 + age * (2 + i % 3) / 5) % 128
    rectfill(x, fall, x + 1, fall + 1, ({ 3, 4, 5, 11 })[i % 4 + 1])
  end
  banner(winner.name .. " RULES THE FLOE!", 5, winner.color, winner.ink)
  rectfill(0, 117, 127, 127, 0)
  if age > 90 then centred("PRESS Z FOR A REMATCH", 64, 120, 4) end
end

function _init()
  round = 0
  new_round()
  go(title, TUNE_TITLE)
end

function _update()
  age += 1
  read_pads()
  scene.update()
end

function _draw()
  scene.draw()
end

--[[ tty8:format 1 ]]

--[[ tty8:sheet 128x64
1: .....fff fff..... .....fff fff..... ......ff ff...... ........ ........ ........ ........ ........ ........ .....fff fff..... .....fff fff.....
2: ...ff555 555ff... ...ff555 555ff... ....ff55 55ff.... ........ ........ ......f4 4f...... ........ ........ f..ff555 555ff..f ...ff555 555ff...
3: ..f55666 66655f.. ..f55666 66655f.. ...f5566 6666f... ...fff.. ..fff... ....fff4 4fff.... ........ ........ 5ff55666 66655ff5 f.f55666 66655f.f
4: ..f66666 66666f.. ..f56666 66665f.. ...f6666 6cccf... ..f444f. .f444f.. ...f5555 5555f... ........ ........ 6ff6ccc6 6ccc6ff6 5ff66666 66666ff5
5: .f66ccc6 6ccc66f. .f566666 666665f. ..f56666 6cfcfff. ...f66ff ff66f... ..f56666 66665f.. ........ .ffff... 66f6cccc cccc6f66 6ff6ccc6 6ccc6ff6
6: .f66cfcc ccfc66f. .f666666 666666f. ..f66666 6cfc444f ..f55666 66655f.. ..f66666 66666f.. ...fffff f5555f.. f666cfcc ccfc666f 66f6cfcc ccfc6f66
7: .f66cf44 44fc66f. .f666666 666666f. ..f66666 66cc33f. fff66666 66666fff fff66666 66666fff ..f55555 5666ccf. .f66cc44 44cc66f. f666cf44 44fc666f
8: .f666cc3 3cc666f. .f666666 666666f. ..f66655 66ccff.. f5666555 5556665f f5666666 6666665f ff666666 6666cfcf .f666c4f f4c666f. .f666c4f f4c666f.
9: f5f666cc cc666f5f f5f66666 66666f5f ..f66766 67cccf.. .ff65666 66656ff. .ff66666 66666ff. 4f666777 7666cf44 ..f666c3 3c666f.. ..f666c3 3c666f..
10: f6f66ccc ccc66f6f f6f66666 66666f6f ..f66766 67cccf.. ..f66666 66666f.. ..f66666 66666f.. 4f667666 6766cc3f ..f66ccc ccc66f.. ..f66ccc ccc66f..
11: f6f66ccc ccc66f6f f6f66666 66666f6f ..f66676 67cccf.. .f66ccc6 6ccc66f. ..f76666 66667f.. ff766777 766cccf. ..f66ccc ccc66f.. ..f66ccc ccc66f..
12: .ff66ccc ccc66ff. .ff76666 66667ff. .f776667 76ccdf.. .f66cfcc ccfc66f. ..f77766 66777f.. .f77cccc ccccff.. ..f66ccc ccc66f.. ..f66ccc ccc66f..
13: ..f77dcc ccd77f.. ..f77766 66777f.. ..ff7777 7dddf... .f76cf44 44fc67f. ..f44f77 77f44f.. ..ffdddd ddff.... .f447dcc ccd744f. ..f77dcc ccd77f..
14: ..f444fd df444f.. ..f44f77 77f44f.. ....fff4 444f.... ..f7ccc3 3ccc7f.. ..f44fff fff44f.. ....ffff ff...... .f44ffdd ddff44f. ..f444fd df444f..
15: ...fffff fffff... ...fffff fffff... .......f fff..... ...fffff fffff... ...ff... ...ff... ........ ........ ..ff.fff fff.ff.. ...fffff fffff...
16: cccccccc cccccb.. bbbbbbbb bbbbbb.. dddddd8d ddddde.. edddee88 eddeef.. ........ ........ ........ ........ ......ff ff...... cccccccb
17: cccccccc cccccb.. bbbbbbbb bbbbbb.. dddddd8d ddddde.. eeeeee88 eeeeef.. ........ ........ ........ ........ .....f44 44f..... cccccccb
18: cccccccc cccccb.. bbbbcbcb bbbbbb.. ddddddd8 dd88de.. 88eeeee8 8e888f.. ........ ........ ........ ........ .....f44 44f..... cccccccb
19: cccccccc cccccb.. bbbcbcbb bbbbbb.. ddddddd8 88dd8e.. ee88eee8 888e88.. ........ ........ ........ ........ ....ff66 66ff.... cccccccb
20: cccccccc cccccb.. bbcbcbbb bbbbbb.. dddddd8d ddddde.. eeee8888 eeeeef.. .......1 11...... ........ ........ ...f6556 6556f... cccccccb
21: cccccccc cccbcb.. bbbcbbbb bbbbbb.. dddddd8d ddddde.. eddeee88 edddef.. .11...13 331..... ........ ........ ..f66666 66666f.. cccccccb
22: cccccccc ccbccb.. bbcbbbbb bbbbbb.. dddd88d8 8dddde.. eeee8888 88eeef.. 1331.133 3331.... ........ ........ ..fccccc cccccf.. bbbbbbbb
23: cccccccc cbcbcb.. bbbbbbbb bbbbbb.. dd88dddd d8ddde.. ee888eee e88eef.. 13331334 443311.. ........ ........ ..ffffff ffffff.. aaaaaaaa
24: cccccccc ccbccb.. bbbbbbbb bbcbbb.. 88dddddd d8ddde.. 888e8eee e88eef.. .1333344 4443c31. .......4 4.......
25: cccccccc cccccb.. bbbbbbbb bcbbbb.. dddddddd dd8dde.. eeeee8ed ee88ef.. .1333333 3333131. .4....44 44....4.
26: cccccccc cccccb.. bbbbbbbb bbbbbb.. dddddddd dd8dde.. eeeee8ee ee88ef.. 13331233 3333331. .44...44 44...44.
27: bbbbbbbb bbbbbb.. bbbbbbbb bbbbbb.. eeeeeeee eee8ee.. ffff8fff fff88f.. 1321.122 222221.. .444.444 444.444.
28: abbaaaab aaaaba.. abbaaaab aaaaba.. eeeeeeee eeeeee.. ffffffff ffffff.. .11...11 11111... .444444c c444444.
29: aaaaaaaa aaaaaa.. aaaaaaaa aaaaaa.. eeeeeeee eeeeee.. ........ ........ ........ ........ .4424442 2444244.
30: aaa9aaaa a9aaa9.. aaa9aaaa a9aaa9.. ........ ........ ........ ........ ........ ........ .4444444 4444444.
31: b.bbbb.. bbb.bb.. b.bbbb.. bbb.bb.. ........ ........ ........ ........ ........ ........ .3333333 3333333.
33: ...fffff ffffffff fff..... fffff... ........ ........ .fffffff ff...... .....fff ffffffff fffff... .fffffff fff...ff ffffffff ......ff fff.....
34: ..ffcccc cccccccc ccff...f fcccff.. ........ .......f ffcccccc cfff.... ....ffcc cccccccc ccccff.. .f444444 44ff..f4 4444444f f....ff4 44f.....
35: .ffccccc cccccccc cccff.ff cccccff. ........ ......ff cccccccc cccff... ...ffccc cccccccc cccccff. .f444444 444f..f4 44444444 f..fff44 44f.....
36: .fcccccc cccccccc ccccf.fc ccccccf. ........ .....ffc cccccccc ccccff.. ...fcccc cccccccc ccccccf. .f444444 444f..f4 44444444 f..f4444 44f.....
37: .fcccccc cccccccc ccccf.fc ccccccf. ........ ....ffcc cccccccc cccccff. ...fcccc cccccccc ccccccf. .f222222 444f..f2 22222444 f..f4444 44f.....
38: .fcccccc cccccccc ccccf.fc ccccccf. ........ ...ffccc cccccccc ccccccff ...fcccc cccccccc ccccccf. .fffffff 444f..ff fffff444 f..f4444 44f.....
39: .fcccccc cccccccc ccc9f.fc ccccccf. ........ ...fcccc cccccccc cccccccf ...fcccc cccccccc ccccc9f. ...ff444 444f.... .fff4444 f..f2224 44f.....
40: .fcccccc cccccccc cc99f.fc ccccccf. ........ ...fcccc ccccc9cc cccccccf ...fcccc cccccccc cccc99f. ...f4444 444f.... ff444444 f..ffff4 44f.....
41: .fcccccc c9999999 999ff.fb bbbcccf. ........ ..ffcccc ccb99999 cccccccf f..fcccc ccc99999 99999ff. ...f3333 333f..ff f3333322 f.....f3 33f.....
42: .fcccccb b9999999 99ff..fb bbbbccf. ........ ..fccccc cb999f99 9ccccccb f..fbbcc cccccbbb b999ff.. ...f2333 333f..f3 333332ff f.....f3 33f.....
43: .fccccbb bbbbbbbf fff...fb bbbbbbf. ........ ..fbcccb bb9fffff 9ccccbbb f..fbbbc cccbbbbb bbfff... ...ff222 333f..f3 33322ff. ......f3 33f.....
44: .fbbbbbb bbbbbbbb ff....fb bbbbbbf. ........ ..fbbbbb b9ff...f f9bbbbbb f..fbbbb bbbbbbbb bbbf.... .fffffff 333f..f3 332fffff f..ffff3 33ffff..
45: .fbbbbbb bbbbbbbb bf....fb bbbbbbf. ........ ..fbbbbb b9f..... f9bbbbbb f..fbbbb bbbbbbbb bbbf.... .f333333 333f..f3 33333333 f..f3333 33333f..
46: .fbbbbbb bbbbbbbb bf....fb bbbbbbf. ........ ..fbbbbb bff..... ffbbbbbb f..fbbbb bbbbbbbb bbbf.... .f333333 333f..f3 33333333 f..f3333 33333f..
47: .fbbbbbb bbbbbbbb bf....fb bbbbbbf. ........ ..fbbbbb bbf..... fbbbbbbb f..fbbbb bbbbbbbb bb9f.... .f333333 332f..f3 33333333 f..f3333 33333f..
48: .fbbbbbb bbbbbbbb 9f....fb bbbbbbf. ........ ..fbbbbb bbff...f fbbbbbbb f..fbbbb bbbbbbbb b99f.... .f222222 22ff..f2 22222222 f..f2222 22222f..
49: .fbbbbbb bbbbbbb9 9f....fb bbbbbbff fffffff. ..f9bbbb bbbfffff bbbbbbb9 f..fbbbb bbb99999 99fff... .fffffff fff...ff ffffffff f..fffff ffffff..
50: .fbbbbbb b9999999 ff....fb bbbbbbbb bbbbbbff ..f9bbbb bbbbbfbb bbbbbbb9 f..fbbbb bbbbbbbb bbbbff..
51: .fbbbbbb b999999f f.....fb bbbbbaaa aaaaaabf f.ffbbbb aaaaaaaa abbbbbbf f..faaaa aaaabbbb bbbbbff.
52: .faaaaaa afffffff ......fa aaaaaaaa aaaaaaaa f..f9aaa aaaaaaaa aaaaaa9f ...faaaa aaaaaaaa aaaaaaf.
53: .faaaaaa af...... ......fa aaaaaaaa aaaaaaaa f..f99aa aaaaaaaa aaaaa99f ...faaaa aaaaaaaa aaaaaaf.
54: .faaaaaa af...... ......fa aaaaaaaa aaaaaaaa f..ff99a aaaaaaaa aaaa99ff ...faaaa aaaaaaaa aaaaaaf.
55: .f9aaaaa 9f...... ......f9 aaaaaaaa aaaaaaa9 f...ff99 aaaaaaaa aaa99ff. ...f9aaa aaaaaaaa aaaaa9f.
56: .f99aaa9 9f...... ......f9 9aaaaaaa aaaaaa99 f....ff9 99aaaaaa aa99ff.. ...f99aa aaaaaaaa aaaa99f.
57: .ff99aa9 ff...... ......ff 999aa999 9aa9999f f.....ff 999aa999 a99ff... ...ff999 aa999999 aa999ff.
58: ..ff9aaf f....... .......f f99a9999 9aa999ff .......f ff9a9999 a9ff.... ....ff99 aa999999 a999ff..
59: ...ffa9f ........ ........ fffa9fff fa9ffff. ........ .ffa9fff 9ff..... .....fff a9ffffff a9fff...
60: ....fa9f ........ ........ ..f9ff.. fa9f.... ........ ..f9ff.f 9f...... .......f a9f....f 9ff.....
61: ....f9ff ........ ........ ..f9f... f9ff.... ........ ..f9f..f ff...... .......f 9ff....f 9f......
62: ....f9f. ........ ........ ..fff... f9f..... ........ ..fff... ........ .......f 9f.....f ff......
63: ....fff. ........ ........ ........ fff..... ........ ........ ........ .......f ff......
]]

--[[ tty8:map 128x64
0: ..2e2e2e2e2e........2e2e2e........2e2e2e2e2e....2e2e2e..2e2e2e
1: 2e2e2e2e2e2e2e....2e2e2e2e2e....2e2e2e2e2e2e2e..2e2e2e2e2e2e2e
2: 2e2e2e2e2e2e2e..2e2e2e2e2e2e2e..2e2e2e2e2e2e2e..2e2e2e2e2e2e2e
3: 2e2e2e2e2e2e2e..2e2e2e2e2e2e2e..2e2e2e..2e2e2e....2e2e2e2e2e
4: 2e2e2e2e2e2e2e..2e2e2e2e2e2e2e..2e2e2e2e2e2e2e..2e2e2e2e2e2e2e
5: 2e2e2e2e2e2e2e....2e2e2e2e2e....2e2e2e2e2e2e2e..2e2e2e2e2e2e2e
6: ..2e2e2e2e2e........2e2e2e........2e2e2e2e2e....2e2e2e..2e2e2e
]]

--[[ tty8:sounds
0: speed=2 triangle v5 c4 g4/slide -/fadeout
1: speed=3 noise v2 c5 v3 g5/slide v4 c6/slide v3 g5/slide c5/slide -/fadeout
2: speed=2 noise v6 c4 square v5 g4/drop c4 g3/slide -/fadeout
3: speed=3 triangle v7 g3/drop noise v5 c3 c6/fadeout . g5/fadeout d6/fadeout
4: speed=4 triangle v6 c5/drop noise v6 g4 c5/slide v5 g4/slide v3 d4/slide -/fadeout triangle v4 g4/slide d5/fadeout
5: speed=3 square v3 f5 a5 c6 f6 a6 -/fadeout
6: speed=4 square v3 c5 f5 a5 -/fadeout
7: speed=6 square v4 c5 -/fadeout
8: speed=6 square v4 c6 - -/vibrato -/fadeout
10: speed=11 triangle v6 a5 -/fadeout c6/fadeout a5/fadeout f5 -/fadeout | g5 -/fadeout bb5/fadeout g5/fadeout e5 -/fadeout | f5/fadeout g5/fadeout a5 -/fadeout d6 -/fadeout | c6 - -/vibrato -/fadeout . .
11: speed=11 triangle v6 d6 -/fadeout bb5/fadeout d6/fadeout f6 -/fadeout | c6 -/fadeout a5/fadeout c6/fadeout f6 -/fadeout | e6/fadeout d6/fadeout c6/fadeout bb5/fadeout g5/fadeout e5/fadeout | f5 - -/vibrato -/fadeout . .
12: speed=11 triangle v6 f2 -/fadeout a3/fadeout . c4/fadeout . | c3 -/fadeout g3/fadeout . bb3/fadeout . | d3 -/fadeout a3/fadeout . d4/fadeout . | c3 -/fadeout g3/fadeout . e4/fadeout .
13: speed=11 triangle v6 bb2 -/fadeout f3/fadeout . d4/fadeout . | a2 -/fadeout f3/fadeout . c4/fadeout . | c3 -/fadeout g3/fadeout . bb3/fadeout . | f2 -/fadeout a3/fadeout . c4/fadeout .
14: speed=11 loop=0-6 noise v1 . . c7/fadeout . c7/fadeout .
16: speed=6 square v2 d5/fadeout . f5/fadeout a5/fadeout . a5/fadeout g5/fadeout f5/fadeout | g5 -/fadeout e5/fadeout c5/fadeout . c5/fadeout e5/fadeout g5/fadeout | f5 -/fadeout d5/fadeout bb4/fadeout . d5/fadeout f5/fadeout bb5/fadeout | a5 - -/vibrato -/fadeout e5/fadeout . c#5/fadeout .
17: speed=6 square v2 d5/fadeout . f5/fadeout a5/fadeout . a5/fadeout c6/fadeout d6/fadeout | c6 -/fadeout g5/fadeout e5/fadeout . g5/fadeout c6/fadeout e6/fadeout | d6/fadeout bb5/fadeout f5/fadeout d5/fadeout e5/fadeout g5/fadeout a5/fadeout c#6/fadeout | d6 -/fadeout a5/fadeout . d5 -/fadeout . .
18: speed=6 square v2 a5 - -/fadeout c6/fadeout a5/fadeout . f5/fadeout . | g5 - -/fadeout c6/fadeout g5/fadeout . e5/fadeout . | f5/fadeout g5/fadeout a5/fadeout . d6 -/fadeout c6/fadeout a5/fadeout | bb5 - -/vibrato -/fadeout . f5/fadeout g5/fadeout bb5/fadeout
19: speed=6 square v2 c6 - -/fadeout f6/fadeout c6/fadeout . a5/fadeout . | e6 -/fadeout d6/fadeout c6/fadeout g5 -/fadeout . g5/fadeout | bb5/fadeout a5/fadeout g5/fadeout f5/fadeout g5/fadeout f5/fadeout e5/fadeout d5/fadeout | e5/fadeout . a5/fadeout . a4/fadeout c#5/fadeout e5/fadeout g5/fadeout
20: speed=6 triangle v6 d3/fadeout . f3/fadeout . a2/fadeout . f3/fadeout f3/fadeout | c3/fadeout . e3/fadeout . g2/fadeout . e3/fadeout e3/fadeout | bb2/fadeout . d3/fadeout . f2/fadeout . d3/fadeout d3/fadeout | a2/fadeout . c#3/fadeout . e2/fadeout . c#3/fadeout c#3/fadeout
21: speed=6 triangle v6 d3/fadeout . f3/fadeout . a2/fadeout . f3/fadeout f3/fadeout | c3/fadeout . e3/fadeout . g2/fadeout . e3/fadeout e3/fadeout | bb2/fadeout . e3/fadeout . a2/fadeout . e3/fadeout e3/fadeout | d3/fadeout . f3/fadeout . a2/fadeout . f3/fadeout f3/fadeout
22: speed=6 triangle v6 f2/fadeout . a3/fadeout . c3/fadeout . a3/fadeout a3/fadeout | c3/fadeout . e3/fadeout . g2/fadeout . e3/fadeout e3/fadeout | d3/fadeout . f3/fadeout . a2/fadeout . f3/fadeout f3/fadeout | bb2/fadeout . d3/fadeout . f2/fadeout . d3/fadeout d3/fadeout
23: speed=6 triangle v6 f2/fadeout . a3/fadeout . c3/fadeout . a3/fadeout a3/fadeout | c3/fadeout . e3/fadeout . g2/fadeout . e3/fadeout e3/fadeout | g2/fadeout . bb3/fadeout . d3/fadeout . bb3/fadeout bb3/fadeout | a2/fadeout . c#3/fadeout . e3/fadeout . c#3/fadeout c#3/fadeout
24: speed=6 loop=0-8 noise v4 c3/drop . v1 c7/fadeout . v3 g5/fadeout . v1 c7/fadeout c7/fadeout
26: speed=6 square v3 . . c5/fadeout f5/fadeout a5/fadeout c6 -/fadeout a5/fadeout c6 - -/vibrato -/fadeout
27: speed=6 triangle v6 . . f3 -/fadeout . c3 -/fadeout . f3 - - -/fadeout
28: speed=8 square v3 c5/fadeout c5/fadeout c5/fadeout f5 - -/fadeout a5 -/fadeout | g5/fadeout f5/fadeout g5/fadeout c6 - -/fadeout a5 -/fadeout | bb5/fadeout c6/fadeout d6/fadeout e6 -/fadeout c6/fadeout d6/fadeout e6/fadeout | f6 - - -/vibrato -/vibrato -/fadeout . .
29: speed=8 triangle v6 c3 -/fadeout . f3 - -/fadeout a3 -/fadeout | e3 -/fadeout . c3 - -/fadeout f3 -/fadeout | bb2 - -/fadeout c3 - -/fadeout c3 -/fadeout | f3 - - - - -/fadeout . .
]]

--[[ tty8:music
0: 10 12 14 . begin
1: 11 13 14 . repeat
4: 16 20 24 . begin
5: 17 21 24 .
6: 18 22 24 .
7: 19 23 24 . repeat
8: 26 27 . . stop
9: 28 29 . . stop
]]
