-- title: Hopper
-- Hop along the ledges. Tile 1 is solid.
hero = { x = 16, y = 0, fall = 0 }
hops = 0

function blocked(x, y)
	return y >= 112 or mget((x + 4) // 8, (y + 8) // 8) == 1 and y % 8 < 3
end

function _update()
	if btn(0) then hero.x = max(hero.x - 1, 0) end
	if btn(1) then hero.x = min(hero.x + 1, 120) end
	hero.fall = min(hero.fall + 0.25, 2.5)
	if hero.fall > 0 and blocked(hero.x, hero.y) then hero.fall = 0 end
	if btnp(4) then
		hero.fall, hops = -3, hops + 1
		printh("hop " .. hops)
	end
	hero.y = hero.y + hero.fall
end

function _draw()
	cls(8)
	map()
	rectfill(0, 120, 127, 127, 6)
	circfill(hero.x + 4, hero.y + 4, 3, 4) -- 跳
end
