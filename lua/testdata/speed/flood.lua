-- A breadth-first search of a grid: computed keys, globals and calls.
size = 24

function open(x, y) return x >= 0 and y >= 0 and x < size and y < size and (x * 7 + y * 3) % 11 ~= 1 end

function _update()
  local seen, queue, head = { [0] = true }, { 0 }, 1
  local function visit(x, y)
    local cell = y * size + x
    if open(x, y) and not seen[cell] then seen[cell], queue[#queue + 1] = true, cell end
  end
  while queue[head] do
    local x, y = queue[head] % size, queue[head] // size
    visit(x + 1, y) visit(x - 1, y) visit(x, y + 1) visit(x, y - 1)
    head = head + 1
  end
end
