-- Classes and operators: bodies with inherited methods move by vectors with metamethods.
local Vector = {}
Vector.__index = Vector
local function vector(x, y) return setmetatable({ x = x, y = y }, Vector) end
function Vector.__add(a, b) return vector(a.x + b.x, a.y + b.y) end
function Vector.__sub(a, b) return vector(a.x - b.x, a.y - b.y) end
function Vector.__mul(a, k) return vector(a.x * k, a.y * k) end
function Vector:length() return math.sqrt(self.x * self.x + self.y * self.y) end

local Body = {}
Body.__index = Body
function Body:new(x, y) return setmetatable({ position = vector(x, y), velocity = vector(0, 0.5) }, self) end
function Body:update() self.position = self.position + self.velocity end

local Moon = setmetatable({ planet = vector(64, 64) }, Body)
Moon.__index = Moon
function Moon:update()
  local offset = self.planet - self.position
  self.velocity = self.velocity + offset * (0.02 / (offset:length() + 1))
  Body.update(self)
end

local moons = {}
for i = 1, 80 do moons[i] = Moon:new(70 + i / 2, 64) end

function _update()
  for _, moon in ipairs(moons) do moon:update() end
end
