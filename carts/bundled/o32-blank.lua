-- title: My O32 game
-- about: A box to move in 3D, and a pyramid to walk around.
-- machine: o32

x, z = 0, 2 -- x is east, y is up and z is south

-- A face lists its points anticlockwise, seen from outside.
pyramid = mesh({
  { -1, 0, 1 }, { 1, 0, 1 }, { 1, 0, -1 }, { -1, 0, -1 }, { 0, 2, 0 },
}, {
  { 1, 2, 5, color = 4 }, { 2, 3, 5, color = 3 },
  { 3, 4, 5, color = 4 }, { 4, 1, 5, color = 3 },
})

-- Runs 60 times a second: move things here.
function _update()
  if btn(0) then x = x - 0.05 end -- left
  if btn(1) then x = x + 0.05 end -- right
  if btn(2) then z = z - 0.05 end -- up
  if btn(3) then z = z + 0.05 end -- down
end

-- Runs after each _update: draw them here.
function _draw()
  cls(8)
  camera3d(3, 6, 9, 0, 0, 0) -- from here, look at there
  box3d(0, -0.5, 0, 7, 1, 7, 6)
  pyramid(0, 0, -1, time() / 600)
  box3d(x, 0.5, z, 1, 1, 1, 12)
  print("hello! try the arrows", 22, 14, 12)
end
