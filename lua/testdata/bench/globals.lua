-- Globals and small functions, as a beginner writes them: a bat-and-ball game run 300 steps ahead.
ball_x, ball_y, ball_dx, ball_dy = 30, 40, 1.5, 1.25
bat_x, bat_width, score, misses = 50, 20, 0, 0

function move_ball()
  ball_x, ball_y = ball_x + ball_dx, ball_y + ball_dy
  if ball_x < 0 or ball_x > 127 then ball_dx = -ball_dx end
  if ball_y < 0 then ball_dy = -ball_dy end
end

function move_bat()
  if ball_x > bat_x + bat_width / 2 then bat_x = bat_x + 1.2 else bat_x = bat_x - 1.2 end
end

function return_ball()
  if ball_y < 120 then return end
  if ball_x >= bat_x and ball_x <= bat_x + bat_width then score = score + 1 else misses = misses + 1 end
  ball_y, ball_dy = 119, -ball_dy
end

function _update()
  for _ = 1, 300 do
    move_ball()
    move_bat()
    return_ball()
  end
end
