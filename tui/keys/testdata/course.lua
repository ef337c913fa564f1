-- title: course
-- about: A floor with one pit, for measuring runs and jumps.

SPEED, ACCEL, FRICTION = 1.2, 0.12, 0.78
GRAVITY, JUMP, JUMP_CUT = 0.2, 3.5, 1.2
EDGE, FAR_EDGE = 200, 228

x, height, vx, rise = 0, 0, 0, 0
grounded, top = true, 0

function _update()
  if btn(1) then
    vx = min(vx + ACCEL, SPEED)
  elseif btn(0) then
    vx = max(vx - ACCEL, -SPEED)
  else
    vx = abs(vx) < 0.05 and 0 or vx * FRICTION
  end
  if btnp(4) and grounded then rise = JUMP end
  if not btn(4) then rise = min(rise, JUMP_CUT) end

  local was_above = height >= 0
  rise = rise - GRAVITY
  x, height = x + vx, height + rise
  top = max(top, height)
  grounded = was_above and height <= 0 and (x <= EDGE or x >= FAR_EDGE)
  if grounded then height, rise = 0, 0 end
end
