-- Bit operators: a cave is generated as rows of bits, and each wall's tile is chosen from its neighbours.
local rows, tiles, state = {}, {}, 0x1badcafe

local function random32()
  state = (state ~ state << 13) & 0xffffffff
  state = state ~ state >> 17
  state = (state ~ state << 5) & 0xffffffff
  return state
end

function _update()
  for y = 0, 25 do rows[y] = random32() | random32() end
  for y = 1, 24 do
    local above, row, below = rows[y - 1], rows[y], rows[y + 1]
    for x = 1, 30 do
      local tile = 0
      if row >> x & 1 == 1 then
        tile = 16 | (row >> x - 1 & 5) | (above >> x & 1) << 1 | (below >> x & 1) << 3
      end
      tiles[(y - 1) * 30 + x] = tile
    end
  end
end
