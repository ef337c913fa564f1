-- Sorting: trees are ordered back to front as the camera circles them.
local trees, angle = {}, 0
for i = 1, 150 do trees[i] = { x = i * 47 % 101 - 50, z = i * 83 % 103 - 51, depth = 0 } end

local function farther(a, b) return a.depth > b.depth end

function _update()
  angle = angle + 0.02
  local sin, cos, visible = math.sin(angle), math.cos(angle), {}
  for i, tree in ipairs(trees) do
    tree.depth = tree.x * sin + tree.z * cos
    visible[i] = tree
  end
  table.sort(visible, farther)
end
