-- title: Gem
-- author: tty8
-- about: Triangles: a cut stone in 3D, lit facet by facet. The arrows spin and tilt it.

SIDES = 8
SHADES = { 1, 8, 9, 10, 11, 12 } -- from facing away from the light to facing it

-- Rings of corners, as radius and height. Every other ring is turned by half
-- a side, so that the band between two of them is a zigzag of triangles.
CUT = { { 0, -0.62 }, { 0.58, -0.62 }, { 1, -0.24 }, { 1, -0.14 }, { 0.52, 0.5 }, { 0, 1 } }

spin, speed, tilt = 0, 0.002, 0.05

function _update()
  if btn(0) then speed += 0.0004 end
  if btn(1) then speed -= 0.0004 end
  if btn(2) then tilt -= 0.004 end
  if btn(3) then tilt += 0.004 end
  speed += (0.002 * sgn(speed) - speed) / 30
  spin += speed
end

-- Spins a corner, tilts it, and finds its place on the screen.
function corner(ring, i)
  local radius, y = CUT[ring][1], CUT[ring][2]
  local a, lean = spin + (i + ring / 2) / SIDES, tilt + sin(time() / 500) * 0.025
  local x, z = cos(a) * radius, sin(a) * radius
  y, z = y * cos(lean) + z * sin(lean), z * cos(lean) - y * sin(lean)
  local zoom = 230 / (z + 5) -- what is further off is smaller
  return { x = x, y = y, z = z, sx = 64 + x * zoom, sy = 54 + y * zoom + sin(time() / 200) * 3 }
end

function facet(a, b, c)
  -- A facet at the back has its corners in the opposite order: leave it out.
  if (b.sx - a.sx) * (c.sy - a.sy) - (b.sy - a.sy) * (c.sx - a.sx) < 0.01 then return end
  -- The cross product of two edges points straight out of the facet.
  local ux, uy, uz, vx, vy, vz = b.x - a.x, b.y - a.y, b.z - a.z, c.x - a.x, c.y - a.y, c.z - a.z
  local nx, ny, nz = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
  local light = (nx * 0.6 + ny * 0.45 + nz * 0.66) / sqrt(nx * nx + ny * ny + nz * nz)
  local shade = mid(1, flr(3 + light * 2.9 + sin(nx * 9) * 0.4), 5)
  trifill(a.sx, a.sy, b.sx, b.sy, c.sx, c.sy, SHADES[shade])
  tri(a.sx, a.sy, b.sx, b.sy, c.sx, c.sy, SHADES[shade + 1])
end

-- A four-pointed star is four thin triangles.
function glint(x, y, size, c)
  for a = 0, 0.75, 0.25 do
    trifill(x + cos(a) * size, y + sin(a) * size, x - sin(a), y + cos(a), x + sin(a), y - cos(a), c)
  end
end

function _draw()
  cls()
  -- Rays. A triangle may reach far off the screen at no extra cost.
  for i = 1, 12 do
    local a, b = i / 12 - spin / 4, (i + 0.6) / 12 - spin / 4
    fillp(i % 2 == 0 and 0xda5a or 0x8a0a)
    trifill(64, 56, 64 + cos(a) * 120, 56 + sin(a) * 120, 64 + cos(b) * 120, 56 + sin(b) * 120, 1)
  end
  fillp()
  for i = 1, 14 do
    glint(i * 79 % 128, (i * i * 13 - time() / 6) % 140 - 6, 2 + sin(time() / 90 + i / 5) * 2, 2 + i % 3)
  end

  local rings = {}
  for ring = 1, #CUT do
    rings[ring] = {}
    for i = 0, SIDES do rings[ring][i] = corner(ring, i) end
  end
  for ring = 1, #CUT - 1 do
    local upper, lower = rings[ring], rings[ring + 1]
    for i = 0, SIDES - 1 do
      facet(upper[i], lower[i], upper[i + 1])
      facet(upper[i + 1], lower[i], lower[i + 1])
    end
  end
  for p in all(rings[3]) do
    local size = 11 - abs(p.x + 0.55) * 45
    if p.z < 0 and size > 0 then glint(p.sx, p.sy, size, 12) end
  end
end
