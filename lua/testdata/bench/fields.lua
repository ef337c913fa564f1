-- Fields of many tables: enemies chase the player, and respawn when they arrive.
local player = { x = 64, y = 64, angle = 0, hits = 0 }
local enemies = {}
for i = 1, 300 do
  enemies[i] = { x = i * 37 % 128, y = i * 59 % 128, vx = 0, vy = 0, pull = 0.001 + i % 5 / 2000, age = 0 }
end

function _update()
  player.angle = player.angle + 0.03
  player.x, player.y = 64 + 40 * math.cos(player.angle), 64 + 40 * math.sin(player.angle)
  for i = 1, #enemies do
    local e = enemies[i]
    local dx, dy = player.x - e.x, player.y - e.y
    e.vx, e.vy = e.vx * 0.95 + dx * e.pull, e.vy * 0.95 + dy * e.pull
    e.x, e.y, e.age = e.x + e.vx, e.y + e.vy, e.age + 1
    if dx * dx + dy * dy < 16 then
      player.hits = player.hits + 1
      e.x, e.y, e.age = i * 37 % 128, 0, 0
    end
  end
end
